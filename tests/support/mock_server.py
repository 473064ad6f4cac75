"""mock_server.py DIR SCHEME: the server that mock_server.hpp describes. Prints its port."""

import base64
import contextlib
import re
import select
import socket
import socketserver
import ssl
import sys
import threading
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from time import sleep

import fields

DIRECTORY, SCHEME = Path(sys.argv[1]), sys.argv[2]
ZONE = timezone(-timedelta(hours=7))  # not UTC, so that a client must apply the offset


@dataclass
class Rule:
    match: str
    action: str
    remaining_count: int
    skip_count: int


class ServerState:
    """The rules, capabilities and mailboxes that the instruction files have set."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.instruction_count = 0
        self.rules: list[Rule] = []
        self.disabled_capabilities: set[str] = set()
        self.folders: dict[str, list[tuple[bytes, datetime]]] = {"INBOX": []}
        self.uid_validity, self.first_uid = 1, 1001
        self.received_count = 0
        self.extra_capabilities: list[str] = []
        self.message_limit = sys.maxsize

    def load_instructions(self) -> None:
        with self.lock:
            while (file := DIRECTORY / f"instruction-{self.instruction_count}").exists():
                name, *arguments = fields.decode_fields(file.read_bytes())
                getattr(self, name.decode())(*arguments)
                self.instruction_count += 1

    def add_rule(
        self, match: bytes, action: bytes, remaining_count: bytes, skip_count: bytes
    ) -> None:
        self.rules.append(
            Rule(match.decode(), action.decode(), int(remaining_count), int(skip_count))
        )

    def clear_rules(self) -> None:
        self.rules.clear()

    def disable_capability(self, capability: bytes) -> None:
        self.disabled_capabilities.add(capability.decode())

    def add_capability(self, capability: bytes) -> None:
        self.extra_capabilities.append(capability.decode())

    def set_message_limit(self, count: bytes) -> None:
        self.message_limit = int(count)

    def add_message(self, message: bytes, time: bytes, folder: bytes, copies: bytes) -> None:
        entry = (message, datetime.fromtimestamp(int(time), ZONE))
        self.folders.setdefault(folder.decode(), []).extend([entry] * int(copies))

    def change_uid_validity(self) -> None:
        self.uid_validity += 1
        self.first_uid += 1

    def get_action(self, command: str) -> str:
        with self.lock:
            self.load_instructions()
            with (DIRECTORY / "transcript").open("a") as transcript:
                print(command, file=transcript)
            for rule in self.rules:
                if rule.match in command and rule.remaining_count != 0:
                    rule.skip_count -= 1
                    if rule.skip_count < 0:
                        rule.remaining_count -= 1
                        return rule.action
            return ""

    def store_message(self, message: bytes) -> None:
        with self.lock:
            self.received_count += 1
            (DIRECTORY / "draft-received").write_bytes(message)
            (DIRECTORY / "draft-received").rename(
                DIRECTORY / "received" / f"{self.received_count:08}"
            )


server_state = ServerState()


class Session(socketserver.BaseRequestHandler):
    greeting = b""
    tag = ""

    def handle(self) -> None:
        with contextlib.suppress(OSError):
            self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if SCHEME.endswith("s"):
                tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                tls.load_cert_chain(DIRECTORY / "cert.pem", DIRECTORY / "key.pem")
                self.request = tls.wrap_socket(self.request, server_side=True)
            with self.request, self.request.makefile("rb") as self.input:
                self.handle_command("CONNECT", lambda _: self.greeting)
                while True:
                    self.handle_command(self.read_command(), self.make_response)

    def read_line(self) -> bytes:
        line = self.input.readline()
        if not line:
            raise ConnectionError
        return line

    def handle_command(self, command: str, make_response) -> None:
        action = server_state.get_action(command)
        if action == "slow":
            sleep(1)
            action = ""
        if action == "hang":
            self.input.read()
        elif action not in ("", "drop", "cut"):
            self.request.sendall(f"{self.tag} {action}\r\n".lstrip().encode())
            return
        else:
            reply = make_response(command)
            sent_size = {"": len(reply), "cut": len(reply) // 2, "drop": 0}[action]
            self.request.sendall(reply[:sent_size])
        if action:
            raise ConnectionError

    def authenticate(self, words: list[str], prompt: bytes) -> bool:
        if f"AUTH={words[1]}" in server_state.extra_capabilities:
            return False
        if len(words) < 3:
            self.request.sendall(prompt)
            words.append(self.read_line().decode())
        return re.search(rb"(\0|Bearer )secret(\x01|$)", base64.b64decode(words[2])) is not None

    def filter_capabilities(self, *capabilities: str) -> list[str]:
        return [name for name in capabilities if name not in server_state.disabled_capabilities]

    def get_auth_mechanisms(self) -> list[str]:
        return (
            self.filter_capabilities("AUTH=PLAIN", "AUTH=OAUTHBEARER", "AUTH=XOAUTH2")
            + server_state.extra_capabilities
        )


class Smtp(Session):
    greeting = b"220 mock ESMTP\r\n"
    in_data = False

    def read_command(self) -> str:
        if not self.in_data:
            return self.read_line().decode().strip()
        self.in_data = False
        lines = iter(self.read_line, b".\r\n")
        self.message = b"".join(line.removeprefix(b".") for line in lines)
        return "DOT"

    def make_response(self, command: str) -> bytes:
        match command.split()[0]:
            case "EHLO":
                names = " ".join(name.removeprefix("AUTH=") for name in self.get_auth_mechanisms())
                return f"250-mock\r\n250 AUTH {names}\r\n".encode()
            case "AUTH":
                is_authenticated = self.authenticate(command.split(), b"334 \r\n")
                return b"235 Welcome\r\n" if is_authenticated else b"535 5.7.8 Wrong\r\n"
            case "DATA":
                self.in_data = True
                return b"354 Go on\r\n"
            case "DOT":
                server_state.store_message(self.message)
        return b"250 OK\r\n"


class Imap(Session):
    greeting = b"* OK mock\r\n"

    def read_command(self) -> str:
        self.tag, command = self.read_line().decode().strip().split(" ", 1)
        return command

    def make_response(self, command: str) -> bytes:
        words, data, status = command.removeprefix("UID ").split(), b"", "OK Done"
        match words[0]:
            case "CAPABILITY":
                names = (
                    self.filter_capabilities("IMAP4rev1", "SASL-IR", "IDLE")
                    + self.get_auth_mechanisms()
                )
                data = f"* CAPABILITY {' '.join(names)}\r\n".encode()
            case "AUTHENTICATE" if not self.authenticate(words, b"+ \r\n"):
                status = "NO Wrong"
            case "LIST":
                data = "".join(
                    f'* LIST () "/" "{name}"\r\n' for name in server_state.folders
                ).encode()
            case "EXAMINE" if command.split('"')[1] in server_state.folders:
                data = self.examine(command.split('"')[1])
            case "EXAMINE":
                status = "NO No such folder"
            case "LOGIN" if words[2] != '"secret"':
                status = "NO Wrong"
            case "SEARCH":
                uids, status = self.apply_message_limit(self.search(words[1], words[2]))
                data = b"* SEARCH" + b"".join(b" %d" % uid for uid in uids) + b"\r\n"
            case "FETCH":
                uids, status = self.apply_message_limit(self.parse_uid_set(words[1]))
                data = b"".join(self.fetch(uid, command) for uid in uids)
            case "IDLE":
                self.idle()
        return data + f"{self.tag} {status}\r\n".encode()

    def examine(self, folder: str) -> bytes:
        self.folder = server_state.folders[folder]
        self.messages = dict(enumerate(self.folder, server_state.first_uid))
        state = (
            len(self.messages),
            server_state.uid_validity,
            server_state.first_uid + len(self.messages),
        )
        return b"* %d EXISTS\r\n* OK [UIDVALIDITY %d] .\r\n* OK [UIDNEXT %d] .\r\n" % state

    def apply_message_limit(self, uids: list[int]) -> tuple[list[int], str]:
        page = uids[-server_state.message_limit :]
        return page, "OK Done" if page == uids else f"OK [MESSAGELIMIT {len(page)} {page[0]}] Done"

    def search(self, key: str, value: str) -> list[int]:
        if key == "UID":
            return self.parse_uid_set(value)
        day = datetime.strptime(value, "%d-%b-%Y").replace(tzinfo=ZONE)
        return [uid for uid, (_, time) in self.messages.items() if time >= day]

    def parse_uid_set(self, uid_set: str) -> list[int]:
        if ":" not in uid_set:
            return [int(uid) for uid in uid_set.split(",")]
        first, last = sorted(map(int, uid_set.replace("*", str(max(self.messages))).split(":")))
        return [uid for uid in self.messages if first <= uid <= last]

    def fetch(self, uid: int, command: str) -> bytes:
        message, time = self.messages[uid]
        if body_request := re.search(r"BODY\.PEEK\[(\w*)\]<0\.(\d+)>", command):
            body = message[: message.index(b"\r\n\r\n") + 4] if body_request[1] else message
            body = body[: int(body_request[2])]
            items = b"BODY[%s]<0> {%d}\r\n%s" % (body_request[1].encode(), len(body), body)
        elif "ENVELOPE" in command:
            mailbox, host = re.search(rb"From: (.+)@(\S+)", message).groups()
            items = b'ENVELOPE (NIL NIL ((NIL NIL "%s" "%s")))' % (mailbox, host)
        else:
            date = f"{time.day:2}-{time:%b-%Y %H:%M:%S %z}"
            items = f'RFC822.SIZE {len(message)} INTERNALDATE "{date}"'.encode()
        return b"* %d FETCH (%s UID %d)\r\n" % (uid - server_state.first_uid + 1, items, uid)

    def idle(self) -> None:
        reported_count = len(self.messages)
        # Some servers repeat the count, although it has not changed.
        self.request.sendall(b"+ Idling\r\n* %d EXISTS\r\n" % reported_count)
        while not select.select([self.request], [], [], 0.01)[0]:
            server_state.load_instructions()
            if len(self.folder) > reported_count:
                reported_count = len(self.folder)
                self.request.sendall(b"* %d EXISTS\r\n" % reported_count)
        self.read_line()


(DIRECTORY / "received").mkdir()
session = Imap if SCHEME.startswith("imap") else Smtp
with socketserver.ThreadingTCPServer(("127.0.0.1", 0), session) as server:
    print(server.server_address[1], flush=True)
    server.serve_forever()
