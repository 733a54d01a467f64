import gzip
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from recog.errors import RecogError
from recog.files.fann_data import training_bytes
from recog.files.locating import shipped_levels
from recog.files.names import names_bytes, read_names, tidy_name
from recog.files.sets import SizeNeeded
from recog.files.sources import open_any, read_source
from recog.learning.examples import Rows
from tests import libfann
from tests.files.specimens import CSV, FANN, files, idx, summary
from tests.outside import require, shared

FILES = files()
TEXTS = ["level.yaml", "network.net", "set.data", "set.csv", "names.txt", "set.ndjson"]
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "cp1251": lambda text: text.encode("cp1251"),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}
TABLES = arrays(np.float32, (5, 4), elements=st.floats(-1e6, 1e6, width=32))


def cells(level):
    return np.array([sample.drawing.values.ravel() for sample in level.samples.samples])


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TEXTS)
def test_how_a_file_was_saved_does_not_matter(put, name, saving):
    clean = summary(open_any(put(name, FILES[name])))
    assert summary(open_any(put("x.txt", SAVINGS[saving](FILES[name].decode())))) == clean


@pytest.mark.parametrize(
    "text",
    [
        "Стрелки 5 на 5\n" + FANN,
        FANN.replace(" ", "\t"),
        FANN.replace(".", ","),
        FANN.replace(" ", ", "),
        FANN.replace("\n", " "),
        FANN.replace("\n1 0\n", "\n1 -1\n").replace("\n0 1\n", "\n-1 1\n"),
    ],
)
def test_fann_text_as_people_type_it(put, text):
    assert summary(open_any(put("x.data", text))) == summary(open_any(put("y.data", FANN)))


@pytest.mark.parametrize(
    "text",
    [
        CSV.replace(",", ";").replace(".", ","),
        CSV.replace(",", "\t"),
        CSV.replace("label", "LABEL").replace("\nКруг,0,0", "\nкруг,0,0"),
        "My samples,,,,\n,,,,\n" + CSV,
        CSV.partition("\n")[2],
        CSV.replace("\n", "\r", 3),
        CSV.replace(",", ", ").replace("0.5", "+.5"),
        CSV.replace("\nКвадрат", "\nlabel,a,b,c,d\nКвадрат"),
        CSV + "Total,1,1,1.5,0.25\n",
        CSV.replace("Круг", '"Круг"').replace("\n", ",\n"),
        ",a,b,c,d,label\n0,0,1,0.5,0,Круг\n1,1,0,0,0.25,Квадрат\n2,0,0,1,0,Круг\n",
    ],
)
def test_csv_as_people_save_it(put, text):
    level = open_any(put("x.csv", text))
    assert level.samples.classes == ("Квадрат", "Круг")
    assert level.samples.labels.tolist() == [1, 0, 1]
    assert cells(level).tolist() == [[0, 1, 0.5, 0], [1, 0, 0, 0.25], [0, 0, 1, 0]]


@pytest.mark.parametrize(
    "text", ["2,0,1,1,0\n0,1,0,0,1\n1,1,1,0,0", "0,1,1,0,2\n1,0,0,1,0\n1,1,0,0,1"]
)
def test_class_numbers_are_found_at_either_end(put, text):
    assert open_any(put("x.csv", text)).samples.labels.tolist() == [2, 0, 1]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("x.data", FANN.replace("3 4", "4 4"), "is 4, but the file holds 3"),
        ("x.data", FANN.replace("3 4", "2 4"), "line 6: .* is 2, but the file holds 3"),
        ("x.data", FANN.replace("0.25", "nan"), "line 4: “nan”"),
        ("x.data", FANN.replace("0.25", "0 0").replace("0 0 1 0", "0 0 1"), "line 4: Sample 2"),
        ("x.data", FANN.replace("\n0 1\n", "\n0 0.9\n"), "line 5: A target is 0.9"),
        ("x.data", FANN.replace("\n0 1\n", "\n1 1\n"), "line 5: .*several classes"),
        ("x.data", "4000000000 4 2\n0 0 0 0\n1 0\n", "Too many samples"),
        ("x.csv", CSV.replace(",0.25", ""), "line 3: The number of columns"),
        ("x.csv", CSV.replace("0.25", "many"), "line 3: “many”"),
        ("x.csv", CSV.replace("0.25", "1\b2"), "line 3: “1 2”"),
        ("x.csv", "0,1,1,0,1\n1,0,0,1,0\n", "unclear which column"),
        ("x.ndjson", '{"word": "a", "drawing": [[[1, 2], [1]]]}', "line 1: A stroke"),
        ("x-images.idx", b"\0\0\x08\x03" + b"\xff" * 12, "Too many samples"),
        ("x.png", FILES["picture.png"][:60], "damaged"),
        ("x.txt", "", "empty"),
    ],
)
def test_a_fault_names_file_place_and_cause(put, name, text, cause):
    with pytest.raises(RecogError, match=f"^{name}: .*{cause}"):
        open_any(put(name, text))


@pytest.mark.parametrize("name", FILES)
@given(data=st.data())
def test_a_mutated_file_opens_or_is_refused_in_one_line(put, name, data):
    whole = FILES[name]
    start = data.draw(st.integers(0, len(whole)))
    piece = st.binary(max_size=4) | st.sampled_from([b"-1", b"1e99", b"nan", b"\n", b"[", b'"'])
    path = put(
        name, whole[:start] + data.draw(piece) + whole[start + data.draw(st.integers(0, 9)) :]
    )
    try:
        open_any(path)
    except RecogError as error:
        assert str(error).startswith(name) and "\n" not in str(error)
    finally:
        put(name, whole)


