# Allies, vehicle squadrons, kills and characters' wounds.
allies-resemble-barred: "{{one}} and {{other}} look like a pair that cannot serve together. Your purchase is made only if the referee allows it."
silence-allies-refused: "it is refused, since it looks like a barred pair."
vehicles-lost-and-immobilised: "{{force}}: {{destroyed}} destroyed, and {{immobilised}} immobilised for {{turns}} turn(s)."
vehicles-partly-abandoned: "{{force}} left {{count}} immobilised vehicle(s) behind at {{at}}."
hint-squadron: "For a squadron, write a line for each different hit, with “models” if several vehicles took it."
kill-without-victim: "{{force}}'s kill earns nothing: the enemy's losses come to {{lost}} point(s), and a kill must be worth more than {{over}}."
list-rule-wounds: "Give each character's “wounds”. One that you leave at 1 is dead for good the first time that they fall"
character-has-one-wound: "{{force}} has 1 wound, and so is dead for good the first time that they fall. If they have more, send the line again with “wounds” and the number."
