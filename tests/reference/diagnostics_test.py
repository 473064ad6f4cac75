"""`campaign check` reports the file, line and cause of each error."""

import unittest

from campaign_copy import BUILT_IN_CAMPAIGNS, CampaignCopyTest, run_fieldpost

CAMPAIGN_ERRORS = [
    ("hex-war", "penetrating: {immobilises", "penetrating: {imobilises", "mean immobilises?"),
    ("hex-war", "bike: {speed: 2", "bike: {speed: two", "takes a whole number"),
    ("hex-war", "points_per_die: 250", "points_per_die: 0", "must be at least 1"),
    ("hex-war", "scout_sight: 2", "scout_sight:", "is missing"),
    ("hex-war", "  elite: {least", "  elites: {least", "not in “slots”"),
    ("hex-war", "scouting_styles: [recon]", "scouting_styles: [recno]", "Did you mean recon?"),
    ("hex-war", "attack: [ambush]", "attack: [ambsuh]", "Did you mean ambush?"),
    ("third-age", "models: 1, cost: 500", "models: 0, cost: 500", "must be at least 1"),
    ("third-age", "  moor: four", "  moro: four", "is not a choice"),
    ("realms", "supports: {fleet", "supports: {flete", "is not a choice"),
    ("banners", "when: [outpointed]", "when: [outpionted]", "Did you mean outpointed?"),
    ("banners", "{winter: 10", "{wintre: 10", "Did you mean winter?"),
    ("banners", "[least, monster", "[least, monstre", "Did you mean monster?"),
    ("horishnaga", "speed_percent: 50", "speed_percent: 0", "must be at least 1"),
    ("horishnaga", "  mine: {ore: 1}", "  mine: {oer: 1}", "is not a choice"),
]

SETUP_ERRORS = [
    ("hex-war", "rules: {}", "rules: 8", "takes keys and values"),
    ("hex-war", "rules: {}", "rules:\n  sight: 2\n  turn_limt: 8", "Did you mean turn_limit?"),
    ("hex-war", "rules: {}", "rules:\n  sight: 2\n  terrain: {marsh: 5}", "takes keys and values"),
    # The error is in `missions`, which the setup does not have.
    ("hex-war", "rules: {}", "rules: {standing_style: hold}", "needs a mission for each style"),
    ("hex-war", "report_format: html", "report_format: pdf", "html, text"),
    ("hex-war", "email: ben@example.org", "email: ben", "is not an email address"),
    ("third-age", "    capital: ", "    capital: Old ", "is not on the map"),
    ("horishnaga", "holds: [", "holds: [Atlantis, ", "is not on the map"),
]


class Diagnostics(CampaignCopyTest):
    def assert_diagnostics(self, name, cases):
        for campaign, old, new, expected_message in cases:
            with self.subTest(campaign=campaign, replace_text=new):
                file = self.copy_campaign(campaign) / name
                line = self.replace_text(file, old, new)
                result = run_fieldpost("campaign", "check", file.parent)
                self.assertEqual(result.returncode, 1)
                self.assertTrue(result.stderr.startswith(f"{file}:{line}: "), result.stderr)
                self.assertIn(expected_message, result.stderr)

    def test_campaigns(self):
        self.assert_diagnostics("campaign.yaml", CAMPAIGN_ERRORS)

    def test_setups(self):
        self.assert_diagnostics("setup.yaml", SETUP_ERRORS)

    def test_a_missing_step_is_rejected(self):
        for campaign, step in [("hex-war", "income"), ("realms", "voyages"), ("banners", "deeds")]:
            with self.subTest(campaign=campaign):
                file = self.copy_campaign(campaign) / "campaign.yaml"
                self.replace_text(file, f"  - {step}\n", "")
                line = file.read_text().splitlines().index("turn:") + 1
                result = run_fieldpost("campaign", "check", file.parent)
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{file}:{line}: “turn” lacks the step “{step}”", result.stderr)

    def test_a_flag_may_be_spelled_in_any_way(self):
        for campaign in ("realms", "third-age"):
            file = self.copy_campaign(campaign) / "campaign.yaml"
            baseline = run_fieldpost("campaign", "rules", file.parent)
            file.write_text(file.read_text().replace(": true", ": True").replace(": false", ": no"))
            self.assertEqual(
                run_fieldpost("campaign", "rules", file.parent).stdout, baseline.stdout
            )
            self.assertEqual(baseline.returncode, 0)

    def test_built_in_campaigns_have_no_diagnostics(self):
        for campaign in BUILT_IN_CAMPAIGNS:
            self.assertEqual(run_fieldpost("campaign", "check", campaign).stderr, "")


if __name__ == "__main__":
    unittest.main()
