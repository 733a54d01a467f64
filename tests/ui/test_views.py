import numpy as np
import pytest

from recog.errors import RecogError
from recog.files.sources import read_source
from recog.game import teaching, tuning
from recog.game.measures import doubts
from recog.game.moves import started
from recog.learning.explain import neuron_terms
from recog.ui.views.samples import Gallery
from recog.ui.views.why import heat
from tests.ui.driver import LEFT_ARROW, UP_ARROW


def box(left, top, side):
    corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
    return [[(left + x * side, top + y * side) for x, y in corners]]


def zigzag(left, top, side):
    return [[(left + step * side / 4, top + step % 2 * side / 2) for step in range(5)]]


def teach(driver, key, *drawings):
    for strokes in drawings:
        driver.draw(strokes)
        driver.press(key)


def test_free_play_from_naming_to_a_level_for_a_colleague(start):
    driver = start("free")
    driver.press("t")
    assert "No samples" in driver.notices
    for name in ("Box", "Saw"):
        driver.click("Rename", 0)
        driver.enter(name)
        shape = box if name == "Box" else zigzag
        teach(
            driver,
            "1" if name == "Box" else "2",
            shape(0.1, 0.1, 0.5),
            shape(0.4, 0.3, 0.3),
            shape(0.2, 0.2, 0.7),
        )
        driver.press("t")
        assert (name == "Box") == (not driver.lesson.run.active)
    driver.settle()
    driver.draw(zigzag(0.6, 0.7, 0.2))
    assert driver.verdict == "Saw"
    driver.click("Samples")
    driver.click("Save as level")
    driver.enter("ours")
    colleague = start(str(driver.desk.folder / "ours.yaml"))
    assert (colleague.lesson.classes[:2], len(colleague.lesson.samples)) == (("Box", "Saw"), 6)


def test_centring_goes_off_when_only_size_tells_classes_apart(start):
    driver = start("free")
    teach(driver, "1", box(0.1, 0.1, 0.8), box(0.15, 0.1, 0.75), box(0.1, 0.15, 0.7))
    teach(driver, "2", box(0.4, 0.4, 0.2), box(0.42, 0.4, 0.15), box(0.4, 0.45, 0.18))
    assert driver.lesson.eye.centring == "off"
    assert "centring is now off" in driver.notices


def test_the_gallery_opens_relabels_deletes_and_undoes(trained):
    lesson = trained.lesson
    trained.click("Samples")
    number = int(lesson.samples.of_class(0)[-2])
    sample, count = lesson.samples.samples[number], len(lesson.samples)
    trained.click(f"sample {number}")
    assert lesson.pad is sample.drawing
    trained.click("Relabel")
    trained.click("Left")
    assert lesson.samples.labels[number] == 3
    trained.press("ctrl+z")
    trained.click("Delete")
    assert len(lesson.samples) == count - 1
    trained.press("ctrl+z")
    assert lesson.samples.samples[number] is sample


def test_a_neuron_is_painted_biased_and_switched_off(start):
    driver = start("textbook")
    driver.draw(UP_ARROW)
    driver.click("neuron 0 2")
    network = driver.lesson.run.network
    driver.drag("weights", [(0.05, 0.1), (0.95, 0.1)])
    driver.click("Bias: more")
    driver.click("term 24")
    driver.enter("-2,5")
    terms = neuron_terms(network, driver.lesson.reading.signals, 0, 2)
    assert (terms.weights[:5].tolist(), terms.weights[24], terms.bias) == ([1] * 5, -2.5, 0.5)
    before = driver.lesson.reading.outputs
    driver.click("Switch off")
    assert driver.lesson.reading.signals[1][0, 2] == 0
    assert not np.allclose(driver.lesson.reading.outputs, before)


def test_slow_motion_changes_the_weights_only_at_its_last_stage(start):
    driver = start("textbook")
    driver.click("Slowly")
    row = tuning.next_mistake(driver.lesson)
    step, network = tuning.correction_for(driver.lesson, row), driver.lesson.run.network
    driver.press(*["pagedown"] * 6)
    np.testing.assert_array_equal(network.parameters, step.before.parameters)
    driver.press("pagedown")
    np.testing.assert_array_equal(network.parameters, step.after.parameters)
    driver.press("pageup")
    np.testing.assert_array_equal(network.parameters, step.before.parameters)


