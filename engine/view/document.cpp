#include "engine/view/document.hpp"

#include "base/text.hpp"
#include "engine/model/describe.hpp"

namespace fieldpost {
namespace {

Value make_force_document(const Rules& rules, const PublicState& public_state, const Force& force) {
  Value document = DocumentConverter(public_state)(force);
  document.set("points", force.get_points());
  document.set("depleted", force.models < force.full_models);
  document.set("several_wounds", force.full_wounds > 1);
  std::vector<std::string> extras = force.traits;
  if (!force.faction.empty()) extras.push_back(force.faction);
  for (const auto& wargear_item : force.wargear) extras.push_back(wargear_item.first);
  extras.append_range(force.advances);
  document.set("extras", join(extras, ", "));
  if (!force.path.empty()) document.set("from", public_state.map.get_name(force.path.front()));
  Value::Items units;
  for (const Force& unit : force.units) units.push_back(make_force_document(rules, public_state, unit));
  document.set("units", std::move(units));
  // Set explicitly, or a template would inherit these keys from the enclosing scope.
  for (const char* key : {"stance", "strength", "details"}) document.set(key, {});
  for (const auto& add_details : rules.force_detail_writers) add_details(force, document);
  return document;
}

Value make_sightings(const View& view) {
  std::vector<Sighting> sorted_sightings = view.sightings;
  std::ranges::stable_sort(sorted_sightings, std::greater(), &Sighting::turn);
  Value::Items items;
  for (const Sighting& sighting : sorted_sightings) {
    Value& item = items.emplace_back(DocumentConverter(*view.public_state)(sighting));
    const int age = std::max(view.public_state->get_last_closed_turn() - sighting.turn, 0);
    item.set("age", age);
    item.set("this_turn", sighting.turn == view.public_state->turn);
    item.set("current", age == 0 && !sighting.has_left);
    item.set("kinds_text", join(sighting.kinds, ", "));
    item.set("forces_text", join(sighting.forces, ", "));
    item.set("scouted_earlier", sighting.points > 0 && sighting.scouted_turn < sighting.turn);
  }
  return items;
}

// Groups the forces that have the same path and style.
Value make_moves(const View& view) {
  std::vector<std::pair<const Force*, std::vector<std::string>>> groups;
  std::map<std::tuple<std::vector<PlaceId>, PlaceId, std::string>, std::size_t> group_indexes;
  for (const Force& force : view.army.forces) {
    // In a battle that was carried over, a force's path is from an earlier turn.
    const Battle* battle = view.find_battle_at(force.location);
    if (force.path.empty() || (battle != nullptr && battle->carry_over_count)) continue;
    const auto [entry, is_new] =
        group_indexes.emplace(std::tuple(force.path, force.location, force.style), groups.size());
    if (is_new) groups.push_back({&force, {}});
    groups[entry->second].second.push_back(force.name);
  }
  Value::Items items;
  for (const auto& [first_force, names] : groups) {
    std::vector<std::string> via_names;
    for (std::size_t path_index = 1; path_index < first_force->path.size(); ++path_index)
      via_names.push_back(view.get_map().get_name(first_force->path[path_index]));
    items.push_back({{"names", join(names, ", ")},
                     {"from", view.get_map().get_name(first_force->path.front())},
                     {"via", via_names},
                     {"to", view.get_map().get_name(first_force->location)},
                     {"style", first_force->style}});
  }
  return items;
}

// Returns the questions of `view`, sorted by due time. A mail prints each deadline once, and the timeout action once
// for consecutive questions that share it.
Value make_pending_questions(const Rules& rules, const View& view) {
  std::multimap<Time, const Question*> questions_by_due_time;
  for (const Question& question : view.questions)
    questions_by_due_time.emplace(question.get_due_time(view.public_state->deadline), &question);
  Value::Items items;
  for (const auto& entry : questions_by_due_time) {
    std::vector<std::string> answer_lines;
    for (const Order& answer : entry.second->sample_answers) answer_lines.push_back(rules.format_order(answer));
    Value item = make_document(*view.public_state, *entry.second, answer_lines);
    const bool has_same_due_time = !items.empty() && items.back()["due"] == item["due"];
    if (has_same_due_time && items.back()["on_silence"] == item["on_silence"]) items.back().set("like_next", true);
    item.set("same_due", has_same_due_time);
    items.push_back(std::move(item));
  }
  return items;
}

Value make_side_document(const Rules& rules, const PublicState& public_state, const Side& side, PlayerId viewer) {
  Value::Items units;
  for (const Troop& troop : side.troops) {
    units.push_back(make_force_document(rules, public_state, troop.force));
    units.back().set("reserve", troop.is_reserve);
  }
  return {{"player", public_state.get_player_name(side.player)},
          {"faction", public_state.players[to_index(side.player)].faction},
          {"team", side.team},
          {"modifiers", DocumentConverter(public_state)(side.modifiers)},
          {"yours", side.player == viewer},
          {"style", side.style},
          {"rating", side.rating},
          {"points", side.get_points()},
          {"available", side.available_since.has_value()},
          {"dates", side.dates},
          {"wants_dice", side.wants_dice},
          {"disputes", side.is_disputing},
          {"absent", side.is_absent},
          {"units", std::move(units)}};
}

}  // namespace

Value make_document(const Rules& rules, const PublicState& public_state, const Battle& battle, PlayerId viewer) {
  const DocumentConverter convert(public_state);
  Value::Items sides;
  std::vector<std::string> opponents;
  for (const Side& side : battle.sides) {
    sides.push_back(make_side_document(rules, public_state, side, viewer));
    if (!battle.are_allied(side.player, viewer)) opponents.push_back(public_state.get_player_name(side.player));
  }
  Value::Items claims;
  for (const Claim& claim : battle.claims) {
    claims.push_back({{"by", convert(claim.claimant)},
                      {"line", rules.format_order(claim.statement)},
                      {"stands", claim.is_accepted}});
  }
  const Side* own_side = battle.find_side(viewer);
  Value document{{"name", battle.name},
                 {"at", convert(battle.location)},
                 {"terrain", public_state.map.get_terrain(battle.location)},
                 {"turn", battle.turn},
                 {"opponents", join(opponents, ", ")},
                 {"mission", battle.mission},
                 {"attacker", convert(battle.attacker)},
                 {"defender", convert(battle.defender)},
                 {"holder", convert(battle.holder)},
                 {"carried", battle.carry_over_count},
                 {"sides", std::move(sides)},
                 {"claims", std::move(claims)},
                 {"settled", battle.verdict.has_value()},
                 {"how", format_enum(battle.verdict.value_or(Verdict()).method)},
                 {"winner", battle.verdict ? convert(battle.verdict->winner) : ""},
                 {"aftermath", own_side != nullptr ? convert(own_side->aftermath) : Value()}};
  for (const auto& add_details : rules.battle_detail_writers) add_details(public_state, battle, document);
  return document;
}

Value make_document(const Rules& rules, const PublicState& public_state, const Army& army) {
  Value::Items forces;
  for (const Force& force : army.forces) forces.push_back(make_force_document(rules, public_state, force));
  return {{"treasury", army.treasury}, {"forces", std::move(forces)}};
}

Value make_document(const Rules& rules, const OrderResult& order_result) {
  return {{"line", rules.format_order(order_result.order)},
          {"outcome", order_result.message.key.empty() ? Value() : make_message_argument(order_result.message)},
          {"fails", order_result.failed}};
}

Value make_document(const PublicState& public_state, const Question& question,
                    const std::vector<std::string>& answer_lines) {
  return {{"kind", question.kind},
          {"subject", question.subject},
          {"asks", make_message_argument(question.prompt)},
          {"facts", DocumentConverter(public_state)(question.details)},
          {"due", make_time_argument(question.get_due_time(public_state.deadline))},
          {"on_silence", make_message_argument(question.on_timeout)},
          {"answers", answer_lines}};
}

Value make_document(const std::vector<Event>& events, int turn) {
  Value::Items items;
  for (const Event& event : events) {
    if (event.turn != turn) continue;
    Value& item = items.emplace_back(event.message.arguments);
    item.set("what", event.message.key);
    item.set("text", make_message_argument(event.message));
  }
  return items;
}

Value make_standings(const PublicState& public_state) {
  return DocumentConverter(public_state)(public_state.standings);
}

Value make_header(const Rules& rules, const PublicState& public_state) {
  return {{"campaign", rules.title},
          {"turn", public_state.turn},
          {"last_turn", public_state.get_last_closed_turn()},
          {"orders_closed", public_state.orders_closed},
          {"phase", DocumentConverter(public_state)(public_state.phase)},
          {"currency", rules.settings["currency"]},
          {"deadline", public_state.is_over ? Value() : make_time_argument(public_state.deadline)},
          {"paused", public_state.paused},
          {"over", public_state.is_over},
          {"correction", public_state.is_correction}};
}

Value make_summary(const Rules& rules, const View& view) {
  const PublicState& public_state = *view.public_state;
  return merge_values(make_header(rules, public_state),
                      {{"player", view.get_player_name()},
                       {"faction", view.army.faction},
                       {"team", public_state.get_team(view.player_id)},
                       {"out", public_state.players[to_index(view.player_id)].is_eliminated},
                       {"treasury", view.army.treasury},
                       {"ready", view.ready},
                       {"owed", make_pending_questions(rules, view)}});
}

void add_orders(const Rules& rules, const View& view, Value& document) {
  Value::Items orders;
  Value::Items order_result_documents;
  Points remaining_treasury = view.army.treasury;
  if (view.public_state->orders_closed) {
    for (const Order& order : view.orders) orders.push_back(to_document(order));
  } else if (!view.orders.empty()) {
    View simulated_view = view;
    for (const OrderResult& order_result : dry_run_orders(rules, simulated_view)) {
      orders.push_back(to_document(order_result.order));
      order_result_documents.push_back(make_document(rules, order_result));
    }
    remaining_treasury = simulated_view.army.treasury;
  }
  document.set("orders", std::move(orders));
  document.set("plans", std::move(order_result_documents));
  document.set("spending", view.army.treasury - remaining_treasury);
  document.set("treasury_after", remaining_treasury);
}

Value make_document(const Rules& rules, const View& view) {
  const PublicState& public_state = *view.public_state;
  Value document = make_summary(rules, view);
  add_orders(rules, view, document);
  Value::Items forces;
  for (const Force& force : view.army.forces) {
    forces.push_back(make_force_document(rules, public_state, force));
    forces.back().set("in_battle", view.find_battle_at(force.location) != nullptr);
  }
  document.set("forces", std::move(forces));
  const Map& map = view.get_map();
  document.set("named_places", !map.is_grid() || !map.cell_names.empty());
  Value::Items cell_names;
  for (const auto& [place, name] : map.cell_names)
    cell_names.push_back({{"name", name}, {"at", map.get_coordinate(place)}});
  if (!cell_names.empty()) document.set("named_cells", std::move(cell_names));
  document.set("points", view.army.get_points());
  document.set("moves", make_moves(view));
  document.set("sightings", make_sightings(view));
  Value::Items open_battles;
  Value::Items settled_battles;
  for (const Battle& battle : view.battles) {
    (battle.verdict ? settled_battles : open_battles)
        .push_back(make_document(rules, public_state, battle, view.player_id));
  }
  document.set("battles", std::move(open_battles));
  document.set("settled_battles", std::move(settled_battles));
  document.set("events", make_document(view.events, public_state.get_last_closed_turn()));
  document.set("events_since", make_document(view.events, public_state.get_last_closed_turn() + 1));
  document.set("standings", make_standings(public_state));
  for (const auto& add_section : rules.section_writers) add_section(view, document);
  return document;
}

}  // namespace fieldpost
