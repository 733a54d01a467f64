"""Pictures and tables for a printed lab report: black on white, with axes and labels."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

import numpy as np

from recog.drawing.eye import Eye
from recog.drawing.ink import Cells, Drawing
from recog.drawing.page import page
from recog.learning.arrays import Floats
from recog.learning.curves import Axes, dashes, thinned
from recog.learning.history import History
from recog.shipped import font_path
from recog.words import Text, _, number, say

WIDTH, HEIGHT = 1600, 1000
FINE = 2  # drawn this much larger, then reduced, to smooth the lines
FONT_SIZE = 32
MARGIN = 50
MOST_BARS = 40
BLACK, GREY, GRID, ORANGE, GREEN = "#000000", "#555555", "#cccccc", "#c25e00", "#007a55"
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class _Paper:
    def __init__(self, language: str, width: int = WIDTH, height: int = HEIGHT) -> None:
        from PIL import Image, ImageDraw, ImageFont

        self.language = language
        self.image = Image.new("RGB", (width * FINE, height * FINE), "white")
        self.canvas = ImageDraw.Draw(self.image)
        self.font = ImageFont.truetype(font_path(bold=False), FONT_SIZE * FINE)

    def text(self, text: Text, x: float, y: float, anchor: str, colour: str = BLACK) -> None:
        words = " ".join(say(text, self.language).split())
        self.canvas.text((x * FINE, y * FINE), words, colour, self.font, anchor)

    def width(self, text: Text) -> float:
        return self.font.getlength(say(text, self.language)) / FINE

    def line(self, points: Floats | list[tuple[float, float]], colour: str, width: int) -> None:
        self.canvas.line((np.array(points) * FINE).ravel().tolist(), colour, width * FINE, "curve")

    def box(self, left: float, top: float, right: float, bottom: float, fill: str | None) -> None:
        corners = [FINE * value for value in (min(left, right), top, max(left, right), bottom)]
        self.canvas.rectangle(corners, fill, BLACK, 2 * FINE)

    def png(self) -> bytes:
        file = io.BytesIO()
        self.image.reduce(FINE).save(file, "PNG", dpi=(240, 240), compress_level=3)
        return file.getvalue()


def graph_png(history: History, target_error: float, language: str) -> bytes:
    paper = _Paper(language)
    left, top, right, bottom = 220, 110, WIDTH - 2 * MARGIN, HEIGHT - 130
    corner, size = np.array([left, top]), np.array([right - left, bottom - top])
    training, unseen = (thinned(curve, 0, WIDTH) for curve in history.curves())
    axes = Axes.around(0, len(history) - 1, [training[1], unseen[1]], target_error)
    for error, pattern in axes.error_ticks(8):
        y = top + axes.y(error) * size[1]
        paper.line([(left, y), (right, y)], GRID, 1)
        paper.text(number(error, pattern, language), left - 16, y, "rm")
    for epoch in axes.epoch_ticks(8):
        x = left + axes.x(epoch) * size[0]
        paper.line([(x, top), (x, bottom)], GRID, 1)
        paper.text(str(epoch), x, bottom + 16, "mt")
    paper.box(left, top, right, bottom, None)
    paper.text(_("Epoch"), (left + right) / 2, HEIGHT - MARGIN, "mm")
    paper.text(_("Error"), left - 16, top - 46, "rm")
    target = np.array([0.0, axes.last]), np.full(2, target_error)
    curves = [(_("training"), training, BLACK, 0), (_("unseen"), unseen, ORANGE, 20)]
    x = left + MARGIN
    for name, curve, colour, dash in curves + [(_("target"), target, GREEN, 6)] * (
        target_error > 0
    ):
        if len(curve[0]):
            key = np.array([(x, top - 46), (x + 90, top - 46)])
            for line in (key, corner + axes.places(*curve) * size):
                for part in dashes(line, dash) if dash else [line]:
                    paper.line(part, colour, 4)
            paper.text(name, x + 104, top - 46, "lm", colour)
            x += 160 + paper.width(name)
    return paper.png()


def reaction_png(classes: Sequence[str], outputs: Floats, language: str) -> bytes:
    """Of very many classes it shows the strongest; the table has them all."""
    shown = np.sort(np.argsort(-outputs, kind="stable")[:MOST_BARS])
    classes, outputs = [classes[label] for label in shown], outputs[shown]
    row = max(48, min(130, 700 // len(classes)))
    top, bottom = 110, 110 + row * len(classes)
    paper = _Paper(language, height=bottom + 130)
    names = [say(name, language) for name in classes]
    names = [name if len(name) <= 30 else name[:29] + "…" for name in names]
    left, right = MARGIN + 16 + max(paper.width(_("Class")), *map(paper.width, names)), WIDTH - 190
    low, high = math.floor(min(0, outputs.min())), math.ceil(max(1, outputs.max()))

    def x(value: float) -> float:
        return left + (value - low) / (high - low) * (right - left)

    for tick in np.linspace(low, high, 5).tolist():
        paper.line([(x(tick), top), (x(tick), bottom)], GRID, 1)
        paper.text(number(tick, "g", language), x(tick), bottom + 16, "mt")
    for index, (name, output) in enumerate(zip(names, outputs.tolist(), strict=True)):
        y = top + (index + 0.5) * row
        paper.box(x(0), y - row * 0.3, x(output), y + row * 0.3, GREY)
        paper.text(name, left - 16, y, "rm")
        paper.text(number(output, ".3f", language), right + 16, y, "lm")
    paper.box(left, top, right, bottom, None)
    paper.text(_("Reaction"), (left + right) / 2, top - 46, "mm")
    paper.text(_("Class"), left - 16, top - 46, "rm")
    paper.text(_("Output of the network"), (left + right) / 2, bottom + 80, "mm")
    return paper.png()


def pad_png(drawing: Drawing, eye: Eye, language: str) -> bytes:
    from PIL import Image

    if isinstance(drawing, Cells):
        shades = eye.shades(eye.see([drawing]))[0]
        title = _("Image, {width} × {height}", width=eye.width, height=eye.height)
    else:
        shades, title = page(drawing, 400, 400, 7), _("Image")
    rows, columns = shades.shape
    left = top = 110
    cell = (HEIGHT - 2 * top) / max(rows, columns)
    right, bottom = left + cell * columns, top + cell * rows
    paper = _Paper(language, HEIGHT, round(bottom) + top)
    size = max(1, round(cell * columns * FINE)), max(1, round(cell * rows * FINE))
    picture = Image.fromarray((255 - 255 * shades).astype(np.uint8))
    paper.image.paste(picture.resize(size, Image.Resampling.NEAREST), (left * FINE, top * FINE))
    if isinstance(drawing, Cells) and cell > 8:
        every = math.ceil(50 / cell)
        for column in range(columns):
            paper.line([(left + column * cell, top), (left + column * cell, bottom)], GRID, 1)
            if (column + 1) % every == 0:
                paper.text(str(column + 1), left + (column + 0.5) * cell, bottom + 16, "mt")
        for row in range(rows):
            paper.line([(left, top + row * cell), (right, top + row * cell)], GRID, 1)
            if (row + 1) % every == 0:
                paper.text(str(row + 1), left - 16, top + (row + 0.5) * cell, "rm")
    paper.box(left, top, right, bottom, None)
    paper.text(title, HEIGHT / 2, top - 46, "mm")
    return paper.png()


def graph_csv(history: History, language: str) -> bytes:
    rows = zip(range(len(history)), history.training, history.unseen, strict=True)
    return _table(("epoch", "error", "unseen_error"), rows, language)


def reaction_csv(classes: Sequence[str], outputs: Floats, language: str) -> bytes:
    return _table(("class", "output"), zip(classes, outputs.tolist(), strict=True), language)


def _table(heading: Sequence[str], rows: Iterable[Sequence[str | float]], language: str) -> bytes:
    """As Excel expects it where that language is spoken."""

    def cell(value: str | float) -> str:
        if isinstance(value, str):
            text = say(value, language)
            return "'" + text if text.lstrip().startswith(FORMULA_STARTS) else text
        if isinstance(value, int):
            return str(value)
        return "" if math.isnan(value) else number(value, ".7g", language)

    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if language == "ru" else ",")
    writer.writerow(heading)
    writer.writerows(map(cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")
