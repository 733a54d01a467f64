"""A .net file: a FANN network, followed by a line of recog's own facts that libfann ignores."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from recog.drawing.defaults import eye_for_rows
from recog.drawing.eye import Eye
from recog.errors import RecogError
from recog.files import ranges, schema
from recog.files.fann_network import layer_sizes, network_text, parse_network, split_keys
from recog.files.faults import about, at
from recog.files.level import Model
from recog.files.limits import MOST_FILE_BYTES
from recog.files.names import check_names, numbered
from recog.files.numbers import usable
from recog.files.sets import Size, SizeNeeded, picture_size
from recog.files.text import open_text
from recog.learning.network import Network
from recog.learning.settings import Settings
from recog.words import Translated, _


class _Facts(msgspec.Struct):
    format: int
    eye: Eye
    classes: tuple[Translated, ...]
    settings: dict[str, Any]


def read_network(path: Path, size: Size | None = None, *, one_row: bool = True) -> Model:
    """`size` is for files of other programs; without `one_row` it may raise SizeNeeded."""
    with about(path):
        with open_text(path, MOST_FILE_BYTES) as file:
            keys = split_keys(list(file))
        sizes = layer_sizes(keys)
        network = parse_network(keys, sizes)
        if "recog" in keys:
            with at("recog"):
                return _own_model(network, keys["recog"])
        try:
            size = picture_size(sizes[0], size)
        except SizeNeeded:
            if not one_row:
                raise
            size = sizes[0], 1
        no_rows = network.layers[0].weights.T[:0]
        eye = eye_for_rows(no_rows, *size, 0.0, 1.0, False)
        settings = _matching(Settings(), network)
        return Model(network, eye, numbered(sizes[-1]), settings, foreign=True)


def network_bytes(model: Model) -> bytes:
    network = model.network.plain()
    if not usable(network.parameters):
        raise RecogError(_("The weights have blown up, so the network cannot be saved."))
    facts = {
        "format": schema.FORMAT,
        "eye": schema.plain_fields(model.eye),
        "classes": [schema.text_value(name) for name in model.classes],
        "settings": schema.plain_fields(model.settings),
    }
    # Escaped to ASCII, the names survive any editor and any encoding.
    return "".join([*network_text(network), f"recog={json.dumps(facts)}\n"]).encode("ascii")


def _own_model(network: Network, text: str) -> Model:
    try:
        fields = msgspec.json.decode(text[: text.rfind("}") + 1])
    except (msgspec.DecodeError, RecursionError) as error:
        raise RecogError(_("This part of the network is missing, cut short or damaged.")) from error
    schema.check_format(fields)
    facts = schema.convert(fields, _Facts)
    picture_size(network.sizes[0], (facts.eye.width, facts.eye.height))
    ranges.check_eye(facts.eye)
    check_names(facts.classes)
    if len(facts.classes) != network.sizes[-1]:
        raise RecogError(_("The class names do not match the network's outputs."))
    settings = ranges.read_settings(facts.settings, Settings())
    return Model(network, facts.eye, facts.classes, _matching(settings, network))


def _matching(settings: Settings, network: Network) -> Settings:
    """The settings, saying of the network's structure what is true."""
    *hidden, output = (activation.name for activation in network.activations)
    fields: dict[str, Any] = {"hidden": network.sizes[1:-1]}
    if hidden and hidden[0] in ("sigmoid", "tanh", "relu"):
        fields["hidden_activation"] = hidden[0]
    if output in ("sigmoid", "softmax", "threshold"):
        fields["output_activation"] = output
    return replace(settings, **fields)
