"""The canvas that panels draw on: it also writes text, in the reader's language."""

import math
from collections.abc import Hashable
from typing import Literal

import pygame
from pygame import FRect, Surface

from recog.shipped import font_path
from recog.ui.retainer import Retainer
from recog.ui.theme import BODY, LINE, SMALL, Colour, Theme
from recog.words import Text, number, say

Align = Literal["left", "centre", "right"]


class Painter(Retainer):
    def __init__(self, surface: Surface, theme: Theme, language: str) -> None:
        super().__init__(surface, theme)
        self.language = language
        self.shortened: set[str] = set()  # texts on the screen that did not fit
        self._fonts: dict[tuple[int, bool], pygame.Font] = {}

    def wipe(self) -> None:
        super().wipe()
        self.shortened.clear()

    def say(self, text: Text) -> str:
        if isinstance(text, str):
            return say(text, self.language)
        return self.kept(text, lambda: say(text, self.language))

    def number(self, value: float, pattern: str) -> str:
        return number(value, pattern, self.language).replace("-", "−")

    def error(self, error: float) -> str:
        if not math.isfinite(error):
            return "–"
        if 0 < error < 1e-6:
            return "< " + self.number(1e-6, ".6f")
        return self.number(error, ".6f" if 0 < error < 1e-4 else ".4f" if error < 10 else ".3g")

    def width(self, text: Text, size: float = BODY, bold: bool = False) -> float:
        words = self.say(text)
        key: Hashable = ("width", words, size, bold)
        return self.kept(key, lambda: self._font(size, bold).size(_shown(words))[0] / self.scale)

    def text(
        self,
        text: Text,
        box: FRect,
        size: float = BODY,
        colour: Colour | None = None,
        bold: bool = False,
        align: Align = "left",
    ) -> FRect:
        """One line, smaller and then shortened if need be. Returns where its letters lie."""
        words, ink, room = self.say(text), colour or self.theme.text, round(box.width) + 1

        def make() -> tuple[Surface, bool]:
            fitting = size
            while fitting > SMALL and self.width(words, fitting, bold) > room:
                fitting = max(SMALL, fitting - 2)
            whole = self.width(words, fitting, bold) <= room
            shown = _shown(words) if whole else self._shorten(words, room, fitting, bold)
            return self._font(fitting, bold).render(shown, True, ink), whole

        sprite, whole = self.kept((words, size, bold, ink, room), make)
        if not whole:
            self.shortened.add(words)
        width = sprite.get_width() / self.scale
        left = box.left + (box.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        top = box.centery * self.scale - sprite.get_height() / 2
        self.surface.blit(sprite, (round(left * self.scale), round(top)))
        return FRect(left, box.centery - SMALL / 2, width, SMALL)

    def lines(self, text: Text, width: float, size: float = BODY, bold: bool = False) -> list[str]:
        """The text broken between words; a word too long for a line, such as a path, anywhere."""
        words, font, room = _shown(self.say(text)), self._font(size, bold), width * self.scale

        def wrap() -> list[str]:
            lines = [""]
            for word in words.split(" "):
                if font.size(f"{lines[-1]} {word}".lstrip())[0] <= room:
                    lines[-1] = f"{lines[-1]} {word}".lstrip()
                    continue
                lines += [""] if lines[-1] else []
                for letter in word:
                    if lines[-1] and font.size(lines[-1] + letter)[0] > room:
                        lines.append("")
                    lines[-1] += letter
            return lines

        return self.kept(("lines", words, round(width), size, bold), wrap)

    def height(self, text: Text, width: float, size: float = BODY, bold: bool = False) -> float:
        return len(self.lines(text, width, size, bold)) * size * LINE

    def paragraph(
        self,
        text: Text,
        box: FRect,
        size: float = BODY,
        colour: Colour | None = None,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Wrapped lines, midway between the box's top and bottom; smaller if they must be."""
        while size > SMALL and self.height(text, box.width, size, bold) > box.height + 1:
            size = max(SMALL, size - 2)
        lines, step = self.lines(text, box.width, size, bold), size * LINE
        most = max(1, int((box.height + 1) // step))
        lines = [*lines[: most - 1], " ".join(lines[most - 1 :])][: len(lines)]
        top = box.centery - step * len(lines) / 2
        for index, line in enumerate(lines):
            self.text(
                line,
                FRect(box.left, top + index * step, box.width, step),
                size,
                colour,
                bold,
                align,
            )

    def _shorten(self, words: str, width: float, size: float, bold: bool) -> str:
        font, short = self._font(size, bold), _shown(words)[: int(max(0, width) / size * 4)]
        while short and font.size(short + "…")[0] > width * self.scale:
            short = short[:-1]
        return short.rstrip() + "…"

    def _font(self, size: float, bold: bool) -> pygame.Font:
        key = max(4, round(size * self.scale)), bold
        if key not in self._fonts:
            self._fonts[key] = pygame.Font(font_path(bold), key[0])
        return self._fonts[key]


def _shown(words: str) -> str:
    """Without the control characters and lone surrogates that a file or its name may bring."""
    if words.isprintable():
        return words[:2000]
    return "".join(c if c.isprintable() or c == "\u00a0" else " " for c in words[:2000])
