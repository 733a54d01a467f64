"""The pixel canvas and its tools."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from recog.drawing.ink import Cells, Ink, Point
from recog.game.lesson import Lesson
from recog.learning.arrays import Floats
from recog.ui.boxes import around, cut_bottom, cut_left, cut_top, fitted, grid, inset, within
from recog.ui.layout import TOOLS
from recog.ui.painter import Painter
from recog.ui.panels.zoom import zoom_button
from recog.ui.shell import Shell
from recog.ui.theme import GAP, LARGE, ROW, TIGHT, mix
from recog.ui.widgets.buttons import Button, action_button
from recog.ui.widgets.thumbnails import shades_of
from recog.ui.zones import Gesture, Zone
from recog.words import Text, _

CELLS, PEN = 32, 1.25  # how free-hand ink is displayed
LEAST_GAPPED_CELL = 8
LEAST_SIGNED_CELL = 14
STRONG_HEAT = 0.8  # on ink, which must still look like ink
FAINT_HEAT = 0.33  # on blank cells, which show what ink would do there
HINT_WIDTH, HINT_HEIGHT = 520, 190


class PadState:
    used = False  # the opening hint goes once something has been drawn


def draw_pad(shell: Shell, box: FRect, heat: Callable[[], Floats] | None) -> None:
    """`heat` gives how much each input speaks for a class, from -1 to 1."""
    painter, lesson = shell.painter, shell.lesson
    room = inset(box, TIGHT, GAP - 2)
    room.width -= TIGHT - 2
    strip = cut_left(room, ROW, TOOLS - ROW + 4)
    painter.cached("pad", None, lambda: painter.panel(box))
    painter.cached("tools", None, lambda: _draw_tools(shell, strip))
    shown = lesson.pad, lesson.stamp if heat else lesson.run.trained
    painter.cached("cells", shown, lambda: _draw_cells(shell, room, heat() if heat else None))


def _draw_cells(shell: Shell, room: FRect, heat: Floats | None) -> None:
    painter, lesson, eye = shell.painter, shell.lesson, shell.lesson.eye
    if isinstance(lesson.pad, Cells):
        shades = eye.shades(lesson.reading.inputs)[0]
    else:
        shades = shades_of(lesson.pad, eye, CELLS, PEN)
    rows, columns = shades.shape
    cells = fitted(room, 1, 1) if eye.freehand else fitted(room, columns, max(rows, columns / 12))
    paper = mix(painter.theme.panel, painter.theme.raised, 0.75)
    colours = painter.inked(shades, painter.theme.text, paper)
    if heat is not None:
        if isinstance(lesson.pad, Ink):
            heat = eye.on_page(lesson.pad, heat, columns, rows)
        heat = heat.reshape(rows, columns)
        strength = STRONG_HEAT * np.sqrt(np.abs(heat))[..., None]
        inked = painter.signed(np.sign(heat)) * strength
        inked += np.array(painter.theme.text) * (1 - strength)
        blank = painter.signed(heat * FAINT_HEAT, paper)
        colours = blank + shades[..., None] * (inked - blank)
    painter.picture(cells, colours)
    _draw_gaps(painter, cells, rows, columns)
    if heat is not None and cells.width / columns >= LEAST_SIGNED_CELL:
        _draw_signs(painter, cells, heat, shades)
    if shell.desk.offers("draw"):
        painter.zone(Zone(cells, "pad", drag=_gesture(shell, cells)))
    state = shell.part(PadState)
    state.used = state.used or not eye.is_blank(lesson.pad)
    if not (state.used or shell.desk.attempt or shell.desk.in_round or rows == 1):
        _draw_hint(painter, cells, _hint(lesson))


def _gesture(shell: Shell, cells: FRect) -> Gesture:
    lesson = shell.lesson

    def press(point: Point, right_button: bool) -> None:
        lesson.pen_down(within(cells, point), right_button or shell.erasing)

    return Gesture(press, lambda point: lesson.pen_move(within(cells, point)), lesson.pen_up)


def _draw_tools(shell: Shell, strip: FRect) -> None:
    def pick(label: Text, icon: str, erasing: bool) -> Button:
        chosen = shell.erasing == erasing
        return Button(
            label,
            lambda: setattr(shell, "erasing", erasing),
            "chosen" if chosen else "quiet",
            icon=icon,
        )

    tools = [replace(action_button(shell, name), style="quiet") for name in ("undo", "redo")]
    if shell.desk.offers("draw"):
        tools = [
            pick(_("Pen"), "pen", False),
            pick(_("Eraser (or the right button)"), "eraser", True),
            replace(action_button(shell, "clear"), style="quiet"),
            *tools,
        ]
    zoom_button(shell, "pad").draw(shell.painter, cut_bottom(strip, ROW, 0))
    gap = min(TIGHT, (strip.height - len(tools) * ROW) / len(tools))
    for tool in tools:
        tool.draw(shell.painter, cut_top(strip, ROW, gap))


def _draw_gaps(painter: Painter, cells: FRect, rows: int, columns: int) -> None:
    area, side = painter.pixels(cells), min(cells.width / columns, cells.height / rows)
    if side < LEAST_GAPPED_CELL:
        return

    def make() -> Surface:
        mask, hole = Surface(area.size, 0, painter.surface), (255, 0, 255)
        mask.fill(painter.theme.panel)
        gap, radius = (
            painter.thickness(max(1.5, side / 20)),
            painter.thickness(min(side / 6, TIGHT)),
        )
        xs, ys = (
            list(pairwise((-(-np.arange(n + 1) * size // n)).tolist()))
            for n, size in zip((columns, rows), area.size, strict=True)
        )
        drawn: dict[int, int] = {}  # the top of a finished row, by its height
        for top, bottom in ys:
            if (twin := drawn.setdefault(bottom - top, top)) != top:
                mask.blit(mask, (0, top), (0, twin, area.width, bottom - top))
                continue
            for left, right in xs:
                cell = left + gap // 2, top + gap // 2, right - left - gap, bottom - top - gap
                pygame.draw.rect(mask, hole, cell, border_radius=radius)
        mask.set_colorkey(hole, pygame.RLEACCEL)
        return mask

    painter.surface.blit(painter.kept(("gaps", area.size, rows, columns), make), area)


def _draw_signs(painter: Painter, cells: FRect, heat: Floats, shades: Floats) -> None:
    """Plus and minus, so that colour does not carry the meaning alone."""
    rows, columns = heat.shape
    boxes, coarse = grid(cells, columns, rows, 0), rows * columns < CELLS**2 / 4
    for index in np.flatnonzero((np.abs(heat) > 0.15) & (coarse | (shades > 0.5))):
        box, value = boxes[index], heat.flat[index]
        ink = painter.theme.panel if shades.flat[index] > 0.5 else painter.theme.text
        size = box.width * (0.25 + 0.1 * round(4 * abs(value)) if coarse else 0.8)
        painter.icon("plus" if value > 0 else "minus", box.center, size, ink)


def _hint(lesson: Lesson) -> Text:
    if not len(lesson.samples) and not lesson.run.trained and lesson.origin.source:
        return _("Draw a symbol, then click its class below. Three of each, then press T.")
    if not lesson.eye.freehand and (lesson.run.trained or not len(lesson.samples)):
        return _("Click or drag over the cells.")
    if not lesson.eye.freehand:
        return _("Click or drag over the cells. Press T to train the network.")
    if lesson.run.trained:
        return _("Now draw here, anywhere and at any size.")
    return _("Draw here and see the network guess. Then press T to train it.")


def _draw_hint(painter: Painter, cells: FRect, hint: Text) -> None:
    width = min(cells.width - 2 * GAP, HINT_WIDTH)
    height = min(HINT_HEIGHT, painter.height(hint, width - 2 * GAP, LARGE)) + 2 * GAP
    card = around(cells.center, width, height).clip(cells)
    painter.fill(card, painter.theme.panel)
    painter.paragraph(hint, inset(card), LARGE, align="centre")
