// Towns and strongholds yield income, have a garrison, and support forces of fixed sizes.

#include "engine/mechanics/territory/settlements.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/rules/faction_names.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/rules/retreat_hooks.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct SettlementKind {
  std::optional<int> income;
  std::map<std::string, int> supports;
  std::optional<std::string> coastal_kind;  // the kind that it becomes on the coast
  FIELDPOST_RECORD("income", income, "supports", supports, "on_the_coast", coastal_kind)
};

struct SettlementSettings {
  std::map<std::string, SettlementKind> settlements;
  std::vector<std::string> sea_terrain;  // no army enters it, and adjacent tiles are coastal
  int garrison_points = 0;
  std::map<std::string, int> force_points;
  std::map<std::string, int> allies_percent;
  FIELDPOST_RECORD("settlements", settlements, "sea_terrain", sea_terrain, "garrison_points", garrison_points,
                   "force_points", force_points, "allies_percent", allies_percent)
};

struct Tiles {
  static constexpr std::string_view storage_key = "tiles";
  std::map<PlaceId, Tile> tiles;
  FIELDPOST_RECORD("tiles", tiles)
};

struct TileSetup {
  std::optional<std::string> settlement;
  bool coast = false;
  bool tower = false;
  int line = 0;
  FIELDPOST_RECORD("settlement", settlement, "coast", coast, "tower", tower)
};

int get_or_zero(const std::map<std::string, int>& table, const std::string& type) {
  return table.contains(type) ? table.at(type) : 0;
}

// Returns the first type that is placed on the map, or "" if there is none.
std::string get_garrison_type(const Tables& tables) {
  for (const auto& [name, type] : tables.types) {
    if (!type.is_summoned) return name;
  }
  return {};
}

void set_up_tile(const SetupContext& setup_context, PlaceId place, const TileSetup& tile_setup) {
  const auto& kinds = setup_context.campaign.get_settings<SettlementSettings>().settlements;
  PublicState& public_state = setup_context.world.public_state;
  if (!tile_setup.settlement && !tile_setup.coast && !tile_setup.tower) return;
  public_state.state.get_mutable<Tiles>().tiles[place] = {.is_coastal = tile_setup.coast,
                                                          .has_tower = tile_setup.tower};
  if (!tile_setup.settlement) return;
  const std::string kind =
      setup_context.deserializer.match_choice("settlement", *tile_setup.settlement, get_keys(kinds), tile_setup.line);
  if (!kind.empty()) build_on_tile(setup_context.campaign, public_state, place, kind);
}

void mark_coast(PublicState& public_state, const Campaign& campaign) {
  for (std::size_t index = 0; index < public_state.map.size(); ++index) {
    const auto place = static_cast<PlaceId>(index);
    const auto is_sea_place = [&](PlaceId other) { return is_sea(campaign, public_state.map, other); };
    if (is_sea_place(place) || !std::ranges::any_of(public_state.map.get_neighbours(place), is_sea_place)) continue;
    Tile& tile = public_state.state.get_mutable<Tiles>().tiles[place];
    tile.is_coastal = true;
    if (!tile.settlement.empty()) build_on_tile(campaign, public_state, place, std::string(tile.settlement));
  }
}

// A setup or a referee command may omit a force's size.
void apply_default_sizes(const SettlementSettings& settings, TurnContext& turn) {
  for (Player& player : turn.world.players) {
    for (Force& force : player.army.forces) {
      if (force.cost == 0) force.cost = get_or_zero(settings.force_points, force.type);
    }
  }
}

