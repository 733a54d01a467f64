"""CSV: a sample a row, with its class in one column."""

import csv
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import numpy as np

from recog.errors import RecogError
from recog.files.faults import at, line, quoted
from recog.files.level import Level
from recog.files.limits import MOST_SET_BYTES, check_set
from recog.files.names import tidy_name
from recog.files.numbers import is_number, parse_numbers
from recog.files.sets import Labels, Size, numbered_classes, picture_size, rows_level
from recog.files.text import BLOCK, Progress, count_lines, open_text, share_read
from recog.learning.arrays import Floats
from recog.words import _

SEPARATORS = ";\t,|"  # a comma comes late, since it may be a decimal one
# No class is likely to be named by one of these, so they mark a row of titles.
SURE_TITLES = (
    "label", "labels", "class", "classes", "target", "category", "класс", "метка", "ответ",
)  # fmt: skip
LABEL_TITLES = (
    *SURE_TITLES,
    *("digit", "letter", "word", "цифра", "буква", "name", "имя", "название", "y"),
)  # the likelier first
COUNTER_TITLES = ("", "id", "index", "#", "№", "no", "unnamed: 0", "номер")
TOTAL_TITLES = ("total", "totals", "grand total", "итого", "итог", "всего")
HEAD_LINES = 40
LONGEST_LINE = 1 << 20


@dataclass(frozen=True)
class _Shape:
    separator: str
    columns: int
    skipped: int  # lines above the first sample
    label: int | None  # the class's column, unless only the numbers can tell
    named: bool  # whether the classes are words
    counter: bool  # whether the first column only numbers the rows
    header: list[str]


