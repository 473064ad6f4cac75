# Settings that every campaign starts from. Its campaign.yaml, or `rules:` in a game's setup, can
# change any of them.

reminders: [48 hours, 6 hours]  # before anything is due (C10)
holidays: []                    # such as "2030-12-20 to 2031-01-03" (C9)
preview_time: 24 hours          # the referee has to look a turn over (C24)
ask_time: 7 days                # the referee has to answer a player (C26)
messages_a_turn: 10             # that one player may `ask` or `tell` (C26)
days_away: 28                   # that one player may be `away` in a game (C27)

# The clause that each message cites, by its key in templates/phrases or by VERB.FIELD.
clauses:
  C2: [unreadable-order, contradiction, ready-withheld, ready-withdrawn]
  C3: [cannot-afford, spoils-standing-order]
  C4: [force-gone, move-cut-short]
  C5: [forces-held]
  C11: [ready]
  C13: [asks-miss, miss-excused, agreement-referred, losses-waived, losses-referred,
        asks-excused-losses, asks-unanswered-report, unanswered-report-referred]
  C14: [kept-closed-turn, overtaken]
  C17: [already-settled, already-stands, nothing-reported, report-stands, report-too-late, turn-waits,
        result-is-in, not-a-side, not-in-your-battles, winner-or-draw, withdrawal-too-late,
        report-lapsed, name-a-unit]
  C18: [asks-dispute, carried-over, still-in-battle, unplayed-diced]
  C19: [asks-unplayed, offer-counts, offer-too-late, you-forfeited, unplayed-referred]
  C20: [dice-wanted, dice-thrown, standard-losses, battle-not-played]
  C21: [move-lapsed, will-move-if-it-stays, not-in-battle]
  C24: [asks-preview, fact-changed]
  C25: [turn-undone]
  C26: [asks-ask, too-many-messages]
  C27: [player-away, miss-while-away, away-too-long, resign-asks, resign-first, deputy-unfit, not-for-deputies,
        asks-unlisted, list-referred]
  C28: [own-affair, not-for-second, referee-looked, referee-looked-at, referee-changed, referee-tried,
        referee-backed-up, referee-restored, wrong-hat]
