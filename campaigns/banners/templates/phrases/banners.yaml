# Where the usual words do not suit this campaign.
forces-held: "Your banners stayed where they were."
miss-removed: "You have missed too many turns, and are removed from the campaign. Your territories go to nobody."
player-removed: "{{player}}'s nation falls silent, and leaves the campaign."
player-destroyed: "{{player}} has no territory and no banner left, and is out."
all-forfeited: "Nobody played the battle at {{battle}}, so every banner falls back and the territory does not change hands."
verb-losses: "Reports how many models of a unit fell in a battle. Write “losses BATTLE none” if there were no other losses."
