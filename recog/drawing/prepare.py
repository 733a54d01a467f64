"""From a set of samples to training and unseen rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from recog.drawing.eye import Eye
from recog.drawing.guard import Guard, standing_for
from recog.drawing.ink import Cells, Ink
from recog.drawing.likeness import Looks, nearest, shapes_of
from recog.drawing.samples import SampleSet, Use
from recog.drawing.scribbles import scribbles
from recog.drawing.trace import trace
from recog.drawing.variation import vary
from recog.learning.arrays import Flags, Floats, Integers
from recog.learning.examples import GENERATED, NO_CLASS, Examples, Rows

FEWEST_TO_HOLD_OUT = 8  # samples in a class
MOST_VARIED_ROWS = 6000  # shared between the classes
MOST_BALANCED_ROWS = 2000  # how far a small class is filled up to match the largest
UNSEEN_SHARE = 0.1  # unseen copies and scribbles, for each one that trains
TOO_ALIKE = 0.87  # the likeness at which a scribble might be a drawing of a class
BATCH = 256  # rows made at a time


@dataclass(frozen=True)
class Recipe:
    """How samples become rows. The default takes them exactly as given."""

    variation: bool = False  # add varied copies of free-hand drawings
    scribbles: bool = False  # add generated things of no class
    hold_out: float = 0.0  # the share of each class kept unseen, where it has enough samples
    copies: int = 400  # variation brings each class up to about this many rows
    strength: float = 1.0  # of slant, stretch, turn, wobble and pen width
    shift: float = 0.2  # how far a copy may move, as a share of the page, when centring is off
    scribble_count: int = 1500  # how many are made; those that look like a class are left out

    @classmethod
    def for_drawings(cls) -> "Recipe":
        return cls(variation=True, scribbles=True, hold_out=0.2)


@dataclass(frozen=True, eq=False)
class _Made:
    """Generated rows with one label."""

    label: int
    inputs: Floats
    origins: Integers
    shapes: Floats


def fit_eye(samples: SampleSet, eye: Eye) -> Eye:
    """`eye`, but with centring off if that would erase the difference between two classes."""
    if eye.centring == "off":
        return eye
    numbers = np.flatnonzero(~_used(samples, Use.EXAM))
    return replace(eye, centring="off") if Guard.of(samples, numbers).needs_pose() else eye


def held_out(samples: SampleSet, share: float) -> Flags:
    """The exam, and evenly spaced samples of each class: adding to a class moves none of them."""
    unseen, free = _used(samples, Use.EXAM), _used(samples, Use.ANY)
    if samples.held is not None:
        held = np.array([sample.drawing in samples.held for sample in samples.samples], bool)
        unseen[free & held] = True
        return unseen
    for label in range(NO_CLASS, len(samples.classes)):
        numbers = np.flatnonzero(free & (samples.labels == label))
        if len(numbers) >= FEWEST_TO_HOLD_OUT:
            unseen[numbers] = np.diff(np.floor(np.arange(len(numbers) + 1) * share + 1e-9)) > 0
    return unseen


def split_fixed(samples: SampleSet, share: float) -> SampleSet:
    """The lot goes by position, so an edit would let samples that have trained become unseen."""
    if not share:
        return samples
    unseen = np.flatnonzero(held_out(samples, share))
    return replace(samples, held=frozenset(samples.samples[number].drawing for number in unseen))


def prepare(
    samples: SampleSet,
    eye: Eye,
    recipe: Recipe,
    progress: Callable[[float], None] | None = None,
) -> Examples:
    """The same arguments always give the same rows. `progress` hears shares from 0 to 1."""
    unseen = held_out(samples, recipe.hold_out)
    training = np.flatnonzero(~unseen)
    # Samples drawn by lot get copies and scribbles of their own, so that the two errors compare.
    by_lot = np.flatnonzero(unseen & ~_used(samples, Use.EXAM))
    made: list[_Made] = []
    made_unseen: list[_Made] = []
    if eye.freehand and (recipe.variation or recipe.scribbles):
        guard = Guard.of(samples, training)
        if recipe.variation:
            made += _copies(samples, training, eye, recipe, guard, 1)
            made_unseen += _copies(samples, by_lot, eye, recipe, guard, UNSEEN_SHARE)
        if recipe.scribbles and (samples.labels[training] != NO_CLASS).any():
            taught, spare = _scribbles(samples, training, eye, recipe, guard, made)
            made.append(taught)
            made_unseen += [spare] * bool(len(by_lot))

    def rows(numbers: Integers, extra: list[_Made], done: int) -> Rows:
        labels = [samples.labels[numbers], *(np.full(len(m.origins), m.label) for m in extra)]
        origins = np.concatenate([numbers, *(m.origins for m in extra)])
        inputs = np.empty((len(origins), eye.width * eye.height), np.float32)
        for start in range(0, len(numbers), BATCH):
            drawings = [samples.samples[n].drawing for n in numbers[start : start + BATCH].tolist()]
            inputs[start : start + len(drawings)] = eye.see(drawings)
            if progress:
                progress((done + start + len(drawings)) / len(samples))
        if extra:
            np.concatenate([m.inputs for m in extra], out=inputs[len(numbers) :])
        return Rows(inputs, np.concatenate(labels), origins, len(numbers))

    return Examples(
        len(samples.classes),
        rows(training, made, 0),
        rows(np.flatnonzero(unseen), made_unseen, len(training)),
    )


def _used(samples: SampleSet, use: Use) -> Flags:
    return np.array([sample.use is use for sample in samples.samples], bool)


def _copies(
    samples: SampleSet, chosen: Integers, eye: Eye, recipe: Recipe, guard: Guard, share: float
) -> Iterator[_Made]:
    """Fewer drawings get more copies each, so that every class has about the same say."""
    labels = samples.labels[chosen]
    largest = int(np.bincount(labels[labels != NO_CLASS]).max(initial=0))
    wanted = share * min(recipe.copies, MOST_VARIED_ROWS // max(len(samples.classes), 1))
    wanted = max(wanted, min(largest, MOST_BALANCED_ROWS))
    centred = eye.centring != "off"
    for label in guard.known:
        numbers = chosen[labels == label].tolist()
        each = round(wanted / len(numbers)) - 1 if numbers else 0
        if each < 1:
            continue
        drawings = ((number, samples.samples[number].drawing) for number in numbers)
        inks = [(n, ink) for n, ink in drawings if isinstance(ink, Ink) and not ink.blank]
        step = max(1, BATCH // each)
        for start in range(0, len(inks), step):
            origins, batch = zip(*inks[start : start + step], strict=True)
            shift = 0 if centred else recipe.shift
            copies, pens = vary([trace(ink) for ink in batch], each, recipe.strength, shift)
            looks = Looks.of(copies)
            kept = guard.keeps(looks, label, centred)
            inputs = eye.render(copies, pens)[kept]
            yield _Made(label, inputs, np.repeat(origins, each)[kept], looks.shapes[kept])


def _scribbles(
    samples: SampleSet,
    training: Integers,
    eye: Eye,
    recipe: Recipe,
    guard: Guard,
    copies: list[_Made],
) -> tuple[_Made, _Made]:
    """Those that look like no sample of a class nor any copy: some to train on, and some spare."""
    # Uncentred classes are much harder to tell from scribbles, and many would drown them.
    count = recipe.scribble_count // (6 if eye.centring == "off" else 1)
    inputs, shapes = _seen_scribbles(eye, count + int(count * UNSEEN_SHARE))
    taught = [looks.shapes for label, looks in guard.known.items() if label != NO_CLASS]
    taught += [made.shapes for made in copies if made.label != NO_CLASS]
    kept = nearest(shapes, taught) < TOO_ALIKE
    # Ready rows have no lines to follow, so they are compared as the eye sees them.
    ready = [
        drawing
        for label in range(len(samples.classes))
        for number in standing_for(training[samples.labels[training] == label])
        if isinstance(drawing := samples.samples[number].drawing, Cells)
    ]
    if ready:
        seen = shapes_of(eye.shades(eye.see(ready)))
        kept &= nearest(shapes_of(eye.shades(inputs)), [seen]) < TOO_ALIKE

    def part(rows: Flags) -> _Made:
        return _Made(NO_CLASS, inputs[rows], np.full(rows.sum(), GENERATED), shapes[rows])

    first = np.arange(len(kept)) < count
    return part(kept & first), part(kept & ~first)


@lru_cache(maxsize=2)  # they are the same after every added drawing
def _seen_scribbles(eye: Eye, count: int) -> tuple[Floats, Floats]:
    """Their inputs and their shapes."""
    batches = [scribbles(2 * BATCH, batch) for batch in range(count // (2 * BATCH) + 1)]
    inputs = np.concatenate([eye.render(traces) for traces in batches])
    return inputs[:count], np.concatenate([Looks.of(traces).shapes for traces in batches])[:count]
