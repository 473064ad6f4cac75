# Where the usual words do not suit this campaign.
forces-held: "Your armies guarded their tiles or went on interdicting, and your fleets went home."
silence-orders: "your armies stay where they are, and fleets at sea go home. {{cost}}"
miss-removed: "You have missed too many turns, and are removed from the campaign. Your tiles go to nobody."
player-removed: "{{player}}'s realm falls apart, and leaves the campaign."
surrounded: "{{force}} had no tile of yours to withdraw to from {{at}}, and is disbanded."
income: "You collected {{points}} {{currency}}(s) from {{places}} tile(s)."
score-places: "holding {{score}} tile(s)"
