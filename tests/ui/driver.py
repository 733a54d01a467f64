"""The whole program on a plain surface, driven by the events that a window would send."""

import pygame

from recog.files.sources import read_source
from recog.game.desk import Desk
from recog.game.worker import Worker
from recog.ui.app import App
from recog.ui.opening import open_source
from recog.words import say

UP_ARROW = [[(0.3, 0.6), (0.3, 0.2)], [(0.2, 0.32), (0.3, 0.2), (0.4, 0.32)]]
LEFT_ARROW = [[(0.9, 0.7), (0.5, 0.72)], [(0.62, 0.6), (0.5, 0.72), (0.61, 0.81)]]
FRAME = 1 / 60
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
KEY_NAMES = {"esc": "escape", "enter": "return", "pagedown": "page down", "pageup": "page up"}


def key_event(name):
    *modifiers, key = name.split("+") if name != "+" else ["+"]
    code = pygame.key.key_code(KEY_NAMES.get(key, key))
    scancode = getattr(pygame, f"KSCAN_{key.upper()}", 0)
    mod = sum(MODIFIERS[modifier] for modifier in modifiers)
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod)


class Driver:
    def __init__(self, folder, level=None, size=(1920, 1080), language="en", threaded=False):
        pygame.display.init()
        pygame.font.init()
        self.desk = Desk(read_source("arrows"), "arrows", folder, Worker(threaded))
        self.app = App(self.desk, pygame.Surface(size), language, forgiving=False)
        self.shell, self.lesson = self.app.shell, self.desk.lesson
        if level:
            open_source(self.shell, level)
        self.lesson.wake()
        self.settle()

    @property
    def painter(self):
        return self.shell.painter

    @property
    def notices(self):
        return " ".join(say(notice.text, "en") for notice in self.desk.notices.shown)

    def frame(self, seconds=FRAME):
        self.app.advance(seconds, 0.01)
        self.app.draw()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.advance(FRAME, 1)
        self.app.draw()

    def settle(self):
        """Let jobs and training finish; returns the seconds that a class would have waited."""
        frames = 0
        self.app.advance(0, 1)
        while self.desk.worker.jobs or self.lesson.run.active:
            self.desk.worker.deliver(patience=0.05) if self.desk.worker.jobs else None
            self.app.advance(FRAME, 1)
            frames += 1
        self.app.advance(0, 1)
        self.app.draw()
        return frames * FRAME

    def send(self, *events):
        self.app.handle(events)
        self.frame(0)

    def press(self, *keys):
        for key in keys:
            self.send(key_event(key), pygame.Event(pygame.KEYUP))

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def zone(self, name, index=-1):
        self.app.draw()
        names = [say(zone.name, "en") for zone in self.painter.zones]
        found = [zone for zone, each in zip(self.painter.zones, names, strict=True) if each == name]
        assert found, f"no {name!r} among {names}"
        return found[index]

    def pixel(self, name, place=(0.5, 0.5), index=-1):
        box, scale = self.zone(name, index).box, self.painter.scale
        x, y = box.left + place[0] * box.width, box.top + place[1] * box.height
        return round(x * scale), round(y * scale)

    def drag_pixels(self, pixels, button=1):
        self.send(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button),
            *(pygame.Event(pygame.MOUSEMOTION, pos=pixel) for pixel in pixels[1:]),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button),
        )

    def drag(self, name, places, button=1):
        self.drag_pixels([self.pixel(name, place) for place in places], button)

    def click(self, name, index=-1):
        self.drag_pixels([self.pixel(name, index=index)])

    def draw(self, strokes):
        for stroke in strokes:
            self.drag("pad", stroke)

    def enter(self, text):
        self.type(text)
        self.press("enter")

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.settle()

    @property
    def verdict(self):
        verdict = self.lesson.reading.verdict
        return None if verdict is None else self.lesson.classes[verdict]
