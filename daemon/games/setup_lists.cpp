#include "daemon/games/setup_lists.hpp"

#include "base/text.hpp"
#include "daemon/games/roster_mapping.hpp"
#include "daemon/platform/files.hpp"
#include "engine/turn/setup.hpp"
#include "roster/roster_file.hpp"

namespace fieldpost {
namespace {

bool has_list_key(const Value& entry) { return entry.find("list") != nullptr; }

Value set_source_line(Value value, int line) {
  for (const auto& [key, member] : Value::Members(value.get_members())) value.set(key, set_source_line(member, line));
  value.line = line;
  return value;
}

Roster load_roster(const std::string& source, const std::filesystem::path& directory) {
  if (source.contains('\n')) return parse_roster_file(source);
  const std::filesystem::path path = directory / trim(source);
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
    reject_order("roster-file-missing"_msg, {{"path", path.string()}});
  return parse_roster_file(read_bytes(path, max_roster_bytes));
}

// Returns the list that `source` gives. Throws `ValidationError` unless all of it was read.
Roster load_valid_roster(const Value& source, const std::filesystem::path& directory) {
  Roster roster = load_roster(source.get_text(), directory);
  if (auto errors = validate_roster(roster); !errors.empty()) throw ValidationError(std::move(errors));
  return roster;
}

// Returns `force` with its `list` replaced by `muster`.
Value import_force_list(const Campaign& campaign, const Value& force, const std::filesystem::path& directory) {
  if (!supports_muster(campaign)) reject_order("roster-force-not-supported"_msg);
  const Value fields = make_muster_fields(load_valid_roster(force["list"], directory));
  Value muster;
  for (const auto& [key, value] : fields.get_members())
    muster.set(key == "ally-factions" ? "ally_factions" : key, value);
  Value result;
  result.line = force.line;
  for (const auto& [key, value] : force.get_members()) {
    if (key != "list") result.set(key, value);
  }
  result.set("muster", set_source_line(std::move(muster), force["list"].line));
  return result;
}

Value import_player_list(const Campaign& campaign, const Value& player, const std::filesystem::path& directory,
                         std::vector<Message>& remarks) {
  if (!supports_list_import(campaign)) reject_order("roster-not-supported"_msg);
  if (player.find("forces") != nullptr) reject_order("roster-or-forces"_msg);
  const Value& source = player["list"];
  const Roster roster = load_valid_roster(source, directory);
  const std::vector<MappedUnit> units = map_roster_units(campaign, roster);
  Value::Items forces;
  for (const MappedUnit& unit : units) {
    Value force{{"name", unit.command.subject}};
    for (const auto& [key, value] : unit.command.fields.get_members())
      force.set(key, value.get_items().size() == 1 ? value.get_items().front() : value);
    if (const Value* start = player.find("start")) force.set("at", *start);
    forces.push_back(set_source_line(std::move(force), source.line));
    std::vector<std::string> assumptions;
    for (const std::string& key : unit.assumed_keys)
      assumptions.push_back(key == "traits" ? "general" : key + " " + unit.command.fields[key].get_text());
    if (assumptions.empty()) continue;
    remarks.push_back(
        {"roster-setup-assumption"_msg,
         {{"player", player["name"]}, {"force", unit.command.subject}, {"fields", join(assumptions, ", ")}}});
  }

  Value result;
  result.line = player.line;
  for (const auto& [key, value] : player.get_members()) {
    if (key != "list" && key != "start") result.set(key, value);
  }
  if (player.find("faction") == nullptr && !roster.faction.empty())
    result.set("faction", set_source_line(roster.faction, source.line));
  result.set("forces", set_source_line(std::move(forces), source.line));
  return result;
}

}  // namespace

Value::Items import_player_lists(const Campaign& campaign, Value::Items players, const std::filesystem::path& directory,
                                 std::vector<Message>& remarks) {
  std::vector<Diagnostic> errors;
  for (Value& player : players) {
    // Replaces `entry`, which is `player` or one of their forces, with the result of `import_entry`.
    const auto import_list = [&](Value& entry, auto import_entry) {
      if (entry["list"].has_kind(Value::Kind::null)) return;
      try {
        entry = import_entry();
      } catch (const ValidationError& validation_error) {
        for (const Diagnostic& error : validation_error.diagnostics) {
          errors.push_back({{"roster-in-setup"_msg,
                             {{"name", entry["name"]},
                              {"line", error.line > 0 ? std::to_string(error.line) : ""},
                              {"why", make_message_argument(error.cause)}}},
                            entry["list"].line});
        }
      }
    };
    if (Value::Items forces = player["forces"].get_items(); std::ranges::any_of(forces, has_list_key)) {
      for (Value& force : forces) import_list(force, [&] { return import_force_list(campaign, force, directory); });
      player.set("forces", set_source_line(std::move(forces), player["forces"].line));
    }
    import_list(player, [&] { return import_player_list(campaign, player, directory, remarks); });
  }
  if (!errors.empty()) throw ValidationError(std::move(errors));
  return players;
}

bool has_lists(const Value& setup) {
  return std::ranges::any_of(setup["players"].get_items(), [](const Value& player) {
    return has_list_key(player) || std::ranges::any_of(player["forces"].get_items(), has_list_key);
  });
}

}  // namespace fieldpost
