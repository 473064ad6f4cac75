// The referee's commands to edit the game state, each with a reason.

#include "base/text.hpp"
#include "engine/commands/access/access_policy.hpp"
#include "engine/commands/add_force.hpp"
#include "engine/commands/builtin_commands.hpp"
#include "engine/commands/membership/membership.hpp"
#include "engine/commands/renaming/renaming.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

PlayerId get_subject_player(const TurnContext& turn, const Order& order) {
  const PlayerId player_id = turn.world.public_state.find_player(order.subject);
  if (turn.world.is_eliminated(player_id)) reject_order("player-is-out"_msg, {{"player", order.subject}});
  return player_id;
}

Force& get_named_force(Army& army, const Order& order) {
  // The referee's vocabulary has one spelling for all the armies that share a name.
  const std::string folded_name = fold_case(order.get_text("force"));
  for (Force& force : army.forces) {
    if (fold_case(force.name) == folded_name) return force;
    for (Force& unit : force.units) {
      if (fold_case(unit.name) == folded_name) return unit;
    }
  }
  reject_order("not-their-force"_msg, {{"player", order.subject}, {"force", order.get_text("force")}});
}

void set_force(TurnContext& turn, Army& army, const Order& order, NumberEdits& edits) {
  Force& force = get_named_force(army, order);
  if (order.has_field("at") && army.find_force(force.name) == nullptr)
    reject_order("unit-goes-with-force"_msg, {{"unit", force.name}});
  Order absolute_order = order;
  absolute_order.fields.set("models", edits.resolve_value("models", force.models));
  if (order.has_field("cost")) absolute_order.fields.set("cost", edits.resolve_value("cost", force.cost));
  if (order.has_field("points")) {
    const Points points = std::min<Points>(force.get_model_points(force.models), max_number);
    absolute_order.fields.set("points", edits.resolve_value("points", static_cast<int>(points)));
  }
  absolute_order.fields.set("wounds", edits.resolve_value("wounds", force.wounds));
  const int full_models = edits.resolve_value("size", force.full_models);
  apply_force_fields(turn.get_map(), army, absolute_order, force);
  if (order.has_field("at")) force.path.clear();
  if (order.has_field("size")) force.full_models = full_models;
  force.experience = edits.resolve_value("experience", force.experience);
  force.immobile_turns = edits.resolve_value("immobile", force.immobile_turns);
  if (order.has_field("without") && std::erase_if(
                                        force.wargear,
                                        [&](const auto& wargear_entry) {
                                          return fold_case(wargear_entry.first) == fold_case(order.get_text("without"));
                                        }) + std::erase_if(force.advances,
                                                           [&](const std::string& advance) {
                                                             return fold_case(advance) ==
                                                                    fold_case(order.get_text("without"));
                                                           }) ==
                                        0) {
    reject_order("nothing-so-named"_msg, {{"force", force.name}, {"name", order.get_text("without")}});
  }
}

Message set_values(TurnContext& turn, const Order& order) {
  const PlayerId player_id = get_subject_player(turn, order);
  Army& army = turn.get_army(player_id);
  const std::vector<std::string> non_force_keys{"treasury", "misses", "faction", "force", "because"};
  const bool has_force_fields = std::ranges::any_of(order.fields.get_members(), [&](const Value::Member& member) {
    return !std::ranges::contains(non_force_keys, member.first);
  });
  if (has_force_fields && !order.has_field("force")) reject_order("set-needs-force"_msg);
  if (order.fields.get_members().size() < (order.has_field("force") ? 3U : 2U)) reject_order("set-nothing"_msg);
  NumberEdits edits(order);
  if (order.has_field("force")) {
    set_force(turn, army, order, edits);
  } else if (order.has_field("faction")) {
    army.faction = turn.world.public_state.players[to_index(player_id)].faction = order.get_text("faction");
  }
  army.treasury = edits.resolve_value("treasury", army.treasury);
  if (order.has_field("misses")) army.counters["misses"] = edits.resolve_value("misses", army.get_counter("misses"));
  return edits.add_to_receipt(record_edit(turn, {player_id}, order));
}

