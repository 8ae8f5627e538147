from simkit.games.solitaire import TURN, View


def play(view: View, runs_first: bool = True) -> int:
    """Send up what can go up; then move a whole run, or the waste's card; else turn the stock."""
    if view.column_up or view.waste_up:
        return min(view.column_up | view.waste_up)
    if view.whole_runs and (runs_first or not view.waste_down):
        return min(view.whole_runs)
    return min(view.waste_down, default=TURN)
