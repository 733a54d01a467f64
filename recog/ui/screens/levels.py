"""The map of levels, with the stars won on each."""

from functools import partial

from pygame import FRect

from recog.game.catalogue import Listed, catalogue
from recog.game.goals import MOST_STARS
from recog.ui.boxes import around, cut_bottom, cut_top, grid, inset
from recog.ui.opening import ask_to_open, open_source
from recog.ui.screens.prompts import Confirm, closing
from recog.ui.screens.sheet import sheet
from recog.ui.shell import Screen, Shell
from recog.ui.theme import BODY, GAP, LINE, ROW, SMALL, TEXT_ROW, TIGHT, mix
from recog.ui.widgets.buttons import Button, Pager, buttons_right, stars
from recog.ui.widgets.thumbnails import thumbnail
from recog.ui.zones import Zone
from recog.words import Text, _

WIDTH, HEIGHT = 1760, 900
FREE_COLUMNS, MOST_FREE_COLUMNS, QUEST_COLUMNS, QUEST_ROWS = 6, 8, 5, 3
PICTURES, STAR = 3, 28


class LevelMap(Screen):
    opened_by = "levels"

    def __init__(self, shell: Shell) -> None:
        self.levels: list[Listed] = []  # filled one by one in the background
        self.free_pages, self.quest_pages = Pager(), Pager()
        self.about: Text = ""  # of the level under the pointer
        folder = shell.desk.folder
        self.job = shell.desk.worker.submit(
            lambda progress: catalogue(folder, self.levels.append, progress)
        )

    @property
    def content(self) -> object:
        return len(self.levels)

    def draw(self, shell: Shell) -> None:
        painter, desk = shell.painter, shell.desk
        room = sheet(shell, self, _("Levels"), WIDTH, HEIGHT)
        footer = cut_bottom(room, ROW, GAP)
        question = _("Forget all stars and best scores, for the next class?")
        reset = Confirm(_("Reset progress"), question, _("Reset"), desk.reset_progress)
        browse = closing(shell, self, partial(ask_to_open, shell, _("Open a file")))
        buttons_right(
            painter,
            footer,
            [Button(reset.title, partial(shell.open, reset)), Button(_("Open a file"), browse)],
        )
        levels, self.about = sorted(self.levels, key=lambda level: level.order), ""
        quests = [level for level in levels if level.quest]
        won = sum(desk.preferences.stars.get(level.source, 0) for level in quests)
        row = (room.height - 2 * ROW - GAP) / (1 + QUEST_ROWS)
        free = [level for level in levels if not level.quest]
        columns = min(max(len(free), FREE_COLUMNS), MOST_FREE_COLUMNS)
        self._draw_section(
            shell,
            cut_top(room, ROW + row, GAP),
            _("Free play"),
            free,
            columns,
            1,
            self.free_pages,
        )
        title = _("Campaign: {won} of {most} stars", won=won, most=MOST_STARS * len(quests))
        self._draw_section(shell, room, title, quests, QUEST_COLUMNS, QUEST_ROWS, self.quest_pages)
        painter.paragraph(self.about, footer.inflate(0, GAP), BODY, painter.theme.muted)

    def _choose(self, shell: Shell, level: Listed) -> None:
        shell.close(self)
        open_source(shell, level.source)

    def _draw_section(
        self,
        shell: Shell,
        box: FRect,
        title: Text,
        levels: list[Listed],
        columns: int,
        rows: int,
        pager: Pager,
    ) -> None:
        heading, room = cut_top(box, ROW - TIGHT), columns * rows
        shown = pager.shown(len(levels), room)
        pager.draw(shell.painter, heading, len(levels), room)
        shell.painter.text(title, heading, BODY, shell.painter.theme.muted)
        for index, tile in zip(shown, grid(box, columns, rows, TIGHT + 4), strict=False):
            self._draw_tile(shell, tile, levels[index], index + 1)

    def _draw_tile(self, shell: Shell, tile: FRect, level: Listed, number: int) -> None:
        painter, theme = shell.painter, shell.painter.theme
        click = partial(self._choose, shell, level)
        hovered = painter.zone(Zone(tile, level.title, click))
        if hovered:
            self.about = level.about
        edge = theme.accent if level.source == shell.lesson.origin.source else theme.raised
        painter.framed(tile, mix(theme.panel, theme.raised, 1 if hovered else 0.45), edge)
        room, title = inset(tile, TIGHT + 2, TIGHT), level.title
        if level.quest:
            row = cut_bottom(room, STAR, TIGHT / 2)
            stars(
                painter,
                around(row.center, 3 * STAR, STAR),
                shell.desk.preferences.stars.get(level.source, 0),
            )
            painter.text(str(number), row, SMALL, theme.muted)
        words = cut_top(room, BODY * LINE if level.quest else 2 * TEXT_ROW, TIGHT / 2)
        painter.paragraph(title, words, BODY, bold=True, align="centre")
        pictures = level.pictures[:PICTURES]
        side = min(room.height, (room.width - 2 * TIGHT) / PICTURES)
        if not pictures:
            painter.icon("pen", room.center, side * 0.8, theme.muted)
        strip = around(room.center, len(pictures) * (side + TIGHT) - TIGHT, side)
        for sample, cell in zip(pictures, grid(strip, max(1, len(pictures))), strict=False):
            thumbnail(painter, cell, sample.drawing, level.eye, theme.of_class(sample.label))
