import errno
import os

import pygame
import pytest

from recog.files.journal import waiting
from recog.files.preferences import change_preferences, read_preferences
from recog.game import saving, teaching
from recog.game.kept import offer_drawings
from tests.ui.driver import LEFT_ARROW, UP_ARROW
from tests.ui.killer import kill_once


def added(driver):
    return [sample.label for sample in teaching.added(driver.lesson.samples)]


def restarted(start, **options):
    driver = start(**options)
    offer_drawings(driver.desk)
    driver.settle()
    return driver


def test_drawings_are_offered_back_and_never_train_unasked(start):
    first = start("shapes")
    for key in "123":
        first.draw(UP_ARROW)
        first.press(key)
    first.press("ctrl+z", "c")
    first.draw(LEFT_ARROW)
    second = restarted(start, threaded=True)
    assert (added(second), second.lesson.level.name) == ([], "arrows")
    second.click("Bring back")
    second.settle()
    assert (added(second), len(second.lesson.samples)) == ([0, 1], len(first.lesson.samples))
    assert len(second.lesson.pad.strokes) == 2
    assert "3 drawings" in restarted(start).notices


def test_starting_afresh_sets_drawings_aside_where_they_can_be_opened(start):
    first = start("free")
    first.click("Add a class")
    first.enter("Ёж")
    first.draw(UP_ARROW)
    first.press("4")
    restarted(start).click("Start afresh")
    third = restarted(start)
    assert not third.notices
    third.drop(next(third.desk.drawings_folder.glob("set aside/*")))
    assert (added(third), third.lesson.classes[3]) == ([3], "Ёж")


def test_two_copies_keep_their_own_drawings(start):
    one = start()
    one.draw(UP_ARROW)
    one.press("1")
    two = restarted(start)
    two.click("Start afresh")
    for driver, key in ((two, "3"), (one, "2")):
        driver.draw(LEFT_ARROW)
        driver.press(key)
    kept = sorted(each.level.samples.labels.tolist() for each in waiting(one.desk.drawings_folder))
    assert kept == [[0, 1], [2]]


def test_a_journal_cut_anywhere_gives_its_whole_drawings_or_nothing(start):
    driver = start("textbook")
    for key in "12":
        driver.draw(UP_ARROW)
        driver.press(key)
    path = driver.desk.journal.path
    whole, counts = path.read_bytes(), []
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        counts += [len(kept.level.samples) for kept in waiting(path.parent)]
    assert counts == sorted(counts)
    assert set(counts) == {0, 1, 2}


def test_a_full_disk_gives_a_message_and_the_work_stays(trained, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    epoch = trained.lesson.run.epoch
    monkeypatch.setattr(os, "fsync", full)
    trained.press("s")
    assert "disk is full" in trained.notices
    assert (list(trained.desk.folder.iterdir()), trained.lesson.run.epoch) == ([], epoch)


def test_a_folder_that_cannot_be_written_gives_a_message_and_later_gets_everything(start, tmp_path):
    (tmp_path / "recog").write_text("a file in the folder's place")
    driver = start()
    driver.draw(UP_ARROW)
    driver.press("1")
    assert "cannot be kept" in driver.notices
    (tmp_path / "recog").unlink()
    driver.app.close()
    assert waiting(driver.desk.drawings_folder)[0].count == 1


def test_an_unexpected_exception_saves_the_work_and_a_log(trained, monkeypatch):
    trained.app.forgiving = True
    trained.draw(UP_ARROW)
    monkeypatch.setattr("recog.ui.views.race.draw_race", lambda shell, box: 1 / 0)
    trained.click("Race")
    trained.frame()
    folder = trained.desk.folder
    assert "went wrong" in trained.notices
    assert "ZeroDivisionError" in next(folder.glob("*.log")).read_text()
    assert (len(list(folder.glob("*.net"))), trained.shell.view, trained.verdict) == (
        1,
        "network",
        "Up",
    )


def test_quitting_in_the_middle_of_a_stroke_keeps_it(start):
    driver = start()
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.pixel("pad"), button=1))
    driver.app.close()
    assert waiting(driver.desk.drawings_folder)[0].count == 1


