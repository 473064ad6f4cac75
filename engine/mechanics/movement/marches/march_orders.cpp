#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/movement/marches/marches.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct SeaCrossings {
  static constexpr std::string_view storage_key = "sea_crossings";
  std::map<PlaceId, std::vector<PlaceId>> destinations_by_origin;
  FIELDPOST_RECORD("from", destinations_by_origin)
};

struct CrossingSpec {
  std::vector<std::string> sea_neighbours;
  int line = 0;
  FIELDPOST_RECORD("by_sea", sea_neighbours)
};

void read_crossings(const SetupContext& setup_context, PlaceId place, const CrossingSpec& spec) {
  const Map& map = setup_context.world.public_state.map;
  for (const std::string& name : spec.sea_neighbours) {
    const PlaceId other_place = setup_context.resolve_place(name, spec.line);
    if (other_place == no_place) continue;
    if (!std::ranges::contains(map.get_neighbours(place), other_place))
      setup_context.deserializer.add_error(spec.line,
                                           {"sea-needs-border"_msg, {{"at", map.get_name(place)}, {"to", name}}});
    auto& crossings = setup_context.world.public_state.state.get_mutable<SeaCrossings>().destinations_by_origin;
    append_unique(crossings[place], other_place);
    append_unique(crossings[other_place], place);
  }
}

bool is_sea_crossing(const PublicState& public_state, PlaceId from, PlaceId to) {
  const auto& crossings = public_state.state.get<SeaCrossings>().destinations_by_origin;
  return crossings.contains(from) && std::ranges::contains(crossings.at(from), to);
}

// Returns the places entered, preferring a path over land.
std::vector<PlaceId> find_march_path(const View& view, const Force& banner, const Order& order) {
  const Map& map = view.get_map();
  const PlaceId goal = map.get_place(order.get_text("to"));
  const Value arguments{{"force", banner.name}, {"from", map.get_name(banner.location)}, {"to", map.get_name(goal)}};
  if (goal == banner.location) reject_order("banner-there-already"_msg, arguments);
  std::vector<PlaceId> intermediate_places = map.get_neighbours(banner.location);
  if (!order.has_field("via") && std::ranges::contains(intermediate_places, goal)) return {goal};
  std::erase_if(intermediate_places, [&](PlaceId place) {
    return !std::ranges::contains(map.get_neighbours(place), goal) ||
           (order.has_field("via") && place != map.get_place(order.get_text("via")));
  });
  if (intermediate_places.empty()) reject_order("march-too-far"_msg, arguments);
  std::erase_if(intermediate_places, [&](PlaceId place) { return !is_friendly_place(view, place); });
  if (intermediate_places.empty() || !is_friendly_place(view, goal)) reject_order("march-not-friendly"_msg, arguments);
  const auto crosses_sea = [&](PlaceId via) {
    return is_sea_crossing(*view.public_state, banner.location, via) || is_sea_crossing(*view.public_state, via, goal);
  };
  return {std::ranges::min(intermediate_places, {}, crosses_sea), goal};
}

Message dry_run_march(const Campaign& campaign, const View& view, Order& order) {
  std::vector<PlaceId> places = validate_march_path(campaign, view, order);
  const bool is_forced = places.size() > 1;
  if (is_forced) order.fields.set("via", view.get_map().get_name(places.front()));
  const Force& banner = view.get_force(order.subject);
  places.insert(places.begin(), banner.location);
  Message message{"will-march"_msg,
                  {{"from", view.get_map().get_name(banner.location)},
                   {"to", order.get_text("to")},
                   {"via", order.get_text("via")}}};
  message.arguments.set("foreign", !is_friendly_place(view, places.back()));
  message.arguments.set("size", get_province(*view.public_state, places.back()).size);
  const bool is_owned = view.public_state->owners.contains(places.back());
  message.arguments.set("defended", is_owned);
  message.arguments.set("natives", !is_owned && get_province(*view.public_state, places.back()).natives);
  const Points troop_points = make_banner_list(campaign.get_settings<RosterSettings>(), banner).troop_points;
  message.arguments.set("troops", troop_points);
  message.arguments.set("too_few", troop_points <= message.arguments["size"].get_number());
  for (const auto& hook : campaign.get_hooks<MarchHooks>().preview_hooks)
    hook(banner, get_hardships(campaign, *view.public_state, places, is_forced), message);
  return message;
}

