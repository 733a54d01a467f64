"""The moves of a quest's `start` and `solution`, played through the window's own actions."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import msgspec
import numpy as np

from recog.errors import RecogError
from recog.files.drawings import decode_drawing
from recog.files.faults import quoted
from recog.files.level import Level
from recog.files.limits import MOST_LAYERS, MOST_STEPS
from recog.files.quest import Control, Move, View
from recog.files.ranges import RANGES
from recog.files.text import Progress
from recog.game import teaching, tuning
from recog.game.goals import Attempt
from recog.game.lesson import Lesson
from recog.game.measures import label_named
from recog.game.notices import Notices
from recog.game.undo import Origin, Scene
from recog.game.worker import Worker
from recog.learning.explain import influence
from recog.learning.settings import OptimizerName
from recog.words import _, with_point

SEED_STRIDE = 1009  # Reset takes a random seed; a solution must play the same way every time

Count = Annotated[int, msgspec.Meta(ge=1, le=MOST_STEPS)]
Layers = Annotated[int, msgspec.Meta(ge=0, le=MOST_LAYERS)]
Rate = Annotated[float, msgspec.Meta(gt=0, le=RANGES["learning_rate"][1])]
Weight = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]


class Kind(msgspec.Struct, frozen=True):
    """`play` raises LookupError or ValueError where the move does not fit the level."""

    play: Callable[[Lesson, Any], object]
    argument: Any = None  # its type
    # What the level must offer for a class to make this move.
    control: Control | None = None
    view: View | None = None
    repeats: bool = False  # a solution makes it again and again, until something is won


def _label(lesson: Lesson, name: str) -> int:
    if (label := label_named(lesson, name)) is None:
        raise LookupError(name)
    return label


def _row(lesson: Lesson, card: int) -> int:
    """Training cards are counted from 1, class after class."""
    return range(lesson.run.trainer.training.rows.originals)[card - 1]


def _reset(lesson: Lesson, _none: None = None) -> None:
    settings = lesson.run.settings
    tuning.restart(lesson, replace(settings, seed=settings.seed + SEED_STRIDE))


def _retry(lesson: Lesson, _none: None) -> None:
    _reset(lesson)
    tuning.train(lesson)


def _draw(lesson: Lesson, drawing: str) -> None:
    lesson.put_on_pad(decode_drawing(drawing, lesson.eye))


def _add(lesson: Lesson, drawings: dict[str, list[str]]) -> None:
    for name, values in drawings.items():
        for value in values:
            _draw(lesson, value)
            teaching.add_drawing(lesson, _label(lesson, name))


def _replace(lesson: Lesson, drawings: dict[int, str]) -> None:
    for card, drawing in drawings.items():
        _draw(lesson, drawing)
        teaching.redraw(lesson, int(lesson.run.trainer.training.rows.origins[_row(lesson, card)]))


def _weights(lesson: Lesson, grid: str) -> None:
    signs = [{"+": 1.0, "-": -1.0, ".": 0.0}[mark] for mark in "".join(grid.split())]
    if len(signs) != lesson.run.network.sizes[0]:
        raise ValueError(grid)
    tuning.paint_weights(lesson, 0, 0, dict(enumerate(signs)))


def _correct(lesson: Lesson, cards: list[int]) -> None:
    for card in cards:
        tuning.correct(lesson, _row(lesson, card))


def _click(lesson: Lesson, cells: list[tuple[int, int]]) -> None:
    eye = lesson.eye
    for column, row in cells:
        if column > eye.width or row > eye.height:
            raise IndexError(column, row)
        lesson.pen_down(((column - 0.5) / eye.width, (row - 0.5) / eye.height))
        lesson.pen_up()


def _follow_heat(lesson: Lesson, name: str) -> None:
    """Click the cell that helps a class most."""
    eye, reading = lesson.eye, lesson.reading
    turned = eye.ink + eye.blank - 2 * reading.inputs[0]  # what a click adds to each input
    gains = turned * influence(lesson.run.network, reading.signals, _label(lesson, name))
    row, column = divmod(int(np.argmax(gains)), eye.width)
    _click(lesson, [(column + 1, row + 1)])


def _switch(control: Control) -> Kind:
    return Kind(lambda lesson, _none: teaching.switch_recipe(lesson, control), None, control)


MOVES = {
    "train": Kind(lambda lesson, _none: tuning.train(lesson), None, "train"),
    "step": Kind(tuning.train, Count, "step"),
    "reset": Kind(_reset, None, "reset"),
    "retry": Kind(_retry, None, "reset", repeats=True),
    "layers": Kind(tuning.set_layer_count, Layers, "layers"),
    "neurons": Kind(lambda lesson, size: tuning.set_layer_size(lesson, 0, size), Count, "neurons"),
    "rate": Kind(partial(tuning.set_setting, field="learning_rate"), Rate, "rate"),
    "optimizer": Kind(partial(tuning.set_setting, field="optimizer"), OptimizerName, "optimizer"),
    "rewind": Kind(
        lambda it, _none: tuning.rewind(it, it.run.history.best().epoch), None, "rewind", "network"
    ),
    "race": Kind(lambda lesson, _none: tuning.start_race(lesson), view="race"),
    "centring": Kind(lambda lesson, _none: teaching.switch_centring(lesson), None, "centring"),
    "variation": _switch("variation"),
    "scribbles": _switch("scribbles"),
    "bias": Kind(lambda it, value: tuning.set_bias(it, 0, 0, value), Weight, "bias", "neuron"),
    "threshold": Kind(
        lambda it, value: tuning.set_bias(it, 0, 0, -value), Weight, "bias", "neuron"
    ),
    "weights": Kind(_weights, str, "weights", "neuron"),
    "correct": Kind(_correct, list[Count], view="step"),
    "add": Kind(_add, dict[str, list[str]], "add"),
    "replace": Kind(_replace, dict[Count, str], "edit", "samples"),
    "draw": Kind(_draw, str, "draw"),
    "click": Kind(_click, list[tuple[Count, Count]], "draw"),
    "follow_heat": Kind(_follow_heat, str, "draw", "why", repeats=True),
}


def parse(move: Move) -> tuple[Kind, Any]:
    """A move's kind and its argument."""
    name = _name(move)
    if name not in MOVES:
        raise RecogError(_("“{move}” is not a move that recog knows", move=quoted(name)))
    kind, value = MOVES[name], None if isinstance(move, str) else next(iter(move.values()))
    if isinstance(value, str) and kind.argument in (Rate, Weight, OptimizerName):
        value = with_point(value).lower()
    try:
        return kind, msgspec.convert(value, kind.argument, strict=False)
    except msgspec.ValidationError:
        raise _misfit(move) from None


