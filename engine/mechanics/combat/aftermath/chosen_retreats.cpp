// A defeated army retreats where its owner chooses, or after a major defeat where the victor does.

#include <ranges>

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/aftermath/army_fates.hpp"
#include "engine/mechanics/combat/aftermath/retreats.hpp"
#include "engine/mechanics/combat/aftermath/spoils.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "engine/mechanics/territory/capitals.hpp"
#include "engine/rules/passability.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct RetreatChoiceSettings {
  Duration retreat_timeout;
  FIELDPOST_RECORD("retreat_time", retreat_timeout)
};

// A player's `retreat` orders, by battle. The other side does not see them.
struct RetreatPreferences {
  static constexpr std::string_view storage_key = "retreat wishes";
  std::map<std::string, std::vector<Order>> by_battle;
  FIELDPOST_RECORD("by_battle", by_battle)
};

std::string format_retreat_subject(const std::string& force, const std::string& owner) {
  return force + " of " + owner;
}

const Battle& get_source_battle(const TurnContext& turn, const Retreat& retreat) {
  return turn.world.battles.at(turn.get_map().get_name(retreat.from));
}

// Returns the players who may choose the destination. Only the first is prompted.
std::vector<PlayerId> get_retreat_choosers(const TurnContext& turn, const Retreat& retreat) {
  const Battle& battle = get_source_battle(turn, retreat);
  const Side* side = battle.find_side(retreat.owner);
  std::vector<PlayerId> choosers;
  if (is_major_defeat(battle) && side != nullptr && !side->is_absent) choosers = get_battlefield_holders(turn, battle);
  return choosers.empty() ? std::vector{retreat.owner} : choosers;
}

// A forfeit costs no points, so it must not grant a free move into enemy territory.
bool can_choose_destination(const PublicState& public_state, const Battle& battle, PlayerId owner, PlaceId place) {
  const Side* side = battle.find_side(owner);
  return (side != nullptr && !side->is_absent) || !is_held_by_enemy(public_state, owner, place);
}

std::vector<PlaceId> get_selectable_destinations(const TurnContext& turn, const Retreat& retreat) {
  std::vector<PlaceId> places = retreat.open_places;
  std::erase_if(places, [&](PlaceId place) {
    return !can_choose_destination(turn.world.public_state, get_source_battle(turn, retreat), retreat.owner, place);
  });
  return places;
}

// Returns the requested places, most preferred first, each with the player who chose it.
std::vector<std::pair<PlayerId, PlaceId>> get_preferences(const TurnContext& turn, const Retreat& retreat) {
  std::vector<std::pair<PlayerId, PlaceId>> places;
  for (const PlayerId player_id : get_retreat_choosers(turn, retreat)) {
    const auto& preferences = turn.get_army(player_id).state.get<RetreatPreferences>().by_battle;
    const auto found = preferences.find(turn.get_map().get_name(retreat.from));
    if (found == preferences.end()) continue;
    for (const Order& preference : found->second) {
      if (preference.subject != retreat.forces[0]->name ||
          preference.get_text("of") != turn.get_player_name(retreat.owner))
        continue;
      for (const std::string& name : preference.get_list("to"))
        places.emplace_back(player_id, turn.get_map().get_place(name));
    }
  }
  return places;
}

// Returns the first requested place that is selectable, or `no_place`.
PlaceId find_preferred_destination(const TurnContext& turn, const Retreat& retreat) {
  for (const auto& preference : get_preferences(turn, retreat)) {
    if (std::ranges::contains(get_selectable_destinations(turn, retreat), preference.second)) return preference.second;
  }
  return no_place;
}

void report_redirected_retreat(TurnContext& turn, const Retreat& retreat) {
  const Force& force = *retreat.forces[0];
  const auto preferences = get_preferences(turn, retreat);
  if (preferences.empty() || std::ranges::contains(preferences | std::views::values, force.location)) return;
  turn.record_event(
      preferences.front().first,
      {"retreat-redirected"_msg, {{"force", force.name}, {"at", turn.get_map().get_name(preferences.front().second)}}});
}

