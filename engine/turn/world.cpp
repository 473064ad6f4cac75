#include "engine/turn/world.hpp"

namespace fieldpost {

const Question* World::find_question(PlayerId player_id, std::string_view kind, std::string_view subject) const {
  for (const Question& candidate : get_questions(player_id)) {
    if (candidate.matches(kind, subject)) return &candidate;
  }
  return nullptr;
}

std::vector<PlayerId> World::get_active_players() const {
  std::vector<PlayerId> player_ids = get_participants();
  std::erase_if(player_ids, [&](PlayerId player_id) { return player_id == referee || is_eliminated(player_id); });
  return player_ids;
}

std::vector<PlayerId> World::get_participants() const {
  std::vector<PlayerId> player_ids{referee};
  for (std::size_t index = 0; index < players.size(); ++index) {
    player_ids.push_back(static_cast<PlayerId>(index));
  }
  return player_ids;
}

View make_view(const World& world, PlayerId player_id) {
  const Player& player = world.get_player(player_id);
  View view{static_cast<const PrivateState&>(player), &world.public_state, player_id};
  if (player.believed_army) {
    view.army = *player.believed_army;
    view.army.counters = player.army.counters;
  }
  view.army.remove_destroyed_forces();
  for (const std::string& name : player.battles) {
    for (Side& side : view.battles.emplace_back(world.battles.at(name)).sides) {
      if (world.public_state.are_allied(side.player, player_id)) continue;
      // A modifier with the argument `secret` is visible only to its own side.
      std::erase_if(side.modifiers, [](const Message& message) { return message.arguments["secret"].get_bool(); });
    }
  }
  return view;
}

}  // namespace fieldpost
