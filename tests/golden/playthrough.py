"""Replays a campaign's input.txt through the program's command line and Maildirs.

input.txt starts with the dice seed. Each step is a line `== TIME ACTION [ARGUMENT...]`, followed by
the text to submit. TIME is in UTC. The actions are:

  mail SENDER ROUTE   delivers the text. ROUTE selects the recipient address: the Reply-To of the
                      sender's `latest` mail, latest `confirm` request or `previous-report`, or
                      the `plain` address without a token.
  run ARGUMENT...     runs the program with the text on standard input.
  serve               runs `serve --once`.
"""

import email
import email.policy
import hashlib
import json
import os
import re
import shlex
import sqlite3
import subprocess
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta

import msgpack
import zstandard

GAME = "demo"
GAME_ADDRESS = "turns@example.org"
START_TIME = datetime(2030, 3, 3, 20, tzinfo=UTC)
# The daemon treats a longer interval between two runs as an outage.
MAX_SERVE_INTERVAL = timedelta(hours=24)
MAX_VALUE_LENGTH = 160


def flatten(value, path=""):
    """Yields (path, JSON) pairs that cover `value`, splitting it where the JSON is too long."""
    text = json.dumps(value, ensure_ascii=False)
    if len(text) <= MAX_VALUE_LENGTH or not isinstance(value, dict | list):
        yield path, text
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from flatten(item, f"{path}/{key}")


