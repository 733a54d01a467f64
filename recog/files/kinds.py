"""Telling what a file holds by its content, unless its suffix names a picture or a level."""

import re
from enum import Enum, auto
from pathlib import Path

from recog.errors import RecogError
from recog.files import idx, suffixes
from recog.files.csv_table import SEPARATORS
from recog.files.fann_network import FIRST_LINE
from recog.files.faults import about
from recog.files.limits import MOST_SET_BYTES
from recog.files.numbers import is_number
from recog.files.quickdraw import ndjson_files
from recog.files.text import BLOCK, open_bytes, text_of
from recog.words import _

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP", re.S)
_LEVEL_FIELD = re.compile(r"^(title|classes|training):", re.I | re.M)


class Kind(Enum):
    LEVEL = auto()
    NETWORK = auto()
    NAMES = auto()
    PICTURE = auto()
    FANN_DATA = auto()
    CSV = auto()
    IDX = auto()
    QUICKDRAW = auto()
    PICTURE_FOLDER = auto()


_BY_SUFFIX = {
    ".net": Kind.NETWORK,
    **dict.fromkeys(suffixes.FANN_DATA_SUFFIXES, Kind.FANN_DATA),
    **dict.fromkeys(suffixes.TABLE_SUFFIXES, Kind.CSV),
    **dict.fromkeys(suffixes.DRAWINGS_SUFFIXES, Kind.QUICKDRAW),
}


def kind_of(path: Path) -> Kind:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    with about(path):
        if path.is_dir():
            return Kind.QUICKDRAW if ndjson_files(path) else Kind.PICTURE_FOLDER
        with open_bytes(path, MOST_SET_BYTES) as file:
            head = file.read(BLOCK)
        if _PICTURE.match(head) or suffix in suffixes.PICTURE_SUFFIXES:
            return Kind.PICTURE
        if idx.MAGIC.match(head):
            return Kind.IDX
        if suffix in suffixes.LEVEL_SUFFIXES:
            return Kind.LEVEL
        text = text_of(head)
        if not text.strip():
            raise RecogError(_("The file is empty."))
        if "\0" not in text:
            if kind := _kind_of_text(text, suffix) or _BY_SUFFIX.get(suffix):
                return kind
            if suffix in (".txt", ""):
                return Kind.NAMES
        raise RecogError(
            _("This is not a level, a network, a training set, class names or a picture.")
        )


def _kind_of_text(text: str, suffix: str) -> Kind | None:
    if FIRST_LINE.search("\n".join(text[:2000].splitlines())):
        return Kind.NETWORK
    lines = [line for line in text.splitlines() if line.strip(f"{SEPARATORS} ")][:60]
    if any(line.lstrip().startswith("{") and '"drawing"' in line for line in lines[:2]):
        return Kind.QUICKDRAW
    if suffix not in suffixes.TABLE_SUFFIXES and _LEVEL_FIELD.search(text) and "classes:" in text:
        return Kind.LEVEL
    rows = [re.findall(f'[^\\s"{SEPARATORS}]+', line)[:2000] for line in lines]
    numeric = [n for n, row in enumerate(rows) if sum(map(is_number, row)) >= max(2, len(row) / 2)]
    if not numeric:
        return None
    first, *others = (rows[n] for n in numeric)
    counts = len(first) == 3 and all(word.isdecimal() for word in first)
    if counts and (not others or any(len(row) != 3 for row in rows[numeric[0] :])):
        spaced = not any(mark in lines[numeric[0]] for mark in ",;")
        if spaced or suffix not in suffixes.TABLE_SUFFIXES:
            return Kind.FANN_DATA
    if not others and len(first) < 4:
        return None
    last = lines[numeric[-1]]
    commas_part = "," in last and not all(map(is_number, last.split()))  # not decimal commas
    if commas_part or re.search(r"[;\t|]", last) or suffix in suffixes.TABLE_SUFFIXES:
        return Kind.CSV
    return Kind.FANN_DATA if max(map(len, rows)) > 2 else None
