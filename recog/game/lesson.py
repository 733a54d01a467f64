"""The lesson's state: a level, the drawing on the pad and a training run, with undo."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from recog.drawing.eye import Eye
from recog.drawing.ink import Drawing, Point
from recog.drawing.prepare import fit_eye, prepare
from recog.drawing.samples import Sample, SampleSet
from recog.files.level import Level, Model
from recog.files.text import Progress
from recog.game.notices import Notices
from recog.game.pad import Drag
from recog.game.run import Run
from recog.game.undo import Origin, Scene, Undo
from recog.game.worker import Job, Worker
from recog.learning.arrays import Flags, Floats, Integers
from recog.learning.examples import NO_CLASS, Examples
from recog.learning.history import History
from recog.learning.reading import Reading
from recog.learning.state import State
from recog.words import Text, _

UNDO_CHECKPOINTS = 16
UNJUDGED = -2  # in place of a guess, for a sample that the network has not been shown yet


class Lesson:
    """Changes go through `teaching` (the samples), `tuning` (the network) and the pad's methods.

    Rows for training are prepared in the background, so the run may lag behind the level for a
    moment. Its network always has the level's size and number of classes.
    """

    def __init__(
        self, level: Level, worker: Worker, notices: Notices, source: str = "", eager: bool = True
    ) -> None:
        """Unless `eager`, no rows are prepared until `wake` is called."""
        self.worker, self.notices, self.undo = worker, notices, Undo()
        self.level, self.origin = level, Origin(source)
        self.pad: Drawing = level.eye.empty()
        self.drag: Drag | None = None
        self.newest: Sample | None = None  # the drawing that the network is catching up with
        self.centring_wanted = level.eye.centring
        self.run = Run(_no_examples(level), _fresh(level), level.speed)
        self._preparing: Job | None = None
        self._waiting: list[Callable[[], object]] = []
        self._taught: SampleSet | None = None  # what the run's rows were made from
        self._untouched: State | None = self.run.trainer.state
        self._seen: tuple[Drawing, Eye, Floats] | None = None
        self._read: tuple[object, Reading] | None = None
        self._judged: tuple[object, Integers] | None = None
        if eager:
            self.wake()

    @property
    def eye(self) -> Eye:
        return self.level.eye

    @property
    def samples(self) -> SampleSet:
        return self.level.samples

    @property
    def classes(self) -> tuple[str, ...]:
        return self.level.samples.classes

    @property
    def preparing(self) -> bool:
        return self._preparing in self.worker.jobs

    @property
    def training(self) -> bool:
        """Whether training is under way, or will be as soon as its rows are ready."""
        return bool(self.run.trainer.remaining or (self._waiting and self.preparing))

    @property
    def at_rest(self) -> bool:
        return not (self.preparing or self.run.active or self.drag)

    @property
    def stamp(self) -> object:
        """Equal for as long as the network and its measurements stay as they are."""
        return self.run.trainer, self.run.trainer.version

    @property
    def model(self) -> Model:
        return Model(self.run.network.copy(), self.eye, self.classes, self.run.settings)

    @property
    def reading(self) -> Reading:
        """The network's answer to the pad."""
        if self._seen is None or self._seen[:2] != (self.pad, self.eye):
            self._seen = self.pad, self.eye, self.eye.see([self.pad])
        key = self.stamp, self.pad, self.eye
        if self._read is None or self._read[0] != key:
            blank = self.eye.is_blank(self.pad)
            self._read = key, Reading.of(self.run.network, self._seen[2], blank)
        return self._read[1]

    @property
    def guesses(self) -> Integers:
        """What the network takes each sample for."""
        trainer, key = self.run.trainer, (self.stamp, self.samples, self._taught)
        if self._judged is None or self._judged[0] != key:
            guesses = np.full(len(self.samples), UNJUDGED)
            if self._taught is self.samples and trainer.measured:
                for sheet in (trainer.training, trainer.unseen):
                    guesses[sheet.rows.origins[: sheet.rows.originals]] = trainer.guesses(sheet)
            self._judged = key, guesses
        return self._judged[1]

    @property
    def misread(self) -> Flags:
        """By sample. A network that has only its random weights is not marked."""
        guesses, begun = self.guesses, bool(self.run.trained or self.level.quest)
        return np.asarray((guesses != self.samples.labels) & (guesses != UNJUDGED) & begun)

    @property
    def all_labels(self) -> list[int]:
        """Every class, and NO_CLASS where some sample has it."""
        return [*range(len(self.classes)), *[NO_CLASS] * bool(len(self.samples.of_class(NO_CLASS)))]

    def class_name(self, label: int) -> Text:
        return _("No class") if label == NO_CLASS else self.classes[label]

    def wake(self) -> None:
        if self._taught is None and not self.preparing:
            self._prepare()

    def pen_down(self, point: Point, erasing: bool = False) -> None:
        self.remember()
        self.drag = Drag(self.pad, self.eye, point, erasing)
        self.pad = self.drag.drawing

    def pen_move(self, point: Point) -> None:
        if self.drag:
            self.drag.to(point)
            self.pad = self.drag.drawing

    def pen_up(self) -> None:
        if self.drag:
            self.pad, self.drag = self.drag.finish(), None

    def put_on_pad(self, drawing: Drawing) -> None:
        self.remember()
        self.pad = drawing

    def clear_pad(self) -> None:
        if not self.eye.is_blank(self.pad):
            self.put_on_pad(self.eye.empty())

    def remember(self, level: bool = False, run: bool = False) -> None:
        """Make the pad, and the other parts named, a step to undo to."""
        self.pen_up()
        self.undo.remember(self.scene(level, run))

    def scene(self, level: bool = True, run: bool = True) -> Scene:
        state = self.run.trainer.state
        saved = (state.copy(), self.run.history.copy(UNDO_CHECKPOINTS)) if run else None
        return Scene(self.pad, self.level if level else None, saved, self.origin)

    def go_back(self, back: bool = True) -> None:
        """Undo, or redo."""
        self.pen_up()
        scene = self.undo.step(back, lambda to: self.scene(bool(to.level), bool(to.run)))
        if scene is None:
            return
        self._move_to(scene)
        if scene.level and scene.run:
            self.replace_level(scene.level, scene.run)
        elif scene.level:
            self.change_level(scene.level)
        elif scene.run:
            self.stop()
            self.run.load(self.run.trainer.examples, *scene.run)

    def offer_undo(self, text: Text, label: Text) -> None:
        """Tell of the last step. The offer lapses with the next one, which it must not undo too."""
        step = self.undo.past[-1]

        def is_last() -> bool:
            return bool(self.undo.past) and self.undo.past[-1] is step

        def undo() -> None:
            if is_last():
                self.go_back()

        self.notices.tell(text, (label, undo)).holds = is_last

    def open(self, scene: Scene) -> None:
        """Move on to a level, with the scene's run or else a fresh one."""
        self.remember(level=True, run=True)
        self._move_to(scene)
        self.replace_level(scene.level or self.level, scene.run)

    def replace_level(self, level: Level, run: tuple[State, History] | None) -> None:
        """Another level with another network: the given one, or a fresh one."""
        self.level, self._taught = level, None
        self.stop()
        self.run.ghosts.clear()
        self.run.load(_no_examples(level), *(run or (_fresh(level), History())))
        self._untouched = None if run else self.run.trainer.state
        self._prepare()

    def change_level(self, level: Level) -> None:
        """Other samples, centring or variation for the same network. Names need no new rows."""
        before, self.level = self.level, level
        if level.samples.samples is before.samples.samples and self._taught is before.samples:
            self._taught = level.samples
            if (level.eye, level.recipe) == (before.eye, before.recipe) and not self.preparing:
                return
        self._prepare()

    def when_prepared(self, action: Callable[[], object]) -> None:
        if self.preparing:
            self._waiting.append(action)
        else:
            action()

    def stop(self) -> None:
        """Pause, and forget any training that waits for its rows."""
        self._waiting.clear()
        self.newest = None
        self.run.trainer.pause()

    def _move_to(self, scene: Scene) -> None:
        self.pad = scene.pad
        if scene.level and scene.origin and scene.origin is not self.origin:
            self.origin, self.run.speed = scene.origin, scene.level.speed
            self.centring_wanted = scene.level.eye.centring

    def _prepare(self) -> None:
        level = self.level
        automatic = not (level.centring_fixed or level.quest)
        wanted = replace(level.eye, centring=self.centring_wanted)

        def work(progress: Progress) -> tuple[Eye, Examples]:
            eye = fit_eye(level.samples, wanted) if automatic else level.eye
            examples = prepare(level.samples, eye, level.recipe, progress)
            _ready = examples.scaled, level.samples.labels  # worked out here, off the window's time
            return eye, examples

        if self._preparing:
            self._preparing.cancel()
        label = _("Preparing samples")
        self._preparing = self.worker.submit(work, lambda made: self._install(*made), label)

    def _install(self, eye: Eye, examples: Examples) -> None:
        if eye.centring == "off" != self.eye.centring:
            self.notices.tell(
                _("These classes differ only in size or place, so centring is now off."),
                trouble=True,
            )
        first, state = not len(self.run.trainer.examples.training), self.run.trainer.state
        self.level = replace(self.level, eye=eye)
        emphasis, self._taught = self._carried_emphasis(), self.samples
        if state is self._untouched and not state.epoch:
            state.network.scaling = examples.scaling  # random weights suit scaled inputs
        if first:
            self.run.load(examples, state, self.run.history)
        else:
            self.run.carry_on(examples, state, _("Samples"))
        self.run.trainer.emphasise(emphasis)
        waiting, self._waiting = self._waiting, []
        for action in waiting:
            action()

    def _carried_emphasis(self) -> dict[int, float]:
        """The extra weight that drawings were given, by their numbers in the present set."""
        before, now = self._taught.samples if self._taught else (), self.samples.samples
        weights = {before[number]: weight for number, weight in self.run.trainer.emphasis.items()}
        return {now.index(sample): weight for sample, weight in weights.items() if sample in now}


def _no_examples(level: Level) -> Examples:
    inputs = np.zeros((0, level.eye.width * level.eye.height), np.float32)
    return Examples.of(inputs, np.zeros(0, np.intp), len(level.samples.classes))


def _fresh(level: Level) -> State:
    return State.fresh(_no_examples(level), level.settings)
