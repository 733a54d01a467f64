"""Activation functions, each beside its derivative."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from recog.learning.arrays import ONE, ZERO, Floats, constant

# Powers of e stop here, short of overflow and of the slow denormal numbers.
_LEAST, _MOST = constant(-30), constant(30)
_ENDLESS = constant(np.inf)  # `clip` is twice as quick as `maximum`


@dataclass(frozen=True)
class Activation:
    name: str
    # Both take (samples, neurons). `apply` may overwrite the weighted sums that it is given.
    apply: Callable[[Floats], Floats]
    # The derivative, worked out from the neurons' outputs.
    slope: Callable[[Floats], Floats]
    # The output that means "no"; 1 always means "yes".
    low: float = 0.0

    def share(self, outputs: Floats) -> Floats:
        """Outputs on a scale from 0 for "no" to 1 for "yes"."""
        return (outputs - self.low) / (1 - self.low) if self.low else outputs


def _sigmoid(z: Floats) -> Floats:
    """y = 1 / (1 + e^-z), which is e^z / (1 + e^z)"""
    np.exp(z.clip(_LEAST, _MOST, out=z), out=z)
    return np.divide(z, z + ONE, out=z)


def _sigmoid_slope(y: Floats) -> Floats:
    slope = ONE - y
    slope *= y
    return slope


def _softmax(z: Floats) -> Floats:
    """y = e^z / Σ e^z"""
    z = z.T.copy()  # numpy is quick along many samples, and slow along few neurons
    z -= z.max(axis=0)  # leaves y as it is, and keeps e^z finite
    np.exp(z.clip(_LEAST, _MOST, out=z), out=z)
    z /= z.sum(axis=0)
    return z.T.copy()


SIGMOID = Activation("sigmoid", _sigmoid, _sigmoid_slope)
TANH = Activation("tanh", lambda z: np.tanh(z, out=z), lambda y: 1 - y * y, low=-1.0)
RELU = Activation(
    "relu", lambda z: z.clip(ZERO, _ENDLESS, out=z), lambda y: (y > ZERO).astype(y.dtype)
)
# Softmax outputs also depend on each other's sums; losses.py adds that part of the derivative.
SOFTMAX = Activation("softmax", _softmax, lambda y: y)
# A step has no useful derivative. Taking it as 1 turns gradient descent into Rosenblatt's rule.
THRESHOLD = Activation("threshold", lambda z: (z >= 0).astype(z.dtype), np.ones_like)

ACTIVATIONS = {each.name: each for each in (SIGMOID, TANH, RELU, SOFTMAX, THRESHOLD)}
