#include "engine/mechanics/combat/battles/published_results.hpp"

#include <format>

#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/turn/amendments.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// Returns `text`, such as "7 to 12", as "12-7": either side may write its own number first. Returns nullopt unless it
// is two numbers and a separator.
std::optional<std::string> normalize_score(std::string_view text) {
  for (const std::string_view separator : {"-", "–", "—", "−", ":", "/", " to ", " vs ", " v "}) {
    const std::size_t offset = text.find(separator);
    if (offset == std::string_view::npos) continue;
    const auto first = parse_number(trim(text.substr(0, offset)));
    const auto second = parse_number(trim(text.substr(offset + separator.size())));
    if (!first || !second) continue;
    const auto [low, high] = std::minmax(*first, *second);
    if (low >= 0 && high <= max_number) return std::format("{}-{}", high, low);
  }
  return std::nullopt;
}

Value remove_score(const Value& fields) {
  Value::Members members = fields.get_members();
  std::erase_if(members, [](const Value::Member& member) { return member.first == "score"; });
  return members;
}

// Whether `claim` is another side's open report of the same result as `order`, whatever their scores.
bool reports_same_result(const Claim& claim, PlayerId sender, const Order& order) {
  return claim.unit_owner == no_player && claim.claimant != sender && !claim.is_accepted &&
         remove_score(claim.statement.fields) == remove_score(order.fields);
}

bool has_different_score(const Claim& claim, const Order& order) {
  return order.has_field("score") && claim.statement.has_field("score") &&
         claim.statement.fields["score"] != order.fields["score"];
}

std::string get_accepted_score(const Battle& battle) {
  const Order* result = battle.find_accepted_claim("result", no_player, battle.name);
  return result == nullptr ? "" : result->get_text("score");
}

// A score has no effect on the game, so it must not turn an agreed result into a dispute. A report without one takes
// the other side's, and two different scores are both removed.
void reconcile_scores(Battle& battle, PlayerId sender, Order& order) {
  auto same_results =
      battle.claims | std::views::filter([&](const Claim& claim) { return reports_same_result(claim, sender, order); });
  if (std::ranges::any_of(same_results, [&](const Claim& claim) { return has_different_score(claim, order); })) {
    order.fields = remove_score(order.fields);
  } else if (!order.has_field("score") && !same_results.empty()) {
    order.fields = same_results.front().statement.fields;
  }
  for (Claim& claim : same_results) claim.statement.fields = order.fields;
}

void add_score_to_results(CampaignBuilder& builder) {
  OrderRule& rule = builder.get_order_rule("result");
  rule.verb.fields.push_back(field::mark_optional(field::make_new_name("score", "score")));
  rule.dry_run_order = [dry_run_result = rule.dry_run_order](View& view, Order& order) {
    if (!order.has_field("score")) return dry_run_result(view, order);
    const std::optional<std::string> score = normalize_score(fold_case(order.get_text("score")));
    if (!score) reject_order("score-not-numbers"_msg, {{"text", order.get_text("score")}});
    order.fields.set("score", *score);
    const Message outcome = dry_run_result(view, order);
    const Battle& battle = *find_by(view.battles, &Battle::name, order.subject);
    if (battle.verdict && get_accepted_score(battle) != *score) return Message{"score-too-late"_msg};
    const bool has_conflict = std::ranges::any_of(battle.claims, [&](const Claim& claim) {
      return reports_same_result(claim, view.player_id, order) && has_different_score(claim, order);
    });
    return has_conflict ? Message{"score-differs"_msg} : outcome;
  };
  Campaign::Action& action = builder->actions.at("result");
  action = [record_result = action](TurnContext& turn, PlayerId player_id, Order order) {
    reconcile_scores(turn.world.battles.at(order.subject), player_id, order);
    record_result(turn, player_id, order);
  };
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle&, Value& document) {
    add_message(document, "form_hints", {"hint-score"_msg});
  });
}

std::vector<PublishedResult> list_published_results(const Campaign& campaign, const World& world) {
  const auto& amendments = world.public_state.state.get<Amendments>().entries;
  std::vector<PublishedResult> results;
  for (const PastBattle& past : world.state.get<BattleHistory>().battles) {
    const PlayerId winner = past.verdict.winner;
    if (past.location == no_place || past.last_turn > world.public_state.get_last_closed_turn()) continue;
    if (winner == no_player && !past.verdict.was_fought()) continue;
    // A result that was secret stays secret if `secret_results` is amended later.
    if (get_campaign_version(campaign, amendments, past.last_turn).get_settings<BattleSettings>().secret_results)
      continue;
    const PastSide* winning_side = find_by(past.sides, &PastSide::player, winner);
    PublishedResult& result = results.emplace_back();
    for (const PastSide& side : past.sides) {
      const bool has_won =
          winning_side != nullptr && (&side == winning_side || (!side.team.empty() && side.team == winning_side->team));
      (has_won ? result.winners : result.others).push_back(side.player);
    }
  }
  return results;
}

}  // namespace

void declare_published_results(CampaignBuilder& builder) {
  add_score_to_results(builder);
  builder.get_hooks<VictoryHooks>().list_published_results = [&campaign = builder.get_campaign()](const World& world) {
    return list_published_results(campaign, world);
  };
}

void record_result_for_sides(TurnContext& turn, const Battle& battle) {
  const PublicState& public_state = turn.world.public_state;
  // A battle that is diced as it opens has its notice among the events already.
  const auto is_result_notice = [&](const Event& event) {
    return event.turn == public_state.turn && event.message.key == "battle-settled"_msg &&
           event.message.arguments["battle"].get_text() == battle.name;
  };
  for (const Side& side : battle.sides) {
    if (turn.world.is_eliminated(side.player)) continue;
    if (std::ranges::none_of(turn.world.get_player(side.player).events, is_result_notice))
      turn.record_event(side.player, make_result_message(public_state, battle));
  }
}

Message add_battle_score(Message message, const Battle& battle) {
  if (const std::string score = get_accepted_score(battle); !score.empty()) message.arguments.set("score", score);
  return message;
}

}  // namespace fieldpost