class Playthrough:
    """One game in `data_directory`. `output` maps each golden file's name to its lines."""

    def __init__(self, program, data_directory):
        self.program, self.data_directory = program, data_directory
        self.now = self.last_serve_time = START_TIME
        self.output = {"worlds.txt": [], "rolls.txt": [], "mail.txt": []}
        self.reply_addresses = defaultdict(lambda: defaultdict(lambda: GAME_ADDRESS))
        self.delivery_count = 0
        self.world_values, self.rolls, self.report_count = {}, {}, None

    def play(self, input_directory):
        campaign, setup = input_directory.name, input_directory / "setup.yaml"
        script = (input_directory / "input.txt").read_text()
        header, *steps = re.split(r"^== ", script, flags=re.MULTILINE)
        seed = re.search(r"^seed: (.+)", header, flags=re.MULTILINE)[1]
        self.run_checked("init", "--address", GAME_ADDRESS, "--referee", "referee@example.org")
        self.run_checked("new", GAME, "--campaign", campaign, "--setup", setup, "--seed", seed)
        self.serve()
        for step in steps:
            self.execute_step(*step.split("\n", 1))
        self.record_world(force=True)
        self.run_checked("verify", GAME)

    def execute_step(self, heading, text):
        time, action, *arguments = shlex.split(heading)
        time = datetime.fromisoformat(time).replace(tzinfo=UTC)
        while self.last_serve_time + MAX_SERVE_INTERVAL < time:
            self.now = self.last_serve_time + MAX_SERVE_INTERVAL
            self.serve()
        self.now = time
        if action == "mail":
            self.deliver_mail(*arguments, text)
        elif action == "run":
            result = self.run(*arguments, text=text)
            title = f"fieldpost {shlex.join(arguments)}: exit status {result.returncode}"
            self.append_section("mail.txt", title, [self.normalize(result.stdout + result.stderr)])
            self.record_world()
        elif action == "serve":
            self.serve()
        else:
            raise ValueError(f"unknown action in step '{heading}'")

    def run(self, *arguments, text=""):
        options = ["--home", self.data_directory, "--now", self.now.isoformat()]
        command = [self.program, *options, *arguments]
        return subprocess.run(command, input=text, capture_output=True, text=True)

    def run_checked(self, *arguments):
        result = self.run(*arguments)
        if result.returncode != 0:
            raise AssertionError(f"{arguments} failed: {result.stderr}{result.stdout}")
        return result.stdout

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.data_directory / "fieldpost.db")) as database:
            return database.execute(sql, parameters).fetchall()

    def deliver_mail(self, sender, route, text):
        if route not in {"latest", "confirm", "previous-report", "plain"}:
            raise ValueError(f"unknown route '{route}'")
        self.delivery_count += 1
        path = self.data_directory / f"mail/in/new/{self.delivery_count:04}"
        path.write_text(
            f"From: {sender}\nTo: {self.reply_addresses[sender][route]}\n"
            f"Subject: Re: the campaign\nMessage-ID: <{path.name}@example.org>\n"
            f"Content-Type: text/plain; charset=utf-8\n\n{text}"
        )
        arrival_ns = int(self.now.timestamp()) * 10**9 + self.delivery_count
        os.utime(path, ns=(arrival_ns, arrival_ns))

    def serve(self):
        self.run_checked("serve", "--once")
        self.last_serve_time = self.now
        messages = {}
        for path in (self.data_directory / "mail/out/new").iterdir():
            message = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
            messages[message["Message-ID"].strip("<>")] = message
            path.unlink()
        for (message_id,) in self.query("SELECT message_id FROM outbox ORDER BY id"):
            if message_id in messages:
                self.record_reply_address(messages[message_id])
                self.record_mail(messages[message_id])
        self.record_world()

    def record_reply_address(self, message):
        if not message["Reply-To"]:
            return
        addresses = self.reply_addresses[message["To"].addresses[0].addr_spec]
        kind, address = message["X-Fieldpost-Kind"], message["Reply-To"].addresses[0].addr_spec
        addresses["confirm" if kind == "confirm" else "latest"] = address
        if kind == "report" and address != addresses["report"]:
            addresses["previous-report"], addresses["report"] = addresses["report"], address

    def normalize(self, text):
        """Replaces what differs between runs: tokens and the data directory's path."""
        text = re.sub(r"\b[0-9a-f]{24}\b", "TOKEN", text.replace("\r\n", "\n"))
        return text.replace(str(self.data_directory), "HOME").rstrip()

    def record_mail(self, message):
        """Records the plain text in full, a digest of other text parts, and the names of images."""
        body = message.get_body(("plain",))
        lines = [self.normalize(f"Subject: {message['Subject']}")]
        for part in message.walk():
            if part is body or part.is_multipart():
                continue
            lines.append(f"Part: {part.get_content_type()} {part.get_filename('')}".rstrip())
            # The pixels of an image depend on the installed fonts.
            if part.get_content_maintype() != "image":
                content = self.normalize(part.get_payload(decode=True).decode())
                lines[-1] += " " + hashlib.sha256(content.encode()).hexdigest()[:8]
        title = f"{message['X-Fieldpost-Kind']} to {message['To']}"
        self.append_section("mail.txt", title, [*lines, "", self.normalize(body.get_content())])

    def record_world(self, force=False):
        """Records new rolls. After each set of reports, or if `force`, records changed values."""
        ((blob,),) = self.query("SELECT world FROM worlds")
        world = msgpack.unpackb(zstandard.decompress(blob), strict_map_key=False)
        turn = world["commons"]["turn"]
        rolls = {
            f"turn {roll_turn}: {label}": result
            for roll_turn, key in ((turn - 1, "rolled_last_turn"), (turn, "rolled"))
            for label, result in world["dice"].pop(key, {}).items()
        }
        self.output["rolls.txt"] += format_changes(self.rolls, self.rolls | rolls)
        self.rolls |= rolls
        if force or world["reports"] != self.report_count:
            values = dict(flatten(world))
            changes = format_changes(self.world_values, values)
            self.append_section("worlds.txt", f"turn {turn}", changes)
            self.world_values, self.report_count = values, world["reports"]

    def append_section(self, file_name, title, lines):
        self.output[file_name] += [f"== {self.now:%Y-%m-%dT%H:%M:%S} {title}", *lines, ""]


def format_changes(old, new):
    """Returns a line for each key that `new` adds or changes, and one for each removed subtree."""
    lines = [f"{key} = {value}" for key, value in new.items() if old.get(key) != value]
    prefixes = {prefix for key in new for prefix in get_prefixes(key)}
    removed = (
        next((prefix for prefix in get_prefixes(key) if prefix not in prefixes), None)
        for key in old
        if not any(prefix in new for prefix in get_prefixes(key))
    )
    return lines + [f"{prefix} removed" for prefix in dict.fromkeys(removed) if prefix]


def get_prefixes(path):
    """Returns "/a" and "/a/b" for "/a/b"."""
    return [path[: match.end()] for match in re.finditer(r"[^/]+", path)]
