# The expected result of each case; ../letter_cases_test.cpp runs them and documents the keys.
address-gmail-dots:
  about: Registered without the dot, Gmail replies with it
  email: anaexampleorg@gmail.com
  from: ana.example.org@gmail.com
  expect:
    moves: {Iron Fists: C2}
    miss: false
address-plus-tag:
  about: Registered as ana+war@, replies as ana@
  email: ana+war@example.org
  from: ana@example.org
  expect:
    moves: {Iron Fists: C2}
    miss: false
address-other-alias-no-miss:
  about: Reply with a live token from the address that her mail is forwarded to
  from: ana.home@example.org
  expect:
    moves: {}
    miss: false
client-ignores-reply-to:
  about: The client answers From, so neither the letter nor its confirm has the token
  steps:
  - send
  - {send: client-ignores-reply-to-confirm, answering: confirm}
  expect:
    moves: {Iron Fists: C2}
human-suppress-all:
  about: 'A person''s mail with X-Auto-Response-Suppress: All'
  expect:
    moves: {Iron Fists: C2}
    miss: false
auto-reply-no-headers:
  about: A mail rule's auto-reply has no marking header
  expect:
    answered: false
    referee_lacks: [front desk]
struck-through:
  about: Struck-out text read as if it stood
  expect:
    moves: {Iron Fists: C2}
indented-blockquote:
  about: Typed text in a plain blockquote is lost, and the receipt does not say so
  expect:
    answer_has: [Iron Fists]
typed-inside-history:
  about: Orders typed into Outlook's history are cut, and the receipt does not say so
  expect:
    moves: {}
    answer_has: [quoted]
signature-in-message:
  about: A signature runs on into a message, address and all
  expect:
    moves: {Iron Fists: C2}
    ben_has: [Truce]
    ben_lacks: [ana@example.org]
history-samsung-one-line:
  about: Samsung's plain text has the rule and all headers on one line
  expect:
    moves: {Iron Fists: C2}
history-samsung-leak:
  about: 'The same, under a message: the report goes to the enemy'
  expect:
    ben_lacks: [Ana Prime]
duplicate-late:
  about: An earlier letter comes again after its correction
  steps:
  - send
  - {write: move Iron Fists to C2 style advance}
  - send
  expect:
    moves: {Iron Fists: C2}
duplicate-with-footer:
  about: It comes again with a gateway's footer
  steps:
  - {send: duplicate-late}
  - {write: move Iron Fists to C2 style advance}
  - send
  expect:
    moves: {Iron Fists: C2}
message-id-reused:
  about: A new letter reuses a Message-ID
  steps:
  - {send: duplicate-late}
  - send
  expect:
    moves: {Iron Fists: C2}
rule-under-order-dashes:
  about: A bare -- on the line under an order gets it refused
  expect:
    moves: {Iron Fists: C2}
history-outlook-dashed-date:
  about: Outlook's header block with [mailto:] and a date like March-04-30
  expect:
    moves: {Iron Fists: C2}
history-rule-only:
  about: An Original Message rule with no headers under it
  expect:
    moves: {Iron Fists: C2}
history-attribution-no-colon:
  about: An attribution with date and address but no colon
  expect:
    moves: {Iron Fists: C2}
bounce-empty-status:
  about: Gmail's bounce for a bad send-as alias has an empty delivery-status part
  expect: {bounced: true, answered: false, miss: false}
bounce-postmaster-return-path:
  about: From postmaster, with a return path and no status part
  expect: {bounced: true, answered: false, miss: false}
bounce-own-address-first:
  about: The notice names our own address before hers
  expect: {bounced: true, answered: false, miss: false}
bounce-broken-boundary:
  about: The parts' boundary is not the declared one
  expect: {bounced: true, answered: false, miss: false}
bounce-delay-opensmtpd:
  about: A delay warning in other words is taken for a bounce
  expect: {bounced: false, answered: false}

# Machine-made mail, and a person's mail that resembles it.
human-list-unsubscribe:
  about: A forwarding service adds List-Unsubscribe to a person's mail
  steps:
  - {write: move Iron Fists to C2 style advance, headers: "List-Unsubscribe: <mailto:x@example.net>"}
  expect: {moves: {Iron Fists: C2}, answered: true, miss: false}
