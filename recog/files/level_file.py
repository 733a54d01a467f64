"""Level files: YAML that a teacher can write in Notepad."""

import io
import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from recog.drawing.defaults import MOST_CLICKED_CELLS, drawing_level_parts
from recog.drawing.eye import Centring, Eye
from recog.drawing.ink import Drawing
from recog.drawing.prepare import Recipe
from recog.drawing.samples import Sample, SampleSet, Use
from recog.errors import RecogError
from recog.files import plain_yaml, ranges, schema
from recog.files.drawings import decode_drawing, encode_drawing, grid_rows
from recog.files.faults import about, at
from recog.files.level import Level
from recog.files.limits import MOST_FILE_BYTES, check_set, check_shape
from recog.files.names import check_names, tidy_name
from recog.files.quest import Quest
from recog.files.sets import Size, as_yes_or_no, name_key, set_settings, stem
from recog.files.text import Progress, check_length, open_text, unwatched
from recog.learning.examples import NO_CLASS
from recog.learning.settings import Settings
from recog.words import Translated, _

_KEYS = {Use.ANY: "samples", Use.ADDED: "added", Use.EXAM: "exam"}
_LISTS = {key: use for use, key in _KEYS.items()} | {"unseen": Use.ANY}
_NO_TEXT = Translated("")
_PARSING = 0.15  # the share of the reading that YAML takes; the drawings take the rest


class _Drawings(msgspec.Struct):
    samples: tuple[Any, ...] = ()
    added: tuple[Any, ...] = ()
    exam: tuple[Any, ...] = ()
    unseen: tuple[Any, ...] = ()  # in place of the lot


class _Class(_Drawings):
    name: Translated = _NO_TEXT


class _Heading(msgspec.Struct):
    title: Translated = _NO_TEXT
    about: Translated = _NO_TEXT
    order: float = Level.order


class _Document(_Heading):
    format: int = schema.FORMAT
    credit: Translated = _NO_TEXT
    size: str | None = None
    pad: Literal["cells", "freehand"] | None = None
    centring: Centring | None = None
    variation: bool | None = None
    speed: float = Level.speed
    eye: dict[str, Any] = {}
    recipe: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    training: str | None = None
    classes: tuple[_Class, ...] = ()
    none: _Drawings = msgspec.field(default_factory=_Drawings)
    quest: Quest | None = None


class Heading(msgspec.Struct, frozen=True):
    path: Path
    name: str
    title: str
    about: str
    order: float


def read_heading(path: Path) -> Heading:
    """What a list of levels shows. Neither the samples nor a training file are looked at."""
    with about(path):
        fields = _fields(path)
        wanted = {key: fields[key] for key in fields if key.lower() in _Heading.__struct_fields__}
        top, name = schema.convert(wanted, _Heading), stem(path)
        return Heading(path, name, top.title or name, top.about, top.order)


def read_level(path: Path, progress: Progress = unwatched) -> Level:
    with about(path):
        document = schema.convert(_fields(path, progress), _Document)
        ranges.check_range("speed", document.speed, 0.1, 1e9)
        with at("size"):
            size = schema.parse_size(document.size) if document.size else None
        trained = _training_file(path, document, size, progress)
        with at("classes"):
            classes = _class_names(document, trained)
        eye, recipe, settings = _parts(document, size, len(classes), trained)
        given = list(_values(document))
        samples = list(trained.samples.samples) if trained else []
        check_shape(eye.width, eye.height, settings.hidden, len(classes), len(samples) + len(given))
        held = set()
        for number, (field, label, key, value) in enumerate(given):
            with at(field):
                samples.append(Sample(label, decode_drawing(value, eye), _LISTS[key]))
            if key == "unseen":
                held.add(samples[-1].drawing)
            progress(_PARSING + (1 - _PARSING) * number / len(given))
        return Level(
            name=stem(path),
            title=document.title or stem(path),
            samples=SampleSet(classes, tuple(samples), frozenset(held) or None),
            eye=eye,
            recipe=recipe,
            settings=settings,
            speed=document.speed,
            about=document.about,
            credit=document.credit,
            quest=document.quest,
            order=document.order,
            as_given=trained is not None,
        )


def level_bytes(level: Level, progress: Progress = unwatched) -> bytes:
    """The whole level but its quest, in one file. No field is left to a default that may change."""
    eye, classes = level.eye, level.samples.classes
    groups: dict[int, dict[str, Any]] = {label: {} for label in (*range(len(classes)), NO_CLASS)}
    held = level.samples.held or ()
    for sample in level.samples.samples:
        key = "unseen" if sample.use is Use.ANY and sample.drawing in held else _KEYS[sample.use]
        groups[sample.label].setdefault(key, []).append(sample.drawing)
    file, written = io.BytesIO(), itertools.count(1)

    def encoded(drawing: Drawing) -> Any:
        check_length(file.tell(), MOST_FILE_BYTES)  # never write what could not be opened again
        progress(next(written) / len(level.samples))
        return encode_drawing(drawing, eye)

    for lists in groups.values():
        lists.update({key: map(encoded, drawings) for key, drawings in lists.items()})
    eye_fields = schema.plain_fields(eye)
    document = {
        "format": schema.FORMAT,
        "title": schema.text_value(level.title),
        "about": schema.text_value(level.about),
        "credit": schema.text_value(level.credit),
        "order": level.order if level.order != Level.order else "",
        "size": f"{eye_fields.pop('width')}x{eye_fields.pop('height')}",
        "pad": "freehand" if eye_fields.pop("freehand") else "cells",
        "centring": eye_fields.pop("centring"),
        "speed": min(level.speed, 1e9),
        "eye": eye_fields,
        "recipe": schema.plain_fields(level.recipe),
        "settings": schema.plain_fields(level.settings),
        "classes": [
            {"name": schema.text_value(name)} | groups[label] for label, name in enumerate(classes)
        ],
        "none": groups[NO_CLASS],
    }
    plain_yaml.dump({key: value for key, value in document.items() if value not in ("", {})}, file)
    check_length(file.tell(), MOST_FILE_BYTES)
    return file.getvalue()


