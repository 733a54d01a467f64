"""Opening and saving as the window does it, with the questions that they may need to ask."""

from functools import partial
from pathlib import Path

from recog.files.sets import Size
from recog.game import opening, saving
from recog.game.notices import Choice
from recog.game.worker import Job
from recog.shipped import shipped
from recog.ui.screens.file_dialog import FileDialog
from recog.ui.screens.prompts import Pick
from recog.ui.shell import Shell
from recog.words import Text, _


def open_source(shell: Shell, source: str | Path, size: Size | None = None) -> Job:
    def ask_size(source: str, inputs: int) -> None:
        options: list[Choice] = [
            (f"{width} × {height}", partial(open_source, shell, source, (width, height)))
            for width, height in opening.possible_sizes(inputs)
        ]
        if len(options) == 1:
            options[0][1]()
        else:
            shell.open(Pick(_("Width × height of its images"), options))

    return opening.open_source(shell.desk, str(source), ask_size, size, shell.workbench)


def ask_to_open(shell: Shell, title: Text, folder: Path | None = None) -> None:
    dialog = FileDialog(shell, title, partial(open_source, shell))
    if folder:
        dialog.go(shell, folder)
    shell.open(dialog)


def ask_to_save(shell: Shell, export: saving.Export) -> None:
    def save(path: Path) -> None:
        saving.save_as(shell.desk, export, path, shell.language)

    own = shipped("levels"), shell.desk.drawings_folder  # these are for reading
    if shell.last_folder and any(map(shell.last_folder.is_relative_to, own)):
        shell.last_folder = None
    name = saving.stem(shell.lesson) + export.ending
    shell.open(FileDialog(shell, export.title, save, export.suffix, name))
