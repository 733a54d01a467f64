"""The network: what it sees, its neurons and edges, the signals on them, and its answers."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np
from pygame import FRect

from recog.drawing.eye import Eye
from recog.drawing.ink import Point
from recog.learning.arrays import Floats, finite
from recog.learning.network import Network
from recog.learning.reading import Reading
from recog.ui.boxes import around, cut_bottom, cut_left, cut_right, cut_top, inset
from recog.ui.painter import Painter
from recog.ui.panels import bars, wiring
from recog.ui.panels.wiring import Column, Spotlight
from recog.ui.panels.zoom import zoom_button
from recog.ui.shell import Shell
from recog.ui.theme import GAP, ROW, SMALL, TEXT_ROW, TIGHT, Colour, mix
from recog.ui.widgets.thumbnails import full_weight, show_inputs, show_signed
from recog.ui.zones import Zone
from recog.words import Text, _

SEEN_SHARE, BARS_SHARE, WIDE_BARS_SHARE = 0.24, 0.33, 0.48
THICKEST_EDGE, LARGEST_SIGNAL, MOST_SIGNALS = 5, 7, 30
CROSSING_SECONDS = 0.7  # for a signal to cross from one layer to the next
SIGNAL_SPREAD = 0.35  # signals set out a little apart, so that they do not hide each other
EDGE_PAUSE = 0.08  # seconds between renewals of edges and weight pictures, while training
FAINT_EDGE = 0.3  # fainter edges show no steps, so they need no smoothing
LEAST_HEADING = 100  # for the hidden layers
LEAST_FIGURE_ROW = 30


@dataclass(frozen=True)
class Exhibit:
    """What a diagram shows. The defaults are the live network on the main screen."""

    network: Network
    reading: Reading
    reached: float = math.inf  # layers that the signal has passed
    flowing: range = range(0)  # layers whose incoming edges carry signals now
    deltas: list[Floats] | None = None  # given: the error flows back in place of the signals
    figures: tuple[int, Floats] | None = None  # a layer, and a number for each of its neurons
    edges: Network | None = None  # shown on edges and pictures in place of the weights


def draw_diagram(
    shell: Shell, box: FRect, exhibit: Exhibit, inspect: Callable[[int, int], object] | None
) -> None:
    painter, lesson = shell.painter, shell.lesson
    network, reading, room = exhibit.network, exhibit.reading, inset(box, GAP, TIGHT)
    heading, note = (
        cut_top(room, ROW, 0),
        bars.caption(network.activations[-1], len(lesson.classes)),
    )
    footer = cut_bottom(room, painter.height(note, room.width, SMALL), TIGHT / 2)
    crowded = len(lesson.classes) * bars.LEAST_ROW > room.height
    names = max(painter.width(name, SMALL, True) for name in lesson.classes)
    usual = room.width * (WIDE_BARS_SHARE if crowded else BARS_SHARE)
    bar_box = cut_right(room, max(usual, min(names + bars.BESIDE_NAME, room.width / 2)), GAP)
    rows = bars.bar_rows(bar_box, reading)
    least_seen = painter.width(_size_text(lesson.eye), SMALL)
    seen = cut_left(room, max(least_seen, room.width * SEEN_SHARE), 0)
    columns = _columns(shell, room, network, rows)
    source = _source(around(seen.center, seen.width), room, network)
    chain = [source, *columns]

    wires = FRect(seen.right, room.top, room.right - seen.right + GAP / 2, room.height + 2)
    if exhibit.reached < len(columns):
        reading = replace(reading, top=None, sure=False)
    tools = cut_right(heading, ROW).move(TIGHT, 0)
    least_verdict = painter.width(_("It answers"), SMALL)
    verdict = cut_right(heading, max(least_verdict, heading.right - columns[-1].entry))

    def frame() -> None:
        painter.panel(box)
        _draw_headings(painter, heading, seen, network, columns)
        painter.paragraph(
            bars.left_out_text(rows) or note, footer, SMALL, painter.theme.muted, align="right"
        )

    def edges() -> None:
        painter.fill(wires, painter.theme.panel, 0)
        _draw_edges(painter, chain, exhibit)
        for place, neuron in enumerate(columns[0].neurons if columns[0].picture else []):
            y = columns[0].ys[place]
            painter.line((columns[0].entry, y), (columns[0].x, y), painter.theme.line, 1.5)
            weights = finite((exhibit.edges or network).layers[0].weights[:, neuron])
            show_signed(
                painter, columns[0].picture_box(place), weights, lesson.eye, full_weight(weights)
            )

    shape = network.sizes, tuple(box)
    painter.cached("diagram", shape, frame)
    painter.cached("zoom", shape, lambda: zoom_button(shell, "view").draw(painter, tools))
    painter.cached(
        "seen",
        (shape, reading.inputs.tobytes()),
        lambda: _draw_seen(painter, seen, lesson.eye, reading),
    )
    bars.keep_verdict(painter, verdict, lesson.classes, reading)
    bars.draw_bars(painter, rows, lesson.classes, reading, network.activations[-1], kept=True)
    with painter.clipped(wires):
        painter.cached("edges", (shape, lesson.stamp, chain), edges, shell.pause(EDGE_PAUSE), wires)
        _draw_signals(shell, chain, exhibit)
        _draw_inputs(painter, source, lesson.eye, reading)
        for layer, column in enumerate(columns):
            _draw_neurons(painter, column, layer, exhibit, inspect)


def _columns(shell: Shell, room: FRect, network: Network, rows: bars.BarRows) -> list[Column]:
    depth, columns = len(network.layers), []
    side = wiring.picture_side(room.width, depth)
    for layer in range(depth - 1):
        least = wiring.LEAST_PLAIN_ROW if layer else wiring.LEAST_PICTURE_ROW
        most = int(room.height // least)
        if network.sizes[layer + 1] > most:
            most = int(room.height // (1.25 * least))
        neurons = shell.part(Spotlight).neurons(network, layer, max(1, most))
        columns.append(wiring.hidden_column(neurons, room, 0 if layer else side))
    ys, row = [box.centery for box in rows.boxes], rows.boxes[0].height
    if rows.columns > 1:
        ys, row = wiring.spread(room, len(rows.labels))
    columns.append(wiring.column(rows.labels, ys, row, side if depth == 1 else 0))
    inputs = network.sizes[0] <= wiring.MOST_INPUT_NEURONS
    span = FRect(room)
    if inputs:
        cut_left(span, GAP + TIGHT, 0)
    return wiring.arranged(span, columns, 1 if inputs else 0.55)


def _source(picture: FRect, room: FRect, network: Network) -> Column:
    """The input neurons; on a large grid there are none, and edges start at the picture."""
    count = network.sizes[0]
    if count > wiring.MOST_INPUT_NEURONS:
        return Column([], picture.right, [picture.centery], 0)
    ys, row = wiring.spread(room, count)
    return Column(list(range(count)), room.left + GAP, ys, min(TIGHT, row * 0.42))


def _carried(exhibit: Exhibit, before: Column, after: Column, layer: int) -> Floats:
    """What each shown edge into a layer carries: input × weight, or going back, delta × weight."""
    weights = exhibit.network.layers[layer].weights[:, after.neurons]
    signals = exhibit.reading.signals[layer][0]
    with np.errstate(all="ignore"):
        if not before.neurons:
            whole = (
                signals @ weights
                if exhibit.deltas is None
                else exhibit.deltas[layer][0, after.neurons]
            )
            return np.asarray(whole)[None]
        if exhibit.deltas is not None:
            return np.asarray(weights[before.neurons] * exhibit.deltas[layer][0, after.neurons])
        return np.asarray(weights[before.neurons] * signals[before.neurons, None])


def _ends(before: Column, after: Column, start: int, end: int) -> tuple[Point, Point]:
    return (before.exit, before.ys[start]), (after.entry, after.ys[end])


def _draw_edges(painter: Painter, chain: list[Column], exhibit: Exhibit) -> None:
    theme, network = painter.theme, exhibit.edges or exhibit.network
    for layer, (before, after) in enumerate(pairwise(chain)):
        if not before.neurons:
            for end in range(len(after.neurons)):
                painter.line(*_ends(before, after, 0, end), theme.line, 1.5)
            continue
        weights = network.layers[layer].weights[np.ix_(before.neurons, after.neurons)]
        dense = weights.size > wiring.MOST_EDGES * 0.7
        thickest, fading = (THICKEST_EDGE * 0.4, 2) if dense else (THICKEST_EDGE, 1)
        for start, end in [] if dense else np.argwhere(weights == 0).tolist():
            painter.line(*_ends(before, after, start, end), theme.raised, 1)
        for start, end, share in wiring.strongest(weights):
            colour = mix(
                theme.panel,
                theme.signed(share),
                0.15 + (0.85 - 0.15 * dense) * abs(share) ** fading,
            )
            painter.line(
                *_ends(before, after, start, end),
                colour,
                0.6 + thickest * share**2,
                abs(share) > FAINT_EDGE,
            )


def _draw_signals(shell: Shell, chain: list[Column], exhibit: Exhibit) -> None:
    painter, flowing = shell.painter, exhibit.flowing
    if not flowing:
        return
    painter.moving = True
    step, along = divmod(shell.clock / CROSSING_SECONDS, 1)
    layer = flowing[int(step) % len(flowing)]
    along = along if exhibit.deltas is None else 1 - along
    before, after = chain[layer], chain[layer + 1]
    for start, end, share in wiring.strongest(
        _carried(exhibit, before, after, layer), MOST_SIGNALS
    ):
        (left, top), (right, bottom) = _ends(before, after, start, end)
        radius = LARGEST_SIGNAL * math.sqrt(abs(share))  # so that the area is in proportion
        way = along * (1 + SIGNAL_SPREAD) - (start * 7 + end * 3) % 5 / 4 * SIGNAL_SPREAD
        if radius > 1.5 and 0 < way < 1:
            place = left + (right - left) * way, top + (bottom - top) * way
            painter.disc(place, radius + 2, painter.theme.text)
            painter.disc(place, radius, painter.theme.signed(share))


def _draw_seen(painter: Painter, box: FRect, eye: Eye, reading: Reading) -> None:
    theme = painter.theme
    picture = show_inputs(painter, around(box.center, box.width), reading.inputs, eye, theme.text)
    below = FRect(box.left, picture.bottom + TIGHT / 2, box.width, TEXT_ROW)
    painter.fill(below.union(below.move(0, TEXT_ROW)), theme.panel, 0)
    painter.text(_size_text(eye), below, SMALL, theme.muted, align="centre")
    if eye.centring != "off" and painter.width(_("centred"), SMALL) <= below.width:
        painter.text(_("centred"), below.move(0, TEXT_ROW), SMALL, theme.muted, align="centre")


def _size_text(eye: Eye) -> str:
    return f"{eye.width}×{eye.height}"


def _draw_inputs(painter: Painter, source: Column, eye: Eye, reading: Reading) -> None:
    theme, shades = painter.theme, eye.shades(reading.inputs).ravel()
    for place in source.neurons:
        painter.disc(source.centre(place), source.radius, theme.line)
        painter.disc(
            source.centre(place), source.radius - 1, _lit(theme.well, theme.text, shades[place])
        )


def _draw_neurons(
    painter: Painter,
    column: Column,
    layer: int,
    exhibit: Exhibit,
    inspect: Callable[[int, int], object] | None,
) -> None:
    theme, network, reading = painter.theme, exhibit.network, exhibit.reading
    last = layer == len(network.layers) - 1
    levels = reading.shares if last else reading.signals[layer + 1][0]
    scaled = (levels / max(1.0, float(np.abs(levels).max()))).tolist()
    dark = reading.top is None or layer >= exhibit.reached
    row = column.ys[1] - column.ys[0] if len(column.ys) > 1 else wiring.TALLEST_ROW
    entry, breadth, tip = column.entry, column.exit - column.entry, _("Look inside this neuron")
    for place, neuron in enumerate(column.neurons):
        centre, level = column.centre(place), 0 if dark else scaled[neuron]
        rim = theme.of_class(neuron) if last else theme.muted
        glow = rim if last else theme.text if level >= 0 else theme.negative
        if inspect:
            target = FRect(entry, centre[1] - row / 2, breadth, row)
            zone = Zone(
                target,
                f"neuron {layer} {neuron}",
                partial(inspect, layer, neuron),
                tip=tip,
            )
            rim = theme.accent if painter.zone(zone) else rim
        painter.disc(centre, column.radius, rim)
        painter.disc(centre, column.radius - 2, _lit(theme.well, glow, abs(level)))
        if (layer, neuron) in network.switched_off:
            painter.icon("close", centre, column.radius * 1.6, theme.bad)
        if exhibit.figures and exhibit.figures[0] == layer and row >= LEAST_FIGURE_ROW:
            figure = painter.number(float(exhibit.figures[1][neuron]), ".3f")
            width = painter.width(figure, SMALL, True) + TIGHT
            x = (
                column.entry - width / 2 - TIGHT / 2
                if last
                else column.exit + width / 2 + TIGHT / 2
            )
            tag = around((x, centre[1]), width, TEXT_ROW)
            painter.fill(tag, theme.text, TIGHT)
            painter.text(figure, tag, SMALL, theme.panel, True, "centre")


def _draw_headings(
    painter: Painter, heading: FRect, seen: FRect, network: Network, columns: list[Column]
) -> None:
    muted, hidden = painter.theme.muted, network.sizes[1:-1]
    sees = max(seen.width, painter.width(_("It sees"), SMALL))
    if heading.width - sees > LEAST_HEADING:
        painter.text(_("It sees"), cut_left(heading, sees), SMALL, muted, align="centre")
    shown = sum(len(column.neurons) for column in columns[:-1])
    sizes, left_out = " + ".join(map(str, hidden)), sum(hidden) - shown
    wordings: list[Text] = [
        _("Hidden neurons: {sizes}", sizes=sizes),
        _("Hidden: {sizes}", sizes=sizes),
        sizes,
    ]
    if not hidden:
        wordings = [_("No hidden layer"), _("Weights")]
    elif left_out:
        wordings = [
            _("Hidden: {sizes}, weakest {count} not shown", sizes=sizes, count=left_out),
            _("{shown} of {count} shown", shown=shown, count=sum(hidden)),
            f"{shown} / {sum(hidden)}",
        ]
    fitting = (text for text in wordings if painter.width(text, SMALL) <= heading.width - 2 * GAP)
    painter.text(next(fitting, wordings[-1]), heading, SMALL, muted, align="centre")


def _lit(dark: Colour, bright: Colour, level: float) -> Colour:
    return mix(dark, bright, round(float(level) * 32) / 32)  # few enough shades to keep as sprites
