import math
import re
from dataclasses import replace

import pytest

from recog.errors import RecogError
from recog.files.level_file import read_level
from recog.files.quest import Goal, Quest
from recog.game import teaching, tuning
from recog.game.goals import Attempt
from recog.game.measures import NUMBERS, WORDS, Condition
from recog.game.moves import opening_scene, play, settle, started
from recog.words import say

LINES = """
size: 3x3
settings: {hidden: 0, steps: 40}
classes:
  - name: {en: Flat, ru: Лежит}
    samples: ["... ### ..."]
    exam: ["... ##. ...", ".#. .#. ..."]
  - name: Upright
    samples: [".#. .#. .#."]
    exam: ["... .#. .#."]
none:
  exam: ["#.# ... #.#"]
"""


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "lines.yaml"
    path.write_text(LINES, "utf-8")
    return read_level(path)


@pytest.fixture
def lesson(level):
    return started(level)


def goal(*when, hints=()):
    return Goal(" and ".join(when), when, hints)


def value(lesson, measure):
    limit = {"fooled": "no", "diagnosis": "none"}.get(measure, 0)
    return Condition.parse(f"{measure} == {limit}", lesson).value(lesson)


@pytest.mark.parametrize(
    "text", ["exam >= 0.9", "exam>=90%", " Exam ≥ 90 % ", "exam >= 0,9", "EXAM >= 0.90"]
)
def test_a_condition_may_be_typed_in_many_ways(lesson, text):
    assert Condition.parse(text, lesson) == Condition("exam", ">=", 0.9)


@pytest.mark.parametrize(
    "text",
    [
        *("", "exam", "exam >=", "exams >= 1", "exam >= most", "exam => 1", "epoch > nan"),
        *("diagnosis == happy", "diagnosis > learned", "verdict == Round", "fooled == 1"),
    ],
)
def test_a_faulty_condition_is_named_when_the_level_opens(level, text):
    faulty = replace(level, quest=Quest(goals=(goal("epoch > 0"),), stars=(goal(text),)))
    with pytest.raises(RecogError, match=f"lines: quest: “{re.escape(text)}” is not a condition"):
        opening_scene(faulty, "lines")


@pytest.mark.parametrize(
    "move",
    [
        *("dance", "neurons", {}, {"train": "1", "step": "1"}, {"step": "many"}, {"step": "0"}),
        *({"neurons": "4"}, {"layers": "-1"}, {"rate": "0"}, {"bias": "nan"}, {"weights": "+-"}),
        *({"click": [["4", "1"]]}, {"click": [["0", "1"]]}, {"correct": ["3"]}),
        *({"add": {"Round": ["### ### ###"]}}, {"replace": {"9": "### ### ###"}}),
        {"follow_heat": "Round"},
    ],
    ids=str,
)
def test_a_faulty_move_is_refused(lesson, move):
    with pytest.raises(RecogError, match="move"):
        play(lesson, move)


def test_a_verdict_is_a_class_in_any_language_or_none(lesson):
    play(lesson, "train")
    assert Condition.parse("verdict == none", lesson).holds(lesson)
    play(lesson, {"draw": "... ### ..."})
    assert Condition.parse("verdict == лежит", lesson).holds(lesson)
    assert not Condition.parse("verdict = Upright", lesson).holds(lesson)


def test_what_cannot_be_measured_meets_no_condition(lesson):
    for sign in ("<", ">", "==", "!="):
        assert not Condition.parse(f"race_epochs {sign} 5", lesson).holds(lesson)


def test_every_measure_can_be_taken_with_no_samples(level):
    empty = started(replace(level, samples=replace(level.samples, samples=())))
    for measure in (*NUMBERS, *WORDS, "verdict"):
        assert isinstance(Condition(measure, "==", 0).holds(empty), bool)


def test_the_exam_counts_things_of_no_class_apart(lesson):
    play(lesson, {"weights": "-.- +.+ -.-"})
    lesson.run.network.layers[0].weights[:, 1] = [-1, 1, -1, 0, 0, 0, -1, 1, -1]
    play(lesson, {"bias": "-0,5"})
    # One Flat exam card is really upright, and the four corners make both outputs say no.
    assert [value(lesson, name) for name in ("exam", "kept", "refused")] == [3 / 4, 2 / 3, 1]


def test_an_exam_card_copied_into_training_earns_nothing(lesson):
    play(lesson, {"add": {"Flat": [".#. .#. ..."]}})
    play(lesson, "train")
    trainer = lesson.run.trainer
    assert trainer.guesses(trainer.unseen)[1] == 0
    assert value(lesson, "exam") == trainer.accuracy(trainer.unseen) - 1 / 4