human-list-id:
  about: A group address adds List-Id, so the letter is not obeyed, but is traced
  steps:
  - {write: move Iron Fists to C2 style advance, headers: "List-Id: <club.example.net>"}
  expect: {moves: {}, answered: false, referee_has: [List-Id], referee_lacks: [C2], miss: false}
human-list-id-and-direct:
  about: One letter comes through a list and then directly
  steps:
  - {send: duplicate-late, headers: "List-Id: <club.example.net>"}
  - {send: duplicate-late}
  expect: {moves: {Iron Fists: C4}}
auto-reply-german-subject:
  about: An auto-reply is known by a subject in another language
  steps:
  - {write: Ask Sam instead., headers: "Subject: Automatische Antwort: {subject}"}
  expect: {answered: false, referee_lacks: [Sam]}
auto-reply-answered-by-person:
  about: A person's reply has an auto-reply's subject after Re
  steps:
  - {write: move Iron Fists to C2 style advance, headers: "Subject: Re: Out of office: {subject}"}
  expect: {moves: {Iron Fists: C2}}
auto-reply-loop:
  about: A robot with only a weak marker answers each receipt with a line that reads as an order
  steps:
  - {write: Ask Sam instead., headers: "X-Auto-Response-Suppress: All"}
  - {write: Ask Sam instead., headers: "X-Auto-Response-Suppress: All", answering: receipt}
  - {write: Ask Sam instead., headers: "X-Auto-Response-Suppress: All", answering: receipt}
  expect: {answered: false}

# Duplicates.
duplicate-footer-first:
  about: The copy with the footer comes first
  steps:
  - {send: duplicate-with-footer}
  - {write: move Iron Fists to C2 style advance}
  - {send: duplicate-late}
  expect: {moves: {Iron Fists: C2}, answered: false}
duplicate-footer-reads-as-order:
  about: A gateway adds a banner, and a footer that starts with a verb
  steps:
  - {send: duplicate-late}
  - {write: move Iron Fists to C2 style advance}
  - write: "[EXTERNAL]\n\nmove Iron Fists to C4 style blitz\n\nAsk your administrator about spam."
    headers: "Message-ID: <same@example.org>"
  expect: {moves: {Iron Fists: C2}, answered: false}
message-id-reused-going-back:
  about: A client reuses its Message-ID, and the player goes back to her first order
  steps:
  - {send: duplicate-late, headers: "Date: Mon, 7 Jan 2030 12:00:01 +0000"}
  - {send: message-id-reused, headers: "Date: Mon, 7 Jan 2030 12:00:02 +0000"}
  - {send: duplicate-late, headers: "Date: Mon, 7 Jan 2030 12:00:03 +0000"}
  expect: {moves: {Iron Fists: C4}}

# History that only an earlier letter identifies, and deliberate repeats.
history-repeats-earlier-letter:
  about: An attribution without an address or a time, above her earlier order
  steps:
  - {write: move Iron Fists to C4 style blitz}
  - {write: "move Iron Fists to C2 style advance\n\nAna wrote:\nmove Iron Fists to C4 style blitz\n\nready"}
  expect: {moves: {Iron Fists: C2}, answer_has: [quoted, C4], answer_lacks: [not taken]}
history-without-separator:
  about: She replies to her own letter, and the client adds it with no separator
  steps:
  - {send: duplicate-late}
  - write: "move Iron Fists to C2 style advance\n\nmove Iron Fists to C4 style blitz"
    headers: "In-Reply-To: <same@example.org>"
  expect: {moves: {Iron Fists: C2}, answer_has: [quoted]}
repeat-going-back:
  about: She pastes her first order again, to go back to it
  steps:
  - {write: move Iron Fists to C4 style blitz}
  - {write: move Iron Fists to C2 style advance}
  - {write: "move Ana Prime to B1 style advance\n\nAs I wrote before:\nmove Iron Fists to C4 style blitz"}
  expect: {moves: {Iron Fists: C4, Ana Prime: B1}, answer_lacks: [quoted]}