bool is_nearest_to_capital(const TurnContext& turn, const Retreat& retreat, PlaceId place) {
  const std::vector<int> distances = compute_march_distances(
      turn.campaign, turn.get_map(), {get_named_capital(turn.world.public_state, retreat.owner)});
  return !std::ranges::any_of(retreat.open_places, [&](PlaceId other_place) {
    return distances[to_index(other_place)] < distances[to_index(place)];
  });
}

void ask_for_retreat(TurnContext& turn, const Retreat& retreat) {
  const PlayerId chooser = get_retreat_choosers(turn, retreat).front();
  const std::string& force = retreat.forces[0]->name;
  const std::string& owner = turn.get_player_name(retreat.owner);
  Question question{.kind = "retreat",
                    .subject = format_retreat_subject(force, owner),
                    .prompt = {"asks-retreat-choice"_msg,
                               {{"force", force},
                                {"owner", chooser == retreat.owner ? "" : owner},
                                {"at", turn.get_map().get_name(retreat.from)},
                                {"drawn", get_source_battle(turn, retreat).verdict->winner == no_player &&
                                              get_source_battle(turn, retreat).verdict->was_fought()}}},
                    .on_timeout = {"silence-retreat-choice"_msg, {{"force", force}}}};
  for (const PlaceId place : get_selectable_destinations(turn, retreat)) {
    Value fields;
    if (chooser != retreat.owner) fields.set("of", owner);
    fields.set("to", Value::Items{turn.get_map().get_name(place)});
    question.sample_answers.push_back(make_order("retreat", force, std::move(fields)));
  }
  turn.send_notice(chooser, {"retreats-are-due"_msg});
  turn.ask_question(chooser, std::move(question));
}

void await_retreat_choices(const RetreatChoiceSettings& settings, TurnContext& turn) {
  assign_drawn_battlefields(turn);
  for (const Retreat& retreat : get_pending_retreats(turn)) {
    if (retreat.open_places.size() > 1 && !get_selectable_destinations(turn, retreat).empty() &&
        find_preferred_destination(turn, retreat) == no_place &&
        !will_be_destroyed(turn, get_source_battle(turn, retreat), retreat.owner, *retreat.forces[0]))
      ask_for_retreat(turn, retreat);
  }
  turn.wait_for_answers({"phase-retreat-choices"_msg},
                        turn.campaign.calendar.compute_deadline({settings.retreat_timeout}, turn.input.now), true);
}

Message dry_run_retreat(const Campaign& campaign, const View& view, Order& order) {
  const Combatant combatant = find_combatant(view, order);
  const std::string& owner = view.public_state->get_player_name(combatant.owner);
  const bool is_own_force = combatant.owner == view.player_id;
  if (!is_own_force && combatant.battle->are_allied(combatant.owner, view.player_id))
    reject_order("retreat-of-team-mate"_msg, {{"player", owner}});
  const Value arguments{{"force", combatant.unit->name}, {"own", is_own_force}};
  const Battle& battle = *combatant.battle;
  const bool has_forfeited = battle.find_side(combatant.owner)->is_absent;
  if (has_forfeited ? !is_own_force
                    : battle.verdict && (battle.is_won_by(combatant.owner) || is_own_force == is_major_defeat(battle)))
    reject_order("retreat-not-yours"_msg, arguments);
  for (const std::string& name : order.get_list("to")) {
    require_adjacent(campaign, view.get_map(), battle.location, view.get_map().get_place(name));
    if (!can_choose_destination(*view.public_state, battle, combatant.owner, view.get_map().get_place(name)))
      reject_order("retreat-after-forfeit"_msg, {{"force", combatant.unit->name}, {"at", name}});
  }
  order.subject = combatant.unit->name;
  order.fields = merge_values({{"of", owner}}, order.fields);
  // Once the question exists, its answers list the selectable places.
  for (const Question& question : view.questions) {
    if (!question.matches("retreat", format_retreat_subject(order.subject, owner))) continue;
    const auto is_requested = [&](const Order& answer) {
      return std::ranges::contains(order.get_list("to"), answer.get_list("to")[0]);
    };
    if (!std::ranges::any_of(question.sample_answers, is_requested)) reject_order("retreat-closed"_msg, arguments);
    return {};
  }
  return {"retreat-noted"_msg, arguments};
}

