"""Names for the arrays that recog passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]  # float32 wherever speed or memory counts
Integers = NDArray[np.intp]
Flags = NDArray[np.bool_]


def constant(value: float) -> Floats:
    """numpy takes twice as long over a small array when the other operand is a Python number."""
    array = np.array(value, np.float32)
    array.flags.writeable = False
    return array


def finite(values: Floats) -> Floats:
    """For showing a network that has blown up. Looking is five times quicker than mending."""
    return values if np.isfinite(values).all() else np.nan_to_num(values)


ZERO, ONE = constant(0), constant(1)
