import csv
import os
import subprocess
import sys

import numpy as np
import pygame
import pytest

from recog.ui.keys import class_keys, key_name
from recog.ui.theme import THEMES
from tests.ui.driver import LEFT_ARROW, UP_ARROW, key_event

CIRCLE = [[(0.5 + 0.3 * np.cos(a), 0.5 + 0.3 * np.sin(a)) for a in np.linspace(0, 6.3, 30)]]


@pytest.mark.parametrize("level", ["arrows", "textbook"])
def test_training_takes_long_enough_to_follow(start, level):
    driver = start(level)
    driver.press("t")
    assert 3 <= driver.settle() <= 6
    assert driver.lesson.run.diagnosis == "learned"


def test_a_blank_pad_gets_no_verdict_and_an_arrow_is_read_while_it_is_drawn(trained):
    assert trained.lesson.reading.top is None
    trained.draw(LEFT_ARROW[:1])
    pixels = [trained.pixel("pad", place) for place in LEFT_ARROW[1]]
    trained.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1))
    trained.send(*(pygame.Event(pygame.MOUSEMOTION, pos=pixel) for pixel in pixels))
    assert trained.verdict == "Left"


def test_a_circle_is_no_arrow(trained):
    trained.draw(CIRCLE)
    assert trained.lesson.reading.top is not None
    assert trained.verdict is None


def test_the_pad_lies_where_it_is_promised(start):
    driver = start()
    for _ in ("without the workbench", "with it"):
        assert driver.zone("pad").box.contains(pygame.FRect(100, 150, 600, 600))
        driver.press("tab")


def test_cells_are_dragged_without_gaps_toggled_erased_and_undone(start):
    driver = start("textbook")

    def row():
        return driver.lesson.pad.values[0].tolist()

    driver.drag("pad", [(0.05, 0.1), (0.95, 0.1)])
    assert row() == [1, 1, 1, 1, 1]
    driver.drag("pad", [(0.5, 0.1)])
    driver.drag("pad", [(0.05, 0.1), (0.3, 0.1)], button=3)
    assert row() == [0, 0, 0, 1, 1]
    driver.click("Eraser (or the right button)")
    driver.drag("pad", [(0.9, 0.1), (0.9, 0.9)])
    assert row() == [0, 0, 0, 1, 0]
    driver.press("c", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+y")
    assert row() == [0, 0, 0, 1, 1]


def test_undoing_a_stroke_does_not_undo_training(start):
    driver = start("textbook")
    driver.drag("pad", [(0.5, 0.5)])
    driver.press("n", "n", "n", "ctrl+z")
    assert (driver.lesson.run.epoch, driver.lesson.reading.top) == (3, None)


@pytest.mark.parametrize("level", ["arrows", "digits", "textbook"])
def test_an_added_drawing_is_read_rightly_within_three_seconds_however_odd_its_class(start, level):
    driver = start(level)
    driver.press("t")
    driver.settle()
    for strokes in (UP_ARROW, LEFT_ARROW):
        driver.draw(strokes)
        driver.press("3")
        assert driver.lesson.reading.top is None
        driver.wait(2.5)
    for strokes in (UP_ARROW, LEFT_ARROW):
        driver.press("c")
        driver.draw(strokes)
        assert driver.verdict == ("3" if level == "digits" else "Down")


def test_resets_give_new_or_the_same_weights_and_can_be_undone(start):
    driver = start("textbook")

    def weights():
        return driver.lesson.run.network.parameters.tolist()

    first = weights()
    driver.press("n")
    stepped = weights()
    driver.press("shift+r")
    assert weights() == first != stepped
    driver.press("r")
    assert weights() != first
    driver.press("ctrl+z", "ctrl+z")
    assert (weights(), driver.lesson.run.epoch) == (stepped, 1)


def test_speed_goes_down_to_an_epoch_a_second(start):
    driver = start()
    driver.press(*["-"] * 12, "t")
    driver.wait(2.5)
    assert driver.lesson.run.epoch == 3


def test_a_saved_network_comes_back_with_the_same_answer(trained, start):
    trained.draw(UP_ARROW)
    trained.press("s", "s")
    saved = sorted(trained.desk.folder.glob("*.net"))
    assert len(saved) == 2
    again = start("textbook")
    again.drop(saved[0])
    again.draw(UP_ARROW)
    np.testing.assert_allclose(
        again.lesson.reading.outputs, trained.lesson.reading.outputs, atol=1e-6
    )
    assert again.verdict == "Up"


@pytest.mark.parametrize("language, separator, mark", [("en", ",", "."), ("ru", ";", ",")])
def test_tables_open_in_excel_and_names_stay_text(start, language, separator, mark):
    driver = start("textbook", language=language)
    driver.press("tab")
    driver.click("Class descriptions")
    driver.click("class 0")
    driver.enter("=1+1; да")
    driver.press("n", "n", "p")
    folder = driver.desk.folder
    assert len(list(folder.glob("*.png"))) == 3
    tables = {}
    for kind in ("reaction", "graph"):
        (path,) = folder.glob(f"*{kind}.csv")
        assert path.read_bytes().startswith(b"\xef\xbb\xbf")
        tables[kind] = list(
            csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=separator)
        )
    heading, (name, output), *_ = tables["reaction"]
    assert (heading, name) == (["class", "output"], "'=1+1; да")
    assert mark in output
    assert float(output.replace(mark, ".")) == pytest.approx(driver.lesson.reading.outputs[0])
    assert [row[0] for row in tables["graph"]] == ["epoch", "0", "1", "2"]


