// The orders by which armies guard, invade, interdict and besiege.

#include "engine/mechanics/combat/missions/army_missions.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/turn/membership.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct Interdictions {
  static constexpr std::string_view storage_key = "interdictions";
  std::map<PlaceId, PlayerId> interdictors;
  FIELDPOST_RECORD("by", interdictors)
};

// Returns the mission that is valid for `place`. Wherever it is `interdict`, `siege` is valid too.
MissionKind get_valid_mission(const PublicState& public_state, PlayerId player_id, PlaceId place) {
  if (public_state.are_allied(get_owner(public_state, place), player_id)) return MissionKind::guard;
  return has_garrison(public_state, place) ? MissionKind::interdict : MissionKind::invade;
}

std::vector<PlaceId> get_reachable_places(const Campaign& campaign, const Map& map, const Force& army) {
  if (!campaign.tables.is_on_map(army)) return {};
  std::vector<PlaceId> places = map.find_places_within(army.location, campaign.tables.get_unit_type(army).speed);
  std::erase_if(places, [&](PlaceId place) { return is_sea(campaign, map, place); });
  places.insert(places.begin(), army.location);
  return places;
}

Message assign_mission(const Campaign& campaign, View& view, Order& order) {
  const PublicState& public_state = *view.public_state;
  Force& army = view.get_force(order.subject);
  if (campaign.tables.get_unit_type(army).is_summoned)
    reject_order("mission-not-for-type"_msg, {{"force", army.name}, {"type", army.type}});
  if (army.location == no_place) reject_order("mission-while-aboard"_msg, {{"force", army.name}});
  const PlaceId target = order.has_field("at") ? view.get_map().get_place(order.get_text("at")) : army.location;
  const std::vector<PlaceId> reachable_places = get_reachable_places(campaign, view.get_map(), army);
  const Value arguments{{"force", army.name},
                        {"at", view.get_map().get_name(target)},
                        {"from", view.get_map().get_name(army.location)},
                        {"reach", join(get_place_names(view.get_map(), reachable_places), ", ")},
                        {"owner", public_state.get_player_name(get_owner(public_state, target))},
                        {"yours", get_owner(public_state, target) == view.player_id},
                        {"stays", target == army.location}};
  if (!std::ranges::contains(reachable_places, target)) reject_order("mission-out-of-reach"_msg, arguments);
  using enum MissionKind;
  const MissionKind valid_mission = get_valid_mission(public_state, view.player_id, target);
  // A garrison is removed with its player, who may leave the game as late as the deadline.
  if (public_state.orders_closed && valid_mission == invade && order.verb != "guard")
    order.verb = format_enum(valid_mission);
  const MissionKind kind = parse_enum<MissionKind>(order.verb).value();
  if (valid_mission != (kind == siege ? interdict : kind)) {
    if (kind == guard) reject_order("guard-not-yours"_msg, arguments);
    if (valid_mission == guard) reject_order("attack-own-tile"_msg, arguments);
    if (kind == invade) reject_order("invade-garrisoned"_msg, arguments);
    reject_order(kind == siege ? "siege-no-garrison"_msg : "interdict-no-garrison"_msg, arguments);
  }
  army.state.get_mutable<ArmyMission>() = {kind, target};
  if (kind == guard) return {"will-guard"_msg, arguments};
  if (kind == invade) return {"will-invade"_msg, arguments};
  return {kind == siege ? "will-besiege"_msg : "will-interdict"_msg, arguments};
}

std::map<std::string, std::vector<std::string>> group_targets_by_mission(const Campaign& campaign, const View& view,
                                                                         const Force& army) {
  std::map<std::string, std::vector<std::string>> targets;
  for (const PlaceId place : get_reachable_places(campaign, view.get_map(), army))
    targets[format_enum(get_valid_mission(*view.public_state, view.player_id, place))].push_back(
        view.get_map().get_name(place));
  return targets;
}

std::vector<Order> make_sample_missions(const Campaign& campaign, const View& view, const std::string& verb) {
  std::vector<Order> orders;
  for (const Force& army : view.army.forces) {
    auto targets = group_targets_by_mission(campaign, view, army);
    for (const std::string& place_name : targets[verb == "siege" ? "interdict" : verb])
      orders.push_back(make_order(verb, army.name, {{"at", place_name}}));
  }
  return orders;
}

void start_missions(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& force : turn.get_army(player_id).forces) {
      force.path.clear();
      force.fell_back = false;
      if (turn.campaign.tables.is_on_map(force))
        force.state.get_mutable<ArmyMission>() = get_default_mission(turn.world.public_state, player_id, force);
    }
    execute_orders(turn, player_id, stage::marching);
  }
  open_border_battles(turn);
}

// An army with an unresolved battle does not interdict yet.
void update_interdictions(TurnContext& turn) {
  PublicState& public_state = turn.world.public_state;
  const auto old_interdictors = std::exchange(public_state.state.get_mutable<Interdictions>().interdictors, {});
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& army : turn.get_army(player_id).forces) {
      const std::string place_name = turn.get_map().get_name(army.location);
      if (!turn.campaign.tables.is_on_map(army) || turn.world.battles.contains(place_name) ||
          get_valid_mission(public_state, player_id, army.location) != MissionKind::interdict)
        continue;
      const bool is_first_army =
          public_state.state.get_mutable<Interdictions>().interdictors.emplace(army.location, player_id).second;
      const bool is_unchanged =
          old_interdictors.contains(army.location) && old_interdictors.at(army.location) == player_id;
      if (!is_first_army || is_unchanged || !public_state.orders_closed) continue;
      turn.publish_event({"place-interdicted"_msg,
                          {{"player", turn.get_player_name(player_id)},
                           {"at", place_name},
                           {"owner", turn.get_player_name(get_owner(public_state, army.location))}}});
    }
  }
}

