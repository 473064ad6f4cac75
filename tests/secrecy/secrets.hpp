#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "daemon/store/serialization.hpp"
#include "engine/simulation/bot.hpp"

namespace fieldpost::test {

using PlayerMails = std::map<PlayerId, std::string>;

// The context of a mutation, which alters the world or the mail of any player but the observer.
struct Fork {
  const Campaign& campaign;
  World& world;
  PlayerMails& player_mails;
  PlayerId observer;
  PlayerId other_player;
  RandomGenerator& random;
};

// One campaign's secrecy rules, written from its rulebook and never from its `View`.
struct SecrecySpec {
  std::string campaign;
  int player_count = 0;
  // Returns everything that the rules let a player know of a world, as text to compare.
  std::function<std::string(const World&, PlayerId)> get_knowledge;
  std::map<std::string, std::function<void(Fork&)>> mutations;
  // Returns order lines with which the observer probes for secrets, in addition to a bot's orders.
  std::function<std::string(const World&, PlayerId)> make_probes;
  int windows_per_game = 8;  // the maximum number of deadlines played in each game
};

// Returns whether `line` is a message to other players. A player may disclose anything, so such lines are excluded.
bool is_addressed_to_others(const std::string& line);

// Defining a static instance registers a campaign's `SecrecySpec`.
struct SpecRegistration {
  explicit SpecRegistration(SecrecySpec (*make_spec)());
};
const std::map<std::string, SecrecySpec>& get_secrecy_specs();

template <class T>
std::string serialize_object(const T& object) {
  Packer packer;
  packer.write_value(object);
  return packer.bytes;
}

// A mutation gives this name to a force, and the probes refer to it.
inline constexpr const char* marker_name = "Velvet Hammers";

}  // namespace fieldpost::test
