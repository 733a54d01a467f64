"""Training, testing and predicting without a window: the Python API, which the commands call."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import ArrayLike
from threadpoolctl import threadpool_limits

from recog.drawing.ink import Drawing
from recog.drawing.prepare import fit_eye, prepare
from recog.errors import RecogError
from recog.files import ranges
from recog.files.faults import about
from recog.files.level import Model
from recog.files.limits import check_shape
from recog.files.locating import locate
from recog.files.matching import matched
from recog.files.network_file import network_bytes, read_network
from recog.files.pictures import picture_files, read_picture
from recog.files.sets import Size, check_filled, picture_size
from recog.files.sources import read_source
from recog.files.writing import write
from recog.learning.arrays import Floats
from recog.learning.diagnosis import diagnose
from recog.learning.examples import Examples, confusion
from recog.learning.history import History
from recog.learning.optimizers import with_hidden, with_optimizer
from recog.learning.reading import Reading
from recog.learning.settings import OptimizerName, Settings
from recog.learning.state import State
from recog.learning.trainer import Trainer
from recog.words import _

WORTH_THREADS = 500_000_000  # weights × rows; below it, threads cost more than they bring

Source = str | os.PathLike[str]
Watcher = Callable[[str, float], None]  # is told the stage of the work, and its share that is done


def _unwatched(stage: str, share: float) -> None:
    pass


@dataclass(frozen=True)
class Prediction:
    file: str
    label: str | None  # the top class, even when not sure; None for a blank picture
    sure: bool
    outputs: dict[str, float]


@dataclass(frozen=True)
class Score:
    samples: int
    error: float
    accuracy: float
    classes: list[str]
    # Rows are right classes and columns guesses. A last row and column for "none of them" are
    # there only if some sample or guess is of no class.
    confusion: list[list[int]]
    notes: list[str]


@dataclass(frozen=True)
class Recogniser:
    """A network that knows its classes and how to look at a picture."""

    model: Model

    @property
    def classes(self) -> list[str]:
        return [name[:] for name in self.model.classes]

    def outputs(self, inputs: ArrayLike) -> Floats:
        """(samples, inputs) to (samples, outputs), with no centring."""
        rows, needed = np.asarray(inputs, np.float32), self.model.network.sizes[0]
        if rows.ndim != 2 or rows.shape[1] != needed:
            raise ValueError(f"inputs must have the shape (samples, {needed}), not {rows.shape}")
        return self.model.network.outputs(rows)

    def predict(self, *pictures: Source, watcher: Watcher = _unwatched) -> list[Prediction]:
        """An answer for each picture file, and for each picture in a folder."""
        paths, predictions = list(_picture_paths(pictures)), []
        for path in paths:
            predictions.append(self._prediction(str(path), read_picture(path)))
            watcher("Reading", len(predictions) / len(paths))
        return predictions

    def test(self, source: Source, watcher: Watcher = _unwatched) -> Score:
        """How well it knows all the samples of a level or a training set."""
        path, model = _located(source), self.model
        level = read_source(path, (model.eye.width, model.eye.height), partial(watcher, "Reading"))
        with about(path):
            check_filled(len(level.samples))
            inputs, labels, notes = matched(level, model)
        examples = Examples.of(inputs, labels, len(model.classes))
        trainer = Trainer(examples, State.starting_from(model.network, model.settings))
        trainer.work()
        counts = confusion(labels, trainer.guesses(trainer.training), examples.classes)
        if not counts[-1].any() and not counts[:, -1].any():
            counts = counts[:-1, :-1]
        accuracy, said = trainer.accuracy(trainer.training), list(map(str, notes))
        return Score(len(labels), trainer.error, accuracy, self.classes, counts.tolist(), said)

    def save(self, path: Source) -> None:
        write(Path(path), network_bytes(self.model))

    def _prediction(self, file: str, drawing: Drawing) -> Prediction:
        eye = self.model.eye
        reading = Reading.of(self.model.network, eye.see([drawing]), eye.is_blank(drawing))
        named: dict[str, float] = {}
        for number, (name, output) in enumerate(zip(self.classes, reading.outputs, strict=True), 1):
            named[f"{name} ({number})" if name in named else name] = float(output)
        label = None if reading.top is None else list(named)[reading.top]
        return Prediction(file, label, reading.sure, named)


@dataclass(frozen=True)
class Training:
    network: Recogniser
    epochs: int
    error: float
    accuracy: float  # on the samples that it trained on
    unseen_accuracy: float | None  # None when no sample was held out
    seconds: float
    diagnosis: str
    history: History
    notes: list[str]


def load_network(path: Source, size: Size | None = None) -> Recogniser:
    """`size` is the image's width and height, for a FANN network that another program saved."""
    return Recogniser(read_network(Path(path), size))


