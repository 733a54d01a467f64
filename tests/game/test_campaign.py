"""The campaign can be won, and each level's lesson really shows."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from pathlib import Path
from typing import get_args

import msgspec
import numpy as np
import pytest

from recog.drawing.samples import Use
from recog.files.level_file import read_level
from recog.files.locating import shipped_levels
from recog.files.quest import Control, Goal, Quest, Question, View
from recog.files.sources import read_source
from recog.game.check import attempt, check, with_seed
from recog.game.measures import NUMBERS, WORDS, Condition
from recog.game.moves import MOVES, play, started
from recog.learning.explain import influence
from recog.words import say

CAMPAIGN = [path.stem for path in shipped_levels() if read_level(path).quest]
DOCS = Path(__file__).parents[2] / "docs"
other_seeds = pytest.mark.parametrize("seed", [101, 2024, 9999])
level_named = cache(read_source)


def after(name, *moves, seed=1):
    lesson = started(with_seed(level_named(name), seed))
    for move in moves:
        play(lesson, move)
    return lesson


def holds(lesson, *conditions):
    return all(Condition.parse(text, lesson).holds(lesson) for text in conditions)


def problems(name, **changes):
    level = level_named(name)
    broken = replace(level, quest=msgspec.structs.replace(level.quest, **changes))
    return " ".join(map(str, check(broken, [1])))


def test_there_are_thirteen_levels_in_order():
    assert [level_named(name).order for name in CAMPAIGN] == list(range(11, 24))


@pytest.mark.parametrize("name", CAMPAIGN)
def test_only_the_solution_wins(name):
    assert list(map(str, check(level_named(name), range(1, 11)))) == []


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_level_is_complete_in_both_languages(name):
    level = level_named(name)
    quest, goals = level.quest, level.quest.goals + level.quest.stars
    assert quest.cards and len(quest.stars) == 2 and all(goal.hints for goal in goals)
    assert not quest.training_wins
    texts = [level.title, level.about, quest.moral, quest.question.text, *quest.question.options]
    texts += [*level.samples.classes, *quest.cards]
    texts += [text for goal in goals for text in (goal.text, *goal.hints)]
    for text in texts:
        assert re.search("[а-я]", say(text, "ru"), re.I), text
        assert not re.search("[а-я]", say(text, "en"), re.I), text


@pytest.mark.parametrize("name", CAMPAIGN)
def test_no_exam_card_is_a_training_card(name):
    level = level_named(name)
    seen = {use: set() for use in Use}
    for sample in level.samples.samples:
        seen[sample.use].add(level.eye.see([sample.drawing]).tobytes())
    assert len(seen[Use.ANY] | seen[Use.EXAM]) == len(level.samples)


def test_check_finds_a_level_that_wins_itself():
    assert "won without solving" in problems("the-wall", goals=(Goal("Wait", ("epoch >= 0",)),))
    trained = (Goal("Train", ("epoch >= 250",)),)
    assert "won without solving" in problems("the-wall", goals=trained)
    assert "won without solving" not in problems("the-wall", goals=trained, training_wins=True)


def test_check_finds_a_solution_that_falls_short():
    assert "misses “Get past the wall" in problems("the-wall", solution=("train", "retry"))
    one_star = ("train", {"layers": "1"}, "train")
    assert "misses “Do it with 4" in problems("the-wall", solution=one_star)
    assert "no solution" in problems("the-wall", solution=())


def test_check_finds_what_a_class_could_not_do():
    assert "needs “layers”" in problems("the-wall", controls=("train", "reset", "neurons"))
    assert "needs “step”" in problems("let-it-learn", views=("neuron",), controls=("step",))
    assert "“fly” is not a move" in problems("the-wall", solution=("fly",))
    assert "not a condition" in problems("the-wall", stars=(Goal("Shine", ("shine > 1",)),))


def test_check_finds_a_training_card_in_the_exam():
    level = level_named("the-parrot")
    samples = level.samples.adding(replace(level.samples.samples[0], use=Use.EXAM))
    (problem,) = check(replace(level, samples=samples), [])
    assert str(problem) == "exam cards that are training cards too: 1"


def test_only_a_threshold_between_the_sums_reads_every_card():
    halves = [each / 2 for each in range(-20, 21)]
    right = [t for t in halves if holds(after("be-the-neuron", {"threshold": t}), "right == 8")]
    assert right == [4.5, 5]


def test_two_painted_weights_are_too_few():
    rows = after("paint-the-weights").run.trainer.training.rows
    for cells, signs in product(combinations(range(25), 2), product((1, 0, -1), repeat=2)):
        assert ((rows.inputs[:, cells] @ signs >= 0.5) != (rows.labels == 0)).any()


def test_the_perceptron_changes_only_after_a_mistake():
    lesson = after("let-it-learn", {"correct": [1]})
    assert not lesson.run.network.parameters.any()
    play(lesson, {"correct": [5]})
    card = lesson.run.trainer.training.inputs[4]
    assert lesson.run.network.parameters.tolist() == [*-card, -1]


@other_seeds
def test_trained_judges_agree_on_every_card(seed):
    outputs = after("four-judges", "train", seed=seed).run.trainer.training.outputs
    assert ((outputs > 0.5).sum(axis=1) == 1).all()


def test_no_single_layer_can_pass_the_wall():
    """Both classes' cards add up to the same picture, so any weights give them equal mean sums."""
    rows = after("the-wall").run.trainer.training.rows
    same, opposite = (rows.inputs[rows.labels == label] for label in (0, 1))
    assert np.array_equal(same.mean(axis=0), opposite.mean(axis=0))


