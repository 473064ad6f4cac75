#!/usr/bin/python3 -B
"""Replays the golden playthroughs, and compares their worlds, rolls and mail with the files."""

import argparse
import difflib
import itertools
import sys
import tempfile
from pathlib import Path

from playthrough import Playthrough

DIRECTORY = Path(__file__).resolve().parent
MAX_DIFF_LINE_COUNT = 40


def compare_file(path, actual):
    """Returns whether `path` contains `actual`. If not, prints the start of the difference."""
    expected = path.read_text()
    diff = difflib.unified_diff(
        expected.splitlines(keepends=True), actual.splitlines(keepends=True), str(path), "actual"
    )
    sys.stdout.writelines(itertools.islice(diff, MAX_DIFF_LINE_COUNT))
    return actual == expected


def check_campaign(program, campaign, update):
    """Returns whether the output of `campaign` matches its files, which `update` first rewrites."""
    with tempfile.TemporaryDirectory() as temporary:
        playthrough = Playthrough(program, Path(temporary) / "home")
        playthrough.play(DIRECTORY / campaign)
    matches = True
    for file_name, lines in playthrough.output.items():
        path, actual = DIRECTORY / campaign / file_name, "\n".join(lines).rstrip() + "\n"
        if update:
            path.write_text(actual)
        matches &= compare_file(path, actual)
    print(f"{campaign}: {'updated' if update else 'unchanged' if matches else 'CHANGED'}")
    return matches


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="rewrite the expected output")
    parser.add_argument("program", type=Path, help="the fieldpost executable")
    parser.add_argument("campaigns", nargs="*", help="default: all")
    options = parser.parse_args()
    campaigns = options.campaigns or sorted(
        path.parent.name for path in DIRECTORY.glob("*/input.txt")
    )
    results = [
        check_campaign(options.program.resolve(), name, options.update) for name in campaigns
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
