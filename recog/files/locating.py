"""Where a source lies: the levels that come with recog, or a user's own file."""

from pathlib import Path

from recog.errors import RecogError
from recog.files.faults import about
from recog.files.level_file import Heading, read_heading
from recog.shipped import shipped
from recog.words import _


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