def test_rewinding_shows_a_fresh_run_stopped_there_and_training_on_leaves_a_faint_curve(trained):
    run = trained.lesson.run
    trained.draw(UP_ARROW)
    end, answer = run.epoch, trained.lesson.reading.outputs
    trained.drag("graph", [(0.9, 0.5), (0.1, 0.5)])
    assert 0 < run.epoch < end == len(run.history) - 1
    assert not np.allclose(trained.lesson.reading.outputs, answer)
    fresh = started(read_source("arrows")).run
    fresh.trainer.run(run.epoch)
    np.testing.assert_array_equal(run.network.parameters, fresh.network.parameters)
    trained.drag("graph", [(1, 0.5), (0.99, 0.5)][::-1])
    assert run.epoch == end
    trained.drag("graph", [(0.1, 0.5)])
    trained.press("n")
    assert (len(run.history), len(run.ghosts[-1])) == (fresh.epoch + 2, end + 1)


def test_a_runner_can_be_kept(start):
    driver = start("textbook")
    driver.click("Race")
    driver.click("Race the algorithms")
    driver.settle()
    runner = driver.lesson.run.race.runners[1]
    driver.click("Keep", 1)
    assert (driver.lesson.run.settings.optimizer, driver.lesson.run.epoch) == (
        "qprop",
        runner.trainer.state.epoch,
    )


def test_the_remedy_button_cures_underfitting(start, tmp_path):
    (tmp_path / "xor.txt").write_text("4 2 1\n0 0\n0\n0 1\n1\n1 0\n1\n1 1\n0\n")
    driver = start(str(tmp_path / "xor.txt"))
    tuning.set_hidden(driver.lesson, ())
    driver.press("t")
    driver.settle()
    driver.click("Add a hidden layer")
    driver.settle()
    assert driver.lesson.run.diagnosis == "learned"


@pytest.mark.parametrize("view", ["Network", "Neuron", "Slowly", "Why?", "Samples"])
def test_overflow_pauses_and_offers_the_last_good_epoch(start, view):
    driver = start("textbook")
    driver.draw(UP_ARROW)
    driver.press("tab")
    for button in ("Train network", "Backprop", "Learning rate"):
        driver.click(button)
    driver.enter("10000")
    for button in ("More settings", "Weight decay"):
        driver.click(button)
    driver.enter("1")
    driver.press("tab", "t")
    driver.settle()
    run = driver.lesson.run
    assert run.trainer.diverged
    driver.click(view, 0)
    driver.click("Network", 0)
    driver.click(f"Back to epoch {run.epoch - 1}")
    assert np.isfinite(run.trainer.error)


def test_the_heat_map_points_at_cells_that_raise_the_answer_and_the_matrix_opens_drawings(start):
    driver = start("textbook")
    driver.press("n", "n", "n")
    driver.draw(UP_ARROW)
    driver.click("Why?")
    reading, network = driver.lesson.reading, driver.lesson.run.network
    nudged = network.outputs(reading.inputs + 0.01 * heat(driver.shell))
    assert nudged[0, reading.top] > reading.outputs[reading.top]
    driver.click(f"cell 2 {driver.lesson.guesses[2]}")
    assert [zone.name for zone in driver.painter.zones if str(zone.name).startswith("sample ")] == [
        "sample 2"
    ]


def test_an_arcade_round_scores_hits_and_teaches_misses(trained):
    trained.click("Arcade")
    trained.click("Play")
    arcade, count = trained.desk.arcade, len(trained.lesson.samples)
    trained.wait(0.1)
    arcade.targets[0].label = 3
    trained.draw(LEFT_ARROW)
    trained.wait(0.6)
    assert (arcade.score, arcade.streak, trained.lesson.reading.top) == (10, 1, None)
    arcade.targets[0].label = 1
    trained.draw(box(0.2, 0.2, 0.5))
    trained.wait(2)
    assert (arcade.score, arcade.streak, [each.meant for each in arcade.misread]) == (10, 0, [1])
    trained.wait(30)
    trained.click("Enter the score")
    trained.enter("8Б")
    trained.click("Add them and train")
    trained.settle()
    trained.draw(box(0.2, 0.2, 0.5))
    assert (trained.verdict, len(trained.lesson.samples)) == ("Right", count + 1)
    assert trained.desk.best_scores() == [("8Б", 10)]


def test_editing_samples_never_turns_trained_ones_into_unseen_ones(trained):
    def unseen():
        rows = trained.lesson.run.trainer.unseen.rows
        return {trained.lesson.samples.samples[n].drawing for n in rows.origins[: rows.originals]}

    before = unseen()
    teaching.delete(trained.lesson, 0)
    teaching.relabel(trained.lesson, 0, 2)
    assert unseen() == before


