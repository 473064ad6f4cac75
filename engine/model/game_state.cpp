#include "engine/model/game_state.hpp"

#include "base/text.hpp"

namespace fieldpost {

const std::string& PublicState::get_player_name(PlayerId player_id) const {
  static const std::string empty_name;
  return player_id == referee || player_id == no_player ? empty_name : players[to_index(player_id)].name;
}

PlayerId PublicState::find_player(std::string_view name) const {
  const auto found = player_ids_by_folded_name.find(fold_case(name));
  return found == player_ids_by_folded_name.end() ? no_player : found->second;
}

bool PublicState::are_allied(PlayerId player_a, PlayerId player_b) const {
  if (player_a < PlayerId{0} || player_b < PlayerId{0}) return false;
  return player_a == player_b || (!get_team(player_a).empty() && get_team(player_a) == get_team(player_b));
}

}  // namespace fieldpost
