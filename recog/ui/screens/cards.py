"""A game level's opening cards with their question, and its win."""

import math
import random
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from recog.files.locating import shipped_levels
from recog.files.quest import Question
from recog.game.goals import MOST_STARS, Attempt
from recog.ui.boxes import around, cut_bottom, cut_left, cut_top, grid, inset
from recog.ui.opening import open_source
from recog.ui.screens.prompts import closing
from recog.ui.screens.sheet import PADDING, sheet
from recog.ui.shell import Screen, Shell
from recog.ui.theme import BODY, GAP, LARGE, LINE, ROW, TIGHT, TITLE, mix
from recog.ui.widgets.buttons import CAP, Button, buttons_right, draw_cap, stars
from recog.ui.widgets.thumbnails import thumbnail, thumbnail_shape
from recog.ui.zones import Zone
from recog.words import Text, _

WIDTH, CARD_HEIGHT, OPTION, FOOTER, STAR, EXAMPLE = 1240, 560, 84, 60, 110, 130
FORWARD, BACKWARD = ("pagedown", "right", "down", "space", "enter"), ("pageup", "left", "up")
MOST_EXAMPLES = 8
MORAL = (LARGE + TITLE) // 2  # text
CELEBRATION, STAR_SECONDS, CONFETTI = 2.2, 0.35, 90


@dataclass(eq=False)
class Cards(Screen):
    attempt: Attempt
    page: int = 0

    @property
    def count(self) -> int:
        return len(self.attempt.quest.cards) + bool(self.attempt.quest.question)

    def draw(self, shell: Shell) -> None:
        painter, quest = shell.painter, self.attempt.quest
        room = sheet(shell, self, shell.lesson.level.title, WIDTH, CARD_HEIGHT + FOOTER + GAP)
        footer, last = cut_bottom(room, FOOTER, GAP), self.page == self.count - 1
        back = Button(_("Back"), partial(self._turn, shell, -1) if self.page else None)
        forward = Button(_("Start") if last else _("Next"), partial(self._turn, shell, 1), "main")
        buttons_right(painter, footer, [back, forward])
        place = _("{page} / {pages}", page=self.page + 1, pages=self.count)
        painter.text(place, footer, colour=painter.theme.muted)
        if self.page < len(quest.cards):
            _draw_examples(shell, cut_bottom(room, EXAMPLE + BODY * LINE, GAP))
            painter.paragraph(quest.cards[self.page], room, TITLE)
        elif quest.question:
            self._draw_question(shell, room, quest.question)

    def _draw_question(self, shell: Shell, room: FRect, question: Question) -> None:
        painter, theme = shell.painter, shell.painter.theme
        painter.text(
            _("Hands up! Click what most of the class thinks."),
            cut_top(room, ROW, 0),
            BODY,
            theme.positive,
        )
        options = cut_bottom(room, len(question.options) * (OPTION + TIGHT), GAP)
        painter.paragraph(question.text, room, TITLE, bold=True)
        for number, option in enumerate(question.options, 1):
            row = cut_top(options, OPTION)
            hovered = painter.zone(
                Zone(row, option, partial(setattr, self.attempt, "vote", number))
            )
            edge = theme.accent if self.attempt.vote == number else theme.raised
            painter.framed(row, mix(theme.panel, theme.raised, 1 if hovered else 0.5), edge)
            inside = inset(row, GAP, 0)
            ink = theme.on_accent if edge is theme.accent else theme.text
            draw_cap(painter, cut_left(inside, CAP, GAP), str(number), edge, ink)
            painter.paragraph(option, inside, LARGE)

    def press(self, shell: Shell, key: str) -> bool:
        question = self.attempt.quest.question
        if (
            question
            and self.page == self.count - 1
            and key in list("1234")[: len(question.options)]
        ):
            self.attempt.vote = int(key)
        elif key in FORWARD + BACKWARD:
            self._turn(shell, 1 if key in FORWARD else -1)
        else:
            return False
        return True

    def _turn(self, shell: Shell, direction: int) -> None:
        self.page = max(0, self.page + direction)
        if self.page >= self.count:
            shell.close(self)


