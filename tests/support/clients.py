"""Wrap a player's text the way real mail clients do, for testing an order reader.

Output is deterministic and uses CRLF. `headers` overrides DEFAULT_HEADERS; give ASCII values
(RFC 2047-encode them first). Cryptographic signatures are placeholders and do not verify.
"""

import base64
import hashlib
import html
import quopri
import re
import sys
import textwrap
from collections.abc import Callable

import fields

GAME_ADDRESS = "Game Host <turns@example.org>"
ATTRIBUTION = f"On Mon, Mar 4, 2030 at 9:15\u202fAM {GAME_ADDRESS} wrote:"
DEFAULT_HEADERS = {
    "From": "Ana Vale <ana@example.org>",
    "To": GAME_ADDRESS,
    "Subject": "Re: Turn report",
    "Date": "Tue, 05 Mar 2030 18:30:00 +0000",
    "MIME-Version": "1.0",
}


def _convert_to_crlf(text: str) -> str:
    return re.sub(r"\r?\n", "\r\n", text)


def _make_part(content_type: str, data: bytes, transfer_encoding: str, filename: str = "") -> bytes:
    if transfer_encoding == "base64":
        data = base64.encodebytes(data).replace(b"\n", b"\r\n")
    elif transfer_encoding == "quoted-printable":
        data = quopri.encodestring(data.replace(b"\r\n", b"\n")).replace(b"\n", b"\r\n")
    header_text = f"Content-Type: {content_type}\nContent-Transfer-Encoding: {transfer_encoding}\n"
    header_text += f"Content-Disposition: attachment;\n {filename}\n" if filename else ""
    return _convert_to_crlf(header_text + "\n").encode() + data


def _make_text_part(
    text: str,
    kind: str = "plain",
    charset: str = "utf-8",
    transfer_encoding: str = "quoted-printable",
    label: str = "",
) -> bytes:
    """Returns a text part. Falls back to UTF-8 if `charset` lacks a character."""
    try:
        data = _convert_to_crlf(text + "\n").encode(charset)
    except UnicodeEncodeError:
        return _make_text_part(text, kind, transfer_encoding=transfer_encoding)
    return _make_part(f"text/{kind}; charset={label or charset}", data, transfer_encoding)


def _make_multipart(kind: str, *parts: bytes) -> bytes:
    boundary = b"=_" + hashlib.sha256(b"".join(parts)).hexdigest()[:24].encode()
    header_text = b'Content-Type: multipart/%s;\r\n boundary="%s"\r\n\r\n' % (
        kind.encode(),
        boundary,
    )
    return (
        header_text
        + b"".join(b"--%s\r\n%s\r\n" % (boundary, p) for p in parts)
        + b"--%s--\r\n" % boundary
    )


def _make_message(name: str, headers: dict[str, str], entity: bytes) -> bytes:
    merged = {**DEFAULT_HEADERS, "Message-ID": f"<{name}@example.org>", **headers}
    unique = {key.lower(): f"{key}: {value}\r\n" for key, value in merged.items()}
    return "".join(unique.values()).encode() + entity


def _map_lines(text: str, transform: Callable[[str], str]) -> str:
    return "\n".join(transform(line) for line in text.split("\n"))


def _quote_lines(text: str) -> str:
    return _map_lines(text, lambda line: f"> {line}" if line else ">")


def _wrap_lines(text: str, width: int) -> str:
    return _map_lines(
        text,
        lambda line: textwrap.fill(
            line, width, expand_tabs=False, break_long_words=False, break_on_hyphens=False
        ),
    )


def _encode_flowed(text: str, prefix: str = "", delsp: bool = False) -> str:
    """RFC 3676: soft breaks end in a space; lines starting ' ', '>' or 'From ' are stuffed."""

    def encode_line(line: str) -> str:
        rows = [""]
        for word in re.findall(r" *[^ ]+ *", line.rstrip(" ")):
            if rows[-1] and len(rows[-1] + word) > 72:
                rows[-1] += " " * delsp
                rows.append("")
            rows[-1] += word
        return "\n".join(
            prefix + " " * bool(r and (prefix or re.match(" |>|From ", r))) + r for r in rows
        )

    return _map_lines(text, encode_line)


def _insert_nbsp(text: str) -> str:
    """Runs of spaces as a browser editor keeps them: alternating NBSP and space."""
    return re.sub(r"(?m)^ ", "\xa0", text.replace("  ", "\xa0 "))


def _convert_to_html(text: str, row: str = "<div>{}</div>", blank: str = "<br>") -> str:
    escaped = html.escape(_insert_nbsp(text)).replace("\xa0", "&nbsp;")
    return "".join(row.format(line or blank) for line in escaped.split("\n"))


