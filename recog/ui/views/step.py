"""Learning from one sample in slow motion: forward, compare, backward, change the weights."""

from dataclasses import replace

import numpy as np
from msgspec import Struct
from pygame import FRect

from recog.game import tuning
from recog.learning.activations import THRESHOLD
from recog.learning.examples import NO_CLASS
from recog.learning.explain import Correction
from recog.learning.network import Network
from recog.learning.optimizers import optimizer_name
from recog.learning.reading import Reading
from recog.ui.boxes import cut_bottom, cut_left, cut_top, inset
from recog.ui.panels.diagram import Exhibit, draw_diagram
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, LARGE, ROW, SMALL, TIGHT
from recog.ui.views.nothing import draw_nothing, why_no_answers
from recog.ui.widgets.buttons import Button, buttons_right, stepper
from recog.ui.widgets.knobs import OPTIMIZERS
from recog.words import Text, _

STORY, SELECTOR = 236, 2 * ROW + 130


class Stage(Struct, frozen=True):
    title: Text
    story: Text
    exhibit: Exhibit


class SlowMotion:
    row: int | None = None
    stage = 0
    taken: Correction | None = None  # kept once the weights have changed, to show before and after


def turn_stage(shell: Shell, direction: int) -> None:
    """Entering the last stage really changes the weights; leaving it backwards undoes that."""
    state, lesson = shell.part(SlowMotion), shell.lesson
    if not _ready(shell, state) or state.row is None:
        return
    lesson.stop()
    correction = state.taken or tuning.correction_for(lesson, state.row)
    last = len(_stages(shell, state.row, correction)) - 1
    if state.taken and direction > 0:
        following = tuning.next_mistake(lesson, state.row)
        _choose(state, state.row + 1 if following is None else following)
        return
    if state.taken:
        state.taken = None
        tuning.take_back(lesson, correction)
    state.stage = max(0, state.stage + direction)
    if state.stage == last:
        state.taken = correction
        tuning.correct(lesson, state.row)


def draw_step(shell: Shell, box: FRect) -> None:
    painter, lesson, state = shell.painter, shell.lesson, shell.part(SlowMotion)
    if not _ready(shell, state) or state.row is None:
        draw_nothing(painter, box, why_no_answers(lesson))
        return
    painter.clear(FRect(box.left, box.bottom - STORY - GAP, box.width, GAP))
    row, count = state.row, lesson.run.trainer.training.rows.originals
    stages = _stages(shell, row, state.taken or tuning.correction_for(lesson, row))
    stage, story = stages[state.stage], cut_bottom(box, STORY, GAP)
    draw_diagram(shell, box, stage.exhibit, None)
    painter.panel(story)
    room = inset(story, GAP, TIGHT + 4)
    controls, mistake = cut_bottom(room, ROW), tuning.next_mistake(lesson, row)
    title = _(
        "{stage} of {stages}. {goal}", stage=state.stage + 1, stages=len(stages), goal=stage.title
    )
    painter.text(title, cut_top(room, LARGE + TIGHT, 0), LARGE, bold=True)
    painter.paragraph(stage.story, room, BODY)
    back = Button(_("Back"), (lambda: turn_stage(shell, -1)) if state.stage else None)
    buttons_right(
        painter, controls, [back, Button(_("Next"), lambda: turn_stage(shell, 1), "main")]
    )
    place = _("{page} / {pages}", page=row + 1, pages=count)
    selector = cut_left(controls, SELECTOR)
    stepper(
        painter,
        selector,
        _("Sample"),
        place,
        lambda way: _choose(state, row + way),
        icons=("left", "right"),
    )
    find = Button(
        _("Find a mistake"),
        None if mistake is None else lambda: _choose(state, mistake),
        size=SMALL,
    )
    find.draw(painter, cut_left(controls, min(controls.width, find.width(painter))))


def _choose(state: SlowMotion, row: int | None) -> None:
    state.row, state.stage, state.taken = row, 0, None


def _ready(shell: Shell, state: SlowMotion) -> bool:
    """Bring the state into line with a network or samples that have changed under it."""
    run = shell.lesson.run
    count = run.trainer.training.rows.originals
    if not count or not run.trainer.measured or run.trainer.diverged:
        return False
    if state.row is None:
        state.row = tuning.next_mistake(shell.lesson) or 0
    state.row %= count
    stale = state.taken and not np.array_equal(state.taken.after.parameters, run.network.parameters)
    if stale or (not state.taken and state.stage > 2 * len(run.network.layers) + 2):
        _choose(state, state.row)
    return True


