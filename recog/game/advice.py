"""The diagnosis in plain words, with its remedy."""

from dataclasses import replace
from typing import Any

from msgspec import Struct

from recog.files.ranges import RANGES
from recog.game import teaching, tuning
from recog.game.lesson import Lesson
from recog.game.notices import Choice
from recog.learning.diagnosis import Diagnosis, crawls, passes_unseen, suspiciously_easy
from recog.learning.optimizers import learning_rate
from recog.words import Text, _


class Advice(Struct, frozen=True):
    text: Text
    remedy: Choice | None = None
    trouble: bool = False


def advise(lesson: Lesson) -> Advice:
    if lesson.run.diagnosis:
        return _ADVICE[lesson.run.diagnosis](lesson)
    return Advice(
        _("Not trained yet") if len(lesson.samples) else _("No samples to learn from yet")
    )


def _learning(lesson: Lesson) -> Advice:
    if lesson.run.rewound:
        return Advice(_("Rewound: train to go on from here"))
    if lesson.run.active:
        return Advice(_("Learning: the error is falling"))
    return Advice(_("Still learning: keep training"))


def _learned(lesson: Lesson) -> Advice:
    if suspiciously_easy(lesson.run.trainer):
        return Advice(_("Learned, perhaps by heart: test it with a new drawing"))
    if passes_unseen(lesson.run.trainer):
        return Advice(_("Learned: it reads even unseen samples correctly"))
    return Advice(_("Learned: it reads its samples correctly"))


def _underfitting(lesson: Lesson) -> Advice:
    wider = tuple(2 * size for size in lesson.run.settings.hidden)
    label = _("More neurons") if wider else _("Add a hidden layer")
    remedy = _retrain(lesson, label, hidden=wider or (tuning.NEW_LAYER,))
    return Advice(_("Underfitting: the error has levelled off"), remedy, trouble=True)


def _overfitting(lesson: Lesson) -> Advice:
    run, remedy = lesson.run, None
    best = run.history.best().epoch
    if 0 < best < run.epoch and run.history.unseen[best] < 0.8 * run.trainer.unseen.error:
        remedy = _go_to(lesson, best)
    elif lesson.eye.freehand and not lesson.level.recipe.variation:
        remedy = _("Vary the samples"), lambda: teaching.switch_recipe(lesson, "variation")
    elif run.settings.hidden:
        narrower = tuple(size // 2 for size in run.settings.hidden if size > 1)
        remedy = _retrain(lesson, _("Fewer neurons"), hidden=narrower)
    return Advice(_("Overfitting: it fails on unseen samples"), remedy, trouble=True)


def _unstable(lesson: Lesson) -> Advice:
    run = lesson.run
    if run.trainer.diverged:
        good = [each.epoch for each in run.history.checkpoints if each.epoch < run.epoch]
        text = _("Unstable: steps so large that the weights overflowed")
        return Advice(text, _go_to(lesson, good[-1]) if good else None, trouble=True)
    remedy = _retrain(lesson, _("Smaller steps"), learning_rate=_rate(lesson, 0.1))
    return Advice(_("Unstable: the error jumps about"), remedy, trouble=True)


def _stuck(lesson: Lesson) -> Advice:
    settings = lesson.run.settings
    if crawls(lesson.run.trainer):
        remedy = _retrain(lesson, _("Larger steps"), learning_rate=_rate(lesson, 10))
        return Advice(_("Stuck: the weights barely move"), remedy, trouble=True)
    seed = settings.seed % tuning.MOST_SEED + 1
    remedy = _retrain(lesson, _("Start anew"), learning_rate=None, seed=seed)
    return Advice(_("Stuck: neurons have stopped responding"), remedy, trouble=True)


def _rate(lesson: Lesson, factor: float) -> float:
    rate = float(f"{learning_rate(lesson.run.settings) * factor:g}")
    return min(max(rate, tuning.LEAST_RATE), RANGES["learning_rate"][1])


def _retrain(lesson: Lesson, label: Text, **changes: Any) -> Choice:
    def apply() -> None:
        change = tuning.change_settings if "hidden" in changes else tuning.restart
        change(lesson, replace(lesson.run.settings, **changes))
        tuning.train(lesson)

    return label, apply


def _go_to(lesson: Lesson, epoch: int) -> Choice:
    return _("Back to epoch {epoch}", epoch=epoch), lambda: tuning.rewind(lesson, epoch)


_ADVICE = {
    Diagnosis.LEARNING: _learning,
    Diagnosis.LEARNED: _learned,
    Diagnosis.UNDERFITTING: _underfitting,
    Diagnosis.OVERFITTING: _overfitting,
    Diagnosis.UNSTABLE: _unstable,
    Diagnosis.STUCK: _stuck,
}
