"""The error graph with its diagnosis. Dragging along it rewinds the network."""

import math

from msgspec.structs import replace
from pygame import FRect

from recog.drawing.ink import Point
from recog.game import tuning
from recog.game.advice import advise
from recog.game.run import Run
from recog.ui.boxes import around, cut_left, cut_top, inset
from recog.ui.painter import Painter
from recog.ui.panels.zoom import zoom_button
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, ROW, SMALL, TEXT_ROW, TIGHT, mix
from recog.ui.widgets.buttons import Button, buttons_right, row_width
from recog.ui.widgets.chart import Chart, Curve, draw_chart
from recog.ui.zones import Gesture, Zone
from recog.words import Text, _

LEAST_SPAN, SCROLLING_SPAN = 20, 300  # epochs
CHECKPOINTS_IN_VIEW = 16
PAUSE = 0.045  # seconds between renewals, while training


class GraphState:
    whole_run = False
    chart: Chart | None = None


def draw_graph(shell: Shell, box: FRect) -> None:
    painter, lesson, state = shell.painter, shell.lesson, shell.part(GraphState)
    run = lesson.run
    shown = lesson.stamp, run.diagnosis, run.active
    painter.cached("graph", shown, lambda: _draw(shell, box, state), shell.pause(PAUSE))
    if state.chart and len(run.history) > 1 and state.chart.plot.collidepoint(painter.pointer):
        _draw_cursor(painter, state.chart, run)


def _draw(shell: Shell, box: FRect, state: GraphState) -> None:
    painter, run, theme = shell.painter, shell.lesson.run, shell.painter.theme
    painter.panel(box)
    room = inset(box, GAP, TIGHT)
    _draw_heading(shell, room, state)
    history = run.history
    first, last = _window(run, state.whole_run)
    training, unseen = history.curves(first)
    faint = mix(theme.panel, theme.muted, 0.45)
    curves = [Curve(ghost[first : last + 1], faint, width=2) for ghost in run.ghosts]
    curves.append(Curve(training, theme.text, _("training")))
    if len(run.trainer.unseen.rows):
        curves.append(Curve(unseen, theme.positive, _("unseen"), dash=GAP - 4))
    state.chart = chart = draw_chart(painter, room, curves, first, last, run.settings.target_error)
    free = chart.plot.left
    for epoch, change in sorted(history.marks.items()):
        x, width = chart.x(epoch), painter.width(change, SMALL) + TIGHT
        if epoch >= first:
            painter.line((x, chart.plot.top), (x, chart.plot.bottom), theme.line, 1)
        if free <= x < chart.plot.right - width:
            painter.text(
                change, FRect(x + TIGHT / 2, chart.plot.top, width, TEXT_ROW), SMALL, theme.muted
            )
            free = x + width
    if run.rewound:
        x = chart.x(run.epoch)
        painter.line((x, chart.plot.top), (x, chart.plot.bottom), theme.accent, 3)
        painter.disc((x, chart.y(history.training[run.epoch])), TIGHT, theme.accent)
    if shell.desk.offers("rewind") and len(history) > 1:

        def rewind(point: Point, _right_button: bool = False) -> None:
            tuning.rewind(shell.lesson, chart.epoch_at(point))

        painter.zone(Zone(chart.plot.inflate(GAP, 0), "graph", drag=Gesture(rewind, rewind)))


def _window(run: Run, whole_run: bool) -> tuple[int, int]:
    """The first and last epoch on the axis."""
    newest = max(
        [len(run.history) - 1, *(min(len(ghost) - 1, SCROLLING_SPAN) for ghost in run.ghosts)]
    )
    span = max(SCROLLING_SPAN, CHECKPOINTS_IN_VIEW * run.history.spacing)
    if newest > span and not whole_run and run.epoch >= newest - span:
        return newest - span, newest
    # Room ahead, in steps, so that the curve is seen to grow.
    stepped = LEAST_SPAN * 2 ** math.ceil(math.log2(max(1, newest / LEAST_SPAN)))
    return 0, max(newest, min(stepped, span))


def _draw_heading(shell: Shell, room: FRect, state: GraphState) -> None:
    painter, advice = shell.painter, advise(shell.lesson)
    tools = [zoom_button(shell, "graph")]
    if len(shell.lesson.run.history) > SCROLLING_SPAN + 1:
        label = _("Show the latest epochs") if state.whole_run else _("Show the whole run")
        toggle = Button(
            label, lambda: setattr(state, "whole_run", not state.whole_run), icon="span"
        )
        tools.insert(0, replace(toggle, style="chosen" if state.whole_run else "quiet"))
    # In a quest, finding the remedy is the task.
    offered = advice.remedy and (not shell.desk.attempt or shell.lesson.run.trainer.diverged)
    remedy = [Button(*advice.remedy, size=SMALL)] if advice.remedy and offered else []
    heading = cut_top(room, ROW + TIGHT, TIGHT)
    heading.width += TIGHT
    name = cut_left(heading, painter.width(_("Error"), SMALL), GAP)
    painter.text(_("Error"), name, SMALL, painter.theme.muted)
    buttons_right(painter, heading, tools)
    beside = heading.width - (row_width(painter, remedy) + GAP if remedy else 0)
    if beside < painter.width(advice.text, SMALL) * 0.6:
        buttons_right(painter, heading, remedy)
        heading = cut_top(room, painter.height(advice.text, room.width, SMALL), TIGHT)
    else:
        buttons_right(painter, heading, remedy)
    colour = painter.theme.bad if advice.trouble else painter.theme.text
    painter.paragraph(advice.text, heading.inflate(0, 2), BODY, colour, align="right")


def _draw_cursor(painter: Painter, chart: Chart, run: Run) -> None:
    theme, history = painter.theme, run.history
    epoch = min(round(chart.epoch_at(painter.pointer)), len(history) - 1)
    x = chart.x(epoch)
    painter.floating(around((x, chart.plot.centery), TIGHT, chart.plot.height))
    painter.line((x, chart.plot.top), (x, chart.plot.bottom), theme.muted, 1)
    errors = [history.training[epoch], history.unseen[epoch]]
    figures = " / ".join(painter.error(error) for error in errors if math.isfinite(error))
    text: Text = _("epoch {epoch}: {errors}", epoch=epoch, errors=figures)
    tag = around((x, chart.plot.top + TEXT_ROW / 2), painter.width(text, SMALL) + GAP, TEXT_ROW + 4)
    tag.clamp_ip(chart.plot.inflate(0, TIGHT))
    painter.floating(tag)
    painter.fill(tag, theme.raised)
    painter.text(text, tag, SMALL, align="centre")
