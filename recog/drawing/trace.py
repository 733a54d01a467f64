"""The centre line of a drawing, as evenly spread points.

Strokes and pictures both come down to this, so neither the pen's width, the speed of the hand
nor going over a line twice makes any difference to what a network sees.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from recog.drawing.ink import Bitmap, Ink, Stroke, picture_box
from recog.learning.arrays import Flags, Floats

GRID = 32  # a trace has at most one point in each square of this grid, laid over the drawing
SMALLEST = 0.02  # of the page: a drawing smaller than this is a dot, and has no shape
STRAY = 3.3  # times the ink's usual distance from its centre
MOST_STEPS = 8000  # along all strokes
THINNING_SIDE = 64  # pixels across a picture's ink while it is thinned
WIDEST_PEN = 8  # rounds of thinning; ink that outlasts them is a filled area, not a line
DEEP = 0.7  # blurred by its own radius, a single line is 0.68 dark along its middle

_known: WeakKeyDictionary[Ink, Floats] = WeakKeyDictionary()  # ink never changes


@dataclass(frozen=True, eq=False)
class Traces:
    """Several traces in one array. Short ones repeat their points, with a weight of 0."""

    points: Floats  # (traces, 2, points)
    weights: Floats  # (traces, points)

    @classmethod
    def of(cls, traces: Sequence[Floats]) -> "Traces":
        longest = max([1, *map(len, traces)])
        points = np.zeros((len(traces), 2, longest), np.float32)
        weights = np.zeros((len(traces), longest), np.float32)
        for number, own in enumerate(traces):
            if len(own):
                points[number] = own[0, :, None]
                points[number, :, : len(own)] = own.T
                weights[number, : len(own)] = 1
        return cls(points, weights)

    def boxes(self) -> tuple[Floats, Floats]:
        """The middle and the extent of each bounding box, both (traces, 2)."""
        low, high = self.points.min(axis=2), self.points.max(axis=2)
        return (low + high) / 2, high - low

    def sides(self) -> Floats:
        return np.asarray(self.boxes()[1].max(axis=1))

    def without_strays(self) -> "Traces":
        """Without dots far from the rest, such as a slip of the mouse leaves."""
        centres = self.mean(self.points)[..., None]
        squares = np.square(self.points - centres).sum(axis=1, keepdims=True)
        stray = squares > STRAY**2 * self.mean(squares)[..., None]
        if not stray.any():
            return self
        return Traces(np.where(stray, centres, self.points), self.weights * ~stray[:, 0])

    def mean(self, values: Floats) -> Floats:
        """The mean over each trace's ink: (traces, kinds, points) to (traces, kinds)."""
        sums = (values @ self.weights[..., None])[..., 0]
        return np.asarray(sums / np.maximum(self.weights.sum(axis=1, keepdims=True), 1e-9))


def trace(ink: Ink) -> Floats:
    """(points, 2) on the page; none for a blank."""
    points = _known.get(ink)
    if points is None:
        points = _known[ink] = _trace(ink)
    return points


def _trace(ink: Ink) -> Floats:
    parts = [] if ink.picture is None else [_picture_points(ink.picture)]
    strokes = [stroke for stroke in ink.strokes if len(stroke)]
    if strokes:
        parts.append(_stroke_points(strokes))
    points = np.concatenate([np.empty((2, 0)), *parts], axis=1)
    if not points.size:
        return np.empty((0, 2), np.float32)
    offsets = points - points.min(axis=1, keepdims=True)
    column, row = (offsets * (GRID / max(offsets.max(), SMALLEST)) + 0.5).astype(np.intp)
    squares = row * (GRID + 1) + column
    counts = np.bincount(squares)
    inked = np.flatnonzero(counts)
    means = np.array([np.bincount(squares, axis)[inked] for axis in points]) / counts[inked]
    return means.T.astype(np.float32)


def _stroke_points(strokes: list[Stroke]) -> Floats:
    """(2, points) at equal steps along the strokes."""
    corners = np.concatenate(strokes).T.astype(float, order="C")
    # A diagonal step counts as one, as it does between the pixels of a thinned picture.
    lengths = np.abs(np.diff(corners, prepend=corners[:, :1])).max(axis=0)
    starts = np.cumsum([0, *map(len, strokes[:-1])])
    lengths[starts] = 0  # the pen was lifted
    travelled = np.cumsum(lengths)
    side = max(np.ptp(corners, axis=1).max(), SMALLEST)
    step = max(side / THINNING_SIDE, travelled[-1] / MOST_STEPS)
    places = np.arange(step / 2, travelled[-1], step)
    between = np.array([np.interp(places, travelled, axis) for axis in corners])
    return np.concatenate([between, corners[:, starts], corners[:, starts - 1]], axis=1)