repeat-next-turn:
  about: She sends last turn's order again, in a reply to the new report
  steps:
  - {write: move Iron Fists to C2 style advance}
  - {write: cancel all}
  - deadline
  - {write: "Same as last turn:\nmove Iron Fists to C2 style advance", answering: report}
  expect: {moves: {Iron Fists: C2}, answer_lacks: [quoted]}
quoted-order-withholds-ready:
  about: The turn must not run before she learns that her indented order was not read
  steps:
  - {send: indented-blockquote}
  expect: {moves: {}, answer_has: [not taken]}
order-below-signature:
  about: An order below a signature delimiter is reported
  steps:
  - {write: "move Iron Fists to C2 style advance\n-- \nAna\nmove Ana Prime to B1 style advance"}
  expect: {moves: {Iron Fists: C2}, answer_has: [signature, Ana Prime to B1]}
rule-under-order-html:
  about: A horizontal rule under an order
  steps:
  - {write: "move Iron Fists to C2 style advance<hr>Ana", headers: "Content-Type: text/html"}
  expect: {moves: {Iron Fists: C2}, answer_lacks: [REFUSED]}
signature-without-delimiter:
  about: Contact details directly under a message of two lines
  steps:
  - {write: "tell Ben Truce?\nUntil spring.\nAna, 07700 900123\n12 High Street"}
  expect: {ben_has: [Truce, Until spring], ben_lacks: ["900123", High Street], answer_has: ["900123"]}
history-report-without-separator:
  about: Her report follows a message with no separator and no blank lines
  steps:
  - {write: "tell Ben Truce?\nTurn 1 of spring, for Ana (Marines)\nA1: Ana Prime, speed 1"}
  expect: {ben_has: [Truce], ben_lacks: [Ana Prime]}
signature-in-html:
  about: Gmail's signature element under a question
  steps:
  - write: "<div>ask May I proxy a tank?</div><div class=gmail_signature>12 High Street</div>"
    headers: "Content-Type: text/html"
  expect: {answer_has: [proxy a tank], referee_lacks: [High Street]}

# Bounces.
bounce-rewritten-message-id:
  about: A forwarder's bounce names another address and Message-ID, but quotes the token
  steps:
  - write: "ana.home@example.net: 550 no user at {to}\n\nMessage-ID: <other@example.net>\nReply-To: {to}"
    headers: "From: MAILER-DAEMON@example.net\nTo: turns@example.org\nIn-Reply-To: <other@example.net>"
  expect: {bounced: true, referee_has: [550 no user at turns+...@], miss: false}
bounce-forged-text:
  about: A bounce that quotes nothing of ours cannot put words before the referee
  steps:
  - write: "550 5.1.1 {from} has moved to eve@example.net"
    headers: "From: MAILER-DAEMON@example.net\nTo: turns@example.org\nIn-Reply-To: <other@example.net>"
  expect: {referee_has: [5.1.1, cannot be verified], referee_lacks: [eve@]}
bounce-forged-by-player:
  about: Another player sends a bounce that names her
  steps:
  - write: "550 {from}: no such user"
    headers: "From: ben@example.org\nTo: turns@example.org\nIn-Reply-To: <x@example.org>\nX-Failed-Recipients: {from}"
  expect: {bounced: false, miss: true}
auto-reply-after-tag:
  about: A gateway puts a tag before an auto-reply's subject
  expect:
    answered: false
    referee_lacks: [front desk]
auto-reply-as-tag:
  about: A tag is the only mark of an auto-reply
  expect:
    answered: false
    referee_lacks: [front desk]
human-after-tag:
  about: A gateway puts a tag before a person's subject
  expect:
    moves: {Iron Fists: C2}
duplicate-withheld-ready-with-footer:
  about: A letter whose ready was withheld comes again with a footer
  steps:
  - {send: duplicate-withheld-ready}
  - {write: move Iron Fists to C2 style advance}
  - send
  expect:
    moves: {Iron Fists: C2}
bulk-other-spelling:
  about: A letter from another spelling, with no token, is taken for list mail
  from: ana+war@example.org
  expect:
    moves: {}
    miss: false