// Returns the error of `force` in an initial army list, or nullopt. A cost of 0 means the default size of its type.
std::optional<Message> check_initial_force(const Campaign& campaign, const Army& army, const Force& force) {
  const auto& settings = campaign.get_settings<SettlementSettings>();
  const int size = get_or_zero(settings.force_points, force.type);
  const Points points = force.cost == 0 ? Points{size} * force.models : force.get_points();
  const auto allies_entry = settings.allies_percent.find(force.type);
  const Value arguments{{"force", force.name},
                        {"type", force.type},
                        {"points", points},
                        {"size", size},
                        {"faction", force.faction},
                        {"own_faction", army.faction},
                        {"percent", get_or_zero(settings.allies_percent, force.type)}};
  // Other mechanics let forces be off the map, but an army must start in a tile.
  if (force.location == no_place && !campaign.tables.get_unit_type(force).is_summoned)
    return Message{"army-needs-tile"_msg, arguments};
  if (size > 0 && points != size) return Message{"force-wrong-size"_msg, arguments};
  if (allies_entry != settings.allies_percent.end() && allies_entry->second < 100 && !force.faction.empty() &&
      make_faction_key(force.faction) != make_faction_key(army.faction) && !army.faction.empty())
    return Message{"force-wrong-faction"_msg, arguments};
  return std::nullopt;
}

bool is_defended_refuge(const TurnContext& turn, const Retreat& retreat, PlaceId place) {
  const PublicState& public_state = turn.world.public_state;
  const PlayerId owner = get_owner(public_state, place);
  const auto has_army_there = [&](PlayerId player_id) {
    return std::ranges::any_of(turn.get_army(player_id).forces, [&](const Force& force) {
      return force.location == place && turn.campaign.tables.is_on_map(force);
    });
  };
  return public_state.are_allied(owner, retreat.owner) &&
         (has_garrison(public_state, place) || has_army_there(retreat.owner) || has_army_there(owner));
}

Message edit_tile(TurnContext& turn, const Order& order) {
  const PlaceId place = turn.get_map().get_place(order.subject);
  if (order.get_text("has") == "nothing") {
    Tile& tile = turn.world.public_state.state.get_mutable<Tiles>().tiles[place];
    tile = {.is_coastal = tile.is_coastal};
  } else {
    build_on_tile(turn.campaign, turn.world.public_state, place, order.get_text("has"));
  }
  return record_edit(turn, {no_player}, order);
}

void describe_size(const SettlementSettings& settings, const Force& force, Value& document) {
  const int percent = get_or_zero(settings.allies_percent, force.type);
  const Value arguments{{"points", force.get_points()},
                        {"type", force.type},
                        {"faction", force.faction},
                        {"allies", percent < 100 ? force.get_points() * percent / 100 : 0},
                        {"any_allies", percent >= 100}};
  document.set("stance", make_message_argument({"type-of-force"_msg, arguments}));
  const bool is_garrison = force.slot == garrison_slot;
  document.set("strength",
               make_message_argument({is_garrison ? "size-of-garrison"_msg : "size-of-force"_msg, arguments}));
}

Value describe_tile(const PublicState& public_state, PlaceId place) {
  const Tile& tile = get_tile(public_state, place);
  return {{"name", public_state.map.get_name(place)},
          {"owner", public_state.get_player_name(get_owner(public_state, place))},
          {"settlement", tile.settlement},
          {"coast", tile.is_coastal},
          {"tower", tile.has_tower}};
}

// Lists the tiles as text, so that a plain-text recipient does not need the map image.
void describe_tiles(const View& view, Value& document) {
  const PublicState& public_state = *view.public_state;
  std::map<PlayerId, std::vector<PlaceId>, std::greater<>> places_by_owner;
  for (const auto& [place, player_id] : public_state.owners) places_by_owner[player_id].push_back(place);
  Value::Items tiles;
  for (const auto& [place, tile] : public_state.state.get<Tiles>().tiles) {
    tiles.push_back(describe_tile(public_state, place));
    if (get_owner(public_state, place) == no_player && (tile.has_tower || !tile.settlement.empty()))
      places_by_owner[no_player].push_back(place);
  }
  std::vector<Message> lines;
  for (const auto& [player_id, places] : places_by_owner) {
    Value::Items player_tiles;
    for (const PlaceId place : places)
      player_tiles.emplace_back(describe_tile(public_state, place)).set("last", place == places.back());
    const Message line{"tiles-of-player"_msg,
                       {{"owner", public_state.get_player_name(player_id)},
                        {"team", player_id == no_player ? "" : public_state.get_team(player_id)},
                        {"count", places.size()},
                        {"tiles", player_tiles}}};
    lines.insert(player_id == no_player ? lines.end() : lines.begin(), line);
  }
  const std::vector<std::string> coastal_names = get_place_names(view.get_map(), get_coastal_places(public_state));
  if (!coastal_names.empty()) lines.push_back({"tiles-on-the-coast"_msg, {{"tiles", join(coastal_names, ", ")}}});
  add_panel(document, {"tiles-title"_msg}, lines);
  document.set("tiles", std::move(tiles));
}

