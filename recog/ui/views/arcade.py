"""The arcade round: its start, the falling targets, and the look back at what was misread."""

from functools import partial

from pygame import FRect

from recog.game import teaching
from recog.game.arcade import BURST_SECONDS, LANES, LIVES, Arcade, Misread, Target
from recog.ui.boxes import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from recog.ui.panels.bars import draw_verdict
from recog.ui.screens.prompts import Pick, Prompt
from recog.ui.shell import Shell
from recog.ui.theme import BODY, GAP, HUGE, LARGE, LINE, ROW, SMALL, TEXT_ROW, TIGHT, TITLE, mix
from recog.ui.widgets.buttons import Button, Pager, button_row, meter
from recog.ui.widgets.thumbnails import thumbnail
from recog.words import Text, _

TARGET_HEIGHT, TARGET_WIDTH, GROUND = 84, 300, 8
BIG_BUTTON, CARD_WIDTH, CARD_HEIGHT = 64, 190, 230
LONGEST_TEAM = 24


class Round(Pager):
    entered: Arcade | None = None  # the round whose score is in the table
    put_away: Arcade | None = None  # the round that the best scores are shown in place of
    heard = 0, LIVES  # hits and lives for which a sound was played


def draw_arcade(shell: Shell, box: FRect) -> None:
    arcade, room = shell.desk.arcade, inset(box)
    shell.painter.panel(box)
    if arcade is None or arcade is shell.part(Round).put_away:
        _draw_start(shell, room)
    elif arcade.over:
        _draw_review(shell, room, arcade)
    else:
        _draw_field(shell, room, arcade)


def _start(shell: Shell) -> None:
    shell.lesson.clear_pad()
    shell.zoomed, shell.erasing, shell.part(Round).heard = None, False, Round.heard
    shell.desk.notices.shown.clear()  # they would cover the field
    last = shell.desk.arcade or Arcade(shell.lesson)
    shell.desk.arcade = Arcade(shell.lesson, misread=last.misread, score_before=last.score)


