import numpy as np
import pytest
from PIL import Image

from recog.files.sources import open_any
from recog.game import teaching, tuning
from tests.ui.driver import UP_ARROW


@pytest.fixture
def bench(start):
    driver = start("textbook")
    driver.press("t", "tab")
    driver.settle()
    return driver


def test_settings_that_leave_the_structure_alone_keep_the_weights(bench):
    run = bench.lesson.run
    weights, epoch = run.network.parameters.copy(), run.epoch
    for button in (
        "Train network",
        "Adam",
        "Learning rate: more",
        "More settings",
        "ReLU",
        "Softmax",
    ):
        bench.click(button)
    np.testing.assert_array_equal(run.network.parameters, weights)
    assert [each.name for each in run.network.activations] == ["relu", "softmax"]
    assert (run.settings.optimizer, run.settings.learning_rate) == ("adam", 0.03)
    assert list(run.history.marks) == [epoch]


def test_a_threshold_makes_a_perceptron(bench):
    for button in ("Train network", "More settings", "Threshold"):
        bench.click(button)
    bench.press("t")
    bench.settle()
    assert (bench.lesson.run.network.sizes, bench.lesson.run.trainer.error) == ((25, 4), 0)


def test_a_typed_number_may_have_a_decimal_comma_and_nonsense_is_refused(bench):
    bench.click("Train network")
    bench.click("Target error")
    bench.enter("nan")
    assert "from 0 to 1" in str(bench.shell.screens[0].problem)
    bench.press("ctrl+a")
    bench.enter("0,025")
    assert (bench.lesson.run.settings.target_error, bench.shell.screens) == (0.025, [])


def test_creating_says_where_drawings_go_and_can_be_undone(bench):
    bench.draw(UP_ARROW)
    bench.press("1")
    bench.settle()
    weights = bench.lesson.run.network.parameters.copy()
    bench.click("Image width: more")
    bench.click("Create")
    assert (len(bench.lesson.samples), bench.lesson.run.network.sizes[0]) == (0, 30)
    assert "Earlier drawings" in bench.notices
    bench.press("ctrl+z")
    assert len(bench.lesson.samples) == 5
    np.testing.assert_array_equal(bench.lesson.run.network.parameters, weights)


def test_resizing_keeps_free_hand_samples(trained):
    count = len(trained.lesson.samples)
    trained.press("tab")
    trained.click("Image width: more")
    trained.click("Hidden layers: more")
    trained.click("Create")
    assert (len(trained.lesson.samples), len(trained.lesson.run.network.layers)) == (count, 3)
    assert (
        trained.lesson.run.trainer.training.inputs.shape[1]
        == trained.lesson.eye.width * trained.lesson.eye.height
    )


def test_the_dialog_adds_the_suffix_and_asks_before_replacing(bench):
    path = bench.desk.folder / "Моя сеть.net"
    bench.press("ctrl+s")
    bench.enter("Моя сеть")
    first = path.read_bytes()
    bench.press("r", "ctrl+s")
    bench.enter("Моя сеть.NET")
    bench.press("esc")
    assert path.read_bytes() == first
    bench.press("enter", "enter")
    assert path.read_bytes() != first


def test_double_clicks_go_into_a_folder_and_open_a_file(bench):
    (bench.desk.folder / "8Б").mkdir(parents=True)
    (bench.desk.folder / "8Б" / "имена.txt").write_bytes(
        "Север\r\nВосток\r\nЮг\r\nЗапад".encode("cp1251")
    )
    bench.press("o")
    for name in ("8Б", "8Б", "имена.txt", "имена.txt"):
        bench.click(name)
    assert bench.lesson.classes == ("Север", "Восток", "Юг", "Запад")


def test_the_window_asks_the_size_of_a_set_that_is_not_square(start, tmp_path):
    (tmp_path / "set.txt").write_text("2 6 2\n1 1 1 -1 -1 -1\n1 -1\n-1 -1 -1 -1 1 1\n-1 1\n")
    driver = start()
    driver.drop(tmp_path / "set.txt")
    driver.click("3 × 2")
    driver.drag("pad", [(0.1, 0.1), (0.9, 0.1)])
    assert driver.lesson.reading.inputs.tolist() == [[1, 1, 1, -1, -1, -1]]


def test_a_saved_training_set_holds_the_samples(bench):
    bench.click("Train network")
    bench.click("Save")
    bench.press("enter")
    saved = open_any(bench.desk.folder / "textbook-samples.txt").samples
    for ours, theirs in zip(bench.lesson.samples.samples, saved.samples, strict=True):
        assert (ours.label, ours.drawing.values.tolist()) == (
            theirs.label,
            theirs.drawing.values.tolist(),
        )


def test_one_hidden_neuron_is_called_underfitting(start):
    driver = start("textbook")
    tuning.set_hidden(driver.lesson, [1])
    driver.press("t")
    driver.settle()
    assert driver.lesson.run.diagnosis == "underfitting"


def test_cancelling_a_new_class_changes_nothing(bench):
    level, epoch = bench.lesson.level, bench.lesson.run.epoch
    bench.click("Add a class")
    bench.click("Cancel")
    assert (bench.lesson.level, bench.lesson.run.epoch) == (level, epoch)


def test_open_this_folder_takes_the_selected_one(bench):
    for name in ("dot", "dash"):
        (bench.desk.folder / "ours" / name).mkdir(parents=True)
        picture = Image.new("L", (40, 40), 255)
        picture.paste(0, (10, 18, 14 if name == "dot" else 34, 22))
        picture.save(bench.desk.folder / "ours" / name / "1.png")
    bench.press("o")
    bench.click("ours")
    bench.click("Open this folder")
    assert bench.lesson.classes == ("dash", "dot")


def test_create_puts_no_hidden_layer_behind_a_threshold(bench):
    tuning.set_setting(bench.lesson, "threshold", field="output_activation")
    teaching.create(bench.lesson, 5, 5, (5,), 4)
    assert [each.name for each in bench.lesson.run.network.activations] == ["sigmoid"] * 2


def test_the_same_starting_weights_need_no_keyboard(bench):
    first = bench.lesson.run.history.checkpoints[0].network.parameters
    bench.click("Train network")
    bench.click("Same start")
    assert bench.lesson.run.epoch == 0
    np.testing.assert_array_equal(bench.lesson.run.network.parameters, first)
