"""Rows made ready for one network, with the outputs that it last gave for them."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from recog.learning.arrays import Floats, Integers
from recog.learning.examples import Rows, targets
from recog.learning.network import Network


class Piece(NamedTuple):
    """Some of a sheet's rows: as many as the network takes at once."""

    rows: slice | Integers
    inputs: Floats
    targets: Floats


class Sheet:
    def __init__(self, rows: Rows, scaled: Floats, network: Network, piece_size: int) -> None:
        self.rows, self.inputs, self.piece_size = rows, scaled, piece_size
        self.targets = targets(rows.labels, network)
        self.outputs = np.zeros_like(self.targets)
        self.error = math.nan
        self.guessed: tuple[int, Integers] | None = None  # with the version that they were made at
        # The sum of squared misses if every "yes" were "no" and every "no" were "yes". As in
        # FANN, the error is a share of this.
        self.worst = self.targets.size * (1 - network.activations[-1].low) ** 2

    @cached_property
    def pieces(self) -> list[Piece]:
        """All the rows, in order."""
        size = self.piece_size
        cuts = (slice(start, start + size) for start in range(0, len(self.rows), size))
        return [Piece(rows, self.inputs[rows], self.targets[rows]) for rows in cuts]

    def pick(self, rows: Integers) -> Piece:
        return Piece(rows, self.inputs.take(rows, axis=0), self.targets.take(rows, axis=0))
