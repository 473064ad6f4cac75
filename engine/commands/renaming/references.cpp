#include "engine/commands/renaming/references.hpp"

#include <cctype>
#include <ranges>

#include "base/text.hpp"

namespace fieldpost {
namespace {

using StoredKeys = std::vector<std::string_view>;

// Where the names of one NameChange::Kind are stored.
struct ReferenceSchema {
  StoredKeys field_kinds;  // of an order's subject and fields
  StoredKeys name_keys;    // members that hold a name, or a list of names
  StoredKeys table_keys;   // members that hold a table keyed by name
};

const ReferenceSchema& get_reference_schema(NameChange::Kind kind) {
  static const std::map<NameChange::Kind, ReferenceSchema> schemas{
      {NameChange::Kind::force,
       {{"force", "combatant", "subject"},
        {"force", "forces", "column", "banner", "fleet", "army", "parent", "absorbed"},
        {"cancelled", "packets", "of_columns"}}},
      {NameChange::Kind::player,
       {{"player", "recipient"},
        {"player", "owner", "winner", "attacker", "defender", "opponents", "invaders", "buyer"},
        {}}},
      {NameChange::Kind::battle,
       {{"battle", "combatant", "subject"}, {"battle", "battles"}, {"cancelled", "by_battle"}}}};
  return schemas.at(kind);
}

// Historical records keep their original names. A sighting is its observer's knowledge.
constexpr std::array historical_keys{"events", "sightings", "decisions", "amendments", "plans"};
// The members that identify the owner of the forces in a record.
constexpr std::array owner_keys{"seat", "owner", "player", "about", "of"};
constexpr std::array tables_keyed_by_player{"removed", "of_columns"};

bool is_stored_table(const Value& stored) {
  return stored.has_kind(Value::Kind::list) &&
         !std::ranges::any_of(stored.get_items(), [](const Value& entry) { return entry.get_items().size() != 2; });
}

bool is_word_character(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || static_cast<unsigned char>(byte) >= 0x80;
}

std::string replace_word(std::string text, std::string_view word, std::string_view replacement) {
  for (std::size_t start = text.find(word); start != std::string::npos && !word.empty();) {
    const std::size_t end = start + word.size();
    const bool is_whole_word =
        (start == 0 || !is_word_character(text[start - 1])) && (end == text.size() || !is_word_character(text[end]));
    if (is_whole_word) text.replace(start, word.size(), replacement);
    start = text.find(word, start + (is_whole_word ? replacement.size() : 1));
  }
  return text;
}

std::vector<std::string> split_text(const std::string& text, std::string_view separator) {
  std::vector<std::string> parts;
  for (const auto part : std::views::split(text, separator)) parts.emplace_back(part.begin(), part.end());
  return parts;
}

class ReferenceRenamer {
 public:
  ReferenceRenamer(const Campaign& campaign, const World& world, const NameChange& change)
      : campaign_(campaign), world_(world), change_(change), schema_(get_reference_schema(change.kind)) {}

  Value rewrite_value(const Value& stored, PlayerId owner) const {
    if (stored.has_kind(Value::Kind::list))
      return map_items(stored, [&](const Value& item) { return rewrite_value(item, owner); });
    if (!stored.has_kind(Value::Kind::map)) return stored;
    if (stored.find("verb") != nullptr && stored.find("subject") != nullptr)
      return rewrite_order(stored, get_owner(stored["fields"], owner));
    owner = get_owner(stored, owner);
    Value::Members members;
    for (const auto& [key, member] : stored.get_members())
      members.emplace_back(key, rewrite_member(stored, key, member, owner));
    return members;
  }

 private:
  template <class Transform>
  static Value map_items(const Value& list, Transform transform) {
    if (!list.has_kind(Value::Kind::list)) return list;
    Value::Items items;
    for (const Value& item : list.get_items()) items.push_back(transform(item));
    return items;
  }

  bool is_change_kind(NameChange::Kind kind) const { return change_.kind == kind; }

  // A force's name is unique only within its army.
  bool applies_to(PlayerId owner) const { return !is_change_kind(NameChange::Kind::force) || owner == change_.player; }

