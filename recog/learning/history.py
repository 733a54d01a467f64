"""A run's error at every epoch, with checkpoints to go back to."""

import copy
from array import array
from bisect import bisect_right
from dataclasses import dataclass, field

import numpy as np

from recog.learning.arrays import Floats
from recog.learning.state import State
from recog.words import Text

MOST_CHECKPOINTS = 128
CHECKPOINT_BYTES = 48_000_000


@dataclass
class History:
    """Entry n is the error after n epochs. Without unseen samples their error is NaN."""

    training: "array[float]" = field(default_factory=lambda: array("f"))
    unseen: "array[float]" = field(default_factory=lambda: array("f"))
    checkpoints: list[State] = field(default_factory=list)
    spacing: int = 1  # epochs between checkpoints; it doubles as the run grows
    marks: dict[int, Text] = field(default_factory=dict)  # what the user changed, by epoch

    def __len__(self) -> int:
        return len(self.training)

    def record(self, state: State, training: float, unseen: float) -> None:
        """Note an epoch. Whatever was noted for it or for later ones is replaced."""
        if state.epoch < len(self.training):
            self._cut(state.epoch)
        self.training.append(training)
        self.unseen.append(unseen)
        if state.epoch % self.spacing == 0:
            self.keep(state)

    def keep(self, state: State) -> None:
        """Make the state, which must be the newest, a checkpoint."""
        if self.checkpoints and self.checkpoints[-1].epoch == state.epoch:
            self.checkpoints.pop()
        self.checkpoints.append(state.copy())
        room = CHECKPOINT_BYTES // (3 * state.network.parameters.nbytes)
        while len(self.checkpoints) > max(4, min(MOST_CHECKPOINTS, room)):
            self.spacing *= 2
            *older, newest = self.checkpoints
            self.checkpoints = [each for each in older if each.epoch % self.spacing == 0]
            self.checkpoints.append(newest)

    def nearest(self, epoch: float) -> State:
        return min(self.checkpoints, key=lambda checkpoint: abs(checkpoint.epoch - epoch))

    def best(self) -> State:
        """The checkpoint with the lowest error on unseen samples."""
        return min(self.checkpoints, key=lambda checkpoint: self.unseen[checkpoint.epoch])

    def curves(self, start: int = 0, stop: int | None = None) -> tuple[Floats, Floats]:
        """Training and unseen errors from one epoch up to another."""
        return np.asarray(self.training[start:stop]), np.asarray(self.unseen[start:stop])

    def copy(self, checkpoints: int = MOST_CHECKPOINTS) -> "History":
        """A copy with about that many checkpoints. They never change, so it shares them."""
        twin = History(*(copy.copy(value) for value in vars(self).values()))
        twin.checkpoints = twin.checkpoints[:: 1 + len(twin.checkpoints) // checkpoints]
        return twin

    def _cut(self, epoch: int) -> None:
        del self.training[epoch:], self.unseen[epoch:]
        kept = bisect_right(self.checkpoints, epoch - 1, key=lambda each: each.epoch)
        del self.checkpoints[kept:]
        self.marks = {at: text for at, text in self.marks.items() if at <= epoch}
        while self.spacing > 1 and epoch < self.spacing * len(self.checkpoints) // 4 + 1:
            self.spacing //= 2
