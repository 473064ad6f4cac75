#include "daemon/map_image/player_style.hpp"

#include <array>

#include "base/containers.hpp"
#include "daemon/map_image/symbols.hpp"

namespace fieldpost::map_image {
namespace {

// Mostly the Okabe-Ito colour-blind palette; colours whose tints resemble land or sea come last. With six shapes they
// distinguish 66 players.
constexpr std::array<std::uint32_t, 11> solo_colours{0x007A5A, 0xC8500A, 0xA8468A, 0xE69F00, 0x6A4FD0, 0x2B2B2B,
                                                     0x8CC63F, 0xD7263D, 0x8A5A2B, 0xF0E442, 0x56B4E9};

// The first colour is the viewer's.
constexpr std::array<std::array<std::uint32_t, 4>, 4> team_colours{{{0x12408F, 0x2FA8E0, 0x6A55D8, 0x008C8C},
                                                                    {0xB3161B, 0xF08A1C, 0xE0508F, 0x7A4A1E},
                                                                    {0x0B6B35, 0x8CC63F, 0x6B7A12, 0x35C493},
                                                                    {0x2B2B2B, 0x9A8F7D, 0x6B4A6B, 0xC9B92E}}};

Outline get_opponent_shape(std::size_t index) {
  static const std::array<Outline, 6> shapes{make_rounded_box({-.88, -.88, .88, .88}, .15),
                                             make_polygon({}, 1.22, 4),
                                             Outline{{-.9, -.9}, {.9, -.9}, {.9, .35}, {0, 1.15}, {-.9, .35}},
                                             Outline{{0, -1.3}, {1.25, .85}, {-1.25, .85}},
                                             make_polygon({}, 1.25, 6, .25, .66),
                                             Outline{{-1.2, -.82}, {1.2, -.82}, {.62, .88}, {-.62, .88}}};
  return shapes[index % shapes.size()];
}

PlayerStyle get_team_style(const MapModel& map_model, PlayerId player_id) {
  const PublicState& public_state = *map_model.public_state;
  std::vector<std::string_view> teams;
  std::size_t shade_index = 0;
  if (map_model.is_for_player()) {
    teams.push_back(public_state.get_team(map_model.viewer));
    if (public_state.are_allied(player_id, map_model.viewer)) ++shade_index;
  }
  for (PlayerId other_id{0}; other_id <= player_id; other_id = PlayerId{static_cast<int>(other_id) + 1}) {
    if (!public_state.get_team(other_id).empty()) append_unique(teams, public_state.get_team(other_id));
    if (other_id != player_id && other_id != map_model.viewer && public_state.are_allied(other_id, player_id))
      ++shade_index;
  }
  const std::size_t team_index = std::ranges::find(teams, public_state.get_team(player_id)) - teams.begin();
  // Blue and the disc are reserved for the first team.
  if (team_index == 0) return {{team_colours[0][shade_index % 4]}, make_polygon({}, 1, 28)};
  return {{team_colours[1 + (team_index - 1) % 3][shade_index % 4]}, get_opponent_shape(team_index - 1)};
}

}  // namespace

Colour PlayerStyle::get_text_colour() const {
  const unsigned brightness = 3 * (colour.rgb >> 16U) + 6 * (colour.rgb >> 8U & 0xFFU) + (colour.rgb & 0xFFU);
  return brightness > 1350 ? text_colour : white;
}

Colour PlayerStyle::get_tint() const { return colour.blend_colour(white, 0.62); }

PlayerStyle get_player_style(const MapModel& map_model, PlayerId player_id) {
  if (player_id == map_model.viewer) return {{team_colours[0][0]}, make_polygon({}, 1, 28)};
  if (!map_model.public_state->get_team(player_id).empty()) return get_team_style(map_model, player_id);
  return {{solo_colours[to_index(player_id) % solo_colours.size()]}, get_opponent_shape(to_index(player_id))};
}

}  // namespace fieldpost::map_image
