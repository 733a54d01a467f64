"""What a network makes of one drawing."""

from dataclasses import dataclass

import numpy as np

from recog.learning.arrays import Floats, finite
from recog.learning.examples import sure
from recog.learning.network import Network


@dataclass(frozen=True, eq=False)
class Reading:
    inputs: Floats  # (1, inputs), as the eye gave them
    signals: list[Floats]  # from `Network.forward`
    shares: Floats  # (classes,) the outputs, from 0 for "no" to 1 for "yes"
    top: int | None  # None for a blank drawing
    sure: bool

    @classmethod
    def of(cls, network: Network, inputs: Floats, blank: bool = False) -> "Reading":
        with np.errstate(all="ignore"):  # a network that has blown up must still be drawn
            signals = [finite(each) for each in network.forward(network.scaled(inputs))]
            shares = network.activations[-1].share(signals[-1])
        top = None if blank else int(shares.argmax())
        return cls(inputs, signals, shares[0], top, not blank and bool(sure(shares)[0]))

    @property
    def outputs(self) -> Floats:
        return np.asarray(self.signals[-1][0])

    @property
    def verdict(self) -> int | None:
        """The class that the network is sure of."""
        return self.top if self.sure else None
