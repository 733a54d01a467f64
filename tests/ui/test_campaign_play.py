"""Every campaign level, won with three stars by doing what its hints say: clicks and keys alone."""

import random

import pytest

from recog.files.level_file import read_level
from recog.files.locating import shipped_levels
from recog.ui.screens.cards import Cards, Win
from recog.ui.views.why import heat

PLAYS = {}
LETTER_E = [[(0.75, 0.15), (0.25, 0.15), (0.25, 0.85), (0.75, 0.85)], [(0.25, 0.5), (0.68, 0.5)]]
NON_ARROWS = [
    LETTER_E,
    [[(0.2, 0.9), (0.2, 0.45), (0.5, 0.1), (0.8, 0.45), (0.8, 0.9), (0.2, 0.9)]],
    [[(0.3, 0.1), (0.3, 0.9)], [(0.75, 0.1), (0.3, 0.55), (0.75, 0.9)]],
]
ARROWS_AT_THE_SIDES = {
    "Up": [[(0.27, 0.7), (0.25, 0.3)], [(0.14, 0.45), (0.25, 0.3), (0.38, 0.43)]],
    "Right": [[(0.55, 0.5), (0.93, 0.48)], [(0.8, 0.36), (0.93, 0.48), (0.8, 0.62)]],
    "Down": [[(0.74, 0.32), (0.75, 0.7)], [(0.62, 0.55), (0.75, 0.7), (0.86, 0.57)]],
    "Left": [[(0.45, 0.52), (0.07, 0.5)], [(0.2, 0.38), (0.07, 0.5), (0.21, 0.63)]],
}


class Player:
    """Reads every card, hint and result that comes up, and notes what does not fit."""

    def __init__(self, driver):
        self.driver, self.shortened, self.outside = driver, set(), set()

    @property
    def attempt(self):
        return self.driver.desk.attempt

    def look(self):
        self.driver.shell.edits += 1
        self.driver.app.draw()
        painter = self.driver.painter
        self.shortened.update(painter.shortened)
        screen = painter.bounds.inflate(2, 2)
        self.outside.update(
            str(zone.name) for zone in painter.zones if not screen.contains(zone.box)
        )

    def read_cards(self):
        assert isinstance(self.driver.shell.screens[-1], Cards)
        while self.driver.shell.screens:
            self.look()
            self.driver.press("1", "pagedown")

    def read_hints(self):
        self.look()
        for _hint in self.attempt.goal.hints if self.attempt.stars < 3 else ():
            self.driver.click("Hint")
            self.look()
            self.driver.click("hint")

    def reach(self, stage=None, stars=0):
        """Wait; the goals and stars named must then have been won, and no more."""
        self.driver.settle()
        assert self.attempt.stars == stars
        if stars:
            assert isinstance(self.driver.shell.screens[-1], Win)
            self.look()
            self.driver.click("Stay here" if stars == 3 else "Try for more stars")
        else:
            assert self.attempt.stage == stage
        self.read_hints()

    def click(self, *names, times=1):
        for name in names * times:
            self.driver.click(name)

    def train(self):
        self.click("Train")
        self.driver.settle()

    def train_until_won(self):
        self.train()
        for _try in range(20):
            if not self.driver.shell.screens:
                self.click("Reset")
                self.train()

    def type(self, knob, number):
        self.click(knob)
        self.driver.enter(str(number))

    def cells(self, zone, *cells):
        """A click on each (column, row), or a drag through a list of them; counted from 1."""
        eye = self.driver.lesson.eye
        for path in cells:
            path = path if isinstance(path, list) else [path]
            self.driver.drag(
                zone, [((x - 0.5) / eye.width, (y - 0.5) / eye.height) for x, y in path]
            )


def plays(function):
    PLAYS[function.__name__.replace("_", "-")] = function


@plays
def be_the_neuron(player):
    player.click("Threshold: more", times=7)
    player.reach(stars=1)
    player.driver.press("c")
    player.cells("pad", [(1, 3), (5, 3)])
    player.reach(stars=2)
    player.cells("pad", [(1, 1), (5, 1)], [(3, 1), (3, 5)], [(1, 2), (1, 5), (4, 5)])
    player.cells("pad", [(5, 2), (5, 4)])
    player.reach(stars=3)


@plays
def paint_the_weights(player):
    player.cells("weights", [(2, 1), (2, 5)])
    player.click("−")
    player.cells("weights", [(4, 1), (4, 5)])
    player.reach(stars=1)
    player.click("0")
    player.cells("weights", [(1, 1), (5, 1)], [(1, 5), (5, 5)])
    player.reach(stars=2)
    player.cells("weights", [(1, 4), (5, 4)], (4, 2))
    player.reach(stars=3)


