"""The named measurements that goals are written in. NaN means that there is nothing to measure."""

import math
import operator
import re
from collections.abc import Callable
from functools import partial
from typing import Self

import numpy as np
from msgspec import Struct

from recog.drawing.samples import Use
from recog.errors import RecogError
from recog.files.faults import quoted
from recog.game.lesson import Lesson
from recog.game.teaching import added
from recog.learning.arrays import Flags, Floats, Integers
from recog.learning.diagnosis import Diagnosis
from recog.learning.examples import NO_CLASS, sure
from recog.learning.optimizers import OPTIMIZERS, learning_rate, optimizer_name
from recog.learning.race import ALGORITHMS
from recog.learning.sheet import Sheet
from recog.words import LANGUAGES, _, say, with_point

NONE = "none"


def tally(lesson: Lesson, sheet: Sheet) -> tuple[int, int]:
    """How many of a sheet's samples are read rightly, and how many there are."""
    trainer, count = lesson.run.trainer, sheet.rows.originals
    return (round(trainer.accuracy(sheet) * count) if count and trainer.measured else 0), count


def doubts(lesson: Lesson, sheet: Sheet) -> int:
    """How many samples count as right by their top class, though the answer is "Not sure"."""
    trainer, labels = lesson.run.trainer, sheet.rows.labels[: sheet.rows.originals]
    right = (trainer.guesses(sheet) == labels) & (labels != NO_CLASS)
    return int((right & ~sure(trainer.shares(sheet))).sum())


def label_named(lesson: Lesson, name: str) -> int | None:
    """The class with this name in any language; `none` is no class."""
    for label, own in enumerate(lesson.classes):
        if name.casefold() in {say(own, language).casefold() for language in LANGUAGES}:
            return label
    return NO_CLASS if name.casefold() == NONE else None


def leaked(lesson: Lesson) -> Flags:
    """Which unseen samples have a twin among those that train."""
    training, unseen = lesson.run.trainer.training.rows, lesson.run.trainer.unseen.rows
    taught = {row.tobytes() for row in training.inputs[: training.originals]}
    return np.array([row.tobytes() in taught for row in unseen.inputs], bool)


def _exam(lesson: Lesson, classified: bool | None = None) -> float:
    """The share of all unseen samples that are right, or of one kind that are surely right."""
    trainer = lesson.run.trainer
    labels = trainer.unseen.rows.labels
    good = trainer.guesses(trainer.unseen) == labels
    if added(lesson.samples):
        good &= ~leaked(lesson)  # copying the exam into the training set earns nothing
    if classified:
        good &= sure(trainer.shares(trainer.unseen))
    if classified is not None:
        good = good[(labels != NO_CLASS) == classified]
    return float(good.mean()) if len(good) else math.nan


def _cards(lesson: Lesson) -> tuple[Floats, Integers]:
    """Inputs and labels of the level's own training samples that have a class."""
    rows, samples = lesson.run.trainer.training.rows, lesson.samples.samples
    origins = [] if lesson.preparing else rows.origins[: rows.originals].tolist()
    own = [row for row, number in enumerate(origins) if samples[number].use is Use.ANY]
    own = [row for row in own if rows.labels[row] != NO_CLASS]
    return rows.inputs[own], rows.labels[own]


def _nearest_cards(lesson: Lesson) -> tuple[float, Integers]:
    """In how many cells the pad differs from the cards most like it, and their labels."""
    inputs, labels = _cards(lesson)
    if not len(labels) or lesson.reading.top is None:
        return math.nan, labels[:0]
    distances = (inputs != lesson.reading.inputs).sum(axis=1)
    return float(distances.min()), labels[distances == distances.min()]


def _fooled(lesson: Lesson) -> bool:
    labels, verdict = _nearest_cards(lesson)[1], lesson.reading.verdict
    return bool(len(labels)) and verdict is not None and verdict not in labels


def _likeness(lesson: Lesson) -> float:
    """The highest correlation between the pad and a card."""
    rows = np.concatenate([lesson.reading.inputs, _cards(lesson)[0]])
    rows = rows - rows.mean(axis=1, keepdims=True)
    rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return float((rows[1:] @ rows[0]).max(initial=0))


def _answers(lesson: Lesson) -> Floats:
    """The outputs for the pad. As on the screen, a blank pad gets none."""
    reading = lesson.reading
    return reading.shares[:0] if reading.top is None else reading.shares