Message add_force(TurnContext& turn, const Order& order) {
  const PlayerId player_id = get_subject_player(turn, order);
  add_force_to_army(turn, player_id, order);
  return record_edit(turn, {player_id}, order);
}

// Returns an order to add a copy of each player's first force, without its roster.
std::vector<Order> make_add_samples(const Verb& add_verb, const World& world) {
  std::vector<Order> orders;
  for (const PlayerId player_id : world.get_active_players()) {
    const std::vector<Force>& forces = world.get_player(player_id).army.forces;
    if (forces.empty() || forces.front().location == no_place) continue;
    const Force& force = forces.front();
    Value fields{{"force", "Reserve " + std::to_string(forces.size())},
                 {"at", world.public_state.map.get_name(force.location)},
                 {"because", "it was left off the list"}};
    const Value candidate_fields{
        {"type", force.type}, {"slot", force.slot}, {"models", force.models}, {"cost", force.cost}};
    for (const auto& [keyword, value] : candidate_fields.get_members()) {
      const Field* field_spec = find_by(add_verb.fields, &Field::keyword, keyword);
      if (field_spec != nullptr && (field_spec->required || keyword == "cost")) fields.set(keyword, value);
    }
    orders.push_back(make_order("add", world.public_state.get_player_name(player_id), std::move(fields)));
  }
  return orders;
}

Message remove_from_game(TurnContext& turn, const Order& order) {
  const PlayerId player_id = get_subject_player(turn, order);
  if (order.has_field("force")) {
    const std::string name = get_named_force(turn.get_army(player_id), order).name;
    const auto has_name = [&](const Force& force) { return force.name == name; };
    std::erase_if(turn.get_army(player_id).forces, has_name);
    for (Force& force : turn.get_army(player_id).forces) std::erase_if(force.units, has_name);
  } else {
    dismiss_player(turn, player_id);
  }
  return record_edit(turn, {player_id}, order);
}

Message set_terrain(TurnContext& turn, const Order& order) {
  Map& map = turn.world.public_state.map;
  map.terrain_overrides[map.get_place(order.subject)] = order.get_text("is");
  return record_edit(turn, {no_player}, order);
}

}  // namespace

void declare_edit_commands(CampaignBuilder& builder) {
  const Field player_field = field::make_name("", "player");
  const Field force_field = field::mark_optional(field::make_name("force", "force"));
  const Field reason_field = field::make_prose("because");

  builder->referee_name_providers["force"] = [](const World& world) {
    std::vector<std::string> names;
    for (const Player& owner : world.players) {
      for (const Force& owned_force : owner.army.forces) {
        names.push_back(owned_force.name);
        for (const Force& unit : owned_force.units) names.push_back(unit.name);
      }
    }
    return names;
  };

  Verb set_verb{"set", player_field, {force_field}};
  for (Field field_spec : make_force_fields(builder->tables)) {
    field_spec.accepts_delta = field_spec.type == Field::Type::number;
    set_verb.fields.push_back(field::mark_optional(std::move(field_spec)));
  }
  for (const char* keyword : {"size", "experience", "immobile", "treasury", "misses"}) {
    set_verb.fields.push_back(field::mark_optional(field::make_number_or_delta(keyword)));
  }
  set_verb.fields.push_back(field::mark_optional(field::make_new_name("without", "wargear")));
  set_verb.fields.push_back(reason_field);
  builder.add_referee_command(set_verb, set_values);
  const Verb add_verb = make_add_verb(builder.get_campaign());
  builder.add_referee_command(add_verb, add_force).make_samples = [add_verb](const World& world) {
    return make_add_samples(add_verb, world);
  };
  builder.add_referee_command({"remove", player_field, {force_field, reason_field}}, remove_from_game);
  builder.add_referee_command({"terrain",
                               field::make_name("", "place"),
                               {field::make_choice("is", get_keys(builder->tables.terrain)), reason_field}},
                              set_terrain);
  // Both depend on the verbs and questions of house rules, which are declared later.
  builder.deferred_actions.emplace_back([&builder] {
    declare_renaming(builder);
    declare_access_policy(builder);
  });
}

}  // namespace fieldpost
