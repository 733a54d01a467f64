"""The one way to write: a file is either whole or as it was before."""

import errno
import itertools
import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from recog.files.faults import about, printable

LONGEST_NAME = 60  # characters; file systems allow 255 bytes, and a character takes up to four
_DEVICES = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)", re.I)


def write(path: Path, data: bytes) -> None:
    """Create or replace a file, and any missing folders above it."""
    with about(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device such as /dev/null must not be replaced
            return
        target = path.resolve() if path.is_symlink() else path  # a link stays a link
        check_writable(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(target, data, target.with_name(f".{os.urandom(6).hex()}.part"))


def write_new(folder: Path, stem: str, files: Mapping[str, bytes]) -> list[Path]:
    """Write `stem-001` with each of the suffixes, or the next number. Never overwrites."""
    with about(folder):
        folder.mkdir(parents=True, exist_ok=True)
        stem = safe_name(stem)
        numbered = re.compile(re.escape(stem) + r"-(\d{3,6})(?!\d)", re.I)
        taken = (numbered.match(path.name) for path in folder.iterdir())
        for number in itertools.count(1 + max((int(each[1]) for each in taken if each), default=0)):
            name = f"{stem}-{number:03}"
            # Only one program can make a folder, on every file system: that claims the number.
            claim = folder / f".{name}.part"
            paths = [folder / (name + suffix) for suffix in files]
            if any(os.path.lexists(path) for path in paths):
                continue
            try:
                claim.mkdir()
            except FileExistsError:
                continue
            try:
                if not any(os.path.lexists(path) for path in paths):
                    for path, data in zip(paths, files.values(), strict=True):
                        _replace(path, data, claim / "file.part")
                    break
            finally:
                shutil.rmtree(claim, ignore_errors=True)
    return paths


def check_writable(path: Path) -> None:
    """Raise the OSError that writing would, as far as can be told beforehand."""
    nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
    if nearest.is_dir() == (nearest == path):
        raise OSError(errno.EISDIR if nearest == path else errno.ENOTDIR, "")
    if not os.access(nearest, os.W_OK):
        raise OSError(errno.EACCES, "")


def safe_name(text: str) -> str:
    """A file name that every system accepts, as close to the text as can be."""
    name = re.sub(r'[<>:"/\\|?*]', "_", printable(text)).strip(". ")[:LONGEST_NAME].rstrip(". ")
    return "_" + name if not name or _DEVICES.match(name) else name


def _replace(path: Path, data: bytes, draft: Path) -> None:
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no older file, or the disk keeps no permissions
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
