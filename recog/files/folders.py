"""What a file dialog lists: a folder's entries, and the places and drives to start from."""

import ctypes
import os
import string
import sys
from pathlib import Path

import platformdirs
from msgspec import Struct

from recog.files.names import natural_order
from recog.shipped import shipped
from recog.words import Text, _


class Entry(Struct, frozen=True):
    name: str
    is_folder: bool


def default_folder() -> Path:
    return platformdirs.user_documents_path() / "recog"


def entries(folder: Path, suffixes: tuple[str, ...]) -> list[Entry] | None:
    """Folders first. A folder that does not exist yet is empty; an unreadable one gives None."""
    try:
        with os.scandir(folder) as listing:
            found = [
                Entry(each.name, each.is_dir()) for each in listing if each.name[0] not in ".$"
            ]
    except FileNotFoundError:
        return []
    except OSError:
        return None
    wanted = [each for each in found if each.is_folder or each.name.lower().endswith(suffixes)]
    return sorted(wanted, key=lambda each: (not each.is_folder, natural_order(each.name)))


def places(own: Path) -> list[tuple[Text, Path]]:
    usual: list[tuple[Text, Path]] = [
        (_("Examples"), shipped("levels")),
        (_("Documents"), platformdirs.user_documents_path()),
        (_("Desktop"), platformdirs.user_desktop_path()),
        (_("Downloads"), platformdirs.user_downloads_path()),
        (_("Home folder"), Path.home()),
    ]
    present = [place for place in usual if os.path.isdir(place[1])]
    drives = [(drive.name or str(drive), drive) for drive in _drives()]
    return [(_("Saved by recog"), own), *present, *drives]


def _drives() -> list[Path]:
    """Without touching them: a network drive that is not connected answers after many seconds."""
    if sys.platform == "win32":
        mask = ctypes.windll.kernel32.GetLogicalDrives()  # bit 0 is drive A
        return [
            Path(f"{name}:/") for bit, name in enumerate(string.ascii_uppercase) if mask >> bit & 1
        ]
    user = Path.home().name
    parents = (Path("/Volumes"), Path("/media", user), Path("/run/media", user))
    return [Path("/"), *(drive for parent in parents for drive in sorted(parent.glob("*")))]
