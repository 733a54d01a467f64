"""Why this answer: the cells that speak for and against a class, and which classes get mixed up."""

from functools import partial

import numpy as np
from pygame import FRect

from recog.learning.arrays import Floats
from recog.learning.examples import NO_CLASS, confusion
from recog.learning.explain import influence
from recog.ui.boxes import around, cut_bottom, cut_left, cut_top, fitted, grid, inset
from recog.ui.panels.bars import draw_bars_panel
from recog.ui.panels.classes import MARKS_PAUSE
from recog.ui.panels.zoom import zoom_button
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, LINE, ROW, SMALL, TEXT_ROW, TIGHT, mix
from recog.ui.views.nothing import draw_nothing, why_no_answers
from recog.ui.views.samples import Gallery
from recog.ui.widgets.buttons import button_row, buttons_right, choices
from recog.ui.zones import Zone
from recog.words import Text, _

LEGEND, BARS_SHARE = 104, 0.38
LARGEST_CELL, LEAST_FIGURE_CELL, LEAST_NAMED_CELL = 96, 30, 18
NAME_SHARE = 0.3


class Why:
    label: int | None = None  # None follows the answer
    unseen = True


def heat(shell: Shell) -> Floats:
    """How much ink on each input speaks for the chosen class, from -1 to 1."""
    lesson, eye = shell.lesson, shell.lesson.eye
    with np.errstate(all="ignore"):
        slopes = influence(lesson.run.network, lesson.reading.signals, _chosen(shell))
    slopes = np.nan_to_num(slopes, posinf=0, neginf=0) * np.sign(eye.ink - eye.blank)
    return np.asarray(slopes / (np.abs(slopes).max() or 1))


def _chosen(shell: Shell) -> int:
    label = shell.part(Why).label
    return min(
        (shell.lesson.reading.top or 0) if label is None else label, len(shell.lesson.classes) - 1
    )


def draw_why(shell: Shell, box: FRect) -> None:
    painter, lesson, state = shell.painter, shell.lesson, shell.part(Why)
    legend, label = cut_top(box, LEGEND, GAP), _chosen(shell)
    painter.cached("legend", label, lambda: _draw_legend(shell, legend, label))

    def choose(other: int) -> None:
        state.label = None if other == state.label else other

    activation = lesson.run.network.activations[-1]
    bars = cut_left(box, box.width * BARS_SHARE, GAP)
    rows = draw_bars_panel(painter, bars, lesson.classes, lesson.reading, activation, choose)
    if label in rows.labels:
        row = rows.boxes[rows.labels.index(label)]
        marker = around((row.left - TIGHT, row.centery), 5, row.height * 0.7)
        painter.floating(marker)
        painter.fill(marker, painter.theme.accent, 2)
    guesses, pause = lesson.guesses.tobytes(), shell.pause(MARKS_PAUSE)
    painter.cached("confusion", guesses, lambda: _draw_confusion(shell, box, state), pause)


def _draw_legend(shell: Shell, box: FRect, label: int) -> None:
    painter, room = shell.painter, inset(box, GAP, TIGHT / 2)
    painter.panel(box)
    buttons_right(painter, room, [zoom_button(shell, "view")])
    text = _(
        "On the pad, ink in amber (+) cells speaks for “{name}”, and in blue (−) cells against. "
        "Click a bar to ask about another class.",
        name=shell.lesson.classes[label],
    )
    painter.paragraph(text, room, BODY)


def _draw_confusion(shell: Shell, box: FRect, state: Why) -> None:
    painter, theme, trainer = shell.painter, shell.painter.theme, shell.lesson.run.trainer
    unseen = state.unseen and trainer.unseen.rows.originals > 0
    sheet = trainer.unseen if unseen else trainer.training
    if not sheet.rows.originals or not trainer.measured:
        draw_nothing(painter, box, why_no_answers(shell.lesson))
        return
    painter.panel(box)
    room = inset(box)
    if trainer.unseen.rows.originals:
        sets: dict[bool, Text] = {False: _("Training samples"), True: _("Unseen samples")}
        button_row(
            painter,
            cut_top(room, ROW),
            choices(sets, unseen, partial(setattr, state, "unseen")),
            True,
        )
    note = _("Rows are the right classes, columns the answers. Click a cell to see its drawings.")
    painter.paragraph(
        note, cut_bottom(room, painter.height(note, room.width, SMALL)), SMALL, theme.muted
    )
    classes = len(shell.lesson.classes)
    counts = confusion(sheet.rows.labels[: sheet.rows.originals], trainer.guesses(sheet), classes)
    labels = [*range(classes), *[NO_CLASS] * bool(counts[-1].any() or counts[:, -1].any())]
    names = [shell.lesson.class_name(label) for label in labels]
    margin = min(room.width * NAME_SHARE, max(painter.width(name, SMALL, True) for name in names))
    cut_left(room, margin)
    cut_top(room, TEXT_ROW)
    side = min(fitted(room, 1, 1).width, LARGEST_CELL * len(labels))
    table, size = around(room.center, side), side / len(labels)
    shares = counts / np.maximum(1, counts.sum(axis=1, keepdims=True))
    painter.fill(table, theme.well, 0)
    cells = (
        grid(table, len(labels), len(labels), 2 if size > LEAST_NAMED_CELL else 0)
        if size > TIGHT
        else None
    )
    for row, column in np.argwhere(counts[: len(labels), : len(labels)]).tolist():
        cell = (
            cells[row * len(labels) + column]
            if cells
            else FRect(table.left + column * size, table.top + row * size, size, size)
        )
        count, ink = int(counts[row, column]), theme.good if row == column else theme.bad
        tip = _(
            "“{right}” read as “{read}”: {count}", right=names[row], read=names[column], count=count
        )
        gallery = partial(_open_cell, shell, labels[row], labels[column], unseen)
        painter.zone(Zone(cell, f"cell {row} {column}", gallery, tip=tip))
        painter.fill(
            cell,
            mix(theme.well, ink, 0.22 + 0.2 * shares[row, column])
            if size >= LEAST_FIGURE_CELL
            else mix(theme.well, ink, 0.4 + shares[row, column]),
            4,
        )
        if size >= LEAST_FIGURE_CELL and painter.width(str(count), SMALL, True) <= cell.width:
            painter.text(str(count), cell, BODY, bold=True, align="centre")
    for index, (label, name) in enumerate(zip(labels, names, strict=True)):
        if size >= LEAST_NAMED_CELL:
            colour, along = theme.of_class(label), (index + 0.5) * size
            beside = FRect(table.left - margin - TIGHT, table.top + along - size / 2, margin, size)
            painter.text(name, beside, SMALL, colour, True, "right")
            above = around(
                (table.left + along, table.top - SMALL * LINE / 2 - 2), size + 2, TEXT_ROW
            )
            painter.text(_start_of(shell, name, size - 2), above, SMALL, colour, True, "centre")


def _start_of(shell: Shell, name: Text, width: float) -> str:
    """The rows give the names in full, so above a narrow column the first letters will do."""
    words = shell.painter.say(name)
    if shell.painter.width(words, SMALL, True) <= width:
        return words
    starts = (words[:count] for count in (3, 2, 1))
    return next((start for start in starts if shell.painter.width(start, SMALL, True) <= width), "")


def _open_cell(shell: Shell, label: int, guess: int, unseen: bool) -> None:
    gallery = shell.part(Gallery)
    gallery.label, gallery.cell, gallery.page = label, (guess, unseen), 0
    gallery.classes = len(shell.lesson.classes)
    shell.show("samples")
