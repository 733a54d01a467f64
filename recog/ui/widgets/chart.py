"""Error curves on labelled axes."""

import numpy as np
from msgspec import Struct
from pygame import FRect

from recog.drawing.ink import Point
from recog.learning.arrays import Floats
from recog.learning.curves import Axes, thinned
from recog.ui.boxes import around, cut_bottom, cut_left, cut_right
from recog.ui.painter import Painter
from recog.ui.theme import SMALL, TEXT_ROW, TIGHT, Colour, mix
from recog.words import Text, _

TICK_SPACING = 130  # along the epochs
POINT_SPACING = 3


class Curve(Struct, frozen=True):
    errors: Floats  # from the chart's first epoch on
    colour: Colour
    label: Text | None = None
    dash: float = 0
    width: float = 3


class Chart(Struct, frozen=True):
    plot: FRect
    axes: Axes

    def x(self, epoch: float) -> float:
        return self.plot.left + self.axes.x(epoch) * self.plot.width

    def y(self, error: float) -> float:
        return self.plot.top + self.axes.y(error) * self.plot.height

    def epoch_at(self, point: Point) -> float:
        share = min(max((point[0] - self.plot.left) / self.plot.width, 0), 1)
        return self.axes.first + share * (self.axes.last - self.axes.first)


def draw_chart(
    painter: Painter, box: FRect, curves: list[Curve], first: int, last: int, target: float
) -> Chart:
    """Curves without a label are background: they do not stretch the axes."""
    theme, plot = painter.theme, box.copy()
    most = max(8, int(box.width / POINT_SPACING))
    lines = [(curve, *thinned(curve.errors, first, most)) for curve in curves]
    lines = [line for line in lines if len(line[1])]
    axes = Axes.around(first, last, [errors for curve, _at, errors in lines if curve.label], target)
    names = [_("target"), _("epoch"), *(curve.label for curve in curves if curve.label)]
    margin = cut_right(
        plot, max(painter.width(name, SMALL, bold=True) for name in names), TIGHT * 2
    )
    scale = cut_bottom(plot, TEXT_ROW, TIGHT / 2)
    ticks = [
        (error, painter.number(error, pattern))
        for error, pattern in axes.error_ticks(int(plot.height / TEXT_ROW / 1.1))
    ]
    ruler = cut_left(
        plot, max(painter.width(text, SMALL) for _error, text in [*ticks, (0, "0.001")])
    )
    chart = Chart(plot, axes)
    for error, text in ticks:
        y = chart.y(error)
        painter.line((plot.left, y), (plot.right, y), theme.raised, 1)
        painter.text(
            text, around((ruler.centerx, y), ruler.width, 0), SMALL, theme.muted, align="right"
        )
    painter.line(plot.bottomleft, plot.bottomright, theme.line, 1)
    spacing = max(TICK_SPACING, 1.6 * painter.width(str(last), SMALL))
    for epoch in axes.epoch_ticks(max(1, int(plot.width / spacing))):
        x = chart.x(epoch)
        painter.line((x, plot.bottom), (x, plot.bottom + TIGHT / 2), theme.line, 1)
        if x + painter.width(str(epoch), SMALL) / 2 < margin.left - TIGHT / 2:
            painter.text(
                str(epoch), around((x, scale.centery), spacing), SMALL, theme.muted, align="centre"
            )
    painter.text(
        _("epoch"), around((margin.centerx, scale.centery), margin.width), SMALL, theme.muted
    )
    labels: list[tuple[float, Text, Colour]] = []
    if target:
        y = chart.y(target)
        dotted = np.array([(plot.left, y), (plot.right, y)])
        painter.curve(dotted, mix(theme.panel, theme.good, 0.8), 2, dash=TIGHT)
        labels.append((y, _("target"), theme.good))
    for curve, epochs, errors in lines:
        points = np.array(plot.topleft) + axes.places(epochs, errors) * plot.size
        painter.curve(points, curve.colour, curve.width, curve.dash)
        if curve.label:
            painter.disc(tuple(points[-1]), curve.width + 2, curve.colour)
            labels.append((points[-1, 1], curve.label, curve.colour))
    _stack(painter, FRect(margin.topleft, (margin.width, plot.height)), labels)
    return chart


def _stack(painter: Painter, box: FRect, labels: list[tuple[float, Text, Colour]]) -> None:
    """Each label as near its height as the others let it be."""
    floor, step = box.bottom - SMALL / 2, SMALL + 2
    ordered = sorted(labels, key=lambda label: label[0])
    for index, (y, text, colour) in reversed(list(enumerate(ordered))):
        y = min(floor, max(y, box.top + index * step))
        painter.text(text, around((box.centerx, y), box.width, step), SMALL, colour, bold=True)
        floor = y - step
