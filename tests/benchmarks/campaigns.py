"""Each shipped campaign, after three simulated turns."""

import json
from datetime import datetime
from pathlib import Path

from data_directory import PROGRAM, ROOT, DataDirectory, measure_command, print_measurement
from turns import measure_commands


def benchmark_campaign(directory: Path, campaign: str, player_count: int) -> None:
    print(f"{campaign}, {player_count} players, HTML reports with maps")
    path = directory / f"{campaign}-{player_count}" / "home"
    path.parent.mkdir(parents=True)
    options = f"--players {player_count} --turns 3 --seed bench --flawless --silent-referee".split()
    measure_command([PROGRAM, "simulate", "--campaign", campaign, *options, "--keep", str(path)])
    fieldpost = DataDirectory(path)

    def get_game_state() -> dict:
        return json.loads(fieldpost.run("show", "demo", "--json").output)

    # A large game can be won by then, and has no deadline.
    deadline = get_game_state()["deadline"] or "2031-01-01T00:00:00+00:00"
    fieldpost.now = int(datetime.fromisoformat(deadline).timestamp()) - 60
    # Undo to the state before the last orders closed.
    while (state := get_game_state())["turn"] > 3 or state["phase"] or state["over"]:
        fieldpost.run("referee", "demo", fieldpost.write_file("command", "undo\n"))
    fieldpost.serve()
    fieldpost.run("referee", "demo", fieldpost.write_file("command", "resume\n"))
    fieldpost.serve("the turn")
    measure_commands(fieldpost, "demo", state["players"][0]["name"], "ready\n")
    setup = str(path / "setup.yaml")
    print_measurement(
        "new", fieldpost.run("new", "other", "--campaign", campaign, "--setup", setup)
    )


def benchmark_campaigns(directory: Path, sizes: list[str]) -> None:
    for definition in sorted(ROOT.glob("campaigns/*/campaign.yaml")):
        for player_count in map(int, sizes or ["8", "80"]):
            benchmark_campaign(directory, definition.parent.name, player_count)