def read_csv(path: Path, size: Size | None, progress: Progress) -> Level:
    labels = Labels()
    with open_text(path, MOST_SET_BYTES) as file:
        lines = _lines(file)
        head = list(itertools.islice(lines, HEAD_LINES))
        shape = _shape(head)
        inputs = shape.columns - 1 - shape.counter
        size = picture_size(inputs, size)
        room = count_lines(path, MOST_SET_BYTES)
        check_set(room - shape.skipped, inputs)
        table, count = np.empty((room, inputs + 1), np.float32), 0
        body = enumerate(itertools.chain(head[shape.skipped :], lines), shape.skipped + 1)
        filled: Iterator[tuple[int, str]] = (
            each for each in body if each[1].strip(f'{SEPARATORS}" \n\x1a')
        )
        filled = _without_total(filled, shape)
        while batch := list(itertools.islice(filled, max(1, BLOCK // 3 // shape.columns))):
            rows = _quickly(batch, shape, labels)
            rows = _carefully(batch, shape, labels) if rows is None else rows
            table[count : count + len(rows)] = rows[:, _order(shape)]
            count += len(rows)
            progress(share_read(file))
    table = table[:count]
    first = shape.label is not None or _label_is_first(table)
    column, values = (table[:, 0], table[:, 1:]) if first else (table[:, -1], table[:, :-1])
    classes, numbers = (
        labels.in_order(column.astype(np.intp)) if shape.named else numbered_classes(column)
    )
    return rows_level(path, values, numbers, classes, size, centre=True)


def separator_of(lines: list[str]) -> str | None:
    """The mark that parts most of the lines into columns."""
    filled = [text for text in lines if text.strip()]
    for separator in SEPARATORS:
        if filled and 2 * sum(separator in text for text in filled) >= len(filled):
            return separator
    return None


def _lines(file: TextIO) -> Iterator[str]:
    while text := file.readline(LONGEST_LINE):
        if len(text) == LONGEST_LINE:
            check_set(0, max(map(text.count, SEPARATORS)))
            raise RecogError(_("A line is too long."))
        yield text


def _without_total(lines: Iterator[tuple[int, str]], shape: _Shape) -> Iterator[tuple[int, str]]:
    """A spreadsheet's last row may add up the others; it is no sample."""
    last = next(lines, None)
    for following in lines:
        if last:
            yield last
        last = following
    if last and not _is_total(_cells(last[1], shape.separator)):
        yield last


def _is_total(cells: list[str]) -> bool:
    return any(cell.lower().rstrip(":") in TOTAL_TITLES for cell in cells[:2] + cells[-1:])


def _cells(text: str, separator: str) -> list[str]:
    try:
        row = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise RecogError(_("A line is too long.")) from error
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _shape(head: list[str]) -> _Shape:
    separator = separator_of(head) or separator_of(head[-1:])
    rows = [_cells(text, separator or ",") for text in head]
    widths = Counter(
        len(row) for row in reversed(rows) if len(row) > 1 and any(map(is_number, row))
    )
    if not separator or not widths:
        raise RecogError(_("A table needs a row for each sample: its class and its numbers."))
    columns = widths.most_common(1)[0][0]
    start = next(n for n, row in enumerate(rows) if len(row) == columns or _numeric(row, columns))
    full = [row for row in rows[start:] if len(row) == columns]
    header = rows[start] if _is_header(rows[start], full[1:]) else []
    titles = [title.lower() for title in header]
    counter = columns > 2 and bool(titles) and titles[0] in COUNTER_TITLES
    body = [row for row in full if row is not header and not _is_total(row)]
    wordy = [
        column
        for column in range(counter, columns)
        if 2 * sum(not is_number(row[column] or "0") for row in body) > len(body)
    ]
    titled = [titles.index(title) for title in LABEL_TITLES if title in titles[:columns]]
    if titled and titles[titled[0]] == "y" and "x" in titles:
        titled = []  # a coordinate
    label = next(iter([each for each in titled if each in wordy] or wordy or titled), None)
    named = label is not None and not all(is_number(row[label] or "0") for row in body)
    return _Shape(separator, columns, start + bool(header), label, named, counter, header)


def _numeric(row: list[str], columns: int) -> bool:
    """Whether a row of the wrong length is a faulty sample rather than a title."""
    return sum(map(is_number, row)) > max(1, columns // 2)


def _is_header(row: list[str], below: list[list[str]]) -> bool:
    numbers = [cell for cell in row if is_number(cell)]
    if len(numbers) < len(row) - 1 and 2 * len(numbers) <= len(row):
        return True
    if any(cell.lower() in SURE_TITLES for cell in row):
        return True
    # Programs that are given no titles number the columns.
    counts = ([str(n + first) for n in range(len(numbers))] for first in (0, 1))
    titled = len(numbers) < len(row) and bool(below) and all(map(is_number, below[0]))
    return numbers in counts and (len(numbers) > 4 or titled)


def _order(shape: _Shape) -> list[int] | slice:
    """The columns to keep, with the class first if its column is known."""
    if shape.label in (None, int(shape.counter)):
        return slice(int(shape.counter), None)
    others = (each for each in range(shape.counter, shape.columns) if each != shape.label)
    return [shape.label or 0, *others]


def _quickly(batch: list[tuple[int, str]], shape: _Shape, labels: Labels) -> Floats | None:
    """Regular rows at numpy's speed; None where it takes a closer look."""
    separator, texts = shape.separator, []
    for _number, text in batch:
        if text.count(separator) != shape.columns - 1 or '"' in text:
            return None
        if shape.counter:
            text = "0" + text[text.index(separator) :]
        if shape.named and shape.label is not None:
            last = shape.label == shape.columns - 1
            cells = text.rsplit(separator, 1) if last else text.split(separator, shape.label + 1)
            column = -1 if last else shape.label
            if tidy_name(cells[column]) in ("", *shape.header[shape.label : shape.label + 1]):
                return None
            cells[column] = str(labels.number(cells[column]))
            text = separator.join(cells)
        texts.append(text)
    joined = "\n".join(texts)
    joined = joined.replace(separator + " ", separator) if " " in joined else joined
    listed = joined.replace(separator, "\n")
    codes = np.frombuffer(listed.encode(), np.uint8)
    if not listed.isascii() or ((codes <= ord(" ")) & (codes != ord("\n"))).any():
        return None
    try:
        values = parse_numbers(listed)
    except RecogError:
        return None
    # With no gap inside any cell, the right count of numbers means that no cell is empty.
    regular = len(values) == len(batch) * shape.columns
    return values.reshape(len(batch), shape.columns) if regular else None


def _carefully(batch: list[tuple[int, str]], shape: _Shape, labels: Labels) -> Floats:
    rows = []
    for number, text in batch:
        with at(line(number)):
            cells = _cells(text, shape.separator)
            if cells == shape.header or not cells:  # files that were joined repeat the header
                continue
            if len(cells) != shape.columns:
                raise RecogError(
                    _(
                        "The number of columns is {found} here, but {columns} in other rows.",
                        found=len(cells),
                        columns=shape.columns,
                    )
                )
            if shape.counter:
                cells[0] = "0"
            if shape.named and shape.label is not None:
                cells[shape.label] = str(labels.number(cells[shape.label]))
            rows.append(_row(cells, shape.separator))
    return np.array(rows, np.float32).reshape(-1, shape.columns)


def _row(cells: list[str], separator: str) -> Floats:
    if "" in cells:
        raise RecogError(_("Column {number} is empty.", number=cells.index("") + 1))
    text = " ".join(cells)
    if separator == "," and (unclear := re.search(r"(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d)", text)):
        raise RecogError(
            _("“{value}” could be a fraction or thousands. Use a point.", value=quoted(unclear[0]))
        )
    row = parse_numbers(text)
    if len(row) != len(cells):
        spaced = next((cell for cell in cells if not is_number(cell)), text)
        raise RecogError(_("“{value}” is not a usable number.", value=quoted(spaced)))
    return row


def _label_is_first(table: Floats) -> bool:
    """With numbers alone, the class is whichever outer column looks like class numbers."""
    middle = table[:, 1:-1]
    inputs = {float(middle.min()), float(middle.max())} if middle.size else set()

    def likeness(column: Floats) -> int:
        values = np.unique(column)
        if len(values) < 2 or (values != np.round(values)).any():
            return 0
        in_a_run = values[0] in (0, 1) and values[-1] - values[0] == len(values) - 1
        beyond = bool(inputs) and values[-1] > max(inputs)
        return 1 + 2 * int(in_a_run and values[-1] not in inputs) + int(beyond)

    first, last = likeness(table[:, 0]), likeness(table[:, -1])
    if first == last and len(table):
        raise RecogError(
            _("It is unclear which column holds the class. Add a header that calls it “label”.")
        )
    return first > last
