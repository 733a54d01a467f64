"""One neuron from inside: inputs × weights, their sum with the bias, and its activation."""

import math
from functools import partial

import numpy as np
from pygame import FRect

from recog.drawing.eye import Eye
from recog.drawing.ink import Point
from recog.game import tuning
from recog.game.pad import cells_along
from recog.learning.activations import SOFTMAX, THRESHOLD, Activation
from recog.learning.explain import NeuronTerms, neuron_terms
from recog.ui.boxes import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset, within
from recog.ui.painter import Painter
from recog.ui.panels.graph import PAUSE
from recog.ui.panels.wiring import MOST_INPUT_NEURONS
from recog.ui.panels.zoom import zoom_button
from recog.ui.screens.prompts import Prompt
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, LARGE, ROW, SMALL, TEXT_ROW, TIGHT, TITLE
from recog.ui.widgets.buttons import Button, Pager, button_row, buttons_right, choices, stepper
from recog.ui.widgets.knobs import Scale
from recog.ui.widgets.thumbnails import as_picture, full_weight, show, show_signed
from recog.ui.zones import Gesture, Zone
from recog.words import Text, _

SELECTOR, SIGN, BIAS_KNOB = 440, 34, 2 * ROW + 124
TERM_WIDTH, TERM_ROW = 250, 27
SUM_SHARES = (0.255, 0.3, 0.235, 0.21)
BIAS_STEP = 0.5
WEIGHT = Scale(-1e6, 1e6, whole=False)
BRUSHES: dict[int, Text] = {1: "+", 0: "0", -1: "−"}


class Inspector(Pager):
    layer, neuron, brush = 0, 0, 1


def inspect(shell: Shell, layer: int, neuron: int) -> None:
    state = shell.part(Inspector)
    state.layer, state.neuron = layer, neuron
    shell.show("neuron")


def draw_neuron(shell: Shell, box: FRect) -> None:
    shell.painter.cached(
        "neuron", shell.lesson.reading, lambda: _draw(shell, box), shell.pause(PAUSE)
    )


def _draw(shell: Shell, box: FRect) -> None:
    painter, lesson, state = shell.painter, shell.lesson, shell.part(Inspector)
    network = lesson.run.network
    state.layer = min(state.layer, len(network.layers) - 1)
    state.neuron = min(state.neuron, network.sizes[state.layer + 1] - 1)
    with np.errstate(all="ignore"):
        terms = neuron_terms(network, lesson.reading.signals, state.layer, state.neuron)
    painter.panel(box)
    room = inset(box, GAP, TIGHT)
    _draw_heading(shell, cut_top(room, ROW), state)
    listed = len(terms.inputs) <= MOST_INPUT_NEURONS
    side = min((room.width - 3 * SIGN) / 4, room.height * (0.3 if listed else 0.45))
    painting = shell.desk.offers("weights")
    pictures = cut_top(room, side + TEXT_ROW + (ROW + TIGHT) * painting, TIGHT)
    activation = network.activations[state.layer]
    _draw_pictures(shell, pictures, side, terms, state, activation)
    products = terms.listed_products if listed else terms.products
    _draw_sum(shell, cut_bottom(room, ROW + TEXT_ROW + TIGHT), terms, float(products.sum()), state)
    if listed:
        _draw_terms(shell, room, terms, state)
    else:
        text = _(
            "Each of the {count} inputs is multiplied by its weight. The amber products add up "
            "to {plus:.3f}, and the blue ones take away {minus:.3f}.",
            count=len(products),
            plus=float(products[products > 0].sum()),
            minus=abs(float(products[products < 0].sum())),
        )
        painter.paragraph(text, inset(room, 2 * GAP, 0), LARGE, align="centre")


def _draw_heading(shell: Shell, box: FRect, state: Inspector) -> None:
    painter, lesson = shell.painter, shell.lesson
    network = lesson.run.network
    neurons = [(layer, n) for layer, size in enumerate(network.sizes[1:]) for n in range(size)]
    chosen, hidden = (state.layer, state.neuron), state.layer < len(network.layers) - 1
    title = _("Layer {layer}, neuron {neuron}", layer=state.layer + 1, neuron=state.neuron + 1)
    if not hidden:
        title = _("Neuron “{name}”", name=lesson.classes[state.neuron])

    def step(direction: int) -> None:
        state.layer, state.neuron = neurons[(neurons.index(chosen) + direction) % len(neurons)]

    tools = [zoom_button(shell, "view")]
    if hidden and shell.desk.offers("weights"):
        off = chosen in network.switched_off
        turn = partial(tuning.switch_neuron, lesson, *chosen)
        label = _("Switch on") if off else _("Switch off")
        tools.insert(0, Button(label, turn, "main" if off else "plain", size=SMALL))
    buttons_right(painter, box, tools)
    if len(neurons) > 1:
        stepper(painter, cut_left(box, SELECTOR), _("Neuron"), title, step, icons=("left", "right"))
    else:
        painter.text(title, box, LARGE, bold=True)


