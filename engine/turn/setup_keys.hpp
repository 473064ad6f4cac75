#pragma once

#include <functional>
#include <vector>

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// The context that mechanics get while a world is built from a setup.
struct SetupContext {
  const Campaign& campaign;
  World& world;
  Deserializer& deserializer;       // collects errors
  bool check_initial_lists = true;  // false for a worked example, which starts in mid-campaign

  // Returns `no_place`, and adds an error at `line`, if no place is called `name`.
  PlaceId resolve_place(const std::string& name, int line) const;
};

struct SetupKey {
  std::string_view name;
  Value::Kind kind;  // null for a key that accepts any kind
};

void append_setup_keys(SchemaGetter get_record_schema, std::vector<SetupKey>& keys);

template <Record T>
std::vector<SetupKey> get_setup_keys() {
  std::vector<SetupKey> keys;
  append_setup_keys(get_schema<T>, keys);
  return keys;
}

// The keys that mechanics add to one part of a setup. `Subject` identifies the part being read.
template <class... Subject>
class SetupExtension {
 public:
  // Adds the keys of `T`. `handler` receives their values, unless there are errors.
  template <Record T, class Handler>
  void add_keys(Handler handler) {
    append_setup_keys(get_schema<T>, keys_);
    schemas_.push_back(get_schema<T>);
    handlers_.emplace_back([handler](const SetupContext& setup_context, const Value& source, Subject... subject) {
      T values;
      setup_context.deserializer.read_known_keys(source, values);
      if (setup_context.deserializer.is_valid()) handler(setup_context, subject..., values);
    });
  }

  void read_keys(const SetupContext& setup_context, const Value& source, std::span<const std::string_view> own_keys,
                 Subject... subject) const {
    if (!source.get_members().empty()) {
      std::vector<std::string_view> known_keys(own_keys.begin(), own_keys.end());
      for (const SetupKey& key : keys_) known_keys.push_back(key.name);
      setup_context.deserializer.reject_unknown_keys(source, known_keys);
    }
    for (const auto& handler : handlers_) handler(setup_context, source, subject...);
  }

  const std::vector<SetupKey>& get_keys() const { return keys_; }
  const std::vector<SchemaGetter>& get_schemas() const { return schemas_; }  // one per `add_keys` call

 private:
  std::vector<SetupKey> keys_;
  std::vector<SchemaGetter> schemas_;
  std::vector<std::function<void(const SetupContext&, const Value&, Subject...)>> handlers_;
};

// Read in this order, once the map and the players' names and teams are known.
struct SetupKeys {
  SetupExtension<PlaceId> place_keys;  // every named place, and each hex that `details` lists
  SetupExtension<PlayerId, Force&> unit_keys;
  SetupExtension<PlayerId, Force&> force_keys;
  SetupExtension<PlayerId> player_keys;
  SetupExtension<> game_keys;
};

}  // namespace fieldpost
