"""The network's outputs as bars with class names."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec import Struct
from pygame import FRect

from recog.learning.activations import SIGMOID, SOFTMAX, THRESHOLD, Activation
from recog.learning.reading import Reading
from recog.ui.boxes import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from recog.ui.painter import Painter
from recog.ui.theme import BODY, GAP, HUGE, LARGE, LINE, SMALL, TIGHT, TITLE, Colour
from recog.ui.widgets.buttons import meter
from recog.ui.zones import Zone
from recog.words import Text, _

LEAST_ROW, TWO_LINE_ROW, TALLEST_ROW = 27, 62, 130
WORDS_SHARE = 0.64  # of a two-line row's height
TALL = 800  # a panel of bars beside a pad that fills the screen
LEAST_COLUMN = 230
BESIDE_NAME = 100  # the least room for a figure and a bar
LEAST_BAR = 20


class BarRows(Struct, frozen=True):
    labels: list[int]  # the classes shown
    boxes: list[FRect]
    left_out: int
    columns: int


class Bar(Struct, frozen=True):
    name: str
    colour: Colour
    figure: str
    share: float
    won: bool


def bar_rows(box: FRect, reading: Reading) -> BarRows:
    """Where there is no room for all classes, those with the highest outputs."""
    count, most_rows = len(reading.shares), max(1, int(box.height // LEAST_ROW))
    columns = min(-(-count // most_rows), max(1, int(box.width // LEAST_COLUMN)))
    shown = min(count, columns * most_rows)
    labels = sorted(np.argsort(-reading.shares, kind="stable")[:shown].tolist())
    rows = -(-shown // columns)
    area = around(box.center, box.width, min(box.height, rows * TALLEST_ROW))
    boxes = [cell for column in grid(area, columns, 1, GAP) for cell in grid(column, 1, rows, 0)]
    return BarRows(labels, boxes[:shown], count - shown, columns)


def verdict_text(classes: tuple[str, ...], reading: Reading) -> Text:
    if reading.top is None:
        return _("It answers")
    if reading.sure:
        return classes[reading.top]
    return _("No") if len(classes) == 1 else _("Not sure")


def draw_verdict(painter: Painter, box: FRect, classes: tuple[str, ...], reading: Reading) -> None:
    """As large as the box is high."""
    size = HUGE if box.height >= HUGE * LINE else TITLE
    text, theme = verdict_text(classes, reading), painter.theme
    if reading.top is None:
        painter.text(text, box, SMALL, theme.muted)
        return
    colour = theme.text if reading.verdict is None else theme.of_class(reading.verdict)
    lead, rest = _("It answers:"), box.copy()
    if painter.width(lead, SMALL) + TIGHT + painter.width(text, LARGE, True) < box.width:
        painter.text(
            lead, cut_left(rest, painter.width(lead, SMALL), TIGHT + 4), SMALL, theme.muted
        )
    painter.text(text, rest, size, colour, bold=True)


def keep_verdict(painter: Painter, box: FRect, classes: tuple[str, ...], reading: Reading) -> None:
    """Like `draw_verdict`, but only when the verdict has changed."""

    def draw() -> None:
        painter.fill(box, painter.theme.panel, 0)
        draw_verdict(painter, box, classes, reading)

    painter.cached("verdict", (tuple(box), reading.top is None, reading.verdict), draw)


def caption(activation: Activation, classes: int) -> Text:
    if activation is SOFTMAX:
        return _("Softmax shares 100% among the classes.")
    return _("Each bar is its own yes or no: they need not add up to 100%.") if classes > 1 else ""


def draw_bars(
    painter: Painter,
    rows: BarRows,
    classes: tuple[str, ...],
    reading: Reading,
    activation: Activation,
    choose: Callable[[int], object] | None = None,
    kept: bool = False,
) -> None:
    """With `kept`, only the bars that have changed since the last frame are drawn."""
    percent = activation in (SIGMOID, SOFTMAX, THRESHOLD)
    names = max(painter.width(classes[label], SMALL, True) for label in rows.labels)
    outputs, shares = reading.outputs.tolist(), reading.shares.tolist()
    for place, (label, box) in enumerate(zip(rows.labels, rows.boxes, strict=True)):
        if choose:
            painter.zone(Zone(box, classes[label], partial(choose, label)))
        bar = Bar(classes[label], painter.theme.of_class(label), "", 0, False)
        if reading.top is not None:
            figure = painter.number(outputs[label], ".0%" if percent else ".2f")
            bar = Bar(
                bar.name, bar.colour, figure, round(shares[label], 2), label == reading.verdict
            )
        draw = partial(_draw_bar, painter, box, bar, names)
        if kept:
            painter.cached(f"bar {place}", (bar, box, names), draw)
        else:
            draw()


def _draw_bar(painter: Painter, box: FRect, bar: Bar, names: float) -> None:
    """`names` is the width of the longest name in small type."""
    painter.fill(box, painter.theme.panel, 0)
    if box.height >= TWO_LINE_ROW:
        roomy = box.height > TWO_LINE_ROW + 2 * GAP
        size: float = (TITLE if roomy else LARGE) if bar.won else BODY
        while (
            size > SMALL and painter.width(f"{painter.say(bar.name)} 100%", size, True) > box.width
        ):
            size -= 2
        track = around(box.center, box.width, min(box.height - TIGHT, TITLE * LINE + BODY + 2))
        words = cut_top(track, track.height * WORDS_SHARE, 0)
        number = cut_right(words, painter.width("100%", size, True), TIGHT / 2)
    else:
        size = min(BODY, int(box.height) - 5) if box.width > 1.5 * LEAST_COLUMN else SMALL
        track = around(box.center, box.width, min(box.height - TIGHT, BODY))
        number = cut_right(track, painter.width("100%", size, True))
        words = cut_left(track, min(names * size / SMALL + 2, track.width - LEAST_BAR))
    painter.text(bar.name, words, size, bar.colour, bold=True)
    ink = painter.theme.text if bar.won else painter.theme.muted
    painter.text(bar.figure, number, size, ink, bar.won, "right")
    meter(painter, track, bar.share, bar.colour)


def draw_bars_panel(
    painter: Painter,
    box: FRect,
    classes: tuple[str, ...],
    reading: Reading,
    activation: Activation,
    choose: Callable[[int], object] | None = None,
) -> BarRows:
    """The bars on their own, with the verdict above and the caption below."""
    room, note = inset(box), caption(activation, len(classes))
    verdict = cut_top(room, (HUGE if room.height > TALL else TITLE) * LINE + 1)
    strip = cut_bottom(room, painter.height(note, room.width, SMALL))
    rows = bar_rows(room, reading)

    def frame() -> None:
        painter.panel(box)
        painter.paragraph(left_out_text(rows) or note, strip, SMALL, painter.theme.muted)

    painter.cached("bars", None, frame)
    keep_verdict(painter, verdict, classes, reading)
    draw_bars(painter, rows, classes, reading, activation, choose, kept=True)
    return rows


def left_out_text(rows: BarRows) -> Text:
    return (
        _("Classes with lower outputs, not shown: {count}", count=rows.left_out)
        if rows.left_out
        else ""
    )
