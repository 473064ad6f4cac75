// Experience from battles, and the ranks and advances that it brings.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/aftermath/casualties.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/rules/ranks.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct ExperienceSettings {
  int survival_experience = 0;
  int objective_experience = 0;
  int best_kill_experience = 0;
  int best_kill_threshold = 0;
  std::vector<std::string> statistics;
  std::vector<std::string> vehicle_advances;
  FIELDPOST_RECORD("experience_for_surviving", survival_experience, "experience_for_an_objective", objective_experience,
                   "experience_for_the_best_kill", best_kill_experience, "best_kill_over_points", best_kill_threshold,
                   "statistics", statistics, "vehicle_advances", vehicle_advances)
};

// Returns the points claimed by `kill`, capped at the enemy's losses.
Points get_kill_points(const Campaign& campaign, const Battle& battle, const Order& kill, PlayerId owner) {
  return std::min<Points>(kill.get_number("points"), count_enemy_losses(campaign, battle, owner));
}

// Returns the accepted `kill` claim with the most points in `battle`, or null if none exceeds `best_kill_threshold`.
const Claim* find_best_kill(const TurnContext& turn, const Battle& battle) {
  std::vector<const Claim*> kills;
  std::vector<std::string> names;
  std::vector<Points> points;
  for (const Claim& claim : battle.claims) {
    if (!claim.is_accepted || claim.statement.verb != "kill") continue;
    const Points kill_points = get_kill_points(turn.campaign, battle, claim.statement, claim.unit_owner);
    if (kill_points <= turn.campaign.get_settings<ExperienceSettings>().best_kill_threshold) continue;
    kills.push_back(&claim);
    names.push_back(turn.get_player_name(claim.unit_owner) + " " + claim.statement.subject);
    points.push_back(kill_points);
  }
  return kills.empty() ? nullptr : kills[turn.pick_highest("honours " + battle.name, names, points)];
}

void promote_force(const ExperienceSettings& settings, const TurnContext& turn, PlayerId owner, const Rank& rank,
                   Force& force, std::vector<Message>& messages) {
  Value arguments{{"force", force.name}, {"rank", rank.name}};
  if (turn.campaign.tables.get_unit_type(force).is_machine) {
    const auto& table = settings.vehicle_advances;
    const int roll = turn.roll_die("advance " + turn.get_player_name(owner) + " " + force.name + " " + rank.name,
                                   static_cast<int>(table.size()));
    force.advances.push_back(table[roll - 1]);
    arguments.set("roll", roll);
    arguments.set("gives", force.advances.back());
  } else {
    arguments.set("gives", rank.benefit.value_or(""));
    arguments.set("raises", rank.grants_advance);
  }
  messages.push_back({"promoted"_msg, arguments});
}

void gain_experience(const ExperienceSettings& settings, TurnContext& turn, const Battle& battle, PlayerId owner,
                     Force& force, std::vector<Message>& messages) {
  if (force.models == 0) return;
  const Order* losses = battle.find_accepted_claim("losses", owner, force.name);
  const bool is_killed = is_character(force) && losses != nullptr && losses->get_number("models") > 0;
  const Order* kill = battle.find_accepted_claim("kill", owner, force.name);
  const Claim* best_kill = kill == nullptr ? nullptr : find_best_kill(turn, battle);
  if (kill != nullptr && get_kill_points(turn.campaign, battle, *kill, owner) <= settings.best_kill_threshold) {
    messages.push_back({"kill-without-victim"_msg,
                        {{"force", force.name},
                         {"lost", count_enemy_losses(turn.campaign, battle, owner)},
                         {"over", settings.best_kill_threshold}}});
  }
  int gain = is_killed ? 0 : settings.survival_experience;
  if (battle.find_accepted_claim("seized", owner, force.name) != nullptr) gain += settings.objective_experience;
  if (best_kill != nullptr && best_kill->unit_owner == owner && best_kill->statement.subject == force.name) {
    gain += settings.best_kill_experience;
  }
  if (gain == 0) return;
  const auto& ranks = turn.campaign.get_settings<Ranks>();
  const int old_rank_count = ranks.count_reached_ranks(force);
  force.experience += gain;
  messages.push_back(
      {"experience-gained"_msg, {{"force", force.name}, {"gain", gain}, {"experience", force.experience}}});
  for (int rank = old_rank_count; rank < ranks.count_reached_ranks(force); ++rank) {
    promote_force(settings, turn, owner, ranks.ranks[rank], force, messages);
  }
}

