"""Drawings kept on disk as they are made.

A journal is lines of JSON that are only ever appended, so a kill can cost at most the line
being written. Each running copy of recog has journals of its own.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from recog.drawing.eye import Eye
from recog.drawing.ink import Drawing
from recog.drawing.samples import Sample, SampleSet, Use
from recog.errors import RecogError
from recog.files.drawings import decode_drawing, encode_drawing
from recog.files.level import Level
from recog.files.limits import check_shape
from recog.files.ranges import check_eye
from recog.files.writing import safe_name
from recog.learning.examples import NO_CLASS
from recog.words import Translated, _

FORMAT = 1
SUFFIX = ".drawings"
SET_ASIDE = "set aside"
MOST_WAITING = 20  # older journals are set aside unasked
Name = tuple[str, dict[str, str]]  # a text and its translations
Miss = tuple[Drawing, int | None, str | None]  # from the arcade, with the classes meant and read


class _Heading(msgspec.Struct, tag="heading"):
    format: int
    source: str  # the level or set that the drawings were added to; empty if there was none
    name: str
    title: Name
    eye: Eye


class _Drawn(msgspec.Struct, tag="drawing"):
    """Drawings are numbered from 0 in the order of their lines."""

    drawing: Any


class _Sorted(msgspec.Struct, tag="samples"):
    classes: list[Name]
    samples: list[tuple[int, int]]  # the drawing's number and its label


class _Own(msgspec.Struct, tag="own"):
    """The present label of each sample that the level came with, once any has changed."""

    labels: list[int | None]  # None: deleted or replaced


class _Missed(msgspec.Struct, tag="missed"):
    """The arcade's drawings that wait to be taught, each by its number."""

    misses: list[tuple[int, int | None, Name | None]]


class _Pad(msgspec.Struct, tag="pad"):
    drawing: Any


_Line = _Heading | _Drawn | _Sorted | _Own | _Missed | _Pad


class Kept(msgspec.Struct, frozen=True):
    """What a journal held when it was last written."""

    path: Path
    source: str
    level: Level  # with the added drawings alone
    pad: Drawing
    own: list[int | None] | None
    missed: list[Miss]

    def joined_to(self, base: SampleSet) -> SampleSet:
        """The samples of the level that they were added to, as they were left, and then these."""
        kept, labels = self.level.samples, self.own or [sample.label for sample in base.samples]
        known = range(NO_CLASS, len(kept.classes))
        if len(labels) != len(base) or not all(label is None or label in known for label in labels):
            # The level's file has changed since, so only names can tell.
            places = {name: label for label, name in enumerate(kept.classes)}
            moved = [*map(places.get, base.classes), NO_CLASS]
            labels = [moved[sample.label] for sample in base.samples]
        own = [
            Sample(label, sample.drawing, sample.use)
            for sample, label in zip(base.samples, labels, strict=True)
            if label is not None
        ]
        saved = {_text(each, self.level.eye) for each in own if each.use is Use.ADDED}
        added = [each for each in kept.samples if _text(each, self.level.eye) not in saved]
        return SampleSet(kept.classes, (*own, *added), base.held)

    @property
    def count(self) -> int:
        return len(self.level.samples) + len(self.missed) + (not self.level.eye.is_blank(self.pad))


class Journal:
    def __init__(self, folder: Path, source: str, level: Level, pad: Drawing) -> None:
        """Nothing is written until the drawings differ from these."""
        self.folder, self.source = folder, source
        self.path: Path | None = None
        self._numbers: dict[Drawing, int] = {}
        self._samples, self._pad, self._eye = level.samples, pad, level.eye
        self._base = level.samples.samples
        self._own: list[int | None] | None = None  # as last written
        self._missed: list[Miss] = []

    def note(self, level: Level, pad: Drawing, missed: list[Miss] | None = None) -> None:
        """Bring the file up to date; no `missed` leaves the last. Raises OSError on failure."""
        missed = self._missed if missed is None else missed
        changed = level.samples is not self._samples or missed != self._missed
        if not changed and pad is self._pad:
            return
        resized = (level.eye.width, level.eye.height) != (self._eye.width, self._eye.height)
        path, self.path = self.path, None  # after a failure, the next note starts a whole file
        if path and not resized:
            # Not "ab": another copy of recog may have set the file aside in the meantime.
            with suppress(FileNotFoundError), path.open("r+b") as file:
                lines = list(self._drawing_lines(level, missed)) if changed else []
                file.seek(0, os.SEEK_END)
                file.write(_encoded([*lines, _pad_line(pad, level.eye)]))
                file.flush()
                self.path = path
        if self.path is None:
            self._numbers, self._own = {}, None
            heading = _Heading(FORMAT, self.source, level.name, _name(level.title), level.eye)
            lines = [heading, *self._drawing_lines(level, missed), _pad_line(pad, level.eye)]
            if self._numbers or not level.eye.is_blank(pad):
                self.path = self._create(level.name, _encoded(lines))
            if path:
                set_aside(path)
        self._samples, self._pad, self._eye, self._missed = level.samples, pad, level.eye, missed

    def _create(self, name: str, content: bytes) -> Path:
        """Unlike other files it is not flushed to the disk, which would cost the window a frame."""
        stem = f"{time.strftime('%Y-%m-%d %H.%M')} {safe_name(name)} {os.urandom(3).hex()}"
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f".{stem}.part"
        draft.write_bytes(content)
        return draft.replace(self.folder / (stem + SUFFIX))

    def _drawing_lines(self, level: Level, missed: list[Miss]) -> Iterator[_Line]:
        own, added = self._sorted_out(level.samples.samples)
        for drawing in (*(sample.drawing for sample in added), *(miss[0] for miss in missed)):
            if drawing not in self._numbers:
                self._numbers[drawing] = len(self._numbers)
                yield _Drawn(encode_drawing(drawing, level.eye))
        if own != self._own:
            self._own = own
            yield _Own(own or [int(sample.label) for sample in self._base])
        sorting = [(self._numbers[sample.drawing], int(sample.label)) for sample in added]
        yield _Sorted([_name(name) for name in level.samples.classes], sorting)
        if missed or self._missed:  # last, so that a kill in between loses no miss that was taught
            yield _Missed(
                [
                    (self._numbers[drawing], meant, None if read is None else _name(read))
                    for drawing, meant, read in missed
                ]
            )

    def _sorted_out(
        self, samples: tuple[Sample, ...]
    ) -> tuple[list[int | None] | None, list[Sample]]:
        """The labels of the level's own samples, or None if untouched; and the new samples."""
        if samples[: len(self._base)] == self._base:
            return None, list(samples[len(self._base) :])
        places = {(sample.drawing, sample.use): place for place, sample in enumerate(self._base)}
        own: list[int | None] = [None] * len(self._base)
        added = []
        for sample in samples:
            if (place := places.pop((sample.drawing, sample.use), None)) is None:
                added.append(sample)
            else:
                own[place] = int(sample.label)
        return own, added