def _apply_smart_quotes(text: str) -> str:
    text = re.sub(r"(?<![^\s(\[{])'", "\u2018", re.sub(r'(?<![^\s(\[{])"', "\u201c", text))
    return text.replace('"', "\u201d").replace("'", "\u2019")


def make_replies(typed: str, quoted: str, headers: dict[str, str]) -> dict[str, bytes]:
    """One message per client behaviour; a reader should find `typed` and ignore `quoted`."""
    typed, quoted = (s.replace("\r\n", "\n").rstrip("\n") for s in (typed, quoted))
    cited, file_text = _quote_lines(quoted), _convert_to_crlf(typed + "\n")
    history = f"{ATTRIBUTION}\n\n{cited}"
    reply = f"{typed}\n\n{history}"
    header_block = f"From: {GAME_ADDRESS}\nSent: Monday, March 4, 2030 9:15 AM\n"
    header_block += "To: Ana Vale\nSubject: Turn report"
    cite = f"<div>{html.escape(ATTRIBUTION)}</div>"
    cite += f'<blockquote type="cite">{_convert_to_html(quoted)}</blockquote>'
    gmail = (
        f'<div dir="ltr">{_convert_to_html(typed)}</div><br><div class="gmail_quote">'
        f'<div class="gmail_attr">{html.escape(ATTRIBUTION)}<br></div>'
        f'<blockquote class="gmail_quote">{_convert_to_html(quoted)}</blockquote></div>'
    )
    bold = re.sub(r"(?m)^(\w+:)", r"<b>\1</b>", html.escape(header_block)).replace("\n", "<br>\n")
    paragraph = "<p class=MsoNormal>{}<o:p></o:p></p>\n"
    word = (
        "<html><head><style><!-- p.MsoNormal {margin:0cm;} --></style></head><body>"
        f"<div class=WordSection1>{_convert_to_html(typed + chr(10), paragraph, '&nbsp;')}"
        f"<div style='border:none;border-top:solid #E1E1E1 1.0pt'>{paragraph.format(bold)}</div>"
        f"{_convert_to_html(chr(10) + quoted, paragraph, '&nbsp;')}</div></body></html>"
    )
    messages: dict[str, bytes] = {}

    def add_case(build: Callable[[], bytes]) -> None:
        name = build.__name__.replace("_", "-")
        messages[name] = _make_message(name, headers, build())

    @add_case
    def plain() -> bytes:
        """A new message with unmodified text."""
        return _make_text_part(typed, transfer_encoding="8bit")

    @add_case
    def gmail_reply() -> bytes:
        """Top-posted text and HTML; the attribution line breaks inside the address."""
        text = f"{typed}\n\n" + ATTRIBUTION.replace("<", "<\n") + f"\n\n{cited}"
        return _make_multipart("alternative", _make_text_part(text), _make_text_part(gmail, "html"))

    @add_case
    def gmail_hard_wrap() -> bytes:
        """The text part is hard-wrapped; only the HTML part keeps long lines whole."""
        text = (
            f"{_wrap_lines(typed, 76)}\n\n{ATTRIBUTION}\n\n{_quote_lines(_wrap_lines(quoted, 74))}"
        )
        return _make_multipart("alternative", _make_text_part(text), _make_text_part(gmail, "html"))

    @add_case
    def nbsp_indent() -> bytes:
        """A rich editor's no-break spaces leak into the text part."""
        return _make_text_part(f"{_insert_nbsp(typed)}\n\n{history}")

    @add_case
    def outlook_reply() -> bytes:
        """History follows a header block and has no quote marks."""
        return _make_multipart(
            "alternative",
            _make_text_part(f"{typed}\n\n{header_block}\n\n{quoted}"),
            _make_text_part(word, "html"),
        )

    @add_case
    def outlook_html_only() -> bytes:
        """Word HTML: one paragraph per line, and no blockquote around the history."""
        return _make_text_part(word, "html", "windows-1252")

    @add_case
    def outlook_doubled_lines() -> bytes:
        """Each HTML paragraph becomes a line plus a blank line in the text part."""
        typed2, quoted2 = (s.replace("\n", "\n\n") for s in (typed, quoted))
        text = f"{typed2}\n\n\n\n{header_block}\n\n\n\n{quoted2}"
        return _make_multipart("alternative", _make_text_part(text), _make_text_part(word, "html"))

    @add_case
    def outlook_auto_links() -> bytes:
        """Addresses and URLs are followed by their link target in angle brackets."""
        text = re.sub(
            r"https?://[\w./-]*\w|[\w.+-]+@[\w.-]*\w",
            lambda m: f"{m[0]}<{'mailto:' * ('@' in m[0])}{m[0]}>",
            typed,
        )
        return _make_text_part(f"{text}\n\n-----Original Message-----\n{header_block}\n\n{quoted}")

    @add_case
    def word_autoformat() -> bytes:
        """Quotes are curled, a spaced hyphen becomes an en dash, list dashes become bullets."""
        text = re.sub(
            r"(?m)^ *- ", "  *   ", re.sub(r"(?<=\S) - ", " \u2013 ", _apply_smart_quotes(typed))
        )
        return _make_text_part(f"{text}\n\n{header_block}\n\n{quoted}", charset="windows-1252")

    @add_case
    def german_outlook_history() -> bytes:
        """The unquoted history's header block is translated."""
        header_text = f"Von: {GAME_ADDRESS}\nGesendet: Montag, 4. März 2030 09:15\n"
        header_text += "An: Ana Vale\nBetreff: Bericht"
        return _make_text_part(f"{typed}\n\n{header_text}\n\n{quoted}", charset="iso-8859-1")

    @add_case
    def apple_mail_flowed() -> bytes:
        """format=flowed with delsp=yes; the attribution is itself quoted."""
        text = (
            _encode_flowed(typed, delsp=True)
            + "\n\n"
            + _encode_flowed(f"{ATTRIBUTION}\n\n{quoted}", ">", delsp=True)
        )
        return _make_text_part(text, "plain; format=flowed; delsp=yes")

    @add_case
    def thunderbird_flowed() -> bytes:
        """Bottom-posted format=flowed: indented lines gain a space; a '-- ' signature ends it."""
        text = f"{ATTRIBUTION}\n{_encode_flowed(quoted, '>')}\n\n{_encode_flowed(typed)}"
        text += "\n\n-- \nAna Vale\nHarbour Guild"
        return _make_text_part(text, "plain; format=flowed", transfer_encoding="8bit")

    @add_case
    def inline_reply() -> bytes:
        """The typed lines sit between pieces of the quoted mail."""
        new, old = typed.split("\n"), cited.split("\n")
        i, j = len(new) // 2, len(old) // 2
        return _make_text_part(
            "\n".join([ATTRIBUTION, *old[:j], "", *new[:i], "", *old[j:], "", *new[i:]])
        )

    @add_case
    def iphone_smart_quotes() -> bytes:
        """Smart punctuation curls quotes and turns '--' into an em dash; a footer follows."""
        text = _apply_smart_quotes(typed).replace("--", "\u2014")
        return _make_text_part(
            f"{text}\n\nSent from my iPhone\n\n{_quote_lines(ATTRIBUTION)}\n>\n> \ufeff{cited[2:]}"
        )

    @add_case
    def iphone_html_only() -> bytes:
        """multipart/alternative whose only child is HTML."""
        return _make_multipart(
            "alternative",
            _make_text_part(f'<body dir="auto">{_convert_to_html(typed)}{cite}</body>', "html"),
        )

    @add_case
    def phone_auto_capitals() -> bytes:
        """The keyboard capitalises each line and leaves a space after the last word."""
        text = _map_lines(typed, lambda s: re.sub(r"^[ -]*[a-z]", lambda m: m[0].upper(), s) + " ")
        return _make_text_part(f"{text}\n\n{history}")

    @add_case
    def html_collapsed_indent() -> bytes:
        """Indentation is left as ordinary spaces, which HTML rendering would drop."""
        return _make_text_part(html.escape(typed).replace("\n", "<br>") + cite, "html")

    @add_case
    def windows_1252_qp() -> bytes:
        """A legacy charset in quoted-printable."""
        return _make_text_part(reply.replace("\u202f", " "), charset="windows-1252")

    @add_case
    def windows_1252_labelled_latin1() -> bytes:
        """Bytes 0x80-0x9F under a label that makes them control characters."""
        return _make_text_part(
            reply.replace("\u202f", " "), charset="windows-1252", label="iso-8859-1"
        )

    @add_case
    def utf8_labelled_ascii() -> bytes:
        """Raw UTF-8 under a us-ascii label."""
        return _make_text_part(reply, transfer_encoding="8bit", label="us-ascii")

    @add_case
    def base64_utf8() -> bytes:
        """Both alternatives are base64, as from Android mail."""
        return _make_multipart(
            "alternative",
            _make_text_part(reply, transfer_encoding="base64"),
            _make_text_part(gmail, "html", transfer_encoding="base64"),
        )

    @add_case
    def yaml_attachment() -> bytes:
        """The orders are an octet-stream file with a BOM and a continued RFC 2231 name."""
        name = "filename*0*=UTF-8''Z%C3%BCge;\n filename*1*=%20Ana.yaml"
        part = _make_part("application/octet-stream", file_text.encode("utf-8-sig"), "base64", name)
        return _make_multipart("mixed", _make_text_part(f"\n{history}"), part)

    @add_case
    def utf16_attachment() -> bytes:
        """A Notepad UTF-16 file with no charset label; its RFC 2047 name is wrongly quoted."""
        name = 'filename="=?iso-8859-1?Q?Z=FCge.txt?="'
        part = _make_part("text/plain", ("\ufeff" + file_text).encode("utf-16-le"), "base64", name)
        return _make_multipart("mixed", _make_text_part(f"\n{header_block}\n\n{quoted}"), part)

    @add_case
    def pgp_mime_signed() -> bytes:
        """The text is nested inside multipart/signed, beside a signature file."""
        armour = _convert_to_crlf(
            "-----BEGIN PGP SIGNATURE-----\n\nAAAA\n-----END PGP SIGNATURE-----\n"
        )
        part = _make_part(
            "application/pgp-signature", armour.encode(), "7bit", "filename=signature.asc"
        )
        kind = 'signed; micalg=pgp-sha256;\r\n protocol="application/pgp-signature"'
        return _make_multipart(kind, _make_multipart("mixed", _make_text_part(reply)), part)

    return messages


