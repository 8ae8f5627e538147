"""All that a game's file needs, in one line: `from simkit.author import *`."""

from collections.abc import Sequence

from simkit import cards as _cards
from simkit import chance as _chance
from simkit import engine as _engine
from simkit.cards import *
from simkit.chance import *
from simkit.engine import *
from simkit.errors import InputError
from simkit.jit import Bytes, Floats, Ints, Record, array, field, narration

__all__ = [
    "Bytes",
    "Floats",
    "InputError",
    "Ints",
    "Record",
    "Sequence",
    "array",
    "field",
    "narration",
]
__all__ += _cards.__all__
__all__ += _chance.__all__
__all__ += _engine.__all__
