"""Actions on a lesson's network and its training."""

import random
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

import numpy as np

from recog.drawing.prepare import held_out
from recog.errors import RecogError
from recog.files.limits import check_shape
from recog.game.lesson import Lesson
from recog.learning.examples import NO_CLASS
from recog.learning.explain import Correction, correction
from recog.learning.network import Network
from recog.learning.optimizers import optimizer_name, with_hidden
from recog.learning.race import Race, Runner, by_algorithm, by_size
from recog.learning.settings import Settings
from recog.learning.state import State
from recog.words import Text, _

MOST_SEED = 9999
LEAST_RATE = 1e-6
LEAST_RACE = 500  # epochs: a level's own limit suits its own algorithm only
NEW_LAYER = 8  # neurons
BLOWN_UP = _("The weights have blown up. Go back to a good epoch, or reset them.")
NO_SAMPLES = _("No samples yet. Draw one, then click its class or press its digit.")
SETTING_NAMES: dict[str, Text] = {
    "hidden_activation": _("Hidden activation"),
    "output_activation": _("Outputs"),
    "loss": _("Train on"),
    "optimizer": _("Algorithm"),
    "learning_rate": _("Learning rate"),
    "momentum": _("Momentum"),
    "weight_decay": _("Weight decay"),
    "batch": _("Batch size"),
    "target_error": _("Target error"),
    "steps": _("Number of steps"),
    "seed": _("Seed"),
}


def toggle_training(lesson: Lesson) -> None:
    if lesson.training:
        lesson.stop()
    else:
        train(lesson)


def train(lesson: Lesson, epochs: int | None = None) -> None:
    _check_trainable(lesson)
    if lesson.run.trainer.diverged:
        raise RecogError(BLOWN_UP)
    if lesson.run.rewound:
        lesson.remember(run=True)
    lesson.when_prepared(lambda: lesson.run.start(epochs))


def step(lesson: Lesson) -> None:
    """One epoch, at once where it is short, so that no quick press is lost."""
    train(lesson, 1)
    lesson.when_prepared(lambda: lesson.run.trainer.work(seconds=0.01))


def reset(lesson: Lesson, same_weights: bool = False) -> None:
    settings = lesson.run.settings
    if not same_weights:
        others = random.randrange(1, MOST_SEED)
        settings = replace(settings, seed=(settings.seed + others - 1) % MOST_SEED + 1)
    restart(lesson, settings)


def restart(lesson: Lesson, settings: Settings) -> None:
    check_shape(lesson.eye.width, lesson.eye.height, settings.hidden, len(lesson.classes))
    lesson.stop()
    lesson.remember(run=True)
    lesson.run.begin(State.fresh(lesson.run.trainer.examples, settings))


def change_settings(lesson: Lesson, settings: Settings) -> None:
    """The weights stay, unless the layers change. A new seed is used by the next reset."""
    run, old = lesson.run, lesson.run.settings
    if optimizer_name(settings) != optimizer_name(old):
        settings = replace(settings, learning_rate=None)  # each rule has a scale of its own
    if settings.output_activation == "threshold" and settings.hidden:
        if old.output_activation == "threshold":
            settings = with_hidden(settings, settings.hidden)
            lesson.notices.tell(_("A hidden layer cannot learn through a threshold: now sigmoid."))
        else:
            settings = replace(settings, hidden=())
            lesson.notices.tell(_("Rosenblatt's rule trains one layer, so the hidden ones went."))
    changed = [
        each.name
        for each in fields(Settings)
        if getattr(settings, each.name) != getattr(old, each.name)
    ]
    if "hidden" in changed or (changed == ["seed"] and not run.trained):
        restart(lesson, settings)
    elif changed:
        lesson.remember(run=True)
        run.carry_on(run.trainer.examples, run.with_settings(settings), SETTING_NAMES[changed[0]])


def set_setting(lesson: Lesson, value: Any, *, field: str) -> None:
    change_settings(lesson, replace(lesson.run.settings, **{field: value}))


def set_hidden(lesson: Lesson, hidden: Iterable[int]) -> None:
    change_settings(lesson, replace(lesson.run.settings, hidden=tuple(hidden)))


def set_layer_count(lesson: Lesson, count: int) -> None:
    set_hidden(lesson, with_layers(lesson.run.settings.hidden, count))


