"""Buttons, switches, steppers and pagers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, TypeVar

from msgspec import Struct
from pygame import FRect

from recog.game.goals import MOST_STARS
from recog.ui.boxes import around, cut_left, cut_right, inset
from recog.ui.keys import key_cap
from recog.ui.painter import Painter
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, ROW, SMALL, TIGHT, Colour, mix
from recog.ui.zones import Do, Zone
from recog.words import Text, _

Value = TypeVar("Value")
ICON, CAP = 28, 34
SWITCH = 56
PAGER = 2 * ROW + 130


class Button(Struct, frozen=True):
    label: Text
    click: Do | None  # None: greyed out
    style: Literal["plain", "main", "chosen", "quiet"] = "plain"
    key: str | None = None  # shown on a key cap
    icon: str | None = None  # shown in place of the label
    tip: Text | None = None
    size: float = BODY

    def width(self, painter: Painter) -> float:
        if self.icon:
            return ROW
        cap = cap_width(painter, self.key) + TIGHT if self.key else 0
        return painter.width(self.label, self.size, bold=True) + cap + 2 * GAP

    def draw(self, painter: Painter, box: FRect) -> None:
        theme = painter.theme
        tip = self.tip or (self.label if self.icon else None)
        hovered = painter.zone(Zone(box, self.label, self.click, tip=tip))
        ground, ink = {
            "plain": (theme.raised, theme.text),
            "quiet": (theme.panel, theme.text),
            "main": (theme.accent, theme.on_accent),
            "chosen": (theme.text, theme.panel),
        }[self.style]
        if self.click is None:
            ground, ink = mix(theme.panel, theme.raised, 0.5), theme.line
        elif hovered:
            ground = mix(ground, ink, 0.15)
        painter.fill(box, ground)
        if self.icon:
            painter.icon(self.icon, box.center, ICON, ink)
            return
        room = around(box.center, min(box.width - TIGHT, self.width(painter) - 2 * GAP), box.height)
        if self.key:
            cap = cut_left(room, cap_width(painter, self.key))
            draw_cap(painter, cap, self.key, mix(ground, ink, 0.14), ink)
        painter.text(self.label, room, self.size, ink, bold=True, align="centre")


def cap_width(painter: Painter, key: str) -> float:
    return max(CAP, painter.width(key_cap(key), SMALL, bold=True) + GAP)


def draw_cap(painter: Painter, box: FRect, key: str, ground: Colour, ink: Colour) -> None:
    painter.fill(around(box.center, box.width, CAP), ground, TIGHT)
    painter.text(key_cap(key), box, SMALL, ink, bold=True, align="centre")


def action_button(shell: Shell, name: str) -> Button:
    action = shell.actions[name]
    tip = action.about
    if action.keys:
        tip = _("{about} ({key})", about=action.about, key=key_cap(action.keys[0]))
    click = (lambda: shell.act(name)) if action.offered(shell.desk) else None
    if name == "train":
        return Button(_("Pause") if shell.lesson.training else action.label, click, "main", tip=tip)
    return Button(action.label, click, icon=action.icon, tip=tip)


def row_width(painter: Painter, buttons: Sequence[Button]) -> float:
    return sum(button.width(painter) + TIGHT for button in buttons) - TIGHT


def button_row(
    painter: Painter, box: FRect, buttons: Sequence[Button], stretch: bool = False
) -> None:
    """From the left. Labelled buttons share any lack of room, and with `stretch` any spare."""
    widths = [button.width(painter) for button in buttons]
    labelled = sum(width for width, button in zip(widths, buttons, strict=True) if not button.icon)
    spare, rest = box.width - row_width(painter, buttons), box.copy()
    count = sum(not button.icon for button in buttons)
    for width, button in zip(widths, buttons, strict=True):
        if not button.icon and spare < 0:
            width += spare * width / labelled
        elif not button.icon and stretch:
            width += spare / count
        button.draw(painter, cut_left(rest, width))


def buttons_right(painter: Painter, box: FRect, buttons: Sequence[Button]) -> None:
    """At the right end of the box, which is left as the room that remains."""
    if buttons:
        strip = cut_right(box, min(box.width, row_width(painter, buttons)), GAP)
        button_row(painter, around(strip.center, strip.width, ROW), buttons)


def choices(
    options: Mapping[Value, Text], chosen: Value, choose: Callable[[Value], object]
) -> list[Button]:
    def option(value: Value) -> Button:
        style: Literal["chosen", "plain"] = "chosen" if value == chosen else "plain"
        return Button(options[value], lambda: choose(value), style, size=SMALL)

    return [option(value) for value in options]


def switch_width(painter: Painter, label: Text) -> float:
    return SWITCH + TIGHT + painter.width(label)


def switch(painter: Painter, box: FRect, label: Text, on: bool, click: Do) -> None:
    theme, rest = painter.theme, box.copy()
    painter.zone(Zone(box, label, click))
    track = around(cut_left(rest, SWITCH).center, SWITCH, CAP - 2)
    painter.fill(track, theme.good if on else theme.line, CAP)
    knob = (track.right - track.height / 2 if on else track.left + track.height / 2, track.centery)
    painter.disc(knob, track.height / 2 - 3, theme.panel)
    painter.icon("tick" if on else "close", knob, GAP + 2, theme.good if on else theme.muted)
    painter.text(label, rest)


def stepper(
    painter: Painter,
    box: FRect,
    name: Text,
    value: Text,
    step: Callable[[int], object],
    edit: Do | None = None,
    icons: tuple[str, str] = ("minus", "plus"),
    value_first: bool = False,  # in a formula, a minus button before it would read as a sign
) -> None:
    """A value between two buttons; `edit` answers a click on the value itself."""
    rest = box.copy()
    more = cut_right(rest, ROW, 2)
    less = (cut_right if value_first else cut_left)(rest, ROW, 2)
    Button(_("{name}: less", name=name), lambda: step(-1), icon=icons[0], tip=name).draw(
        painter, less
    )
    Button(_("{name}: more", name=name), lambda: step(1), icon=icons[1], tip=name).draw(
        painter, more
    )
    painter.zone(Zone(rest, name, edit, wheel=step, tip=_("Click to type") if edit else None))
    if edit:
        painter.fill(rest, painter.theme.well)
    painter.text(value, inset(rest, 2), bold=True, align="centre")


class Pager:
    page = 0

    def shown(self, count: int, room: int) -> range:
        """The items on the present page."""
        room = max(1, room)
        self.page = max(0, min(self.page, (count - 1) // room))
        return range(self.page * room, min(count, (self.page + 1) * room))

    def turn(self, pages: int) -> None:
        self.page += pages

    def draw(self, painter: Painter, box: FRect, count: int, room: int) -> None:
        """At the right end of the box, if there is more than one page."""
        pages = -(-count // max(1, room))
        if pages > 1:
            place = _("{page} / {pages}", page=self.page + 1, pages=pages)
            strip = cut_right(box, max(PAGER, painter.width(place, SMALL, True) + 2 * ROW + GAP))
            stepper(painter, strip, _("Page"), place, self.turn, icons=("left", "right"))


def meter(painter: Painter, box: FRect, share: float, colour: Colour) -> None:
    painter.fill(box, painter.theme.raised, TIGHT)
    if share > 0:
        filled = FRect(box.topleft, (box.width * min(share, 1), box.height))
        painter.fill(filled, colour, TIGHT)


def stars(painter: Painter, box: FRect, won: int) -> None:
    """Three, each as high as the box, from its left."""
    for index in range(MOST_STARS):
        centre = box.left + (index + 0.5) * box.height, box.centery
        name, colour = (
            ("full star", painter.theme.accent) if index < won else ("star", painter.theme.line)
        )
        painter.icon(name, centre, box.height * 0.9, colour)
