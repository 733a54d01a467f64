"""The top line: the level's title, how it stands, and the Epoch and Error read-outs."""

from pygame import FRect

from recog.game.measures import doubts, tally
from recog.ui.boxes import around, cut_left, cut_right
from recog.ui.painter import Painter
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, MARGIN, SMALL, TIGHT, TITLE
from recog.ui.widgets.buttons import action_button, buttons_right, meter
from recog.ui.zones import Zone
from recog.words import Text, _

LEAST_METER, WIDEST_METER, METER_HEIGHT = 70, 220, 20
TITLE_SHARE = 0.4


def draw_header(shell: Shell, box: FRect) -> None:
    painter, lesson, rest = shell.painter, shell.lesson, box.copy()
    run = lesson.run
    painter.clear(box)
    buttons_right(painter, rest, [action_button(shell, "help"), action_button(shell, "menu")])
    error = painter.error(run.trainer.error)
    _read_out(painter, rest, _("Error"), error, max(error, "0.0000", key=len))
    _read_out(painter, rest, _("Epoch"), str(run.epoch), "0" * max(3, len(str(run.epoch))))
    width = painter.width(lesson.level.title, TITLE, bold=True)
    limit = rest.width if shell.desk.attempt else rest.width * TITLE_SHARE
    title = cut_left(rest, min(width, limit), MARGIN)
    painter.text(lesson.level.title, title, TITLE, bold=True)
    if lesson.level.credit:
        painter.zone(Zone(title, tip=lesson.level.credit))
    if not shell.desk.attempt and len(run.trainer.training.rows):
        _score(shell, rest)


def _read_out(painter: Painter, rest: FRect, name: Text, value: str, widest: str) -> None:
    painter.text(
        value, cut_right(rest, painter.width(widest, TITLE, True), TIGHT + 4), TITLE, bold=True
    )
    painter.text(name, cut_right(rest, painter.width(name), MARGIN), colour=painter.theme.muted)


def _score(shell: Shell, rest: FRect) -> None:
    painter, lesson, trainer = shell.painter, shell.lesson, shell.lesson.run.trainer
    unseen = trainer.unseen.rows.originals > 0
    sheet = trainer.unseen if unseen else trainer.training
    right, count = tally(lesson, sheet)
    unsure = doubts(lesson, sheet) if right and lesson.run.trained and not lesson.training else 0
    remark = _("{count} of them “Not sure”", count=unsure)
    name = _("Right on unseen") if unseen else _("Right on samples")
    about = _("These samples are kept out of training, to test the network fairly.")
    if not unseen:
        about = _("No samples are held out as unseen, so test it with a new drawing.")
    painter.zone(Zone(rest.copy(), tip=about))
    figure_width = painter.width(f"{count} / {count}", bold=True)
    figure_width += painter.width(remark, SMALL) + GAP if unsure else 0
    size = SMALL if rest.width < painter.width(name) + figure_width + WIDEST_METER else BODY
    if painter.width(name, size) > rest.width - figure_width - GAP:
        name = _("Correct")
    name_width = min(painter.width(name, size), rest.width - figure_width - GAP)
    painter.text(name, cut_left(rest, name_width, GAP), size, painter.theme.muted)
    room = min(WIDEST_METER, rest.width - figure_width - GAP - TIGHT)
    if room >= LEAST_METER:
        track = around(cut_left(rest, room, GAP).center, room, METER_HEIGHT)
        meter(painter, track, right / max(1, count), painter.theme.good)
    figure = f"{right} / {count}"
    painter.text(figure, cut_left(rest, painter.width(figure, bold=True), TIGHT), bold=True)
    if unsure:
        painter.text(remark, rest, SMALL, painter.theme.accent)
