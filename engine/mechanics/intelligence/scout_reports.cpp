// Scouting reports. True and false reports differ only in their findings: `record_findings` formats and stores both,
// and cannot tell them apart.

#include "engine/mechanics/intelligence/scouting.hpp"
#include "engine/mechanics/movement/marches/marches.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// One nation's banners that took the same route.
struct TroopMovement {
  PlayerId owner = no_player;
  PlaceId origin = no_place;
  PlaceId destination = no_place;
  bool operator<(const TroopMovement& other) const {
    return std::tie(owner, origin, destination) < std::tie(other.owner, other.origin, other.destination);
  }
};

struct ScoutFindings {
  PrivateProvinceData province_data;
  std::map<TroopMovement, Points> troops;
};

// The latest scouting report on each place.
struct ScoutSurveys {
  static constexpr std::string_view storage_key = "surveys";
  std::map<PlaceId, Message> resources;
  std::map<PlaceId, Message> battlefields;
  FIELDPOST_RECORD("resources", resources, "battlefields", battlefields)
};

ScoutFindings make_true_findings(const TurnContext& turn, PlayerId player_id, PlaceId place) {
  ScoutFindings findings{get_private_province_data(turn.world, place)};
  for (const PlayerId owner : turn.world.get_active_players()) {
    for (const Force& banner : turn.get_army(owner).forces) {
      // A banner in a battle that was carried over has the `path` of an earlier turn.
      const bool has_moved = !banner.path.empty() && !has_open_battle(turn.world, banner.location);
      if (owner == player_id) continue;
      const March& march = get_march(banner);
      if (banner.location == place && march.origin == place && !has_open_battle(turn.world, place)) {
        // A border clash has stopped the banner.
        findings.troops[{owner, no_place, march.clash_target}] += banner.get_points();
      } else if (banner.location == place) {
        findings.troops[{owner, has_moved ? banner.path.back() : no_place}] += banner.get_points();
      } else if (has_moved && std::ranges::contains(banner.path, place)) {
        const PlaceId next_place = banner.path.back() == place ? banner.location : banner.path.back();
        findings.troops[{owner, no_place, next_place}] += banner.get_points();
      }
    }
  }
  return findings;
}

// The dice for one false report.
struct FalseReportDice {
  const TurnContext& turn;
  std::string label;
  int roll_count = 0;

  std::size_t roll_index(std::size_t count) {
    return static_cast<std::size_t>(turn.roll_die(label, static_cast<int>(count), roll_count++) - 1);
  }
  template <class Choices>
  auto choose_one(const Choices& choices) {
    return choices[roll_index(choices.size())];
  }
};

// Returns the data of another place, preferring one that looks the same on the public map.
PrivateProvinceData make_false_province_data(FalseReportDice& dice, const ScoutingParty& party) {
  const World& world = dice.turn.world;
  const Map& map = world.public_state.map;
  const bool is_battlefield_task = party.task == ScoutingTask::battlefield;
  const PrivateProvinceData actual_data = get_private_province_data(world, party.destination);
  const Province target_province = get_province(world.public_state, party.destination);
  std::map<std::pair<bool, bool>, std::vector<PlaceId>> places_by_difference;
  for (std::size_t index = 0; index < map.size(); ++index) {
    const auto other_place = static_cast<PlaceId>(index);
    const PrivateProvinceData province_data = get_private_province_data(world, other_place);
    if (is_battlefield_task ? province_data.battlefield == actual_data.battlefield
                            : province_data.points == actual_data.points && province_data.picks == actual_data.picks)
      continue;
    const Province other_province = get_province(world.public_state, other_place);
    const bool differs = is_battlefield_task ? map.get_terrain(other_place) != map.get_terrain(party.destination)
                                             : other_province.natives != target_province.natives;
    places_by_difference[{other_province.capital != target_province.capital, differs}].push_back(other_place);
  }
  if (places_by_difference.empty()) return {};
  return get_private_province_data(world, dice.choose_one(places_by_difference.begin()->second));
}

// Returns movements consistent with the public map, since a banner starts from its nation's land; empty if there are
// none. The points derive from the scouts' own army, so they leak nothing.
std::map<TroopMovement, Points> make_false_troops(FalseReportDice& dice, PlayerId player_id, PlaceId place) {
  const World& world = dice.turn.world;
  const std::vector<PlaceId> neighbours = world.public_state.map.get_neighbours(place);
  std::vector<PlayerId> candidate_owners;
  for (const auto& [held_place, owner] : world.public_state.owners) {
    if (owner != player_id && (held_place == place || std::ranges::contains(neighbours, held_place)))
      candidate_owners.push_back(owner);
  }
  if (candidate_owners.empty()) return {};
  Points base_points = 0;
  for (const Force& banner : world.get_player(player_id).army.forces)
    base_points = std::max(base_points, banner.get_points());
  std::map<TroopMovement, Points> troops;
  for (int group_count = dice.roll_index(6) == 5 ? 2 : 1; group_count > 0; --group_count) {
    const PlayerId owner = dice.choose_one(candidate_owners);
    std::vector<TroopMovement> arrivals;
    std::vector<TroopMovement> departures;
    for (const PlaceId neighbour : neighbours) {
      if (has_open_battle(world, neighbour) || has_open_battle(world, place)) continue;
      if (get_holder(world, neighbour) == owner) arrivals.push_back({owner, neighbour});
      departures.push_back({owner, no_place, neighbour});
    }
    std::vector<std::vector<TroopMovement>> movement_groups{arrivals};
    if (get_holder(world, place) == owner) movement_groups = {{TroopMovement{owner}}, arrivals, departures};
    std::erase_if(movement_groups, [](const auto& movements) { return movements.empty(); });
    if (movement_groups.empty()) continue;
    const TroopMovement movement = dice.choose_one(dice.choose_one(movement_groups));
    troops[movement] += base_points * static_cast<Points>(60 + dice.roll_index(81)) / 100;
  }
  return troops;
}