@plays
def let_it_learn(player):
    for _press in range(4 * 6 - 1):
        player.look()
        player.click("Next")
    player.reach(stars=2)
    player.click("Start over")
    player.driver.settle()
    player.read_cards()
    player.click("Next", times=5)
    player.click("Sample: less", times=3)
    player.click("Next", times=5)
    player.reach(stars=3)


@plays
def four_judges(player):
    player.train()
    player.reach(stage=1)
    player.driver.press("c")
    player.cells("pad", [(5, 1), (7, 1), (7, 2), (5, 2), (5, 3), (7, 3)])
    player.reach(stars=1)
    player.driver.press("c")
    player.cells("pad", [(5, 2), (5, 3), (6, 3)])
    player.reach(stars=2)
    player.driver.press("c")
    player.cells("pad", [(1, 1), (7, 1), (7, 7), (1, 7), (1, 1)])
    player.reach(stars=3)


@plays
def the_wall(player):
    player.train()
    player.reach(stage=1)
    player.click("Hidden layers: more")
    player.train()
    player.reach(stars=1)
    for stars, presses in ((2, 4), (3, 2)):
        player.click("Neurons: less", times=presses)
        player.train_until_won()
        player.reach(stars=stars)


@plays
def step_size(player):
    player.train()
    player.reach(stage=1)
    player.click("Learning rate: more", times=9)
    player.click("Reset", "Train")
    player.reach(stage=2)
    player.click("Learning rate: less", times=3)
    player.click("Reset", "Train")
    player.reach(stars=2)
    player.click("Learning rate: more", "Reset", "Train")
    player.reach(stars=3)


@plays
def the_race(player):
    player.click("Race the algorithms")
    player.reach(stage=1)
    for stars, (algorithm, presses) in enumerate((("RPROP", 3), ("Backprop", 2), ("Adam", 2)), 1):
        player.click(algorithm)
        player.click("Learning rate: more", times=presses)
        player.click("Race the algorithms")
        player.reach(stars=stars)


@plays
def too_small(player):
    player.train()
    player.reach(stage=1)
    player.click("Neurons: more", times=4)
    player.train()
    player.reach(stars=2)
    player.click("Neurons: less", times=2)
    player.train_until_won()
    player.reach(stars=3)


@plays
def the_parrot(player):
    player.train()
    player.reach(stage=1)
    player.driver.drag("graph", [(0.13, 0.5)])
    player.reach(stars=2)
    player.type("Neurons", 1)
    player.train_until_won()
    player.reach(stars=3)


@plays
def off_centre(player):
    player.train()
    player.reach(stage=1)
    player.click("Samples", "Misread only")
    player.look()
    player.click("Variation")
    player.reach(stars=2)
    player.click("Copies")
    player.look()
    for name, strokes in ARROWS_AT_THE_SIDES.items():
        player.driver.draw(strokes)
        player.driver.click(name, 0)
    player.reach(stars=3)


@plays
def the_smudge(player):
    corner = (11, 1), (12, 1), (11, 2), (12, 2)
    player.cells("pad", *corner[:3])
    player.reach(stage=1)
    player.click("Samples")
    for card, stars in enumerate((0, 0, 2, 3)):
        player.click(f"sample {card}")
        player.cells("pad", *corner)
        player.click("Replace")
        player.reach(stage=1, stars=stars)


@plays
def none_of_these(player):
    player.driver.draw(LETTER_E)
    player.reach(stage=1)
    player.click("Scribbles")
    player.reach(stars=2)
    player.driver.press("c")
    for strokes in NON_ARROWS:
        player.driver.draw(strokes)
        player.click("No class")
    player.reach(stars=3)


@plays
def trickster(player):
    driver = player.driver
    player.click("Down")
    for stars in (2, 3):
        for _cell in range(6):
            if not driver.shell.screens:
                signs = 1 - 2 * driver.lesson.reading.inputs[0]
                row, column = divmod(int((signs * heat(driver.shell)).argmax()), 11)
                player.cells("pad", (column + 1, row + 1))
        player.reach(stars=stars)


def test_every_campaign_level_is_played():
    assert set(PLAYS) == {path.stem for path in shipped_levels() if read_level(path).quest}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)], ids=["small", "large"])
@pytest.mark.parametrize("level", PLAYS)
def test_the_hints_lead_to_three_stars(start, level, size, language):
    random.seed(0)  # for Reset
    player = Player(start(level, size=size, language=language))
    player.read_cards()
    player.reach(stage=0)
    PLAYS[level](player)
    assert player.driver.desk.preferences.stars[level] == 3
    for tab in player.driver.desk.views:
        player.driver.shell.show(tab)
        player.look()
    assert not player.shortened
    assert not player.outside
