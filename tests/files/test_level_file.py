from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recog.drawing.ink import Cells, Ink
from recog.drawing.samples import Sample, SampleSet, Use
from recog.errors import RecogError
from recog.files.level_file import level_bytes, read_level
from recog.files.names import tidy_name
from recog.words import say
from tests.files.specimens import LEVEL

BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)
)


def test_scalars_stay_text(put):
    level = read_level(put("x.yaml", LEVEL))
    assert (level.samples.classes[0], say(level.title, "ru")) == ("no", "Линии")
    assert level.samples.samples[1].drawing.values.tolist() == [[0, 1, 0]] * 3
    assert (level.samples.samples[2].use, level.settings.hidden) == (Use.EXAM, (4,))


def test_a_training_file_beside_it(put):
    level = read_level(put("x.yaml", "training: set.data\nclasses: [Cat, Dog]"))
    assert (level.samples.classes, level.samples.labels.tolist()) == (("Cat", "Dog"), [0, 1, 0])


@given(st.text(min_size=1, max_size=30).map(tidy_name).filter(bool), st.sampled_from(Use))
def test_round_trip_loses_nothing(put, name, use):
    shaded = np.random.default_rng(0).normal(size=(3, 3)).astype(np.float32)
    picture = np.arange(12, dtype=np.uint8).reshape(3, 4)
    ink = Ink((np.array([[0.25, 0.5]], np.float32),), picture)
    samples = SampleSet((name,), (Sample(0, Cells(shaded), use), Sample(-1, ink, use)))
    saved = replace(read_level(put("x.yaml", LEVEL)), title=name, samples=samples)
    read = read_level(put("y.yaml", level_bytes(saved)))
    assert (read.title, read.samples.classes) == (name, (name,))
    assert (read.eye, read.recipe, read.settings) == (saved.eye, saved.recipe, saved.settings)
    first, second = read.samples.samples
    assert (first.use, second.use, second.label) == (use, use, -1)
    assert (first.drawing.values == shaded).all() and (second.drawing.picture == picture).all()
    assert second.drawing.strokes[0].tolist() == [[0.25, 0.5]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LEVEL.replace("###", "####"), r"classes\[1\].samples\[1\]: The grid is 4×3"),
        (LEVEL.replace("hidden", "hiden"), "settings: .*Did you mean “hidden”"),
        (LEVEL.replace("hidden: 4", "momentum: 2"), "settings.momentum: It must be from 0 to 1"),
        (LEVEL.replace("hidden: 4", "steps: many"), "settings.steps: A whole number"),
        (LEVEL.replace("3x3", "9999x9999"), "size: "),
        (LEVEL.replace("  hidden", "\thidden"), "line 4: Indent with spaces"),
        (LEVEL + "size: 3x3", "given twice"),
        (LEVEL + "format: 2", "newer recog"),
        ("training: ../set.data", "training: .*level's folder"),
        ("title: " + "[" * 100_000, "nested too deeply"),
        (BOMB, "Aliases"),
    ],
    ids=lambda value: value[-20:],
)
def test_faults_name_file_and_field(put, text, cause):
    with pytest.raises(RecogError, match=f"^x.yaml: .*{cause}"):
        read_level(put("x.yaml", text))


@given(
    st.lists(st.integers(-(2**25), 2**25) | st.floats(-1e6, 1e6, width=32), min_size=2, max_size=2)
)
def test_cells_read_back_as_the_same_numbers(put, values):
    cells = np.array([values, [0, 255]], np.float32)
    level = replace(
        read_level(put("x.yaml", LEVEL)), samples=SampleSet(("a",), (Sample(0, Cells(cells)),) * 4)
    )
    shares = []
    read = read_level(put("y.yaml", level_bytes(level, shares.append)))
    np.testing.assert_array_equal(read.samples.samples[0].drawing.values, cells)
    assert shares == [0.25, 0.5, 0.75, 1]
