goal-places: "the most tiles"
score-places: "holding {{score}} tile(s)"
