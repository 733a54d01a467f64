import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import recog
from recog.files.fann_data import training_bytes
from recog.learning.examples import Rows
from tests.files.specimens import LEVEL


def test_the_documented_example_runs_without_pygame(tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "commands.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    script = example + "import sys; assert 'pygame' not in sys.modules"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.split()[-2:] == [b"Up", b"True"] and not done.returncode, done.stderr


@pytest.mark.parametrize(("classes", "low", "span"), [(4, 0, 255), (100, 0, 1), (5, 1000, 20)])
def test_default_settings_learn_an_ordinary_set(tmp_path, classes, low, span):
    rng = np.random.default_rng(0)
    labels = np.arange(500) % classes
    inputs = low + span * (
        (rng.random((classes, 64)) < 0.3)[labels] ^ (rng.random((500, 64)) < 0.1)
    )
    (tmp_path / "x.data").write_bytes(training_bytes(Rows.of(inputs, labels), classes))
    recog.train(tmp_path / "x.data").network.save(tmp_path / "x.net")
    outputs = recog.load_network(tmp_path / "x.net").outputs(inputs)
    assert (outputs.argmax(axis=1) == labels).mean() > 0.95


def test_a_network_of_another_size_can_be_tested_on_what_it_learned_from():
    network = recog.train("handwriting", size=(6, 6), epochs=40).network
    assert network.test("handwriting").accuracy > 0.8
    with pytest.raises(recog.RecogError, match="7×7 cells does not match 25 inputs"):
        recog.train("textbook", size=(7, 7))


def test_hidden_layers_are_never_put_behind_a_threshold(tmp_path):
    (tmp_path / "x.yaml").write_text(
        LEVEL.replace("hidden: 4", "output_activation: threshold"), "utf-8"
    )
    assert recog.train(tmp_path / "x.yaml").network.model.network.sizes == (9, 2)
    layered = recog.train(tmp_path / "x.yaml", hidden=[3]).network.model
    assert layered.settings.output_activation == "sigmoid"
