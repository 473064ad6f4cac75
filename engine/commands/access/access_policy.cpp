#include "engine/commands/access/access_policy.hpp"

#include "engine/commands/access/parties.hpp"
#include "engine/scripting/house_rules.hpp"
#include "engine/scripting/jobs.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

std::vector<PlayerId> get_subject_player(const World& /*world*/, const Question& question) {
  return question.related_player == no_player ? std::vector<PlayerId>() : std::vector{question.related_player};
}

std::vector<PlayerId> get_battle_parties(const World& world, const Question& question) {
  const auto battle = world.battles.find(question.subject);
  return battle == world.battles.end() ? world.get_active_players() : get_side_players(battle->second);
}

std::vector<PlayerId> get_invaders(const World& world, const Question& question) {
  const PlaceId place = world.public_state.map.get_place(question.subject);
  std::vector<PlayerId> invaders = world.get_active_players();
  std::erase_if(invaders, [&](PlayerId player_id) {
    return find_by(world.get_player(player_id).army.forces, &Force::location, place) == nullptr;
  });
  return invaders;
}

// Returns the parties to `question`, which is about a house order or a failed script: the player, and every player that
// the order names.
std::vector<PlayerId> get_job_parties(const Campaign& campaign, const World& world, const Question& question) {
  const scripting::Job job = scripting::get_job(question);
  if (job.kind != scripting::Job::Kind::order && job.kind != scripting::Job::Kind::allowed_order)
    return get_subject_player(world, question);
  std::vector<PlayerId> parties =
      get_named_parties(world, job.order, campaign.rules.get_order_rule(job.order.verb).verb, PlaceScope::all);
  parties.push_back(job.player_id);
  return parties;
}

void declare_question_access(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const bool has_scripts = !scripting::get_house_rules(campaign).scripts.empty();
  const std::vector<std::string> battle_keys{"mission", "attacker",  "defender", "style",  "rating",
                                             "said",    "disputes",  "unheard",  "absent", "grounds",
                                             "dates",   "available", "why"};
  const std::vector<std::string> script_error_keys{"file", "line", "why", "job", "verb", "name"};
  const auto get_house_parties = [&campaign](const World& world, const Question& question) {
    return get_job_parties(campaign, world, question);
  };
  const std::map<std::string, QuestionAccess> table{
      {"preview", {get_subject_player, {}}},
      {"ask", {get_subject_player, {"subject", "text"}}},
      {"miss", {get_subject_player, {"subject", "quick"}}},
      {"unlisted", {get_subject_player, {"subject"}}},
      {"allies", {get_subject_player, {"subject", "one", "other"}}},
      {"monster", {get_subject_player, {"subject", "monster", "picks"}}},
      {"mission", {get_battle_parties, battle_keys}},
      {"dispute", {get_battle_parties, battle_keys}},
      {"unplayed", {get_battle_parties, battle_keys}},
      {"excused_losses", {get_battle_parties, battle_keys}},
      {"natives", {get_invaders, {"invaders"}}},
      {"house_order", {get_house_parties, {"order", "costs", "words", "force"}, has_scripts}},
      {"answer", {get_subject_player, {"words", "choice", "choices", "topic", "why"}, true}},
      {std::string(script_failure_kind), {get_house_parties, script_error_keys}},
      {std::string(script_warning_kind), {get_subject_player, script_error_keys}}};
  for (auto& [kind, rule] : builder->question_rules) {
    if (const auto entry = table.find(kind); entry != table.end()) rule.access = entry->second;
  }
}

void declare_command_access(CampaignBuilder& builder) {
  using enum CommandAccess::Scope;
  using enum CommandAccess::Announcement;
  const std::vector<std::pair<CommandAccess, std::vector<std::string_view>>> table{
      {{request, none}, {"status", "standings", "queue", "help", "rules", "confirm", "tell"}},
      {{ruling, none}, {"approve", "rule"}},
      {{targeted, none}, {"terrain"}},
      {{named_players, change}, {"for", "allow"}},
      {{identity, change}, {"address", "hand-over", "new-token", "second-referee"}},
      {{identity, none}, {"referee-plays"}},
      {{whole_game, change}, {"run", "preview"}},
      {{whole_game, secrets_viewed}, {"report"}},
      {{whole_game, none}, {"extend", "deadline", "pause", "resume", "undo", "end", "amend"}}};
  for (RefereeCommand& referee_command : builder->referee_commands) {
    for (const auto& [access, verbs] : table) {
      if (std::ranges::contains(verbs, referee_command.verb.name)) referee_command.access = access;
    }
  }
}

}  // namespace

void declare_access_policy(CampaignBuilder& builder) {
  declare_question_access(builder);
  declare_command_access(builder);
}

}  // namespace fieldpost
