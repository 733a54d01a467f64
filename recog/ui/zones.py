"""The places on the screen that answer to the mouse."""

from collections.abc import Callable

from msgspec import Struct
from pygame import FRect

from recog.drawing.ink import Point
from recog.words import Text

Do = Callable[[], object]


class Gesture(Struct, frozen=True):
    press: Callable[[Point, bool], object]  # with whether it is the right button
    move: Callable[[Point], object]
    release: Do = lambda: None


class Zone(Struct, frozen=True, eq=False):
    """One that does nothing still shields whatever was drawn under it."""

    box: FRect
    name: Text = ""
    click: Do | None = None
    double_click: Do | None = None
    drag: Gesture | None = None
    wheel: Callable[[int], object] | None = None
    tip: Text | None = None


def topmost(zones: list[Zone], point: Point) -> Zone | None:
    return next((zone for zone in reversed(zones) if zone.box.collidepoint(point)), None)
