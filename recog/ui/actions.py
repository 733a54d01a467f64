"""The table of actions: every hotkey, and the button, tooltip and line of help that go with it."""

from recog.game import saving, tuning
from recog.game.desk import Desk
from recog.ui.main_screen import panel_at_pointer
from recog.ui.opening import ask_to_open, ask_to_save, open_source
from recog.ui.panels.zoom import zoom
from recog.ui.screens.cards import Cards
from recog.ui.screens.levels import LevelMap
from recog.ui.screens.menu import Help, Menu
from recog.ui.shell import Action, Shell, needs
from recog.words import _


def _free(desk: Desk) -> bool:
    return desk.attempt is None


def _has_cards(desk: Desk) -> bool:
    return desk.attempt is not None and Cards(desk.attempt).count > 0


def _escape(shell: Shell) -> None:
    if shell.screens:
        shell.close(shell.screens[-1])
    elif shell.zoomed:
        zoom(shell, None)
    elif shell.workbench:
        shell.workbench = False
    elif shell.view != shell.desk.views[0]:
        shell.show(shell.desk.views[0])
    else:
        shell.open(Menu())


def _workbench(shell: Shell) -> None:
    opening = not shell.workbench
    shell.show("network")
    shell.workbench, shell.zoomed = opening, None


def _cards(shell: Shell) -> None:
    if shell.desk.attempt and _has_cards(shell.desk):
        shell.open(Cards(shell.desk.attempt))


def _turn(shell: Shell, direction: int) -> None:
    if shell.view == "step":
        from recog.ui.views.step import turn_stage

        turn_stage(shell, direction)
    elif direction < 0:
        _cards(shell)


ACTIONS = {
    "train": Action(
        _("Train"), _("Train or pause"), ("t", "space"),
        lambda shell: tuning.toggle_training(shell.lesson), needs("train"),
    ),
    "step": Action(
        _("Step"), _("Train for one epoch"), ("n",),
        lambda shell: tuning.step(shell.lesson), needs("step"),
    ),
    "reset": Action(
        _("Reset"), _("New random weights"), ("r",),
        lambda shell: tuning.reset(shell.lesson), needs("reset"),
    ),
    "repeat": Action(
        _("Same start"), _("The same starting weights again"), ("shift+r",),
        lambda shell: tuning.reset(shell.lesson, same_weights=True), needs("reset"),
    ),
    "clear": Action(
        _("Clear"), _("Clear the pad"), ("c",),
        lambda shell: shell.lesson.clear_pad(), needs("draw"), "bin",
    ),
    "undo": Action(
        _("Undo"), _("Undo"), ("ctrl+z",),
        lambda shell: shell.lesson.go_back(), icon="undo",
    ),
    "redo": Action(
        _("Redo"), _("Redo"), ("ctrl+y", "ctrl+shift+z"),
        lambda shell: shell.lesson.go_back(back=False), icon="redo",
    ),
    "faster": Action(
        _("Faster"), _("Train faster"), ("+",),
        lambda shell: shell.lesson.run.change_speed(1),
    ),
    "slower": Action(
        _("Slower"), _("Train more slowly"), ("-",),
        lambda shell: shell.lesson.run.change_speed(-1),
    ),
    "next": Action(
        _("Next"), _("Next card or stage"), ("pagedown", "right"),
        lambda shell: _turn(shell, 1),
    ),
    "back": Action(
        _("Back"), _("Previous card or stage"), ("pageup", "left"),
        lambda shell: _turn(shell, -1),
    ),
    "save": Action(
        _("Save"), _("Save the network under a new name"), ("s",),
        lambda shell: saving.save_now(shell.desk, (saving.NETWORK,), shell.language),
    ),
    "save_as": Action(
        _("Save the network as…"), _("Save the network as…"), ("ctrl+s",),
        lambda shell: ask_to_save(shell, saving.NETWORK),
    ),
    "open": Action(
        _("Open"), _("Open a level, a training set or a network"), ("o", "ctrl+o"),
        lambda shell: ask_to_open(shell, _("Open a file")),
    ),
    "pictures": Action(
        _("Save pictures"), _("Save pictures and tables for a report"), ("p",),
        lambda shell: saving.save_now(shell.desk, saving.PICTURES, shell.language),
    ),
    "levels": Action(
        _("Levels"), _("Choose a level"), ("l",),
        lambda shell: shell.open(LevelMap(shell)),
    ),
    "workbench": Action(
        _("Workbench"), _("The workbench, with every setting"), ("tab",),
        _workbench, _free,
    ),
    "zoom": Action(
        _("Zoom"), _("The panel under the pointer fills the screen"), ("z",),
        lambda shell: zoom(shell, None if shell.zoomed else panel_at_pointer(shell)),
    ),
    "help": Action(
        _("Help"), _("Help"), ("h", "f1"),
        lambda shell: shell.open(Help()), icon="help",
    ),
    "full_screen": Action(
        _("Full screen"), _("Full screen or a window"), ("f11", "ctrl+f"),
        lambda shell: setattr(shell, "full_screen", not shell.full_screen),
    ),
    "escape": Action(_("Close"), _("Close what is open, or show the menu"), ("esc",), _escape),
    "quit": Action(
        _("Quit"), _("Quit; drawings are kept"), ("ctrl+q",),
        lambda shell: setattr(shell, "quitting", True),
    ),
    "menu": Action(_("Menu"), _("Menu"), (), lambda shell: shell.open(Menu()), icon="menu"),
    "save_level": Action(
        saving.LEVEL.title, saving.LEVEL.title, (),
        lambda shell: ask_to_save(shell, saving.LEVEL),
    ),
    "earlier": Action(
        _("Earlier drawings…"), _("Earlier drawings…"), (),
        lambda shell: ask_to_open(shell, _("Open earlier drawings"), shell.desk.drawings_folder),
    ),
    "cards": Action(_("Cards"), _("Show this level's cards again"), (), _cards, _has_cards),
    "restart": Action(
        _("Start over"), _("Play this level from its start"), (),
        lambda shell: open_source(shell, shell.lesson.origin.source), lambda desk: not _free(desk),
    ),
}  # fmt: skip
# These work while a screen is open, too.
ALWAYS = ("escape", "quit", "full_screen")
