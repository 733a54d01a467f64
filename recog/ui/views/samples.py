"""The gallery: every sample, with the misread ones marked."""

from functools import partial

import numpy as np
from pygame import FRect

from recog.drawing.samples import Sample
from recog.game import saving, teaching
from recog.game.lesson import UNJUDGED
from recog.learning.arrays import Flags, Integers
from recog.learning.examples import NO_CLASS
from recog.ui.boxes import cut_bottom, cut_left, cut_top, inset, tiles
from recog.ui.opening import ask_to_save
from recog.ui.panels.classes import MARKS_PAUSE, ask_name
from recog.ui.panels.zoom import zoom_button
from recog.ui.screens.prompts import Pick
from recog.ui.shell import Shell
from recog.ui.theme import GAP, ROW, SMALL, TEXT_ROW, TIGHT
from recog.ui.views.nothing import draw_reason
from recog.ui.widgets.buttons import (
    Button,
    Pager,
    button_row,
    buttons_right,
    stepper,
    switch,
    switch_width,
)
from recog.ui.widgets.thumbnails import mark_wrong, thumbnail
from recog.ui.zones import Zone
from recog.words import Text, _

SELECTOR, TILE = 300, 92
UNSEEN_DOT = 7


class Gallery(Pager):
    label: int | None = None  # None shows every class
    cell: tuple[int, bool] | None = None  # from the confusion matrix: the guess, and whether unseen
    classes = 0  # how many there were then; with another number, these two mean something else
    wrong_only = False
    chosen: Sample | None = None


def draw_samples(shell: Shell, box: FRect) -> None:
    key = shell.lesson.guesses.tobytes(), shell.lesson.samples
    shell.painter.cached(
        "samples", key, lambda: _draw(shell, box, shell.part(Gallery)), shell.pause(MARKS_PAUSE)
    )


def _draw(shell: Shell, box: FRect, state: Gallery) -> None:
    painter, lesson, theme = shell.painter, shell.lesson, shell.painter.theme
    painter.panel(box)
    room, wrong = inset(box, GAP, TIGHT), lesson.misread
    if state.label not in lesson.all_labels or state.classes != len(lesson.classes):
        state.label = state.cell = None
    state.classes = len(lesson.classes)
    _draw_filters(shell, cut_top(room, ROW), state)
    unseen = np.isin(np.arange(len(lesson.samples)), lesson.run.trainer.unseen.rows.origins)
    numbers = _listed(shell, state, wrong, unseen)
    _draw_actions(shell, cut_bottom(room, ROW), state)
    footer = cut_bottom(room, max(ROW, 2 * TEXT_ROW))
    side = (room.width + TIGHT) / int((room.width + TIGHT) / (TILE + TIGHT)) - TIGHT
    cells = tiles(room, side)
    shown = state.shown(len(numbers), len(cells))
    state.draw(painter, footer, len(numbers), len(cells))
    note = _(
        "Misread: {wrong} of {count}. A dot marks unseen samples.",
        wrong=int(wrong[numbers].sum()),
        count=len(numbers),
    )
    if not unseen.any():
        note = _(
            "Misread: {wrong} of {count}. None are held out as unseen.",
            wrong=int(wrong[numbers].sum()),
            count=len(numbers),
        )
    painter.paragraph(note, footer, SMALL, theme.muted)
    if not len(numbers):
        draw_reason(painter, room, _("Nothing to show here"))
    for number, cell in zip(numbers[shown.start : shown.stop].tolist(), cells, strict=False):
        sample = lesson.samples.samples[number]
        painter.zone(
            Zone(
                cell,
                f"sample {number}",
                partial(_choose, shell, state, sample),
                wheel=lambda way: state.turn(-way),
                tip=_about(shell, number),
            )
        )
        thumbnail(painter, cell, sample.drawing, lesson.eye, theme.of_class(sample.label))
        if wrong[number]:
            mark_wrong(painter, cell)
        if unseen[number]:
            painter.disc(
                (cell.left + 2 * UNSEEN_DOT, cell.bottom - 2 * UNSEEN_DOT),
                UNSEEN_DOT,
                theme.positive,
            )
        if sample is state.chosen:
            painter.outline(cell.inflate(TIGHT, TIGHT), theme.accent, 4)


