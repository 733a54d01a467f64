"""The arcade round: targets fall, and the network's reading of the pad shoots them down."""

import random
from dataclasses import dataclass, field

from msgspec import Struct

from recog.drawing.ink import Drawing
from recog.game.lesson import Lesson

LIVES = 3
LANES = 3
FIRST_FALL, FASTEST_FALL = 14.0, 3.5  # seconds from top to ground
QUICKENING = 0.95  # of the fall's time, for each hit
SPACING = 0.36  # of the field's height between targets
# Seconds with the pen up. A drawing may have more strokes to come, so a miss waits longer.
HIT_WAIT, MISS_WAIT = 0.45, 1.8
POINTS, MOST_STREAK_BONUS = 10, 5
BURST_SECONDS = 0.7


class Target(Struct, eq=False):
    label: int
    lane: int
    height: float = 0.0  # 0 at the top, 1 on the ground


class Burst(Struct, eq=False):
    target: Target
    points: int  # 0 for a target that landed
    age: float = 0.0


class Misread(Struct, eq=False):
    drawing: Drawing
    meant: int | None  # None leaves the drawing out
    read: str | None  # a class's name; None: not sure


@dataclass
class Arcade:
    lesson: Lesson
    rng: random.Random = field(default_factory=random.Random)
    targets: list[Target] = field(default_factory=list)
    bursts: list[Burst] = field(default_factory=list)
    misread: list[Misread] = field(default_factory=list)
    lives: int = LIVES
    score: int = 0
    hits: int = 0
    streak: int = 0
    score_before: int = 0  # of the round that this one followed
    _resting: float = 0.0  # seconds since the pad last changed
    _pad: Drawing | None = None

    def __post_init__(self) -> None:
        self.classes = len(self.lesson.classes)

    @property
    def over(self) -> bool:
        return self.lives <= 0

    @property
    def patience(self) -> float:
        """From 1 to 0: the time left to finish the drawing before it counts as a miss."""
        blank = self.lesson.reading.top is None
        return 1.0 if blank else max(0.0, 1 - self._resting / self._slowness / MISS_WAIT)

    @property
    def _slowness(self) -> float:
        return 1 if self.lesson.eye.freehand else 2  # clicking cells takes longer than drawing

    def stop(self) -> None:
        self.lives = 0

    def follow_classes(self) -> None:
        """With another number of them the round cannot go on, and its labels mean nothing."""
        if self.classes != len(self.lesson.classes):
            self.classes = len(self.lesson.classes)
            self.stop()
            for each in self.misread:
                each.meant = None

    def advance(self, seconds: float) -> None:
        for burst in self.bursts:
            burst.age += seconds
        self.bursts = [burst for burst in self.bursts if burst.age < BURST_SECONDS]
        if not self.over:
            self._fall(seconds)
            self._shoot(seconds)

    def _fall(self, seconds: float) -> None:
        fall = max(FASTEST_FALL, FIRST_FALL * QUICKENING**self.hits) * self._slowness
        for target in self.targets:
            target.height += seconds / fall
        if self.targets and self.targets[0].height >= 1:
            self.bursts.append(Burst(self.targets.pop(0), 0))
            self.lives, self.streak = self.lives - 1, 0
        if not self.targets or self.targets[-1].height > SPACING:
            classes = range(len(self.lesson.classes))
            taught = [label for label in classes if len(self.lesson.samples.of_class(label))]
            self.targets.append(
                Target(self.rng.choice(taught or classes), self.rng.randrange(LANES))
            )

    def _shoot(self, seconds: float) -> None:
        lesson = self.lesson
        moved = lesson.drag is not None or lesson.pad is not self._pad
        self._resting, self._pad = 0 if moved else self._resting + seconds, lesson.pad
        if lesson.reading.top is None or self._resting < HIT_WAIT * self._slowness:
            return
        verdict = lesson.reading.verdict
        if hit := next((target for target in self.targets if target.label == verdict), None):
            self.hits, self.streak = self.hits + 1, self.streak + 1
            points = POINTS * min(self.streak, MOST_STREAK_BONUS)
            self.score += points
            self.targets.remove(hit)
            self.bursts.append(Burst(hit, points))
            lesson.clear_pad()
        elif self.patience == 0:
            self.streak = 0
            if verdict is None:
                self.misread.append(Misread(lesson.pad, self.targets[0].label, None))
            else:  # the player may have drawn just that, and a wrong label would do harm
                self.misread.append(Misread(lesson.pad, None, lesson.classes[verdict]))
            lesson.clear_pad()
