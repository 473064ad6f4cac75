"""Base class for tests that edit the output of `campaign copy`."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE_DIRECTORY = Path(__file__).parents[2]
BUILT_IN_CAMPAIGNS = sorted(
    file.parent.name for file in SOURCE_DIRECTORY.glob("campaigns/*/campaign.yaml")
)


def run_fieldpost(*arguments):
    return subprocess.run(
        [os.environ["FIELDPOST"], *arguments], capture_output=True, text=True, check=False
    )


class CampaignCopyTest(unittest.TestCase):
    def copy_campaign(self, campaign):
        directory = Path(self.enterContext(tempfile.TemporaryDirectory()))
        result = run_fieldpost("campaign", "copy", campaign, directory)
        self.assertEqual(result.returncode, 0, result.stderr)
        return directory

    def replace_text(self, file, old, new):
        """Replaces the first `old` in `file`, and returns the number of the last line of `new`."""
        text = file.read_text()
        self.assertIn(old, text)
        file.write_text(text.replace(old, new, 1))
        return 1 + (text[: text.index(old)] + new).count("\n")
