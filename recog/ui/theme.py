"""Colours and sizes. Sizes are in units: one unit is a pixel on a screen of 1080 lines."""

from msgspec import Struct

Colour = tuple[int, int, int]

LEAST_WIDTH, LEAST_HEIGHT = 1440, 1080  # any window is at least this many units
SMALL, BODY, LARGE, TITLE, HUGE = 22, 26, 32, 40, 64  # text
LINE = 1.3  # a line of text, in text sizes
TEXT_ROW = SMALL * LINE
GAP = 16  # between panels, and inside their edges
TIGHT = 8  # between things that belong together
MARGIN = 24  # round the screen
ROW = 48  # a button or a field
PANEL_RADIUS, RADIUS = 16, 10


class Theme(Struct, frozen=True, eq=False):
    ground: Colour
    panel: Colour
    well: Colour  # behind pictures and fields
    raised: Colour  # buttons, tracks and empty cells
    line: Colour
    text: Colour
    muted: Colour
    positive: Colour
    negative: Colour
    good: Colour
    bad: Colour
    accent: Colour  # the ground of the main button
    on_accent: Colour
    classes: tuple[Colour, ...]

    def of_class(self, label: int) -> Colour:
        return self.classes[label % len(self.classes)] if label >= 0 else self.muted

    def signed(self, value: float) -> Colour:
        return self.positive if value >= 0 else self.negative


def mix(start: Colour, end: Colour, share: float) -> Colour:
    share = min(max(share, 0), 1)
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


def _rgb(codes: str) -> list[Colour]:
    return [(int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16)) for code in codes.split()]


def _theme(surfaces: str, inks: str, classes: str) -> Theme:
    ground, panel, well, raised, line = _rgb(surfaces)
    text, muted, positive, negative, good, bad, accent, on_accent = _rgb(inks)
    return Theme(
        ground, panel, well, raised, line, text, muted, positive, negative, good, bad, accent,
        on_accent, tuple(_rgb(classes)),
    )  # fmt: skip


THEMES = {
    "dark": _theme(
        "0d1019 171c2c 0d1019 272f48 46527a",
        "eef2ff a6b0cc ffb03b 4aa8ff 1fd1a0 ff8a80 ffb03b 15110a",
        "5cbcf0 1fd1a0 f0e442 ee94c4 ff9d5c b5a2ff 9fe063 ff8a80 5fe3e8 dcc09a",
    ),
    "light": _theme(
        "d5dbe8 ffffff f3f5fa e9edf6 98a3bf",
        "131829 454f6b a05400 0b5fc4 006f50 b8231a ffb03b 15110a",
        "0a62a0 006f50 756200 a82a74 a84400 6040c8 3c6b00 b8231a 00696e 74502a",
    ),
}