def _race_epochs(lesson: Lesson, algorithm: str | None = None) -> float:
    """The epochs that an algorithm, or else the winner, took to finish the latest race."""
    runners = lesson.run.race.runners if lesson.run.race else []
    arrived = [runner.trainer.state for runner in runners if runner.arrived]
    epochs = [state.epoch for state in arrived if algorithm in (None, state.settings.optimizer)]
    return min(epochs, default=math.nan)


def _verdict(lesson: Lesson) -> int:
    return NO_CLASS if lesson.reading.verdict is None else lesson.reading.verdict


SHARES: dict[str, Callable[[Lesson], float]] = {
    "accuracy": lambda it: it.run.trainer.accuracy(it.run.trainer.training),
    "exam": _exam,
    "kept": lambda it: _exam(it, classified=True),
    "refused": lambda it: _exam(it, classified=False),
    "confidence": lambda it: _answers(it).max(initial=0),
    "likeness": _likeness,
}
NUMBERS: dict[str, Callable[[Lesson], float]] = SHARES | {
    "right": lambda it: tally(it, it.run.trainer.training)[0],
    "error": lambda it: it.run.trainer.error,
    "exam_error": lambda it: it.run.trainer.unseen.error,
    "epoch": lambda it: it.run.epoch,
    "layers": lambda it: len(it.run.settings.hidden),
    "neurons": lambda it: sum(it.run.settings.hidden),
    "rate": lambda it: learning_rate(it.run.settings),
    "painted": lambda it: int(np.count_nonzero(it.run.network.layers[0].weights)),
    "added": lambda it: len(added(it.samples)),
    "corrections": lambda it: it.run.trainer.state.corrections,
    "race_epochs": _race_epochs,
    **{f"{name}_epochs": partial(_race_epochs, algorithm=name) for name in ALGORITHMS},
    "ink": lambda it: int((it.eye.shades(it.reading.inputs) > 0.5).sum()),
    "yeses": lambda it: int((_answers(it) > 0.5).sum()),
    "changed_cells": lambda it: _nearest_cards(it)[0],
}
# Each with the words that it can give.
WORDS: dict[str, tuple[Callable[[Lesson], str], tuple[str, ...]]] = {
    "diagnosis": (lambda it: it.run.diagnosis or NONE, (*Diagnosis, NONE)),
    "optimizer": (lambda it: optimizer_name(it.run.settings), tuple(OPTIMIZERS)),
    "rewound": (lambda it: "yes" if it.run.rewound else "no", ("yes", "no")),
    "fooled": (lambda it: "yes" if _fooled(it) else "no", ("yes", "no")),
}
_SIGNS: dict[str, Callable[..., bool]] = {
    "<=": operator.le, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
    "<": operator.lt, ">": operator.gt, "=": operator.eq,
}  # fmt: skip
_CONDITION = re.compile(rf"(\w+)\s*({'|'.join(_SIGNS)})\s*(.+)")
_NUMBER = re.compile(r"(\d+(?:[.,]\d+)?)\s*(%?)")


class Condition(Struct, frozen=True):
    measure: str
    sign: str
    limit: float | str

    @classmethod
    def parse(cls, text: str, lesson: Lesson) -> Self:
        tidied = text.strip().casefold().replace("≤", "<=").replace("≥", ">=")
        found = _CONDITION.fullmatch(tidied)
        measure, sign, limit = found.groups() if found else ("", "", "")
        if measure in NUMBERS and (number := _NUMBER.fullmatch(limit)):
            value = float(with_point(number[1])) / (100 if number[2] else 1)
            return cls(measure, sign, value)
        if sign in ("=", "==", "!="):
            if measure in WORDS and limit in WORDS[measure][1]:
                return cls(measure, sign, limit)
            if measure == "verdict" and (label := label_named(lesson, limit)) is not None:
                return cls(measure, sign, label)
        raise RecogError(
            _("“{condition}” is not a condition that recog knows", condition=quoted(text))
        )

    def value(self, lesson: Lesson) -> float | str:
        if self.measure in WORDS:
            return WORDS[self.measure][0](lesson)
        return float(NUMBERS.get(self.measure, _verdict)(lesson))

    def holds(self, lesson: Lesson) -> bool:
        value = self.value(lesson)
        return (isinstance(value, str) or not math.isnan(value)) and _SIGNS[self.sign](
            value, self.limit
        )
