"""Where the panels lie, worked out from the window's size."""

from msgspec import Struct
from pygame import FRect

from recog.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, inset
from recog.ui.shell import Panel, Shell
from recog.ui.theme import GAP, MARGIN, ROW, TIGHT

HEADER, TOOLBAR, TOOLS = 64, 58, 56
GOAL = 92
GRAPH_SHARE = 0.33
WORKBENCH = 520
LEAST_VIEW, LEAST_VIEW_BESIDE_WORKBENCH = 850, 470
WIDEST_PAD = 736  # its cells then cover x 92 to 744 and y 104 to 756 at 1920 × 1080
LEAST_CLASSES = 200
ZOOMED_BARS = 0.3


class Layout(Struct, frozen=True):
    header: FRect
    toolbar: FRect
    panels: dict[Panel, FRect]
    tabs: FRect | None = None
    goal: FRect | None = None
    knobs: FRect | None = None
    workbench: FRect | None = None
    bars: FRect | None = None  # beside a pad that fills the screen


def layout(shell: Shell, knobs: list[float], graph: bool) -> Layout:
    """`knobs` are the widths of a quest's controls."""
    body = inset(shell.painter.bounds, MARGIN, GAP)
    header, toolbar = cut_top(body, HEADER), cut_bottom(body, TOOLBAR, GAP)
    if shell.zoomed == "pad":
        bars = cut_right(
            body, max(body.width * ZOOMED_BARS, body.width - body.height - TOOLS - GAP), GAP
        )
        return Layout(header, toolbar, {"pad": body}, bars=bars)
    if shell.zoomed:
        return Layout(header, toolbar, {shell.zoomed: body})
    workbench = cut_right(body, WORKBENCH, GAP) if shell.workbench else None
    least_view = LEAST_VIEW_BESIDE_WORKBENCH if workbench else LEAST_VIEW
    left = cut_left(body, min(WIDEST_PAD, body.width - GAP - least_view), GAP)
    pad_height = min(left.width - TOOLS + TIGHT // 2, left.height - LEAST_CLASSES - GAP)
    panels: dict[Panel, FRect] = {"pad": cut_top(left, pad_height, GAP), "classes": left}
    goal = cut_top(body, GOAL) if shell.desk.attempt else None
    knob_rows = 1 + (sum(knobs) + MARGIN * (len(knobs) - 1) > body.width - 2 * GAP)
    knob_row = cut_top(body, knob_rows * (ROW + TIGHT) + TIGHT) if knobs else None
    tabs = cut_top(body, ROW) if len(shell.desk.views) > 1 and not workbench else None
    if graph:
        panels["graph"] = cut_bottom(body, left.union(panels["pad"]).height * GRAPH_SHARE, GAP)
    return Layout(header, toolbar, panels | {"view": body}, tabs, goal, knob_row, workbench)
