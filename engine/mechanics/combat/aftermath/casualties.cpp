// Applies table losses to troops, characters and vehicles.

#include "engine/mechanics/combat/aftermath/casualties.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/rules/retreat_hooks.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// The lowest roll on the damage table that has each effect.
struct HitEffects {
  std::optional<int> destroy_min_roll;
  std::optional<int> immobilise_min_roll;
  FIELDPOST_RECORD("destroys", destroy_min_roll, "immobilises", immobilise_min_roll)
};

struct CasualtySettings {
  int casualties_return_percent = 0;
  std::optional<int> wounds_lost_per_death;  // without it, death is final
  std::map<std::string, HitEffects> vehicle_hits;
  std::optional<int> repair_turns;
  int loser_loss_percent = 0;
  int winner_loss_percent = 0;
  FIELDPOST_RECORD("casualties_return_percent", casualties_return_percent, "wounds_lost_by_a_death",
                   wounds_lost_per_death, "vehicle_hits", vehicle_hits, "repair_turns", repair_turns,
                   "loser_loses_percent", loser_loss_percent, "winner_loses_percent", winner_loss_percent)
};

// How many vehicles of a squadron are immobilised by earlier battles. 0 means all, if any are.
struct ImmobilisedVehicles {
  static constexpr std::string_view storage_key = "immobilised_vehicles";
  int count = 0;
  FIELDPOST_RECORD("count", count)
};

// The number of vehicles with each outcome.
struct VehicleLosses {
  int destroyed_count = 0;
  int immobilised_count = 0;
};

int count_hit_kinds(const CasualtySettings& settings, const Order& losses) {
  return static_cast<int>(
      std::ranges::count_if(settings.vehicle_hits, [&](const auto& kind) { return losses.has_field(kind.first); }));
}

bool reports_vehicles(const CasualtySettings& settings, const Order& losses) {
  return count_hit_kinds(settings, losses) > 0 || losses.has_field("destroyed") || losses.has_field("immobilised");
}

bool has_invalid_roll(const CasualtySettings& settings, const Order& losses) {
  return std::ranges::any_of(settings.vehicle_hits, [&](const auto& kind) {
    return losses.has_field(kind.first) && (losses.get_number(kind.first) < 1 || losses.get_number(kind.first) > 6);
  });
}

// Returns the vehicles that `losses` destroys and immobilises. A hit applies to `models` vehicles, or to one by
// default.
VehicleLosses count_vehicle_losses(const CasualtySettings& settings, const Order& losses) {
  VehicleLosses counts{losses.get_number("destroyed"), losses.get_number("immobilised")};
  for (const auto& [kind, effects] : settings.vehicle_hits) {
    if (!losses.has_field(kind)) continue;
    if (losses.get_number(kind) >= effects.destroy_min_roll.value_or(max_number)) {
      counts.destroyed_count += losses.get_number("models", 1);
    } else if (losses.get_number(kind) >= effects.immobilise_min_roll.value_or(max_number)) {
      counts.immobilised_count += losses.get_number("models", 1);
    }
  }
  return counts;
}

// Returns the sum of `first` and `second`, which report different vehicles of one squadron, or nullopt if they cannot
// be combined.
std::optional<Order> combine_vehicle_losses(const CasualtySettings& settings, const Order& first, const Order& second) {
  VehicleLosses total;
  for (const Order* line : {&first, &second}) {
    if (!reports_vehicles(settings, *line) || count_hit_kinds(settings, *line) > 1 ||
        has_invalid_roll(settings, *line) || line->has_field("none"))
      return std::nullopt;
    const VehicleLosses counts = count_vehicle_losses(settings, *line);
    total.destroyed_count += counts.destroyed_count;
    total.immobilised_count += counts.immobilised_count;
  }
  Order combined_order = first;
  combined_order.fields = first.has_field("of") ? Value{{"of", first.get_text("of")}} : Value();
  combined_order.fields.set("destroyed", std::min<int>(total.destroyed_count, max_number));
  combined_order.fields.set("immobilised", std::min<int>(total.immobilised_count, max_number));
  return combined_order;
}

Message apply_troop_losses(const CasualtySettings& settings, int casualty_count, Force& force) {
  const bool is_destroyed = casualty_count >= force.models;
  const int returned_count =
      is_destroyed ? 0 : static_cast<int>((Points{casualty_count} * settings.casualties_return_percent + 99) / 100);
  force.models -= casualty_count - returned_count;
  return {is_destroyed ? "wiped-out"_msg : "casualties"_msg,
          {{"force", force.name}, {"fallen", casualty_count}, {"returned", returned_count}, {"models", force.models}}};
}

Message apply_character_loss(const CasualtySettings& settings, Force& force) {
  const int lost_wounds = settings.wounds_lost_per_death.value_or(force.wounds);
  if (force.wounds <= lost_wounds) {
    force.models = 0;
    return {"character-dead"_msg, {{"force", force.name}, {"general", force.has_trait("general")}}};
  }
  force.wounds -= lost_wounds;
  return {"character-returns"_msg, {{"force", force.name}, {"wounds", force.wounds}, {"full", force.full_wounds}}};
}

