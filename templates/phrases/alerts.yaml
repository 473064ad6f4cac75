# Alerts: what the referee is told when mail or a game fails.
alert-bounce: "In {{game}}, a mail to {{address}} bounced: {{reason}}\nIf the address is wrong, reply to any mail of that game with “address PLAYER NEW-ADDRESS”. They forfeit nothing for mail that they did not get."
alert-inbox-failing: "The mailbox, or a part of it, has been unreadable since {{since}}. Deadlines wait, and nobody forfeits for it. {{detail}}"
alert-outbox-failing: "Mail could not be sent from {{since}} on. All of it is kept, and goes when the server takes it. {{detail}}"
alert-mail-delayed: "The server has refused a mail to {{address}} for an hour, although it takes other mail. It will be tried for five days. They forfeit nothing for mail that they did not get. {{detail}}"
alert-quota: "The daily limit of {{per_day}} mails is holding back {{count}} more. They are sent as soon as the limit allows, reports first, and nobody forfeits for mail that is late. If your provider allows more, raise outbox.per_day in fieldpost.yaml."
alert-message-passed-over: "A message of {{arrived}} from {{sender}}{{^sender}}an unknown sender{{/sender}} has been unreadable for a day, so deadlines no longer wait for it. If it may be a player's, you are asked before they count as missing a turn. {{detail}}"
alert-letter-failed: "A letter from {{address}} could not be dealt with. It is kept, and will be tried again before its game moves on, and when fieldpost next starts; its sender forfeits nothing meanwhile. The error: {{detail}}"
alert-game-failed: "The game {{game}} cannot run, and will be tried again each hour. Other games go on. The error: {{detail}}"

# The health of mail, as commands and systemd show it.
inbox-unreadable: "{{detail}}{{^is_folder}} It came {{arrived}}, from {{sender}}{{^sender}}an unknown sender{{/sender}}. Delete it with a mail program if it is junk.{{/is_folder}} It holds up deadlines until {{until}} at most."
warning-inbox: "Reading mail has failed since {{since}}. {{detail}}"
warning-outbox: "Sending mail has failed since {{since}}. {{detail}}"
warning-quota: "The daily quota, outbox.per_day, holds back {{count}} of the queued mails."

# To players.
own-letter-unreadable: "Your letter of {{arrived}} reached the game's mailbox, but the mail server cannot open it, so none of it has been read. Please send it again, as a reply to your last report."
messages-batched: "These messages, the first from {{since}}, come together because the game can send only so many mails a day."
