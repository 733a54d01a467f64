"""What opening any level or training set gives."""

from dataclasses import dataclass, field

from recog.drawing.eye import Eye
from recog.drawing.prepare import Recipe
from recog.drawing.samples import SampleSet
from recog.files.quest import Quest
from recog.learning.network import Network
from recog.learning.settings import Settings


@dataclass(frozen=True, eq=False)
class Level:
    name: str  # the file's, without its suffix
    title: str
    samples: SampleSet
    eye: Eye
    recipe: Recipe = field(default_factory=Recipe)
    settings: Settings = field(default_factory=Settings)
    speed: float = 30.0  # epochs a second in the window, until the user changes it
    about: str = ""  # a line for the level map
    credit: str = ""
    quest: Quest | None = None
    order: float = 1000.0  # the place in the list of levels
    as_given: bool = False  # its cells are numbers from a training set, rather than ink and paper
    centring_fixed: bool = False  # the user or a saved network chose it, so recog must not


@dataclass(frozen=True, eq=False)
class Model:
    """A network with what is needed to use it on drawings: the content of a .net file."""

    network: Network
    eye: Eye
    classes: tuple[str, ...]
    settings: Settings = field(default_factory=Settings)
    foreign: bool = False  # another program saved it, so its eye and its class names are guesses
