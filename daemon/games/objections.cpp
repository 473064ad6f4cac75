#include "daemon/games/objections.hpp"

#include <algorithm>

#include "daemon/store/rate_events.hpp"

namespace fieldpost {
namespace {

RateKey make_objection_key(const Game& game, PlayerId player_id, const Battle& battle) {
  return {game.get_id(), player_id, "objection " + battle.name, battle.turn};
}

}  // namespace

void record_objection(Store& store, const Game& game, PlayerId player_id, const Battle& battle, Time time) {
  const RateKey key = make_objection_key(game, player_id, battle);
  for (const RateEvent& earlier : list_rate_events(store, key)) time = std::max(time, earlier.time);
  clear_rate_events(store, key);
  add_rate_event(store, key, {time, ""});
}

bool has_objection(Store& store, const Game& game, PlayerId player_id, const Question& question) {
  const auto found = game.get_world().battles.find(question.subject);
  if (question.kind != "agree" || found == game.get_world().battles.end()) return false;
  const Battle& battle = found->second;
  const std::vector<RateEvent> objections = list_rate_events(store, make_objection_key(game, player_id, battle));
  return !objections.empty() && std::ranges::any_of(battle.claims, [&](const Claim& claim) {
    return claim.claimant != player_id && claim.statement.time <= objections.front().time &&
           !std::ranges::contains(claim.agreed_by, player_id);
  });
}

}  // namespace fieldpost
