"""Tests the goal, the suggested orders, the standings, battle scores and the mail count."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

import yaml
from mail_game import CAMPAIGNS, MailGame, get_text, load_setup

MAX_MAILS_PER_TURN = 4
GOALS = {
    "banners": "the greatest total size of territories at the end of turn 12 wins",
    "hex-war": "the highest income at the end of turn 12 wins",
    "horishnaga": "You win if you hold 2 main villages at the end of turn 14",
    "realms": "the most tiles at the end of turn 10 wins. A tie goes to the largest treasury",
    "third-age": "captured 2 more capitals than it has lost",
}
# For Ana and Ben: the place of their first force, and the order that brings it to battle.
ENCOUNTERS = {
    "banners": [("Barley Vale", "move {} to Copper Downs"), ("Copper Downs", "")],
    "hex-war": [("D4", "move {} to D5 style blitz"), ("D6", "move {} to D5 style advance")],
    "horishnaga": [("Saltpans", "go {} to Bridge engage"), ("Pearl Bay", "go {} to Bridge engage")],
    "realms": [("C3", "invade {} at C4"), ("D4", "invade {} at C4")],
    "third-age": [("Coldfell", "move {} to Wolf Gap"), ("Rookwood", "move {} to Wolf Gap")],
}


class BriefingTest(unittest.TestCase):
    def make_directory(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_game(self, campaign, setup=None):
        return MailGame(self.make_directory(), campaign, setup or load_setup(campaign))

    def start_battle(self, campaign, **rules):
        """Returns a game in which Ana and Ben have met, and the name of their battle."""
        setup, orders = load_setup(campaign, **rules), {}
        for player, (place, order) in zip(setup["players"], ENCOUNTERS[campaign], strict=False):
            force = player["forces"][0]
            force["at"] = place
            if campaign in {"banners", "realms"} and place not in player.get("holds", []):
                player["holds"] = [*player.get("holds", []), place]
            orders[player["name"]] = order.format(force["name"])
        game = self.start_game(campaign, setup)
        while game.get_view("Ana")["phase"]:
            self.answer_questions(game, game.players)
        game.send_orders(orders)
        return game, game.get_view("Ana")["battles"][0]["name"]

    def answer_questions(self, game, names):
        """Answers the questions of `names` that have sample answers. Returns whether any had."""
        has_answered = False
        for name in names:
            lines = []
            for question in game.get_view(name)["owed"]:
                answers = question["answers"]
                if question["kind"] == "losses":
                    lines += answers[-1:]
                else:
                    lines += answers if answers and answers[0].startswith("place") else answers[:1]
            if lines:
                game.reply(name, "\n".join(lines))
                has_answered = True
        return has_answered

    def test_invitation_gives_goal_terms_and_valid_orders(self):
        for campaign, goal in GOALS.items():
            with self.subTest(campaign):
                setup = load_setup(campaign) | {"report_format": "html"}
                game = self.start_game(campaign, setup)
                (invitation,) = game.list_mails("Ana", "invitation")
                for expected in (goal, "for each turn's orders", "TERMS TO KNOW"):
                    self.assertIn(expected, get_text(invitation))
                self.assertIn(goal, invitation.get_body(("html",)).get_content())
                self.assertIn(goal, get_text(game.list_mails("Ana", "report")[0]))
                text = invitation.get_body(("plain",)).get_content()
                lines = re.findall(r"^» (.+ .+|standings|rules|help)\r?$", text, re.MULTILINE)
                self.assertEqual(len(lines), 3)
                self.assertIn(setup["players"][0]["forces"][0]["name"], lines[0])
                replies = game.reply("Ana", "\n".join(lines))
                (receipt,) = (mail for mail in replies if mail["X-Fieldpost-Kind"] == "receipt")
                self.assertRegex(receipt["Subject"], r": 3 accepted$")

    def test_goal_and_terms_follow_settings(self):
        setup = load_setup("realms", turn_limit=7, ranked_by=["treasury"], garrison_points=650)
        text = get_text(self.start_game("realms", setup).list_mails("Ana", "invitation")[0])
        for expected in ("the largest treasury at the end of turn 7", "garrison of 650", "7 days"):
            self.assertIn(expected, text)

    def test_campaign_without_goal_gets_derived_goal(self):
        directory = shutil.copytree(CAMPAIGNS / "hex-war", self.make_directory() / "ours")
        path = directory / "campaign.yaml"
        settings = yaml.safe_load(path.read_text())
        for key in ("goal", "terms", "first_orders"):
            del settings[key]
        path.write_text(yaml.safe_dump(settings | {"ranked_by": ["points"]}, sort_keys=False))
        game = self.start_game(directory, load_setup("hex-war"))
        text = get_text(game.list_mails("Ana", "invitation")[0])
        self.assertIn("The player with the most points of troops at the end of turn 12 wins", text)
        self.assertIn("» move Captain Voss to", text)

    def test_unknown_setting_in_goal_is_rejected(self):
        with self.assertRaisesRegex(AssertionError, "turn_limt"):
            self.start_game("realms", load_setup("realms", goal="Last {{turn_limt}} turns."))

    def test_standings_rank_by_public_score(self):
        game = self.start_game("realms")
        game.send_orders({"Ana": "invade Queen Ysolde at C4"})
        (standings,) = game.reply("Ben", "standings")
        gazette = game.list_mails("Ben", "gazette")[-1]
        for mail in (standings, game.list_mails("Ben", "report")[-1], gazette):
            self.assertIn("Turn 2 of 10: 9 turns left", get_text(mail))
            self.assertIn("1. Ana, holding 6 tiles. 2. Ben", get_text(mail))
            self.assertIn("2. Dev, holding 5 tiles.", get_text(mail))
        self.assertIn("image/png", [part.get_content_type() for part in gazette.walk()])

    def test_score_is_published_unless_sides_differ(self):
        cases = {"": ", 12-7.", "score 7:12": ", 12-7.", "score 9-7": "."}
        for second_score, expected in cases.items():
            with self.subTest(second_score):
                game, battle = self.start_battle("hex-war")
                report_lines = f"losses {battle} none\nresult {battle} winner Ana"
                game.reply("Ana", f"{report_lines} score 7 to 12")
                game.reply("Ben", f"{report_lines} {second_score}")
                self.answer_questions(game, ["Ana", "Ben"])
                game.send_orders({})
                result = f"At {battle}, Ana beat Ben{expected}"
                gazette = get_text(game.list_mails("Cleo", "gazette")[-1])
                self.assertIn(result, gazette)
                self.assertIn("1. Ana. Battles: 1 won, 0 drawn, 0 lost", gazette)
                report = get_text(game.list_mails("Ben", "report")[-1])
                self.assertIn(result, report.partition("YOUR FORCES")[0])

    def test_secret_result_is_in_summary_but_not_in_standings(self):
        game, battle = self.start_battle("hex-war", secret_results=True)
        game.reply("Ben", f"concede {battle}")
        game.send_orders({})
        self.assertIn("Ana beat Ben", get_text(game.list_mails("Ana", "report")[-1]))
        self.assertNotIn("1 won", get_text(game.reply("Cleo", "standings")[0]))

    def test_turn_with_battle_has_at_most_four_mails(self):
        for campaign in GOALS:
            with self.subTest(campaign):
                rules = {"battles": "table"} if campaign == "realms" else {}
                game, battle = self.start_battle(campaign, **rules)
                view = game.get_view("Ana")
                subject = f"[demo] Turn {view['turn']} report"
                losses = f"losses {battle} of Ana none" if view["battles"][0]["has_losses"] else ""
                game.reply("Ana", f"result {battle} winner Ana\n{losses}")
                while self.answer_questions(game, ["Ben", "Ana"]):
                    pass
                if game.get_view("Ana")["turn"] == view["turn"]:
                    game.send_orders({})
                self.assertEqual(game.get_view("Ana")["turn"], view["turn"] + 1)
                for name in ("Ana", "Ben"):
                    mails = game.list_mails(name)
                    # One serve run's mails are unordered, so the turn's own are selected by date.
                    start = next(m["Date"].datetime for m in mails if m["Subject"] == subject)
                    subjects = [
                        mail["Subject"]
                        for mail in mails
                        if mail["Date"].datetime > start and mail["X-Fieldpost-Kind"] != "receipt"
                    ]
                    self.assertIn(f"[demo] Turn {view['turn'] + 1} report", subjects)
                    self.assertLessEqual(len(subjects), MAX_MAILS_PER_TURN, (name, subjects))

    def test_changes_of_one_letter_come_as_one_mail(self):
        game = self.start_game("hex-war")
        start = len(game.mails)
        commands = "amend turn_limit to 9\namend sight to 2\ntell everyone Club night moves\npause"
        game.run("referee", "demo", text=commands)
        game.serve()
        (mail,) = game.list_mails("Ana", start=start)
        for expected in (r"turn.limit", "sight", "Club night moves", "paused"):
            self.assertRegex(get_text(mail), expected)


if __name__ == "__main__":
    unittest.main()
