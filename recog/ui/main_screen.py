"""One frame: the panels in their places, then whatever is open over them."""

from functools import partial
from importlib import import_module
from types import ModuleType

import pygame
from pygame import FRect

from recog.files.quest import View
from recog.ui.boxes import inset
from recog.ui.layout import Layout, layout
from recog.ui.panels.bars import draw_bars_panel
from recog.ui.panels.classes import MARKS_PAUSE, draw_classes
from recog.ui.panels.graph import draw_graph
from recog.ui.panels.header import draw_header
from recog.ui.panels.messages import draw_hint, draw_messages
from recog.ui.panels.pad import draw_pad
from recog.ui.panels.quest import draw_goal, draw_knobs, knob_widths, quest_knobs
from recog.ui.panels.toolbar import draw_tabs, draw_toolbar
from recog.ui.panels.workbench import draw_workbench
from recog.ui.retainer import NOWHERE
from recog.ui.shell import Panel, Shell
from recog.ui.theme import GAP, MARGIN

FIGURES_PAUSE = 0.07  # seconds; figures that change faster cannot be read
DIMMING = (110, 110, 120)


def draw_frame(shell: Shell) -> None:
    painter, places = shell.painter, _layout(shell)
    if not shell.screens:
        painter.set_scene((shell.edits, places))
        _draw_panels(shell, places)
        draw_hint(shell, places.header)
        draw_messages(shell, _message_area(places))
        return
    pointer, painter.pointer = painter.pointer, NOWHERE

    def backdrop() -> None:
        painter.wipe()
        _draw_panels(shell, places)
        for screen in shell.screens[:-1]:
            screen.draw(shell)
        painter.surface.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)

    painter.set_scene(tuple(shell.screens))
    key = shell.lesson.level, shell.lesson.run.trainer.measured
    painter.cached("backdrop", key, backdrop, under=painter.bounds)
    painter.pointer, painter.zones = pointer, []
    screen = shell.screens[-1]
    if screen.content is None:
        screen.draw(shell)
    else:
        shown = key, shell.edits, screen.content
        painter.cached("screen", shown, partial(screen.draw, shell), under=painter.bounds)
    draw_messages(shell, inset(painter.bounds, MARGIN, GAP), trouble_only=True)


def panel_at_pointer(shell: Shell) -> Panel:
    """The pad, when the pointer is over none."""
    panels = _layout(shell).panels
    return next(
        (name for name in panels if panels[name].collidepoint(shell.painter.pointer)), "pad"
    )


def _module(view: View) -> ModuleType:
    """Each view has one, with its `draw_…`. It is loaded when first shown, to start sooner."""
    return import_module(f"recog.ui.views.{view}")


def _message_area(places: Layout) -> FRect:
    """Clear of the pad, where someone may be drawing."""
    panels = places.panels
    over = places.bars or panels.get("graph") or panels.get("view") or panels["classes"]
    return FRect(over.left, 0, over.width, over.bottom)


def _layout(shell: Shell) -> Layout:
    trains = shell.desk.offers("train") or shell.desk.offers("step")
    return layout(shell, knob_widths(shell, quest_knobs(shell)), shell.view == "network" and trains)


def _draw_panels(shell: Shell, places: Layout) -> None:
    painter, lesson = shell.painter, shell.lesson
    painter.cached(
        "header",
        (lesson.stamp, lesson.training),
        lambda: draw_header(shell, places.header),
        shell.pause(FIGURES_PAUSE),
    )
    training = lesson.training
    painter.cached("toolbar", training, lambda: draw_toolbar(shell, places.toolbar))
    if pad := places.panels.get("pad"):
        draw_pad(shell, pad, partial(_module("why").heat, shell) if shell.view == "why" else None)
    if classes := places.panels.get("classes"):
        marks = lesson.misread.tobytes(), lesson.samples
        painter.cached(
            "classes", marks, lambda: draw_classes(shell, classes), shell.pause(MARKS_PAUSE)
        )
    if tabs := places.tabs:
        painter.cached("tabs", None, lambda: draw_tabs(shell, tabs))
    if view := places.panels.get("view"):
        getattr(_module(shell.view), f"draw_{shell.view}")(shell, view.copy())
    if graph := places.panels.get("graph"):
        draw_graph(shell, graph)
    if places.bars:
        activation = lesson.run.network.activations[-1]
        draw_bars_panel(painter, places.bars, lesson.classes, lesson.reading, activation)
    if places.goal and shell.desk.attempt:
        draw_goal(shell, places.goal, shell.desk.attempt)
    if knobs := places.knobs:
        painter.cached("knobs", None, lambda: draw_knobs(shell, knobs, quest_knobs(shell)))
    if bench := places.workbench:
        shown = lesson.reading, training
        painter.cached(
            "workbench", shown, lambda: draw_workbench(shell, bench), shell.pause(MARKS_PAUSE)
        )
