"""Algorithms, or sizes of network, racing from the same start."""

from functools import partial

from pygame import FRect

from recog.game import tuning
from recog.learning.race import Race, Runner
from recog.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from recog.ui.panels.graph import PAUSE
from recog.ui.panels.zoom import zoom_button
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, ROW, SMALL, TEXT_ROW, TIGHT, Colour
from recog.ui.views.nothing import draw_reason
from recog.ui.widgets.buttons import Button, button_row, buttons_right
from recog.ui.widgets.chart import Curve, draw_chart
from recog.ui.widgets.knobs import OPTIMIZERS
from recog.words import Text, _

LEAST_SPAN = 20  # epochs
NAME_SHARE = 0.27
PLACES = (_("1st"), _("2nd"), _("3rd"), _("4th"))
RUNNER_COLOURS = (0, 3, 2, 5)  # of the classes' colours; green is the target's


def draw_race(shell: Shell, box: FRect) -> None:
    race = shell.lesson.run.race
    shown = (
        race and [runner.trainer.version for runner in race.runners],
        race,
        shell.lesson.run.racing,
    )
    shell.painter.cached("race", shown, lambda: _draw(shell, box), shell.pause(PAUSE))


def _draw(shell: Shell, box: FRect) -> None:
    painter, lesson = shell.painter, shell.lesson
    race, room = lesson.run.race, inset(box, GAP, TIGHT)
    painter.panel(box)
    heading = cut_top(room, ROW, GAP)
    buttons_right(painter, heading, [zoom_button(shell, "view")])
    starts = [Button(_("Race the algorithms"), partial(tuning.start_race, lesson), "main")]
    if shell.desk.offers("neurons"):
        starts.append(Button(_("Race the sizes"), partial(tuning.start_race, lesson, True)))
    if race and lesson.run.racing:
        starts = [Button(_("Stop"), race.stop)]
    button_row(painter, heading, starts)
    if race is None:
        text = _("Same samples, same starting weights. Which will reach the target error first?")
        draw_reason(painter, room, text)
        return
    colours = [painter.theme.of_class(index) for index in RUNNER_COLOURS]
    table = cut_bottom(room, len(race.runners) * (ROW + TIGHT / 2) + TEXT_ROW, GAP)
    curves = [
        Curve(runner.trainer.history.curves()[0], colour, _name(race, runner))
        for runner, colour in zip(race.runners, colours, strict=False)
    ]
    last = max(LEAST_SPAN, *(len(curve.errors) - 1 for curve in curves))
    painter.text(_("Error"), cut_top(room, TEXT_ROW), SMALL, painter.theme.muted)
    draw_chart(painter, room, curves, 0, last, race.runners[0].trainer.state.settings.target_error)
    keep_width = Button(_("Keep"), None, size=SMALL).width(painter)
    titles = cut_top(table, TEXT_ROW, 0)
    cut_right(titles, keep_width)
    _draw_cells(shell, titles, ["", _("Epochs"), _("Time"), _("Error"), ""], painter.theme.muted)
    for runner, colour, row in zip(
        race.runners, colours, grid(table, 1, len(race.runners), 4), strict=False
    ):
        keep = Button(
            _("Keep"),
            partial(_keep, shell, runner),
            size=SMALL,
            tip=_("Make it the lesson's network"),
        )
        keep.draw(painter, cut_right(row, keep_width))
        trainer = runner.trainer
        time = _("{time:.0f} ms", time=1000 * runner.seconds)
        if runner.seconds < 0.01:
            time = _("{time:.1f} ms", time=1000 * runner.seconds)
        cells = [
            _name(race, runner),
            str(trainer.state.epoch),
            time,
            painter.error(trainer.error),
        ]
        _draw_cells(shell, row, [*cells, _outcome(race, runner)], colour)


def _draw_cells(shell: Shell, row: FRect, texts: list[Text], colour: Colour) -> None:
    painter, size = shell.painter, SMALL if row.height < ROW - TIGHT else BODY
    painter.text(texts[0], cut_left(row, row.width * NAME_SHARE), size, colour, bold=True)
    painter.text(texts[-1], cut_right(row, row.width * 0.3, GAP), size, colour, bold=True)
    for text, cell in zip(texts[1:-1], grid(row, 3), strict=True):
        painter.text(text, cell, size, painter.theme.text if texts[0] else colour, align="right")


def _name(race: Race, runner: Runner) -> Text:
    settings = runner.trainer.state.settings
    if len({each.trainer.state.settings.hidden for each in race.runners}) == 1:
        return OPTIMIZERS[settings.optimizer]
    return "-".join(map(str, runner.trainer.network.sizes))


def _outcome(race: Race, runner: Runner) -> Text:
    if runner.arrived:
        epoch = runner.trainer.state.epoch
        ahead = sum(each.arrived and each.trainer.state.epoch < epoch for each in race.runners)
        return PLACES[ahead]
    if runner.trainer.diverged:
        return _("Blew up")
    return "" if runner in race.running else _("Fell short")


def _keep(shell: Shell, runner: Runner) -> None:
    tuning.keep_runner(shell.lesson, runner)
    shell.show("network")