def with_layers(hidden: tuple[int, ...], count: int) -> tuple[int, ...]:
    return (*hidden, *[NEW_LAYER] * count)[:count]


def set_layer_size(lesson: Lesson, layer: int, size: int) -> None:
    hidden = list(lesson.run.settings.hidden)
    hidden[layer] = size
    set_hidden(lesson, hidden)


def rewind(lesson: Lesson, epoch: float) -> None:
    lesson.stop()
    lesson.run.rewind(epoch)


def paint_weights(lesson: Lesson, layer: int, neuron: int, values: dict[int, float]) -> None:
    """Set a neuron's weights by input. One stroke is many calls: `remember` before the first."""
    for source, value in values.items():
        lesson.run.network.layers[layer].weights[source, neuron] = value
    lesson.run.edited(_("by hand"))


def set_bias(lesson: Lesson, layer: int, neuron: int, value: float) -> None:
    lesson.remember(run=True)
    lesson.run.network.layers[layer].biases[neuron] = value
    lesson.run.edited(_("by hand"))


def switch_neuron(lesson: Lesson, layer: int, neuron: int) -> None:
    """Turn a hidden neuron off, or on again."""
    lesson.remember(run=True)
    lesson.run.network.switched_off ^= {(layer, neuron)}
    lesson.run.edited(_("by hand"))


def next_mistake(lesson: Lesson, after: int = -1) -> int | None:
    """The first misread training row past `after`, going round."""
    trainer = lesson.run.trainer
    rows = trainer.training.rows
    wrong = np.flatnonzero(trainer.guesses(trainer.training) != rows.labels[: rows.originals])
    if not len(wrong) or not trainer.measured:
        return None
    return int(wrong[np.searchsorted(wrong, after + 1) % len(wrong)])


def correction_for(lesson: Lesson, row: int) -> Correction:
    trainer = lesson.run.trainer
    sheet, one = trainer.training, slice(row, row + 1)
    with np.errstate(all="ignore"):
        return correction(trainer.state, sheet.inputs[one], sheet.targets[one])


def correct(lesson: Lesson, row: int) -> None:
    """Learn from one training row alone."""
    _step_to(lesson, correction_for(lesson, row).after, 1)


def take_back(lesson: Lesson, taken: Correction) -> None:
    _step_to(lesson, taken.before, -1)


def _step_to(lesson: Lesson, network: Network, corrections: int) -> None:
    lesson.stop()
    lesson.remember(run=True)
    lesson.run.network.parameters[:] = network.parameters
    lesson.run.trainer.state.corrections += corrections
    lesson.run.edited(_("one sample"))


def start_race(lesson: Lesson, sizes: bool = False) -> None:
    def start() -> None:
        run = lesson.run
        steps = run.settings.steps if lesson.level.quest else max(run.settings.steps, LEAST_RACE)
        entries = (by_size if sizes else by_algorithm)(replace(run.settings, steps=steps))
        for entry in entries:
            check_shape(lesson.eye.width, lesson.eye.height, entry.hidden, len(lesson.classes))
        run.trainer.pause()
        run.race = Race(run.trainer.examples, entries)

    _check_trainable(lesson)
    lesson.when_prepared(start)


def keep_runner(lesson: Lesson, runner: Runner) -> None:
    lesson.remember(run=True)
    state = runner.trainer.state.copy()
    state.settings = replace(state.settings, steps=lesson.run.settings.steps)
    lesson.run.begin(state, runner.trainer.history.copy())


def _check_trainable(lesson: Lesson) -> None:
    counts = np.bincount(lesson.samples.labels - NO_CLASS, minlength=len(lesson.classes) + 1)
    empty = [name for name, count in zip(lesson.classes, counts[1:], strict=True) if not count]
    if not counts.any():
        raise RecogError(NO_SAMPLES)
    if np.count_nonzero(counts) < 2:
        if not empty:
            raise RecogError(_("A network needs at least two classes to tell apart."))
        raise RecogError(_("It takes two classes to learn. Draw “{name}” too.", name=empty[0]))
    if empty:
        lesson.notices.tell(_("“{name}” has no samples, so it cannot be learned.", name=empty[0]))
        return
    share, first_run = lesson.level.recipe.hold_out, not (lesson.run.trained or lesson.level.quest)
    if share and first_run and not held_out(lesson.samples, share).any():
        lesson.notices.tell(_("Too few drawings to hold any out as unseen."))
