"""What every kind of training set shares: its size, its classes and settings that learn it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from recog.drawing.defaults import drawing_level_parts, eye_for_rows
from recog.drawing.ink import Cells, Ink
from recog.drawing.samples import Sample, SampleSet
from recog.errors import RecogError
from recog.files.faults import printable, quoted
from recog.files.level import Level
from recog.files.limits import MOST_CLASSES, MOST_WEIGHTS, check_count, check_set, check_shape
from recog.files.names import check_names, natural_order, tidy_name
from recog.learning.arrays import Floats, Integers
from recog.learning.examples import NO_CLASS
from recog.learning.settings import Settings
from recog.words import _

Size = tuple[int, int]  # width, height
PROBE_ROWS = 1000


class SizeNeeded(RecogError):
    """The inputs form no square, and nobody said what they do form."""

    def __init__(self, inputs: int) -> None:
        super().__init__(_("Give the image's width and height for {inputs} inputs.", inputs=inputs))
        self.inputs = inputs


class Labels:
    """Numbers class names as they turn up. "Up" and "up" are one class; "A" and "a" are two."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._names: list[str] = []

    def number(self, text: str) -> int:
        name = tidy_name(text)
        if not name:
            raise RecogError(_("The class is missing."))
        key = name_key(name)
        if key not in self._numbers:
            check_names([*self._names[-1:], name])
            check_count(_("classes"), len(self._names) + 1, MOST_CLASSES)
            self._numbers[key] = len(self._names)
            self._names.append(name)
        return self._numbers[key]

    def in_order(self, numbers: Sequence[int] | Integers) -> tuple[tuple[str, ...], Integers]:
        """The names sorted, so that the order of the rows does not matter, and labels to match."""
        names = tuple(sorted(self._names, key=natural_order))
        places = np.array([names.index(name) for name in self._names], np.intp)
        return names, places[np.asarray(numbers, np.intp)]


def name_key(name: str) -> str:
    return name.casefold() if len(name) > 1 else name[:]


def numbered_classes(numbers: Floats) -> tuple[tuple[str, ...], Integers]:
    """Class names and labels from a column of class numbers."""
    distinct, labels = np.unique(numbers, return_inverse=True)
    if (broken := distinct[distinct != np.round(distinct)]).size:
        value = quoted(str(broken[0]))
        raise RecogError(_("A class number must be whole, but one is {value}.", value=value))
    check_count(_("classes"), len(distinct), MOST_CLASSES)
    return tuple(str(int(number)) for number in distinct), labels


def picture_size(inputs: int, size: Size | None) -> Size:
    check_set(0, inputs)
    if size is None:
        side = math.isqrt(inputs)
        if side * side != inputs:
            raise SizeNeeded(inputs)
        size = side, side
    width, height = size
    if width * height != inputs:
        raise RecogError(
            _(
                "An image of {width}×{height} cells does not match {inputs} inputs.",
                width=width,
                height=height,
                inputs=inputs,
            )
        )
    check_shape(width, height, (), 1)
    return size


def rows_level(
    path: Path, inputs: Floats, labels: Integers, classes: tuple[str, ...], size: Size, centre: bool
) -> Level:
    """Rows, (samples, inputs), that train exactly as given."""
    check_filled(len(labels))
    width, height = size
    settings = set_settings(len(labels), width * height, len(classes))
    check_shape(width, height, settings.hidden, len(classes), len(labels))
    eye = eye_for_rows(inputs, width, height, *_coding(inputs), centre)
    pictures = inputs.reshape(len(labels), height, width)
    pairs = zip(labels.tolist(), pictures, strict=True)
    samples = tuple(Sample(label, Cells(picture)) for label, picture in pairs)
    name = stem(path)
    return Level(name, name, SampleSet(classes, samples), eye, settings=settings, as_given=True)


def drawings_level(
    path: Path, inks: Sequence[Ink], labels: Integers, classes: tuple[str, ...], size: Size | None
) -> Level:
    check_filled(len(labels))
    eye, recipe, settings = drawing_level_parts(len(classes))
    if size:
        eye = replace(eye, width=size[0], height=size[1])
    check_shape(eye.width, eye.height, settings.hidden, len(classes), len(labels))
    samples = tuple(map(Sample, labels.tolist(), inks))
    return Level(stem(path), stem(path), SampleSet(classes, samples), eye, recipe, settings)


def set_settings(samples: int, inputs: int, classes: int) -> Settings:
    """The textbook's three-layer sigmoid network, sized for the set."""
    wanted = max(10, classes, min(64, 2 * math.isqrt(samples)))
    hidden = min(wanted, 128, MOST_WEIGHTS // (inputs + classes + 2))
    # The error is a mean over the outputs, so with many classes a miss hardly shows in it.
    target = min(0.001, float(f"{0.01 / classes:.1g}"))
    steps = 1000 if samples * inputs * hidden < 500_000_000 else 150
    return Settings(hidden=(hidden,), target_error=target, steps=steps)


def as_yes_or_no(samples: SampleSet) -> SampleSet:
    """A set of the classes 0 (or -1) and 1 as one output sees it; any other set as it is."""
    if samples.classes not in (("0", "1"), ("-1", "1")):
        return samples
    judged = (replace(each, label=0 if each.label == 1 else NO_CLASS) for each in samples.samples)
    return SampleSet(("1",), tuple(judged))


def stem(path: Path) -> str:
    whole = path.resolve() if path.name in ("", "..") else path
    return printable(whole.name if path.is_dir() else Path(whole.name.removesuffix(".gz")).stem)


def check_filled(samples: int) -> None:
    if not samples:
        raise RecogError(_("There are no samples in it."))


def _coding(inputs: Floats) -> tuple[float, float]:
    """The numbers that stand for paper and for full ink."""
    low, high = float(inputs.min()), float(inputs.max())
    if high - low < 1e-20:
        return (0.0, high) if high > 1e-20 else (low, low + max(1.0, -low))
    probe = inputs[:: 1 + len(inputs) // PROBE_ROWS]
    # Small glyphs are often more ink than paper, so it takes a clear majority to invert a set.
    majority = 0.5 if high > 200 else 0.7 if inputs.shape[1] >= 25 else 1
    light = (probe >= high - 0.1 * (high - low)).mean() > majority
    return (high, low) if light else (low, high)