def test_the_pad_is_compared_with_the_nearest_of_the_levels_own_cards(lesson):
    play(lesson, "train")
    assert math.isnan(value(lesson, "changed_cells"))
    assert (value(lesson, "yeses"), value(lesson, "confidence")) == (0, 0)
    play(lesson, {"draw": ".#. .#. .#."})
    assert (value(lesson, "changed_cells"), value(lesson, "fooled")) == (0, "no")
    assert value(lesson, "likeness") == pytest.approx(1)
    play(lesson, {"add": {"Flat": ["##. .#. .#."]}})
    play(lesson, {"draw": "##. .#. .#."})
    assert [value(lesson, name) for name in ("ink", "changed_cells", "fooled")] == [4, 1, "yes"]


def test_goals_are_met_in_order(lesson):
    attempt = Attempt(Quest(goals=(goal("ink == 1"), goal("ink == 2"))), lesson)
    results = []
    for drawing in ("##. ... ...", "#.. ... ...", "##. ... ..."):
        play(lesson, {"draw": drawing})
        results.append((attempt.judge(), attempt.stage, attempt.stars))
    assert results == [(False, 0, 0), (True, 1, 0), (True, 2, 3)]
    assert not attempt.judge()


def test_nothing_is_judged_during_training_or_a_stroke(lesson):
    attempt = Attempt(Quest(goals=(goal("epoch >= 1"), goal("ink == 1"))), lesson)
    tuning.train(lesson)
    lesson.run.trainer.work(epochs=2)
    assert not attempt.judge()
    settle(lesson)
    assert attempt.judge()
    lesson.pen_down((0.5, 0.5))
    assert not attempt.judge()
    lesson.pen_up()
    assert attempt.judge()


def test_stars_open_with_the_win_and_then_stay(lesson):
    quest = Quest(goals=(goal("ink == 1"),), stars=(goal("ink == 2"), goal("ink == 3")))
    attempt, results = Attempt(quest, lesson), []
    for row in ("###", "#..", "###", "...", "##."):
        play(lesson, {"draw": f"{row} ... ..."})
        attempt.judge()
        results.append((attempt.stars, attempt.goal.text))
    assert results[:4] == [(0, "ink == 1"), (1, "ink == 2"), (2, "ink == 2"), (2, "ink == 2")]
    assert attempt.stars == 3


def test_hints_go_round_and_follow_the_goal(lesson):
    goals = goal("ink == 1", hints=("a", "b")), goal("ink == 2", hints=("c", "d"))
    attempt = Attempt(Quest(goals=goals), lesson)
    assert [attempt.next_hint() for _ in range(3)] == ["a", "b", "a"]
    play(lesson, {"click": [["1", "1"]]})
    attempt.judge()
    assert attempt.next_hint() == "c"


@pytest.mark.parametrize(
    "when, filled, caption",
    [
        (("ink >= 6",), 0.5, "3 / 6"),
        (("ink >= 3",), 1, "3 / 3"),
        (("ink > 3",), 0.95, "3 / 3"),
        (("ink <= 1",), 1 / 3, "3 → 1"),
        (("ink <= 6", "added >= 2"), 0, "0 / 2"),
        (("ink <= 6", "fooled == yes"), 0.5, "3 / 6"),
        (("accuracy >= 90%",), 1, "100% / 90%"),
        (("rate <= 0.005",), 0.25, "0,02 → 0,005"),
        (("fooled == yes",), 0, ""),
        (("race_epochs <= 9",), 0, ""),
    ],
)
def test_the_bar_follows_the_first_unmet_number(lesson, when, filled, caption):
    play(lesson, "train")
    play(lesson, {"draw": "... ### ..."})
    share, text = Attempt(Quest(goals=(goal(*when),)), lesson).progress()
    assert (share, say(text, "ru")) == (pytest.approx(filled), caption)


def test_moves_change_what_their_controls_change(lesson):
    for move in ({"layers": "1"}, {"neurons": "3"}, {"optimizer": "Adam"}, {"rate": "0,3"}):
        play(lesson, move)
    play(lesson, {"step": "2"})
    play(lesson, {"replace": {"2": "#.. #.. #.."}})
    settings = lesson.run.settings
    assert (settings.hidden, settings.optimizer, settings.learning_rate) == ((3,), "adam", 0.3)
    assert [sample.label for sample in teaching.added(lesson.samples)] == [1]
    assert lesson.run.epoch > 2
    play(lesson, "reset")
    assert (lesson.run.epoch, lesson.run.settings.seed != settings.seed) == (0, True)
