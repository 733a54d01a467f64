"""Putting a set's samples into the terms of a network that was trained on another file."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recog.drawing.ink import Cells, Drawing
from recog.errors import RecogError
from recog.files.faults import quoted
from recog.files.level import Level, Model
from recog.files.numbers import is_number
from recog.files.sets import as_yes_or_no, picture_size
from recog.learning.arrays import Floats, Integers
from recog.learning.examples import NO_CLASS
from recog.words import Text, _


def matched(level: Level, model: Model) -> tuple[Floats, Integers, list[Text]]:
    """The network's inputs and labels for the level's samples, and notes for the user."""
    samples = as_yes_or_no(level.samples) if len(model.classes) == 1 else level.samples
    used = np.unique(samples.labels[samples.labels != NO_CLASS]).tolist()
    numbers, notes = class_numbers(samples.classes, used, model.classes)
    drawings = [_fitted(sample.drawing, level, model) for sample in samples.samples]
    return model.eye.see(drawings), np.array([*numbers, NO_CLASS])[samples.labels], notes


def class_numbers(
    names: Sequence[str], used: Sequence[int], known: Sequence[str]
) -> tuple[list[int], list[Text]]:
    """Each name's place among the known ones: by name in any language, else by order."""
    in_order = list(range(len(names)))
    if list(names) == list(known):
        return in_order, []
    # "A" and "a" may be two classes, so a name spelt exactly wins over one in another case.
    exact = {text: n for n, name in enumerate(known) for text in _spellings(name)}
    places = {text.casefold(): number for text, number in exact.items()} | exact
    found = [
        next((places[text] for text in texts if text in places), NO_CLASS)
        for texts in ([*_spellings(name), name.casefold()] for name in names)
    ]
    unknown = [names[label] for label in used if found[label] == NO_CLASS]
    if not unknown:
        return found, []
    only_numbers = all(map(is_number, names)) or all(map(is_number, known))
    if len(names) == len(known) and (only_numbers or len(unknown) == len(used)):
        return in_order, [_("The class names differ, so the classes were matched by their order.")]
    raise RecogError(_("The network has no class “{name}”.", name=quoted(unknown[0])))


def _spellings(name: str) -> list[str]:
    return [name[:], *getattr(name, "translations", {}).values()]


def _fitted(drawing: Drawing, level: Level, model: Model) -> Drawing:
    if not isinstance(drawing, Cells):
        return drawing
    eye = model.eye
    # Pictures of handwriting can be seen at any size, but a grid's cells are its drawing.
    handwriting = eye.freehand and level.eye.freehand
    resampled = handwriting and drawing.values.size != eye.width * eye.height
    if drawing.values.shape != (eye.height, eye.width) and not resampled:
        picture_size(drawing.values.size, (eye.width, eye.height))
        drawing = replace(drawing, values=drawing.values.reshape(eye.height, eye.width))
    if level.as_given or (level.eye.blank, level.eye.ink) == (eye.blank, eye.ink):
        return drawing
    shades = (drawing.values - level.eye.blank) / (level.eye.ink - level.eye.blank)
    return Cells(eye.blank + (eye.ink - eye.blank) * shades)
