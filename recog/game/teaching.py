"""Actions on a lesson's classes and samples."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recog.drawing.defaults import MOST_CLICKED_CELLS, drawing_level_parts
from recog.drawing.eye import Eye
from recog.drawing.ink import Drawing
from recog.drawing.prepare import split_fixed
from recog.drawing.samples import Sample, SampleSet, Use
from recog.errors import RecogError
from recog.files.level import Level
from recog.files.limits import check_shape
from recog.files.names import check_names, tidy_name
from recog.files.sets import name_key
from recog.game.lesson import Lesson
from recog.game.undo import Origin, Scene
from recog.learning.optimizers import with_hidden
from recog.words import LANGUAGES, Phrase, Translated, _, say


def add_drawing(lesson: Lesson, label: int) -> None:
    """The drawing on the pad becomes a sample, and the pad is cleared."""
    add_drawings(lesson, [(_finished_drawing(lesson), label)])
    lesson.pad = lesson.eye.empty()


def add_drawings(
    lesson: Lesson, drawings: Sequence[tuple[Drawing, int]], always_train: bool = False
) -> None:
    """A trained network resumes by itself, until it reads the new samples rightly."""
    samples = [Sample(label, drawing, Use.ADDED) for drawing, label in drawings]
    _change_samples(lesson, lesson.samples.adding(*samples))
    _resume(lesson, samples, always_train)


def relabel(lesson: Lesson, number: int, label: int) -> None:
    sample = replace(_editable(lesson, number), label=label)
    _change_samples(lesson, _split_fixed(lesson).replacing(number, sample))
    _resume(lesson, [sample])


def redraw(lesson: Lesson, number: int) -> None:
    """The drawing on the pad takes a sample's place."""
    sample = replace(_editable(lesson, number), drawing=_finished_drawing(lesson), use=Use.ADDED)
    _change_samples(lesson, _split_fixed(lesson).replacing(number, sample))
    _resume(lesson, [sample])


def delete(lesson: Lesson, number: int) -> None:
    _editable(lesson, number)
    _change_samples(lesson, _split_fixed(lesson).replacing(number), teaches=False)


def rename(lesson: Lesson, label: int, name: str) -> None:
    names = list(lesson.classes)
    names[label] = _tidy(name)
    set_names(lesson, names)


def set_names(lesson: Lesson, names: Sequence[str]) -> None:
    if len(names) != len(lesson.classes):
        problem = _(
            "Names in the file: {names}. Classes in the network: {classes}. They must be equal.",
            names=len(names),
            classes=len(lesson.classes),
        )
        raise RecogError(problem)
    _check_names(lesson, names)
    _change_samples(lesson, replace(lesson.samples, classes=tuple(names)), teaches=False)


def next_name(lesson: Lesson) -> str:
    return named(lesson.classes, len(lesson.classes) + 1)[-1]


def add_class(lesson: Lesson, name: str | None = None) -> None:
    names = (*lesson.classes, next_name(lesson) if name is None else _tidy(name))
    _check_names(lesson, names)
    trained = lesson.run.trained
    _rebuild(lesson, replace(lesson.samples, classes=names))
    if trained:
        text = _("A new class needs a new network. Draw its samples, then train again.")
        lesson.offer_undo(text, _("Undo"))


def remove_class(lesson: Lesson, label: int) -> None:
    if len(lesson.classes) <= 2:
        raise RecogError(_("A network needs at least two classes to tell apart."))
    name = lesson.classes[label]
    _rebuild(lesson, lesson.samples.without_class(label))
    lesson.offer_undo(_("“{name}” and its samples are removed.", name=name), _("Undo"))


def switch_centring(lesson: Lesson) -> None:
    lesson.remember(level=True, run=_resumes(lesson))
    on = lesson.centring_wanted if lesson.centring_wanted != "off" else "moments"
    eye = replace(lesson.eye, centring=on if lesson.eye.centring == "off" else "off")
    lesson.change_level(replace(lesson.level, eye=eye, centring_fixed=True))
    _resume(lesson, [])


def switch_recipe(lesson: Lesson, field: str) -> None:
    """Turn `variation` or `scribbles` on or off."""
    lesson.remember(level=True, run=_resumes(lesson))
    recipe = lesson.level.recipe
    recipe = replace(recipe, **{field: not getattr(recipe, field)})
    lesson.change_level(replace(lesson.level, recipe=recipe))
    _resume(lesson, [])


def create(lesson: Lesson, width: int, height: int, hidden: tuple[int, ...], classes: int) -> None:
    """The textbook's Create. The samples stay if they still fit, and free-hand ones always do."""
    check_shape(width, height, hidden, classes)
    old, freehand = lesson.level, width * height > MOST_CLICKED_CELLS
    same_size = (width, height) == (old.eye.width, old.eye.height)
    if classes == len(lesson.classes) and (same_size or (freehand and old.eye.freehand)):
        eye, settings = replace(old.eye, width=width, height=height), lesson.run.settings
        level = replace(old, eye=eye, settings=with_hidden(settings, hidden), quest=None)
        lesson.open(Scene(lesson.pad, level, origin=lesson.origin))
        return
    eye = drawing_level_parts(classes)[0] if freehand else Eye(width, height, freehand=False)
    level = empty_level(replace(eye, width=width, height=height), named((), classes))
    level = replace(level, settings=replace(level.settings, hidden=hidden))
    leave_for(lesson, Scene(level.eye.empty(), level, origin=Origin()))