def test_a_faulty_level_is_named_and_changes_nothing(trained, tmp_path):
    level = trained.lesson.level
    (tmp_path / "bad.yaml").write_text("title: Bad\nsize: large\nclasses:\n  - name: A\n")
    trained.drop(tmp_path / "bad.yaml")
    assert "bad.yaml" in trained.notices
    assert "size" in trained.notices
    assert trained.lesson.level is level


def test_the_panel_under_the_pointer_fills_the_screen(trained):
    trained.send(pygame.Event(pygame.MOUSEMOTION, pos=trained.pixel("graph")))
    trained.press("z")
    assert trained.zone("graph").box.width > 1500
    trained.press("esc", "esc", "esc")
    assert (trained.shell.zoomed, trained.shell.quitting) == (None, False)


def test_language_and_theme_are_remembered(start):
    driver = start()
    driver.press("esc")
    driver.click("Light")
    driver.click("Русский")
    preferences = start().desk.preferences
    assert (preferences.theme, preferences.language, driver.painter.language) == (
        "light",
        "ru",
        "ru",
    )


def test_the_program_rests_when_nothing_moves(trained):
    trained.draw(UP_ARROW)
    assert trained.app.busy
    trained.wait(9)
    assert not trained.app.busy


@pytest.mark.parametrize(
    "key, scancode, mod, name",
    [
        (ord("е"), pygame.KSCAN_T, 0, "t"),  # Russian
        (ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL, "ctrl+z"),
        (pygame.K_t, pygame.KSCAN_K, 0, "t"),  # Dvorak
        (ord("'"), pygame.KSCAN_Q, pygame.KMOD_LCTRL, None),
        (pygame.K_q, pygame.KSCAN_A, pygame.KMOD_LGUI, "ctrl+q"),  # AZERTY, on a Mac
        (ord("é"), pygame.KSCAN_2, 0, "2"),
        (ord("-"), pygame.KSCAN_6, pygame.KMOD_LSHIFT, "6"),
        (pygame.K_KP_0, pygame.KSCAN_KP_0, 0, "0"),
        (pygame.K_q, pygame.KSCAN_Q, pygame.KMOD_LCTRL | pygame.KMOD_RALT, None),  # AltGr
    ],
)
def test_keys_on_any_layout(key, scancode, mod, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)) == name


def test_a_class_named_by_a_digit_takes_that_key():
    assert class_keys(("0", "cat", "1")) == {0: "0", 1: "2", 2: "1"}


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_enough_contrast(theme):
    def light(colour):
        parts = np.array(colour) / 255
        linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722] + 0.05

    inks = [
        theme.text,
        theme.muted,
        theme.positive,
        theme.negative,
        theme.good,
        theme.bad,
        *theme.classes,
    ]
    pairs = [(ink, paper) for ink in inks for paper in (theme.panel, theme.well, theme.raised)]
    pairs += [
        (theme.text, theme.ground),
        (theme.muted, theme.ground),
        (theme.on_accent, theme.accent),
    ]
    for pair in pairs:
        assert max(map(light, pair)) / min(map(light, pair)) >= 4.5, pair


def test_undo_takes_back_what_a_wrongly_added_drawing_taught(trained):
    trained.draw(UP_ARROW)
    trained.press("3")
    trained.settle()
    assert "reads that drawing as “Down”" in trained.notices
    trained.press("ctrl+z")
    trained.settle()
    assert trained.verdict == "Up"


def test_an_opened_network_counts_as_trained_and_learns_an_added_drawing(trained, start):
    trained.press("s")
    again = start()
    again.drop(next(again.desk.folder.glob("*.net")))
    assert again.lesson.run.diagnosis == "learned"
    again.draw(UP_ARROW)
    again.press("3")
    again.wait(3)
    again.draw(UP_ARROW)
    assert again.verdict == "Down"


def test_a_reset_forgets_training_that_waits_for_its_rows(start):
    driver = start("textbook", threaded=True)
    driver.press("n")
    driver.draw(UP_ARROW)
    driver.app.handle([key_event("1"), key_event("r")])
    driver.settle()
    assert driver.lesson.run.epoch == 0


def test_the_first_frame_waits_for_no_slow_import(tmp_path):
    script = (
        "import os, sys, pygame, recog.cli\n"
        "def flip(window): print(*sys.modules, flush=True); os._exit(0)\n"
        "pygame.Window = type('Window', (pygame.Window,), {'flip': flip})\n"
        "recog.cli.main(['--folder', sys.argv[1]])"
    )
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path], env=environment, capture_output=True, text=True
    )
    loaded = set(done.stdout.split())
    assert "recog.ui.views.network" in loaded, done.stderr
    assert not loaded & {"PIL", "chardet", "threadpoolctl", "recog.files.sources"}
