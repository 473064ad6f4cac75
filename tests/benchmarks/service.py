"""The running daemon: against a private Dovecot, and idle."""

import contextlib
import imaplib
import os
import socket
import ssl
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from data_directory import ROOT, DataDirectory, print_measurement
from game_generator import generate_game

SUPPORT = ROOT / "tests" / "support"


def find_free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def start_process(command: list[str]) -> Iterator[subprocess.Popen]:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def log_in(port: int, ca_file: Path) -> imaplib.IMAP4_SSL:
    tls_context = ssl.create_default_context(cafile=ca_file)
    for _ in range(100):
        with contextlib.suppress(ConnectionError):
            session = imaplib.IMAP4_SSL("localhost", port, ssl_context=tls_context)
            session.login("t@mail.test", "secret")
            return session
        time.sleep(0.05)
    raise TimeoutError("Dovecot did not start")


def append_mail(
    session: imaplib.IMAP4_SSL,
    fieldpost: DataDirectory,
    sender: str,
    text: str,
    message_number: int,
) -> None:
    headers = f"From: {sender}\nTo: {fieldpost.reply_to[sender]}\n"
    headers += f"Message-ID: <{message_number}@mail.test>\n"
    session.append(
        "INBOX", "", imaplib.Time2Internaldate(time.time()), f"{headers}\n{text}".encode()
    )


def measure_receipt_latency(
    session: imaplib.IMAP4_SSL, fieldpost: DataDirectory, bodies: dict[str, str]
) -> None:
    outgoing = fieldpost.directory / "mail/out/new"
    latencies = []
    with start_process(fieldpost.build_command("serve")):
        time.sleep(1)
        for message_number, (sender, text) in enumerate(bodies.items()):
            append_mail(session, fieldpost, sender, text, 10_000 + message_number)
            start_time = time.perf_counter()
            while not (sent := list(outgoing.iterdir())):
                time.sleep(0.002)
            latencies.append(time.perf_counter() - start_time)
            for path in sent:
                path.unlink()
    percentile_99 = statistics.quantiles(latencies, n=100)[-1]
    print(
        f"  letter to receipt, {len(latencies)} times: "
        f"median {statistics.median(latencies):.3f} s, "
        f"99th percentile {percentile_99:.3f} s"
    )


def benchmark_dovecot(directory: Path, _sizes: list[str]) -> None:
    print("Dovecot over TLS, with a game of 1,000 players")
    ports = [str(find_free_port()) for _ in range(5)]
    with tempfile.TemporaryDirectory() as host:
        script = str(SUPPORT / "mailhost.sh")
        subprocess.run([script, "certify", host], check=True, capture_output=True)
        ca_file = Path(host) / "ca.pem"
        password = directory / "password"
        password.write_text("secret\n")
        password.chmod(0o600)
        with start_process([script, "serve", host, *ports]):
            session = log_in(int(ports[1]), ca_file)
            fieldpost = DataDirectory(
                directory / "dovecot" / "home",
                *("--imap", f"imaps://localhost:{ports[1]}/INBOX"),
                *("--password-file", str(password), "--ca-file", str(ca_file)),
                now=None,
            )
            generated = generate_game(1000, "text")
            setup = fieldpost.write_file("setup.yaml", generated.setup)
            fieldpost.run("new", "g", "--campaign", "hex-war", "--setup", setup)
            fieldpost.serve()
            for message_number, (sender, text) in enumerate([*generated.moves.items()] * 2):
                append_mail(session, fieldpost, sender, text, message_number)
            fieldpost.serve("2,000 waiting letters")
            measure_receipt_latency(session, fieldpost, dict([*generated.moves.items()][:100]))


def benchmark_idle(directory: Path, _sizes: list[str]) -> None:
    print("500 games of 8 players in one daemon")
    fieldpost = DataDirectory(directory / "idle" / "home", now=None)
    setup = fieldpost.write_file("setup.yaml", generate_game(8, "text").setup)
    for game in range(500):
        fieldpost.run("new", f"g{game}", "--campaign", "hex-war", "--setup", setup)
    fieldpost.serve()
    print_measurement("status", fieldpost.run("status"))
    with start_process(fieldpost.build_command("serve")) as daemon:

        def get_cpu_ticks() -> int:
            return sum(map(int, Path(f"/proc/{daemon.pid}/stat").read_text().split()[13:15]))

        time.sleep(2)
        start_ticks = get_cpu_ticks()
        time.sleep(20)
        cpu_seconds = (get_cpu_ticks() - start_ticks) / os.sysconf("SC_CLK_TCK")
        status = Path(f"/proc/{daemon.pid}/status").read_text()
        peak_mebibytes = int(status.split("VmHWM:")[1].split()[0]) / 1024
    print(f"  idle for 20 s: {cpu_seconds:.2f} s of processor, {peak_mebibytes:.0f} MiB")
