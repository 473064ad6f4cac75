#!/usr/bin/python3 -B
"""Builds the game that situations/NAME.yaml describes, through the command line.

A situation file has either `campaign` and `setup` (a file in situations/setups), or `extends` (the
name of a situation to build first). Each of its optional `steps` maps one sender (a player's name
or `referee`) to the text that they submit, or is `serve`, which runs `serve --once` so that a phase
with nothing outstanding ends. The clock and the dice seed are fixed.
"""

import argparse
import subprocess
from pathlib import Path

import yaml

DIRECTORY = Path(__file__).resolve().parent / "situations"
GAME = "demo"
REFEREE = "referee"
NOW = "2030-03-04T19:00:00+00:00"
SEED = "1"


class Game:
    """The game GAME in `home_directory`, with the clock at NOW."""

    def __init__(self, program, home_directory):
        self.program, self.home_directory = program, Path(home_directory)

    def run_command(self, *arguments, text="", check=True):
        """Returns the CompletedProcess. If `check`, raises on a nonzero exit status."""
        command = [self.program, "--home", self.home_directory, "--now", NOW, *arguments]
        result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
        if check and result.returncode != 0:
            raise AssertionError(
                f"{arguments} with input {text!r} exited with status {result.returncode}:\n"
                f"{result.stderr}{result.stdout}"
            )
        return result

    def submit_text(self, sender, text, check=True):
        """Applies `text` from `sender`, a player's name or REFEREE. The receipt is in stdout."""
        arguments = ["referee", GAME] if sender == REFEREE else ["orders", GAME, "--as", sender]
        return self.run_command(*arguments, text=text, check=check)


def list_situations():
    return sorted(path.stem for path in DIRECTORY.glob("*.yaml"))


def build_situation(program, name, home_directory):
    """Creates a home in `home_directory`, and returns its Game in the situation `name`."""
    situation = yaml.safe_load((DIRECTORY / f"{name}.yaml").read_text(encoding="utf-8"))
    if "extends" in situation:
        game = build_situation(program, situation["extends"], home_directory)
    else:
        game = Game(program, home_directory)
        campaign, setup_path = situation["campaign"], DIRECTORY / "setups" / situation["setup"]
        game.run_command("init", "--address", "turns@example.org", "--referee", "ref@example.org")
        game.run_command("new", GAME, "--campaign", campaign, "--setup", setup_path, "--seed", SEED)
    for step in situation.get("steps", []):
        if step == "serve":
            game.run_command("serve", "--once")
        else:
            ((sender, text),) = step.items()
            game.submit_text(sender, text)
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the fieldpost executable")
    parser.add_argument("situation", choices=list_situations())
    parser.add_argument("home_directory", type=Path, help="the home to create")
    options = parser.parse_args()
    build_situation(options.program.resolve(), options.situation, options.home_directory)
    print(f"Built game {GAME} in {options.home_directory}. Run commands with --now {NOW}.")


if __name__ == "__main__":
    main()