def _draw_pictures(
    shell: Shell,
    box: FRect,
    side: float,
    terms: NeuronTerms,
    state: Inspector,
    activation: Activation,
) -> None:
    painter, theme = shell.painter, shell.painter.theme
    eye: Eye | None = None if state.layer else shell.lesson.eye
    weights, products = np.nan_to_num(terms.weights), np.nan_to_num(terms.products)
    full, frames = full_weight(weights), []
    names = [_("Inputs"), _("Weights"), _("Products"), _("Activation")]
    for name, sign, cell in zip(names, "×=→ ", grid(box, 4, 1, SIGN), strict=True):
        painter.text(name, cut_top(cell, TEXT_ROW, 0), SMALL, theme.muted, align="centre")
        frames.append(around(cut_top(cell, side).center, side))
        between = around((cell.right + SIGN / 2, frames[-1].centery), SIGN)
        painter.text(sign.strip(), between, LARGE, theme.muted, align="centre")
    inputs = as_picture(terms.inputs / max(1, np.abs(terms.inputs).max()), eye)
    show(
        painter,
        frames[0],
        painter.inked(inputs, theme.text) + painter.inked(-inputs, theme.negative) - theme.well,
    )
    canvas = show_signed(painter, frames[1], weights, eye, full)
    show_signed(painter, frames[2], products, eye, full)
    _draw_activation(painter, frames[3], terms, state.neuron, activation)
    rows, columns = inputs.shape
    if canvas.width / columns >= SMALL:
        for index, cell in enumerate(grid(canvas, columns, rows, 0)[: len(weights)]):
            painter.outline(cell, theme.line, 1)
            if abs(weights[index]) > full / 2:
                painter.icon(
                    "plus" if weights[index] > 0 else "minus", cell.center, GAP + 2, theme.panel
                )
    if shell.desk.offers("weights"):
        brush = _brush(shell, canvas, inputs.shape, terms, state)
        painter.zone(Zone(canvas, "weights", drag=brush))
        strip = FRect(frames[1].left, frames[1].bottom + TIGHT, side, ROW)
        button_row(
            painter, strip, choices(BRUSHES, state.brush, partial(setattr, state, "brush")), True
        )
        label = FRect(box.left, strip.top, strip.left - box.left - GAP, ROW)
        painter.text(_("Paint with"), label, SMALL, theme.muted, align="right")


def _brush(
    shell: Shell, canvas: FRect, shape: tuple[int, ...], terms: NeuronTerms, state: Inspector
) -> Gesture:
    lesson, count = shell.lesson, len(terms.weights)
    strength = max(1.0, round(float(np.nan_to_num(np.abs(terms.weights).max(), posinf=1)), 1))
    last, value = (0.0, 0.0), 0.0

    def press(point: Point, right_button: bool) -> None:
        nonlocal last, value
        lesson.remember(run=True)
        last, value = within(canvas, point), 0 if right_button else state.brush * strength
        move(point)

    def move(point: Point) -> None:
        nonlocal last
        cells = cells_along(last, within(canvas, point), shape[1], shape[0])
        sources = [row * shape[1] + column for row, column in cells]
        painted = {source: value for source in sources if source < count}
        tuning.paint_weights(lesson, state.layer, state.neuron, painted)
        last = within(canvas, point)

    return Gesture(press, move)


def _draw_activation(
    painter: Painter, box: FRect, terms: NeuronTerms, neuron: int, activation: Activation
) -> None:
    theme, plot = painter.theme, inset(box, GAP)
    painter.fill(box, theme.well, 0)
    painter.outline(box, theme.line, 1)
    if not math.isfinite(terms.total):
        return
    reach = max(6.0, 1.2 * abs(terms.total))
    sums = np.tile(terms.layer_sums, (121, 1))
    across = sums[:, neuron] = np.linspace(-reach, reach, len(sums))
    with np.errstate(all="ignore"):
        outputs = np.nan_to_num(activation.apply(sums)[:, neuron])
    low, high = min(activation.low, outputs.min()), max(1, outputs.max())

    def place(total: float, output: float) -> Point:
        down = (high - output) / (high - low)
        return plot.centerx + total / reach * plot.width / 2, plot.top + float(down) * plot.height

    painter.line(place(-reach, 0), place(reach, 0), theme.line, 1)
    painter.line(place(0, low), place(0, high), theme.line, 1)
    painter.curve(
        np.array([place(*point) for point in zip(across, outputs, strict=True)]), theme.muted
    )
    for level, x in ((1, plot.left), (0, plot.right)):
        painter.text(
            str(level), around((x, place(0, level)[1]), SMALL), SMALL, theme.muted, align="centre"
        )
    point = place(terms.total, terms.output)
    painter.line(place(terms.total, 0), point, theme.accent, 2)
    painter.disc(point, TIGHT + 1, theme.accent)


