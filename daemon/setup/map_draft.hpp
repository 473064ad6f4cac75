#pragma once

#include <set>

#include "daemon/setup/setup_summary.hpp"
#include "engine/model/random_generator.hpp"

namespace fieldpost {

// A generated map, each of whose places is modelled on a place of the sample setup.
struct MapDraft {
  Map map;                      // with no terrain yet
  std::vector<PlaceId> models;  // `no_place` for the default terrain
  std::size_t model_player = 0;
  // For each player, maps the model player's surroundings to that player's copies.
  std::vector<std::map<PlaceId, PlaceId>> copies;
};

// Puts the starts on a ring, with identical surroundings, and randomizes the rest with equal shares.
MapDraft generate_hex_map(const SetupAnalysis& sample, std::size_t model_player, int player_count,
                          RandomGenerator& random);

// Generates one sector of territories or stops, and repeats it around the centre for each player.
MapDraft generate_site_map(const SetupAnalysis& sample, std::size_t model_player, int player_count,
                           RandomGenerator& random);

// Returns a pronounceable name that a typo cannot confuse with any of `used_names`.
std::string generate_place_name(RandomGenerator& random, const std::vector<std::string>& used_names);

}  // namespace fieldpost