def test_undoing_a_class_ends_an_arcade_round(trained):
    teaching.add_class(trained.lesson)
    trained.click("Arcade")
    trained.click("Play")
    trained.press("ctrl+z")
    assert trained.desk.arcade.over and trained.zone("Play again")


def test_it_says_when_there_are_too_few_drawings_to_hold_any_out(start):
    driver = start("free")
    for key, strokes in zip(
        "123", (box(0.1, 0.1, 0.5), zigzag(0.1, 0.1, 0.5), UP_ARROW), strict=True
    ):
        teach(driver, key, strokes)
    driver.press("t")
    assert "Too few drawings" in driver.notices


@pytest.mark.parametrize("leave", ["Network", "Arcade", "Best scores"])
def test_a_finished_round_waits_for_its_score_to_be_entered(trained, leave):
    trained.click("Arcade")
    trained.click("Play")
    trained.desk.arcade.score = 10
    trained.click("Stop")
    trained.click(leave)
    trained.click("Last round" if leave == "Best scores" else "Arcade")
    for number in range(9):
        trained.desk.enter_score(str(number), 5)
    trained.click("Enter the score")
    trained.press("enter")
    assert trained.desk.best_scores()[0] == ("Team 10", 10)


def test_leaving_the_arcade_ends_the_round_and_frees_the_digit_keys(trained):
    trained.click("Arcade")
    trained.click("Play")
    trained.click("Network")
    trained.draw(UP_ARROW)
    trained.press("1")
    assert trained.desk.arcade.over and len(teaching.added(trained.lesson.samples)) == 1


def test_names_that_differ_only_in_case_do_not_block_others(start):
    lesson = start("textbook").lesson
    teaching.set_names(lesson, "AaBb")
    teaching.add_class(lesson, "Zed")
    with pytest.raises(RecogError, match="same name"):
        teaching.add_class(lesson, "zed")
    assert lesson.classes == (*"AaBb", "Zed")


def test_a_kept_runner_leaves_the_number_of_steps_alone(start):
    driver = start("textbook")
    tuning.set_setting(driver.lesson, 7, field="steps")
    tuning.start_race(driver.lesson)
    tuning.keep_runner(driver.lesson, driver.lesson.run.race.runners[0])
    assert driver.lesson.run.settings.steps == 7


def test_training_that_waits_for_its_samples_can_be_paused(start):
    driver = start(threaded=True)
    teaching.delete(driver.lesson, 0)
    tuning.toggle_training(driver.lesson)
    assert driver.lesson.preparing and driver.zone("Pause")
    tuning.toggle_training(driver.lesson)
    driver.settle()
    assert driver.lesson.run.epoch == 0


def test_a_hint_leaves_questions_standing(start):
    driver = start()
    teaching.remove_class(driver.lesson, 0)
    driver.desk.notices.hint("A hint")
    assert driver.zone("Undo", 0) and "are removed" in driver.notices


def test_a_drawing_read_surely_as_another_class_is_not_labelled_unasked(trained):
    trained.click("Arcade")
    trained.click("Play")
    trained.wait(0.1)
    trained.desk.arcade.targets[0].label = 1
    trained.draw(LEFT_ARROW)
    trained.wait(2)
    trained.click("Stop")
    trained.click("Play again")
    trained.click("Stop")
    assert [(each.meant, each.read) for each in trained.desk.arcade.misread] == [(None, "Left")]
    assert trained.zone("Add them and train").click is None


def test_a_filter_from_the_confusion_matrix_ends_with_its_class(start):
    driver = start("textbook")
    driver.click("Samples")
    gallery = driver.shell.part(Gallery)
    gallery.label, gallery.cell = 0, (3, False)
    teaching.remove_class(driver.lesson, 1)
    driver.frame()
    assert (gallery.label, gallery.cell) == (None, None)


@pytest.mark.parametrize("hidden, unsure", [(1, True), (10, False)])
def test_samples_that_are_right_but_unsure_are_counted(start, hidden, unsure):
    driver = start("textbook")
    lesson = driver.lesson
    teaching.create(lesson, 5, 5, (hidden,), 4)
    driver.press("t")
    driver.settle()
    count = 0
    for sample in lesson.samples.samples:
        lesson.put_on_pad(sample.drawing)
        count += lesson.reading.top == sample.label and not lesson.reading.sure
    assert doubts(lesson, lesson.run.trainer.training) == count
    assert (count > 0) == unsure
