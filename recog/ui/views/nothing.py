"""A panel with nothing to show but the reason."""

from pygame import FRect

from recog.game.lesson import Lesson
from recog.game.tuning import BLOWN_UP
from recog.ui.boxes import inset
from recog.ui.painter import Painter
from recog.ui.theme import GAP, LARGE
from recog.words import Text, _


def draw_nothing(painter: Painter, box: FRect, reason: Text) -> None:
    painter.panel(box)
    draw_reason(painter, box, reason)


def why_no_answers(lesson: Lesson) -> Text:
    if lesson.run.trainer.diverged:
        return BLOWN_UP
    return _("Preparing samples") if len(lesson.samples) else _("No samples to learn from yet")


def draw_reason(painter: Painter, box: FRect, reason: Text) -> None:
    painter.paragraph(reason, inset(box, 3 * GAP, GAP), LARGE, painter.theme.muted, align="centre")
