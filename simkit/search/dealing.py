"""Starting a hand from `--deck`, for a trace or for advice."""

from simkit.replay.replay import Replay


def deal_as_typed(table: Replay, deck: str) -> None:
    """Start the next hand with `deck`, which may be in the game's own notation."""
    read = table.game.extras.read_deck
    if not (read and deck and isinstance(deck, str)):
        table.deal(deck)
        return
    table.events.clear()
    cards = read(table.state, deck)
    said = list(table.events)
    table.deal(cards)
    table.events[:0] = said
