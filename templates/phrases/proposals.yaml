# A line that was probably meant as an order, and how to complete it. Each has the arguments verb and orders.
# The receipt says once how to accept them (parts/how-to-answer.txt).

proposal-guess: "Did you mean “{{orders}}”?"
proposal-confirm: "This was read as “{{orders}}”, and needs your go-ahead."
proposal-unread-words: "“{{typed}}” was not understood. Did you mean “{{orders}}”?"
proposal-ambiguous: "This could mean more than one thing. Reply with one of: {{readings}}."
proposal-missing-value: "“{{orders}}” still needs its “{{field}}”. Reply with {{#options}}one of: {{options}}{{/options}}{{^options}}that alone{{#choices}}, one of: {{choices}}{{/choices}}{{/options}}."
proposal-missing-values: "“{{orders}}” still needs these: {{field}}. Reply with them on one line."
proposal-invalid-value: "“{{typed}}” does not fit “{{field}}” in “{{orders}}”. Reply with {{#options}}one of: {{options}}{{/options}}{{^options}}the right value{{#choices}}, one of: {{choices}}{{/choices}}{{/options}}."
