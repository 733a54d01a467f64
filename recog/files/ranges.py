"""The values that settings, an eye and a recipe may take, in a file and in the window alike."""

from typing import Any

from recog.drawing.eye import Eye
from recog.drawing.prepare import Recipe
from recog.files.limits import MOST_INPUT_SIZE, MOST_SAMPLES, MOST_STEPS
from recog.files.schema import amended, fault, field_key
from recog.learning.settings import Settings
from recog.words import _

RANGES: dict[str, tuple[float, float]] = {
    "learning_rate": (0, 10_000),
    "momentum": (0, 1),
    "weight_decay": (0, 10),
    "batch": (0, MOST_SAMPLES),
    "target_error": (0, 1),
    "steps": (0, MOST_STEPS),
    "seed": (0, 2**63 - 1),
    "blank": (-3 * MOST_INPUT_SIZE, 3 * MOST_INPUT_SIZE),
    "ink": (-3 * MOST_INPUT_SIZE, 3 * MOST_INPUT_SIZE),
    "pen": (0, 1),
    "sharpness": (0, 1),
    "fill": (0.05, 2),
    "widen": (0, 1),
    "upright": (0, 1),
    "hold_out": (0, 0.9),
    "copies": (0, 10_000),
    "strength": (0, 5),
    "shift": (0, 1),
    "scribble_count": (0, 20_000),
}


def read_settings(fields: dict[str, Any], defaults: Settings) -> Settings:
    fields = {field_key(key): value for key, value in fields.items()}
    if isinstance(fields.get("hidden"), str):
        fields["hidden"] = fields["hidden"].replace(",", " ").split()
    if fields.get("hidden") == ["0"]:
        fields["hidden"] = []
    settings = amended(defaults, fields, "settings")
    check_ranges(settings, "settings")
    return settings


def check_eye(eye: Eye) -> None:
    check_ranges(eye, "eye")
    if abs(eye.ink - eye.blank) < 1e-21:
        raise fault("eye", _("Ink and paper need different numbers."))


def check_ranges(record: Settings | Eye | Recipe, field: str) -> None:
    for name, value in vars(record).items():
        if name in RANGES and value is not None:
            check_range(f"{field}.{name}", value, *RANGES[name])


def check_range(field: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise fault(field, _("It must be from {least:,} to {most:,}.", least=least, most=most))
