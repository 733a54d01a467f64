"""Opening whatever the user names, picks or drops. The window imports this when it needs it."""

from pathlib import Path

from recog.drawing.ink import Ink
from recog.files.kinds import Kind, kind_of
from recog.files.level import Level, Model
from recog.files.level_file import read_level
from recog.files.locating import locate
from recog.files.names import read_names
from recog.files.network_file import read_network
from recog.files.pictures import read_picture
from recog.files.sets import Size
from recog.files.text import Progress, unwatched
from recog.files.training_sets import read_training_set


def open_any(
    source: str | Path, size: Size | None = None, progress: Progress | None = None
) -> Level | Model | tuple[str, ...] | Ink:
    """A level or training set, a network, class names or a picture. May raise SizeNeeded."""
    path = locate(source)
    match kind_of(path):
        case Kind.LEVEL:
            return read_level(path, progress or unwatched)
        case Kind.NETWORK:
            return read_network(path, size, one_row=False)
        case Kind.NAMES:
            return read_names(path)
        case Kind.PICTURE:
            return read_picture(path)
    return read_training_set(path, size, progress or unwatched, one_row=False)


def read_source(
    source: str | Path, size: Size | None = None, progress: Progress | None = None
) -> Level:
    """A level or a training set. Inputs that form no square lie in one row."""
    path = locate(source)
    if kind_of(path) is Kind.LEVEL:
        return read_level(path, progress or unwatched)
    return read_training_set(path, size, progress or unwatched, one_row=True)
