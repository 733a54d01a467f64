"""What can be saved. Each kind takes a copy at once, and is written in the background."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import Struct

from recog.errors import RecogError
from recog.files import report
from recog.files.level_file import level_bytes
from recog.files.names import names_bytes
from recog.files.text import Progress
from recog.files.writing import safe_name, write, write_new
from recog.game.desk import Desk
from recog.game.lesson import Lesson
from recog.game.tuning import BLOWN_UP, NO_SAMPLES
from recog.learning.examples import Rows
from recog.words import Text, _, say

Content = Callable[[Progress], bytes]


class Export(Struct, frozen=True):
    title: Text
    ending: str  # of the file's name
    take: Callable[[Lesson, str, str], Content]  # from the lesson, the language and the file's stem

    @property
    def suffix(self) -> str:
        return self.ending[self.ending.rindex(".") :]


def _quick(make: Callable[..., bytes], *copies: object) -> Content:
    """For what has no progress to tell."""
    return lambda _progress: make(*copies)


def _network(lesson: Lesson, _language: str, _stem: str) -> Content:
    from recog.files.network_file import network_bytes

    if lesson.run.trainer.diverged:
        raise RecogError(BLOWN_UP)
    return _quick(network_bytes, lesson.model)


def _level(lesson: Lesson, _language: str, stem: str) -> Content:
    title = lesson.level.title if stem == lesson.level.name else stem
    level = replace(lesson.level, title=title, settings=lesson.run.settings, quest=None)
    return partial(level_bytes, level)


def _training(lesson: Lesson, _language: str, _stem: str) -> Content:
    samples, eye = lesson.samples, lesson.eye
    if not len(samples):
        raise RecogError(NO_SAMPLES)

    def content(progress: Progress) -> bytes:
        from recog.files.fann_data import training_bytes

        inputs = eye.see([sample.drawing for sample in samples.samples])
        return training_bytes(Rows.of(inputs, samples.labels), len(samples.classes), progress)

    return content


def _names(lesson: Lesson, language: str, _stem: str) -> Content:
    return _quick(names_bytes, [say(name, language) for name in lesson.classes])


def _graph(lesson: Lesson, language: str, _stem: str) -> Content:
    target = lesson.run.settings.target_error
    return _quick(report.graph_png, lesson.run.history.copy(), target, language)


def _graph_table(lesson: Lesson, language: str, _stem: str) -> Content:
    return _quick(report.graph_csv, lesson.run.history.copy(), language)


def _pad(lesson: Lesson, language: str, _stem: str) -> Content:
    return _quick(report.pad_png, lesson.pad, lesson.eye, language)


def _reaction(lesson: Lesson, language: str, _stem: str) -> Content:
    return _quick(report.reaction_png, lesson.classes, lesson.reading.outputs, language)


def _reaction_table(lesson: Lesson, language: str, _stem: str) -> Content:
    return _quick(report.reaction_csv, lesson.classes, lesson.reading.outputs, language)


NETWORK = Export(_("Save the network"), ".net", _network)
LEVEL = Export(_("Save as level"), ".yaml", _level)
TRAINING_SET = Export(_("Save the training set"), "-samples.txt", _training)
NAMES = Export(_("Save the class names"), "-classes.txt", _names)
GRAPH = Export(_("Save graph"), "-graph.png", _graph)
PAD = Export(_("Save the image"), "-pad.png", _pad)
REACTION = Export(_("Save the reaction"), "-reaction.png", _reaction)
PICTURES = (
    PAD,
    REACTION,
    GRAPH,
    Export(REACTION.title, "-reaction.csv", _reaction_table),
    Export(GRAPH.title, "-graph.csv", _graph_table),
)


def stem(lesson: Lesson) -> str:
    return safe_name(lesson.level.name)


def save_now(desk: Desk, exports: tuple[Export, ...], language: str) -> None:
    """Into recog's folder, under a name that is still free."""
    name = stem(desk.lesson)
    contents = {each.ending: each.take(desk.lesson, language, name) for each in exports}

    def work(progress: Progress) -> list[Path]:
        return write_new(
            desk.folder, name, {ending: make(progress) for ending, make in contents.items()}
        )

    desk.worker.submit(work, partial(_tell, desk), _("Saving"), essential=True)


def save_as(desk: Desk, export: Export, path: Path, language: str) -> None:
    content = export.take(desk.lesson, language, path.stem)

    def work(progress: Progress) -> list[Path]:
        write(path, content(progress))
        return [path]

    desk.worker.submit(work, partial(_tell, desk), _("Saving"), essential=True)


def _tell(desk: Desk, paths: list[Path]) -> None:
    first, folder = paths[0].name, str(paths[0].parent)
    if len(paths) == 1:
        desk.notices.tell(_("Saved {file} in {folder}", file=first, folder=folder))
    else:
        desk.notices.tell(_("Saved the pictures and tables in {folder}", folder=folder))