void describe_army(const Campaign& campaign, const View& view, const Force& army, Value& document) {
  const bool accepts_orders = !view.public_state->is_over && !view.public_state->orders_closed;
  const bool is_on_map = campaign.tables.is_on_map(army);
  document.set("form_lines", Value::Items());
  document.set("in_battle", std::ranges::any_of(view.battles, [&](const Battle& battle) {
                 return battle.find_side(view.player_id)->find_troop(army.name) != nullptr;
               }));
  if (!is_on_map) return;
  const ArmyMission& assigned_mission = army.state.get<ArmyMission>();
  const std::string kind = format_enum(assigned_mission.kind == MissionKind::none
                                           ? get_default_mission(*view.public_state, view.player_id, army).kind
                                           : assigned_mission.kind);
  document.set("mission", kind);
  document.set("stance", make_message_argument({"on-mission"_msg, {{"mission", kind}, {"type", army.type}}}));
  Value arguments;
  for (const auto& [mission, places] : group_targets_by_mission(campaign, view, army)) {
    arguments.set(mission, join(places, ", "));
    if (mission == "interdict") add_form_line(campaign.rules, document, "siege", "at");
    add_form_line(campaign.rules, document, mission, "at");
  }
  if (accepts_orders) add_message(document, "details", {"missions-in-reach"_msg, arguments});
}

void render_missions(const Campaign& campaign, const View& view, Value& document) {
  edit_force_documents(view, document, [&](const Force& force, Value& force_document) {
    describe_army(campaign, view, force, force_document);
  });
  document.set("events_tell_moves", true);
  for (const auto& [place, player_id] : view.public_state->state.get<Interdictions>().interdictors) {
    if (!view.army.holds_place(place)) continue;
    add_message(document, "warnings",
                {"warn-interdicted"_msg,
                 {{"at", view.get_map().get_name(place)}, {"player", view.public_state->get_player_name(player_id)}}});
  }
  if (view.public_state->orders_closed) return;
  for (const char* verb : {"guard", "siege", "invade"}) {
    const std::vector<Order> samples = make_sample_missions(campaign, view, verb);
    if (!samples.empty()) document.set("sample_order", campaign.rules.format_order(samples.front()));
  }
  if (document.find("sample_order") == nullptr) document.set("sample_order", "status");
  add_message(document, "order_hints", {"hint-missions"_msg});
}

void declare_army_missions(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  for (const auto& type : builder->tables.types)
    builder.require_setting(!type.second.is_summoned || type.second.speed == 0, "types", "speed-off-the-map"_msg);
  const auto add_mission_rule = [&](const std::string& verb, const Field& tile_field, int bot_probability_percent) {
    builder.add_order(
        {.verb = {verb, field::mark_list(field::make_name("", "force")), {tile_field}},
         .stage = stage::marching,
         .conflict_group = "mission",
         .bot_probability_percent = bot_probability_percent,
         .dry_run_order = [&](View& view, Order& order) { return assign_mission(campaign, view, order); },
         .make_samples = [&, verb](const View& view) { return make_sample_missions(campaign, view, verb); }});
  };
  const Field tile_field = field::make_name("at", "place");
  add_mission_rule("siege", tile_field, 15);
  add_mission_rule("interdict", tile_field, 8);
  add_mission_rule("invade", tile_field, 70);
  add_mission_rule("guard", field::mark_optional(tile_field), 30);
  builder->steps["marches"] = start_missions;
  builder->steps["advances"] = advance_armies;
  builder->steps["conquests"] = settle_conquests;
  builder->steps["interdictions"] = update_interdictions;
  builder.get_hooks<TerritoryHooks>().income_modifiers.emplace_back(
      [](const PublicState& public_state, const Army&, PlaceId place, int& value) {
        if (public_state.state.get<Interdictions>().interdictors.contains(place)) value = 0;
      });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_missions(campaign, view, document); });
  builder->rules.marker_providers.emplace_back(
      [](const PublicState& public_state, const View*, std::vector<MapMarker>& markers) {
        for (const auto& [place, player_id] : public_state.state.get<Interdictions>().interdictors)
          markers.push_back({place, "interdict", "", player_id});
      });
  builder.get_hooks<MembershipHooks>().on_reinstated.emplace_back(
      [](TurnContext& turn, PlayerId player_id, const Army&) {
        for (Force& force : turn.get_army(player_id).forces) force.state.get_mutable<ArmyMission>() = {};
      });
  declare_engagements(builder);
}

const Mechanic army_missions_mechanic("army_missions", declare_army_missions,
                                      {"settlements", "table_battles", "retreats"});

}  // namespace

ArmyMission get_default_mission(const PublicState& public_state, PlayerId player_id, const Force& army) {
  return {get_valid_mission(public_state, player_id, army.location), army.location};
}

}  // namespace fieldpost
