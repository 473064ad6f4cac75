"""The JSON schemas accept and reject the same files as fieldpost."""

import json
import unittest

import jsonschema
import yaml
from campaign_copy import BUILT_IN_CAMPAIGNS, SOURCE_DIRECTORY, CampaignCopyTest, run_fieldpost

SCHEMA_PREFIX = "# yaml-language-server: $schema="
ALL_CAMPAIGNS = [*BUILT_IN_CAMPAIGNS, SOURCE_DIRECTORY / "docs/tutorial/straits"]


def get_schema_errors(file):
    """Returns the errors in `file` against the schema that its first line names."""
    text = file.read_text()
    schema = json.loads(
        (file.parent / text.splitlines()[0].removeprefix(SCHEMA_PREFIX)).read_text()
    )
    return list(jsonschema.Draft7Validator(schema).iter_errors(yaml.safe_load(text)))


class Schemas(CampaignCopyTest):
    def test_schemas_are_valid(self):
        for name in ("campaign", "setup"):
            text = (SOURCE_DIRECTORY / f"schemas/{name}.schema.json").read_text()
            jsonschema.Draft7Validator.check_schema(json.loads(text))

    def test_every_campaign_and_setup_is_valid(self):
        self.assertGreaterEqual(len(BUILT_IN_CAMPAIGNS), 5)
        for campaign in ALL_CAMPAIGNS:
            directory = self.copy_campaign(campaign)
            for name in ("campaign.yaml", "setup.yaml"):
                with self.subTest(campaign=campaign, file=name):
                    self.assertEqual(
                        [error.message for error in get_schema_errors(directory / name)], []
                    )

    def test_a_copy_of_a_copy_is_the_same(self):
        first = self.copy_campaign("hex-war")
        second = self.copy_campaign(first)
        for name in ("campaign.yaml", "setup.yaml", "setup.schema.json"):
            self.assertEqual((first / name).read_text(), (second / name).read_text())

    def test_rules_may_give_part_of_a_table(self):
        setup = self.copy_campaign("hex-war") / "setup.yaml"
        self.replace_text(setup, "rules: {}", "rules: {force_chart: {hq: {most: 3}}, styles_: 1}")
        self.assertEqual(len(get_schema_errors(setup)), 1)
        self.replace_text(setup, "styles_: 1", "scouting_styles: recon, quick_schedule: ")
        self.assertEqual(get_schema_errors(setup), [])
        self.assertEqual(run_fieldpost("campaign", "check", setup.parent).returncode, 0)

    def test_schema_and_program_report_each_error(self):
        for campaign, name, old, new, expected_text in [
            ("hex-war", "campaign.yaml", "turn_limit:", "turn_limt:", "turn_limt"),
            ("hex-war", "campaign.yaml", "rides: true", "ridse: true", "ridse"),
            ("hex-war", "campaign.yaml", "rides: true", "rides: often", "often"),
            ("hex-war", "campaign.yaml", "sight: 1", "sight: far", "far"),
            ("hex-war", "campaign.yaml", "sight: 1", "sight: -1", "-1"),
            ("hex-war", "campaign.yaml", "sight: 1", "", "sight"),
            ("hex-war", "campaign.yaml", "excuse_time: 48 hours", "excuse_time: 48", "48"),
            ("hex-war", "campaign.yaml", "- combining", "- combinning", "combinning"),
            ("hex-war", "setup.yaml", "treasury:", "tresury:", "tresury"),
            ("hex-war", "setup.yaml", "rules: {}", "rules: {turn_limt: 3}", "turn_limt"),
            ("banners", "campaign.yaml", "{characters: 4", "{charcters: 4", "charcters"),
            ("banners", "setup.yaml", "least:", "lest:", "lest"),
            ("realms", "setup.yaml", "settlement:", "setlement:", "setlement"),
            ("horishnaga", "setup.yaml", "roads:", "raods:", "raods"),
        ]:
            with self.subTest(campaign=campaign, replace_text=new or old):
                file = self.copy_campaign(campaign) / name
                self.replace_text(file, old, new)
                self.assertIn(
                    expected_text, " ".join(error.message for error in get_schema_errors(file))
                )
                self.assertIn(expected_text, run_fieldpost("campaign", "check", file.parent).stderr)


if __name__ == "__main__":
    unittest.main()