def _draw_examples(shell: Shell, box: FRect) -> None:
    """Some of the level's samples, so that the cards speak of something in sight."""
    painter, lesson = shell.painter, shell.lesson
    labels = lesson.all_labels[:MOST_EXAMPLES]
    shape = thumbnail_shape(lesson.eye)
    for label, group in zip(labels, grid(box, len(labels), 1, 2 * GAP), strict=True):
        colour, name = painter.theme.of_class(label), lesson.class_name(label)
        painter.text(
            name, cut_bottom(group, BODY * LINE).inflate(GAP, 0), BODY, colour, True, "centre"
        )
        numbers = lesson.samples.of_class(label)
        count = max(1, min(len(numbers), int(group.width // (group.height * shape + GAP))))
        row = around(
            group.center, min(group.width, count * (group.height * shape + GAP)), group.height
        )
        for number, cell in zip(numbers, grid(row, count, 1, GAP), strict=False):
            drawing = lesson.samples.samples[number].drawing
            thumbnail(painter, cell, drawing, lesson.eye, colour)


@dataclass(eq=False)
class Win(Screen):
    attempt: Attempt
    since: float

    def draw(self, shell: Shell) -> None:
        painter, theme, attempt = shell.painter, shell.painter.theme, self.attempt
        quest, age, width = attempt.quest, shell.clock - self.since, WIDTH - 2 * PADDING
        moral, verdict = quest.moral or "", self._verdict()
        heights = [
            painter.height(moral, width, MORAL, True),
            painter.height(verdict, width, LARGE),
        ]
        height = STAR + sum(heights) + len(quest.stars) * ROW + FOOTER + 4 * GAP
        room = sheet(shell, self, _("Well done!"), WIDTH, height)
        won = min(attempt.stars, int(age / STAR_SECONDS) + 1)
        stars(painter, around(cut_top(room, STAR, GAP).center, 3 * STAR, STAR), won)
        painter.paragraph(moral, cut_top(room, heights[0], GAP), MORAL, bold=True, align="centre")
        painter.paragraph(
            verdict, cut_top(room, heights[1], GAP), LARGE, theme.positive, align="centre"
        )
        for star, earned in zip(quest.stars, attempt.earned, strict=True):
            row = cut_top(room, ROW, 0)
            icon, colour = ("full star", theme.accent) if earned else ("star", theme.muted)
            painter.icon(icon, cut_left(row, ROW).center, LARGE, colour)
            painter.text(star.text, row, BODY, theme.text if earned else theme.muted)
        stay = _("Stay here") if attempt.stars == MOST_STARS else _("Try for more stars")
        onward = Button(_("Next level"), closing(shell, self, partial(_next_level, shell)), "main")
        buttons_right(
            painter, cut_bottom(room, FOOTER), [Button(stay, lambda: shell.close(self)), onward]
        )
        if age < CELEBRATION:
            _draw_confetti(shell, age / CELEBRATION)

    def press(self, shell: Shell, key: str) -> bool:
        # A clicker still being pressed for the level itself must not skip the result.
        if key in ("pagedown", "enter") and shell.clock - self.since > CELEBRATION / 2:
            closing(shell, self, partial(_next_level, shell))()
        elif key == "pageup":
            shell.close(self)
        return key in ("pagedown", "enter", "pageup")

    def _verdict(self) -> Text:
        question, vote = self.attempt.quest.question, self.attempt.vote
        if question is None:
            return ""
        right = question.options[question.answer - 1]
        if vote == question.answer:
            return _(
                "{question} The class was right: {answer}", question=question.text, answer=right
            )
        if vote:
            return _(
                "{question} The class chose “{chosen}”. The answer: {answer}",
                question=question.text,
                chosen=question.options[vote - 1],
                answer=right,
            )
        return _("{question} The answer: {answer}", question=question.text, answer=right)


def _next_level(shell: Shell) -> None:
    name = shell.lesson.origin.source

    def follow(names: list[str]) -> None:
        if name in names[:-1]:
            open_source(shell, names[names.index(name) + 1])
        else:
            shell.act("levels")

    shell.desk.worker.submit(lambda _progress: [path.stem for path in shipped_levels()], follow)


def _draw_confetti(shell: Shell, time: float) -> None:
    painter, rng = shell.painter, random.Random(0)
    painter.moving, bounds = True, painter.bounds
    for piece in range(CONFETTI):
        angle, force = rng.uniform(-1.3, 1.3), rng.uniform(0.4, 1.1) * bounds.height
        x = bounds.centerx + math.sin(angle) * force * time
        y = bounds.height * (0.35 + 1.9 * time**2) - math.cos(angle) * force * time
        painter.disc((x, y), rng.randint(5, 11), painter.theme.of_class(piece))
