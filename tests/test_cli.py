import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from recog.cli import main
from recog.shipped import shipped
from tests.files.specimens import CSV, cross


@pytest.fixture
def recog(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command):
        assert main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("optimizer", ["backprop", "qprop", "rprop", "adam"])
def test_train_and_test_agree(recog, tmp_path, optimizer):
    trained = recog(f"train textbook -o a.net --optimizer {optimizer} --hidden 8,6 --graph g.png")
    tested = recog("test a.net textbook")
    assert trained["accuracy"] == tested["accuracy"] == 1
    assert tested["error"] == pytest.approx(trained["error"], rel=1e-3)
    assert tested["confusion"][1] == [0, 1, 0, 0] and Image.open(tmp_path / "g.png").width > 100


def test_classes_are_matched_by_name(recog, tmp_path):
    (tmp_path / "all.csv").write_text(CSV, "utf-8")
    (tmp_path / "one.csv").write_text("label,a,b,c,d\nКРУГ,0,0,1,0\n", "utf-8")
    recog("train all.csv -o a.net")
    assert recog("test a.net one.csv")["confusion"] == [[0, 0], [0, 1]]


def test_a_folder_of_pictures_trains_and_predicts(recog, tmp_path):
    for name, image in {"plus": cross().rotate(45), "cross": cross()}.items():
        (tmp_path / "set" / name).mkdir(parents=True)
        image.save(tmp_path / "set" / name / "1.png")
    cross().rotate(45, fillcolor=255).save(tmp_path / "set" / "plus" / "1.png")
    cross(ink=255).save(tmp_path / "blank.png")
    recog("train set -o a.net")
    answers = recog("predict a.net set blank.png")
    assert [answer["label"] for answer in answers] == ["cross", "plus", None]


def test_levels(recog):
    assert {"arrows", "textbook"} <= {level["name"] for level in recog("levels")}


@pytest.mark.parametrize(
    "command", ["train x.csv -o x.csv", "test x.csv textbook", "train x.csv -o a --size 3x3"]
)
def test_bad_input_gets_one_line_and_loses_nothing(recog, tmp_path, capsys, command):
    (tmp_path / "x.csv").write_text(CSV, "utf-8")
    assert main(command.split()) == 1
    out, err = capsys.readouterr()
    assert not out and err.startswith("recog: x.csv: ") and err.count("\n") == 1
    assert (tmp_path / "x.csv").read_text("utf-8") == CSV


def test_a_command_after_an_option_is_told_its_place(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--lang", "ru", "levels"])
    assert "put the command first" in capsys.readouterr().err


def test_a_console_without_cyrillic_is_no_obstacle(tmp_path):
    command = [sys.executable, "-m", "recog", "train", "textbook", "-o", tmp_path / "сеть.net"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert done.returncode == 0 and b"Saved" in done.stdout


def test_check_passes_a_sound_level_and_names_an_unsound_one(tmp_path, capsys):
    sound = (shipped("levels") / "the-wall.yaml").read_text("utf-8")
    (tmp_path / "unsolved.yaml").write_text(sound.replace("layers, ", "", 1), "utf-8")
    assert main(["check", "the-wall", "textbook"]) == 0
    assert capsys.readouterr().out == "the-wall: ok\ntextbook: ok\n"
    assert main(["check", str(tmp_path / "unsolved.yaml"), "textbook"]) == 1
    assert "unsolved.yaml: the solution needs “layers”" in capsys.readouterr().err
