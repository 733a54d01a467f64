"""Fuzzes one reader with atheris: python -m tests.fuzz set.csv -max_total_time=120

The names are those of tests/files/specimens.py, kept.drawings and recog.json. Any exception but
RecogError is a fault, in reading a file or in looking at the drawings that it gave.
"""

import sys
import tempfile
import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["recog"]):
    from recog.errors import RecogError
    from recog.files.journal import Journal, read_journal
    from recog.files.preferences import change_preferences, read_preferences
    from recog.files.sources import open_any
    from tests.files import specimens


def write_own_files(folder):
    level = open_any(folder / "level.yaml")
    first, *others = level.samples.samples
    before = replace(level, samples=replace(level.samples, samples=(first, others[0])))
    journal = Journal(folder, "level.yaml", before, level.eye.empty())
    missed = [(first.drawing, 0, level.samples.classes[1])]
    journal.note(replace(level, samples=level.samples.replacing(0)), first.drawing, missed)
    journal.path.rename(folder / "kept.drawings")
    change_preferences(folder, lambda it: it.scores.update(arrows={"Ёж": 10}))


def read(path):
    if path.name == "recog.json":
        return read_preferences(path.parent)
    if path.name != "kept.drawings":
        return open_any(path)
    kept = read_journal(path)
    return replace(
        kept.level, samples=kept.joined_to(open_any(path.with_name("level.yaml")).samples)
    )


def main():
    program, name, *flags = sys.argv
    warnings.simplefilter("error", RuntimeWarning)
    with tempfile.TemporaryDirectory() as scratch:
        folder, corpus = Path(scratch), Path(scratch, "corpus")
        for each, data in specimens.files().items():
            (folder / each).write_bytes(data)
        write_own_files(folder)
        corpus.mkdir()
        (corpus / name).write_bytes((folder / name).read_bytes())

        def attempt(data):
            (folder / name).write_bytes(data)
            with suppress(RecogError):
                specimens.summary(read(folder / name))

        atheris.Setup([program, str(corpus), *flags], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