Message apply_vehicle_hits(const CasualtySettings& settings, const Order& losses, Force& force) {
  const VehicleLosses counts = count_vehicle_losses(settings, losses);
  const Value arguments{{"force", force.name},
                        {"destroyed", counts.destroyed_count},
                        {"immobilised", counts.immobilised_count},
                        {"turns", settings.repair_turns.value_or(0)}};
  force.models -= std::min(counts.destroyed_count, force.models);
  if (force.models == 0) return {"vehicle-destroyed"_msg, arguments};
  if (counts.immobilised_count == 0)
    return {counts.destroyed_count > 0 ? "vehicle-lost"_msg : "vehicle-dented"_msg, arguments};
  force.immobile_turns = settings.repair_turns.value_or(0);
  return {counts.destroyed_count > 0 ? "vehicles-lost-and-immobilised"_msg : "vehicle-immobilised"_msg, arguments};
}

// Applies `losses` to `force`. Returns `nullopt` if it lost nothing.
std::optional<Message> apply_losses(const CasualtySettings& settings, const Tables& tables, const Order& losses,
                                    Force& force) {
  if (reports_vehicles(settings, losses) && tables.get_unit_type(force).is_machine)
    return apply_vehicle_hits(settings, losses, force);
  const int casualty_count = std::min(losses.get_number("models"), force.models);
  if (casualty_count > 0)
    return is_character(force) ? apply_character_loss(settings, force)
                               : apply_troop_losses(settings, casualty_count, force);
  force.wounds = force.full_wounds;
  return std::nullopt;
}

Message validate_losses(const CasualtySettings& settings, const Tables& tables, const Force& unit, Order& order) {
  const std::vector<std::string> kinds = get_keys(settings.vehicle_hits);
  const Value arguments{{"force", unit.name}, {"models", unit.models}, {"hits", join(kinds, ", ")}};
  const int hit_kind_count = count_hit_kinds(settings, order);
  const bool has_vehicle_losses = reports_vehicles(settings, order);
  const bool has_losses = has_vehicle_losses || order.has_field("models") || order.has_field("wounds");
  if (has_losses == order.has_field("none")) reject_order("losses-unclear"_msg, arguments);
  if (order.get_number("models") > unit.models) reject_order("more-than-it-had"_msg, arguments);
  if (order.has_field("wounds") && order.get_number("wounds") >= unit.wounds && !order.has_field("models")) {
    reject_order("wounds-would-kill"_msg, arguments);
  }
  if (!tables.get_unit_type(unit).is_machine && has_vehicle_losses) reject_order("not-a-vehicle"_msg, arguments);
  if (tables.get_unit_type(unit).is_machine &&
      (hit_kind_count > 1 || (hit_kind_count == 0 && order.get_number("models") > 0))) {
    reject_order("vehicle-needs-hit"_msg, arguments);
  }
  if (hit_kind_count > 0 && order.get_number("models", 1) == 0) reject_order("losses-unclear"_msg, arguments);
  if (has_invalid_roll(settings, order)) reject_order("not-a-die-roll"_msg);
  const VehicleLosses counts = count_vehicle_losses(settings, order);
  if (counts.destroyed_count + counts.immobilised_count > unit.models) reject_order("more-than-it-had"_msg, arguments);
  if (order.has_field("none"))
    order.fields = merge_values(order.has_field("of") ? Value{{"of", order.get_text("of")}} : Value(), {{"models", 0}});
  Force simulated_unit = unit;
  return apply_losses(settings, tables, order, simulated_unit).value_or(Message{"comes-through"_msg, arguments});
}

// Returns the accepted report for `force`, or else the standard losses if they apply to its side.
Order get_losses(const CasualtySettings& settings, const Battle& battle, PlayerId owner, const Force& force) {
  Order losses;
  if (const Order* losses_claim = battle.find_accepted_claim("losses", owner, force.name)) {
    losses = *losses_claim;
  } else if (battle.find_side(owner)->has_default_losses && !has_reported_losses(battle, owner, true)) {
    const bool is_defeated = !battle.is_won_by(owner) && battle.verdict->winner != no_player;
    const int percent = is_defeated ? settings.loser_loss_percent : settings.winner_loss_percent;
    losses.fields = {{"models", Points{force.models} * percent / 100}};
  }
  return losses;
}

void apply_casualties(const CasualtySettings& settings, TurnContext& turn, const Battle& battle, PlayerId owner,
                      Force& force, std::vector<Message>& messages) {
  const Order losses = get_losses(settings, battle, owner, force);
  if (auto message = apply_losses(settings, turn.campaign.tables, losses, force))
    messages.push_back(std::move(*message));
}

// Returns how many models of `force`, whose `immobile_turns` is positive, cannot leave `battle`.
int count_immobilised(const CasualtySettings& settings, const Battle& battle, PlayerId owner, const Force& force) {
  const Side* side = battle.find_side(owner);
  const Troop* troop = side == nullptr ? nullptr : side->find_troop(force.name);
  int count = 0;
  if (troop == nullptr || troop->force.immobile_turns > 0) {
    count = force.state.get<ImmobilisedVehicles>().count;
    if (count == 0) return force.models;
  }
  if (const Order* losses = battle.find_accepted_claim("losses", owner, force.name))
    count += count_vehicle_losses(settings, *losses).immobilised_count;
  return count == 0 ? force.models : std::min(count, force.models);
}

