"""A mail client: player.py submit|append|fetch CA_FILE PORT USER ARGUMENT..."""

import imaplib
import smtplib
import ssl
import sys

import fields

action, ca_file, port, user, *arguments = sys.argv[1:]
tls = ssl.create_default_context(cafile=ca_file)

if action == "submit":
    with smtplib.SMTP_SSL("127.0.0.1", int(port), "player.test", context=tls) as smtp:
        smtp.login(user, "secret")
        smtp.sendmail(user, arguments, fields.read_fields()[0])
else:
    with imaplib.IMAP4_SSL("127.0.0.1", int(port), ssl_context=tls) as imap:
        imap.login(user, "secret")
        mailbox = arguments[0]
        if action == "append":
            imap.create(mailbox)
            status, reply = imap.append(mailbox, None, int(arguments[1]), fields.read_fields()[0])
            sys.exit(0 if status == "OK" else str(reply))
        imap.select(mailbox, readonly=True)
        numbers = imap.search(None, arguments[1])[1][0].split()
        fields.write_fields(imap.fetch(number, "(BODY.PEEK[])")[1][0][1] for number in numbers)