void record_retreat_preference(TurnContext& turn, PlayerId player_id, const Order& order) {
  const std::string battle_name = find_combatant(make_view(turn.world, player_id), order).battle->name;
  std::vector<Order>& preferences =
      turn.get_army(player_id).state.get_mutable<RetreatPreferences>().by_battle[battle_name];
  const auto has_same_subject = [&](const Order& old_order) {
    return old_order.subject == order.subject && old_order.get_text("of") == order.get_text("of");
  };
  std::erase_if(preferences,
                [&](const Order& old_order) { return has_same_subject(old_order) && old_order.time <= order.time; });
  if (!std::ranges::any_of(preferences, has_same_subject)) preferences.push_back(order);
  turn.withdraw_question(player_id, "retreat", format_retreat_subject(order.subject, order.get_text("of")));
}

std::vector<Order> make_sample_retreats(const Campaign& campaign, const View& view) {
  std::vector<Order> orders;
  for (const Battle& battle : view.battles) {
    for (const Troop& troop : battle.find_side(view.player_id)->troops) {
      for (const PlaceId place : get_passable_neighbours(campaign, view.get_map(), battle.location))
        orders.push_back(
            make_order("retreat", troop.force.name, {{"to", Value::Items{view.get_map().get_name(place)}}}));
    }
  }
  return orders;
}

void declare_chosen_retreats(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<RetreatChoiceSettings>();
  auto& hooks = builder.get_hooks<RetreatHooks>();
  hooks.per_force = true;
  hooks.destination_kinds["chosen"] = [](const TurnContext& turn, const Retreat& retreat, PlaceId place) {
    return place == find_preferred_destination(turn, retreat);
  };
  hooks.destination_kinds["homeward"] = is_nearest_to_capital;
  hooks.on_retreat.emplace_back([](TurnContext& turn, const Retreat& retreat) {
    report_redirected_retreat(turn, retreat);
    Force& force = *retreat.forces[0];
    force.path.push_back(retreat.from);
    log_move(turn, {"logged-retreat"_msg,
                    {{"player", turn.get_player_name(retreat.owner)},
                     {"force", force.name},
                     {"from", turn.get_map().get_name(retreat.from)},
                     {"to", turn.get_map().get_name(force.location)}}});
  });
  builder.get_hooks<BattleHooks>().on_battle_end.emplace_back([](TurnContext& turn, const Battle& battle) {
    for (const Side& side : battle.sides)
      turn.get_army(side.player).state.get_mutable<RetreatPreferences>().by_battle.erase(battle.name);
  });
  builder->steps["retreat_choices"] = [&](TurnContext& turn) { await_retreat_choices(settings, turn); };
  builder->question_rules["retreat"] = {.on_timeout = [](TurnContext&, PlayerId, const Question& question) {
    return std::vector<Message>{{"retreat-left-to-rule"_msg, question.on_timeout.arguments}};
  }};
  builder.add_order({.verb = {"retreat",
                              field::make_name("", "combatant"),
                              {field::mark_optional(field::make_name("of", "player")),
                               field::mark_list(field::make_name("to", "place"))},
                              {"help-retreat-choice"_msg}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::mustering,
                     .conflict_group = "retreat",
                     .key_field = "of",
                     .bot_probability_percent = 6,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_retreat(campaign, view, order); },
                     .make_samples = [&](const View& view) { return make_sample_retreats(campaign, view); }},
                    record_retreat_preference);
  builder->rules.battle_detail_writers.emplace_back([&](const PublicState& public_state, const Battle& battle,
                                                        Value& document) {
    add_item(document, "form_lines", "retreat ___ to ___");
    add_message(document, "form_hints",
                {"hint-retreat-choice"_msg, {{"around", format_exits(campaign, public_state.map, battle.location)}}});
  });
}

// It adds destination kinds to `retreat_to`, so it must be listed before `retreats`.
const Mechanic chosen_retreats_mechanic("chosen_retreats", declare_chosen_retreats,
                                        {"spoils", "army_fates", "alternating_moves"});

}  // namespace
}  // namespace fieldpost