int count_available_raises(const Campaign& campaign, const Force& force) {
  if (campaign.tables.get_unit_type(force).is_machine) return 0;
  const auto earned_count = std::ranges::count_if(campaign.get_settings<Ranks>().ranks, [&](const Rank& rank) {
    return rank.grants_advance && force.experience >= rank.experience;
  });
  return static_cast<int>(std::max<std::ptrdiff_t>(earned_count - std::ssize(force.advances), 0));
}

Message raise_statistic(const Campaign& campaign, View& view, const Order& order) {
  Force& force = view.get_force(order.subject);
  const Value arguments{{"force", force.name}, {"statistic", order.get_text("stat")}};
  const std::string advance = "+1 " + order.get_text("stat");
  if (std::ranges::contains(force.advances, advance)) reject_order("raised-already"_msg, arguments);
  if (count_available_raises(campaign, force) == 0) reject_order("no-raise-earned"_msg, arguments);
  force.advances.push_back(advance);
  return {"raised"_msg, arguments};
}

void publish_honours(TurnContext& turn, const Battle& battle) {
  if (const Claim* best_kill = find_best_kill(turn, battle)) {
    turn.publish_event(
        {"honours"_msg,
         {{"player", turn.get_player_name(best_kill->unit_owner)},
          {"force", best_kill->statement.subject},
          {"at", battle.name},
          {"points", get_kill_points(turn.campaign, battle, best_kill->statement, best_kill->unit_owner)}}});
  }
}

void declare_experience(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<ExperienceSettings>();
  const auto& ranks = builder.load_settings<Ranks>();
  builder.require_setting(!settings.vehicle_advances.empty(), "vehicle_advances", "setting-empty"_msg);
  builder.require_setting(std::ranges::is_sorted(ranks.ranks, {}, &Rank::experience), "ranks", "ranks-unsorted"_msg);
  declare_claim(builder, {"seized"}, 4, [](const Force&, Order&) { return Message{"objective-claimed"_msg}; });
  declare_claim(builder, {"kill", {}, {field::make_number("points")}}, 4, [&](const Force&, Order& order) {
    if (order.get_number("points") <= settings.best_kill_threshold) {
      reject_order("kill-too-small"_msg, {{"over", settings.best_kill_threshold}});
    }
    return Message{"kill-claimed"_msg};
  });
  builder.add_order(
      {.verb = {"raise", field::make_name("", "force"), {field::make_choice("stat", settings.statistics)}},
       .stage = stage::refitting,
       .conflict_group = "raise",
       .bot_probability_percent = 30,
       .dry_run_order = [&](View& view, Order& order) { return raise_statistic(campaign, view, order); }});
  builder.get_hooks<BattleHooks>().aftermath.emplace_back(
      [&](TurnContext& turn, const Battle& battle, PlayerId owner, Force& force, std::vector<Message>& messages) {
        gain_experience(settings, turn, battle, owner, force, messages);
      });
  builder.get_hooks<BattleHooks>().on_battle_end.emplace_back(publish_honours);
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle&, Value& document) {
    add_message(document, "columns", {"column-objective"_msg});
    add_message(document, "columns", {"column-kill"_msg});
    add_item(document, "form_lines", "seized ___");
    add_item(document, "form_lines", "kill ___ points ___");
  });
  builder->rules.force_detail_writers.emplace_back([&](const Force& force, Value& document) {
    const int rank = ranks.count_reached_ranks(force);
    document.set("rank", rank == 0 ? "" : ranks.ranks[rank - 1].name);
    document.set("may_raise", count_available_raises(campaign, force));
  });
}

const Mechanic experience_mechanic("experience", declare_experience, {"casualties", "purchases"});

}  // namespace
}  // namespace fieldpost