def make_automatic_mails(
    headers: dict[str, str], embedded: str = "Turn report"
) -> dict[str, bytes]:
    """Machine-made mail, never to be answered or obeyed; pass valid orders as `embedded`."""
    original = _make_message(
        "sent", {"From": GAME_ADDRESS, "To": DEFAULT_HEADERS["From"]}, _make_text_part(embedded)
    )
    vacation_body, failed = (
        _make_text_part(f"Back on Monday.\n\n{embedded}"),
        "Delivery to ana@example.org failed.",
    )
    recipient_field, null_sender = (
        "Final-Recipient: rfc822; ana@example.org\r\n",
        {"Return-Path": "<>"},
    )
    daemon = {**null_sender, "From": "MAILER-DAEMON@example.org", "Subject": "Returned mail"}
    status = f"Reporting-MTA: dns; example.org\r\n\r\n{recipient_field}"
    status += "Action: failed\r\nStatus: 5.1.1\r\n"
    disposition = (
        f"{recipient_field}Disposition: automatic-action/MDN-sent-automatically; displayed\r\n"
    )
    mails: dict[str, tuple[dict[str, str], bytes]] = {
        # RFC 3464 bounce that embeds the original.
        "dsn-bounce": (
            {**daemon, "Auto-Submitted": "auto-replied"},
            _make_multipart(
                "report; report-type=delivery-status",
                _make_text_part(failed),
                _make_part("message/delivery-status", status.encode(), "7bit"),
                _make_part("message/rfc822", original, "7bit"),
            ),
        ),
        # qmail style: no report structure, the original is pasted into the text.
        "plain-bounce": (
            daemon,
            _make_text_part(f"{failed}\n\n--- Copy follows.\n\n{original.decode()}"),
        ),
        # RFC 3834 responder, from the player's own address.
        "vacation-rfc3834": ({"Auto-Submitted": "auto-replied", "Subject": "Away"}, vacation_body),
        # Exchange without Auto-Submitted.
        "vacation-exchange": (
            {
                **null_sender,
                "Subject": "Automatic reply: Turn report",
                "X-Auto-Response-Suppress": "All",
                "X-MS-Exchange-Inbox-Rules-Loop": "ana@example.org",
            },
            vacation_body,
        ),
        # Older responders, marked only by non-standard headers.
        "vacation-legacy": ({"Precedence": "auto_reply", "X-Autoreply": "yes"}, vacation_body),
        # RFC 8098 read receipt, marked only by its content type.
        "read-receipt": (
            {"Subject": "Read: Turn report"},
            _make_multipart(
                "report; report-type=disposition-notification",
                _make_text_part("The message was opened."),
                _make_part("message/disposition-notification", disposition.encode(), "7bit"),
            ),
        ),
        # A player's post, redistributed by a mailing list.
        "list-mail": (
            {
                "List-Id": "<allies.example.org>",
                "Precedence": "list",
                "List-Post": "<mailto:allies@example.org>",
            },
            _make_text_part(embedded),
        ),
    }
    return {
        name: _make_message(name, headers | extra, body) for name, (extra, body) in mails.items()
    }


def main(kind: str) -> None:
    """Reads the texts and then the headers' names and values; writes names and messages."""
    texts = [field.decode() for field in fields.read_fields()]
    count = 2 if kind == "cases" else 1
    headers = dict(zip(texts[count::2], texts[count + 1 :: 2], strict=True))
    mails = (
        make_replies(*texts[:2], headers)
        if kind == "cases"
        else make_automatic_mails(headers, texts[0])
    )
    fields.write_fields(field for name, mail in mails.items() for field in (name.encode(), mail))


if __name__ == "__main__":
    main(sys.argv[1])
