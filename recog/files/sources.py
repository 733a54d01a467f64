"""Opening whatever the user names, picks or drops."""

from pathlib import Path

from recog.drawing.ink import Ink
from recog.errors import RecogError
from recog.files.faults import about
from recog.files.kinds import Kind, kind_of
from recog.files.level import Level, Model
from recog.files.level_file import Heading, read_heading, read_level
from recog.files.names import read_names
from recog.files.network_file import read_network
from recog.files.pictures import read_picture
from recog.files.sets import Size
from recog.files.text import Progress, unwatched
from recog.files.training_sets import read_training_set
from recog.shipped import shipped
from recog.words import _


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


def locate(source: str | Path) -> Path:
    """A file of that name, else a shipped level, else a folder; `./name` is always a path."""
    path = Path(source)
    with about(path):
        if isinstance(source, str) and source == path.name and not path.is_file():
            for level in _shipped_files():
                if level.stem == source.lower():
                    return level
            if not path.exists() and not path.suffix:
                raise RecogError(_("There is no such file or level. “recog levels” lists them."))
    return path


def source_name(path: Path) -> str:
    """What opens the file again from any folder: a shipped level's name, or else a whole path."""
    is_shipped = path.parent == shipped("levels") and path.suffix == ".yaml"
    return path.stem if is_shipped else str(path.absolute())


def source_path(name: str) -> Path:
    return Path(name) if Path(name).is_absolute() else shipped("levels") / f"{name}.yaml"


def shipped_headings() -> list[Heading]:
    """The levels that come with recog, in their order."""
    return sorted(map(read_heading, _shipped_files()), key=lambda heading: heading.order)


def shipped_levels() -> list[Path]:
    return [heading.path for heading in shipped_headings()]


def _shipped_files() -> list[Path]:
    return sorted(shipped("levels").glob("*.yaml"))
