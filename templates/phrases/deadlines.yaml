# Why silence is not a player's fault. The player and the referee both read these.
letter-unaccepted: "A letter came in time, but nothing in it was accepted as the order or answer that was due."
letter-automatic: "A letter came in time, but it looked like an automatic reply."
letter-unreadable: "A letter came in time that could not be read, so it is not known who sent it."
resume-unannounced: "The mail that said the pause was over did not go out in time."
clock-changed: "The game's clock was changed while this was open."
service-interrupted: "fieldpost was not running when this fell due, or its clock jumped, so reminders may not have gone out."
window-too-short: "There was less than 12 hours in which to answer."

# What silence does, where it costs nothing
miss-waived-while-away: "That does not count as a missed turn, since you are away."
silence-while-away: "nothing is held against you, since you are away."
silence-losses-while-away: "you take no standard losses, since you are away. The referee may set any that are due."
silence-result-available: "{{^may_be_diced}}you lose nothing{{/may_be_diced}}{{#may_be_diced}}you do not forfeit{{/may_be_diced}}, since your side has said in time that it is available to play.{{#may_be_diced}} But the battle cannot be carried over again, so it may be settled by dice, with losses.{{/may_be_diced}}"
silence-diced-while-away: "you do not forfeit, since you are away. But the battle cannot be carried over again, so it may be settled by dice, with losses."

ready-withdrawn: "You are no longer marked ready: a line of your letter looks like an order and was not accepted. Correct it if it was one, and say “ready” again."
deadline-moved-with-waiver: "{{moved}} {{waiver}}"
penalties-waived: "That is {{#holiday}}in a holiday{{/holiday}}{{^holiday}}sooner than it was{{/holiday}}, so nobody is penalised for missing it."
resumed-after-deadline: "The pause is over, and the game is waiting for your answer."
clock-corrected: "The game's clock was wrong, and so were the dates in its last mail. The deadline for turn {{turn}} is {{deadline}}."
alert-clock-jumped: "This machine's clock jumped from {{from}} to {{to}}. If it is now wrong, correct it. No deadline acts before {{until}}, and nobody forfeits for what was open when it jumped."
alert-clock-corrected: "This machine's clock was ahead, and has been corrected. Whatever began in {{game}} meanwhile has started again, and the deadline is {{deadline}}. If a turn ran early, “undo” and “resume” give it back."
