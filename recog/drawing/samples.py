"""Drawings with their classes. A set never changes: every edit makes a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from recog.drawing.ink import Drawing
from recog.learning.arrays import Integers
from recog.learning.examples import NO_CLASS


class Use(StrEnum):
    ANY = "any"  # trains, unless it is drawn by lot to be held out
    ADDED = "added"  # drawn on the pad: always trains
    EXAM = "exam"  # never trains


@dataclass(frozen=True, eq=False, slots=True)
class Sample:
    label: int  # the class's number, or NO_CLASS
    drawing: Drawing
    use: Use = Use.ANY


@dataclass(frozen=True, eq=False)
class SampleSet:
    classes: tuple[str, ...]
    samples: tuple[Sample, ...] = ()
    held: frozenset[Drawing] | None = None  # the unseen ones, once they must no longer change

    def __len__(self) -> int:
        return len(self.samples)

    @cached_property
    def labels(self) -> Integers:
        return np.array([sample.label for sample in self.samples], np.intp)

    def of_class(self, label: int) -> Integers:
        """The numbers of a class's samples."""
        return np.flatnonzero(self.labels == label)

    def adding(self, *samples: Sample) -> "SampleSet":
        return replace(self, samples=(*self.samples, *samples))

    def replacing(self, number: int, *samples: Sample) -> "SampleSet":
        """With no new samples given, this deletes."""
        return replace(self, samples=self.samples[:number] + samples + self.samples[number + 1 :])

    def relabelled(self, labels: Sequence[int]) -> "SampleSet":
        """Class n's samples get `labels[n]`. The names are left as they are."""
        moved = [*labels, NO_CLASS]
        samples = (Sample(moved[each.label], each.drawing, each.use) for each in self.samples)
        return replace(self, samples=tuple(samples))

    def without_class(self, label: int) -> "SampleSet":
        kept = (
            Sample(sample.label - 1, sample.drawing, sample.use) if sample.label > label else sample
            for sample in self.samples
            if sample.label != label
        )
        return SampleSet(self.classes[:label] + self.classes[label + 1 :], tuple(kept), self.held)