def _draw_terms(shell: Shell, box: FRect, terms: NeuronTerms, state: Inspector) -> None:
    painter, theme, count = shell.painter, shell.painter.theme, len(terms.inputs)
    whole = all(np.array_equal(each, np.round(each)) for each in (terms.inputs, terms.weights))
    pattern = ".0f" if whole else ".3f"
    input_pattern = ".0f" if np.array_equal(terms.inputs, np.round(terms.inputs)) else ".3f"
    needed = painter.width(f"{1:{input_pattern}} × −{1:{pattern}} = −{1:{pattern}}", SMALL) + GAP
    columns = max(1, int(box.width // max(needed, TERM_WIDTH * 0.6)))
    eye = shell.lesson.eye
    as_on_pad = not state.layer and eye.width <= columns and eye.height * TERM_ROW <= box.height
    columns = eye.width if as_on_pad else columns
    strip = cut_bottom(box, ROW) if columns * int(box.height // TERM_ROW) < count else None
    rows = max(1, min(int(box.height // TERM_ROW), math.ceil(count / columns)))
    shown = state.shown(count, rows * columns)
    if strip:
        state.draw(painter, strip, count, rows * columns)
    area = around(box.center, box.width, min(box.height, rows * ROW))
    products = terms.listed_products
    for source, cell in zip(shown, grid(area, columns, rows, 0), strict=False):
        value, weight, product = (
            float(each[source]) for each in (terms.inputs, terms.weights, products)
        )
        figures = [painter.number(each + 0.0, pattern) for each in (weight, product)]
        text = f"{painter.number(value, input_pattern)} × {figures[0]} = {figures[1]}"
        if shell.desk.offers("weights"):
            painter.zone(
                Zone(cell, f"term {source}", partial(_ask_weight, shell, state, source, figures[0]))
            )
        painter.text(
            text,
            cell,
            BODY if whole else SMALL,
            theme.signed(product) if product else theme.muted,
            align="centre",
        )


def _ask_weight(shell: Shell, state: Inspector, source: int, shown: str) -> None:
    def accept(text: str) -> None:
        value = WEIGHT.parse(text)
        shell.lesson.remember(run=True)
        tuning.paint_weights(shell.lesson, state.layer, state.neuron, {source: value})

    shell.open(Prompt(_("Weight"), shown, accept))


def _draw_sum(
    shell: Shell, box: FRect, terms: NeuronTerms, products: float, state: Inspector
) -> None:
    """A threshold is the bias with its sign turned, and is shown as the textbook has it."""
    painter, theme, lesson = shell.painter, shell.painter.theme, shell.lesson
    activation = lesson.run.network.activations[state.layer]
    sign = -1 if activation is THRESHOLD else 1
    name = _("Threshold") if sign < 0 else _("Bias")
    bias = round(terms.bias, 3) if math.isfinite(terms.bias) else terms.bias
    tidy = all(math.isfinite(each) and (2 * each).is_integer() for each in (products, bias))

    def figure(value: float) -> str:
        return painter.number(value + 0.0, "g" if tidy else ".3f")

    def put(value: float) -> None:
        tuning.set_bias(lesson, state.layer, state.neuron, sign * value)

    output = _("Output (softmax)") if activation is SOFTMAX else _("Output")
    parts = [
        (
            _("Weighted sum") if sign < 0 else _("Sum of products"),
            figure(products),
            "−" if sign < 0 else "+",
        ),
        (name, figure(sign * bias), "="),
        (_("Difference") if sign < 0 else _("Weighted sum"), figure(products + bias), "→"),
        (output, painter.number(terms.output, ".0f" if sign < 0 else ".3f"), ""),
    ]
    painter.fill(box, theme.well)
    room = inset(box, TIGHT, TIGHT / 2)
    widths = [share * room.width for share in SUM_SHARES]
    cells = [cut_left(room, width, 0) for width in widths]
    for index, ((caption, value, joint), cell) in enumerate(zip(parts, cells, strict=True)):
        painter.text(caption, cut_top(cell, TEXT_ROW, 0), SMALL, theme.muted, align="centre")
        painter.text(
            joint, around((cell.right, cell.centery), SIGN), LARGE, theme.muted, align="centre"
        )
        cut_right(cell, SIGN / 2, 0)
        cut_left(cell, SIGN / 2, 0)
        if index == 1 and shell.desk.offers("bias"):
            prompt = Prompt(name, value, lambda text: put(WEIGHT.parse(text)))
            knob = around(cell.center, min(cell.width, BIAS_KNOB), ROW)
            stepper(
                painter,
                knob,
                name,
                value,
                lambda way: put(sign * bias + way * BIAS_STEP),
                partial(shell.open, prompt),
                value_first=True,
            )
        else:
            painter.text(value, cell, TITLE if index == 3 else LARGE, bold=True, align="centre")
