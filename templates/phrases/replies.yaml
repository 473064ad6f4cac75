# Answers to a receipt's corrected lines
proposals-gone: "That receipt has been answered already, or its corrected lines have lapsed, so your answer changed nothing."
proposals-dropped: "The corrected lines are dropped. Send any order that you still want."
proposals-stale: "The game has moved on since that receipt, so your answer changed nothing. Answer this one if you still want those lines."
answer-ambiguous: "Your “yes” came with a reservation, so it accepted nothing. Send just the lines that you want, or “yes” alone for all."
nothing-to-accept: "The mail that you answered has no corrected line to accept. If a receipt asked for a “yes”, reply to that receipt."
answer-unverified: "Your “yes” was not a reply to a current receipt, so it accepted nothing. Send the order again in a reply to this mail."

# Prose
referral-offered: "Nobody has read your words. Reply “yes” to send them to the referee."
referral-by-ask: "To send words to the referee, start a line with “ask”."
referral-withheld: "The referee also plays in this game, so your words were not passed on."
referral-after-confirmation: "Its words go to the referee once you confirm it."
referral-limit: "The referee has several of your messages already, so this one was not passed on."
objection-recorded: "The report of {{battle}} will not stand by your silence. Unless you agree to it, it goes to the referee. Your opponent does not see your words."
pictures-forwarded: "The referee has been sent your {{count}} picture(s)."
pictures-of-item: "Attached: {{count}} picture(s) from {{player}}, for item {{number}} in your queue."
report-objected: "A letter objected to the report in words."

# A battle report, in words
claim-result: "{{#winner}}{{winner}} won{{/winner}}{{^winner}}It was a draw{{/winner}}{{#score}}, {{score}}{{/score}}."
claim-no-losses: "{{owner}} had no {{#others}}other {{/others}}losses."
claim-losses: "{{owner}}'s {{force}}{{#has_models}} lost {{models}} model(s){{/has_models}}{{#has_points}} lost {{points}} point(s){{/has_points}}{{#has_wounds}}{{#has_models}} and{{/has_models}} took {{wounds}} wound(s){{/has_wounds}}{{#hits}} took a {{hit_in_words}} hit, with a roll of {{roll}}{{/hits}}{{#has_destroyed}} had {{destroyed}} destroyed{{/has_destroyed}}{{#has_immobilised}}{{#has_destroyed}} and{{/has_destroyed}} had {{immobilised}} immobilised{{/has_immobilised}}{{#fallen}}{{#has_points}}, and{{/has_points}} lost {{fallen}}{{/fallen}}{{^has_models}}{{^has_points}}{{^has_wounds}}{{^hits}}{{^has_destroyed}}{{^has_immobilised}}{{^fallen}} lost nothing{{/fallen}}{{/has_immobilised}}{{/has_destroyed}}{{/hits}}{{/has_wounds}}{{/has_points}}{{/has_models}}."
claim-fled: "{{owner}}'s {{force}} fled in game turn {{turn}}."
claim-seized: "{{owner}}'s {{force}} took an objective."
claim-kill: "{{owner}}'s {{force}} made a kill worth {{points}} point(s)."
claim-other: "The report says: {{line}}"
