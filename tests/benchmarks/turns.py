"""A turn of hex-war and the related commands, with 8 to 10,000 players."""

import json
import shutil
from pathlib import Path

from data_directory import DataDirectory, print_measurement
from game_generator import generate_game


def measure_commands(fieldpost: DataDirectory, game: str, player: str, orders: str) -> None:
    fieldpost.measure_median(
        "orders --check",
        "orders",
        game,
        "--as",
        player,
        "--check",
        fieldpost.write_file("o", orders),
    )
    fieldpost.measure_median("status", "status")
    fieldpost.measure_median("show --as", "show", game, "--as", player)
    print_measurement("verify", fieldpost.run("verify", game))
    print_measurement(
        "publish", fieldpost.run("publish", game, str(fieldpost.directory.parent / "site"))
    )
    print_measurement("backup", fieldpost.run("backup", str(fieldpost.directory.parent / "backup")))
    print_measurement(
        "undo", fieldpost.run("referee", game, fieldpost.write_file("undo", "undo\n"))
    )


def benchmark_turns(directory: Path, sizes: list[str]) -> None:
    for player_count in map(int, sizes or ["8", "100", "1000", "10000"]):
        report_format = "html" if player_count <= 16 else "text"
        print(f"hex-war, {player_count} players, {report_format} reports")
        fieldpost = DataDirectory(directory / str(player_count) / "home")
        generated = generate_game(player_count, report_format)
        setup = fieldpost.write_file("setup.yaml", generated.setup)
        print_measurement(
            "new", fieldpost.run("new", "g", "--campaign", "hex-war", "--setup", setup)
        )
        fieldpost.serve()
        fieldpost.advance_clock(1)
        fieldpost.deliver_mail(generated.moves)
        fieldpost.serve("a letter from each")
        # Send the reminders first, so that the turn's time excludes them.
        fieldpost.advance_clock(46)
        fieldpost.serve()
        fieldpost.advance_clock(1)
        shutil.copytree(
            fieldpost.directory,
            fieldpost.directory.parent / "due",
            ignore=shutil.ignore_patterns("in"),
        )
        fieldpost.serve(f"the turn that opens {player_count // 2} battles")
        assert len(json.loads(fieldpost.run("queue", "g", "--json").output)) == player_count // 2
        fieldpost.advance_clock(1)
        fieldpost.deliver_mail(
            {
                address: generated.results[address] + generated.return_moves[address]
                for address in generated.moves
            }
        )
        fieldpost.serve("a result from each")
        fieldpost.advance_clock(14 * 24 - 2)
        fieldpost.serve()
        fieldpost.advance_clock(1)
        fieldpost.serve("the turn that ends them")
        measure_commands(
            fieldpost, "g", "Player 0", generated.moves["p0@mail.test"].split("move Unit 16")[0]
        )


def benchmark_ageing(directory: Path, sizes: list[str]) -> None:
    player_count = int(sizes[0]) if sizes else 100
    print(f"hex-war, {player_count} players, who march to and fro for 100 turns")
    fieldpost = DataDirectory(directory / "ageing" / "home")
    generated = generate_game(player_count, "text", with_battles=False, rules="turn_limit: 200")
    fieldpost.run(
        "new",
        "g",
        "--campaign",
        "hex-war",
        "--setup",
        fieldpost.write_file("setup.yaml", generated.setup),
    )
    fieldpost.serve()
    for turn in range(1, 101):
        is_measured = turn in (5, 100)
        fieldpost.advance_clock(1)
        fieldpost.deliver_mail(generated.moves if turn % 2 else generated.return_moves)
        fieldpost.serve(f"turn {turn}: a letter from each" if is_measured else "")
        fieldpost.advance_clock(47)
        fieldpost.serve(f"turn {turn}: the turn" if is_measured else "")
        if is_measured:
            fieldpost.measure_median(f"turn {turn}: status", "status")
            fieldpost.measure_median(f"turn {turn}: show --as", "show", "g", "--as", "Player 0")
    print_measurement("undo", fieldpost.run("referee", "g", fieldpost.write_file("undo", "undo\n")))
