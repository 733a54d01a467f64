"""What floats above the panels: notices, the progress of long jobs, and tooltips."""

import math
import time
from functools import partial

from pygame import FRect

from recog.game.notices import Notice
from recog.game.worker import Job
from recog.ui.boxes import around, cut_bottom, cut_right, inset
from recog.ui.painter import Painter
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, MARGIN, ROW, SMALL, TIGHT
from recog.ui.widgets.buttons import Button, buttons_right, meter, row_width
from recog.ui.zones import Do, Zone
from recog.words import _

WIDEST_NOTICE, WIDEST_TIP, JOB_WIDTH = 1080, 620, 640
READ_OUTS = 680  # the right end of the header
TWO_LINES = 0.55  # the share of a text's length that the longer of its two lines takes
PATIENCE = 0.1  # seconds before a job shows its progress


def draw_messages(shell: Shell, area: FRect, trouble_only: bool = False) -> None:
    """Stacked upwards from the bottom of the area."""
    room, jobs = area.copy(), shell.desk.worker.jobs
    job = next((job for job in jobs if job.label and not job.cancelled), None)
    if job and time.monotonic() - job.started > PATIENCE:
        _draw_job(shell, room, job)
    for notice in reversed(shell.desk.notices.shown):
        if notice.trouble or not (trouble_only or notice.hint):
            _draw_notice(shell, room, notice)


def draw_hint(shell: Shell, header: FRect) -> None:
    """Over the title, and over all of the read-outs where it needs their room."""
    painter, notices = shell.painter, shell.desk.notices
    for notice in [each for each in notices.shown if each.hint]:
        box = header.inflate(0, TIGHT + 4)
        if painter.width(notice.text) * TWO_LINES + 2 * ROW <= box.width - READ_OUTS:
            box.width -= READ_OUTS
        painter.floating(box)
        painter.zone(Zone(box, "hint", partial(notices.dismiss, notice)))
        painter.framed(box, painter.theme.well, painter.theme.good)
        inside = inset(box, GAP, TIGHT / 2)
        painter.icon("close", cut_right(inside, BODY).center, BODY, painter.theme.muted)
        painter.paragraph(notice.text, inside)


def _draw_job(shell: Shell, room: FRect, job: Job) -> None:
    painter, theme = shell.painter, shell.painter.theme
    box = around(cut_bottom(room, ROW + 2 * GAP).center, min(JOB_WIDTH, room.width), ROW + 2 * GAP)
    painter.floating(box)
    painter.framed(box, theme.well, theme.line)
    inside = inset(box)
    if job.optional:
        buttons_right(painter, inside, [Button(_("Cancel"), job.cancel, size=SMALL)])
    track = cut_bottom(inside, TIGHT + 2)
    meter(painter, track, job.progress, theme.good)
    if not job.progress:  # it cannot tell how far it is, only that it is alive
        sweep = (1 + math.sin(3 * shell.clock)) / 2 * track.width * 0.8
        painter.fill(
            FRect(track.left + sweep, track.top, track.width * 0.2, track.height), theme.good
        )
    painter.text(job.label or "", inside)


def _draw_notice(shell: Shell, room: FRect, notice: Notice) -> None:
    painter, theme, notices = shell.painter, shell.painter.theme, shell.desk.notices

    def choose(do: Do) -> None:
        notices.dismiss(notice)
        do()

    buttons = [Button(label, partial(choose, do), size=SMALL) for label, do in notice.choices]
    if buttons:  # without them, a click anywhere closes it
        buttons.append(Button(_("Close"), partial(notices.dismiss, notice), "quiet", icon="close"))
    beside = row_width(painter, buttons) + GAP if buttons else 0
    width = min(room.width, WIDEST_NOTICE, painter.width(notice.text) + beside + 2 * MARGIN + 2)
    stacked = beside > width / 3  # in a narrow place the buttons go under the text
    beside = 0 if stacked else beside
    text_height = min(painter.height(notice.text, width - beside - 2 * MARGIN), 6 * ROW)
    height = max(text_height + (ROW + TIGHT) * stacked, ROW * bool(buttons)) + 2 * GAP
    box = around(cut_bottom(room, height).center, width, height)
    painter.zone(Zone(box, "notice", None if buttons else partial(notices.dismiss, notice)))
    painter.floating(box)
    painter.framed(box, theme.well, theme.bad if notice.trouble else theme.good)
    inside = inset(box, MARGIN, GAP)
    buttons_right(painter, cut_bottom(inside, ROW) if stacked else inside, buttons)
    painter.paragraph(notice.text, inside, BODY)


def draw_tip(painter: Painter, zone: Zone) -> None:
    if not zone.tip:
        return
    width = min(WIDEST_TIP, painter.width(zone.tip, SMALL) + 2)
    box = FRect(0, 0, width + 2 * GAP, painter.height(zone.tip, width, SMALL) + GAP)
    box.midbottom = painter.pointer[0], zone.box.top - TIGHT
    if box.top < 0:
        box.top = zone.box.bottom + TIGHT
    box.clamp_ip(inset(painter.bounds, TIGHT))
    painter.floating(box)
    painter.fill(box, painter.theme.text)
    painter.paragraph(zone.tip, inset(box, GAP, TIGHT), SMALL, painter.theme.panel)
