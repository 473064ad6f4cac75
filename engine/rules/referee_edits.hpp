#pragma once

#include "engine/turn/turn.hpp"

// The numbers that a referee's command sets. A signed number is a delta to the current value.
namespace fieldpost {

namespace field {

inline Field make_number_or_delta(std::string keyword) {
  Field field_spec = make_number(std::move(keyword));
  field_spec.accepts_delta = true;
  return field_spec;
}

}  // namespace field

class NumberEdits {
 public:
  explicit NumberEdits(const Order& order) : order_(order) {}

  // Returns the value that the order gives `keyword`, or `old_value` if it lacks that field. Calls `reject_order` if a
  // delta takes the value below 0 or above `max_number`.
  template <std::integral Number>
  Number resolve_value(std::string_view keyword, Number old_value) {
    return static_cast<Number>(resolve_points(keyword, old_value));
  }

  // Adds the old and new value of each resolved field to the message `receipt`.
  Message add_to_receipt(Message receipt) const;

 private:
  Points resolve_points(std::string_view keyword, Points old_value);

  const Order& order_;
  Value::Items changes_;
};

// Logs the referee's edit `order`, and notifies `affected_players`: `no_player` means all.
Message record_edit(TurnContext& turn, const std::vector<PlayerId>& affected_players, const Order& order);

}  // namespace fieldpost
