# Worked examples that would pass without showing what they claim.
example-die-unused: "No die called “{{label}}” was rolled, so fixing it did nothing. {{#labels}}The example rolled: {{labels}}.{{/labels}}{{^labels}}The example rolled no dice.{{/labels}}"
example-die-out-of-range: "The die “{{label}}” cannot roll {{roll}}."
example-text-not-mailed: "{{path}} has {{expected}}, but no mail to that player contains its text. Check the campaign's templates, and that it happens after the game has begun."
example-die-rolled: "The die “{{label}}” is listed under “unrolled_dice”, but was rolled."
