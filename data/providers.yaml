# What `fieldpost init` knows of mail providers. docs/mail.md says where the facts are from.
#
#   domains         an address at one of these selects the provider; --provider selects any
#   oauth           it takes no password, so --token-command is needed
#   plus_addresses  mail to NAME+anything@ is known to arrive; else tokens go in the subject
#   short_login     IMAP's login is the address without its domain
#   per_day         a tenth under the provider's own limit; fieldpost's default where unknown
#   warning         what makes the provider hard to use; `init` says it as soon as it has the address
gmail:
  title: Gmail
  domains: [gmail.com, googlemail.com]
  imap: imaps://imap.gmail.com/INBOX
  smtp: smtps://smtp.gmail.com
  plus_addresses: true
  per_day: 450
  trusted_server: mx.google.com
  advice: >-
    Gmail needs an app password, and not the one that you sign in with. Turn on 2-Step
    Verification, and then make one at myaccount.google.com/apppasswords.
fastmail:
  title: Fastmail
  domains: [fastmail.com, fastmail.fm]
  imap: imaps://imap.fastmail.com/INBOX
  smtp: smtps://smtp.fastmail.com
  plus_addresses: true
  advice: >-
    Fastmail needs an app password, and not the one that you sign in with. Make one with access to
    mail, under Settings, Privacy & Security.
icloud:
  title: iCloud Mail
  domains: [icloud.com, me.com, mac.com]
  imap: imaps://imap.mail.me.com/INBOX
  smtp: smtp://smtp.mail.me.com:587
  short_login: true
  advice: >-
    iCloud needs an app-specific password. Turn on two-factor authentication, and then make one at
    account.apple.com, under Sign-In and Security.
yahoo:
  title: Yahoo Mail
  domains: [yahoo.com, yahoo.co.uk, ymail.com]
  imap: imaps://imap.mail.yahoo.com/INBOX
  smtp: smtps://smtp.mail.yahoo.com
  advice: >-
    Yahoo needs an app password, and not the one that you sign in with. Make one on your Account
    Security page.
outlook:
  title: Outlook.com
  domains: [outlook.com, hotmail.com, hotmail.co.uk, live.com, msn.com]
  imap: imaps://outlook.office365.com/INBOX
  smtp: smtp://smtp-mail.outlook.com:587
  oauth: true
  per_day: 270
  trusted_server: mx.microsoft.com
  warning: >-
    Outlook.com is the hardest mailbox to use. It takes no password, so you must register an
    application with Microsoft Azure, and install an OAuth 2 helper that prints its access tokens.
    Some mailboxes refuse to send even then. It is much easier to give the game a Gmail, Fastmail,
    iCloud or Yahoo mailbox, which needs only an app password. Your own address and your players'
    can stay at Outlook.com.
  advice: >-
    Outlook.com takes no password, only OAuth 2, so fieldpost needs the command of an OAuth helper
    that prints an access token. Turn on IMAP in the mailbox's settings too.
microsoft365:
  title: Microsoft 365
  imap: imaps://outlook.office365.com/INBOX
  smtp: smtp://smtp.office365.com:587
  oauth: true
  plus_addresses: true
  per_day: 9000
  trusted_server: mx.microsoft.com
  advice: >-
    Microsoft 365 needs OAuth 2, so fieldpost needs the command of an OAuth helper that prints an
    access token. An administrator must turn on IMAP and authenticated SMTP for the mailbox.
