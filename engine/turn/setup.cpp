#include "engine/turn/setup.hpp"

#include <set>

#include "base/text.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_hooks.hpp"

namespace fieldpost {
namespace {

// Returns `input_text` normalized, and adds an error if it is invalid or already in `used_names`.
std::string register_name(const std::string& input_text, std::set<std::string>& used_names, int line,
                          Deserializer& deserializer) {
  std::string name = normalize_name(input_text);
  if (const auto error = find_setup_name_error(name)) {
    deserializer.add_error(line, *error);
  } else if (!used_names.insert(fold_case(name)).second) {
    deserializer.add_error(line, {"name-twice"_msg, {{"name", name}}});
  }
  return name;
}

template <class T>
T get_or_default(std::string_view key, const std::optional<T>& value, const std::optional<T>& default_value, int line,
                 Deserializer& deserializer) {
  if (!value && !default_value) deserializer.add_error(line, {"key-missing"_msg, {{"key", key}}});
  return value.value_or(default_value.value_or(T()));
}

std::string choose_or_default(std::string_view key, const std::optional<std::string>& value,
                              const std::optional<std::string>& default_value, const std::vector<std::string>& choices,
                              int line, Deserializer& deserializer) {
  if (value) return deserializer.match_choice(key, *value, choices, line);
  return choices.empty() ? "" : get_or_default(key, value, default_value, line, deserializer);
}

// Returns the force that `force_setup` describes, without its location and roster.
Force build_base_force(const Tables& tables, const ForceDefaults& defaults, const ForceSetup& force_setup,
                       Deserializer& deserializer) {
  const int line = force_setup.line;
  Force force{
      .name = normalize_name(force_setup.name),
      .type = choose_or_default("type", force_setup.type, defaults.type, get_keys(tables.types), line, deserializer),
      .slot = choose_or_default("slot", force_setup.slot, defaults.slot, tables.slots, line, deserializer),
      .faction = normalize_name(force_setup.faction.value_or("")),
      .models = get_or_default("models", force_setup.models, defaults.models, line, deserializer),
      .cost = force_setup.cost.value_or(defaults.cost.value_or(0)),
      .wounds = force_setup.wounds.value_or(1),
      .full_wounds = force_setup.wounds.value_or(1),
      .experience = force_setup.experience.value_or(0)};
  force.full_models = force.models;
  if (force_setup.points && force.models > 0) force.set_cost(*force_setup.points, force.models);
  if (!force_setup.points && !force_setup.cost && !defaults.cost)
    deserializer.add_error(line, {"cost-missing"_msg, {{"force", force.name}}});
  if (force_setup.points && force_setup.cost && Points{*force_setup.cost} * force.models != *force_setup.points) {
    deserializer.add_error(line, {"cost-contradicts-points"_msg,
                                  {{"force", force.name},
                                   {"models", force.models},
                                   {"cost", *force_setup.cost},
                                   {"points", *force_setup.points}}});
  }
  for (const std::string& trait_list : force_setup.traits) {
    // `traits: character, general` is one YAML scalar.
    for (std::size_t start = 0; start < trait_list.size();) {
      const std::size_t end = std::min(trait_list.find_first_of(",;", start), trait_list.size());
      const std::string trait(trim(std::string_view(trait_list).substr(start, end - start)));
      append_unique(force.traits, deserializer.match_choice("traits", trait, tables.traits, force_setup.line));
      start = end + 1;
    }
  }
  if (force_setup.models == 0 || force.wounds < 1)
    deserializer.add_error(line, {"force-empty"_msg, {{"force", force_setup.name}}});
  return force;
}

void build_army(const SetupContext& setup_context, PlayerId player_id, const PlayerSetup& player_setup) {
  std::set<std::string> names;
  for (const ForceSetup& force_setup : player_setup.forces) {
    register_name(force_setup.name, names, force_setup.line, setup_context.deserializer);
    for (const ForceSetup& unit : force_setup.units)
      register_name(unit.name, names, unit.line, setup_context.deserializer);
    Force force = build_force(setup_context, player_id, force_setup);
    setup_context.world.get_player(player_id).army.forces.push_back(std::move(force));
  }
}

void add_players(World& world, const Setup& setup, Deserializer& deserializer) {
  std::set<std::string> names;
  std::map<std::string, std::string> teams;  // by folded name, the first spelling of each
  for (const PlayerSetup& player_setup : setup.players) {
    const std::string name = register_name(player_setup.name, names, player_setup.line, deserializer);
    world.public_state.player_ids_by_folded_name[fold_case(name)] = static_cast<PlayerId>(world.players.size());
    Army& army = world.players.emplace_back().army;
    army = {.faction = normalize_name(player_setup.faction.value_or("")),
            .treasury = player_setup.treasury.value_or(0)};
    const std::string team = normalize_name(player_setup.team.value_or(""));
    world.public_state.players.push_back(
        {name, army.faction, false, teams.emplace(fold_case(team), team).first->second});
    if (!team.empty() && find_setup_name_error(team))
      deserializer.add_error(player_setup.line, find_setup_name_error(team).value_or(Message()));
  }
}

void read_places(const SetupContext& setup_context, const MapSetup& map) {
  const auto& extra_keys = setup_context.campaign.get_hooks<SetupKeys>().place_keys;
  for (std::size_t index = 0; index < map.places.size(); ++index) {
    extra_keys.read_keys(setup_context, map.places[index].unknown_members, record_keys<SiteSetup>,
                         static_cast<PlaceId>(index));
  }
  if (!map.details.has_kind(Value::Kind::null) && !(map.places.empty() && map.details.has_kind(Value::Kind::map)))
    setup_context.deserializer.add_error(map.details.line, {"details-are-for-hexes"_msg});
  for (const auto& [name, details] : map.details.get_members()) {
    const PlaceId place = setup_context.resolve_place(name, details.line);
    if (!details.has_kind(Value::Kind::map))
      setup_context.deserializer.add_error(details.line, {"expected-map"_msg, {{"key", name}}});
    if (place != no_place) extra_keys.read_keys(setup_context, details, {}, place);
  }
}

}  // namespace

PlaceId SetupContext::resolve_place(const std::string& name, int line) const {
  return find_place(world.public_state.map, name, line, deserializer).value_or(no_place);
}

Force build_force(const SetupContext& setup_context, PlayerId player_id, const ForceSetup& force_setup) {
  const Tables& tables = setup_context.campaign.tables;
  const SetupKeys& extra_keys = setup_context.campaign.get_hooks<SetupKeys>();
  Deserializer& deserializer = setup_context.deserializer;
  const auto build_member = [&](const std::optional<ForceDefaults>& defaults, const ForceSetup& member_setup) {
    Force member = build_base_force(tables, defaults.value_or(ForceDefaults()), member_setup, deserializer);
    if (fold_case(member.faction) == fold_case(setup_context.world.get_player(player_id).army.faction))
      member.faction.clear();
    return member;
  };
  Force force = build_member(tables.force_defaults, force_setup);
  if (force_setup.location) {
    force.location = setup_context.resolve_place(*force_setup.location, force_setup.line);
  } else if (!tables.allows_unplaced_forces) {
    deserializer.add_error(force_setup.line, {"key-missing"_msg, {{"key", "at"}}});
  }
  if (!force_setup.units.empty() && !tables.unit_defaults)
    deserializer.add_error(force_setup.line, {"no-rosters"_msg, {{"force", force_setup.name}}});
  for (const ForceSetup& unit_setup : force_setup.units) {
    if (unit_setup.location || !unit_setup.units.empty())
      deserializer.add_error(unit_setup.line, {"unit-goes-with-force"_msg, {{"unit", unit_setup.name}}});
    force.units.push_back(build_member(tables.unit_defaults, unit_setup));
    extra_keys.unit_keys.read_keys(setup_context, unit_setup.unknown_members, record_keys<ForceSetup>, player_id,
                                   force.units.back());
  }
  extra_keys.force_keys.read_keys(setup_context, force_setup.unknown_members, record_keys<ForceSetup>, player_id,
                                  force);
  if (!deserializer.is_valid()) return force;
  for (const auto& hook : setup_context.campaign.get_hooks<SetupHooks>().on_force_built) {
    for (Force& unit : force.units) hook(setup_context, player_id, unit);
    hook(setup_context, player_id, force);
  }
  return force;
}

std::optional<Message> find_setup_name_error(std::string_view name) {
  if (const auto key = find_name_error(name)) {
    return Message{*key, {{"name", name}, {"most", max_name_length}}};
  }
  const std::string folded_name = fold_case(name);
  if (folded_name == "all" || folded_name == "everyone") return Message{"name-reserved"_msg, {{"name", name}}};
  return std::nullopt;
}

Setup read_setup(const Value& document) {
  Deserializer deserializer;
  Setup setup;
  deserializer.read_value(document, "setup", setup);
  deserializer.throw_if_errors();
  return setup;
}

World build_empty_world(const Campaign& campaign, const Setup& setup) {
  Deserializer deserializer;
  World world;
  world.public_state.map = build_map(campaign.tables, setup.map, deserializer);
  deserializer.throw_if_errors();
  read_places({campaign, world, deserializer}, setup.map);
  deserializer.throw_if_errors();
  return world;
}

World build_world(const Campaign& campaign, const Setup& setup, bool check_initial_lists) {
  Deserializer deserializer;
  World world;
  if (setup.players.empty()) deserializer.reject_unknown_keys(setup.unknown_members, record_keys<Setup>);
  if (setup.players.size() < 2 || setup.players.size() > max_players) {
    deserializer.add_error(setup.line, {"player-count"_msg, {{"most", max_players}}});
  }
  world.public_state.map = build_map(campaign.tables, setup.map, deserializer);
  deserializer.throw_if_errors();
  add_players(world, setup, deserializer);
  const SetupContext setup_context{campaign, world, deserializer, check_initial_lists};
  const SetupKeys& extra_keys = campaign.get_hooks<SetupKeys>();
  read_places(setup_context, setup.map);
  for (const PlayerId player_id : world.get_active_players())
    build_army(setup_context, player_id, setup.players[to_index(player_id)]);
  for (const PlayerId player_id : world.get_active_players()) {
    const PlayerSetup& player_setup = setup.players[to_index(player_id)];
    extra_keys.player_keys.read_keys(setup_context, player_setup.unknown_members, record_keys<PlayerSetup>, player_id);
    if (player_setup.team && !campaign.tables.has_teams) deserializer.add_error(player_setup.line, {"no-teams"_msg});
  }
  extra_keys.game_keys.read_keys(setup_context, setup.unknown_members, record_keys<Setup>);
  deserializer.throw_if_errors();
  for (const auto& hook : campaign.get_hooks<SetupHooks>().on_army_built) {
    for (const PlayerId player_id : world.get_active_players())
      hook(setup_context, player_id, setup.players[to_index(player_id)]);
  }
  for (std::size_t index = 0; index < setup.players.size(); ++index) {
    std::vector<Message> errors;
    for (const auto& check : campaign.army_checks) check(world.players[index].army, errors);
    for (const auto& check : campaign.initial_list_checks) {
      const Army& army = world.players[index].army;
      if (check_initial_lists && !is_army_list_pending(army)) check(army, errors);
    }
    for (Message& error : errors) {
      error.arguments.set("player", setup.players[index].name);
      deserializer.add_error(setup.players[index].line, std::move(error));
    }
  }
  deserializer.throw_if_errors();
  return world;
}

}  // namespace fieldpost
