#include "engine/mechanics/forces/rosters/monsters.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/first_lists/first_lists.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/territory/provinces.hpp"

namespace fieldpost {
namespace {

// Rate limit that keeps one player from flooding the referee's queue.
constexpr int max_referrals_per_turn = 5;

struct MonsterSettings {
  std::map<std::string, std::string> monster_picks;
  std::string default_monster_picks;
  FIELDPOST_RECORD("monster_picks", monster_picks, "usual_monster_picks", default_monster_picks)

  // Returns the possible pick counts, the default first.
  std::vector<std::string> get_classes() const {
    std::vector<std::string> classes{default_monster_picks};
    for (const auto& entry : monster_picks) append_unique(classes, entry.second);
    return classes;
  }
};

// The referee's classifications, in half picks, by case-folded name. Each army has a copy of the world's, since a first
// list is validated without the world.
struct MonsterPrecedents {
  static constexpr std::string_view storage_key = "monster_precedents";
  std::map<std::string, int> half_picks;
  FIELDPOST_RECORD("halves", half_picks)
};

// The case-folded names of all monsters that have been referred to the referee.
struct MonstersReferred {
  static constexpr std::string_view storage_key = "monsters_referred";
  std::vector<std::string> names;
  FIELDPOST_RECORD("names", names)
};

bool is_unclassified(const Campaign& campaign, const Army& army, const std::string& monster) {
  return !monster.empty() && !find_monster_class(campaign, army, monster);
}

// Set `blocks_turn` if the answer decides whether an order or a list is legal.
void refer_monster(TurnContext& turn, PlayerId owner, const std::string& monster, bool blocks_turn) {
  const auto& settings = turn.campaign.get_settings<MonsterSettings>();
  append_unique(turn.world.state.get_mutable<MonstersReferred>().names, fold_case(monster));
  Question question{.kind = "monster",
                    .subject = fold_case(monster),
                    .prompt = {"asks-monster"_msg, {{"monster", monster}}},
                    .on_timeout = {"silence-monster"_msg, {{"picks", settings.default_monster_picks}}},
                    .blocks_turn = blocks_turn,
                    .related_player = owner};
  if (!blocks_turn) question.time_limit = parse_duration(turn.campaign.rules.settings["ask_time"].get_text());
  for (const std::string& picks : settings.get_classes())
    question.sample_answers.push_back(make_ruling({{"picks", picks}}));
  turn.set_question_open(referee, true, std::move(question));
}

std::string get_referral_counter_key(const std::string& monster) {
  return turn_counter_prefix + ("refers " + fold_case(monster));
}

bool may_refer(const Army& army, const std::string& monster) {
  const auto referral_count = std::ranges::count_if(army.counters, [&](const auto& counter) {
    return counter.first.starts_with(get_referral_counter_key("")) &&
           counter.first != get_referral_counter_key(monster);
  });
  return referral_count < max_referrals_per_turn;
}

void refer_for_player(TurnContext& turn, PlayerId player_id, const std::string& monster, bool blocks_turn) {
  Army& army = turn.get_army(player_id);
  if (!is_unclassified(turn.campaign, army, monster) || !may_refer(army, monster)) return;
  army.counters[get_referral_counter_key(monster)] = 1;
  refer_monster(turn, player_id, monster, blocks_turn && !turn.world.public_state.orders_closed);
}

// Refers the monsters that came from a setup or from the referee, not from an order.
void refer_fielded_monsters(TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  army.state.get_mutable<MonsterPrecedents>() = turn.world.state.get<MonsterPrecedents>();
  for (const Force* unit : get_all_units(army)) {
    const std::string& monster = get_roster_entry(*unit).monster;
    if (is_unclassified(turn.campaign, army, monster) &&
        !std::ranges::contains(turn.world.state.get<MonstersReferred>().names, fold_case(monster)))
      refer_monster(turn, player_id, monster, false);
  }
}

void reopen_illegal_list(TurnContext& turn, PlayerId player_id) {
  std::vector<Message> errors;
  try {
    const std::vector<Order> lines = turn.get_army(player_id).state.get<NewPlayerState>().army_list;
    errors = validate_list(turn, player_id, build_listed_army(turn, player_id, lines));
  } catch (const ValidationError&) {
    return;  // an amendment has already invalidated the list
  }
  const Message* error = find_by(errors, &Message::key, "short-of-monster-picks"_msg);
  if (error == nullptr) return;
  turn.get_army(player_id).state.get_mutable<NewPlayerState>().is_submitted = false;
  turn.send_notice(player_id, {"list-overruled"_msg, {{"why", make_message_argument(*error)}}});
  ask_for_list(turn, player_id);
}

Message classify_monster(TurnContext& turn, const Question& question, const Order& answer) {
  auto& precedents = turn.world.state.get_mutable<MonsterPrecedents>();
  precedents.half_picks[question.subject] = parse_halves(answer.get_text("picks")).value_or(0);
  const Message precedent{"monster-classed"_msg,
                          merge_values(question.prompt.arguments, {{"picks", answer.get_text("picks")}})};
  turn.publish_event(precedent);
  turn.broadcast_notice(precedent);
  for (const PlayerId player_id : turn.world.get_active_players()) {
    turn.get_army(player_id).state.get_mutable<MonsterPrecedents>() = precedents;
    if (is_army_list_pending(turn.get_army(player_id))) reopen_illegal_list(turn, player_id);
  }
  return precedent;
}

Message dry_run_classify(const Campaign& campaign, const View& view, const Order& order) {
  Value arguments{{"monster", order.subject}};
  if (const auto halves = find_monster_class(campaign, view.army, order.subject))
    return {"monster-takes"_msg, merge_values(arguments, {{"picks", format_halves(*halves)}})};
  if (!may_refer(view.army, order.subject))
    reject_order("too-many-monsters-referred"_msg, {{"most", max_referrals_per_turn}});
  return {"monster-referred"_msg, arguments};
}

}  // namespace

std::optional<int> find_monster_class(const Campaign& campaign, const Army& army, const std::string& monster) {
  for (const auto& [name, picks] : campaign.get_settings<MonsterSettings>().monster_picks) {
    if (fold_case(name) == fold_case(monster)) return parse_halves(picks);
  }
  const auto& precedents = army.state.get<MonsterPrecedents>().half_picks;
  if (precedents.contains(fold_case(monster))) return precedents.at(fold_case(monster));
  return std::nullopt;
}

int get_default_monster_class(const Campaign& campaign) {
  return parse_halves(campaign.get_settings<MonsterSettings>().default_monster_picks).value_or(0);
}

std::vector<Message> describe_monster_precedents(const Army& army) {
  std::vector<Message> lines;
  for (const auto& [monster, halves] : army.state.get<MonsterPrecedents>().half_picks)
    lines.push_back({"monster-classed"_msg, {{"monster", monster}, {"picks", format_halves(halves)}}});
  return lines;
}

void declare_monsters(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<MonsterSettings>();
  for (const std::string& picks : settings.get_classes())
    builder.require_setting(parse_halves(picks).has_value(), "monster_picks", "setting-not-halves"_msg);
  builder.add_order({.verb = {"classify", field::make_new_name("", "monster")},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::mustering,
                     .bot_probability_percent = 2,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_classify(campaign, view, order); },
                     .make_samples = [](const View&) { return std::vector{make_order("classify", "cave bat")}; }},
                    [](TurnContext& turn, PlayerId player_id, const Order& order) {
                      refer_for_player(turn, player_id, order.subject, false);
                    });
  builder->actions["buy"] = [](TurnContext& turn, PlayerId player_id, const Order& order) {
    refer_for_player(turn, player_id, order.get_text("monster"), true);
  };
  builder->actions["enlist"] = [](TurnContext& turn, PlayerId player_id, const Order& order) {
    for (const std::string& monster : order.get_list("monster")) refer_for_player(turn, player_id, monster, true);
  };
  builder.get_hooks<RosterHooks>().on_roster_update.emplace_back(refer_fielded_monsters);
  builder->question_rules["monster"] = {
      .on_timeout = [](TurnContext&, PlayerId, const Question&) { return std::vector<Message>(); },
      .ruling_fields = {field::make_choice("picks", settings.get_classes())},
      .on_ruling = classify_monster};
}

}  // namespace fieldpost
