"""The levels on the map: recog's own, then those saved in its folder."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from recog.drawing.eye import Eye
from recog.drawing.samples import Sample
from recog.errors import RecogError
from recog.files.faults import about
from recog.files.folders import entries
from recog.files.level import Level
from recog.files.level_file import read_level
from recog.files.locating import shipped_levels, source_name
from recog.files.suffixes import LEVEL_SUFFIXES
from recog.files.text import Progress
from recog.words import Text

MOST_PREVIEWED = 300_000  # bytes; a larger file is listed by its name alone


class Listed(Struct, frozen=True):
    source: str
    title: str
    about: Text
    quest: bool
    eye: Eye
    pictures: tuple[Sample, ...]  # the first of each class
    order: float = Level.order


def catalogue(folder: Path, found: Callable[[Listed], object], progress: Progress) -> None:
    """A faulty level is listed too, with its fault."""
    own = [
        folder / each.name for each in entries(folder, LEVEL_SUFFIXES) or [] if not each.is_folder
    ]
    for path in (*shipped_levels(), *own):
        source = source_name(path)
        plain = Listed(source, path.name, "", False, Eye(1, 1), ())
        try:
            progress(0)
            with about(path):
                large = path.stat().st_size > MOST_PREVIEWED
            level = None if large else read_level(path, progress)
        except RecogError as error:
            level, plain = None, replace(plain, about=error.message)
        if level is None:
            found(plain)
            continue
        firsts = np.sort(np.unique(level.samples.labels, return_index=True)[1])
        pictures = tuple(level.samples.samples[number] for number in firsts)
        found(
            Listed(
                source,
                level.title,
                level.about,
                bool(level.quest),
                level.eye,
                pictures,
                level.order,
            )
        )
