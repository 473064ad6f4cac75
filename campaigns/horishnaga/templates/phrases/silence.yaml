# Here a force without new orders does not hold: it goes on with its old ones.
silence-orders: "your forces go on with the orders that they have. {{cost}}"
silence-after-submitting: "your forces go on with the orders that they have. That does not count as a missed turn, since you have already written this turn."
forces-held: "Your forces went on with the orders that they had."
orders-missed: "You sent no orders, so your forces went on with those that they had."