// Weighted towards territories that the banner could capture, especially an enemy's.
std::vector<Order> make_sample_marches(const RosterSettings& settings, const View& view) {
  std::vector<Order> samples;
  for (const Force& banner : view.army.forces) {
    const Points troop_points = make_banner_list(settings, banner).troop_points;
    for (const PlaceId place : view.get_map().find_places_within(banner.location, 2)) {
      const bool is_friendly = is_friendly_place(view, place);
      const bool is_adjacent = view.get_map().get_distance(banner.location, place) == 1;
      const bool is_capturable = !is_friendly && troop_points > get_province(*view.public_state, place).size;
      if (!is_adjacent && !is_friendly) continue;
      const int weight = view.public_state->owners.contains(place) ? 20 : 5;
      samples.insert(samples.end(), is_capturable ? weight : 1,
                     make_order("move", banner.name, {{"to", view.get_map().get_name(place)}}));
    }
  }
  return samples;
}

// Lists each banner's possible moves, because the map is hard to read on a small screen.
void render_borders(const Campaign& campaign, const View& view, Value& document) {
  std::vector<Message> lines;
  std::vector<PlaceId> listed_places;
  for (const Force& banner : view.army.forces) {
    if (std::ranges::contains(listed_places, banner.location) || view.public_state->orders_closed ||
        view.public_state->is_over)
      continue;
    listed_places.push_back(banner.location);
    for (const PlaceId place : view.get_map().get_neighbours(banner.location)) {
      const Province province = get_province(*view.public_state, place);
      const auto owner = view.public_state->owners.find(place);
      const bool is_owned = owner != view.public_state->owners.end() || view.army.holds_place(place);
      lines.push_back(
          {"border-with"_msg,
           {{"from", view.get_map().get_name(banner.location)},
            {"to", view.get_map().get_name(place)},
            {"size", province.size},
            {"yours", view.army.holds_place(place)},
            {"owner",
             owner == view.public_state->owners.end() ? "" : view.public_state->get_player_name(owner->second)},
            {"natives", province.natives && !is_owned},
            {"sea", is_sea_crossing(*view.public_state, banner.location, place)}}});
      if (document.find("sample_order") != nullptr && (is_owned || province.natives)) continue;
      if (get_halt_reason(campaign.get_settings<RosterSettings>(), banner)) continue;
      const Order sample = make_order("move", banner.name, {{"to", view.get_map().get_name(place)}});
      document.set("sample_order", campaign.rules.format_order(sample));
    }
  }
  add_panel(document, {"panel-borders"_msg}, lines);
}

}  // namespace

std::vector<std::string> get_hardships(const Campaign& campaign, const PublicState& public_state,
                                       const std::vector<PlaceId>& places, bool is_forced) {
  std::vector<std::string> hardships;
  for (const auto& hardship : campaign.get_hooks<MarchHooks>().hardship_providers)
    hardships.push_back(hardship(public_state));
  std::erase(hardships, "");
  if (is_forced) hardships.emplace_back(forced_march);
  for (std::size_t leg = 1; leg < places.size(); ++leg) {
    if (is_sea_crossing(public_state, places[leg - 1], places[leg])) append_unique(hardships, sea_crossing);
  }
  return hardships;
}

std::vector<PlaceId> validate_march_path(const Campaign& campaign, const View& view, const Order& order) {
  const Force& banner = view.get_force(order.subject);
  require_not_in_battle(view, banner);
  if (const auto error = get_halt_reason(campaign.get_settings<RosterSettings>(), banner))
    reject_order(error->key, error->arguments);
  return find_march_path(view, banner, order);
}

void declare_march_orders(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<RosterSettings>();
  builder.get_hooks<SetupKeys>().place_keys.add_keys<CrossingSpec>(read_crossings);
  builder.add_order({.verb = {"move",
                              field::mark_list(field::make_name("", "force")),
                              {field::make_name("to", "place"), field::mark_optional(field::make_name("via", "place"))},
                              {"help-move-banner"_msg}},
                     .stage = stage::moving,
                     .conflict_group = "move",
                     .bot_probability_percent = 90,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_march(campaign, view, order); },
                     .make_samples = [&](const View& view) { return make_sample_marches(settings, view); }});
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_borders(campaign, view, document); });
}

}  // namespace fieldpost