@given(TABLES, st.lists(st.integers(-1, 2), min_size=5, max_size=5))
def test_fann_text_round_trips(put, inputs, labels):
    level = open_any(put("x.txt", training_bytes(Rows.of(inputs, np.array(labels)), 3)))
    assert (cells(level) == inputs).all() and level.samples.labels.tolist() == labels


@given(TABLES, st.sampled_from(",;\t"))
def test_csv_round_trips(put, inputs, separator):
    lines = [
        separator.join([name, *map(str, row)]) for name, row in zip("pqrpq", inputs, strict=True)
    ]
    level = open_any(put("x.csv", "\n".join(lines)))
    assert (cells(level) == inputs).all() and level.samples.labels.tolist() == [0, 1, 2, 0, 1]


@given(arrays(np.uint8, (3, 2, 5)))
def test_idx_round_trips_from_either_file(put, pictures):
    labels = put("b-labels-idx1-ubyte", idx(np.array([7, 2, 7], np.uint8)))
    for path in (put("b-images-idx3-ubyte.gz", gzip.compress(idx(pictures))), labels):
        level = open_any(path)
        assert (level.eye.width, level.samples.classes) == (5, ("2", "7"))
        assert (cells(level) == pictures.reshape(3, 10)).all()


@given(arrays(np.uint8, (2, 6)))
def test_quickdraw_round_trips(put, stroke):
    level = open_any(put("x.ndjson", json.dumps({"word": "w", "drawing": [stroke.tolist()]})))
    (read,) = level.samples.samples[0].drawing.strokes
    assert pytest.approx(stroke, abs=0.01) == (read.T - 0.05) / 0.9 * 255


@given(st.lists(st.text(max_size=20).map(tidy_name).filter(bool), min_size=1, max_size=5))
def test_names_round_trip(put, names):
    assert list(read_names(put("x.txt", names_bytes(names)))) == names


def test_a_class_of_several_words(put):
    level = open_any(put("x.txt", CSV.replace("Круг", "A very round cafe\u0301")))
    assert level.samples.classes == ("A very round café", "Квадрат")


def test_western_names(put):
    names = ("Flèche à gauche", "Carré", "Étoile")
    assert open_any(put("x.txt", "\r\n".join(names).encode("cp1252"))) == names


def test_libfann_reads_a_saved_set(put):
    require(libfann.available(), "libfann")
    inputs = np.random.default_rng(0).normal(size=(3, 4)).astype(np.float32)
    data = libfann.TrainData(
        put("x.data", training_bytes(Rows.of(inputs, np.array([1, 0, -1])), 2))
    )
    assert (data.inputs, data.outputs) == (inputs.tolist(), [[0, 1], [1, 0], [0, 0]])


def test_a_size_that_is_not_square_is_asked_for(put):
    path = put("x.data", "1 6 2\n1 -1 -1 -1 -1 1\n1 -1\n")
    with pytest.raises(SizeNeeded) as needed:
        open_any(path)
    assert needed.value.inputs == 6
    assert (read_source(path).eye.height, open_any(path, (2, 3)).eye.height) == (1, 3)
    assert (read_source(path).eye.blank, read_source(path).eye.ink) == (-1, 1)


@pytest.mark.parametrize("name", ["level.yaml", "set.data", "set.csv"])
def test_progress_may_cancel(put, name):
    def cancel(share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        open_any(put(name, FILES[name]), progress=cancel)


def test_a_long_level_tells_its_progress_from_the_first_block(put):
    comments, shares = "# " + "x" * 100 + "\n", []
    open_any(
        put("x.yaml", (comments * 2000).encode() + FILES["level.yaml"]), progress=shares.append
    )
    assert shares == sorted(shares)
    assert len({share for share in shares if share < 0.15}) > 5
    assert 0.5 < shares[-1] <= 1


def test_public_sets():
    folder = shared("fann/samples")
    counts = {"digits-13x20": 500, "bipolar": 4, "comma": 2}
    assert {name: len(read_source(folder / f"{name}.data").samples) for name in counts} == counts
    refused = {"header-too-big": "665", "tabs-surplus": "110", "nan-crlf": "nan", "mql-text": "IND"}
    for name, cause in (refused | {"ocr-10x16": "target", "grid-5x5": "several"}).items():
        with pytest.raises(RecogError, match=cause):
            read_source(folder / f"{name}.data")


def test_shipped_levels_open_by_name():
    names = [path.stem for path in shipped_levels()]
    assert "textbook" in names and [open_any(name).name for name in names] == names


@pytest.mark.parametrize("gap", [" ", "\t", "\x01", "\x1d", "\xa0", "\u2003"])
def test_an_empty_cell_and_a_split_one_do_not_cancel_out(put, gap):
    rows = ["label,a,b,c,d", "x,1,2,3,4", "y,1,,3,4", f"x,1,2{gap}5,3,4", "y,4,3,2,1"]
    with pytest.raises(RecogError, match="line 3: Column 3 is empty"):
        open_any(put("x.csv", "\n".join(rows)))
