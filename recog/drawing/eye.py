"""The one path from a drawing to a network's inputs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from recog.drawing.ink import Cells, Drawing, Ink
from recog.drawing.trace import GRID, SMALLEST, Traces, trace
from recog.learning.arrays import Floats

# box: the bounding box gives place and size; moments: the centre of mass gives the place, as in
# MNIST; blend: place and size are halfway between the box's and those of the ink's mass.
Centring = Literal["off", "box", "moments", "blend"]

PIECE = 400_000  # points × cells along a side in one piece of work, which then stays in the cache
SPREADS = 3.4  # standard deviations across a typical drawing
REACH = 2.8  # standard deviations: the little ink that lies further out does not widen the box
FINEST_PEN = 0.9  # cells: a finer line would vanish between two rows of them


@dataclass(frozen=True)
class Eye:
    """Saved with a network, so that it sees new drawings as it saw its samples."""

    width: int
    height: int
    freehand: bool = True  # False: the pad is a grid whose cells are clicked
    centring: Centring = "off"
    blank: float = 0.0  # the input for paper
    ink: float = 1.0  # the input for full ink
    pen: float = 0.11  # a line's width, as a share of the inputs' side
    sharpness: float = 0.0  # 0: a line fades out softly; 1: a cell is either ink or paper
    fill: float = 0.8  # how much of the inputs' side a centred drawing takes up
    widen: float = 0.5  # 0: centring keeps proportions; 1: it makes every drawing square
    upright: float = 0.0  # the share of a drawing's slant that centring takes out

    def see(self, drawings: Sequence[Drawing]) -> Floats:
        """(drawings, width * height). Cells of the eye's size pass unchanged."""
        rows = np.empty((len(drawings), self.height, self.width), np.float32)
        traced = []
        for number, drawing in enumerate(drawings):
            if isinstance(drawing, Cells):
                rows[number] = self._resampled(drawing.values)
            elif (picture := self._ready_picture(drawing)) is not None:
                rows[number] = self._coded(self._resampled(picture / np.float32(255)))
            else:
                traced.append((number, drawing))
        inputs = rows.reshape(len(drawings), self.width * self.height)
        for start in range(0, len(traced), 64):
            numbers, inks = zip(*traced[start : start + 64], strict=True)
            inputs[list(numbers)] = self.render(Traces.of([trace(ink) for ink in inks]))
        return inputs

    def on_page(self, ink: Ink, values: Floats, width: int, height: int) -> Floats:
        """A value for each input, laid where that input looks at `ink`: (height, width)."""
        from PIL import Image

        ((x, y),), ((across, down),), (slant,) = self._frames(Traces.of([trace(ink)]))
        to_inputs = np.array(
            [
                [1 / width, -slant / height, across / 2 - x + slant * y],
                [0, 1 / height, down / 2 - y],
            ]
        ) * [[self.width / across], [self.height / down]]
        picture = Image.fromarray(values.astype(np.float32).reshape(self.height, self.width))
        return np.asarray(
            picture.transform(
                (width, height),
                Image.Transform.AFFINE,
                to_inputs.ravel().tolist(),
                Image.Resampling.BILINEAR,
            )
        )

    def render(self, traces: Traces, pens: Floats | float = 1.0) -> Floats:
        """Inputs for traces, each drawn with the eye's pen times its entry in `pens`."""
        size = np.array([self.width, self.height], np.float32)
        middles, extents, slants = self._frames(traces)
        scales = size / extents  # cells to a page
        cells = _unslanted(traces.points - middles[..., None], slants)
        cells *= scales[..., None]
        cells += (size[:, None] - 1) / 2
        pen = np.maximum(self.pen * np.sqrt(size.prod()) * pens, FINEST_PEN)
        blur = np.broadcast_to(pen / 2.355, len(cells)).astype(np.float32)  # half dark at the edge
        # The points of a line, however close together, add up to 1 along its middle.
        gaps = np.maximum(traces.sides() / GRID, 1e-9) * np.sqrt(scales.prod(axis=1))
        strengths = np.minimum(gaps / (2.507 * blur), 1)
        dots = 1 / np.maximum(traces.weights.sum(axis=1), 1)
        weights = traces.weights * np.maximum(strengths, dots)[:, None]
        shades = np.empty((len(cells), self.height, self.width), np.float32)
        for piece in self._pieces(traces):
            across = _bells(cells[piece, 0], self.width, blur[piece])
            down = _bells(cells[piece, 1], self.height, blur[piece])
            down *= weights[piece, None]
            np.matmul(down, across.transpose(0, 2, 1), out=shades[piece])
        if self.sharpness:
            shades[:] = (shades - 0.5) / max(1 - self.sharpness, 1e-6) + 0.5
        shades[shades < 0.01] = 0
        return self._coded(np.minimum(shades, 1)).reshape(len(cells), self.width * self.height)

    def shades(self, inputs: Floats) -> Floats:
        """Rows of inputs as pictures, (rows, height, width), from 0 for paper to 1 for ink."""
        shades = (inputs - self.blank) / (self.ink - self.blank)
        return np.clip(shades, 0, 1).reshape(-1, self.height, self.width)

    def empty(self) -> Drawing:
        if self.freehand:
            return Ink()
        return Cells(np.full((self.height, self.width), self.blank, np.float32))

    def is_blank(self, drawing: Drawing) -> bool:
        if isinstance(drawing, Ink):
            return drawing.blank
        return bool((drawing.values == np.float32(self.blank)).all())

    def _frames(self, traces: Traces) -> tuple[Floats, Floats, Floats]:
        """Each frame's middle and extent on the page, both (traces, 2), and its slant."""
        if self.centring == "off" or not traces.weights.any():
            whole = np.ones((len(traces.points), 2), np.float32)
            return whole / 2, whole, 0 * whole[:, 0]
        traces = traces.without_strays()
        centres = traces.mean(traces.points)
        offsets: Floats = traces.points - centres[..., None]
        xy, yy = traces.mean(offsets * offsets[:, 1:]).T
        xx = traces.mean(np.square(offsets[:, :1]))[:, 0]
        # A flat drawing has no slant to speak of.
        slants = self.upright * np.clip(xy / (yy + xx / 5 + 1e-7), -1, 1)
        offsets = _unslanted(offsets, slants)
        spreads = np.sqrt(traces.mean(np.square(offsets)))
        reach = REACH * spreads.max(axis=1, keepdims=True)
        low, high = np.maximum(offsets.min(axis=2), -reach), np.minimum(offsets.max(axis=2), reach)
        middles = (low + high) / 2 * {"box": 1, "moments": 0, "blend": 0.5}[self.centring]
        middles = centres + _unslanted(middles[..., None], -slants)[..., 0]
        extents = (high - low + SPREADS * spreads) / 2 if self.centring == "blend" else high - low
        shape = np.array([self.width, self.height], np.float32) / max(self.width, self.height)
        extents = extents / shape
        longest = np.maximum(extents.max(axis=1, keepdims=True), 4 * SMALLEST)
        # A straight line is not widened without end, or its tremor would fill the picture.
        proportions = np.maximum(extents / longest, 0.25) ** self.widen
        return middles, longest * proportions * shape / self.fill, slants

    def _pieces(self, traces: Traces) -> Iterator[slice]:
        count, points = traces.weights.shape
        step = max(1, PIECE // (points * (self.width + self.height)))
        return (slice(start, start + step) for start in range(0, count, step))

    def _ready_picture(self, ink: Ink) -> Floats | None:
        """A picture that is a grid of cells already, and has no lines to follow."""
        if ink.picture is None or ink.strokes or self.centring != "off" or not ink.picture.size:
            return None
        if self.freehand and ink.picture.shape != (self.height, self.width):
            return None
        return ink.picture.astype(np.float32)

    def _resampled(self, values: Floats) -> Floats:
        if values.shape == (self.height, self.width):
            return values
        from PIL import Image

        picture = Image.fromarray(values.astype(np.float32))
        return np.asarray(picture.resize((self.width, self.height), Image.Resampling.BOX))

    def _coded(self, shades: Floats) -> Floats:
        return self.blank + (self.ink - self.blank) * shades


def _unslanted(offsets: Floats, slants: Floats) -> Floats:
    offsets[:, 0] -= slants[:, None] * offsets[:, 1]
    return offsets


def _bells(places: Floats, cells: int, blur: Floats) -> Floats:
    """How much ink each point gives each cell of a row: (traces, cells, points)."""
    scale = (np.float32(0.5**0.5) / blur)[:, None]
    bells: Floats = (places * scale)[:, None] - (np.arange(cells, dtype=np.float32) * scale)[
        ..., None
    ]
    np.square(bells, out=bells)
    np.minimum(bells, 20, out=bells)  # keeps products out of the slow denormal numbers
    np.negative(bells, out=bells)
    return np.exp(bells, out=bells)
