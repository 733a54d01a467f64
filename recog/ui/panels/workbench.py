"""The textbook's four panels: create, describe, train and check a network."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from recog.files import limits
from recog.game import saving, teaching, tuning
from recog.learning.optimizers import optimizer_name
from recog.ui.boxes import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from recog.ui.opening import ask_to_open, ask_to_save
from recog.ui.panels.bars import bar_rows, draw_bars
from recog.ui.panels.classes import ask_name
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, ROW, SMALL, TIGHT
from recog.ui.widgets import knobs
from recog.ui.widgets.buttons import Button, Pager, action_button, button_row, choices
from recog.ui.widgets.knobs import Scale
from recog.ui.widgets.thumbnails import show_inputs
from recog.ui.zones import Zone
from recog.words import Text, _

KNOB = 2 * ROW + 124
SIDE = Scale(1, limits.MOST_SIDE)
Row = Callable[[FRect], object]


class Draft(Struct):
    """The network that Create would make."""

    width: int
    height: int
    hidden: tuple[int, ...]
    classes: int


class Bench(Pager):
    lasting = True  # opening a set is a step of the work at the bench
    section = 0
    rare = False  # the settings that are folded away
    draft: Draft | None = None
    drafted_from: Draft | None = None


def draw_workbench(shell: Shell, box: FRect) -> None:
    painter, state = shell.painter, shell.part(Bench)
    sections: list[tuple[Text, Callable[[Shell, FRect, Bench], None]]] = [
        (_("Create network"), _create),
        (_("Class descriptions"), _describe),
        (_("Train network"), _train),
        (_("Check network"), _check),
    ]
    painter.panel(box)
    room = inset(box, TIGHT)

    def choose(section: int) -> None:
        state.section, state.page = section, 0

    for index, (title, draw) in enumerate(sections):
        heading, chosen = cut_top(room, ROW, TIGHT / 2), index == state.section
        Button(title, partial(choose, index), "chosen" if chosen else "plain").draw(
            painter, heading
        )
        ink = painter.theme.panel if chosen else painter.theme.muted
        painter.icon("down" if chosen else "right", cut_left(heading, ROW).center, BODY, ink)
        if chosen:
            later = (len(sections) - index - 1) * (ROW + TIGHT / 2)
            draw(shell, inset(cut_top(room, room.height - later, TIGHT / 2), TIGHT), state)


def _stack(shell: Shell, room: FRect, state: Bench, rows: list[Row]) -> None:
    step = ROW + TIGHT
    if len(rows) * step > room.height + TIGHT:
        strip = cut_bottom(room, ROW)
        capacity = int((room.height + TIGHT) // step)
        shown = state.shown(len(rows), capacity)
        state.draw(shell.painter, strip, len(rows), capacity)
        rows = rows[shown.start : shown.stop]
    for row in rows:
        row(cut_top(room, ROW))


def _labelled(shell: Shell, label: Text, draw: Row, width: float = KNOB) -> Row:
    def row(box: FRect) -> None:
        draw(cut_right(box, width))
        shell.painter.text(label, box)

    return row


def _buttons(shell: Shell, *buttons: Button) -> Row:
    return lambda box: button_row(shell.painter, box, buttons, stretch=True)


def _files(shell: Shell, title: Text, export: saving.Export, *others: Button) -> Row:
    opener = Button(_("Open"), partial(ask_to_open, shell, title), tip=title)
    saver = Button(_("Save"), partial(ask_to_save, shell, export), tip=export.title)
    return _buttons(shell, *others, opener, saver)


def _create(shell: Shell, room: FRect, state: Bench) -> None:
    lesson = shell.lesson
    present = Draft(
        lesson.eye.width, lesson.eye.height, lesson.run.settings.hidden, len(lesson.classes)
    )
    if state.draft is None or state.drafted_from != present:
        state.draft, state.drafted_from = replace(present), present
    draft = state.draft

    def knob(label: Text, value: int, scale: Scale, put: Callable[[int], object]) -> Row:
        return _labelled(
            shell, label, lambda box: knobs.number_knob(shell, box, label, value, scale, put)
        )

    def set_layers(count: int) -> None:
        draft.hidden = tuning.with_layers(draft.hidden, count)

    def set_size(layer: int, size: int) -> None:
        draft.hidden = (*draft.hidden[:layer], size, *draft.hidden[layer + 1 :])

    def create() -> None:
        teaching.create(lesson, draft.width, draft.height, draft.hidden, draft.classes)

    _files(shell, _("Open a network"), saving.NETWORK)(cut_bottom(room, ROW))
    _buttons(shell, Button(_("Create"), create, "main"))(cut_bottom(room, ROW))
    if not draft.hidden:
        note = _("With no hidden layer, each class is judged one against all.")
        shell.painter.paragraph(note, cut_bottom(room, ROW + GAP), SMALL, shell.painter.theme.muted)
    rows = [
        knob(_("Image width"), draft.width, SIDE, partial(setattr, draft, "width")),
        knob(_("Image height"), draft.height, SIDE, partial(setattr, draft, "height")),
        knob(
            _("Number of classes"),
            draft.classes,
            Scale(2, limits.MOST_CLASSES),
            partial(setattr, draft, "classes"),
        ),
        knob(_("Hidden layers"), len(draft.hidden), Scale(0, limits.MOST_LAYERS), set_layers),
    ]
    for layer, size in enumerate(draft.hidden):
        label = (
            _("Hidden layer {layer}", layer=layer + 1)
            if len(draft.hidden) > 1
            else _("Hidden neurons")
        )
        rows.append(knob(label, size, knobs.NEURONS, partial(set_size, layer)))
    _stack(shell, room, state, rows)


def _describe(shell: Shell, room: FRect, state: Bench) -> None:
    painter, theme = shell.painter, shell.painter.theme

    def row(label: int, box: FRect) -> None:
        painter.text(str(label + 1), cut_left(box, ROW), colour=theme.muted, align="centre")
        painter.zone(
            Zone(
                box.copy(),
                f"class {label}",
                partial(ask_name, shell, label),
                tip=_("Click to type"),
            )
        )
        painter.fill(box, theme.well)
        painter.icon("pen", cut_right(box, ROW).center, BODY, theme.muted)
        painter.text(
            shell.lesson.classes[label], inset(box, GAP, 0), BODY, theme.of_class(label), True
        )

    _files(shell, _("Open class names"), saving.NAMES)(cut_bottom(room, ROW))
    _stack(shell, room, state, [partial(row, label) for label in range(len(shell.lesson.classes))])


def _train(shell: Shell, room: FRect, state: Bench) -> None:
    painter, run = shell.painter, shell.lesson.run
    rule = optimizer_name(run.settings)

    def setting(field: str) -> Row:
        return _labelled(
            shell, tuning.SETTING_NAMES[field], partial(knobs.setting_knob, shell, field=field)
        )

    def options(field: str, names: Mapping[str, Text], *only: str) -> list[Row]:
        offered = {name: names[name] for name in only or names}
        buttons = choices(offered, getattr(run.settings, field), knobs.setter(shell.lesson, field))
        return [
            lambda box: painter.text(tuning.SETTING_NAMES[field], box.move(0, TIGHT)),
            _buttons(shell, *buttons),
        ]

    def read_outs(box: FRect) -> None:
        figures = [
            (_("Epoch"), str(run.epoch)),
            (_("Error"), painter.error(run.trainer.error)),
        ]
        for (name, figure), cell in zip(figures, grid(box, 2), strict=True):
            painter.text(name, cut_left(cell, painter.width(name)), colour=painter.theme.muted)
            painter.text(figure, cell, bold=True)

    def fold() -> None:
        state.rare, state.page = not state.rare, 0

    label = _("Back to training") if state.rare else _("More settings")
    _buttons(shell, Button(label, fold))(cut_bottom(room, ROW))
    if state.rare:
        rows = [
            *options("output_activation", knobs.ACTIVATIONS, "sigmoid", "softmax", "threshold"),
            *options("hidden_activation", knobs.ACTIVATIONS, "sigmoid", "tanh", "relu"),
            *options("loss", knobs.LOSSES),
            setting("weight_decay"),
            setting("seed"),
            *[setting("momentum")] * (rule == "backprop"),
            *[setting("batch")] * (rule == "adam"),
        ]
    else:
        rows = [
            lambda box: painter.text(
                _("Training set. Samples: {count}", count=len(shell.lesson.samples)), box
            ),
            _files(shell, _("Open a training set"), saving.TRAINING_SET),
            options("optimizer", knobs.OPTIMIZERS)[1]
            if rule != "rosenblatt"
            else lambda box: painter.text(_("Rosenblatt's rule"), box, bold=True),
            setting("learning_rate"),
            setting("target_error"),
            setting("steps"),
            _buttons(shell, *(action_button(shell, name) for name in ("train", "reset", "repeat"))),
            read_outs,
            _buttons(shell, Button(saving.GRAPH.title, partial(ask_to_save, shell, saving.GRAPH))),
        ]
    _stack(shell, room, state, rows)


def _check(shell: Shell, room: FRect, state: Bench) -> None:
    painter, lesson = shell.painter, shell.lesson

    def heading(title: Text, export: saving.Export) -> None:
        save = Button(_("Save"), partial(ask_to_save, shell, export), tip=export.title)
        _labelled(shell, title, partial(save.draw, painter))(cut_top(room, ROW))

    heading(_("Image"), saving.PAD)
    image = cut_top(room, room.height / 4, GAP)
    picture = around(cut_left(image, image.height, GAP).center, image.height)
    show_inputs(painter, picture, lesson.reading.inputs, lesson.eye, painter.theme.text)
    painter.paragraph(
        _("Make the image on the pad at the left."), image, SMALL, painter.theme.muted
    )
    heading(_("Reaction"), saving.REACTION)
    activation = lesson.run.network.activations[-1]
    draw_bars(painter, bar_rows(room, lesson.reading), lesson.classes, lesson.reading, activation)
