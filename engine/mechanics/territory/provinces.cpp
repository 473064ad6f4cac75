#include "engine/mechanics/territory/provinces.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct PublicProvinces {
  static constexpr std::string_view storage_key = "provinces";
  std::map<PlaceId, Province> places;
  FIELDPOST_RECORD("places", places)
};

// In the world's state, all provinces; in an army's, those that it holds.
struct KnownProvinces {
  static constexpr std::string_view storage_key = "province_secrets";
  std::map<PlaceId, PrivateProvinceData> places;
  FIELDPOST_RECORD("places", places)
};

struct ProvinceSpec {
  std::optional<int> size;
  std::optional<int> points;
  std::map<std::string, std::string> picks;
  std::optional<std::string> battlefield;
  bool natives = false;
  int line = 0;
  FIELDPOST_RECORD("size", size, "points", points, "picks", picks, "battlefield", battlefield, "natives", natives)
};

struct CapitalSpec {
  std::optional<std::string> capital;
  int line = 0;
  FIELDPOST_RECORD("capital", capital)
};

template <class Data>
Data get_or_default(const std::map<PlaceId, Data>& places, PlaceId place) {
  const auto found = places.find(place);
  return found == places.end() ? Data() : found->second;
}

void read_province(const SetupContext& setup_context, PlaceId place, const ProvinceSpec& spec) {
  setup_context.world.public_state.state.get_mutable<PublicProvinces>().places[place] = {spec.size.value_or(0),
                                                                                         spec.natives};
  PrivateProvinceData& private_data = setup_context.world.state.get_mutable<KnownProvinces>().places[place];
  private_data = {spec.points.value_or(0), {}, normalize_name(spec.battlefield.value_or(""))};
  for (const auto& [input_text, count_text] : spec.picks) {
    const std::string pick = setup_context.deserializer.match_choice(
        "picks", input_text, setup_context.campaign.get_settings<ProvinceSettings>().picks, spec.line);
    const auto halves = parse_halves(count_text);
    if (!halves) setup_context.deserializer.add_error(spec.line, {"setting-not-halves"_msg, {{"key", input_text}}});
    private_data.picks[pick] = halves.value_or(0);
  }
}

void refresh_known_provinces(World& world, PlayerId player_id) {
  Army& army = world.get_player(player_id).army;
  auto& known_provinces = army.state.get_mutable<KnownProvinces>().places;
  known_provinces.clear();
  for (const Holding& holding : army.holdings)
    known_provinces[holding.location] = get_private_province_data(world, holding.location);
}

void make_capital(const Campaign& campaign, World& world, PlayerId player_id, PlaceId place) {
  set_holder(campaign, world, player_id, place);
  world.public_state.state.get_mutable<PublicProvinces>().places[place].capital = true;
}

// A late joiner's capital is their start place, if no player holds it.
void update_province_records(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const PlaceId start_place = turn.get_army(player_id).state.get<NewPlayerState>().start_place;
    if (start_place != no_place && turn.get_army(player_id).holdings.empty() &&
        get_holder(turn.world, start_place) == no_player)
      make_capital(turn.campaign, turn.world, player_id, start_place);
    refresh_known_provinces(turn.world, player_id);
  }
}

void read_capital(const SetupContext& setup_context, PlayerId player_id, const CapitalSpec& spec) {
  const PlaceId place = spec.capital ? setup_context.resolve_place(*spec.capital, spec.line) : no_place;
  if (!spec.capital && setup_context.check_initial_lists)
    setup_context.deserializer.add_error(
        spec.line, {"no-capital"_msg, {{"player", setup_context.world.public_state.get_player_name(player_id)}}});
  if (place != no_place) {
    if (!std::ranges::contains(std::array{no_player, player_id}, get_holder(setup_context.world, place)))
      setup_context.deserializer.add_error(spec.line, {"held-twice"_msg, {{"at", spec.capital.value_or("")}}});
    make_capital(setup_context.campaign, setup_context.world, player_id, place);
  }
  refresh_known_provinces(setup_context.world, player_id);
}

Points sum_held_size(const PublicState& public_state, const Army& army) {
  Points total = 0;
  for (const Holding& holding : army.holdings) total += get_province(public_state, holding.location).size;
  return total;
}