@other_seeds
@pytest.mark.parametrize(
    "name, moves, conditions",
    [
        ("the-wall", ["train"], ["diagnosis == underfitting", "error > 0.24"]),
        ("step-size", ["train"], ["diagnosis == stuck", "error > 0.2"]),
        ("step-size", [{"rate": 30}, "train"], ["diagnosis == unstable", "error > 0.2"]),
        ("step-size", [{"rate": 1}, "train"], ["diagnosis == learned"]),
        ("the-race", ["race"], ["race_epochs > 14", "qprop_epochs < 25", "rprop_epochs < 25"]),
        ("too-small", ["train"] * 3, ["diagnosis == underfitting", "accuracy < 70%"]),
        ("the-parrot", ["train"], ["diagnosis == overfitting", "right == 24", "exam <= 80%"]),
        ("the-parrot", ["train", "rewind"], ["epoch < 30", "right < 24", "exam >= 95%"]),
        ("off-centre", ["train"], ["accuracy == 100%", "exam <= 40%"]),
        ("the-smudge", [], ["right == 8", "exam == 0", "verdict == Down"]),
        ("none-of-these", [], ["kept == 100%", "refused <= 50%"]),
        ("trickster", [], ["accuracy == 100%", "verdict == Up", "confidence > 90%"]),
    ],
)
def test_the_lesson_shows(name, moves, conditions, seed):
    lesson = after(name, *moves, seed=seed)
    assert [text for text in conditions if not holds(lesson, text)] == []


@other_seeds
def test_plain_backpropagation_is_several_times_slower(seed):
    runners = after("the-race", "race", seed=seed).run.race.runners
    backprop, qprop, rprop, _adam = (runner.trainer.state.epoch for runner in runners)
    assert backprop > 4 * max(qprop, rprop)


@other_seeds
def test_drawing_more_passes_the_shifted_exam(seed):
    def arrow(x, y, across, down):
        tip = np.array([x + 20 * across, y + 20 * down])
        back, side = 13 * np.array([across, down]), 11 * np.array([down, across])
        strokes = [[tip - 3 * back, tip], [tip - back - side, tip, tip - back + side]]
        return "; ".join(" ".join(f"{x},{y}" for x, y in stroke) for stroke in strokes)

    ways = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}
    places = [(23, 47), (28, 54), (71, 46), (77, 53)]
    drawings = {name: [arrow(*place, *way) for place in places] for name, way in ways.items()}
    assert holds(after("off-centre", "train", {"add": drawings}, seed=seed), "exam >= 75%")


@other_seeds
def test_the_heat_map_shows_the_smudge(seed):
    lesson = after("the-smudge", seed=seed)
    heat = np.abs(influence(lesson.run.network, lesson.reading.signals, 1)).reshape(12, 12)
    assert heat[:2, -2:].min() > 3 * np.sort(heat, axis=None)[-5]


@other_seeds
def test_six_drawings_of_no_class_teach_refusal(seed):
    drawings = [
        "78,12 22,15 24,88 80,85; 23,48 66,52",
        "18,90 52,10 84,88; 30,64 72,62",
        "20,88 22,42 50,12 80,44 78,88 20,88",
        "28,10 30,90; 76,12 30,56 78,90",
        "15,20 82,18 18,84 85,82",
        "50,12 80,25 88,55 70,85 35,86 12,55 22,24 50,12",
    ]
    lesson = after("none-of-these", {"add": {"none": drawings}}, seed=seed)
    assert holds(lesson, "refused >= 75%", "kept >= 90%")


def test_clicking_at_random_seldom_fools_the_network():
    lesson, quest = after("trickster"), level_named("trickster").quest
    card, rng, wins = lesson.pad, np.random.default_rng(0), 0
    for _try in range(100):
        lesson.put_on_pad(card)
        wins += attempt(lesson, quest, [{"click": rng.integers(1, 12, (6, 2)).tolist()}]).won
    assert wins <= 2


@pytest.mark.parametrize("page", ["levels.md", "levels.ru.md"])
def test_the_manual_names_everything_and_its_examples_are_sound(page, tmp_path):
    text = (DOCS / page).read_text("utf-8")
    fields = [name for part in (Quest, Goal, Question) for name in part.__struct_fields__]
    names = [*fields, *NUMBERS, *WORDS, "verdict", *MOVES, *get_args(View), *get_args(Control)]
    assert [name for name in names if not re.search(f"`{name}[`:]", text)] == []
    examples = re.findall(r"```yaml\n(.*?)```", text, re.S)
    assert examples
    for example in examples:
        path = tmp_path / "example.yaml"
        path.write_text(example, "utf-8")
        level = read_level(path)
        assert level.quest and list(map(str, check(level, range(1, 11)))) == []
