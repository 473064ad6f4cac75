"""Encodes lists of byte strings for the C++ tests: each as its size, a colon and its bytes."""

import sys
from collections.abc import Iterable


def decode_fields(packed: bytes) -> list[bytes]:
    fields, offset = [], 0
    while offset < len(packed):
        start = packed.index(b":", offset) + 1
        offset = start + int(packed[offset : start - 1])
        fields.append(packed[start:offset])
    return fields


def read_fields() -> list[bytes]:
    return decode_fields(sys.stdin.buffer.read())


def write_fields(fields: Iterable[bytes]) -> None:
    sys.stdout.buffer.write(b"".join(b"%d:%s" % (len(field), field) for field in fields))
