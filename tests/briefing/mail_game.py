"""Plays a shipped campaign's sample setup through the program and its Maildirs."""

import email
import email.policy
import json
import os
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

CAMPAIGNS = Path(__file__).resolve().parents[2] / "campaigns"


def load_setup(campaign, **rules):
    """Returns the sample setup of `campaign`, with `rules` as its overrides."""
    return yaml.safe_load((CAMPAIGNS / campaign / "setup.yaml").read_text()) | {"rules": rules}


def get_text(mail):
    """Returns the plain text of `mail`, with each run of white space as one space."""
    return " ".join(mail.get_body(("plain",)).get_content().split())


class MailGame:
    """A game in `directory`. `mails` has all that it has sent, in the order of the serve runs."""

    def __init__(self, directory, campaign, setup):
        self.home = Path(directory) / "home"
        self.now = datetime(2030, 3, 3, 20, tzinfo=UTC)
        self.players = [player["name"] for player in setup["players"]]
        self.mails = []
        setup_path = Path(directory) / "setup.yaml"
        setup_path.write_text(yaml.safe_dump(setup, sort_keys=False))
        self.run("init", "--address", "turns@example.org", "--referee", "referee@example.org")
        self.run("new", "demo", "--campaign", campaign, "--setup", setup_path, "--seed", "1")
        self.serve()

    def run(self, *arguments, text=""):
        """Returns the program's output. Raises AssertionError if its exit status is not 0."""
        self.now += timedelta(minutes=1)
        options = ["--home", self.home, "--now", self.now.isoformat()]
        command = [os.environ["FIELDPOST"], *options, *arguments]
        result = subprocess.run(command, input=text, capture_output=True, text=True)
        if result.returncode != 0:
            raise AssertionError(f"{arguments} with {text!r}: {result.stderr}{result.stdout}")
        return result.stdout

    def serve(self):
        self.run("serve", "--once")
        for path in sorted((self.home / "mail/out/new").iterdir()):
            self.mails.append(
                email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
            )
            path.unlink()

    def list_mails(self, name, kind=None, start=0):
        """Returns the mails to `name` from index `start` of `mails`, of `kind` if it is given."""
        return [
            mail
            for mail in self.mails[start:]
            if mail["To"].addresses[0].username == name.lower()
            and kind in (None, mail["X-Fieldpost-Kind"])
        ]

    def reply(self, name, text):
        """Replies to the latest report to `name`, and returns the mails that `name` then gets."""
        # Mails of one batch have no order, and a receipt among them is for the previous turn.
        mails = self.list_mails(name)
        reports = [mail for mail in mails if mail["X-Fieldpost-Kind"] in ("report", "battle")]
        start = len(self.mails)
        self.now += timedelta(minutes=1)
        timestamp = int(self.now.timestamp())
        path = self.home / f"mail/in/new/{timestamp}"
        path.write_text(
            f"From: {name.lower()}@example.org\nTo: {(reports or mails)[-1]['Reply-To']}\n"
            f"Subject: Re: demo\nMessage-ID: <{timestamp}@example.org>\n"
            f"Content-Type: text/plain; charset=utf-8\n\n{text}\n"
        )
        os.utime(path, (timestamp, timestamp))
        self.serve()
        return self.list_mails(name, start=start)

    def get_view(self, name):
        return json.loads(self.run("show", "demo", "--as", name, "--json"))

    def send_orders(self, orders_by_player):
        """Sends every player's orders and `ready` from the command line."""
        for name in self.players:
            text = orders_by_player.get(name, "") + "\nready"
            self.run("orders", "demo", "--as", name, text=text)
        self.serve()
