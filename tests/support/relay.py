"""relay.py DIR PORT: relays SMTP to the LMTP socket of the Dovecot in DIR. Rejects nouser@."""

import asyncio
import smtplib
import sys

from aiosmtpd.smtp import SMTP


class Relay:
    async def handle_EHLO(self, _server, session, _envelope, hostname, responses):  # noqa: N802
        session.host_name = hostname
        return [responses[0], "250-ENHANCEDSTATUSCODES", *responses[1:]]

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        if address.startswith("nouser@"):
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        with smtplib.LMTP(sys.argv[1] + "/run/lmtp", local_hostname="relay.test") as dovecot:
            for recipient in envelope.rcpt_tos:
                dovecot.sendmail(envelope.mail_from, [recipient], envelope.original_content)
        return "250 OK"


async def main() -> None:
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Relay(), hostname="relay.test"), "127.0.0.1", int(sys.argv[2])
    )
    await server.serve_forever()


asyncio.run(main())