void add_tile_markers(const PublicState& public_state, const View* /*view*/, std::vector<MapMarker>& markers) {
  for (const auto& [place, tile] : public_state.state.get<Tiles>().tiles) {
    const PlayerId owner = get_owner(public_state, place);
    if (!tile.settlement.empty()) markers.push_back({place, tile.settlement, "", owner});
    if (tile.has_tower) markers.push_back({place, tower_kind, "", owner});
  }
}

void check_settlement_settings(CampaignBuilder& builder, const SettlementSettings& settings) {
  const auto require_types = [&](const std::map<std::string, int>& table, std::string_view key) {
    builder.require_each_of(get_keys(builder->tables.types), get_keys(table), key);
  };
  require_types(settings.force_points, "force_points");
  require_types(settings.allies_percent, "allies_percent");
  for (const auto& [name, kind] : settings.settlements) {
    require_types(kind.supports, "settlements");
    builder.require_one_of(get_keys(settings.settlements), kind.coastal_kind.value_or(name), "settlements");
  }
  for (const auto& entry : settings.allies_percent)
    builder.require_setting(entry.second <= 100, "allies_percent", "allies-over-all"_msg);
  builder.require_each_of(get_keys(builder->tables.terrain), settings.sea_terrain, "sea_terrain");
  builder.require_setting(settings.garrison_points > 0, "garrison_points", "setting-zero"_msg);
  builder.require_setting(!get_garrison_type(builder->tables).empty(), "types", "setting-empty"_msg);
  const auto& territory_settings = builder->get_settings<TerritorySettings>();
  builder.require_setting(territory_settings.holdings_are_public && territory_settings.holdings_persist, "settlements",
                          "settlements-need-owners"_msg);
}

void declare_settlements(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<SettlementSettings>();
  check_settlement_settings(builder, settings);
  builder.get_hooks<SetupKeys>().place_keys.add_keys<TileSetup>(set_up_tile);
  builder->initial_list_checks.emplace_back([&](const Army& army, std::vector<Message>& errors) {
    for (const Force& force : army.forces) {
      if (auto error = check_initial_force(campaign, army, force)) errors.push_back(std::move(*error));
    }
  });
  builder.get_hooks<TerritoryHooks>().income_modifiers.emplace_back(
      [&](const PublicState& public_state, const Army&, PlaceId place, int& income) {
        const std::string& kind = get_tile(public_state, place).settlement;
        if (!kind.empty()) income += settings.settlements.at(kind).income.value_or(0);
      });
  builder.get_hooks<RetreatHooks>().destination_kinds["defended"] = is_defended_refuge;
  builder->steps["coast"] = [](TurnContext& turn) { mark_coast(turn.world.public_state, turn.campaign); };
  builder->steps["sizes"] = [&](TurnContext& turn) { apply_default_sizes(settings, turn); };
  std::vector<std::string> choices = get_buildable_kinds(campaign);
  choices.emplace_back("nothing");
  builder.add_referee_command(
      {"tile", field::make_name("", "place"), {field::make_choice("has", choices), field::make_prose("because")}},
      edit_tile);
  builder->rules.force_detail_writers.emplace_back(
      [&](const Force& force, Value& document) { describe_size(settings, force, document); });
  builder->rules.section_writers.emplace_back(describe_tiles);
  builder->rules.marker_providers.emplace_back(add_tile_markers);
}

