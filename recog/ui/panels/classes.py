"""The classes with their samples. A click on one adds the drawing to it."""

import math
from functools import partial

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import FRect

from recog.drawing.eye import Eye
from recog.game import teaching
from recog.learning.arrays import Flags, Integers
from recog.learning.examples import NO_CLASS
from recog.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, grid, inset, tiles
from recog.ui.keys import class_keys
from recog.ui.panels.zoom import zoom_button
from recog.ui.screens.prompts import Prompt
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, ROW, SMALL, TIGHT, mix
from recog.ui.widgets.buttons import CAP, Button, Pager, draw_cap
from recog.ui.widgets.thumbnails import mark_wrong, thumbnail, thumbnail_shape
from recog.ui.zones import Zone
from recog.words import _

LEAST_CARD, WIDEST_NAME = 84, 190
LEAST_THUMBNAIL, LARGEST_THUMBNAIL = 34, 110
THUMBNAIL_GAP, GRID_GAP = 4, 12  # clicked cells reach the edge, and would run into the next tile
MARKS_PAUSE = 0.2  # seconds between renewals of what is marked as misread, while training


class ClassPages(Pager):
    pass


def ask_name(shell: Shell, label: int) -> None:
    name = shell.painter.say(shell.lesson.classes[label])
    shell.open(Prompt(_("Name of the class"), name, partial(teaching.rename, shell.lesson, label)))


def draw_classes(shell: Shell, box: FRect) -> None:
    painter, lesson = shell.painter, shell.lesson
    painter.panel(box)
    room, labels = inset(box, TIGHT), lesson.all_labels
    strip = cut_left(room, ROW, TIGHT / 2)
    names = max(painter.width(lesson.class_name(label), SMALL, True) for label in labels)
    least = max(LEAST_CARD, min(names, WIDEST_NAME) + CAP + 3 * TIGHT + 4)
    most_columns, most_rows = max(1, int(room.width // least)), int(room.height // (CAP + TIGHT))
    pager, capacity = shell.part(ClassPages), most_columns * most_rows
    shown = pager.shown(len(labels), capacity)
    rows = math.ceil(min(len(labels), capacity) / most_columns)
    columns = math.ceil(min(len(labels), capacity) / rows)
    wrong, keys = lesson.misread, class_keys(lesson.classes)
    for index, card in zip(shown, grid(room, columns, rows, TIGHT / 2), strict=False):
        _draw_card(shell, card, labels[index], keys.get(labels[index]), wrong, names)
    zoom_button(shell, "classes").draw(painter, cut_bottom(strip, ROW))
    if not lesson.level.quest:
        add = Button(_("Add a class"), lambda: _add_class(shell), "quiet", icon="plus")
        add.draw(painter, cut_top(strip, ROW))
    if len(labels) > capacity:
        turn = partial(pager.turn, 1 if shown.stop < len(labels) else -len(labels))
        Button(_("More classes"), turn, icon="down").draw(painter, cut_top(strip, ROW))


def _add_class(shell: Shell) -> None:
    lesson = shell.lesson
    name = shell.painter.say(teaching.next_name(lesson))
    shell.open(Prompt(_("Name of the class"), name, partial(teaching.add_class, lesson)))


def _draw_card(
    shell: Shell, card: FRect, label: int, key: str | None, wrong: Flags, names: float
) -> None:
    """`names` is the width of the longest name in small type, so that all cards look alike."""
    painter, lesson, theme = shell.painter, shell.lesson, shell.painter.theme
    name, colour, adding = (
        lesson.class_name(label),
        theme.of_class(label),
        shell.desk.offers("add"),
    )
    tip = _("Add the drawing to “{name}”", name=name)
    zone = Zone(card, name, partial(shell.add_drawing, label), tip=tip) if adding else Zone(card)
    hovered = painter.zone(zone) and adding
    painter.fill(card, mix(theme.panel, theme.raised, 1 if hovered else 0.45))
    room = inset(card, TIGHT, min(TIGHT / 2, (card.height - CAP) / 2))
    heading = cut_top(room, CAP, TIGHT / 2)
    if key and adding:
        draw_cap(
            painter,
            cut_left(heading, CAP),
            key,
            theme.raised,
            colour if key == name else theme.text,
        )
    numbers = lesson.samples.of_class(label)
    if lesson.level.quest:
        numbers = np.intersect1d(numbers, lesson.run.trainer.training.rows.origins)
    count = str(len(numbers))
    named = key != name or not adding  # a digit's key cap is name enough
    spare = heading.width - names * named - painter.width(count, SMALL)
    if spare >= TIGHT / 2 * named:
        painter.text(count, cut_right(heading, painter.width(count, SMALL), 0), SMALL, theme.muted)
    if named:
        painter.text(
            name,
            heading,
            BODY if names * BODY / SMALL <= heading.width - TIGHT else SMALL,
            colour,
            True,
        )
    if room.height >= LEAST_THUMBNAIL:
        _draw_samples(shell, room, label, numbers, wrong)


def _draw_samples(shell: Shell, room: FRect, label: int, numbers: Integers, wrong: Flags) -> None:
    painter, lesson, adding = shell.painter, shell.lesson, shell.desk.offers("add")
    if not len(numbers) and label != NO_CLASS and not lesson.level.quest:
        rename = Button(_("Rename"), partial(ask_name, shell, label), size=SMALL)
        if rename.width(painter) > room.width + GAP:
            rename = replace(rename, icon="pen")
        rename.draw(
            painter, cut_bottom(room, min(ROW, room.height) - TIGHT / 2).move(0, -TIGHT / 2)
        )
        return
    cells = _thumbnail_cells(room, len(numbers), lesson.eye)
    if adding:
        numbers = numbers[::-1]  # the drawing just added is in sight
    elif len(numbers) > len(cells):
        numbers = numbers[np.argsort(~wrong[numbers], kind="stable")]
    for number, cell in zip(numbers, cells, strict=False):
        drawing = lesson.samples.samples[number].drawing
        thumbnail(painter, cell, drawing, lesson.eye, painter.theme.of_class(label))
        if wrong[number]:
            mark_wrong(painter, cell)
        if not adding:
            painter.zone(
                Zone(cell, "card", partial(lesson.put_on_pad, drawing), tip=_("Put it on the pad"))
            )


def _thumbnail_cells(room: FRect, count: int, eye: Eye) -> list[FRect]:
    """The largest tiles that show every sample, or else ones of a comfortable size."""
    shape, gap = thumbnail_shape(eye), THUMBNAIL_GAP if eye.freehand else GRID_GAP
    heights = {
        ((length + gap) / parts - gap) / factor
        for length, factor in ((room.width, shape), (room.height, 1))
        for parts in range(1, 16)
    }
    for height in sorted(heights, reverse=True):
        cells = tiles(room, height, gap, shape) if 0 < height <= LARGEST_THUMBNAIL else []
        if cells and (len(cells) >= count or height < LEAST_THUMBNAIL * 1.8):
            spare = pygame.Vector2(room.bottomright) - cells[-1].bottomright
            return [cell.move(spare / 2) for cell in cells]
    return []
