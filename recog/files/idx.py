"""MNIST's IDX: one file of pictures and one of labels, each perhaps gzipped."""

import re
from pathlib import Path
from typing import IO, Any

import numpy as np

from recog.errors import RecogError
from recog.files.faults import about
from recog.files.level import Level
from recog.files.limits import MOST_SET_BYTES, check_set
from recog.files.numbers import usable
from recog.files.sets import Size, check_filled, numbered_classes, picture_size, rows_level
from recog.files.text import BLOCK, Progress, open_bytes, share_read, unwatched
from recog.learning.arrays import Floats
from recog.words import _

MAGIC = re.compile(rb"\0\0[\x08\x09\x0b-\x0e][\x01-\x04]")
_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}


def read_idx(path: Path, size: Size | None, progress: Progress) -> Level:
    """Either file of the pair may be given."""
    with open_bytes(path, MOST_SET_BYTES) as file:
        shape, _kind = _header(file)
    partner = _partner(path, wanted="images" if len(shape) == 1 else "labels")
    if len(shape) == 1:
        numbers = _array(path, unwatched)
        with about(partner):
            pictures = _array(partner, progress)
    else:
        with about(partner):
            numbers = _array(partner, unwatched)
        pictures = _array(path, progress)
    if numbers.ndim != 1 or pictures.ndim == 1 or len(numbers) != len(pictures):
        raise RecogError(
            _("The pictures and the labels do not match. Its pair is {file}.", file=partner.name)
        )
    inputs = int(np.prod(pictures.shape[1:]))
    if pictures.ndim > 2:
        size = inputs // pictures.shape[1], pictures.shape[1]
    classes, labels = numbered_classes(numbers)
    rows = pictures.reshape(len(pictures), inputs)
    return rows_level(path, rows, labels, classes, picture_size(inputs, size), centre=True)


def _partner(path: Path, wanted: str) -> Path:
    """MNIST's names vary: train-images-idx3-ubyte.gz, train-images.idx3-ubyte, images.idx."""

    def family(name: str) -> str:
        return re.sub(r"images?|labels?|idx\d?|ubyte|\.gz$|[-_. ]", "", name.lower())

    for other in sorted(path.parent.iterdir()):
        named = wanted[:-1] in other.name.lower() and family(other.name) == family(path.name)
        if named and other.is_file() and other.name != path.name:
            return other
    raise RecogError(
        _("IDX files come in pairs. Put the one with “{word}” in its name beside it.", word=wanted)
    )


def _header(file: IO[bytes]) -> tuple[tuple[int, ...], np.dtype[Any]]:
    magic = file.read(4)
    if not MAGIC.match(magic) or len(sides := file.read(4 * magic[3])) != 4 * magic[3]:
        raise RecogError(_("This is not an IDX file, or it is cut short."))
    count, *rest = shape = tuple(np.frombuffer(sides, ">u4").tolist())
    check_set(count, int(np.prod(rest, dtype=object)))
    check_filled(min(shape))
    return shape, np.dtype(_TYPES[magic[2]])


def _array(path: Path, progress: Progress) -> Floats:
    with open_bytes(path, MOST_SET_BYTES) as file:
        shape, kind = _header(file)
        values = np.empty(shape, np.float32).ravel()
        for start in range(0, len(values), 4 * BLOCK):
            part = values[start : start + 4 * BLOCK]
            data = file.read(len(part) * kind.itemsize)
            last = start + len(part) == len(values)
            if len(data) != len(part) * kind.itemsize or (last and file.read(1)):
                raise RecogError(_("The file's length does not match its header."))
            with np.errstate(over="ignore", invalid="ignore"):
                part[:] = np.frombuffer(data, kind)
            if kind.kind == "f" and not usable(part):
                raise RecogError(_("“{value}” is not a usable number.", value=np.abs(part).max()))
            progress(share_read(file))
    return values.reshape(shape)