def _stages(shell: Shell, row: int, step: Correction) -> list[Stage]:
    lesson, network = shell.lesson, step.before
    rows, depth = lesson.run.trainer.training.rows, len(network.layers)
    inputs, name = rows.inputs[row : row + 1], lesson.class_name(int(rows.labels[row]))
    reading, after = Reading.of(network, inputs), Reading.of(step.after, inputs)
    base, misses = Exhibit(network, reading), reading.outputs - step.targets[0]
    worst, error = int(np.abs(misses).argmax()), float(np.mean(misses**2))
    story = _("This sample belongs to “{name}”. Its cells are the network's inputs.", name=name)
    if rows.labels[row] == NO_CLASS:
        story = _("The right answer to this sample is “no”. Its cells are the network's inputs.")
    stages = [Stage(_("The sample"), story, replace(base, reached=0))]
    for layer in range(depth):
        outputs = reading.signals[layer + 1][0]
        neuron = worst if layer == depth - 1 else int(outputs.argmax())
        weights, biases = network.layers[layer].weights, network.layers[layer].biases
        story = _(
            "Each neuron adds up input × weight, and its bias. Neuron {neuron} gets {total:.3f} "
            "and puts out {output:.3f}.",
            neuron=neuron + 1,
            total=float(reading.signals[layer][0] @ weights[:, neuron] + biases[neuron]),
            output=float(outputs[neuron]),
        )
        shown = replace(
            base, reached=layer + 1, flowing=range(layer, layer + 1), figures=(layer, outputs)
        )
        stages.append(Stage(_("Forward, layer {layer}", layer=layer + 1), story, shown))
    story = _(
        "“{name}” answered {output:.3f} and should answer {target:.2g}. The tags show each "
        "miss; squared and averaged, they give the error {error:.4f}.",
        name=lesson.classes[worst],
        output=float(reading.outputs[worst]),
        target=float(step.targets[0, worst]),
        error=error,
    )
    stages.append(
        Stage(_("Against the right answer"), story, replace(base, figures=(depth - 1, misses)))
    )
    for layer in reversed(range(depth)):
        story = _(
            "A hidden neuron's blame δ comes from the neurons that it feeds, "
            "through the same weights."
        )
        title = _("Backward, layer {layer}", layer=layer + 1)
        if layer == depth - 1 and network.activations[-1] is THRESHOLD:
            title = _("Which way to correct it")
            story = _(
                "−1 is a “no” that should be a “yes”: the weights of the filled cells must grow. "
                "1 is the opposite: they must fall."
            )
        elif layer == depth - 1:
            story = _(
                "Each miss becomes blame, δ. A positive δ means that the neuron's sum was too high."
            )
        shown = replace(
            base,
            flowing=range(layer, layer + 1),
            deltas=step.deltas,
            figures=(layer, step.deltas[layer][0]),
        )
        stages.append(Stage(title, story, shown))
    changes = replace(network, parameters=step.after.parameters - network.parameters)
    stages.append(
        Stage(_("The weights' changes"), _change_story(step, changes), replace(base, edges=changes))
    )
    story = _(
        "The weights have changed. The error on this sample went from {before:.4f} to {after:.4f}.",
        before=error,
        after=float(np.mean((after.outputs - step.targets[0]) ** 2)),
    )
    if optimizer_name(lesson.run.settings) not in ("backprop", "rosenblatt"):
        story = _(
            "{story} That was a plain step: {algorithm} takes the same δ, but sizes its own steps.",
            story=story,
            algorithm=OPTIMIZERS[lesson.run.settings.optimizer],
        )
    return [*stages, Stage(_("After the step"), story, Exhibit(step.after, after))]


def _change_story(step: Correction, changes: Network) -> Text:
    if not changes.parameters.any() and step.before.activations[-1] is THRESHOLD:
        return _("The answer was right, so Rosenblatt's rule changes nothing.")
    layer = max(
        range(len(changes.layers)), key=lambda each: np.abs(changes.layers[each].weights).max()
    )
    moves = changes.layers[layer].weights
    source, neuron = np.unravel_index(np.abs(moves).argmax(), moves.shape)
    if step.before.activations[-1] is THRESHOLD:
        return _(
            "Rosenblatt's rule adds the picture × {rate:g} to the weights of a neuron that wrongly "
            "said “no”, and takes it away after a wrong “yes”. "
            "The largest change is {change:+.3g}.",
            rate=step.rate,
            change=float(moves[source, neuron]),
        )
    return _(
        "Pictures and edges now show the changes: −rate × δ × input. The largest is "
        "−{rate:g} × ({delta:.3f}) × {value:.3f} = {change:+.3f}.",
        rate=step.rate,
        delta=float(step.deltas[layer][0, neuron]),
        value=float(step.signals[layer][0, source]),
        change=float(moves[source, neuron]),
    )
