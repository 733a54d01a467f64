"""The menu and the help. Both are made from the table of actions."""

from functools import partial

from recog.ui.boxes import cut_bottom, cut_left, cut_top, grid
from recog.ui.screens.prompts import closing
from recog.ui.screens.sheet import sheet
from recog.ui.shell import Screen, Shell
from recog.ui.theme import BODY, GAP, LARGE, LINE, SMALL, TIGHT
from recog.ui.widgets.buttons import Button, button_row, cap_width, choices, draw_cap
from recog.words import LANGUAGES, Text, _

MENU_WIDTH, MENU_ROW = 900, 60
HELP_WIDTH, HELP_ROW, KEYS = 1640, 58, 180
MENU = (
    "levels",
    "open",
    "save_as",
    "save_level",
    "pictures",
    "earlier",
    "full_screen",
    "help",
    "resume",
    "quit",
)


class Menu(Screen):
    def draw(self, shell: Shell) -> None:
        painter, desk = shell.painter, shell.desk
        themes: dict[str, Text] = {"dark": _("Dark"), "light": _("Light")}
        sounds: dict[bool, Text] = {False: _("Off"), True: _("On")}

        def prefer(field: str, value: object) -> None:
            desk.prefer(lambda preferences: setattr(preferences, field, value))

        def speak(language: str) -> None:
            shell.language = language
            prefer("language", language)

        settings = [
            (_("Language"), choices(LANGUAGES, shell.language, speak)),
            (_("Theme"), choices(themes, desk.preferences.theme, partial(prefer, "theme"))),
            (_("Sound"), choices(sounds, desk.preferences.sound, partial(prefer, "sound"))),
        ]
        height = (len(MENU) // 2 + len(settings)) * (MENU_ROW + TIGHT) + GAP
        room = sheet(shell, self, _("Menu"), MENU_WIDTH, height)
        for label, buttons in settings:
            name, row = grid(cut_top(room, MENU_ROW), 2)
            painter.text(label, name, LARGE)
            for button, cell in zip(buttons, grid(row, 2), strict=True):
                button_row(painter, cell, [button], stretch=True)
        cut_top(room, GAP, 0)
        for action, cell in zip(MENU, grid(room, 2, len(MENU) // 2), strict=True):
            if action == "resume":
                Button(_("Back to the lesson"), lambda: shell.close(self), "main").draw(
                    painter, cell
                )
                continue
            click = closing(shell, self, partial(shell.act, action))
            offered = shell.actions[action].offered(desk)
            Button(shell.actions[action].label, click if offered else None).draw(painter, cell)


class Help(Screen):
    opened_by, content = "help", ()

    def draw(self, shell: Shell) -> None:
        painter, theme = shell.painter, shell.painter.theme
        lines = [(each.keys[:2], each.about) for each in shell.actions.values() if each.keys]
        after_clear = [keys for keys, _about in lines].index(shell.actions["clear"].keys) + 1
        lines.insert(after_clear, (("1 … 9", "0"), _("Add the drawing to that class")))
        rows = -(-len(lines) // 2)
        room = sheet(shell, self, _("Help"), HELP_WIDTH, rows * HELP_ROW + 3 * BODY * LINE + GAP)
        tips = _(
            "The left button draws and the right one erases. Click a neuron to look inside it, "
            "and drag along the graph to go back in time. Amber is positive and blue is negative. "
            "Drop a file on the window to open it."
        )
        painter.paragraph(tips, cut_bottom(room, 3 * BODY * LINE, GAP), BODY, theme.muted)
        cells = [cell for column in grid(room, 2, 1, GAP) for cell in grid(column, 1, rows, 0)]
        for (keys, about), cell in zip(lines, cells, strict=False):
            caps = cut_left(cell, KEYS)
            for key in keys:
                if cap_width(painter, key) <= caps.width:
                    draw_cap(
                        painter,
                        cut_left(caps, cap_width(painter, key)),
                        key,
                        theme.raised,
                        theme.text,
                    )
            painter.paragraph(about, cell, BODY if painter.width(about) <= cell.width else SMALL)
