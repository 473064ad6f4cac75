#pragma once

#include "engine/turn/turn.hpp"

// Battles that are fought on a real table, and reported by mail.
namespace fieldpost {

struct BattleSettings {
  Duration agreement_timeout;
  // These three are required unless `dice_unplayed_battles` is set.
  std::optional<Duration> availability_notice;
  std::optional<Duration> unplayed_ruling_timeout;
  std::optional<int> max_carry_overs;
  int points_per_die = 0;
  bool defender_wins_tied_dice = false;
  bool secret_results = false;
  bool dice_unplayed_battles = false;          // so that none is forfeited or carried over
  std::optional<std::string> battle_schedule;  // for the step `battles`
  FIELDPOST_RECORD("agreement_time", agreement_timeout, "availability_notice", availability_notice,
                   "unplayed_ruling_time", unplayed_ruling_timeout, "times_carried_over", max_carry_overs,
                   "points_per_die", points_per_die, "defender_wins_tied_dice", defender_wins_tied_dice,
                   "secret_results", secret_results, "dice_unplayed_battles", dice_unplayed_battles, "battle_schedule",
                   battle_schedule)
};

struct BattleHooks {
  std::vector<std::function<void(TurnContext&, Battle&)>> on_sides_change;
  // Each applies a battle's verdict to one force or unit, and appends messages about the changes. Only models, wounds,
  // immobility, experience and advances are copied to the army.
  std::vector<std::function<void(TurnContext&, const Battle&, PlayerId, Force&, std::vector<Message>&)>> aftermath;
  std::vector<std::function<void(TurnContext&, const Battle&)>> on_battle_end;
  // Each returns a bonus for every die of a side.
  std::vector<std::function<int(const TurnContext&, const Battle&, const Side&)>> die_bonuses;
  // Returns what `contact` fields for a force. If unset, the force itself is fielded.
  std::function<std::vector<Force>(const Force&)> get_fielded_forces;
  // The field of `losses` that holds the amount.
  std::string losses_field = "models";
};

// muster.cpp: battle participants.

// Opens a battle wherever enemies meet, and updates open battles.
void open_contact_battles(TurnContext& turn);
// Updates open battles without opening new ones.
void update_battle_sides(TurnContext& turn);
// Opens `battle`, whose name, place and sides a mechanic has set; `contact` does not change its sides. A troop in no
// army, such as a garrison, has no aftermath. A battle at `no_place` is a friendly game, which expires if unreported.
Battle& arrange_battle(TurnContext& turn, Battle battle);
Troop make_troop(const Force& force, bool is_reserve);
Troop make_summoned_troop(Force force, PlaceId battlefield);
// Recomputes the state derived from the sides of `battle`, and sends each side its battle sheet.
void handle_sides_change(TurnContext& turn, Battle& battle, const Message& reason);
void notify_sides(TurnContext& turn, const Battle& battle, const Message& message,
                  PlayerId excluded_player = no_player);
void leave_arranged_battles(TurnContext& turn, PlayerId removed_player);
void validate_battles(const Campaign& campaign, const World& world, std::vector<Message>& errors);
// Ends each battle that has a verdict.
void clear_battles(TurnContext& turn);

// table_battles.cpp

// Suspends the turn until its battles are reported or due. Returns whether any is pending.
bool await_battles(TurnContext& turn);

// battle_creation.cpp: referee overrides of a battle's mission and roles.

std::vector<Field> get_staging_fields();
Value get_mission_arguments(const TurnContext& turn, const Battle& battle);
Message set_mission(TurnContext& turn, const std::string& name, const Order& order);

// dice_resolution.cpp: resolution by dice.

// Returns the sum of one D6 + `bonus` per `points_per_die` of `points`, rounded up.
Points roll_for_points(const TurnContext& turn, const std::string& label, Points points, int bonus = 0,
                       int attempt = 0);
void settle_by_dice(TurnContext& turn, Battle& battle);

// reports.cpp: the verbs for battle reports.

struct Combatant {
  const Battle* battle;
  PlayerId owner;
  const Force* unit;
};

// Returns the unit that the subject and `of` of `order` name in the battles of `view`, or rejects the order.
Combatant find_combatant(const View& view, const Order& order);

// Validates a claim about `unit`: calls `reject_order`, or returns the claim's effect.
using ClaimCheck = std::function<Message(const Force& unit, Order& order)>;

// Declares a verb by which any side reports on any unit in its battle.
void declare_claim(CampaignBuilder& builder, Verb verb, int bot_probability_percent, ClaimCheck check);
void declare_reports(CampaignBuilder& builder);

// claims.cpp: claim acceptance.

// Calls `reject_order` if it is too late for `claim`.
void require_open_to_claim(const View& view, const Battle& battle, const Claim& claim);
void add_claim(TurnContext& turn, Battle& battle, Claim claim);
bool has_same_subject(const Claim& first, const Claim& other);
// Accepts each claim in `battle` that is agreed or needs no agreement.
void evaluate_claims(Battle& battle);
bool has_conflicting_claims(const Battle& battle);
// Returns whether the sides of `battle` disagree, so that the referee must rule.
bool is_contested(const Battle& battle);
// Returns whether `battle` has neither a verdict nor an unchallenged reported result.
bool is_result_undecided(const Battle& battle);
// Returns whether the result of `battle` is disputed and `player` has reported none.
bool lacks_disputed_result(const Battle& battle, PlayerId player);
bool awaits_agreement(const Claim& claim, const Side& side);

// review.cpp: derives the verdict and open questions from the claims.

// Call after any change to `battle`.
void review_battle(TurnContext& turn, Battle& battle);
void set_verdict(TurnContext& turn, Battle& battle, Verdict verdict);
std::vector<const Side*> get_present_sides(const Battle& battle);
// Returns the first present side of each team, which represents it in a result.
std::vector<const Side*> get_team_leaders(const Battle& battle);
bool has_reported_losses(const Battle& battle, PlayerId owner, bool accepted_only);
// Returns one message per claim, for the referee.
std::vector<Message> describe_claims(const Rules& rules, const PublicState& public_state, const Battle& battle);

// timeouts.cpp: what happens when a question times out.

void declare_battle_questions(CampaignBuilder& builder);
void declare_losses_question(CampaignBuilder& builder);
// Returns whether `battle` cannot be carried over again.
bool is_at_carry_over_limit(const TurnContext& turn, const Battle& battle);
// Returns the latest time at which an offer to play `battle` counts.
Time get_offer_deadline(const BattleSettings& settings, const Battle& battle, Time deadline);

// offers.cpp: the battle verbs other than reports.

void declare_offers(CampaignBuilder& builder);
// Returns the player's battle called `name`. Rejects the order if it has a verdict.
const Battle& require_unsettled_battle(const View& view, const std::string& name);

}  // namespace fieldpost