def train(
    source: Source,
    *,
    hidden: Sequence[int] | None = None,
    optimizer: OptimizerName | None = None,
    epochs: int | None = None,
    target_error: float | None = None,
    seed: int | None = None,
    size: Size | None = None,
    watcher: Watcher = _unwatched,
) -> Training:
    """Train on a level or a training set. Whatever is not given is taken from the source."""
    path = _located(source)
    level = read_source(path, size, partial(watcher, "Reading"))
    started = time.perf_counter()
    with about(path):
        check_filled(len(level.samples))
        choices = {"steps": epochs, "target_error": target_error, "seed": seed}
        layers = None if hidden is None else [int(neurons) for neurons in hidden]
        settings = _chosen(level.settings, choices | {"hidden": layers, "optimizer": optimizer})
        if size and not level.eye.freehand:  # a grid's cells are its drawing
            picture_size(level.eye.width * level.eye.height, size)
        wanted = replace(level.eye, width=size[0], height=size[1]) if size else level.eye
        classes = level.samples.classes
        check_shape(wanted.width, wanted.height, settings.hidden, len(classes), len(level.samples))
        with threadpool_limits(1):
            eye = fit_eye(level.samples, wanted)
            examples = prepare(level.samples, eye, level.recipe, partial(watcher, "Preparing"))
        check_filled(len(examples.training))
        trainer = Trainer(examples, State.fresh(examples, settings))
        small = len(examples.training) * len(trainer.network.parameters) < WORTH_THREADS
        with threadpool_limits(1 if small else None):
            trainer.run(report=lambda: watcher("Training", _share_trained(trainer)))
        if trainer.diverged:
            raise RecogError(_("The weights blew up in training. Lower the learning rate."))
    notes = []
    if eye.centring != wanted.centring:
        notes.append("Centring is off, since some classes differ only in size or place.")
    return Training(
        network=Recogniser(Model(trainer.network, eye, classes, settings)),
        epochs=trainer.state.epoch,
        error=trainer.error,
        accuracy=trainer.accuracy(trainer.training),
        unseen_accuracy=trainer.accuracy(trainer.unseen) if examples.unseen.originals else None,
        seconds=time.perf_counter() - started,
        diagnosis=diagnose(trainer).value,
        history=trainer.history,
        notes=notes,
    )


def _located(source: Source) -> Path:
    return locate(source if isinstance(source, str) else Path(source))


def _chosen(settings: Settings, choices: dict[str, Any]) -> Settings:
    given = {name: value for name, value in choices.items() if value is not None}
    if given.get("optimizer") in get_args(OptimizerName):
        settings = with_optimizer(settings, given["optimizer"])
    if "hidden" in given:
        settings = with_hidden(settings, tuple(filter(None, given["hidden"])))
    return ranges.read_settings(given, settings)


def _share_trained(trainer: Trainer) -> float:
    return trainer.state.epoch / max(1, trainer.state.settings.steps)


def _picture_paths(sources: Iterable[Source]) -> Iterable[Path]:
    for path in map(Path, sources):
        with about(path):
            found = picture_files(path) if path.is_dir() else [path]
            if "*" in path.name and not os.path.exists(path):  # Windows' shells leave that to us
                found = sorted(path.parent.glob(path.name)) or found
            if not found:
                raise RecogError(_("There are no pictures in this folder."))
        yield from found