  PlayerId get_owner(const Value& record, PlayerId outer_owner) const {
    for (const char* key : owner_keys) {
      const Value& value = record[key];
      const PlayerId player_id = value.has_kind(Value::Kind::number) ? static_cast<PlayerId>(value.get_number())
                                 : value.has_kind(Value::Kind::text) ? world_.public_state.find_player(value.get_text())
                                                                     : no_player;
      if (player_id != no_player && player_id != referee) return player_id;
    }
    return outer_owner;
  }

  Value rename_value(const Value& names, PlayerId owner) const {
    if (names.has_kind(Value::Kind::list))
      return map_items(names, [&](const Value& name) { return rename_value(name, owner); });
    if (!names.has_kind(Value::Kind::text)) return rewrite_value(names, owner);
    return applies_to(owner) && names.get_text() == change_.old_name ? change_.new_name : names;
  }

  std::string rename_in_list(const std::string& text, std::string_view separator) const {
    if (text == change_.old_name) return change_.new_name;
    std::vector<std::string> parts = split_text(text, separator);
    std::ranges::replace(parts, change_.old_name, change_.new_name);
    return join(parts, separator);
  }

  Value rewrite_member(const Value& record, const std::string& key, const Value& member, PlayerId owner) const {
    if (std::ranges::contains(historical_keys, key)) return member;
    if (key == "house_rules") return rewrite_script_memory(member, owner);
    if (key == "name") return has_renamed_name(record) ? rename_value(member, owner) : member;
    if (key == "subject" && record.find("asks") != nullptr)
      return rewrite_question_subject(record["kind"].get_text(), member.get_text(), owner);
    if (key == "in_sight")
      return map_items(member, [&](const Value& pair) { return rewrite_sight_pair(pair.get_text()); });
    if (is_change_kind(NameChange::Kind::player) && member.has_kind(Value::Kind::text)) {
      if (key == "mission_for") return rename_in_list(member.get_text(), "\n");
      if (std::ranges::contains(schema_.name_keys, key)) return rename_in_list(member.get_text(), ", ");
    }
    if (std::ranges::contains(schema_.name_keys, key)) return rename_value(member, owner);
    if (std::ranges::contains(tables_keyed_by_player, key) && is_stored_table(member)) {
      return map_items(member, [&](const Value& entry) {
        const Value& player_id = entry.get_items().at(0);
        return Value::Items{player_id,
                            rewrite_table(key, entry.get_items().at(1), static_cast<PlayerId>(player_id.get_number()))};
      });
    }
    return rewrite_table(key, member, owner);
  }

  Value rewrite_table(const std::string& key, const Value& table, PlayerId owner) const {
    if (!std::ranges::contains(schema_.table_keys, key) || !is_stored_table(table)) return rewrite_value(table, owner);
    return map_items(table, [&](const Value& entry) {
      return Value::Items{rename_value(entry.get_items().at(0), owner), rewrite_value(entry.get_items().at(1), owner)};
    });
  }

  // Returns whether the member `name` of `record` is a name of the kind that is being changed.
  bool has_renamed_name(const Value& record) const {
    if (record.find("sides") != nullptr) return is_change_kind(NameChange::Kind::battle);
    // The one troop of each side in a friendly game is named after its player.
    if (record["slot"].get_text() == "friendly") return is_change_kind(NameChange::Kind::player);
    return record.find("at") != nullptr && is_change_kind(NameChange::Kind::force);
  }

  Value rewrite_order(Value order, PlayerId owner) const {
    const std::string name = order["verb"].get_text();
    const OrderRule* rule = nullptr;
    for (const OrderRule& candidate : campaign_.rules.orders) {
      if (candidate.verb.name == name) rule = &candidate;
    }
    const Verb* verb = rule != nullptr ? &rule->verb : find_by(campaign_.referee_verbs, &Verb::name, name);
    if (verb == nullptr) return order;
    if (std::ranges::contains(schema_.field_kinds, verb->subject.kind))
      order.set("subject", rename_value(order["subject"], owner));
    Value fields = order["fields"];
    for (const Field& field : verb->fields) {
      const Value* value = fields.find(get_field_key(field));
      if (value != nullptr && std::ranges::contains(schema_.field_kinds, field.kind))
        fields.set(get_field_key(field), rename_value(*value, owner));
    }
    order.set("fields", std::move(fields));
    return order;
  }

