"""The hidden cards of solitaire, dealt as a seat may suppose them to lie."""

from simkit.chance import draw, restock
from simkit.games.solitaire.state import COLUMNS, State
from simkit.jit import seldom


@seldom
def imagine(s: State) -> None:
    restock(s.pack, s.unseen)
    for column in range(COLUMNS):
        for place in range(s.face_down[column]):
            s.buried[column, place] = draw(s.pack)
