"""A tool's Python function gives what its command does."""

import simkit


def test_saved_indices_are_the_file_that_the_command_writes(cli, tmp_path):
    ours, commands = tmp_path / "function.csv", tmp_path / "command.csv"
    found = simkit.tools.blackjack.indices()
    found.save(ours)
    cli(f"blackjack indices -o {commands.as_posix()}")
    assert ours.read_bytes() == commands.read_bytes()
    found.save(tmp_path / "indices.json")
    assert simkit.load(tmp_path / "indices.json").verdict == found.verdict


def test_solutions_are_the_deals_that_the_command_lists(cli):
    found = simkit.tools.solitaire.solve(hands=2, seed=1, positions=1000, jobs=1)
    listed = cli("solitaire solve -n 2 --seed 1 --positions 1000 --jobs 1 --json").json["deals"]
    assert [deal.to_dict() for deal in found] == listed


def test_what_a_strategy_prints_does_not_spoil_the_json_of_knocks(cli, folder):
    (folder / "mine.py").write_text(
        'print("loaded")\ndef knock(view):\n    return view.score > 24\n'
    )
    assert cli("thirty-one knocks -s mine.py --players 2 -n 20 --json").json["command"] == "knocks"
