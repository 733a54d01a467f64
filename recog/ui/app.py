"""A frame at a time: events, training within a budget, drawing. It needs only a surface."""

import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import pygame

from recog.errors import RecogError
from recog.files.writing import write_new
from recog.game import saving
from recog.game.desk import Desk
from recog.ui.actions import ACTIONS
from recog.ui.events import Input
from recog.ui.main_screen import draw_frame
from recog.ui.painter import Painter
from recog.ui.panels.messages import draw_tip
from recog.ui.screens.cards import Win
from recog.ui.shell import Shell
from recog.ui.theme import THEMES
from recog.ui.zones import topmost
from recog.words import _

TIP_DELAY, TIP_SECONDS = 0.6, 5.0
MOST_FAILURES = 5  # frames in a row, after which there is no point in going on
_NEEDS_ZONES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_EDITS = (
    *_NEEDS_ZONES,
    pygame.KEYDOWN,
    pygame.DROPFILE,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWEXPOSED,
)
_RELEASES = (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST)


class App:
    def __init__(
        self, desk: Desk, surface: pygame.Surface, language: str, forgiving: bool = True
    ) -> None:
        """Unless `forgiving`, an unexpected exception is let through."""
        self.desk, self.input, self.forgiving = desk, Input(), forgiving
        self.shell = Shell(
            desk, Painter(surface, THEMES[desk.preferences.theme], language), ACTIONS, language
        )
        self.pixels_per_point = 1.0
        self.stale = True  # the picture no longer shows the state
        self._origin = desk.lesson.origin
        self._drawn_edits = -1
        self._tipped = False
        self._failures = 0
        self._logged: set[str] = set()

    @property
    def busy(self) -> bool:
        """Whether the next frame has work to do even if nothing is touched."""
        desk = self.desk
        return (
            self.stale
            or self.shell.painter.moving
            or desk.lesson.run.active
            or bool(desk.worker.jobs)
        )

    def handle(self, events: Iterable[pygame.Event]) -> None:
        shell = self.shell
        for event in events:
            if event.type in _NEEDS_ZONES and self._drawn_edits != shell.edits:
                self.draw()  # an earlier event may have changed what lies under the pointer
            released = event.type in _RELEASES and self.input.gesture is not None
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.desk.notices.move_on()
            with self._guard():
                self.input.handle(shell, event, self.pixels_per_point)
            self.stale = True
            if released or event.type in _EDITS:
                shell.edits += 1
                self.follow()

    def advance(self, elapsed: float, budget: float) -> None:
        shell, desk = self.shell, self.desk
        before = len(desk.worker.jobs), len(desk.notices.shown), desk.lesson.level
        sizes = desk.lesson.run.network.sizes
        self.stale |= self.busy
        shell.clock += elapsed
        with self._guard():
            won = desk.advance(elapsed, budget, playing=not shell.screens)
            if won and desk.attempt:
                desk.notices.keep_questions()  # the hints have served
                shell.sounds.play("win" if desk.attempt.won else "goal")
                if desk.attempt.won:
                    self.input.release()
                    shell.open(Win(desk.attempt, shell.clock))
                else:
                    desk.notices.hint(_("Done! Next: {goal}", goal=desk.attempt.goal.text))
                self.stale = True
        if before != (len(desk.worker.jobs), len(desk.notices.shown), desk.lesson.level):
            shell.edits += 1
            self.stale = True
        if desk.lesson.run.network.sizes != sizes:  # a file brought another network
            shell.screens.clear()
        self.follow()
        self.stale |= self._tip_due() != self._tipped

    def train(self, seconds: float) -> None:
        """Spend what is left of a frame, unless the worker needs it."""
        with self._guard():
            self.stale |= self.desk.lesson.run.active
            if not self.desk.worker.jobs:
                self.desk.lesson.run.advance(0, seconds)

    def draw(self, surface: pygame.Surface | None = None) -> None:
        shell, painter = self.shell, self.shell.painter
        surface, theme = surface or painter.surface, THEMES[self.desk.preferences.theme]
        if (surface.get_size(), theme, shell.language) != (
            painter.size,
            painter.theme,
            painter.language,
        ):
            shell.painter = painter = Painter(surface, theme, shell.language)
        if surface is not painter.surface:
            painter.surface = surface
            shell.edits += 1
        painter.begin(self.input.pointer, shell.clock)
        self.stale, self._drawn_edits, self._tipped = False, shell.edits, self._tip_due()
        failures = self._failures
        with self._guard():
            draw_frame(shell)
            if self._tipped and (zone := topmost(painter.zones, painter.pointer)):
                draw_tip(painter, zone)
        if self._failures == failures:
            self._failures = 0

    def close(self) -> None:
        self.input.release()
        self.desk.keep_drawings(now=True)
        self.desk.worker.close()

    def _tip_due(self) -> bool:
        resting = self.shell.clock - self.input.still_since
        return not self.input.gesture and TIP_DELAY < resting < TIP_DELAY + TIP_SECONDS

    def follow(self) -> None:
        """Keep the disk and the screen in step with the lesson."""
        desk, shell = self.desk, self.shell
        with self._guard():
            desk.keep_drawings()
            shell.sounds.switch(desk.preferences.sound)
            if desk.lesson.origin is not self._origin or shell.view not in desk.views:
                self._origin = desk.lesson.origin
                self.input.release()
                shell.screens.clear()  # what they ask about is gone
                shell.painter.forget()  # thumbnails would keep the old samples in memory
                shell.enter_level()
                shell.act("cards")

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except RecogError as error:
            self.desk.notices.tell(error.message, trouble=True)
            self.stale = True
        except Exception:
            self._failures += 1
            if not self.forgiving or self._failures > MOST_FAILURES:
                raise
            self._survive(traceback.format_exc())

    def _survive(self, report: str) -> None:
        """Save the network and the report, and go back to the plain main screen."""
        desk, shell = self.desk, self.shell
        self.input.gesture, self.stale, desk.arcade = None, True, None
        desk.lesson.drag = None
        shell.screens.clear()
        shell.enter_level()
        shell.workbench = False
        shell.edits += 1
        problem = _(
            "Something went wrong inside recog. A log is saved in {folder}.",
            folder=str(desk.folder),
        )
        if report not in self._logged:
            self._logged.add(report)
            print(report, file=sys.stderr)
            try:
                write_new(desk.folder, "error", {".log": report.encode(errors="replace")})
            except RecogError:
                problem = _("Something went wrong inside recog, and no log could be saved.")
            with suppress(Exception):  # the fault may lie in the network itself
                desk.lesson.run.trainer.pause()
                desk.keep_drawings()
                saving.save_now(desk, (saving.NETWORK,), shell.language)
        desk.notices.tell(problem, trouble=True)