def _draw_start(shell: Shell, room: FRect) -> None:
    painter, theme = shell.painter, shell.painter.theme
    rules = _(
        "Draw each falling class before it lands. Your network reads the drawing, so the "
        "better it has learned, the more you score."
    )
    painter.paragraph(rules, cut_top(room, 4 * LARGE * LINE), LARGE, align="centre")
    if not shell.lesson.run.trained and len(shell.lesson.samples):
        warning = _("The network is not trained yet: press T first.")
        painter.text(warning, cut_top(room, ROW), BODY, theme.bad, align="centre")
    start = around(cut_top(room, BIG_BUTTON, 2 * GAP).center, TARGET_WIDTH, BIG_BUTTON)
    Button(_("Play"), partial(_start, shell), "main", size=LARGE).draw(painter, start)
    if shell.desk.arcade:
        back = Button(_("Last round"), partial(setattr, shell.part(Round), "put_away", None))
        back.draw(painter, around(cut_bottom(room, ROW).center, TARGET_WIDTH, ROW))
    table = around(room.center, min(room.width, 2 * TARGET_WIDTH), room.height)
    scores = shell.desk.best_scores()
    title = _("Best scores") if scores else _("No scores yet")
    painter.text(title, cut_top(table, ROW, 0), BODY, theme.muted, align="centre")
    for place, (team, score) in enumerate(scores[: int(table.height // ROW)], 1):
        row = cut_top(table, ROW, 0)
        painter.text(str(score), cut_right(row, TARGET_WIDTH / 2), LARGE, bold=True, align="right")
        painter.text(f"{place}. {team}", row, LARGE, theme.positive if place == 1 else theme.text)


def _draw_field(shell: Shell, room: FRect, arcade: Arcade) -> None:
    painter, theme, lesson, state = (
        shell.painter,
        shell.painter.theme,
        shell.lesson,
        shell.part(Round),
    )
    painter.moving = True
    if state.heard != (arcade.hits, arcade.lives):
        shell.sounds.play("hit" if arcade.lives == state.heard[1] else "miss")
        state.heard = arcade.hits, arcade.lives
    heading, footer = cut_top(room, ROW), cut_bottom(room, BIG_BUTTON)
    Button(_("Stop"), arcade.stop, icon="close").draw(painter, cut_right(heading, ROW, GAP))
    for life in range(LIVES):
        heart = cut_right(heading, ROW, 0).center
        painter.icon("full heart", heart, TITLE, theme.bad if life < arcade.lives else theme.raised)
    score, streak = grid(heading, 2)
    painter.text(_("Score: {score}", score=arcade.score), score, TITLE, bold=True)
    painter.text(_("Streak: {streak}", streak=arcade.streak), streak, LARGE, theme.muted)
    timer = cut_right(footer, footer.width / 3)
    if lesson.reading.top is None:
        painter.text(_("Draw the lowest one!"), footer, LARGE, theme.muted)
    else:
        draw_verdict(painter, footer, lesson.classes, lesson.reading)
        meter(painter, around(timer.center, timer.width, GAP), arcade.patience, theme.accent)
    painter.fill(room, theme.well)
    painter.fill(cut_bottom(room, GROUND, 0), theme.bad, GROUND / 2)
    lanes = grid(inset(room, TIGHT, 0), LANES)

    def place(target: Target) -> FRect:
        lane, height = lanes[target.lane], min(1, target.height)
        y = lane.top + TARGET_HEIGHT / 2 + height * (lane.height - TARGET_HEIGHT)
        return around((lane.centerx, y), min(lane.width, TARGET_WIDTH), TARGET_HEIGHT)

    for burst in arcade.bursts:
        age, spot = burst.age / BURST_SECONDS, place(burst.target)
        colour = mix(theme.good if burst.points else theme.bad, theme.well, round(age**2 * 8) / 8)
        text = f"+{burst.points}" if burst.points else "✗"
        painter.text(
            text,
            spot.move(0, -age * ROW * (burst.target.height > 0.1)),
            HUGE,
            colour,
            True,
            "centre",
        )
    for target in arcade.targets:
        card, colour = place(target), theme.of_class(target.label)
        painter.framed(card, theme.panel, colour, GAP)
        inside, samples = inset(card, TIGHT + 2), lesson.samples.of_class(target.label)
        if len(samples):
            drawing = lesson.samples.samples[samples[0]].drawing
            thumbnail(painter, cut_left(inside, inside.height), drawing, lesson.eye, colour)
        painter.text(lesson.classes[target.label], inside, TITLE, colour, True, "centre")


def _draw_review(shell: Shell, room: FRect, arcade: Arcade) -> None:
    painter, state = shell.painter, shell.part(Round)
    painter.text(
        _("Score: {score}", score=arcade.score),
        cut_top(room, HUGE * LINE),
        HUGE,
        bold=True,
        align="centre",
    )
    if arcade.score_before:
        before = _("The round before: {score}", score=arcade.score_before)
        painter.text(before, cut_top(room, TEXT_ROW), BODY, painter.theme.muted, align="centre")
    enter = (
        None if state.entered is arcade or not arcade.score else partial(_ask_team, shell, arcade)
    )
    buttons = [
        Button(_("Enter the score"), enter, "main"),
        Button(_("Play again"), partial(_start, shell)),
        Button(_("Best scores"), partial(setattr, state, "put_away", arcade)),
    ]
    button_row(painter, cut_top(room, BIG_BUTTON, GAP), buttons, stretch=True)
    if not arcade.misread:
        painter.text(
            _("There are no misses to go over."), room, LARGE, painter.theme.muted, align="centre"
        )
        return
    note = _(
        "These drawings hit nothing. Check what each was meant to be, "
        "then teach them to the network."
    )
    painter.paragraph(note, cut_top(room, 2 * BODY * LINE), BODY)
    footer = cut_bottom(room, ROW + TIGHT)
    columns, rows = max(1, int(room.width // CARD_WIDTH)), max(1, int(room.height // CARD_HEIGHT))
    shown = state.shown(len(arcade.misread), columns * rows)
    state.draw(painter, footer, len(arcade.misread), columns * rows)
    for index, card in zip(shown, grid(room, columns, rows, GAP), strict=False):
        _draw_misread(shell, card, arcade.misread[index])
    chosen = any(each.meant is not None for each in arcade.misread)
    teach = partial(_teach, shell, arcade) if chosen else None
    button_row(painter, footer, [Button(_("Add them and train"), teach, "main")])


def _draw_misread(shell: Shell, card: FRect, misread: Misread) -> None:
    painter, lesson = shell.painter, shell.lesson
    names: dict[int | None, Text] = dict(enumerate(lesson.classes))
    names[None] = _("Leave out")
    options = [(name, partial(setattr, misread, "meant", label)) for label, name in names.items()]
    pick = Button(
        names[misread.meant], lambda: shell.open(Pick(_("Which class is it?"), options)), size=SMALL
    )
    pick.draw(painter, cut_bottom(card, ROW, 0))
    read = _("Not sure") if misread.read is None else _("It said: {name}", name=misread.read)
    painter.text(
        read,
        cut_bottom(card, TEXT_ROW + TIGHT, 0),
        SMALL,
        painter.theme.muted,
        align="centre",
    )
    thumbnail(
        painter,
        around(card.center, min(card.size)),
        misread.drawing,
        lesson.eye,
        painter.theme.text,
    )


def _teach(shell: Shell, arcade: Arcade) -> None:
    drawings = [(each.drawing, each.meant) for each in arcade.misread if each.meant is not None]
    teaching.add_drawings(shell.lesson, drawings, always_train=True)
    shell.desk.notices.tell(_("Added. Play again when the training has stopped."))
    arcade.misread = []


def _ask_team(shell: Shell, arcade: Arcade) -> None:
    state = shell.part(Round)
    default = shell.painter.say(_("Team {number}", number=len(shell.desk.scores) + 1))

    def accept(team: str) -> None:
        state.entered = arcade
        shell.desk.enter_score(team.strip()[:LONGEST_TEAM] or default, arcade.score)
        if not arcade.misread:
            shell.desk.arcade = None
        else:
            shell.desk.notices.tell(_("The score is in the table of best scores."))

    shell.open(Prompt(_("Name of the team"), default, accept))
