"""usage: scripts/bench [BENCHMARK [SIZE...]]

Measures response times, with fsync enabled. BENCHMARK is turns, campaigns, dovecot, idle or ageing;
by default all run. FIELDPOST_KEEP names a directory in which to keep the data directories.
"""

import os
import sys
import tempfile
from pathlib import Path

from service import benchmark_dovecot, benchmark_idle
from turns import benchmark_ageing, benchmark_turns

from campaigns import benchmark_campaigns

BENCHMARKS = {
    "turns": benchmark_turns,
    "campaigns": benchmark_campaigns,
    "dovecot": benchmark_dovecot,
    "idle": benchmark_idle,
    "ageing": benchmark_ageing,
}

if sys.argv[1:] and sys.argv[1] not in BENCHMARKS:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as temp_directory:
    for name in sys.argv[1:2] or BENCHMARKS:
        BENCHMARKS[name](Path(os.environ.get("FIELDPOST_KEEP", temp_directory)), sys.argv[2:])