def _listed(shell: Shell, state: Gallery, wrong: Flags, unseen: Flags) -> Integers:
    """Class by class, the newest first; unseen samples after all that train."""
    labels = shell.lesson.samples.labels
    listed = wrong.copy() if state.wrong_only and not state.cell else np.ones_like(wrong)
    if state.label is not None:
        listed &= labels == state.label
    if state.cell:
        listed &= (shell.lesson.guesses == state.cell[0]) & (unseen == state.cell[1])
    numbers = np.flatnonzero(listed)[::-1]
    return numbers[np.lexsort((labels[numbers].astype(np.uint16), unseen[numbers]))]


def _about(shell: Shell, number: int) -> Text:
    lesson = shell.lesson
    name, guess = (
        lesson.class_name(int(lesson.samples.labels[number])),
        int(lesson.guesses[number]),
    )
    return (
        name
        if guess == UNJUDGED
        else _("“{right}”, read as “{read}”", right=name, read=lesson.class_name(guess))
    )


def _draw_filters(shell: Shell, box: FRect, state: Gallery) -> None:
    painter, lesson = shell.painter, shell.lesson
    filters = [None, *lesson.all_labels]

    def step(direction: int) -> None:
        state.label = filters[(filters.index(state.label) + direction) % len(filters)]
        state.cell, state.page, state.chosen = None, 0, None

    tools = [zoom_button(shell, "view")]
    if state.label not in (None, NO_CLASS) and not lesson.level.quest:
        label = state.label or 0
        tools[:0] = [
            Button(_("Rename"), partial(ask_name, shell, label), icon="pen"),
            Button(
                _("Remove the class"), partial(teaching.remove_class, lesson, label), icon="bin"
            ),
        ]
    buttons_right(painter, box, tools)
    title = _("All classes") if state.label is None else lesson.class_name(state.label)
    stepper(painter, cut_left(box, SELECTOR, GAP), _("Class"), title, step, icons=("left", "right"))
    if state.cell:
        label_text = _("Read as “{name}”", name=lesson.class_name(state.cell[0]))
        switch(painter, box, label_text, True, partial(setattr, state, "cell", None))
    else:
        only = cut_left(box, min(box.width, switch_width(painter, _("Misread only"))))
        switch(
            painter,
            only,
            _("Misread only"),
            state.wrong_only,
            partial(setattr, state, "wrong_only", not state.wrong_only),
        )


def _draw_actions(shell: Shell, box: FRect, state: Gallery) -> None:
    lesson, samples = shell.lesson, shell.lesson.samples.samples
    if not lesson.level.quest:
        save = Button(saving.LEVEL.title, partial(ask_to_save, shell, saving.LEVEL), size=SMALL)
        buttons_right(shell.painter, box, [save])
    if state.chosen is None or state.chosen not in samples or not shell.desk.offers("edit"):
        shell.painter.text(
            _("Click a sample to put it on the pad."), box, SMALL, shell.painter.theme.muted
        )
        return
    number = samples.index(state.chosen)
    options = [
        (lesson.class_name(label), partial(teaching.relabel, lesson, number, label))
        for label in lesson.all_labels
    ]
    redraw = partial(teaching.redraw, lesson, number)
    buttons = [
        Button(
            _("Relabel"), lambda: shell.open(Pick(_("Which class is it?"), options)), size=SMALL
        ),
        Button(_("Replace"), redraw, size=SMALL, tip=_("Put the drawing on the pad in its place")),
        Button(_("Delete"), partial(teaching.delete, lesson, number), size=SMALL),
    ]
    button_row(shell.painter, box, buttons)


def _choose(shell: Shell, state: Gallery, sample: Sample) -> None:
    state.chosen = sample
    shell.lesson.put_on_pad(sample.drawing)
