#pragma once

#include <string>
#include <vector>

#include "daemon/games/game.hpp"
#include "engine/simulation/bot.hpp"

// The mail that the players and the referee send in `simulate --hostile`.
namespace fieldpost {

struct HostileMail {
  enum class Route {
    reply,           // to the latest mail
    without_token,   // and never confirmed
    other_address,   // with the player's token
    auto_submitted,  // a reply with a header that marks it as automatic
  };
  std::vector<std::string> lines;  // empty if the player sends nothing
  Route route = Route::reply;
  bool is_unacceptable = false;  // nothing in it can be accepted
};

// Returns the mail that `player_id` sends in this round. `player_id` determines whether the player reports falsely,
// submits late or is mostly inactive. `is_near_deadline` is true just before a deadline, which is when a late submitter
// sends mail.
HostileMail compose_hostile_mail(const Game& game, PlayerId player_id, bool is_near_deadline, RandomGenerator& random);

// Returns the commands of a referee who rules at random, pauses, undoes and moves deadlines.
std::vector<std::string> compose_hostile_commands(const Game& game, Time now, RandomGenerator& random);

}  // namespace fieldpost