void render_provinces(const View& view, Value& document) {
  std::vector<Message> lines;
  for (const auto& [place, private_data] : view.army.state.get<KnownProvinces>().places) {
    lines.push_back({"province-held"_msg,
                     {{"at", view.get_map().get_name(place)},
                      {"size", get_province(*view.public_state, place).size},
                      {"picks", private_data.describe_yield().arguments["picks"]}}});
  }
  const Points size = sum_held_size(*view.public_state, view.army);
  document.set("size_held", size);
  add_panel(document, {"panel-provinces"_msg, {{"size", size}}}, lines);
}

void add_province_markers(const PublicState& public_state, const View* /*view*/, std::vector<MapMarker>& markers) {
  for (const auto& [place, province] : public_state.state.get<PublicProvinces>().places) {
    if (province.capital) markers.push_back({place, "capital"});
    const bool has_natives = province.natives && !public_state.owners.contains(place);
    if (province.size > 0) markers.push_back({place, "size", std::to_string(province.size) + (has_natives ? "*" : "")});
  }
}

void eliminate_landless_players(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const Army& army = turn.get_army(player_id);
    if (!army.holdings.empty() || !army.forces.empty() || is_elimination_exempt(army)) continue;
    turn.remove_player(player_id);
    turn.publish_event({"player-destroyed"_msg, {{"player", turn.get_player_name(player_id)}}});
  }
}

void declare_provinces(CampaignBuilder& builder) {
  builder.load_settings<ProvinceSettings>();
  builder.get_hooks<SetupKeys>().place_keys.add_keys<ProvinceSpec>(read_province);
  builder.get_hooks<SetupKeys>().player_keys.add_keys<CapitalSpec>(read_capital);
  builder->steps["deeds"] = update_province_records;
  builder.get_hooks<TerritoryHooks>().income_modifiers.emplace_back(
      [](const PublicState&, const Army& army, PlaceId place, int& worth) {
        worth += get_or_default(army.state.get<KnownProvinces>().places, place).points;
      });
  auto& victory_hooks = builder.get_hooks<VictoryHooks>();
  victory_hooks.scores["size"] = {"score-size"_msg,
                                  [](const World& world, PlayerId player_id) {
                                    return sum_held_size(world.public_state, world.get_player(player_id).army);
                                  },
                                  {"goal-size"_msg}};
  // A province's size is public, so the total is public wherever the count of places is.
  if (victory_hooks.scores.at("places").get_public_scores) {
    victory_hooks.scores["size"].get_public_scores = [](const PublicState& public_state) {
      std::map<PlayerId, Points> totals;
      for (const auto& [place, owner] : public_state.owners) totals[owner] += get_province(public_state, place).size;
      return totals;
    };
  }
  victory_hooks.victory_checks.emplace_back(eliminate_landless_players);
  builder->rules.section_writers.emplace_back(render_provinces);
  builder->rules.marker_providers.emplace_back(add_province_markers);
}

const Mechanic provinces_mechanic("provinces", declare_provinces, {"territory"});

}  // namespace

std::optional<int> parse_halves(std::string_view text) {
  const bool has_half = text.ends_with(".5");
  if (has_half || text.ends_with(".0")) text.remove_suffix(2);
  const auto integer_part = parse_number(text);
  if (!integer_part || text.starts_with('-') || *integer_part > 1'000) return std::nullopt;
  return static_cast<int>(2 * *integer_part) + int{has_half};
}

std::string format_halves(int halves) { return std::to_string(halves / 2) + (halves % 2 == 1 ? ".5" : ""); }

Message PrivateProvinceData::describe_yield() const {
  Value::Items items;
  for (const auto& [pick, halves] : picks) {
    items.push_back({{"pick", pick},
                     {"count", format_halves(halves)},
                     {"characters", pick == "character"},
                     {"several", halves > 2}});
  }
  return {"province-yield"_msg, {{"points", points}, {"picks", std::move(items)}}};
}

Province get_province(const PublicState& public_state, PlaceId place) {
  return get_or_default(public_state.state.get<PublicProvinces>().places, place);
}

PrivateProvinceData get_private_province_data(const World& world, PlaceId place) {
  return get_or_default(world.state.get<KnownProvinces>().places, place);
}

Picks sum_picks(const Army& army) {
  Picks totals;
  for (const auto& entry : army.state.get<KnownProvinces>().places) {
    for (const auto& [pick, halves] : entry.second.picks) totals[pick] += halves;
  }
  return totals;
}

}  // namespace fieldpost
