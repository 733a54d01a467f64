"""What opening a file does to the lesson, and that whatever recog saves opens as it was."""

import pytest

from recog.files.ranges import RANGES
from recog.files.sources import open_any
from recog.game import saving, teaching, tuning
from recog.game.kept import offer_drawings
from recog.shipped import shipped
from recog.ui.widgets.knobs import SCALES
from tests.ui.driver import UP_ARROW


def saved(driver, export):
    path = driver.desk.folder / f"saved{export.suffix}"
    saving.save_as(driver.desk, export, path, "en")
    return path


def unseen(driver):
    lesson, rows = driver.lesson, driver.lesson.run.trainer.unseen.rows
    drawings = (lesson.samples.samples[n].drawing for n in rows.origins[: rows.originals])
    return sorted(drawing.strokes[0].round(3).tolist() for drawing in drawings)


def test_a_network_keeps_its_centring_and_undo_gives_the_levels_back(start):
    first, second = start(), start()
    teaching.switch_centring(first.lesson)
    second.drop(saved(first, saving.NETWORK))
    assert second.lesson.eye.centring == "off"
    second.press("ctrl+z")
    assert second.lesson.eye.centring == "box"


def test_a_network_with_numbered_classes_keeps_its_coding_of_ink(start, tmp_path):
    rows = [" ".join("1" if n % 4 == k else "-1" for n in range(29)) for k in range(4)]
    (tmp_path / "set.txt").write_text("4 25 4\n" + "\n".join(rows))
    first, second = start(tmp_path / "set.txt"), start("textbook")
    second.drop(saved(first, saving.NETWORK))
    assert second.lesson.eye.blank == first.lesson.eye.blank == -1


@pytest.mark.parametrize("end", ["least", "most"])
@pytest.mark.parametrize("field", SCALES)
def test_any_setting_that_can_be_typed_can_be_opened_again(start, field, end):
    driver, value = start("textbook"), getattr(SCALES[field], end)
    tuning.set_setting(driver.lesson, value, field=field)
    assert RANGES[field][0] <= value <= RANGES[field][1]
    assert getattr(open_any(saved(driver, saving.NETWORK)).settings, field) == value


def test_a_file_named_like_a_level_does_not_stand_in_for_it(start, tmp_path, monkeypatch):
    (tmp_path / "textbook").write_text("not a level")
    monkeypatch.chdir(tmp_path)
    assert len(start("textbook").lesson.samples) == 4


def test_a_set_with_the_lessons_class_names_goes_to_the_present_network(start, tmp_path):
    driver = start("textbook")
    tuning.set_hidden(driver.lesson, [3])
    classes = driver.lesson.classes
    rows = [
        f"{name}," + ",".join("01"[n == k] for n in range(25)) for k, name in enumerate(classes)
    ]
    (tmp_path / "set.csv").write_text("\n".join(rows))
    driver.press("tab")
    driver.drop(tmp_path / "set.csv")
    assert (driver.lesson.run.network.sizes, driver.lesson.classes) == ((25, 3, 4), classes)
    assert driver.lesson.samples.labels.tolist() == [0, 1, 2, 3]


def test_the_unseen_samples_stay_unseen_through_edits_saving_and_a_restart(start):
    first = start()
    before = unseen(first)
    teaching.delete(first.lesson, 0)
    teaching.remove_class(first.lesson, 3)
    after = unseen(first)
    assert len(after) == len(before) * 3 // 4 and all(each in before for each in after)
    assert unseen(start(saved(first, saving.LEVEL))) == after
    first.draw(UP_ARROW)
    first.press("1")
    second = start()
    offer_drawings(second.desk)
    second.click("Bring back")
    assert unseen(second) == after


def test_bringing_back_says_when_the_level_is_gone(start):
    path = saved(start(), saving.LEVEL)
    first = start(path)
    first.draw(UP_ARROW)
    first.press("1")
    path.unlink()
    second = start()
    offer_drawings(second.desk)
    second.click("Bring back")
    assert "saved.yaml: There is no such file" in second.notices
    assert len(second.lesson.samples) == 1


def test_saving_never_starts_among_the_examples_or_the_kept_drawings(start):
    driver = start()
    for folder in (driver.desk.drawings_folder / "set aside", shipped("levels")):
        driver.shell.last_folder = folder
        driver.press("ctrl+s")
        dialog = driver.shell.screens[-1]
        assert dialog.folder == driver.desk.folder
        assert shipped("levels") not in dict(dialog.places).values()
        driver.press("esc")


def test_a_teachers_copy_of_a_level_has_scores_of_its_own(start):
    first = start()
    first.desk.enter_score("A", 10)
    copy = first.desk.folder / "arrows.yaml"
    saved(first, saving.LEVEL).rename(copy)
    assert (start().desk.best_scores(), start(copy).desk.best_scores()) == ([("A", 10)], [])
