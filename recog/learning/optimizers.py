"""The rules by which a gradient changes the weights.

Each rule sees flat rows only: the weights, which it changes, the gradient of the loss, and two
rows of its own memory, which start at zero.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from recog.learning.arrays import ONE, Floats, constant
from recog.learning.settings import OptimizerName, Settings

QPROP_GROWTH = 1.75
RPROP_SHRINK, RPROP_GROWTH = constant(0.5), constant(1.2)
RPROP_LEAST, RPROP_MOST = constant(1e-6), constant(1)
ADAM_MEAN_DECAY, ADAM_SQUARE_DECAY, ADAM_EPSILON = 0.9, 0.999, 1e-8


@dataclass
class Memory:
    first: Floats
    second: Floats
    updates: int = 0

    @classmethod
    def blank(cls, weights: Floats) -> "Memory":
        return cls(np.zeros_like(weights), np.zeros_like(weights))

    def copy(self) -> "Memory":
        return Memory(self.first.copy(), self.second.copy(), self.updates)


def rosenblatt(weights: Floats, gradient: Floats, memory: Memory, settings: Settings) -> None:
    """One plain step downhill: Δw = -rate · gradient."""
    weights -= learning_rate(settings) * gradient


def backprop(weights: Floats, gradient: Floats, memory: Memory, settings: Settings) -> None:
    """Gradient descent with momentum: Δw = momentum · (last Δw) - rate · gradient."""
    step = memory.first
    step *= settings.momentum
    step -= learning_rate(settings) * gradient
    weights += step


def qprop(weights: Floats, gradient: Floats, memory: Memory, settings: Settings) -> None:
    """Fahlman's Quickprop (1988): jump to the bottom of a parabola through the last two slopes."""
    step, last_gradient = memory.first, memory.second
    still_downhill = gradient * step < 0
    bend = last_gradient - gradient
    growth = np.divide(gradient, bend, out=np.zeros_like(bend), where=bend != 0)
    # A slope that has hardly eased would send the jump to infinity, or backwards.
    barely_eased = (gradient - last_gradient * (QPROP_GROWTH / (1 + QPROP_GROWTH))) * step < 0
    growth[barely_eased] = QPROP_GROWTH
    descent = learning_rate(settings) * gradient * (still_downhill | (step == 0))
    step *= growth
    step -= descent
    last_gradient[:] = gradient
    weights += step


def rprop(weights: Floats, gradient: Floats, memory: Memory, settings: Settings) -> None:
    """Igel and Hüsken's iRPROP−: only the slope's sign counts, and each weight has its own step."""
    step, last_sign = memory.first, memory.second
    if memory.updates == 0:
        step[:] = learning_rate(settings)
    sign = np.sign(gradient)
    factor = sign * last_sign  # 1: the same way again; -1: stepped over the bottom
    factor += ONE
    step *= factor.clip(RPROP_SHRINK, RPROP_GROWTH, out=factor)  # 0, 1, 2 become 0.5, 1, 1.2
    step.clip(RPROP_LEAST, RPROP_MOST, out=step)
    np.multiply(sign, np.floor(factor), out=last_sign)  # after stepping over, wait for one epoch
    weights -= last_sign * step


def adam(weights: Floats, gradient: Floats, memory: Memory, settings: Settings) -> None:
    """Kingma and Ba's Adam (2015): the gradient's running mean over its running size."""
    mean, square, count = memory.first, memory.second, memory.updates + 1
    # Both are kept as plain decaying sums; their scale and their bias go into one number.
    mean *= ADAM_MEAN_DECAY
    mean += gradient
    square *= ADAM_SQUARE_DECAY
    square += np.square(gradient)
    mean_scale = (1 - ADAM_MEAN_DECAY) / (1 - ADAM_MEAN_DECAY**count)
    size_scale = ((1 - ADAM_SQUARE_DECAY) / (1 - ADAM_SQUARE_DECAY**count)) ** 0.5
    step = np.sqrt(square)
    step += ADAM_EPSILON / size_scale
    np.divide(mean, step, out=step)
    step *= learning_rate(settings) * mean_scale / size_scale
    weights -= step


@dataclass(frozen=True)
class Optimizer:
    update: Callable[[Floats, Floats, Memory, Settings], None]
    usual_rate: float


OPTIMIZERS = {
    "backprop": Optimizer(backprop, 0.5),
    "qprop": Optimizer(qprop, 0.5),
    "rprop": Optimizer(rprop, 0.02),
    "adam": Optimizer(adam, 0.01),
    "rosenblatt": Optimizer(rosenblatt, 0.1),
}


def optimizer_name(settings: Settings) -> str:
    return "rosenblatt" if settings.output_activation == "threshold" else settings.optimizer


def with_optimizer(settings: Settings, name: OptimizerName) -> Settings:
    """A rate suits one rule only, and no rule but Rosenblatt's can train a threshold."""
    if name == optimizer_name(settings):
        return settings
    outputs = "sigmoid" if settings.output_activation == "threshold" else settings.output_activation
    return replace(settings, optimizer=name, learning_rate=None, output_activation=outputs)


def with_hidden(settings: Settings, hidden: tuple[int, ...]) -> Settings:
    """A hidden layer cannot learn through threshold outputs, so they give way to sigmoids."""
    if hidden and settings.output_activation == "threshold":
        settings = replace(settings, output_activation="sigmoid", learning_rate=None)
    return replace(settings, hidden=hidden)


def learning_rate(settings: Settings) -> float:
    if settings.learning_rate is None:
        return OPTIMIZERS[optimizer_name(settings)].usual_rate
    return settings.learning_rate


def batch_size(settings: Settings) -> int:
    """Samples for one update; 0 is the whole set."""
    return {"rosenblatt": 1, "adam": settings.batch}.get(optimizer_name(settings), 0)