void store_immobilised_counts(const CasualtySettings& settings, TurnContext& turn, const Battle& battle) {
  for (const Side& side : battle.sides) {
    for (const Troop& troop : side.troops) {
      Force* force = turn.get_army(side.player).find_force(troop.force.name);
      if (force == nullptr || !turn.campaign.tables.get_unit_type(*force).is_machine) continue;
      const int count = force->immobile_turns > 0 ? count_immobilised(settings, battle, side.player, *force) : 0;
      force->state.get_mutable<ImmobilisedVehicles>().count = count;
    }
  }
}

void repair_vehicles(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& force : turn.get_army(player_id).forces) {
      if (force.immobile_turns > 0 && --force.immobile_turns == 0) {
        force.state.get_mutable<ImmobilisedVehicles>() = {};
        turn.record_event(player_id, {"vehicle-repaired"_msg, {{"force", force.name}}});
      }
    }
  }
}

void declare_casualties(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<CasualtySettings>();
  builder.require_setting(settings.casualties_return_percent <= 100, "casualties_return_percent",
                          "setting-not-percent"_msg);
  Verb verb{"losses",
            {},
            {field::mark_optional(field::make_number("models")), field::mark_optional(field::make_number("wounds"))}};
  for (const auto& kind : settings.vehicle_hits)
    verb.fields.push_back(field::mark_optional(field::make_number(kind.first)));
  for (const char* keyword : {"destroyed", "immobilised"}) {
    if (!settings.vehicle_hits.empty()) verb.fields.push_back(field::mark_optional(field::make_number(keyword)));
  }
  verb.fields.push_back(field::make_flag("none"));
  if (settings.vehicle_hits.empty()) verb.help = {"help-losses-without-vehicles"_msg};
  declare_claim(builder, verb, 40, [&](const Force& unit, Order& order) {
    return validate_losses(settings, campaign.tables, unit, order);
  });
  builder.get_order_rule("losses").combine_orders = std::bind_front(combine_vehicle_losses, std::cref(settings));
  declare_losses_question(builder);
  builder.get_hooks<RetreatHooks>().count_immobile_models = std::bind_front(count_immobilised, std::cref(settings));
  builder.get_hooks<BattleHooks>().on_battle_end.emplace_back(
      std::bind_front(store_immobilised_counts, std::cref(settings)));
  builder.get_hooks<BattleHooks>().aftermath.emplace_back(
      [&](TurnContext& turn, const Battle& battle, PlayerId owner, Force& force, std::vector<Message>& messages) {
        apply_casualties(settings, turn, battle, owner, force, messages);
      });
  builder->steps["repairs"] = repair_vehicles;
  builder->rules.force_detail_writers.emplace_back([&](const Force& force, Value& document) {
    const bool is_vehicle = campaign.tables.get_unit_type(force).is_machine && !settings.vehicle_hits.empty();
    if (is_vehicle) document.set("losses_field", std::prev(settings.vehicle_hits.end())->first);
  });
  builder->rules.battle_detail_writers.emplace_back([&](const PublicState&, const Battle& battle, Value& document) {
    const std::string hit_kinds = join(get_keys(settings.vehicle_hits), ", ");
    add_message(document, "columns", {"column-casualties"_msg, {{"hits", hit_kinds}}});
    if (hit_kinds.empty()) return;
    add_message(document, "form_hints", {"hint-hits"_msg, {{"hits", hit_kinds}}});
    const auto has_squadron = [&](const Side& side) {
      return std::ranges::any_of(side.troops, [&](const Troop& troop) {
        return troop.force.models > 1 && campaign.tables.get_unit_type(troop.force).is_machine;
      });
    };
    if (std::ranges::any_of(battle.sides, has_squadron)) add_message(document, "form_hints", {"hint-squadron"_msg});
  });
}

const Mechanic casualties_mechanic("casualties", declare_casualties, {"table_battles"});

}  // namespace

Points count_enemy_losses(const Campaign& campaign, const Battle& battle, PlayerId player) {
  const auto& settings = campaign.get_settings<CasualtySettings>();
  Points total = 0;
  for (const Side& side : battle.sides) {
    if (side.is_absent || battle.are_allied(side.player, player)) continue;
    for (const Troop& troop : side.troops) {
      const Force& unit = troop.force;
      const Order losses = get_losses(settings, battle, side.player, unit);
      const VehicleLosses vehicle_losses = count_vehicle_losses(settings, losses);
      const int model_count = reports_vehicles(settings, losses)
                                  ? vehicle_losses.destroyed_count + vehicle_losses.immobilised_count
                                  : losses.get_number("models");
      total += unit.get_points() * std::min(model_count, unit.models) / std::max(unit.models, 1);
    }
  }
  return total;
}

}  // namespace fieldpost
