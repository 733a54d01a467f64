"""Everything on the teacher's desk: the lesson, its game, and the folder that keeps them."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import get_args
from weakref import WeakKeyDictionary

from msgspec.structs import astuple

from recog.files.journal import Journal
from recog.files.level import Level
from recog.files.preferences import Preferences, change_preferences, read_preferences
from recog.files.quest import Control, View
from recog.game.arcade import Arcade
from recog.game.goals import Attempt
from recog.game.lesson import Lesson
from recog.game.notices import Notices
from recog.game.worker import Worker
from recog.learning.reading import Reading
from recog.words import _

RETRY_SECONDS = 2  # after the drawings could not be written
BEST_SCORES = 8
ALL_VIEWS: tuple[View, ...] = get_args(View)


class Desk:
    def __init__(self, level: Level, source: str, folder: Path, worker: Worker) -> None:
        self.folder, self.worker, self.notices = folder, worker, Notices()
        self.preferences = read_preferences(folder)
        self.lesson = Lesson(level, worker, self.notices, source, eager=False)
        self.attempt: Attempt | None = None
        self.arcade: Arcade | None = None
        self.drawings_folder = folder / "drawings"
        self.journal = Journal(self.drawings_folder, source, level, self.lesson.pad)
        self._journals = WeakKeyDictionary({self.lesson.origin: self.journal})  # undo may return
        self._origin = self.lesson.origin
        self._failed_at: float | None = None

    @property
    def views(self) -> tuple[View, ...]:
        quest = self.lesson.level.quest
        return quest.views if quest else ALL_VIEWS

    @property
    def in_round(self) -> bool:
        return self.arcade is not None and not self.arcade.over

    @property
    def scores(self) -> dict[str, int]:
        """By team."""
        return self.preferences.scores.get(self._level_key, {})

    @property
    def _level_key(self) -> str:
        return self.lesson.origin.source or self.lesson.level.name

    def offers(self, control: Control | None) -> bool:
        """A quest offers the controls that it lists; any other level offers all."""
        quest = self.lesson.level.quest
        return control is None or quest is None or control in quest.controls

    def advance(self, elapsed: float, budget: float, playing: bool = True) -> bool:
        """One frame's worth of time. Returns whether a goal or a star was just won."""
        self.worker.deliver()
        self.follow_level()
        self.lesson.run.advance(elapsed, budget)
        if not playing:  # something covers the screen, so nothing there should be missed
            return False
        self.notices.age(elapsed)
        self._tell_outcome()
        if self.arcade:
            self.arcade.advance(elapsed)
        if not (self.attempt and self.attempt.judge()):
            return False
        if stars := self.attempt.stars:
            name = self._level_key
            self.prefer(lambda it: it.stars.update({name: max(stars, it.stars.get(name, 0))}))
        return True

    def _tell_outcome(self) -> None:
        """Adding a drawing clears the pad, so the bars cannot show what came of it."""
        lesson, sample = self.lesson, self.lesson.newest
        if sample and lesson.at_rest:
            lesson.newest = None
            reading = Reading.of(lesson.run.network, lesson.eye.see([sample.drawing]))
            if reading.verdict == sample.label and not self.attempt:
                name, share = lesson.classes[sample.label], float(reading.shares[sample.label])
                self.notices.tell(
                    _("It now reads that drawing as “{name}”: {share:.0%}.", name=name, share=share)
                )

    def follow_level(self) -> None:
        """Start a new journal and a new attempt whenever another level has been opened."""
        lesson = self.lesson
        quest = lesson.level.quest
        if lesson.origin is not self._origin:
            self._origin, self.arcade, self.attempt = lesson.origin, None, None
            fresh = Journal(self.drawings_folder, lesson.origin.source, lesson.level, lesson.pad)
            self.journal = self._journals.setdefault(lesson.origin, fresh)
        if self.arcade:
            self.arcade.follow_classes()
        if quest is not (self.attempt and self.attempt.quest):
            self.attempt = Attempt(quest, lesson) if quest else None

    def keep_drawings(self, now: bool = False) -> None:
        """Put every finished stroke and sample on disk. Trouble is told once, not every time."""
        self.follow_level()
        lesson = self.lesson
        if not (self.offers("add") or self.offers("edit")):  # no drawing can become a sample
            return
        if self._failed_at and not now and time.monotonic() - self._failed_at < RETRY_SECONDS:
            return
        pad = lesson.drag.before if lesson.drag else lesson.pad
        missed = [astuple(each) for each in self.arcade.misread] if self.arcade else None
        try:
            self.journal.note(lesson.level, pad, missed)
        except OSError:
            if self._failed_at is None:
                problem = _(
                    "Drawings cannot be kept in {folder}. They stay here until you quit.",
                    folder=str(self.folder),
                )
                self.notices.tell(problem, trouble=True)
            self._failed_at = time.monotonic()
        else:
            self._failed_at = None

    def prefer(self, change: Callable[[Preferences], object]) -> None:
        change(self.preferences)
        self.worker.submit(
            lambda _progress: change_preferences(self.folder, change), essential=True
        )

    def best_scores(self) -> list[tuple[str, int]]:
        return sorted(self.scores.items(), key=lambda entry: -entry[1])[:BEST_SCORES]

    def enter_score(self, team: str, score: int) -> None:
        name = self._level_key

        def enter(preferences: Preferences) -> None:
            scores = preferences.scores.setdefault(name, {})
            scores[team] = max(score, scores.get(team, 0))

        self.prefer(enter)

    def reset_progress(self) -> None:
        def reset(preferences: Preferences) -> None:
            preferences.stars, preferences.scores = {}, {}

        self.prefer(reset)
