#!/usr/bin/env python3
"""usage: scripts/tidy.py CACHE FILE...  (run by scripts/lint, from the project's root)

Runs clang-tidy on the files that have changed since they last passed.

Most of clang-tidy's time goes on system headers, so the sources of one target are checked as a
single file that includes them all. Sources that will not compile together, because two use the same
private name, are split into two batches and retried: that is slower, but never an error.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path.cwd().resolve()
BATCH_SIZE = 24
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
DIAGNOSTIC = re.compile(r"^(/.+?):\d+:\d+: (?:error|warning): .*\[([^\]]+)\]$", re.MULTILINE)
DIAGNOSTIC_PATH = re.compile(r"^/.+?(?=:\d+:\d+: )", re.MULTILINE)

Flags = tuple[str, ...]


@functools.cache
def get_direct_includes(file: Path) -> list[Path]:
    names = INCLUDE.findall(file.read_text(encoding="utf-8"))
    candidates = (
        directory / name for name in names for directory in (file.parent, ROOT, ROOT / "tests")
    )
    return [path.resolve() for path in candidates if path.is_file()]


def get_transitive_includes(source: Path) -> set[Path]:
    visited, pending = set(), [source]
    while pending:
        file = pending.pop()
        if file not in visited:
            visited.add(file)
            pending += get_direct_includes(file)
    return visited


def get_compile_flags(build_directory: Path) -> dict[Path, Flags]:
    configure = ["cmake", "-S", str(ROOT), "-B", str(build_directory), "-G", "Ninja"]
    subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
    # Clang would otherwise read the standard library of the system's older GCC.
    libgcc = subprocess.check_output(["g++", "-print-libgcc-file-name"], text=True)
    gcc_option = f"--gcc-install-dir={Path(libgcc.strip()).resolve().parent}"
    flags = {}
    for entry in json.loads(
        (build_directory / "compile_commands.json").read_text(encoding="utf-8")
    ):
        arguments = shlex.split(entry["command"])
        flags[Path(entry["file"]).resolve()] = (*arguments[1 : arguments.index("-o")], gcc_option)
    return flags


class Linter:
    def __init__(self, cache_directory: Path, build_directory: Path) -> None:
        self.cache_directory = cache_directory
        self.build_directory = build_directory
        self.flags = get_compile_flags(build_directory)
        version = subprocess.check_output(["clang-tidy-22", "--version"])
        self.configuration = b"".join(re.findall(rb"version .*", version))
        self.configuration += (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()

    def get_stamp_path(self, source: Path) -> Path:
        """Returns the cache file that exists if `source` and its headers have passed."""
        flags = (
            " ".join(self.flags[source])
            .replace(str(self.build_directory), "")
            .replace(str(ROOT), "")
        )
        digest = hashlib.sha256(self.configuration + flags.encode())
        for file in sorted(get_transitive_includes(source)):
            digest.update(os.path.relpath(file, ROOT).encode() + b"\0" + file.read_bytes())
        return self.cache_directory / digest.hexdigest()

    def run_clang_tidy(self, sources: list[Path]) -> subprocess.CompletedProcess[str]:
        with tempfile.NamedTemporaryFile(
            "w", suffix=".cpp", dir=self.build_directory
        ) as unity_file:
            unity_file.writelines(f'#include "{source}"  // NOLINT\n' for source in sources)
            unity_file.flush()
            command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
            command += [unity_file.name, "--", *self.flags[sources[0]], "-ferror-limit=0"]
            return subprocess.run(command, capture_output=True, text=True, errors="replace")

    def check_batch(self, sources: list[Path]) -> bool:
        stamps = {source: self.get_stamp_path(source) for source in sources}
        result = self.run_clang_tidy(sources)
        diagnostics = [
            (Path(file).resolve(), name) for file, name in DIAGNOSTIC.findall(result.stdout)
        ]
        compile_error_files = {
            file for file, name in diagnostics if name.startswith("clang-diagnostic")
        }
        if compile_error_files and len(sources) > 1:
            conflicting = [source for source in sources if source in compile_error_files]
            # An error inside a template names its source only in a note.
            conflicting = conflicting or [
                source for source in sources if f"{source}:" in result.stdout
            ]
            if len(conflicting) in (0, len(sources)):
                conflicting = sources[::2]
            others = [source for source in sources if source not in conflicting]
            return all([self.check_batch(others), self.check_batch(conflicting)])

        failed_files = {file for file, _ in diagnostics}
        is_attributed = any(failed_files & get_transitive_includes(source) for source in sources)
        if result.returncode != 0:
            report = result.stdout if diagnostics else result.stdout + result.stderr
            print(
                DIAGNOSTIC_PATH.sub(
                    lambda match: os.path.relpath(Path(match[0]).resolve()), report
                ),
                flush=True,
            )
        if result.returncode == 0 or (is_attributed and not compile_error_files):
            for source in sources:
                if not failed_files & get_transitive_includes(source):
                    stamps[source].touch()
        return result.returncode == 0


def select_sources(files: list[Path], known_sources: list[Path]) -> set[Path]:
    """Returns the sources in `files`, plus a source that includes each uncovered header."""
    sources = {file for file in files if file.suffix == ".cpp"}
    covered = {file for source in sources for file in get_transitive_includes(source)}
    for header in set(files) - covered:
        includers = [
            source for source in known_sources if header in get_transitive_includes(source)
        ]
        if not includers:
            sys.exit(f"{os.path.relpath(header)}: no source includes it")
        sources.add(min(includers, key=lambda includer: includer != header.with_suffix(".cpp")))
    for source in sources.difference(known_sources):
        sys.exit(f"{os.path.relpath(source)}: no CMake target builds it")
    return sources


def main() -> int:
    cache_directory = Path(sys.argv[1])
    cache_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as build_directory:
        linter = Linter(cache_directory, Path(build_directory))
        sources = select_sources(
            [Path(name).resolve() for name in sys.argv[2:]], sorted(linter.flags)
        )
        changed = [
            source for source in sorted(sources) if not linter.get_stamp_path(source).exists()
        ]
        print(f"clang-tidy: {len(changed)} of {len(sources)} sources to check", flush=True)

        sources_by_flags: dict[Flags, list[Path]] = defaultdict(list)
        for source in changed:
            sources_by_flags[linter.flags[source]].append(source)
        batches = []
        for group in sources_by_flags.values():
            batch_count = -(-len(group) // BATCH_SIZE)
            batches += [group[start::batch_count] for start in range(batch_count)]
        job_count = int(
            os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0))
        )
        with ThreadPoolExecutor(job_count) as pool:
            passed = list(pool.map(linter.check_batch, sorted(batches, key=len, reverse=True)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
