"""What is on show, as opposed to what is being learned: the view, the zoom and open screens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar, cast

from msgspec import Struct

from recog.files.quest import Control, View
from recog.game import teaching
from recog.game.desk import Desk
from recog.game.lesson import Lesson
from recog.game.worker import Job
from recog.ui.painter import Painter
from recog.ui.sounds import Sounds
from recog.words import Text

Panel = Literal["pad", "classes", "view", "graph"]
Part = TypeVar("Part")


class Action(Struct, frozen=True):
    """A button, its hotkey, its tooltip and its line in the help."""

    label: Text
    about: Text
    keys: tuple[str, ...]
    do: Callable[["Shell"], object]
    offered: Callable[[Desk], bool] = lambda desk: True
    icon: str | None = None


def needs(control: Control) -> Callable[[Desk], bool]:
    return lambda desk: desk.offers(control)


class Screen:
    """Something that opens over the main screen and takes the mouse and the keys."""

    typing = False
    opened_by: str | None = None  # the action whose key also closes it
    job: Job | None = None  # background work for it alone, which closing it cancels

    @property
    def content(self) -> object:
        """For a screen that is dear to draw: what it shows that no key or click changes."""
        return None

    def draw(self, shell: "Shell") -> None:
        raise NotImplementedError

    def press(self, shell: "Shell", key: str) -> bool:
        """Returns whether the key meant something here."""
        return False

    def type(self, text: str) -> None:
        pass


@dataclass(eq=False)
class Shell:
    desk: Desk
    painter: Painter
    actions: dict[str, Action]
    language: str
    sounds: Sounds = field(default_factory=Sounds)
    view: View = "network"
    zoomed: Panel | None = None
    workbench: bool = False
    erasing: bool = False
    full_screen: bool = False
    quitting: bool = False
    screens: list[Screen] = field(default_factory=list)
    last_folder: Path | None = None  # where the file dialog starts
    clock: float = 0.0  # seconds; motion follows it
    edits: int = 0  # grows with every key, click and finished job, which all redraw the screen
    _parts: dict[type, object] = field(default_factory=dict)

    @property
    def lesson(self) -> Lesson:
        return self.desk.lesson

    def pause(self, seconds: float) -> float:
        """How long a panel may lag: only training changes things faster than the eye follows."""
        run = self.lesson.run
        return seconds if run.trainer.remaining or run.racing else 0

    def part(self, kind: type[Part]) -> Part:
        """A panel's own state, such as its page. Unless it is `lasting`, a new level ends it."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        return cast(Part, self._parts[kind])

    def enter_level(self) -> None:
        self._parts = {
            kind: part for kind, part in self._parts.items() if getattr(part, "lasting", False)
        }
        self.desk.notices.shown = [each for each in self.desk.notices.shown if not each.hint]
        self.view, self.zoomed, self.erasing = self.desk.views[0], None, False
        self.workbench = self.workbench and not self.lesson.level.quest

    def show(self, view: View) -> None:
        if view in self.desk.views:
            if self.desk.arcade and view != self.view:
                self.desk.arcade.stop()  # its score and its misread drawings wait
            self.view, self.workbench = view, False
            self.zoomed = "view" if self.zoomed == "view" else None

    def open(self, screen: Screen) -> None:
        self.lesson.pen_up()
        self.desk.notices.keep_questions()
        self.screens.append(screen)

    def close(self, screen: Screen) -> None:
        self.screens = [each for each in self.screens if each is not screen]
        if screen.job:
            screen.job.cancel()

    def add_drawing(self, label: int) -> None:
        if self.desk.offers("add") and not self.desk.in_round:
            teaching.add_drawing(self.lesson, label)
            self.erasing = False

    def act(self, name: str) -> None:
        if self.actions[name].offered(self.desk):
            self.actions[name].do(self)