@pytest.mark.parametrize("delay", [0.05, 0.4, 0.9])
def test_a_kill_loses_no_finished_drawing_and_breaks_no_file(tmp_path, delay):
    finished, kept, _files = kill_once(tmp_path, delay)
    assert finished <= kept <= finished + 1


def labels(driver):
    return driver.lesson.classes, driver.lesson.samples.labels.tolist()


@pytest.mark.parametrize("edit", ["remove", "relabel", "delete", "redraw", "undone"])
def test_changes_to_a_levels_own_samples_come_back_with_the_drawings(start, edit):
    first = start("textbook")
    first.draw(LEFT_ARROW)
    if edit == "remove":
        teaching.remove_class(first.lesson, 3)
        teaching.add_class(first.lesson)
    elif edit == "redraw":
        teaching.redraw(first.lesson, 3)
    elif edit == "delete":
        teaching.delete(first.lesson, 1)
    else:
        teaching.relabel(first.lesson, 1, 0)
        first.press(*["ctrl+z"] * (edit == "undone"))
    first.press("4")
    second = restarted(start)
    second.click("Bring back")
    assert labels(second) == labels(first)


def test_drawings_that_were_saved_into_their_level_do_not_come_back_twice(start):
    first = start("free")
    for key in "12":
        first.draw(UP_ARROW)
        first.press(key)
        path = first.desk.folder / "ours.yaml"
        saving.save_as(first.desk, saving.LEVEL, path, "en")
        if key == "1":
            first.drop(path)
    second = restarted(start)
    second.click("Bring back")
    assert added(second) == [0, 1]


def test_the_notice_leads_back_to_the_drawings_left_behind(start):
    driver = start("textbook")
    driver.draw(UP_ARROW)
    driver.press("1")
    driver.drop("shapes")
    driver.click("Go back")
    assert (driver.lesson.level.name, added(driver)) == ("textbook", [0])


@pytest.mark.parametrize("content", [b"{", b'{"format": 2, "stars": {"a": 3}}'])
def test_preferences_that_cannot_be_read_are_not_written_over(tmp_path, content):
    (tmp_path / "recog.json").write_bytes(content)
    change_preferences(tmp_path, lambda preferences: preferences.stars.update(b=1))
    assert read_preferences(tmp_path).stars == {"b": 1}
    assert (tmp_path / "unreadable-001.json").read_bytes() == content


def test_a_resized_level_leaves_one_journal_waiting(start):
    driver = start("free")
    for side in (20, 24):
        driver.draw(UP_ARROW)
        driver.press("1")
        teaching.create(driver.lesson, side, side, (8,), len(driver.lesson.classes))
    driver.draw(UP_ARROW)
    assert [kept.count for kept in waiting(driver.desk.drawings_folder)] == [3]


def test_a_notices_undo_never_takes_later_drawings_with_it(start):
    driver = start()
    teaching.remove_class(driver.lesson, 3)
    (_label, undo), *_others = driver.desk.notices.shown[-1].choices
    driver.draw(UP_ARROW)
    driver.press("1")
    assert "are removed" not in driver.notices
    undo()
    assert (added(driver), len(driver.lesson.classes)) == ([0], 3)


def test_the_misses_of_an_arcade_round_come_back_until_they_are_taught(start):
    first = start()
    first.click("Arcade")
    first.click("Play")
    first.wait(0.1)
    first.desk.arcade.targets[0].label = 3
    first.draw(LEFT_ARROW)
    first.wait(2)  # the network is untrained, so it misses
    second = restarted(start)
    assert "1 drawing from last time" in second.notices
    second.click("Bring back")
    assert added(second) == []
    assert "waiting in Arcade" in second.notices
    second.click("Arcade")
    second.click("Add them and train")
    third = restarted(start)
    third.click("Bring back")
    [sample] = teaching.added(third.lesson.samples)
    assert (sample.label, len(sample.drawing.strokes), third.desk.arcade) == (3, 2, None)


def test_the_offer_of_kept_drawings_leaves_the_curve_clear_and_loses_nothing(start):
    start().draw(UP_ARROW)
    second = restarted(start)
    assert "1 drawing" in second.notices
    second.press("t")
    assert second.notices == ""
    assert "1 drawing" in restarted(start).notices