def read_journal(path: Path) -> Kept:
    damaged = RecogError(_("{file}: these drawings cannot be read", file=path.name))
    try:
        *whole, _unfinished = path.read_bytes().split(b"\n")
        heading, *lines = msgspec.json.Decoder(_Line).decode_lines(b"\n".join(whole))
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        raise damaged from None
    drawn = [line.drawing for line in lines if isinstance(line, _Drawn)]
    last = {type(line): line for line in lines}
    sorting, pad = last.get(_Sorted), last.get(_Pad)
    if not (isinstance(heading, _Heading) and isinstance(sorting, _Sorted)):
        raise damaged
    labels = range(NO_CLASS, len(sorting.classes))
    misses = missed.misses if isinstance(missed := last.get(_Missed), _Missed) else []
    numbers = [sample[0] for sample in sorting.samples] + [miss[0] for miss in misses]
    fits = all(0 <= number < len(drawn) for number in numbers)
    labelled = all(label in labels for _number, label in sorting.samples)
    if heading.format != FORMAT or not (sorting.classes and fits and labelled):
        raise damaged
    eye = heading.eye
    check_shape(eye.width, eye.height, (), len(sorting.classes))
    check_eye(eye)
    samples = SampleSet(
        tuple(Translated(*name) for name in sorting.classes),
        tuple(
            Sample(label, decode_drawing(drawn[number], eye), Use.ADDED)
            for number, label in sorting.samples
        ),
    )
    on_pad = pad.drawing if isinstance(pad, _Pad) else None
    level = Level(heading.name, Translated(*heading.title), samples, eye)
    drawing, own = decode_drawing(on_pad, eye) if on_pad else eye.empty(), last.get(_Own)
    untaught: list[Miss] = [
        (
            decode_drawing(drawn[number], eye),
            meant if meant in labels[1:] else None,
            Translated(*read) if read else None,
        )
        for number, meant, read in misses
    ]
    own_labels = own.labels if isinstance(own, _Own) else None
    return Kept(path, heading.source, level, drawing, own_labels, untaught)


def waiting(folder: Path) -> list[Kept]:
    """Journals that were neither brought back nor set aside; the likeliest to be wanted first."""
    found: list[tuple[bool, float, Kept]] = []
    for path in sorted(folder.glob(f"*{SUFFIX}"), reverse=True):
        with suppress(RecogError, OSError):
            if len(found) < MOST_WAITING and (kept := read_journal(path)).count:
                found.append((len(kept.level.samples) > 0, path.stat().st_mtime, kept))
            else:
                set_aside(path)
    return [kept for *_order, kept in sorted(found, key=lambda each: each[:2], reverse=True)]


def set_aside(path: Path) -> None:
    """A journal that cannot be moved stays, and is offered again."""
    if path.parent.name != SET_ASIDE:
        with suppress(OSError):
            (path.parent / SET_ASIDE).mkdir(exist_ok=True)
            path.rename(path.parent / SET_ASIDE / path.name)


def _pad_line(pad: Drawing, eye: Eye) -> _Pad:
    return _Pad(None if eye.is_blank(pad) else encode_drawing(pad, eye))


def _text(sample: Sample, eye: Eye) -> str:
    return f"{sample.label} {encode_drawing(sample.drawing, eye)}"


def _name(text: str) -> Name:
    return str(text), dict(text.translations) if isinstance(text, Translated) else {}


def _encoded(lines: list[_Line]) -> bytes:
    return msgspec.json.Encoder().encode_lines(lines)