def play(lesson: Lesson, move: Move, progress: Progress | None = None) -> None:
    kind, value = parse(move)
    try:
        kind.play(lesson, value)
    except (LookupError, ValueError):
        raise _misfit(move) from None
    settle(lesson, progress)


def settle(lesson: Lesson, progress: Progress | None = None) -> None:
    """Let all training run to its end."""
    speed, lesson.run.speed = lesson.run.speed, math.inf
    lesson.run.advance(0, 0.05)
    while lesson.run.active:
        lesson.run.advance(0, 0.05)
        if progress:
            progress(0)
    lesson.run.speed = speed


def started(level: Level, progress: Progress | None = None) -> Lesson:
    """A lesson without a window, after the quest's opening moves."""
    lesson = Lesson(level, Worker(threaded=False), Notices())
    settle(lesson)
    if quest := level.quest:
        Attempt(quest, lesson)  # a faulty condition is told now, not in the middle of the game
        for move in quest.start:
            play(lesson, move, progress)
    return lesson


def opening_scene(level: Level, source: str, progress: Progress | None = None) -> Scene:
    if level.quest is None:
        return Scene(level.eye.empty(), level, origin=Origin(source))
    try:
        return replace(started(level, progress).scene(), origin=Origin(source))
    except RecogError as error:
        raise RecogError(
            _("{file}: quest: {cause}", file=level.name, cause=error.message)
        ) from None


def _name(move: Move) -> str:
    return (move if isinstance(move, str) else ", ".join(move)).lower()


def _misfit(move: Move) -> RecogError:
    return RecogError(_("the move “{move}” does not fit this level", move=_name(move)))
