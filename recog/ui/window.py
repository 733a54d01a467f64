"""The real window and its loop."""

import gc
import os
import sys
import time
from pathlib import Path

import pygame

from recog.errors import RecogError
from recog.files.faults import about
from recog.files.folders import default_folder
from recog.files.level_file import read_level
from recog.files.locating import locate, source_name, source_path
from recog.game import kept
from recog.game.desk import Desk
from recog.game.worker import Worker
from recog.shipped import shipped
from recog.ui.app import App
from recog.ui.opening import open_source
from recog.words import LANGUAGES, _

FIRST_LEVEL = "arrows"
FRAME = 1 / 60
LEAST_BUDGET = 0.002  # seconds of each frame that training gets, however slow the screen
SPARE, OVERSLEEP = 0.0006, 0.0002  # seconds by which training, and sleeping, may overrun
LONGEST_STEP = 0.15  # seconds; after a stall, things go on from where they were
COLLECTION_PAUSE = 30  # seconds
IDLE_WAIT = 100  # milliseconds
PATIENCE = 1.0  # seconds to wait for the file named on the command line before showing progress
WINDOW_SHARE, LEAST_WINDOW = 0.8, (800, 600)
SDL_SETTINGS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows' scaling crops the window
    "SDL_VIDEO_X11_WMCLASS": "recog",  # however it was started
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that focuses the window also draws
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",  # a Mac's usual way to erase
}
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


def run(
    source: str | None, *, windowed: bool, display: int, language: str | None, folder: Path | None
) -> int:
    if source:
        with about(path := locate(source)):
            path.stat()  # a mistyped name needs no window
        source = source_name(path)
    window = open_window(windowed, display)
    try:
        desk = Desk(
            read_level(source_path(FIRST_LEVEL)),
            FIRST_LEVEL,
            (folder or default_folder()).absolute(),
            Worker(),
        )
        app = App(
            desk, window.get_surface(), language or desk.preferences.language or system_language()
        )
        app.shell.full_screen = not windowed
        try:
            _open_first(app, source)
            loop = Loop(app, window)
            desk.lesson.wake()
            kept.offer_drawings(desk)
            while not app.shell.quitting:
                loop.frame()
        finally:
            app.close()
    finally:
        pygame.quit()
    return 0


def _open_first(app: App, source: str | None) -> None:
    """A fault that shows quickly ends the command; a long load goes on behind a progress bar."""
    worker = app.desk.worker
    if source and source != FIRST_LEVEL:
        job = open_source(app.shell, source)
        deadline = time.monotonic() + PATIENCE
        while job in worker.jobs and time.monotonic() < deadline:
            worker.deliver(patience=FRAME)
        app.follow()


def open_window(windowed: bool, display: int) -> pygame.Window:
    os.environ.update(SDL_SETTINGS)
    no_screen = RecogError(_("There is no screen to show a window on. “recog train” needs none."))
    try:
        pygame.display.init()
    except pygame.error:
        raise no_screen from None
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise no_screen
    pygame.font.init()
    desktops = pygame.display.get_desktop_sizes()
    if not 0 <= display < len(desktops):
        raise RecogError(
            _(
                "There is no display {display}: they are numbered from 0 to {last}.",
                display=display,
                last=len(desktops) - 1,
            )
        )
    size = pygame.Vector2(desktops[display]) * (WINDOW_SHARE if windowed else 1)
    place = pygame.WINDOWPOS_CENTERED | display
    window = pygame.Window(
        "recog",
        size,
        (place, place),
        resizable=True,
        allow_high_dpi=True,
        fullscreen_desktop=not windowed,
    )
    window.minimum_size = LEAST_WINDOW
    window.set_icon(pygame.image.load(shipped("assets") / "icon.png"))
    window.focus()
    return window


def system_language() -> str:
    preferred = [str(each["language"]) for each in pygame.system.get_pref_locales()]
    return next((language for language in preferred if language in LANGUAGES), "en")


class Loop:
    """Training gets a little time before a frame is drawn, and all that is left after it."""

    def __init__(self, app: App, window: pygame.Window) -> None:
        self.app, self.window = app, window
        self.drawing_seconds = self.frame_seconds = 0.0  # of the last frame, without its sleep
        self._last = time.perf_counter()
        self._full_screen, self._typing = app.shell.full_screen, False
        self._desktop_sized = self._full_screen  # it has had no size as a window yet
        self.show()  # before anything that can wait
        from threadpoolctl import threadpool_limits

        threadpool_limits(1)  # a second thread's waiting would stall frames on small products
        sys.setswitchinterval(0.0003)  # the worker thread hands Python back at once
        gc.freeze()  # what was imported need never be searched for garbage
        gc.set_threshold(2000, 10, 10**9)  # a full search takes frames, so it waits for a rest
        gc.enable()
        self._collected = self._last

    def frame(self) -> None:
        app = self.app
        resting = not app.busy
        if resting and self._last - self._collected > COLLECTION_PAUSE:
            self._collected = self._last
            gc.collect()
        events = self._events(wait=resting)
        began = time.perf_counter()
        elapsed, self._last = began - self._last, began
        edits = app.shell.edits
        app.handle(events)
        self._follow_shell()
        redrawn = app.shell.edits != edits  # then drawing needs all of this frame
        app.advance(min(elapsed, LONGEST_STEP), 0 if redrawn else LEAST_BUDGET)
        if app.stale:
            self.show()
            if (left := began + FRAME - SPARE - time.perf_counter()) > LEAST_BUDGET:
                app.train(left)
            self.frame_seconds = time.perf_counter() - began
            time.sleep(max(0, FRAME - self.frame_seconds - OVERSLEEP))

    def show(self) -> None:
        began, surface = time.perf_counter(), self.window.get_surface()
        self.app.pixels_per_point = surface.get_width() / self.window.size[0]  # 2 on Retina
        self.app.draw(surface)
        self.drawing_seconds = time.perf_counter() - began
        self.window.flip()

    def _events(self, wait: bool) -> list[pygame.Event]:
        try:
            events = [pygame.event.wait(IDLE_WAIT)] if wait else []
            return [event for event in events + pygame.event.get() if event.type != pygame.NOEVENT]
        except SystemError:  # pygame's answer to a dropped file whose name is not UTF-8
            problem = _("That file cannot be dropped. Press O to open it.")
            self.app.desk.notices.tell(problem, trouble=True)
            self.app.stale = True
            return []

    def _follow_shell(self) -> None:
        shell = self.app.shell
        if shell.full_screen != self._full_screen:
            self._full_screen = shell.full_screen
            if shell.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
                if self._desktop_sized:
                    self._desktop_sized = False
                    whole = pygame.Vector2(self.window.size)
                    corner = self.window.position + whole * (1 - WINDOW_SHARE) / 2
                    self.window.size, self.window.position = whole * WINDOW_SHARE, corner
        typing = bool(shell.screens) and shell.screens[-1].typing
        if typing != self._typing:  # a held T must not start and stop training
            self._typing = typing
            pygame.key.set_repeat(400 * typing, 40 * typing)
