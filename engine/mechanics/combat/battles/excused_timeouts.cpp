#include "engine/mechanics/combat/battles/excused_timeouts.hpp"

#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

constexpr const char* excused_losses_kind = "excused_losses";

struct ExcusedTimeouts {
  static constexpr std::string_view storage_key = "excused silences";
  std::vector<ExcusedTimeout> answers;
  std::vector<ExcusedTimeout> losses;
  FIELDPOST_RECORD("answers", answers, "losses", losses)
};

bool has_unaccepted_mail(const ExcusedTimeout& timeout) { return timeout.excuse.key == "letter-unaccepted"_msg; }

void store_timeout(std::vector<ExcusedTimeout>& timeouts, ExcusedTimeout timeout) {
  std::erase_if(timeouts, [&](const ExcusedTimeout& old_timeout) { return old_timeout.player == timeout.player; });
  timeouts.push_back(std::move(timeout));
}

std::vector<ExcusedTimeout> list_pending_losses(const TurnContext& turn, const Battle& battle) {
  std::vector<ExcusedTimeout> pending_timeouts = battle.state.get<ExcusedTimeouts>().losses;
  std::erase_if(pending_timeouts, [&](const ExcusedTimeout& timeout) {
    const Side* side = battle.find_side(timeout.player);
    return side == nullptr || side->is_absent || turn.world.is_eliminated(timeout.player) ||
           has_reported_losses(battle, timeout.player, false);
  });
  return pending_timeouts;
}

// Gives the standard losses to each pending side for which `takes_losses` returns true.
template <class Predicate>
void settle_pending_losses(TurnContext& turn, Battle& battle, Predicate takes_losses) {
  for (const ExcusedTimeout& timeout : list_pending_losses(turn, battle)) {
    Side& side = *battle.find_side(timeout.player);
    side.has_default_losses = takes_losses(timeout);
    side.losses_waived = !side.has_default_losses;
    turn.send_notice(side.player, {side.has_default_losses ? "standard-losses"_msg : "losses-waived"_msg,
                                   {{"battle", battle.name}}});
  }
  battle.state.get_mutable<ExcusedTimeouts>().losses.clear();
  review_battle(turn, battle);
}

std::vector<Message> apply_default_losses(TurnContext& turn, PlayerId /*player_id*/, const Question& question) {
  settle_pending_losses(turn, turn.world.battles.at(question.subject), has_unaccepted_mail);
  return {};
}

Message rule_on_losses(TurnContext& turn, const Question& question, const Order& ruling) {
  Battle& battle = turn.world.battles.at(question.subject);
  if (ruling.has_field("standard") == ruling.has_field("waive") ||
      (ruling.has_field("only") && ruling.has_field("waive")))
    reject_order("losses-ruling-unclear"_msg);
  const PlayerId selected_player =
      ruling.has_field("only") ? turn.world.public_state.find_player(ruling.get_text("only")) : no_player;
  const std::vector<ExcusedTimeout> pending_timeouts = list_pending_losses(turn, battle);
  if (ruling.has_field("only") && find_by(pending_timeouts, &ExcusedTimeout::player, selected_player) == nullptr)
    reject_order("losses-ruling-unclear"_msg);
  settle_pending_losses(turn, battle, [&](const ExcusedTimeout& timeout) {
    return ruling.has_field("standard") && (selected_player == no_player || timeout.player == selected_player);
  });
  return {"losses-ruled"_msg, {{"battle", battle.name}}};
}

}  // namespace

Duration get_excuse_ruling_timeout(const TurnContext& turn) {
  return parse_duration(turn.campaign.rules.settings["excuse_time"].get_text()).value_or(Duration());
}

Message describe_excuse(const PublicState& public_state, PlayerId player, const Message& excuse) {
  return {"excused"_msg, {{"player", public_state.get_player_name(player)}, {"why", make_message_argument(excuse)}}};
}

