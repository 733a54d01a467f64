"""Choosing a file to open, or a name to save under."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from recog.files import folders
from recog.files.folders import Entry
from recog.files.journal import SUFFIX
from recog.files.suffixes import SUFFIXES
from recog.files.writing import safe_name
from recog.shipped import shipped
from recog.ui.boxes import cut_bottom, cut_left, cut_top, inset
from recog.ui.screens.prompts import Confirm
from recog.ui.screens.sheet import sheet
from recog.ui.shell import Screen, Shell
from recog.ui.theme import BODY, GAP, LARGE, ROW, SMALL, TIGHT
from recog.ui.widgets.buttons import Button, Pager, buttons_right
from recog.ui.widgets.field import Field
from recog.ui.zones import Zone
from recog.words import Text, _

WIDTH, HEIGHT, PLACES, LINE_HEIGHT, FIELD = 1360, 820, 280, 52, 60


class FileDialog(Screen):
    typing = True

    def __init__(
        self,
        shell: Shell,
        title: Text,
        accept: Callable[[Path], object],
        suffix: str | None = None,
        name: str = "",
    ) -> None:
        """With a suffix it saves; without, it opens."""
        self.title, self.accept, self.suffix = title, accept, suffix
        self.field, self.pager = Field(name), Pager()
        self.entries: list[Entry] = []
        self.places: list[tuple[Text, Path]] = []
        self.problem: Text = ""
        self._rows = 1
        self.folder = shell.last_folder or shell.desk.folder
        self.go(shell, self.folder)

    def go(self, shell: Shell, folder: Path) -> None:
        suffixes = (self.suffix,) if self.suffix else (*SUFFIXES, SUFFIX)

        def listed(found: tuple[list[Entry] | None, list[tuple[Text, Path]]]) -> None:
            if folder == self.folder:
                entries, places = found
                examples = shipped("levels") if self.suffix else None  # they are for reading
                self.places = [place for place in places if place[1] != examples]
                self.entries = entries or []
                self.problem = _("This folder cannot be read.") if entries is None else ""

        self.folder, self.entries, self.pager.page = folder, [], 0
        own = shell.desk.folder
        shell.desk.worker.submit(
            lambda _progress: (folders.entries(folder, suffixes), folders.places(own)), listed
        )

    def draw(self, shell: Shell) -> None:
        painter, theme = shell.painter, shell.painter.theme
        room = sheet(shell, self, self.title, WIDTH, HEIGHT)
        footer = cut_bottom(room, ROW, GAP)
        buttons = [
            Button(_("Cancel"), lambda: shell.close(self)),
            Button(_("Save") if self.suffix else _("Open"), lambda: self._enter(shell), "main"),
        ]
        if not self.suffix:
            tip = _("Pictures, with a subfolder for each class")
            buttons.insert(
                0,
                Button(
                    _("Open this folder"),
                    lambda: self._finish(shell, self._chosen_folder()),
                    tip=tip,
                ),
            )
        buttons_right(painter, footer, buttons)
        painter.text(self.problem, footer, colour=theme.bad)
        self.field.draw(painter, cut_bottom(room, FIELD, GAP))
        places = cut_left(room, PLACES, GAP)
        for name, path in self.places[: int(places.height // (ROW + TIGHT))]:
            button = Button(
                name, partial(self.go, shell, path), "chosen" if path == self.folder else "plain"
            )
            button.draw(painter, cut_top(places, ROW))
        heading = cut_top(room, ROW)
        up = Button(_("Up one folder"), lambda: self.go(shell, self.folder.parent), icon="up")
        up.draw(painter, cut_left(heading, ROW, GAP))
        self._rows = max(1, int(room.height // LINE_HEIGHT))
        shown = self.pager.shown(len(self.entries), self._rows)
        self.pager.draw(painter, heading, len(self.entries), self._rows)
        path_text = str(self.folder)
        while painter.width(path_text, SMALL) > heading.width:
            path_text = "…" + path_text[5:]
        painter.text(path_text, heading, BODY, theme.muted)
        painter.fill(room, theme.well)
        painter.zone(Zone(room.copy(), wheel=self._scroll))
        for index in shown:
            self._draw_entry(shell, cut_top(room, LINE_HEIGHT, 0), self.entries[index])

    def _draw_entry(self, shell: Shell, row: FRect, entry: Entry) -> None:
        painter, theme = shell.painter, shell.painter.theme

        def enter() -> None:
            self._choose(shell, self.folder / entry.name)

        def select() -> None:
            if not (self.suffix and entry.is_folder):
                self.field.set(entry.name)

        hovered = painter.zone(Zone(row.copy(), entry.name, select, enter, wheel=self._scroll))
        if hovered or entry.name == self.field.text:
            painter.fill(row, theme.raised)
        icon, colour = ("folder", theme.positive) if entry.is_folder else ("file", theme.muted)
        painter.icon(icon, cut_left(row, LINE_HEIGHT, 0).center, LARGE, colour)
        painter.text(entry.name, inset(row, TIGHT, 0), LARGE)

    def press(self, shell: Shell, key: str) -> bool:
        names = [entry.name for entry in self.entries]
        if key == "enter":
            self._enter(shell)
        elif key in ("up", "down") and names:
            at = names.index(self.field.text) if self.field.text in names else -(key == "down")
            at = (at + (1 if key == "down" else -1)) % len(names)
            self.field.set(names[at])
            self.pager.page = at // self._rows
        elif key in ("pageup", "pagedown"):
            self._scroll(1 if key == "pageup" else -1)
        else:
            return self.field.press(key)
        return True

    def type(self, text: str) -> None:
        self.field.type(text)

    def _chosen_folder(self) -> Path:
        chosen = Entry(self.field.text, is_folder=True) in self.entries
        return self.folder / self.field.text if chosen else self.folder

    def _scroll(self, way: int) -> None:
        self.pager.turn(-way)

    def _enter(self, shell: Shell) -> None:
        typed = self.field.text.strip().strip('"')
        if not typed:
            self.problem = _("Choose a file, or type its name.")
            return
        self._choose(shell, self.folder / os.path.expanduser(typed))

    def _choose(self, shell: Shell, path: Path) -> None:
        if os.path.isdir(path):
            if path.name == Path(self.field.text.strip()).name:
                self.field.set("")
            self.go(shell, Path(os.path.normpath(path)))
        elif not self.suffix:
            known = [
                each
                for each in (path, *(Path(f"{path}{end}") for end in SUFFIXES))
                if os.path.isfile(each)
            ]
            if known:
                self._finish(shell, known[0])
            else:
                self.problem = _("There is no such file.")
        else:
            stem = (
                path.name[: -len(self.suffix)]
                if path.name.lower().endswith(self.suffix)
                else path.name
            )
            path = path.parent / (safe_name(stem) + self.suffix)
            if os.path.exists(path):
                question = _("{file} already exists. Replace it?", file=path.name)
                shell.open(
                    Confirm(self.title, question, _("Replace"), lambda: self._finish(shell, path))
                )
            else:
                self._finish(shell, path)

    def _finish(self, shell: Shell, path: Path) -> None:
        shell.close(self)
        shell.last_folder = path.parent
        self.accept(path)
