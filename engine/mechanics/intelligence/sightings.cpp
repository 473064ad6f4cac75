// Computes what each player's forces see, and keeps earlier sightings.

#include <unordered_map>

#include "engine/framework/registry.hpp"

namespace fieldpost {
namespace {

struct SightSettings {
  int sight_range = 0;
  int scout_sight_range = 0;
  std::vector<std::string> scouting_styles;
  int scout_rounding = 0;
  FIELDPOST_RECORD("sight", sight_range, "scout_sight", scout_sight_range, "scouting_styles", scouting_styles,
                   "scout_rounding", scout_rounding)
};

struct Presence {
  PlayerId owner;
  std::vector<std::string> kinds;
  Points points = 0;
};

using Presences = std::unordered_map<PlaceId, std::vector<Presence>>;

Presences collect_presences(const TurnContext& turn) {
  Presences presences_by_place;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& force : turn.get_army(player_id).forces) {
      if (!turn.campaign.tables.is_on_map(force)) continue;
      std::vector<Presence>& occupants = presences_by_place[force.location];
      if (occupants.empty() || occupants.back().owner != player_id) occupants.push_back({player_id});
      append_unique(occupants.back().kinds, force.type);
      occupants.back().points += force.get_points();
    }
  }
  return presences_by_place;
}

// Returns the places that `army` sees, each with whether scouts see it.
std::map<PlaceId, bool> compute_visible_places(const SightSettings& settings, const Tables& tables, const Map& map,
                                               const Army& army) {
  std::map<PlaceId, bool> visible_places;
  for (const Force& force : army.forces) {
    if (!tables.is_on_map(force)) continue;
    const bool is_scouting = force.has_trait("scout") || std::ranges::contains(settings.scouting_styles, force.style);
    visible_places[force.location] |= is_scouting;
    for (const PlaceId place :
         map.find_places_within(force.location, is_scouting ? settings.scout_sight_range : settings.sight_range)) {
      visible_places[place] |= is_scouting;
    }
  }
  return visible_places;
}

void update_sighting(const SightSettings& settings, const Presence& presence, bool is_scouted, int turn,
                     Sighting& sighting) {
  // A scout report on forces that have since left does not apply to the forces in `presence`.
  if (sighting.has_left) sighting = {sighting.location, sighting.owner};
  sighting.turn = turn;
  if (!is_scouted) return;
  const int rounding = std::max(settings.scout_rounding, 1);
  sighting.points = std::max<Points>((2 * presence.points + rounding) / (Points{2} * rounding), 1) * rounding;
  sighting.kinds = presence.kinds;
  // Sorted, since list order would reveal which unit was bought first.
  std::ranges::sort(sighting.kinds);
  sighting.scouted_turn = turn;
}

void update_sightings(const SightSettings& settings, TurnContext& turn, PlayerId player_id,
                      const Presences& presences_by_place) {
  std::vector<Sighting>& sightings = turn.world.get_player(player_id).sightings;
  std::map<std::pair<PlaceId, PlayerId>, Sighting> sightings_by_location;
  // Earlier versions stored sightings of team-mates.
  std::erase_if(sightings, [&](const Sighting& sighting) {
    return turn.world.public_state.are_allied(sighting.owner, player_id);
  });
  for (Sighting& sighting : sightings) sightings_by_location[{sighting.location, sighting.owner}] = std::move(sighting);
  for (const auto& [place, is_scouted] :
       compute_visible_places(settings, turn.campaign.tables, turn.get_map(), turn.get_army(player_id))) {
    static const std::vector<Presence> no_occupants;
    const auto found = presences_by_place.find(place);
    const std::vector<Presence>& occupants = found == presences_by_place.end() ? no_occupants : found->second;
    for (auto previous_entry = sightings_by_location.lower_bound({place, no_player});
         previous_entry != sightings_by_location.end() && previous_entry->first.first == place; ++previous_entry) {
      previous_entry->second.has_left |= find_by(occupants, &Presence::owner, previous_entry->first.second) == nullptr;
    }
    for (const Presence& presence : occupants) {
      if (turn.world.public_state.are_allied(presence.owner, player_id)) continue;
      Sighting& sighting =
          sightings_by_location.try_emplace({place, presence.owner}, Sighting{place, presence.owner}).first->second;
      update_sighting(settings, presence, is_scouted, turn.world.public_state.get_last_closed_turn(), sighting);
    }
  }
  sightings.clear();
  for (auto& entry : sightings_by_location) sightings.push_back(std::move(entry.second));
}

void declare_sightings(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<SightSettings>();
  builder.require_setting(settings.sight_range <= 10, "sight", "setting-too-far"_msg);
  builder.require_setting(settings.scout_sight_range <= 10, "scout_sight", "setting-too-far"_msg);
  std::vector<std::string> styles{builder->rules.settings["standing_style"].get_text()};
  if (const Value* styles_setting = builder->rules.settings.find("styles")) {
    builder.deserializer.read_value(*styles_setting, "styles", styles);
    builder.require_each_of(styles, settings.scouting_styles, "scouting_styles");
  }
  builder->steps["sightings"] = [&](TurnContext& turn) {
    const Presences presences_by_place = collect_presences(turn);
    for (const PlayerId player_id : turn.world.get_active_players())
      update_sightings(settings, turn, player_id, presences_by_place);
  };
  builder->rules.get_visible_places = [&](const View& view) {
    std::vector<PlaceId> places;
    for (const auto& entry : compute_visible_places(settings, campaign.tables, view.get_map(), view.army)) {
      places.push_back(entry.first);
    }
    return places;
  };
}

const Mechanic sightings_mechanic("sightings", declare_sightings);

}  // namespace
}  // namespace fieldpost
