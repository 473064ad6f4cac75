#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/game_state.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/model/order.hpp"

namespace fieldpost {

// Converts any model object to a document, with names instead of ids.
class DocumentConverter {
 public:
  explicit DocumentConverter(const PublicState& public_state) : public_state_(public_state) {}

  Value operator()(PlaceId place) const { return public_state_.map.get_name(place); }
  Value operator()(PlayerId player_id) const { return public_state_.get_player_name(player_id); }
  Value operator()(Time time) const { return make_time_argument(time); }
  Value operator()(Duration duration) const { return duration.count(); }
  Value operator()(const Message& message) const { return make_message_argument(message); }

  template <class T>
  Value operator()(const std::optional<T>& optional_value) const {
    return optional_value ? (*this)(*optional_value) : Value();
  }

  template <class T>
  Value operator()(const std::vector<T>& list) const {
    Value::Items items;
    items.reserve(list.size());
    for (const T& item : list) items.push_back((*this)(item));
    return items;
  }

  template <class T>
  Value operator()(const std::map<std::string, T>& table) const {
    Value::Members members;
    for (const auto& [key, item] : table) members.emplace_back(key, (*this)(item));
    return members;
  }

  template <class T>
  Value operator()(const T& object) const {
    if constexpr (Record<T>) {
      Value::Members members;
      // Reserve capacity for the members that callers add.
      members.reserve(2 * record_keys<T>.size());
      for_each_field(object, [&](std::string_view key, const auto& member) {
        // Only the owning mechanic knows which parts of a `State` may be shown.
        if constexpr (!std::same_as<decltype(member), const State&>) members.emplace_back(key, (*this)(member));
      });
      return members;
    } else if constexpr (NamedEnum<T>) {
      return format_enum(object);
    } else {
      return object;
    }
  }

 private:
  const PublicState& public_state_;
};

}  // namespace fieldpost
