"""Epoch after epoch, in pieces small enough to fit between two frames."""

import math
import time
from collections.abc import Callable, Iterator

import numpy as np

from recog.learning.arrays import Floats, Integers, constant
from recog.learning.examples import NO_CLASS, Examples, guesses, sure
from recog.learning.history import History
from recog.learning.losses import LOSSES
from recog.learning.network import Network
from recog.learning.optimizers import OPTIMIZERS, batch_size, optimizer_name
from recog.learning.sheet import Piece, Sheet
from recog.learning.state import State

PIECE = 16_000_000  # weights × samples in one piece of work: about a millisecond
LEAST_INSISTENCE = 150  # epochs allowed for it, however few a press of Train gives
EMPHASIS_GROWTH = 1.5  # for each epoch that a sample stays misread
MOST_EMPHASIS = 1000  # times the weight of the whole set


class Trainer:
    """Trains `state.network` in place.

    How the work is cut into calls never changes the result. After every finished epoch, `error`
    and the sheets' outputs belong to the present weights.
    """

    def __init__(self, examples: Examples, state: State, history: History | None = None) -> None:
        if len(examples.training) and state.network.scaling is not examples.scaling:
            state.network = state.network.rescaled(examples.scaling)
        self.examples, self.state = examples, state
        self.history = History() if history is None else history
        piece_size = max(16, PIECE // len(state.network.parameters))
        self.training = Sheet(examples.training, examples.scaled[0], state.network, piece_size)
        self.unseen = Sheet(examples.unseen, examples.scaled[1], state.network, piece_size)
        self.remaining = 0  # epochs still to run
        self.diverged = False  # a weight or the error is no longer a finite number
        self.measured = False  # the sheets hold real outputs
        self.version = 0  # grows whenever there is something new to show
        self._gradient = np.zeros_like(state.network.parameters)
        self._slopes = state.network.split(self._gradient)
        self._rule = OPTIMIZERS[optimizer_name(state.settings)].update
        self._loss = LOSSES[state.settings.loss]
        size = batch_size(state.settings)
        self._batch = size if size < len(examples.training) else 0  # 0: all samples at once
        self._share = constant(1 / max(1, len(examples.training)))  # of one sample in the set
        self.emphasis: dict[int, float] = {}  # how many times over a sample counts, by its number
        self._weights: Floats | None = None  # the same, by row
        self._insisting: list[int] = []
        self._resumed = False
        self._work: Iterator[None] | None = self._measure(record=True)

    @property
    def network(self) -> Network:
        return self.state.network

    @property
    def error(self) -> float:
        """The textbook's error: the squared miss, averaged over outputs and samples."""
        return self.training.error

    @property
    def busy(self) -> bool:
        """Whether an epoch or a measurement is under way."""
        return self._work is not None

    @property
    def insisting(self) -> bool:
        return bool(self._insisting)

    def start(self, epochs: int | None = None) -> None:
        """Allow more epochs. Training stops sooner when the error crosses the target."""
        if len(self.training.rows) and not self.diverged:
            self.remaining = self.state.settings.steps if epochs is None else epochs
            self._resumed = False

    def pause(self) -> None:
        self.remaining, self._insisting = 0, []

    def abandon(self) -> None:
        """Unfinished work refers back to the trainer, and would keep its arrays in memory."""
        self._work = None

    def insist(self, samples: list[int]) -> None:
        """Train on, giving these samples ever more weight until each is read rightly."""
        rows = self.training.rows
        self.start(max(self.state.settings.steps, LEAST_INSISTENCE))
        self._insisting = np.flatnonzero(np.isin(rows.origins[: rows.originals], samples)).tolist()
        self._resumed = True

    def emphasise(self, emphasis: dict[int, float]) -> None:
        """Weigh these samples more in training. The error that is shown stays unweighted."""
        rows, self.emphasis = self.training.rows, emphasis
        self._weights = np.ones((len(rows), 1), np.float32) if emphasis else None
        if self._weights is not None:
            for sample, weight in emphasis.items():
                self._weights[np.flatnonzero(rows.origins[: rows.originals] == sample)] = weight

    def work(self, seconds: float = math.inf, epochs: float = math.inf) -> int:
        """Train for about `seconds`, starting at most `epochs`; returns how many it started."""
        now = time.perf_counter()
        deadline, started, longest = now + seconds, 0, 0.0
        with np.errstate(all="ignore"):  # a run that blows up is caught by `diverged`
            while True:
                if self._work is None:
                    if not self.remaining or started >= epochs:
                        break
                    self._work, started = self._epoch(), started + 1
                if next(self._work, True):
                    self._work = None
                last, now = now, time.perf_counter()
                if now - last > longest:
                    longest = now - last
                if now + longest > deadline:  # the next piece might not fit
                    break
        return started

    def run(self, epochs: int | None = None, report: Callable[[], object] | None = None) -> None:
        """Train to the end, calling `report` about ten times a second."""
        self.start(epochs)
        while self.remaining or self.busy:
            self.work(0.1)
            if report:
                report()

    def refresh(self, record: bool = True) -> None:
        """Measure again after a change from outside; recording it drops any later history."""
        self.diverged = False
        self.version += 1
        self._work = self._measure(record)

    def take_over(self, other: "Trainer") -> None:
        """Go on with the run of a trainer that had other examples or settings."""
        self.remaining, self._resumed = other.remaining, other._resumed
        if self.examples is other.examples:
            self.emphasise(other.emphasis)
        if not len(self.training.rows):
            self.pause()

    def shares(self, sheet: Sheet) -> Floats:
        """Each sample's outputs from 0 to 1, leaving out copies and scribbles."""
        return self.network.activations[-1].share(sheet.outputs[: sheet.rows.originals])

    def guesses(self, sheet: Sheet) -> Integers:
        """What the network takes each of those samples for."""
        if sheet.guessed is None or sheet.guessed[0] != self.version:
            labels = sheet.rows.labels[: sheet.rows.originals]
            sheet.guessed = self.version, guesses(self.shares(sheet), labels)
        return sheet.guessed[1]

    def accuracy(self, sheet: Sheet) -> float:
        right = self.guesses(sheet) == sheet.rows.labels[: sheet.rows.originals]
        return float(right.mean()) if len(right) else math.nan

    def _epoch(self) -> Iterator[None]:
        state, sheet = self.state, self.training
        before = sheet.error
        if self._batch:
            yield from self._learn_in_batches()
        else:
            self._update(self._share)  # the last measurement left the gradient
        state.epoch += 1
        if self.remaining:
            self.remaining -= 1
        if self._insisting:
            self._weigh_misread()
        yield from self._measure(record=True)
        target = state.settings.target_error
        if sheet.error <= target and (before > target or self._resumed) and not self._insisting:
            self.remaining = 0
        if not self.remaining and not self.diverged:
            self._insisting = []
            self.history.keep(state)

    def _learn_in_batches(self) -> Iterator[None]:
        state, sheet = self.state, self.training
        rng = np.random.default_rng([state.settings.seed, state.epoch])
        order = rng.permutation(len(sheet.rows))
        for start in range(0, len(order), self._batch):
            batch = order[start : start + self._batch]
            for offset in range(0, len(batch), sheet.piece_size):
                piece = sheet.pick(batch[offset : offset + sheet.piece_size])
                signals = state.network.forward(piece.inputs)
                self._add_gradient(piece, signals, signals[-1] - piece.targets, offset == 0)
                yield
            self._update(1 / len(batch))

    def _measure(self, record: bool) -> Iterator[None]:
        """Outputs and errors at the present weights; for a full batch, the gradient too."""
        network = self.state.network
        for sheet in (self.training, self.unseen):
            total, first = 0.0, True
            for piece in sheet.pieces:
                if not first:
                    yield
                signals = network.forward(piece.inputs)
                sheet.outputs[piece.rows] = signals[-1]
                misses = signals[-1] - piece.targets
                total += float(np.vdot(misses, misses))
                if sheet is self.training and not self._batch:
                    self._add_gradient(piece, signals, misses, first)
                first = False
            if sheet.worst:
                sheet.error = total / sheet.worst
        self.measured = True
        self.version += 1
        if record:
            self._record()

    def _record(self) -> None:
        error, parameters = self.training.error, self.state.network.parameters
        broken = math.isnan(error) and len(self.training.rows)
        if broken or not math.isfinite(parameters.dot(parameters)):
            self.diverged = True
            self.pause()
        else:
            self.history.record(self.state, error, self.unseen.error)

    def _add_gradient(
        self, piece: Piece, signals: list[Floats], misses: Floats, first: bool
    ) -> None:
        network = self.state.network
        deltas = self._loss(misses, signals[-1], network.activations[-1])
        if self._weights is not None:
            deltas = deltas * self._weights[piece.rows]
        earlier = None if first else self._gradient.copy()
        network.backward(signals, deltas, self._slopes)
        if earlier is not None:
            self._gradient += earlier

    def _update(self, share: Floats | float) -> None:
        """`share` is one over the number of samples whose slopes were summed."""
        state = self.state
        self._gradient *= share
        if state.settings.weight_decay:
            for slopes, layer in zip(self._slopes, state.network.layers, strict=True):
                slopes.weights += state.settings.weight_decay * layer.weights
        self._rule(state.network.parameters, self._gradient, state.memory, state.settings)
        state.memory.updates += 1

    def _weigh_misread(self) -> None:
        rows = np.array(self._insisting)
        labels = self.training.rows.labels[rows]
        outputs = self.network.forward(self.training.inputs[rows])[-1]
        shares = self.network.activations[-1].share(outputs)
        clear = sure(shares - 0.2) & sure(shares + 0.2) | (labels == NO_CLASS)
        wrong = ~clear | (guesses(shares, labels) != labels)
        misread = self.training.rows.origins[rows[wrong]].tolist()
        if misread:
            most = MOST_EMPHASIS * len(self.training.rows)
            grown = {n: min(self.emphasis.get(n, 1) * EMPHASIS_GROWTH, most) for n in misread}
            self.emphasise(self.emphasis | grown)
        elif self.error <= self.state.settings.target_error:
            self._insisting = []