def empty_level(eye: Eye, classes: tuple[str, ...]) -> Level:
    level = Level("network", translated(_("New network")), SampleSet(classes), eye)
    if not eye.freehand:
        return level
    _eye, recipe, settings = drawing_level_parts(len(classes))
    return replace(level, recipe=recipe, settings=settings)


def leave_for(lesson: Lesson, scene: Scene) -> None:
    """Open another level, saying what happens to the drawings made on this one."""
    staying = {sample.drawing for sample in added(scene.level.samples)} if scene.level else set()
    left = any(sample.drawing not in staying for sample in added(lesson.samples))
    lesson.open(scene)
    if left:
        text = _("Your drawings are kept. “Earlier drawings…” in the menu opens them again.")
        lesson.offer_undo(text, _("Go back"))


def added(samples: SampleSet) -> list[Sample]:
    return [sample for sample in samples.samples if sample.use is Use.ADDED]


def translated(phrase: Phrase) -> Translated:
    """A phrase as a name that can be stored in a file."""
    return Translated(str(phrase), {language: say(phrase, language) for language in LANGUAGES})


def named(classes: tuple[str, ...], count: int) -> tuple[str, ...]:
    """That many classes: these, and then ones with default names."""
    defaults = (
        translated(_("Class {number}", number=n)) for n in range(len(classes) + 1, 3 * count)
    )
    unused = [name for name in defaults if name not in classes]
    return (*classes, *unused)[:count]


def _tidy(name: str) -> str:
    if not (name := tidy_name(name)):
        raise RecogError(_("A class needs a name."))
    return name


def _check_names(lesson: Lesson, names: Sequence[str]) -> None:
    """A file may have brought twins along, and they must not stand in the way of other names."""

    def twins(names: Sequence[str], language: str) -> int:
        return len(names) - len({name_key(say(name, language)) for name in names})

    check_names(names)
    for language in LANGUAGES:
        if twins(names, language) > twins(lesson.classes, language):
            raise RecogError(_("Two classes cannot have the same name."))


def _finished_drawing(lesson: Lesson) -> Drawing:
    lesson.pen_up()
    if lesson.eye.is_blank(lesson.pad):
        raise RecogError(_("Draw something first, then choose its class."))
    samples, unseen = lesson.samples.samples, lesson.run.trainer.unseen.rows
    held_out = (
        samples[number] for number in unseen.origins[: unseen.originals] if number < len(samples)
    )
    if any(sample.drawing is lesson.pad for sample in held_out):
        raise RecogError(
            _("This sample is kept unseen, to test the network. Draw one of your own.")
        )
    return lesson.pad


def _editable(lesson: Lesson, number: int) -> Sample:
    sample = lesson.samples.samples[number]
    if lesson.level.quest and sample.use is Use.EXAM:
        raise RecogError(_("Exam cards cannot be changed."))
    return sample


def _change_samples(lesson: Lesson, samples: SampleSet, teaches: bool = True) -> None:
    check_shape(lesson.eye.width, lesson.eye.height, (), len(samples.classes), len(samples))
    # If the network goes on to learn from the change, undo must take that back too.
    lesson.remember(level=True, run=teaches and _resumes(lesson))
    lesson.change_level(replace(lesson.level, samples=samples))


def _rebuild(lesson: Lesson, samples: SampleSet) -> None:
    """Another number of classes needs another network."""
    settings = lesson.run.settings
    check_shape(lesson.eye.width, lesson.eye.height, settings.hidden, len(samples.classes))
    level = replace(lesson.level, samples=samples, settings=settings)
    lesson.open(Scene(lesson.pad, level, origin=lesson.origin))


def _resumes(lesson: Lesson) -> bool:
    """A network from a file would forget every class that has no samples here."""
    run = lesson.run
    if run.trainer.state.opened and not run.epoch:
        return all(len(lesson.samples.of_class(label)) for label in range(len(lesson.classes)))
    return bool(run.epoch or run.trainer.remaining)


def _split_fixed(lesson: Lesson) -> SampleSet:
    return split_fixed(lesson.samples, lesson.level.recipe.hold_out)


def _resume(lesson: Lesson, samples: list[Sample], always: bool = False) -> None:
    def resume() -> None:
        everything = lesson.samples.samples
        lesson.run.start()
        lesson.newest = samples[-1] if samples else None
        lesson.run.trainer.insist(
            [everything.index(each) for each in samples if each in everything]
        )

    if (_resumes(lesson) or always) and len(np.unique(lesson.samples.labels)) > 1:
        lesson.when_prepared(resume)
