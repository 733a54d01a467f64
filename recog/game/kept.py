"""Offering back the drawings of an earlier lesson, and bringing them back."""

from dataclasses import replace

from recog.drawing.prepare import split_fixed
from recog.errors import RecogError
from recog.files import journal
from recog.files.journal import Kept
from recog.files.locating import source_path
from recog.files.text import Progress
from recog.game import teaching
from recog.game.arcade import Arcade, Misread
from recog.game.desk import Desk
from recog.game.moves import opening_scene
from recog.game.undo import Scene
from recog.words import Text, _, ngettext


def offer_drawings(desk: Desk, source: str | None = None) -> None:
    """Any drawings, or only the samples added to one level. Declining sets them all aside."""

    def offer(found: list[Kept]) -> None:
        found = [kept for kept in found if kept.path != desk.journal.path]
        if source is not None:
            found = [kept for kept in found if kept.source == source and len(kept.level.samples)]
        if not found:
            return

        def set_aside(_progress: Progress) -> None:
            for kept in found:
                journal.set_aside(kept.path)

        text = ngettext(
            "{count} drawing from last time is kept ({title}).",
            "{count} drawings from last time are kept ({title}).",
            found[0].count,
            title=found[0].level.title,
        )
        origin = desk.lesson.origin
        notice = desk.notices.tell(
            text,
            (_("Bring back"), lambda: bring_back(desk, found[0])),
            (_("Start afresh"), lambda: desk.worker.submit(set_aside, essential=True)),
        )
        # Another level offers its own, and the notice must not cover the falling curve.
        notice.holds = lambda: desk.lesson.origin is origin and not desk.lesson.training

    desk.worker.submit(lambda _progress: journal.waiting(desk.drawings_folder), offer)


def bring_back(desk: Desk, kept: Kept) -> None:
    """Open the level that the drawings were made on, with them added."""
    eye = kept.level.eye

    faults: list[Text] = []

    def read(progress: Progress) -> Scene:
        from recog.files.sources import read_source

        base = teaching.empty_level(eye, kept.level.samples.classes)
        try:
            if kept.source:
                base = read_source(source_path(kept.source), (eye.width, eye.height), progress)
        except RecogError as error:  # if the level is gone, the drawings make one of their own
            faults.append(error.message)
        level = replace(base, name=kept.level.name, title=kept.level.title)
        if (base.eye.width, base.eye.height) != (eye.width, eye.height):
            level = replace(level, eye=eye)
        return opening_scene(level, kept.source, progress)

    def take(scene: Scene) -> None:
        lesson = desk.lesson
        teaching.leave_for(lesson, scene)
        desk.follow_level()
        base = lesson.samples
        if kept.own:  # some were deleted or moved
            base = split_fixed(base, lesson.level.recipe.hold_out)
        level = replace(lesson.level, samples=kept.joined_to(base))
        same_classes = len(level.samples.classes) == len(lesson.classes)
        lesson.replace_level(level, scene.run if same_classes else None)
        lesson.pad = kept.pad
        if kept.missed:
            desk.arcade = Arcade(lesson, misread=[Misread(*each) for each in kept.missed], lives=0)
            desk.notices.tell(_("The drawings that missed are waiting in Arcade."))
        desk.keep_drawings()
        for fault in faults:
            desk.notices.tell(
                _("Only your own drawings are back. {cause}", cause=fault), trouble=True
            )
        if desk.journal.path:
            desk.worker.submit(lambda _progress: journal.set_aside(kept.path), essential=True)

    desk.worker.submit(read, take, _("Opening {file}", file=kept.level.title))
