"""A line of text being typed."""

from contextlib import suppress

import pygame
from pygame import FRect

from recog.ui.boxes import around, inset
from recog.ui.painter import Painter
from recog.ui.theme import GAP, LARGE, mix

LONGEST = 1000


class Field:
    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str) -> None:
        """All of it is selected, so typing replaces it."""
        self.text, self.cursor, self.selected = text, len(text), bool(text)

    def type(self, typed: str) -> None:
        if self.selected:
            self.set("")
        typed = "".join(filter(str.isprintable, typed))[: LONGEST - len(self.text)]
        self.text = self.text[: self.cursor] + typed + self.text[self.cursor :]
        self.cursor += len(typed)

    def press(self, key: str) -> bool:
        places = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": LONGEST}
        if key in places:
            self.cursor, self.selected = min(max(places[key], 0), len(self.text)), False
        elif key in ("backspace", "delete") and self.selected:
            self.set("")
        elif key in ("backspace", "delete"):
            start = self.cursor - (key == "backspace")
            if start >= 0:
                self.text, self.cursor = self.text[:start] + self.text[start + 1 :], start
        elif key == "ctrl+a":
            self.set(self.text)
        elif key == "ctrl+v":
            # Another program may hold the clipboard, or have put bytes there.
            with suppress(pygame.error, UnicodeDecodeError):
                self.type(pygame.scrap.get_text())
        else:
            return False
        return True

    def draw(self, painter: Painter, box: FRect) -> None:
        theme, room = painter.theme, inset(box, GAP, 0)
        painter.framed(box, theme.well, theme.accent)
        start, end = max(0, self.cursor - int(room.width / 6)), len(self.text)
        while painter.width(self.text[start : self.cursor], LARGE) > room.width:
            start += 1
        end = min(end, start + int(room.width / 6))
        while painter.width(self.text[start:end], LARGE) > room.width:
            end -= 1
        before = painter.width(self.text[start : self.cursor], LARGE)
        if self.selected:
            mark = FRect(room.left, room.top, before, room.height).inflate(4, -GAP)
            painter.fill(mark, mix(theme.well, theme.negative, 0.3), 4)
        painter.text(self.text[start:end], room, LARGE)
        painter.fill(around((room.left + before + 1, room.centery), 2, LARGE + 4), theme.text, 0)