def _fields(path: Path, progress: Progress = unwatched) -> dict[str, Any]:
    with open_text(path, MOST_FILE_BYTES) as file:
        fields = plain_yaml.load(file, lambda share: progress(_PARSING * share))
    if fields is None:
        raise RecogError(_("The file is empty."))
    if not isinstance(fields, dict):
        raise RecogError(_("A level is made of fields such as “title:”, “size:” and “classes:”."))
    schema.check_format(fields)
    if isinstance(classes := fields.get("classes"), list):
        fields["classes"] = [each if _has_fields(each) else {"name": each} for each in classes]
    if isinstance(size := fields.get("size"), list):
        fields["size"] = "x".join(map(str, size))
    return fields


def _has_fields(item: Any) -> bool:
    """A class may be given by its name alone, and a name may be {en: ..., ru: ...}."""
    return isinstance(item, dict) and not (item and all(len(key) == 2 for key in item))


def _training_file(
    path: Path, document: _Document, size: Size | None, progress: Progress
) -> Level | None:
    if document.training is None:
        return None
    from recog.files.training_sets import read_training_set

    with at("training"):
        relative = Path(document.training.replace("\\", "/").replace("\0", ""))
        if relative.anchor or ".." in relative.parts:
            raise RecogError(_("The training file must lie in the level's folder."))
        level = read_training_set(path.parent / relative, size, progress, one_row=True)
    if len(document.classes) == 1:
        return replace(level, samples=as_yes_or_no(level.samples))
    # Where the level uses the set's own names, it may list them in any order.
    listed = [name_key(tidy_name(each.name)) for each in document.classes]
    own = [name_key(name) for name in level.samples.classes]
    if own == listed[: len(own)] or not set(own) <= set(listed):
        return level
    samples = level.samples.relabelled([listed.index(key) for key in own])
    return replace(level, samples=replace(samples, classes=tuple(listed)))


def _class_names(document: _Document, trained: Level | None) -> tuple[str, ...]:
    own = trained.samples.classes if trained else ()
    names = tuple(_tidy(each.name) or str(n) for n, each in enumerate(document.classes, 1)) or own
    if not names:
        raise RecogError(_("There must be at least one class."))
    if len(names) < len(own):
        raise RecogError(
            _(
                "The number of classes is {named} here, but {found} in the training file.",
                named=len(names),
                found=len(own),
            )
        )
    check_names(names)
    return names


def _tidy(name: Translated) -> Translated:
    return Translated(tidy_name(name), {key: tidy_name(t) for key, t in name.translations.items()})


def _values(document: _Document) -> Iterator[tuple[str, int, str, Any]]:
    """Every drawing's place in the file, label, use and value."""
    for label, group in (*enumerate(document.classes), (NO_CLASS, document.none)):
        field = "none" if label == NO_CLASS else f"classes[{label + 1}]"
        for key in _LISTS:
            for number, value in enumerate(getattr(group, key), 1):
                yield f"{field}.{key}[{number}]", label, key, value


def _parts(
    document: _Document, size: Size | None, classes: int, trained: Level | None
) -> tuple[Eye, Recipe, Settings]:
    """The defaults for this kind of level, with whatever the file says instead."""
    values = [value for *_place, value in _values(document)]
    check_set(len(values))
    grids = [rows for value in values if (rows := grid_rows(value)) is not None]
    small = size and size[0] * size[1] <= MOST_CLICKED_CELLS
    all_grids = len(grids) == len(values) and bool(grids or small)
    if size is None and grids and grids[0]:
        size = len(grids[0][0]), len(grids[0])
    if trained:
        eye, recipe, settings = trained.eye, trained.recipe, trained.settings
    elif document.pad == "cells" or (document.pad is None and all_grids):
        eye, recipe = Eye(*(size or (5, 5)), freehand=False), Recipe()
        settings = set_settings(len(values), max(1, eye.width * eye.height), classes)
    else:
        eye, recipe, settings = drawing_level_parts(classes)
        eye = replace(eye, width=size[0], height=size[1]) if size else eye
    if document.pad:
        eye = replace(eye, freehand=document.pad == "freehand")
    if document.centring:
        eye = replace(eye, centring=document.centring)
    if document.variation is not None:
        recipe = replace(recipe, variation=document.variation)
    sized = eye.width, eye.height
    with at("size"):
        check_shape(*sized, (), 1)
    eye = schema.amended(eye, document.eye, "eye")
    eye = replace(eye, width=sized[0], height=sized[1])
    ranges.check_eye(eye)
    recipe = schema.amended(recipe, document.recipe, "recipe")
    ranges.check_ranges(recipe, "recipe")
    settings = ranges.read_settings(document.settings, settings)
    if settings.output_activation == "threshold":  # a perceptron, unless hidden layers are named
        settings = ranges.read_settings(document.settings, replace(settings, hidden=()))
    with at("settings.hidden"):
        check_shape(*sized, settings.hidden, 1)
    return eye, recipe, settings
