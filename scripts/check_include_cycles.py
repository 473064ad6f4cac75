#!/usr/bin/env python3
"""usage: scripts/check_include_cycles.py FILE...  (run by scripts/lint, from the project's root)

Fails if the #include lines of the files form a cycle between directories.
"""

import graphlib
import itertools
import sys
from collections import defaultdict
from pathlib import Path

from tidy import ROOT, get_direct_includes


def main() -> int:
    # Maps a directory and a directory that it includes to one such include.
    graph: dict[Path, dict[Path, str]] = defaultdict(dict)
    for file in (Path(name).resolve() for name in sys.argv[1:]):
        for header in get_direct_includes(file):
            if header.parent != file.parent:
                edge = f"{file.relative_to(ROOT)} includes {header.relative_to(ROOT)}"
                graph[file.parent][header.parent] = edge
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        edges = (graph[user][used] for user, used in itertools.pairwise(reversed(error.args[1])))
        print("Include cycle between directories:", *edges, sep="\n  ", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