const Mechanic settlements_mechanic("settlements", declare_settlements, {"territory"});

}  // namespace

const Tile& get_tile(const PublicState& public_state, PlaceId place) {
  static const Tile empty_tile;
  const auto& tiles = public_state.state.get<Tiles>().tiles;
  const auto found = tiles.find(place);
  return found == tiles.end() ? empty_tile : found->second;
}

bool is_sea(const Campaign& campaign, const Map& map, PlaceId place) {
  return std::ranges::contains(campaign.get_settings<SettlementSettings>().sea_terrain, map.get_terrain(place));
}

std::vector<PlaceId> get_coastal_places(const PublicState& public_state) {
  std::vector<PlaceId> places;
  for (const auto& [place, tile] : public_state.state.get<Tiles>().tiles) {
    if (tile.is_coastal) places.push_back(place);
  }
  return places;
}

PlayerId get_owner(const PublicState& public_state, PlaceId place) {
  const auto found = public_state.owners.find(place);
  return found == public_state.owners.end() ? no_player : found->second;
}

bool has_garrison(const PublicState& public_state, PlaceId place) {
  return get_owner(public_state, place) != no_player && !get_tile(public_state, place).settlement.empty();
}

Force make_garrison(const Campaign& campaign, const PublicState& public_state, PlaceId place) {
  return {.name = public_state.map.get_name(place) + " " + garrison_slot,
          .location = place,
          .type = get_garrison_type(campaign.tables),
          .slot = garrison_slot,
          .models = 1,
          .cost = campaign.get_settings<SettlementSettings>().garrison_points,
          .full_models = 1};
}

std::vector<std::string> get_buildable_kinds(const Campaign& campaign) {
  std::vector<std::string> kinds = get_keys(campaign.get_settings<SettlementSettings>().settlements);
  kinds.emplace_back(tower_kind);
  return kinds;
}

std::string build_on_tile(const Campaign& campaign, PublicState& public_state, PlaceId place,
                          const std::string& building) {
  Tile& tile = public_state.state.get_mutable<Tiles>().tiles[place];
  if (building == tower_kind) {
    tile.has_tower = true;
    return building;
  }
  const auto& kinds = campaign.get_settings<SettlementSettings>().settlements;
  tile.settlement = tile.is_coastal ? kinds.at(building).coastal_kind.value_or(building) : building;
  // A port is coastal, whether or not its setup specifies that.
  tile.is_coastal = tile.is_coastal ||
                    std::ranges::any_of(kinds, [&](const auto& kind) { return kind.second.coastal_kind == building; });
  return tile.settlement;
}

int get_support(const Campaign& campaign, const PublicState& public_state, PlaceId place, const std::string& type) {
  const std::string& kind = get_tile(public_state, place).settlement;
  if (kind.empty()) return 0;
  return get_or_zero(campaign.get_settings<SettlementSettings>().settlements.at(kind).supports, type);
}

std::vector<PlaceId> find_bases(const Campaign& campaign, const PublicState& public_state, PlayerId player_id,
                                const std::string& type) {
  std::vector<PlaceId> bases;
  for (const auto& [place, owner] : public_state.owners) {
    if (owner == player_id && get_support(campaign, public_state, place, type) > 0) bases.push_back(place);
  }
  return bases;
}

int get_spare_capacity(const Campaign& campaign, const PublicState& public_state, const Army& army,
                       const std::string& type) {
  int capacity = -static_cast<int>(std::ranges::count(army.forces, type, &Force::type));
  for (const Holding& holding : army.holdings) capacity += get_support(campaign, public_state, holding.location, type);
  return capacity;
}

Force make_force(const Campaign& campaign, std::string name, const std::string& type) {
  return {.name = std::move(name),
          .type = type,
          .models = 1,
          .cost = get_or_zero(campaign.get_settings<SettlementSettings>().force_points, type),
          .full_models = 1};
}

}  // namespace fieldpost