void refer_unanswered_report(TurnContext& turn, Battle& battle, Side& side, const Message& excuse) {
  side.is_disputing = true;
  side.report_undelivered = true;
  store_timeout(battle.state.get_mutable<ExcusedTimeouts>().answers,
                {side.player, excuse, turn.input.now, battle.claims});
  review_battle(turn, battle);
  if (const Question* dispute_question = turn.world.find_question(referee, "dispute", battle.name)) {
    const Value arguments{{"player", turn.get_player_name(side.player)},
                          {"done", make_message_argument(dispute_question->on_timeout)}};
    notify_sides(turn, battle, {"unanswered-report-referred"_msg, arguments}, side.player);
  }
}

const ExcusedTimeout* find_excused_answer(const Battle& battle, const Side& side) {
  if (!side.is_disputing || !side.report_undelivered) return nullptr;
  return find_by(battle.state.get<ExcusedTimeouts>().answers, &ExcusedTimeout::player, side.player);
}

bool is_only_unanswered(const Battle& battle) {
  return is_contested(battle) && !has_conflicting_claims(battle) &&
         !std::ranges::any_of(battle.sides, [&](const Side& side) {
           return side.is_disputing && find_excused_answer(battle, side) == nullptr;
         });
}

bool is_accepted_by_default(const Battle& battle) {
  return is_only_unanswered(battle) && !std::ranges::any_of(battle.sides, [&](const Side& side) {
           const ExcusedTimeout* timeout = find_excused_answer(battle, side);
           return timeout != nullptr && !has_unaccepted_mail(*timeout);
         });
}

Message refer_unreported_losses(TurnContext& turn, Battle& battle, Side& side, const Message& excuse) {
  const ExcusedTimeout timeout{side.player, excuse, turn.input.now, {}};
  side.losses_waived = true;  // until the ruling, so that the player's question stays closed
  store_timeout(battle.state.get_mutable<ExcusedTimeouts>().losses, timeout);
  review_battle(turn, battle);
  return {
      "losses-referred"_msg,
      {{"battle", battle.name}, {"why", make_message_argument(excuse)}, {"standard", has_unaccepted_mail(timeout)}}};
}

void update_excused_losses_question(TurnContext& turn, const Battle& battle, bool losses_apply) {
  const std::vector<ExcusedTimeout> pending_timeouts = list_pending_losses(turn, battle);
  if (!losses_apply || pending_timeouts.empty())
    return turn.withdraw_question(referee, excused_losses_kind, battle.name);
  Question question{.kind = excused_losses_kind,
                    .subject = battle.name,
                    .prompt = {"asks-excused-losses"_msg, {{"battle", battle.name}}},
                    .on_timeout = {"silence-losses-waived"_msg},
                    .sample_answers = {make_ruling({{"waive", true}}), make_ruling({{"standard", true}})},
                    .time_limit = get_excuse_ruling_timeout(turn)};
  for (const ExcusedTimeout& timeout : pending_timeouts) {
    question.details.push_back(describe_excuse(turn.world.public_state, timeout.player, timeout.excuse));
    if (pending_timeouts.size() > 1)
      question.sample_answers.push_back(
          make_ruling({{"standard", true}, {"only", turn.get_player_name(timeout.player)}}));
  }
  // The first answer is the proposed ruling.
  if (std::ranges::all_of(pending_timeouts, has_unaccepted_mail)) {
    question.on_timeout = {"silence-losses-standard"_msg};
    std::swap(question.sample_answers[0], question.sample_answers[1]);
  } else if (const auto first_unaccepted = std::ranges::find_if(pending_timeouts, has_unaccepted_mail);
             first_unaccepted != pending_timeouts.end()) {
    question.on_timeout = {"silence-losses-by-excuse"_msg};
    std::swap(question.sample_answers[0], question.sample_answers[2 + (first_unaccepted - pending_timeouts.begin())]);
  }
  turn.set_question_open(referee, true, std::move(question));
}

void declare_excused_losses_question(CampaignBuilder& builder) {
  builder->question_rules[excused_losses_kind] = {
      .on_timeout = apply_default_losses,
      .ruling_fields = {field::make_flag("standard"), field::make_flag("waive"),
                        field::mark_optional(field::make_name("only", "player"))},
      .on_ruling = rule_on_losses};
}

}  // namespace fieldpost
