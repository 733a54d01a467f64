"""Several trainers on the same samples, kept level by epoch."""

import time
from dataclasses import dataclass, replace

from recog.learning.examples import Examples
from recog.learning.optimizers import with_hidden, with_optimizer
from recog.learning.settings import OptimizerName, Settings
from recog.learning.state import State
from recog.learning.trainer import Trainer

ALGORITHMS: tuple[OptimizerName, ...] = ("backprop", "qprop", "rprop", "adam")


@dataclass(eq=False)
class Runner:
    trainer: Trainer
    seconds: float = 0.0  # spent computing, not waiting for the others or the screen

    @property
    def arrived(self) -> bool:
        trainer = self.trainer
        return not trainer.busy and trainer.error <= trainer.state.settings.target_error


class Race:
    """Runners of one size share a seed, and so their starting weights."""

    def __init__(self, examples: Examples, entries: list[Settings]) -> None:
        states = [State.fresh(examples, replace(entry, batch=0)) for entry in entries]
        self.runners = [Runner(Trainer(examples, state)) for state in states]
        for runner in self.runners:
            runner.trainer.start()

    @property
    def running(self) -> list[Runner]:
        return [each for each in self.runners if each.trainer.remaining or each.trainer.busy]

    def stop(self) -> None:
        for runner in self.runners:
            runner.trainer.pause()

    def work(self, seconds: float, epochs: float) -> int:
        """Like `Trainer.work`: the runner furthest behind always goes next."""
        deadline, started, longest = time.perf_counter() + seconds, 0, 0.0
        while running := self.running:
            runner = min(
                running, key=lambda each: (len(each.trainer.history), not each.trainer.busy)
            )
            trainer, now = runner.trainer, time.perf_counter()
            leads = not trainer.busy and all(
                len(each.trainer.history) == len(trainer.history) for each in running
            )
            if (longest and now + longest > deadline) or (leads and started >= epochs):
                break
            started += leads
            trainer.work(0, 0 if trainer.busy else 1)  # one piece
            spent = time.perf_counter() - now
            runner.seconds, longest = runner.seconds + spent, max(longest, spent)
        return started


def by_algorithm(settings: Settings) -> list[Settings]:
    """The present algorithm keeps its learning rate; the others take their usual ones."""
    return [with_optimizer(settings, name) for name in ALGORITHMS]


def by_size(settings: Settings) -> list[Settings]:
    """No hidden layer, a small one, the present network, and one twice as wide."""
    present = settings.hidden or (8,)
    shapes = [(), (max(1, present[0] // 4),), present, tuple(2 * size for size in present)]
    return [with_hidden(settings, hidden) for hidden in dict.fromkeys(shapes)]