  std::string rewrite_question_subject(const std::string& kind, const std::string& subject, PlayerId owner) const {
    const auto& [change_kind, player, old_name, new_name] = change_;
    const bool is_about_battle = std::ranges::contains(
        std::array{"result", "agree", "losses", "excused_losses", "dispute", "unplayed", "mission"}, kind);
    if (is_about_battle != is_change_kind(NameChange::Kind::battle)) return subject;
    if (change_kind != NameChange::Kind::player) {
      const std::string owner_suffix = " of " + world_.public_state.get_player_name(player);
      if (kind == "retreat") return subject == old_name + owner_suffix ? new_name + owner_suffix : subject;
      return applies_to(owner) && subject == old_name ? new_name : subject;
    }
    if (kind == "retreat" && subject.ends_with(" of " + old_name))
      return subject.substr(0, subject.size() - old_name.size()) + new_name;
    const bool starts_with_player = std::ranges::contains(std::array{"miss", "unlisted", "ask", "allies"}, kind);
    return starts_with_player && owner == player && subject.starts_with(old_name)
               ? new_name + subject.substr(old_name.size())
               : subject;
  }

  // Two columns in sight of each other, as four lines: player, force, player, force.
  std::string rewrite_sight_pair(const std::string& pair) const {
    std::vector<std::string> lines = split_text(pair, "\n");
    for (std::size_t index = 0; index + 1 < lines.size(); index += 2) {
      if (world_.public_state.find_player(lines[index]) != change_.player) continue;
      std::string& name = lines[is_change_kind(NameChange::Kind::force) ? index + 1 : index];
      if (name == change_.old_name) name = change_.new_name;
    }
    return join(lines, "\n");
  }

  // A script's data has no schema. A force's name in it is assumed to be this player's force if the data belongs to or
  // names the player, or if no other army has a force of that name.
  Value rewrite_script_memory(Value memory, PlayerId owner) const {
    if (is_change_kind(NameChange::Kind::battle)) return memory;
    const auto has_same_name = [&](PlayerId other_player) {
      return other_player != change_.player &&
             world_.get_player(other_player).army.find_force_or_unit(change_.old_name) != nullptr;
    };
    const bool should_rename = applies_to(owner) || !std::ranges::any_of(world_.get_active_players(), has_same_name);
    memory.set("facts", rewrite_script_value(memory["facts"], should_rename));
    return memory;
  }

  Value rewrite_script_value(const Value& value, bool should_rename) const {
    const auto mentions_player = [&](const Value& text) {
      const std::string& player = world_.public_state.get_player_name(change_.player);
      return text.has_kind(Value::Kind::text) && replace_word(text.get_text(), player, "") != text.get_text();
    };
    should_rename = should_rename || mentions_player(value) ||
                    std::ranges::any_of(value.get_items(), mentions_player) ||
                    std::ranges::any_of(value.get_members(), [&](const Value::Member& member) {
                      return mentions_player(member.first) || mentions_player(member.second);
                    });
    const auto rename_text = [&](const std::string& text) {
      return should_rename ? replace_word(text, change_.old_name, change_.new_name) : text;
    };
    if (value.has_kind(Value::Kind::text)) return rename_text(value.get_text());
    if (value.has_kind(Value::Kind::list))
      return map_items(value, [&](const Value& item) { return rewrite_script_value(item, should_rename); });
    if (!value.has_kind(Value::Kind::map)) return value;
    Value::Members members;
    for (const auto& [key, member] : value.get_members())
      members.emplace_back(rename_text(key), rewrite_script_value(member, should_rename));
    return members;
  }

  const Campaign& campaign_;
  const World& world_;
  const NameChange& change_;
  const ReferenceSchema& schema_;
};

}  // namespace

Value rename_references(const Campaign& campaign, const World& world, const NameChange& change, const Value& stored,
                        PlayerId owner) {
  return ReferenceRenamer(campaign, world, change).rewrite_value(stored, owner);
}

}  // namespace fieldpost