def _picture_points(picture: Bitmap) -> Floats:
    """(2, points) along the middle of the picture's lines, and all over its filled areas."""
    from PIL import Image

    darkest = int(picture.max(initial=0))
    if not darkest:
        return np.empty((2, 0))
    inked = picture > darkest // 3
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    extent = np.array(inked[box].shape[::-1])
    size = np.maximum(1, np.rint(extent * THINNING_SIDE / extent.max())).astype(int)
    if extent.max() > THINNING_SIDE:
        # Any fair share of ink counts, or a fine pencil line would fall apart.
        sheet, method, least = inked[box] * np.uint8(255), Image.Resampling.BOX, 24
    else:
        darkened = picture[box] * np.float32(255 / darkest)
        sheet, method, least = darkened.astype(np.uint8), Image.Resampling.BILINEAR, 100
    middle = _middle(Image.fromarray(sheet).resize(tuple(size), method).tobytes(), size[0], least)
    pixels = (middle + 0.5) * (extent / size)[:, None] + [[columns[0]], [rows[0]]]
    return np.asarray(pixels / max(picture.shape) + picture_box(picture)[0][:, None])


@lru_cache(maxsize=16)  # a picture on the pad is looked at again on every frame
def _middle(pixels: bytes, width: int, least: int) -> Floats:
    """The columns and rows, (2, points), where the middle of the pen has been."""
    shades = np.frombuffer(pixels, np.uint8).reshape(-1, width)
    lines = _thinned(shades > least)
    # Lines that run into each other, like those of a small arrowhead, make one thick patch.
    # Thinning would leave a single line of it, so all that lies deep in the ink is kept.
    radius = np.clip(shades.sum() / 255 / max(lines.sum(), 1) / 2, 1, WIDEST_PEN)
    offsets = np.subtract.outer(*[np.arange(THINNING_SIDE, dtype=np.float32)] * 2) / float(radius)
    blur = np.exp(-np.minimum(offsets * offsets, 40) / 2)
    blur /= blur[THINNING_SIDE // 2].sum()
    depths = blur[: len(shades), : len(shades)] @ shades @ blur[:width, :width]
    return np.array(np.nonzero(lines | (depths > 255 * DEEP))[::-1], np.float32)


def _thinned(mask: Flags) -> Flags:
    """Guo and Hall's thinning (1989)."""
    sheet = np.zeros(np.add(mask.shape, 2), np.uint8)
    sheet[1:-1, 1:-1] = mask
    flat, stride = sheet.ravel(), mask.shape[1] + 2
    ring = np.array([1, 1 - stride, -stride, -1 - stride, -1, stride - 1, stride, stride + 1])
    bits = (1 << np.arange(8)).astype(np.uint8)
    left = np.flatnonzero(flat)
    for _ in range(WIDEST_PEN):
        before = len(left)
        for removable in _removable():
            gone = removable.take(bits @ flat.take(ring[:, None] + left))
            flat[left[gone]] = 0
            left = left[~gone]
        if len(left) == before:
            break
    return sheet[1:-1, 1:-1] > 0


@cache
def _removable() -> tuple[Flags, Flags]:
    """For each half of a round: whether a pixel goes, by the bits of its eight neighbours."""
    ring = (np.arange(256) >> np.arange(8)[:, None] & 1).astype(bool)  # anticlockwise from east
    sides, corners, next_sides = ring[::2], ring[1::2], np.roll(ring[::2], -1, axis=0)
    crossings = (~sides & (corners | next_sides)).sum(axis=0)
    neighbours = np.minimum((sides | corners).sum(axis=0), (corners | next_sides).sum(axis=0))
    spare = (crossings == 1) & (neighbours >= 2) & (neighbours <= 3)
    first = (ring[1] | ring[2] | ~ring[7]) & ring[0]
    second = (ring[5] | ring[6] | ~ring[3]) & ring[4]
    return spare & ~first, spare & ~second
