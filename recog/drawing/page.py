"""Ink as it lies on the page: showing it to people, and rubbing it out."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from recog.drawing.ink import Bitmap, Ink, Point, Stroke, picture_box
from recog.learning.arrays import Floats

if TYPE_CHECKING:
    from PIL.Image import Image

FINE_SIDE = 128  # pixels: smaller pages are drawn this large, then reduced for smooth edges
SHARP_TURN = 0.5  # radians: at a sharper turn, two wide lines leave a visible notch


def page(ink: Ink, width: int, height: int, pen: float = 1.3) -> Floats:
    """The whole page in shades from 0 to 1, (height, width). The pen's width is in cells."""
    if ink.blank:
        return np.zeros((height, width), np.float32)
    from PIL import Image

    fine = max(2, FINE_SIDE // max(width, height))
    size = np.array([width, height]) * fine
    sheet = Image.new("L", (width * fine, height * fine))
    if ink.picture is not None and ink.picture.size:
        corner, extent = picture_box(ink.picture)
        left, top = np.rint(corner * size).astype(int).tolist()
        across, down = np.maximum(1, np.rint(extent * size)).astype(int).tolist()
        picture = Image.fromarray(ink.picture).resize((across, down), Image.Resampling.BOX)
        sheet.paste(picture, (left, top))
    _draw(sheet, [stroke * size for stroke in ink.strokes if len(stroke)], pen * fine, 255)
    return np.asarray(sheet.reduce(fine), np.float32) / 255


def _draw(sheet: "Image", lines: list[Floats], pen: float, shade: int) -> None:
    """Lines with round ends and corners, in pixels."""
    from PIL import ImageDraw

    if not lines:
        return
    points, stops = np.concatenate(lines), np.cumsum([len(line) for line in lines])
    places = points[:, 0] + 1j * points[:, 1]
    ends = np.zeros(len(points), bool)
    ends[stops - 1] = ends[stops % len(points)] = True
    # A mouse reports far more points than a wide pen can show.
    travelled = np.floor(np.cumsum(np.abs(np.diff(places))) / max(pen / 2, 1))
    kept = np.flatnonzero(ends | (np.diff(travelled, prepend=(0, 0)) > 0))
    steps, rounded = np.diff(places[kept]), ends[kept]
    rounded[1:-1] |= np.abs(np.angle(steps[1:] * steps[:-1].conj())) > SHARP_TURN / max(pen / 6, 1)

    canvas, radius, points = ImageDraw.Draw(sheet), max(pen - 1, 0) / 2, points[kept]
    for start, stop in pairwise([0, *np.searchsorted(kept, stops).tolist()]):
        canvas.line(points[start:stop].ravel().tolist(), fill=shade, width=max(1, round(pen)))
    for x, y in points[rounded].tolist():
        canvas.ellipse((x - radius, y - radius, x + radius, y + radius), fill=shade)


def erase(ink: Ink, start: Point, end: Point, radius: float) -> Ink:
    """What an eraser leaves when dragged across the page; `ink` itself if it touched nothing."""
    drag = np.array([start, end], float)
    strokes = tuple(piece for stroke in ink.strokes for piece in _cut(stroke, drag, radius))
    picture = None if ink.picture is None else _wipe(ink.picture, drag, radius)
    if picture is ink.picture and list(map(id, strokes)) == list(map(id, ink.strokes)):
        return ink
    return Ink(strokes, picture)


def _cut(stroke: Stroke, drag: Floats, radius: float) -> Iterator[Stroke]:
    if not len(stroke):
        return
    apart = np.maximum(stroke.min(axis=0) - drag.max(axis=0), drag.min(axis=0) - stroke.max(axis=0))
    if apart.max() > radius:
        yield stroke
        return
    # Points are put in between, or the eraser would slip through a fast stroke.
    lengths = np.linalg.norm(np.diff(stroke, axis=0), axis=1)
    parts = np.maximum(1, np.ceil(lengths / max(radius / 4, 0.001))).astype(int)
    corners = np.concatenate([[0], np.cumsum(parts)])
    places = np.arange(corners[-1] + 1)
    points = np.column_stack([np.interp(places, corners, axis) for axis in stroke.T])
    way, offsets = drag[1] - drag[0], points - drag[0]
    nearest = np.clip(offsets @ way / max(way @ way, 1e-12), 0, 1)[:, None] * way
    left = np.linalg.norm(offsets - nearest, axis=1) > radius
    if left.all():
        yield stroke
        return
    for first, stop in np.flatnonzero(np.diff(left, prepend=False, append=False)).reshape(-1, 2):
        if stop - first > 1:
            inner = corners[(corners > first) & (corners < stop - 1)]
            yield points[[first, *inner, stop - 1]].astype(np.float32)


def _wipe(picture: Bitmap, drag: Floats, radius: float) -> Bitmap | None:
    from PIL import Image

    corner, _ = picture_box(picture)
    side, sheet = max(picture.shape), Image.fromarray(picture).copy()
    _draw(sheet, [(drag - corner) * side], 2 * radius * side, 0)
    wiped = np.asarray(sheet)
    if np.array_equal(wiped, picture):
        return picture
    return wiped if wiped.any() else None
