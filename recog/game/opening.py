"""Opening any file in the background, and what each kind does to the lesson."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from recog.drawing.ink import Ink
from recog.files import journal
from recog.files.journal import Kept
from recog.files.level import Level, Model
from recog.files.limits import MOST_SIDE
from recog.files.locating import source_name, source_path
from recog.files.sets import Size, SizeNeeded, name_key
from recog.files.suffixes import LEVEL_SUFFIXES
from recog.files.text import Progress
from recog.game import teaching
from recog.game.desk import Desk
from recog.game.kept import bring_back, offer_drawings
from recog.game.lesson import Lesson
from recog.game.moves import opening_scene
from recog.game.pad import editable
from recog.game.undo import Origin, Scene
from recog.game.worker import Job
from recog.learning.history import History
from recog.learning.state import State
from recog.words import LANGUAGES, _, say

Opened = Scene | Model | Kept | Ink | tuple[str, ...] | SizeNeeded
AskSize = Callable[[str, int], object]  # the source and its number of inputs


def open_source(
    desk: Desk, source: str, ask_size: AskSize, size: Size | None = None, for_network: bool = False
) -> Job:
    """`source` is a whole path or a shipped level's name. On any fault the lesson stays as it is.

    With `for_network`, a bare training set that fits is given to the present network.
    """
    path = source_path(source)
    source = source_name(path)
    eye = desk.lesson.eye

    def read(progress: Progress) -> Opened:
        from recog.files.sources import open_any

        if source.endswith(journal.SUFFIX):
            return journal.read_journal(path)
        try:
            found = open_any(path, size, progress)
        except SizeNeeded as needed:
            if needed.inputs != eye.width * eye.height:
                return needed
            found = open_any(path, (eye.width, eye.height), progress)
        return opening_scene(found, source, progress) if isinstance(found, Level) else found

    def take(found: Opened) -> None:
        lesson = desk.lesson
        match found:
            case SizeNeeded():
                ask_size(source, found.inputs)
            case Scene():
                _take_level(desk, found, for_network)
            case Model():
                _take_network(lesson, found, path.stem)
            case Kept():
                bring_back(desk, found)
            case Ink():
                lesson.put_on_pad(editable(found, lesson.eye))
            case _:
                teaching.set_names(lesson, found)

    return desk.worker.submit(
        read, take, _("Opening {file}", file=Path(source).name), optional=True
    )


def possible_sizes(inputs: int) -> list[Size]:
    """The widths and heights that give that many cells, the squarest first, then one row."""
    widths = [width for width in range(2, min(inputs, MOST_SIDE + 1)) if inputs % width == 0]
    sizes = [(width, inputs // width) for width in widths if inputs // width <= MOST_SIDE]
    return [*sorted(sizes, key=lambda size: abs(size[0] - size[1])), (inputs, 1)]


def _take_level(desk: Desk, scene: Scene, for_network: bool) -> None:
    lesson, level = desk.lesson, scene.level
    assert level is not None and scene.origin is not None
    left, source = lesson.origin.source, scene.origin.source
    bare = Path(source).is_absolute() and not source.lower().endswith(LEVEL_SUFFIXES)
    order = _order_of(level.samples.classes, lesson.classes)
    if (
        bare
        and (for_network or not left)
        and _same_shape(lesson, level)
        and (_unnamed(level.samples.classes) or order is not None)
    ):
        # The textbook's way: create or open a network, name its classes, then open the set.
        state = lesson.run.trainer.state.copy()
        named = lesson.classes != teaching.named((), len(lesson.classes))
        samples = level.samples if order is None else level.samples.relabelled(order)
        samples = replace(samples, classes=lesson.classes) if named or order else samples
        level = replace(level, samples=samples, settings=state.settings)
        untrained = not lesson.run.trained
        scene = replace(
            scene, level=level, run=None if untrained else (state, lesson.run.history.copy())
        )
    teaching.leave_for(lesson, scene)
    desk.follow_level()
    if not teaching.added(lesson.level.samples) and source != left:
        offer_drawings(desk, source)


def _take_network(lesson: Lesson, model: Model, name: str) -> None:
    """The samples stay if the network is one for these very classes."""
    run = replace(State.starting_from(model.network, model.settings), opened=True), History()
    level = replace(teaching.empty_level(model.eye, model.classes), name=name, title=name)
    same_classes = model.classes == lesson.classes or _unnamed(model.classes)
    ours, theirs = lesson.eye, model.eye
    same_ink = (ours.freehand, ours.blank, ours.ink) == (theirs.freehand, theirs.blank, theirs.ink)
    fits = _same_shape(lesson, level) and (same_ink or model.foreign or lesson.level.as_given)
    if fits and same_classes and not lesson.level.quest:
        eye = ours if model.foreign else theirs  # the weights belong to this way of seeing
        level = replace(lesson.level, eye=eye, settings=model.settings, centring_fixed=True)
        pad = lesson.pad if same_ink or model.foreign else eye.empty()
        lesson.open(Scene(pad, level, run, lesson.origin))
    else:
        level = replace(level, settings=model.settings)
        teaching.leave_for(lesson, Scene(model.eye.empty(), level, run, Origin()))


def _same_shape(lesson: Lesson, level: Level) -> bool:
    ours = lesson.eye.width, lesson.eye.height, len(lesson.classes)
    return ours == (level.eye.width, level.eye.height, len(level.samples.classes))


def _order_of(names: tuple[str, ...], classes: tuple[str, ...]) -> list[int] | None:
    """Each name's place among the classes, if they are the same names in any language."""
    for language in LANGUAGES:
        ours, theirs = (
            [name_key(say(name, language)) for name in each] for each in (classes, names)
        )
        if sorted(ours) == sorted(set(theirs)):
            return [ours.index(key) for key in theirs]
    return None


def _unnamed(classes: tuple[str, ...]) -> bool:
    return all(name.lstrip("-").isdigit() for name in classes)
