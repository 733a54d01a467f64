"""The row of buttons at the bottom, and the row of tabs above the view."""

import math

from msgspec.structs import replace
from pygame import FRect

from recog.files.quest import View
from recog.ui.boxes import cut_right
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, ROW, SMALL
from recog.ui.widgets.buttons import Button, action_button, button_row, choices, row_width, stepper
from recog.words import Text, _

BUTTONS = ("train", "step", "reset", "restart", "save", "open", "levels", "workbench", "cards")
SPEED = 2 * ROW + 116
VIEW_NAMES: dict[View, Text] = {
    "network": _("Network"),
    "neuron": _("Neuron"),
    "samples": _("Samples"),
    "variation": _("Copies"),
    "step": _("Slowly"),
    "race": _("Race"),
    "why": _("Why?"),
    "arcade": _("Arcade"),
}


def draw_toolbar(shell: Shell, box: FRect) -> None:
    painter, run, rest = shell.painter, shell.lesson.run, box.copy()
    painter.clear(box)
    speed_width = 0.0
    if shell.desk.offers("train") or "race" in shell.desk.views:
        speed = _("top") if run.speed == math.inf else _("{speed:g}/s", speed=run.speed)
        stepper(painter, cut_right(rest, SPEED, GAP), _("Epochs a second"), speed, run.change_speed)
        speed_width = painter.width(_("Speed"))
    buttons = [_button(shell, name) for name in BUTTONS if shell.actions[name].offered(shell.desk)]
    if row_width(painter, buttons) > rest.width:
        buttons = [replace(button, size=SMALL) for button in buttons]
    if row_width(painter, buttons) > rest.width + GAP * len(buttons):  # padding may be squeezed
        buttons = [buttons[0], *(replace(button, key=None) for button in buttons[1:])]
    if speed_width and row_width(painter, buttons) + GAP + speed_width < rest.width:
        painter.text(_("Speed"), cut_right(rest, speed_width), colour=painter.theme.muted)
    button_row(painter, rest, buttons)


def _button(shell: Shell, name: str) -> Button:
    keys = shell.actions[name].keys
    button = replace(action_button(shell, name), key=keys[0] if keys else None)
    if name == "train":
        return button
    return replace(button, style="chosen" if name == "workbench" and shell.workbench else "quiet")


def draw_tabs(shell: Shell, box: FRect) -> None:
    shell.painter.clear(box)
    names = {view: VIEW_NAMES[view] for view in shell.desk.views}
    tabs = [
        tab if tab.style == "chosen" else replace(tab, style="quiet")
        for tab in choices(names, shell.view, shell.show)
    ]
    roomy = [replace(tab, size=BODY) for tab in tabs]
    fits = row_width(shell.painter, roomy) <= box.width
    button_row(shell.painter, box, roomy if fits else tabs, stretch=True)
