"""A layered network: weighted sums and activations forward, the error backward."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from recog.learning.activations import Activation
from recog.learning.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaling:
    """Brings inputs of any range near 0..1: (input - offset) * factor, each of shape (inputs,)."""

    offset: Floats
    factor: Floats

    def __call__(self, inputs: Floats) -> Floats:
        scaled = inputs - self.offset
        scaled *= self.factor
        return scaled


@dataclass(eq=False)
class Layer:
    weights: Floats  # (inputs, neurons)
    biases: Floats  # (neurons,)


@dataclass(eq=False)
class Network:
    """Layer 0 is the first one with weights; the inputs are not counted as a layer."""

    sizes: tuple[int, ...]  # inputs, hidden layers, outputs
    activations: tuple[Activation, ...]
    parameters: Floats  # every weight and bias in one row, which is how optimizers see them
    scaling: Scaling | None = None
    switched_off: frozenset[tuple[int, int]] = frozenset()  # (layer, neuron) of silent neurons

    @cached_property
    def layers(self) -> list[Layer]:
        return self.split(self.parameters)

    @classmethod
    def zeros(cls, sizes: Sequence[int], activations: Sequence[Activation]) -> Self:
        return cls(tuple(sizes), tuple(activations), np.zeros(parameter_count(sizes), np.float32))

    def randomise(self, rng: np.random.Generator) -> None:
        """Glorot's rule: weights small enough that no neuron starts out saturated."""
        for layer in self.layers:
            limit = np.sqrt(6 / sum(layer.weights.shape))
            layer.weights[:] = rng.uniform(-limit, limit, layer.weights.shape)
            layer.biases[:] = 0

    def outputs(self, inputs: ArrayLike) -> Floats:
        """The network's answers: (samples, inputs) to (samples, outputs)."""
        return self.forward(self.scaled(inputs))[-1]

    def forward(self, inputs: Floats) -> list[Floats]:
        """The scaled inputs, then what every layer puts out; each is (samples, neurons)."""
        signals = [inputs]
        for index, layer in enumerate(self.layers):
            sums = signals[index].dot(layer.weights)  # z = Σ x·w + b
            sums += layer.biases[None].repeat(len(sums), axis=0)  # quicker than broadcasting
            signals.append(self.activations[index].apply(sums))  # y = f(z)
            if self.switched_off:
                self._silence(index, signals[-1])
        return signals

    def backward(self, signals: list[Floats], deltas: Floats, slopes: list[Layer]) -> list[Floats]:
        """Backpropagation, from the output neurons' deltas. Returns every layer's deltas.

        A neuron's delta is the derivative of the loss by its weighted sum. `slopes` is filled
        with the derivatives by each weight and bias, summed over the samples.
        """
        every_delta: list[Floats] = []
        ones = _ones(len(deltas), deltas.dtype)
        for index in reversed(range(len(slopes))):
            if self.switched_off:
                self._silence(index, deltas)
            every_delta.insert(0, deltas)
            signals[index].T.dot(deltas, out=slopes[index].weights)  # ∂E/∂w = Σ x·δ
            ones.dot(deltas, out=slopes[index].biases)  # ∂E/∂b = Σ δ
            if index > 0:
                deltas = deltas.dot(self.layers[index].weights.T)  # δ = f'(z) · Σ w·δ of the next
                deltas *= self.activations[index - 1].slope(signals[index])
        return every_delta

    def _silence(self, layer: int, values: Floats) -> None:
        for off_layer, neuron in self.switched_off:
            if off_layer == layer:
                values[:, neuron] = 0

    def scaled(self, inputs: ArrayLike) -> Floats:
        values = np.asarray(inputs, self.parameters.dtype)
        return self.scaling(values) if self.scaling else values

    def rescaled(self, scaling: Scaling | None) -> Self:
        """A network that gives the same outputs while scaling its inputs in another way."""
        twin = replace(self.copy(), scaling=scaling)
        weights = self.layers[0].weights.astype(float)
        biases = self.layers[0].biases.astype(float)
        if self.scaling is not None:
            weights = weights * self.scaling.factor[:, None]
            biases = biases - self.scaling.offset @ weights
        if scaling is not None:
            biases = biases + scaling.offset @ weights
            weights = weights / scaling.factor[:, None]
        twin.layers[0].weights[:], twin.layers[0].biases[:] = weights, biases
        return twin

    def plain(self) -> Self:
        """The same outputs from weights alone, with no scaling and no hidden neuron silenced."""
        twin = self.rescaled(None)
        for layer, neuron in self.switched_off:
            twin.layers[layer + 1].weights[neuron] = 0
        twin.switched_off = frozenset()
        return twin

    def copy(self) -> Self:
        parameters = self.parameters.copy()
        return type(self)(self.sizes, self.activations, parameters, self.scaling, self.switched_off)

    def split(self, row: Floats) -> list[Layer]:
        """A row shaped like `parameters`, seen as layers. Changing them changes the row."""
        layers = []
        for inputs, neurons in pairwise(self.sizes):
            count = (inputs + 1) * neurons
            table, row = row[:count].reshape(inputs + 1, neurons), row[count:]
            layers.append(Layer(table[:-1], table[-1]))
        return layers


def parameter_count(sizes: Sequence[int]) -> int:
    return sum((inputs + 1) * neurons for inputs, neurons in pairwise(sizes))


@lru_cache(maxsize=16)
def _ones(count: int, kind: np.dtype[Any]) -> Floats:
    """A product with ones adds up rows several times faster than `sum` does."""
    return np.ones(count, kind)
