"""Which neurons and edges a diagram shows, and where."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from recog.drawing.ink import Point
from recog.learning.arrays import Floats
from recog.learning.network import Network
from recog.ui.boxes import around, inset
from recog.ui.theme import GAP, TIGHT

MOST_INPUT_NEURONS = 64
LEAST_PICTURE_ROW, LEAST_PLAIN_ROW, TALLEST_ROW = 32, 26, 124
ONE_LANE_ROW = 58
LARGEST_NEURON = 24  # radius
MOST_EDGES = 90  # between two layers
DISPLACEMENT = 1.3  # how much stronger a neuron must be to take a shown one's place
LEAST_SPAN = 34


class Column(Struct, frozen=True):
    neurons: list[int]
    x: float
    ys: list[float]
    radius: float
    picture: float = 0  # the side of the weight pictures to the left of the neurons
    lanes: int = 1  # pictures that take turns in two lanes can be twice as large

    def centre(self, place: int) -> Point:
        return self.x, self.ys[place]

    def picture_box(self, place: int) -> FRect:
        left = self.entry + place % self.lanes * (self.picture + TIGHT)
        return around((left + self.picture / 2, self.ys[place]), self.picture)

    @property
    def entry(self) -> float:
        """Where edges arrive."""
        return self.x - self.radius - (self.lanes * (self.picture + TIGHT) if self.picture else 0)

    @property
    def exit(self) -> float:
        return self.x + self.radius


class Spotlight:
    """The strongest neurons of layers too large to draw. Each keeps its place while it is shown."""

    def __init__(self) -> None:
        self._shown: dict[int, list[int]] = {}

    def neurons(self, network: Network, layer: int, room: int) -> list[int]:
        count = network.sizes[layer + 1]
        if count <= room:
            return list(range(count))
        strength = np.nan_to_num(np.abs(network.layers[layer + 1].weights).sum(axis=1))
        order = np.argsort(-strength)[:room].tolist()
        shown = self._shown.get(layer, [])
        if len(shown) != room or max(shown) >= count:
            shown = sorted(order)
        for neuron in [each for each in order if each not in shown]:
            weakest = shown[int(strength[shown].argmin())]
            if strength[neuron] > DISPLACEMENT * strength[weakest]:
                shown[shown.index(weakest)] = neuron
        self._shown[layer] = shown
        return list(shown)


def column(neurons: list[int], ys: list[float], row: float, picture: float) -> Column:
    """`picture` is the largest side that weight pictures may have; 0 for none."""
    radius = min(LARGEST_NEURON, row * 0.4, max(picture * 0.3, TIGHT) if picture else row)
    return Column(neurons, 0, ys, radius, min(picture, row * 0.9))


def hidden_column(neurons: list[int], box: FRect, picture: float) -> Column:
    ys, row = spread(box, len(neurons))
    if row >= ONE_LANE_ROW or picture < 1.8 * row:
        return column(neurons, ys, row, picture)
    ys, row = spread(inset(box, 0, box.height / (len(neurons) + 1) / 2), len(neurons))
    return replace(column(neurons, ys, row, picture), picture=row * 1.8, lanes=2)


def spread(box: FRect, count: int) -> tuple[list[float], float]:
    """The heights of evenly spaced rows, and the room for each."""
    row = min(TALLEST_ROW, box.height / count)
    return [box.centery + (index - (count - 1) / 2) * row for index in range(count)], row


def arranged(box: FRect, columns: list[Column], first_span: float) -> list[Column]:
    """Left to right up to the box's edge. `first_span` weighs the gap before the first column."""
    taken = sum(each.exit - each.entry for each in columns)
    span = max(0, box.width - taken) / (len(columns) - 1 + first_span)
    placed, x = [], box.left + span * first_span
    for each in columns:
        placed.append(replace(each, x=x - each.entry))
        x = placed[-1].exit + span
    return placed


def picture_side(width: float, layers: int) -> float:
    """Weight pictures take what the spans between layers leave."""
    return max(LEAST_SPAN, min(TALLEST_ROW, (width - layers * (LEAST_SPAN + GAP)) * 0.42))


def strongest(values: Floats, most: int = MOST_EDGES) -> list[tuple[int, int, float]]:
    """Row, column and size from -1 to 1 of the largest values, the weakest first."""
    sizes = np.nan_to_num(np.abs(values), posinf=0).ravel()
    chosen = np.argsort(sizes)[-most:]
    chosen = chosen[sizes[chosen] > 0]
    rows, columns = np.divmod(chosen, values.shape[1])
    shares = values.ravel()[chosen] / (sizes.max() or 1)
    return list(zip(rows.tolist(), columns.tolist(), shares.tolist(), strict=True))
