"""A fieldpost data directory with Maildirs, whose commands are timed."""

import email
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("FIELDPOST_PROGRAM", str(ROOT / "build" / "fieldpost"))
START_TIME = 1_893_456_000  # 1 January 2030
HOUR = 3600


@dataclass
class Measurement:
    seconds: float
    cpu_seconds: float
    peak_mebibytes: float
    output: str


def measure_command(command: list[str]) -> Measurement:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start_time = time.perf_counter()
        child = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start_time
        errors.seek(0)
        output.seek(0)
        if status != 0:
            sys.exit(f"{' '.join(command)} failed:\n{(output.read() + errors.read()).decode()}")
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Measurement(seconds, cpu_seconds, usage.ru_maxrss / 1024, output.read().decode())


def print_measurement(label: str, measurement: Measurement, details: str = "") -> None:
    print(
        f"  {label:34}{measurement.seconds:7.3f} s ({measurement.cpu_seconds:.3f} s of processor)"
        f"{measurement.peak_mebibytes:6.0f} MiB  {details}".rstrip(),
        flush=True,
    )


def get_reply_addresses(messages: list[bytes]) -> dict[str, str]:
    """Returns the last Reply-To address in `messages` for each recipient."""
    addresses = {}
    for raw_message in messages:
        message = email.message_from_bytes(raw_message[:4000].replace(b"\r", b"").split(b"\n\n")[0])
        to, reply_to = (str(message[key]).split("<")[-1].rstrip(">") for key in ("To", "Reply-To"))
        addresses[to] = reply_to
    return addresses


class DataDirectory:
    def __init__(self, directory: Path, *init_options: str, now: int | None = START_TIME) -> None:
        self.directory = directory
        self.now = now  # None for the real clock
        self.reply_to: dict[str, str] = {}
        if not (directory / "fieldpost.yaml").exists():
            self.run("init", "--address", "t@mail.test", "--referee", "r@mail.test", *init_options)

    def build_command(self, *arguments: str) -> list[str]:
        clock = ["--now", time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(self.now))]
        return [PROGRAM, "--home", str(self.directory), *(clock if self.now else []), *arguments]

    def run(self, *arguments: str) -> Measurement:
        return measure_command(self.build_command(*arguments))

    def measure_median(self, label: str, *arguments: str) -> None:
        """Prints the median of five runs of a read-only command."""
        print_measurement(
            label, sorted((self.run(*arguments) for _ in range(5)), key=lambda c: c.seconds)[2]
        )

    def serve(self, label: str = "") -> None:
        # Flush the benchmark's own writes, so that fieldpost's fsync() time excludes them.
        os.sync()
        measurement = self.run("serve", "--once")
        paths = list((self.directory / "mail/out/new").iterdir())
        paths.sort(key=lambda path: path.stat().st_mtime_ns)
        sent = [path.read_bytes() for path in paths]
        self.reply_to |= get_reply_addresses(sent)
        for path in paths:
            path.unlink()
        if label:
            print_measurement(
                label, measurement, f"{len(sent)} mails, {sum(map(len, sent)) / 1e6:.1f} MB"
            )

    def deliver_mail(self, bodies: dict[str, str]) -> None:
        for address, text in bodies.items():
            path = self.directory / "mail/in/new" / f"{self.now}.{address}"
            path.write_text(f"From: {address}\nTo: {self.reply_to[address]}\n\n{text}")
            os.utime(path, (self.now or time.time(),) * 2)

    def write_file(self, name: str, text: str) -> str:
        path = self.directory.parent / name
        path.write_text(text)
        return str(path)

    def advance_clock(self, hours: int) -> None:
        self.now = (self.now or 0) + hours * HOUR
