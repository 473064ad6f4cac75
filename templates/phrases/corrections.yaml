# Corrections to past battles, and renaming.

# `settle` on a battle that has ended
battle-corrected: "The referee has corrected a result of turn {{turn}}. {{result}}{{#reason}} The reason: {{reason}}{{/reason}}"
past-battle-corrected: "The record and the standings now have this for turn {{turn}}: {{result}} The sides have been told.{{#effects}} {{.}}{{/effects}}"
tactics-corrected: "{{player}}'s tactic points were {{old}}, and are now {{new}}.{{#has_spent}} {{spent}} more had been spent, and cannot be taken back.{{/has_spent}}"
uncorrected-map: "Not put right: who has held {{battle}} since turn {{turn}} and what it has earned, where the forces stayed or fell back to, and any that were lost in a retreat ({{forces}}). Use “set” or “add” for those."
uncorrected-player-out: "Not put right: {{player}} is out of the game. Use “reinstate” if this battle was the cause."
uncorrected-losses: "Not put right: losses and experience, which still follow the way that the battle was first settled. Use “set”."
uncorrected-final-ranking: "Not put right: the final ranking, which came from the map and the armies as the game ended."
no-such-battle: "There is no battle called {{battle}}{{#turn}} in turn {{turn}}{{/turn}}.{{#suggestion}} Did you mean {{suggestion}}?{{/suggestion}}"
battle-needs-turn: "Battles at {{battle}} ended in turns {{turns}}. Add “turn” and the number of the one that you mean."
past-battle-ruling: "The battle at {{battle}} is over. Give its right result: winner NAME, winner NAME forfeit, forfeit or draw."
result-unchanged: "That is already the result on record for {{battle}}."

# `rename`
verb-rename: "Gives one of your forces a new name. Its orders and battles go with it."
power-rename: "Gives a player or a force a new name. Add “owner” where several armies have a force of that name."
rename-accepted: "{{old}} is now {{new}}, and its orders go with it."
force-renamed: "{{player}}'s {{old}} is now called {{new}}."
force-renamed-by-referee: "The referee has renamed your {{old}} to {{new}}. Its orders go with it."
player-renamed: "{{old}} is now called {{new}}."
rename-not-a-force: "{{force}} is not a force in play. A unit in a roster, or a force that is still on order, cannot be renamed."
rename-hero: "{{force}} is a named hero, and keeps that name."
rename-unchanged: "That is already the name: {{name}}."
rename-needs-owner: "Several armies have a force called {{force}}. Add “owner” and the player's name."
rename-after-dice: "A die has been rolled for {{force}} in its battle. Send this again once the turn has run."
player-name-in-use: "{{name}} is, or was, the name of another player or of a team."
too-many-renames: "You can rename at most {{most}} forces in a turn."
