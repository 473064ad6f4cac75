# Battle questions that timed out with an excuse.

# For the referee
asks-unanswered-report: "The report of the battle at {{battle}} has not been answered."
asks-excused-losses: "Losses at {{battle}} have not been reported. The turn waits for you."
silence-losses-standard: "they take the standard losses."
silence-losses-waived: "they take no losses."
silence-losses-by-excuse: "a side whose letter was not accepted takes the standard losses, and the others take none."
losses-ruled: "Each side whose losses at {{battle}} were unreported has been told."
losses-ruling-unclear: "Give one ruling: “standard”, “waive”, or “standard only NAME” with a player that the item names."

# For the players
unanswered-report-referred: "{{player}} has not answered the report and may not be at fault, so it has gone to the referee. Unless they rule otherwise, {{done}}"
losses-referred: "Your losses at {{battle}} were not reported, so that has gone to the referee. {{why}} You can still report them. If you do not, you take {{#standard}}the standard losses{{/standard}}{{^standard}}none{{/standard}} unless the referee rules otherwise."
