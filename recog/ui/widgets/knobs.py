"""The controls for single settings, shared by the workbench and the game's levels."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from pygame import FRect

from recog.errors import RecogError
from recog.files import limits
from recog.files.quest import Control
from recog.files.ranges import RANGES
from recog.game import teaching, tuning
from recog.game.lesson import Lesson
from recog.learning.optimizers import learning_rate
from recog.ui.screens.prompts import Prompt
from recog.ui.shell import Shell
from recog.ui.widgets.buttons import stepper
from recog.words import Text, _, with_point

OPTIMIZERS: dict[str, Text] = {
    "backprop": _("Backprop"),
    "qprop": "QPROP",
    "rprop": "RPROP",
    "adam": "Adam",
}
ACTIVATIONS: dict[str, Text] = {
    "sigmoid": _("Sigmoid"), "tanh": "tanh", "relu": "ReLU",
    "softmax": "Softmax", "threshold": _("Threshold"),
}  # fmt: skip
LOSSES: dict[str, Text] = {"squared": _("Squared error"), "cross-entropy": _("Cross-entropy")}


class Scale(Struct, frozen=True):
    """The values that a number may take, and those that its buttons step through."""

    least: float
    most: float
    rungs: tuple[float, ...] = ()  # none: every whole number
    whole: bool = True

    def stepped(self, value: float, direction: int) -> float:
        if not self.rungs:
            return min(max(value + direction, self.least), self.most)
        if direction > 0:
            return min((rung for rung in self.rungs if rung > value * 1.001), default=value)
        return max((rung for rung in self.rungs if rung < value * 0.999), default=value)

    def parse(self, text: str) -> float:
        try:
            value = float(with_point("".join(text.split())))
        except ValueError:
            value = math.nan
        if not self.least <= value <= self.most or (self.whole and not value.is_integer()):
            if self.whole:
                raise RecogError(
                    _(
                        "Type a whole number from {least:.0f} to {most:.0f}.",
                        least=self.least,
                        most=self.most,
                    )
                )
            raise RecogError(
                _("Type a number from {least:g} to {most:g}.", least=self.least, most=self.most)
            )
        return int(value) if self.whole else value


def _ladder(low: int, high: int, factors: tuple[int, ...] = (1, 2, 5)) -> tuple[float, ...]:
    return (*(float(f"{f}e{power}") for power in range(low, high) for f in factors), 10.0**high)


NEURONS = Scale(1, limits.MOST_NEURONS, (*range(1, 13), 16, 20, 24, 32, 48, 64, 96, 128, 256))
SCALES = {
    "learning_rate": Scale(
        tuning.LEAST_RATE, RANGES["learning_rate"][1], _ladder(-4, 3, (1, 3)), whole=False
    ),
    "momentum": Scale(*RANGES["momentum"], (0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99), whole=False),
    "weight_decay": Scale(*RANGES["weight_decay"], (0, *_ladder(-5, -1, (1, 3))), whole=False),
    "target_error": Scale(*RANGES["target_error"], (0, *_ladder(-5, -1)), whole=False),
    "batch": Scale(*RANGES["batch"], (0, *(2**power for power in range(11)))),
    "steps": Scale(1, limits.MOST_STEPS, _ladder(0, 7)),
    "seed": Scale(0, 1_000_000_000),
}


def number_knob(
    shell: Shell, box: FRect, name: Text, value: float, scale: Scale, put: Callable[[Any], object]
) -> None:
    shown = shell.painter.number(value, ".0f" if scale.whole else ".6f")
    shown = shown if scale.whole else shown.rstrip("0").rstrip(".,")

    def step(direction: int) -> None:
        stepped = scale.stepped(value, direction)
        put(int(stepped) if scale.whole else stepped)

    def edit() -> None:
        shell.open(Prompt(name, shown, lambda text: put(scale.parse(text))))

    stepper(shell.painter, box, name, shown, step, edit)


def setter(lesson: Lesson, field: str) -> Callable[[Any], None]:
    return partial(tuning.set_setting, lesson, field=field)


def setting_knob(shell: Shell, box: FRect, field: str) -> None:
    settings = shell.lesson.run.settings
    value = learning_rate(settings) if field == "learning_rate" else getattr(settings, field)
    put = setter(shell.lesson, field)
    number_knob(shell, box, tuning.SETTING_NAMES[field], value, SCALES[field], put)


def layers_knob(shell: Shell, box: FRect) -> None:
    lesson, scale = shell.lesson, Scale(0, limits.MOST_LAYERS)
    count = len(lesson.run.settings.hidden)
    number_knob(
        shell, box, _("Hidden layers"), count, scale, lambda n: tuning.set_layer_count(lesson, n)
    )


def neurons_knob(shell: Shell, box: FRect, layer: int) -> None:
    lesson = shell.lesson
    size = lesson.run.settings.hidden[layer]
    number_knob(
        shell, box, _("Neurons"), size, NEURONS, lambda n: tuning.set_layer_size(lesson, layer, n)
    )


def switches(lesson: Lesson) -> dict[Control, tuple[Text, bool, Callable[[], None]]]:
    """By control: its label, whether it is on, and how to turn it over."""
    recipe = lesson.level.recipe
    return {
        "centring": (
            _("Centring"),
            lesson.eye.centring != "off",
            lambda: teaching.switch_centring(lesson),
        ),
        "variation": (
            _("Variation"),
            recipe.variation,
            lambda: teaching.switch_recipe(lesson, "variation"),
        ),
        "scribbles": (
            _("Scribbles"),
            recipe.scribbles,
            lambda: teaching.switch_recipe(lesson, "scribbles"),
        ),
    }
