#!/usr/bin/python3 -B
"""Scores how fieldpost reads the lines of a TSV file.

Its columns are situation, sender, kind, text and expected. `kind` is `order` for a line that is
meant as the orders in `expected` (separated by " ; "), or `chat` or `prose` for one that is not.
The kinds `accepted` and `proposed` are orders that must be read in that way. "↵" in `text` is a
line break.

The program builds each situation. The probe then executes the line, and separately the expected
orders, and the two are compared by what was accepted. A proposal counts as mended if a reply of one
word gives the expected orders.
"""

import argparse
import collections
import csv
import itertools
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import situations

ORDER_KINDS = ("order", "accepted", "proposed")
SUCCESSES = ("accepted", "mended")
# The labels give only the gist of a reason or a message.
FREE_TEXT = re.compile(r" because .*|(?<= say) .*|(?<=^story):.*|(?<=^ask) .*", re.DOTALL)


class Probe:
    def __init__(self, executable, home_directory):
        command = [executable, home_directory, situations.GAME, situations.NOW]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def send_request(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def close(self):
        self.process.communicate()


def normalize_order(accepted):
    """Returns a text that is equal for accepted orders with the same effect."""
    order = FREE_TEXT.sub("", accepted["order"]).replace('"', "").casefold()
    if match := re.match(r"away|deputy \S+", order):
        return f"{match[0]} {accepted['last_day']}"
    order = re.sub(r"^((tell|available) [^:]*):.*", r"\1", order, flags=re.DOTALL)
    order = re.sub(
        r"^(settle .+?|rule \d+) (?=winner|draw|uphold|strike|dice|carry)", "rule ", order
    )
    if match := re.fullmatch(r"extend (\d+) (hours|days|weeks)", order):
        return f"extend {int(match[1]) * {'hours': 1, 'days': 24, 'weeks': 168}[match[2]]}"
    return order.removesuffix(" defeat minor")


def get_effect(response):
    return sorted(map(normalize_order, response["accepted"]))


def list_replies(response, expected_text):
    """Returns the one-word replies that the writer might give to the proposals in `response`."""
    replies = ["yes"]
    for proposal in response["proposals"]:
        replies += [str(number + 1) for number in range(len(proposal["answers"]))]
        replies += [word for answer in proposal["answers"] for word in answer.split()]
        if "___" in proposal["orders"] and not proposal["answers"]:
            replies += reversed(re.findall(r"[^\s,;]+", expected_text))
    return list(dict.fromkeys(replies))


def score_order(probe, row, response):
    expected_text = row["expected"].replace(" ; ", "\n")
    expected = probe.send_request(sender=row["sender"], text=expected_text)
    if expected["refusals"] or not expected["accepted"]:
        return "label refused"
    effect, expected_effect = get_effect(response), get_effect(expected)
    if effect == expected_effect and not response["refusals"]:
        return "accepted"
    if not set(effect) <= set(expected_effect) or (effect and not response["refusals"]):
        return "misread"
    is_referred = {"prose", "question", "objection"} & set(response["kinds"])
    if is_referred and expected_text.startswith("ask ") and not response["proposals"]:
        return "accepted"
    for reply in list_replies(response, expected_text) if response["proposals"] else []:
        mended = probe.send_request(sender=row["sender"], text=row["text"], reply=reply)
        if sorted(effect + get_effect(mended)) == expected_effect and not mended["refusals"]:
            return "mended"
    if response["proposals"]:
        return "wrong proposal"
    if response["refusals"]:
        return "refused"
    return "sent to referee" if is_referred else "silent"


def score_chat(row, response):
    if response["accepted"]:
        return "taken as an order"
    if response["proposals"] or response["refusals"]:
        return "proposed or refused"
    is_ignored = set(response["kinds"]) <= {"ignorable", "affirmation", "denial"}
    return f"{row['kind']} {'ignored' if is_ignored else 'sent to referee'}"


def is_correct(kind, result):
    if kind in ORDER_KINDS:
        return (
            result in {"order": SUCCESSES, "accepted": ["accepted"], "proposed": ["mended"]}[kind]
        )
    return result in ("chat ignored", "prose sent to referee")


def score_rows(options, rows):
    """Yields each row with its result and the probe's response."""
    rows.sort(key=lambda row: row["situation"])
    for name, group in itertools.groupby(rows, key=lambda row: row["situation"]):
        with tempfile.TemporaryDirectory() as directory:
            situations.build_situation(options.program.resolve(), name, Path(directory) / "home")
            probe = Probe(options.probe.resolve(), Path(directory) / "home")
            for row in group:
                row["text"] = row["text"].replace("↵", "\n")
                response = probe.send_request(sender=row["sender"], text=row["text"])
                is_order = row["kind"] in ORDER_KINDS
                result = (
                    score_order(probe, row, response) if is_order else score_chat(row, response)
                )
                yield row, result, response
            probe.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the fieldpost executable")
    parser.add_argument("probe", type=Path, help="the wording_probe executable")
    parser.add_argument("lines", type=Path, help="the TSV file")
    parser.add_argument("--min-percent", type=float, default=85, help="of orders read correctly")
    options = parser.parse_args()
    with options.lines.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    order_counts, chat_counts, correct_counts = (collections.Counter() for _ in range(3))
    for row, result, response in score_rows(options, rows):
        is_order = row["kind"] in ORDER_KINDS
        (order_counts if is_order else chat_counts)[result] += 1
        correct_counts[is_order] += is_correct(row["kind"], result)
        if not is_correct(row["kind"], result):
            readings = get_effect(response) + [item["orders"] for item in response["proposals"]]
            readings += response["refusals"]
            print(f"{result}: {row['text']!r} -> {readings} {row['expected']}")
    for title, counts in (("Meant as orders", order_counts), ("Not orders", chat_counts)):
        print(f"{title}: {counts.total()}")
        for result, count in counts.most_common():
            print(f"  {result}: {count} ({count / counts.total():.1%})")

    percent = 100 * correct_counts[True] / max(order_counts.total(), 1)
    is_unsafe = (
        order_counts["misread"] or order_counts["silent"] or chat_counts["taken as an order"]
    )
    has_wrong_chat = options.min_percent == 100 and correct_counts[False] < chat_counts.total()
    sys.exit(1 if percent < options.min_percent or is_unsafe or has_wrong_chat else 0)


if __name__ == "__main__":
    main()
