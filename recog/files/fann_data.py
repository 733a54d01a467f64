"""FANN's training text: the counts of samples, inputs and outputs, then every sample's numbers."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import numpy as np

from recog.errors import RecogError
from recog.files.faults import at, line, quoted
from recog.files.level import Level
from recog.files.limits import MOST_SET_BYTES, check_set
from recog.files.names import numbered
from recog.files.numbers import is_number, number_lines, parse_numbers
from recog.files.sets import Size, numbered_classes, picture_size, rows_level
from recog.files.text import BLOCK, Progress, open_text, share_read, unwatched
from recog.learning.arrays import Floats, Integers
from recog.learning.examples import NO_CLASS, Rows
from recog.words import Text, _

MOST_TITLE_LINES = 50


@dataclass(frozen=True)
class _Layout:
    """Where the numbers stood in the file, for naming the place of a fault."""

    ends: Integers  # how many numbers have been read by the end of each line
    first_line: int

    def place(self, number: int) -> Text:
        """The line of a number, counted from 0 after the header."""
        return line(self.first_line + int(np.searchsorted(self.ends, number, "right")))


def read_fann_data(path: Path, size: Size | None, progress: Progress) -> Level:
    with open_text(path, MOST_SET_BYTES) as file:
        (samples, inputs, outputs), rest, first_line, separators = _header(file)
        with at(line(first_line)):
            check_set(samples, inputs, outputs)
        size = picture_size(inputs, size)
        values = np.empty(samples * (inputs + outputs), np.float32)
        ends, count, lines = [], 0, first_line
        for piece in _pieces(file, rest, separators):
            numbers = _numbers(piece, lines)
            room = values[count : count + len(numbers)]
            room[:] = numbers[: len(room)]
            ends.append(count + _numbers_by_line_end(piece))
            count, lines = count + len(numbers), lines + len(ends[-1])
            progress(share_read(file))
    layout = _Layout(np.concatenate([*ends, [count]]), first_line)
    _check_rows(layout, inputs, outputs)
    _check_count(layout, samples, inputs + outputs)
    table = values.reshape(samples, inputs + outputs)
    classes, labels = _classes(table[:, inputs:], layout, inputs)
    return rows_level(path, table[:, :inputs], labels, classes, size, centre=False)


def training_bytes(rows: Rows, classes: int, progress: Progress = unwatched) -> bytes:
    """The samples themselves, without their varied copies, with a 0/1 target for each class."""
    count, inputs = rows.originals, rows.inputs.shape[1]
    answers = [*number_lines(np.eye(classes)), " ".join("0" * classes)]  # NO_CLASS is the last
    file, step = io.BytesIO(), max(1, BLOCK // 4 // inputs)
    file.write(f"{count} {inputs} {classes}\n".encode())
    for start in range(0, count, step):
        part = slice(start, min(count, start + step))
        pairs = zip(number_lines(rows.inputs[part]), rows.labels[part].tolist(), strict=True)
        file.write("".join(f"{row}\n{answers[label]}\n" for row, label in pairs).encode())
        progress(part.stop / count)
    return file.getvalue()


def _header(file: TextIO) -> tuple[list[int], str, int, str]:
    """The three counts, the rest of their line, its number, and what parts numbers like a space."""
    counts: list[str] = []
    for number in range(1, MOST_TITLE_LINES):
        text = file.readline(BLOCK)
        words = re.sub("[,;]", " ", text.partition("#")[0]).split()
        if not all(is_number(word) for word in words[:3]) and not counts:
            continue  # a title
        counts = [] if len(words) == 3 else counts  # what came before was a title too
        needed = 3 - len(counts)
        counts += words[:needed]
        if len(counts) == 3:
            if not all(re.fullmatch("[0-9]{1,30}", each) and int(each) for each in counts[1:]):
                break
            if not re.fullmatch("[0-9]{1,30}", counts[0]):
                break
            *_counts, rest = re.split(r"[\s,;]+", text.lstrip(), maxsplit=needed)
            more = len(words) > needed and is_number(words[needed])
            commas = re.match(r"\s*\d+\s*,", text)
            separators = ";," if commas else ";"
            return [int(each) for each in counts], rest if more else "\n", number, separators
    raise RecogError(
        _("A training set starts with three whole numbers: samples, inputs and outputs.")
    )


def _pieces(file: TextIO, rest: str, separators: str) -> Iterator[str]:
    """The text in blocks that end between numbers, with only spaces and line ends parting them."""
    while True:
        block = file.read(BLOCK)
        text = rest + block
        for separator in (*separators, "\xa0", "\x1a", ", ", ",\n"):
            if separator[0] in text:
                text = text.replace(separator, separator[1:] or " ")
        cut = 1 + max(map(text.rfind, " \n\t")) if block else 0
        piece, rest = (text[:cut], text[cut:]) if cut else (text, "")
        yield piece
        if not block:
            return


def _numbers(piece: str, first_line: int) -> Floats:
    try:
        return parse_numbers(piece)
    except RecogError:
        for number, text in enumerate(piece.split("\n"), first_line):
            with at(line(number)):
                parse_numbers(text)
        raise


def _numbers_by_line_end(piece: str) -> Integers:
    characters = np.frombuffer((" " + piece).encode(), np.uint8)
    gaps = characters <= ord(" ")
    starts = np.flatnonzero(gaps[:-1] > gaps[1:])
    return np.searchsorted(starts, np.flatnonzero(characters == ord("\n")))


def _check_rows(layout: _Layout, inputs: int, outputs: int) -> None:
    """In a file laid out in rows, a number too many or too few would shift all that follows."""
    record, total = inputs + outputs, int(layout.ends[-1])
    lengths = np.diff(layout.ends, prepend=0)
    lengths = lengths[lengths > 0]
    starts = np.arange(0, total - record + 1, record)
    wrapped = len(lengths) > 2 and (lengths[:-1] == lengths[0]).all() and lengths[0] != record
    in_rows = np.isin(lengths, (inputs, outputs, record)).sum() >= len(starts) / 2
    if wrapped or not in_rows:
        return
    broken = ~np.isin(starts + record, layout.ends)
    parted = np.isin(starts + inputs, layout.ends)
    if (lengths == record).sum() < len(starts) / 2 and parted.sum() >= len(starts) / 2:
        broken |= ~parted & ~np.isin(starts, layout.ends[np.diff(layout.ends, append=0) == record])
    if broken.any():
        sample = int(broken.argmax())
        with at(layout.place(starts[sample] + (inputs if parted[sample] else 0))):
            raise RecogError(
                _(
                    "Sample {number} has a number too many or too few: the header gives "
                    "inputs {inputs}, outputs {outputs}.",
                    number=sample + 1,
                    inputs=inputs,
                    outputs=outputs,
                )
            )


def _check_count(layout: _Layout, samples: int, record: int) -> None:
    total = int(layout.ends[-1])
    found, spare = divmod(total, record)
    if total == samples * record:
        return
    with at(layout.place(min(total - 1, samples * record))):
        if spare:
            raise RecogError(
                _(
                    "Sample {number} is cut short, and the header's count of samples is {samples}.",
                    number=found + 1,
                    samples=samples,
                )
            )
        raise RecogError(
            _(
                "The header's count of samples is {samples}, but the file holds {found}.",
                samples=samples,
                found=found,
            )
        )


def _classes(targets: Floats, layout: _Layout, inputs: int) -> tuple[tuple[str, ...], Integers]:
    outputs = targets.shape[1]

    def refuse(sample: int, cause: Text) -> None:
        with at(layout.place(sample * (inputs + outputs) + inputs)):
            raise RecogError(cause)

    no = -1 if (targets == -1).sum() > (targets == 0).sum() else 0
    odd = targets != np.round(targets) if outputs == 1 else (targets != 1) & (targets != no)
    if odd.any():
        cause = _(
            "A target is {value}. Targets are 0/1 or −1/1 for each class, "
            "or one whole class number.",
            value=quoted(str(targets[odd][0]).removesuffix(".0")),
        )
        refuse(int(odd.any(axis=1).argmax()), cause)
    if outputs == 1:
        return numbered_classes(targets[:, 0])
    yeses = (targets == 1).sum(axis=1)
    if (yeses > 1).any():
        cause = _("The targets name several classes at once, but a sample has only one.")
        refuse(int((yeses > 1).argmax()), cause)
    return numbered(outputs), np.where(yeses == 1, targets.argmax(axis=1), NO_CLASS)