ScoutFindings make_false_findings(FalseReportDice dice, PlayerId player_id, const ScoutingParty& party) {
  if (party.task == ScoutingTask::troops) return {.troops = make_false_troops(dice, player_id, party.destination)};
  return {make_false_province_data(dice, party)};
}

void record_troops(TurnContext& turn, PlayerId player_id, PlaceId place, const ScoutFindings& findings) {
  const Points rounding_step = turn.campaign.get_settings<ScoutingSettings>().scout_report_rounding;
  const std::string place_name = turn.get_map().get_name(place);
  std::map<PlayerId, Points> points_by_owner;
  for (const auto& [movement, exact_points] : findings.troops) {
    const Points points = std::max<Points>((2 * exact_points + rounding_step) / (2 * rounding_step), 1) * rounding_step;
    if (movement.destination == no_place) points_by_owner[movement.owner] += points;
    turn.record_event(
        player_id, {"scouts-saw-troops"_msg,
                    {{"at", place_name},
                     {"owner", turn.get_player_name(movement.owner)},
                     {"points", points},
                     {"from", movement.origin == no_place ? "" : turn.get_map().get_name(movement.origin)},
                     {"to", movement.destination == no_place ? "" : turn.get_map().get_name(movement.destination)}}});
  }
  if (findings.troops.empty()) turn.record_event(player_id, {"scouts-saw-nobody"_msg, {{"at", place_name}}});
  std::vector<Sighting>& sightings = turn.world.get_player(player_id).sightings;
  std::erase_if(sightings, [&](const Sighting& old_sighting) { return old_sighting.location == place; });
  const int current_turn = turn.world.public_state.turn;
  const std::string kind = turn.campaign.tables.force_defaults.value_or(ForceDefaults()).type.value_or("");
  for (const auto& [owner, points] : points_by_owner)
    sightings.push_back({place, owner, current_turn, false, {kind}, points, current_turn});
}

void record_findings(TurnContext& turn, PlayerId player_id, const ScoutingParty& party, const ScoutFindings& findings) {
  if (party.task == ScoutingTask::troops) return record_troops(turn, player_id, party.destination, findings);
  ScoutSurveys& surveys = turn.get_army(player_id).state.get_mutable<ScoutSurveys>();
  const bool is_resources_task = party.task == ScoutingTask::resources;
  Message report{is_resources_task ? "scouts-saw-resources"_msg : "scouts-saw-battlefield"_msg,
                 {{"at", turn.get_map().get_name(party.destination)}, {"turn", turn.world.public_state.turn}}};
  report.arguments.set("found", is_resources_task ? make_message_argument(findings.province_data.describe_yield())
                                                  : Value(findings.province_data.battlefield));
  (is_resources_task ? surveys.resources : surveys.battlefields)[party.destination] = report;
  turn.record_event(player_id, std::move(report));
}

}  // namespace

void report_scouting(TurnContext& turn, PlayerId player_id, const ScoutingParty& party) {
  const auto& settings = turn.campaign.get_settings<ScoutingSettings>();
  const std::string label = turn.get_map().get_name(party.destination) + " " + format_enum(party.task) + " " +
                            turn.get_player_name(player_id) + " " + party.banner;
  if (turn.roll_die("scout " + label, 100) <= settings.get_success_percent(party.get_points()))
    return record_findings(turn, player_id, party, make_true_findings(turn, player_id, party.destination));
  const bool is_empty_report = turn.roll_die("blank " + label, 100) <= settings.empty_report_percent;
  record_findings(turn, player_id, party,
                  is_empty_report ? ScoutFindings() : make_false_findings({turn, "lie " + label}, player_id, party));
}

void render_surveys(const View& view, Value& document) {
  const ScoutSurveys& surveys = view.army.state.get<ScoutSurveys>();
  std::vector<Message> lines;
  for (const auto* reports : {&surveys.resources, &surveys.battlefields}) {
    for (const auto& [place, report] : *reports) {
      const bool is_new = report.arguments["turn"].get_number() == view.public_state->get_last_closed_turn();
      if (!view.army.holds_place(place) && !is_new) lines.push_back(report);
    }
  }
  add_panel(document, {"panel-surveys"_msg}, lines);
}

}  // namespace fieldpost
