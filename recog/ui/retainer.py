"""A canvas that keeps what it drew from frame to frame, and notes the mouse's zones."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from recog.drawing.ink import Point
from recog.ui.canvas import Canvas
from recog.ui.theme import Theme
from recog.ui.zones import Zone, topmost

NOWHERE = (-1.0, -1.0)
LEISURE = 8  # slow pictures that are made in one frame


class _Part(Struct):
    key: object
    zones: list[Zone]
    hovered: Zone | None
    drawn_at: float
    picture: Surface | None
    area: Rect  # of the picture


class Retainer(Canvas):
    def __init__(self, surface: Surface, theme: Theme) -> None:
        super().__init__(surface, theme)
        self.pointer: Point = NOWHERE
        self.zones: list[Zone] = []
        self.moving = False  # something drawn needs another frame
        self._parts: dict[str, _Part] = {}
        self._shown: set[str] = set()
        self._scene: object = None
        self._under: list[tuple[Surface, Rect]] = []
        self._clock = 0.0
        self._leisure = 0
        self._postponed = 0
        self._renewed = False  # whether a part that can wait has had its turn in this frame

    def begin(self, pointer: Point, clock: float) -> None:
        self.pointer, self._clock, self.zones = pointer, clock, []
        self.moving = self._renewed = False
        # Something else may lie where a part was that the last frame did not show.
        self._parts = {name: part for name, part in self._parts.items() if name in self._shown}
        self._leisure = LEISURE if self._shown else 0  # nothing slow holds up the first frame
        self._shown = set()
        while self._under:
            self.surface.blit(*self._under.pop())

    def set_scene(self, scene: object) -> None:
        """Parts are kept for as long as the scene stays equal."""
        if scene != self._scene:
            self._scene = scene
            self.wipe()

    def wipe(self) -> None:
        """A mere picture stays, as out of date: it may be one that can wait for a later frame."""
        pictures = {name: it for name, it in self._parts.items() if it.picture and not it.zones}
        self._parts = {name: replace(part, key=object()) for name, part in pictures.items()}
        self.clear(self.bounds)

    def floating(self, box: FRect) -> None:
        """Call before drawing over kept parts: the next frame puts back what lay here."""
        area = self.pixels(box).inflate(4, 4).clip(self.surface.get_rect())
        if area.width and area.height:
            self._under.append((self.surface.subsurface(area).copy(), area))

    def zone(self, zone: Zone) -> bool:
        """Returns whether the pointer is over it."""
        self.zones.append(zone)
        return zone.box.collidepoint(self.pointer)

    def has_leisure(self) -> bool:
        """Ask before making a slow picture. After a no, there will be another frame."""
        self._leisure -= 1
        if self._leisure >= 0:
            return True
        self._postponed += 1
        self.moving = True
        return False

    def cached(
        self,
        name: str,
        key: object,
        draw: Callable[[], object],
        pause: float = 0,
        under: FRect | None = None,
    ) -> None:
        """Draw a part, unless its key and its hovered zone are as they were.

        After a change it may wait `pause` seconds, and for a frame in which no such other part
        is drawn. `under` is its place, if more will be drawn over it: then it keeps a picture.
        """
        part = self._parts.get(name)
        self._shown.add(name)
        area = self.pixels(under or FRect()).clip(self.surface.get_rect())
        if part and part.area == area and topmost(part.zones, self.pointer) is part.hovered:
            waiting = pause and (self._renewed or self._clock - part.drawn_at < pause)
            if part.key == key or waiting:
                self.moving |= part.key != key
                self.zones += part.zones
                if part.picture:
                    self.surface.blit(part.picture, area)
                return
        self._renewed |= pause > 0
        first, postponed = len(self.zones), self._postponed
        draw()
        picture, zones = part.picture if part else None, self.zones[first:]
        if under:
            if picture is None or picture.get_size() != area.size:
                picture = Surface(area.size, 0, self.surface)
            picture.blit(self.surface, (0, 0), area)
        whole, hovered = self._postponed == postponed, topmost(zones, self.pointer)
        self._parts[name] = _Part(
            key if whole else object(), zones, hovered, self._clock, picture, area
        )
