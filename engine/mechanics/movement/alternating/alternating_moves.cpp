#include "engine/mechanics/movement/alternating/alternating_moves.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/diplomacy/priority.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/passability.hpp"

namespace fieldpost {

void pin_place(TurnContext& turn, PlayerId attacker, PlaceId place) {
  turn.world.public_state.state.get_mutable<PublicMovePhase>().pinned_places.emplace(place, attacker);
}

void log_move(TurnContext& turn, Message message) {
  turn.world.public_state.state.get_mutable<PublicMovePhase>().log.push_back(std::move(message));
}

bool can_still_move(const PublicState& public_state, const Force& force) {
  if (force.location == no_place) return false;
  if (!public_state.orders_closed) return true;
  const auto& move_phase = public_state.state.get<PublicMovePhase>();
  return move_phase.in_progress && !force.state.get<MoveStatus>().is_done &&
         !move_phase.pinned_places.contains(force.location);
}

std::vector<PlayerId> get_default_rotation(const PublicState& public_state, const std::string& side) {
  std::vector<PlayerId> members = get_side_members(public_state, side);
  if (!members.empty())
    std::rotate(members.begin(), members.begin() + (public_state.turn - 1) % std::ssize(members), members.end());
  return members;
}

namespace {

// Progress of the move phase.
struct MoveCursor {
  static constexpr std::string_view storage_key = "move cursor";
  std::string side;                             // the side that moves next
  std::map<std::string, int> rotation_indexes;  // by side
  int arrival_count = 0;
  FIELDPOST_RECORD("side", side, "places", rotation_indexes, "arrivals", arrival_count)
};

// One side's turn to move. If `force` is null, the player is prompted for one.
struct MoveSlot {
  PlayerId player_id = no_player;
  const Force* force = nullptr;
  std::optional<Order> order;
};

// Returns the rotation of `side`; empty unless every team-mate has sent the same one.
std::vector<PlayerId> get_agreed_rotation(const World& world, const std::string& side) {
  std::optional<std::vector<std::string>> names;
  for (const PlayerId player_id : get_side_members(world.public_state, side)) {
    const Order* order = find_by(world.get_player(player_id).orders, &Order::verb, "rotation");
    if (order == nullptr || (names && *names != order->get_list("is"))) return {};
    names = order->get_list("is");
  }
  std::vector<PlayerId> rotation;
  for (const std::string& name : names.value_or(std::vector<std::string>()))
    rotation.push_back(world.public_state.find_player(name));
  return rotation;
}

void begin_moves(TurnContext& turn) {
  World& world = turn.world;
  world.public_state.state.get_mutable<PublicMovePhase>() = {.turn = world.public_state.turn, .in_progress = true};
  world.state.get_mutable<MoveCursor>() = {.side = world.public_state.state.get<SidePriority>().side};
  const auto& hooks = turn.campaign.get_hooks<AlternationHooks>();
  for (const PlayerId player_id : world.get_active_players()) {
    for (Force& force : turn.get_army(player_id).forces) {
      force.path.clear();
      force.fell_back = false;
      force.state.get_mutable<MoveStatus>() = {};
      const bool can_disengage = std::ranges::any_of(
          hooks.can_disengage, [&](const auto& predicate) { return predicate(world.public_state, force.location); });
      if (world.battles.contains(turn.get_map().get_name(force.location)) ||
          (!can_disengage && has_other_side_at(world, player_id, force.location)))
        pin_place(turn, no_player, force.location);
    }
    if (find_by(world.get_player(player_id).orders, &Order::verb, "rotation") != nullptr &&
        get_agreed_rotation(world, world.public_state.get_team(player_id)).empty())
      turn.record_event(player_id, {"rotation-not-agreed"_msg});
  }
  for (const auto& hook : hooks.on_moves_begin) hook(turn);
}

// Returns the next move of `player_id`, if any. In list mode, forces without an order get no slot, since they would
// hold after all other moves.
std::optional<MoveSlot> find_player_slot(const TurnContext& turn, PlayerId player_id) {
  const World& world = turn.world;
  const Army& army = turn.get_army(player_id);
  const auto can_move = [&](const Force& force) { return can_still_move(world.public_state, force); };
  const auto must_move_first = [&](const Force& force) {
    return can_move(force) &&
           std::ranges::any_of(turn.campaign.get_hooks<AlternationHooks>().must_move_first,
                               [&](const auto& predicate) { return predicate(world, player_id, force); });
  };
  const auto priority_force = std::ranges::find_if(army.forces, must_move_first);
  for (Order& order : get_ranked_moves(world.get_player(player_id).orders)) {
    const Force* force = army.find_force(order.subject);
    if (force != nullptr && (priority_force == army.forces.end() ? can_move(*force) : must_move_first(*force)))
      return MoveSlot{player_id, force, std::move(order)};
  }
  if (priority_force != army.forces.end()) return MoveSlot{player_id, &*priority_force};
  if (turn.campaign.get_settings<AlternationSettings>().is_live() && std::ranges::any_of(army.forces, can_move))
    return MoveSlot{player_id};
  return std::nullopt;
}

// Advances the rotation index of `side` to the player who moves next.
std::optional<MoveSlot> find_side_slot(TurnContext& turn, const std::string& side) {
  std::vector<PlayerId> rotation = get_agreed_rotation(turn.world, side);
  if (rotation.empty()) rotation = get_default_rotation(turn.world.public_state, side);
  int& rotation_index = turn.world.state.get_mutable<MoveCursor>().rotation_indexes[side];
  for (std::size_t attempt = 0; attempt < rotation.size(); ++attempt, ++rotation_index) {
    if (auto slot = find_player_slot(turn, rotation[rotation_index % rotation.size()])) return slot;
  }
  // Players omitted from the agreed rotation move last.
  for (const PlayerId player_id : get_default_rotation(turn.world.public_state, side)) {
    if (auto slot = find_player_slot(turn, player_id)) return slot;
  }
  return std::nullopt;
}

std::optional<Message> get_entry_error(const TurnContext& turn, PlayerId player_id, const Force& force,
                                       const Order& order, PlaceId place) {
  const Value arguments{{"at", turn.get_map().get_name(place)}};
  if (!std::ranges::contains(get_passable_neighbours(turn.campaign, turn.get_map(), force.location), place))
    return Message{"bar-no-way"_msg, arguments};
  if (turn.world.battles.contains(turn.get_map().get_name(place))) return Message{"bar-old-battle"_msg, arguments};
  if (order.has_field("cautious") && has_other_side_at(turn.world, player_id, place))
    return Message{"bar-caution"_msg, arguments};
  for (const auto& check : turn.campaign.get_hooks<AlternationHooks>().entry_checks) {
    if (auto reason = check(turn, player_id, force, place)) return reason;
  }
  return std::nullopt;
}

void enter_place(TurnContext& turn, PlayerId player_id, const std::string& name, PlaceId place) {
  for (const auto& hook : turn.campaign.get_hooks<AlternationHooks>().before_entering)
    hook(turn, player_id, name, place);
  Force& force = *turn.get_army(player_id).find_force(name);
  force.path = {std::exchange(force.location, place)};
  force.state.get_mutable<MoveStatus>().arrival_order = ++turn.world.state.get_mutable<MoveCursor>().arrival_count;
  const bool is_attack = has_other_side_at(turn.world, player_id, place);
  if (is_attack) pin_place(turn, player_id, place);
  log_move(turn, {"logged-move"_msg,
                  {{"player", turn.get_player_name(player_id)},
                   {"force", name},
                   {"from", turn.get_map().get_name(force.path.front())},
                   {"to", turn.get_map().get_name(place)},
                   {"attacks", is_attack}}});
}

void play_slot(TurnContext& turn, PlayerId player_id, Force& force, const Order& order) {
  force.state.get_mutable<MoveStatus>().is_done = true;
  auto& cursor = turn.world.state.get_mutable<MoveCursor>();
  const std::string& side = turn.world.public_state.get_team(player_id);
  ++cursor.rotation_indexes[side];
  cursor.side = turn.campaign.get_settings<TwoSides>().get_other_side(side);
  for (const std::string& choice : get_move_choices(order)) {
    const PlaceId place = turn.get_map().get_place(choice);
    const auto reason = get_entry_error(turn, player_id, force, order, place);
    if (!reason) return enter_place(turn, player_id, order.subject, place);
    const Message blocked_message{"choice-barred"_msg,
                                  {{"force", force.name}, {"why", make_message_argument(*reason)}}};
    turn.record_event(player_id, blocked_message);
    // The player's next move may depend on this one.
    if (turn.campaign.get_settings<AlternationSettings>().is_live()) turn.send_notice(player_id, blocked_message);
  }
  for (const auto& hook : turn.campaign.get_hooks<AlternationHooks>().on_stay) hook(turn, player_id, force);
}

void ask_for_live_move(TurnContext& turn, const MoveSlot& slot) {
  turn.run_refresh_steps();
  const View view = make_view(turn.world, slot.player_id);
  Question question{.kind = "move", .on_timeout = {"silence-live-move"_msg}};
  std::vector<Message> move_options;
  for (const Force& force : view.army.forces) {
    if (!can_still_move(*view.public_state, force)) continue;
    if (slot.force != nullptr && slot.force->name != force.name) continue;
    if (move_options.empty()) question.on_timeout.arguments.set("force", force.name);
    move_options.push_back(describe_move_options(turn.campaign, view, force));
  }
  const std::string first_force_name = question.on_timeout.arguments["force"].get_text();
  for (Order& order : suggest_moves(turn.campaign, view)) {
    if (order.subject == first_force_name && question.sample_answers.empty())
      question.sample_answers.push_back(std::move(order));
  }
  question.sample_answers.push_back(make_order("hold", first_force_name));
  question.prompt = {"asks-live-move"_msg, {{"force", slot.force != nullptr ? first_force_name : ""}}};
  const std::vector<Message>& move_log = view.public_state->state.get<PublicMovePhase>().log;
  turn.send_notice(slot.player_id, {"your-live-move"_msg, {{"later", !move_log.empty()}}});
  for (const Message& entry : move_log) turn.send_notice(slot.player_id, entry);
  for (Message& options : move_options) turn.send_notice(slot.player_id, std::move(options));
  turn.ask_question(slot.player_id, std::move(question));
  turn.repeat_step();
  const Duration time_limit = turn.campaign.get_settings<AlternationSettings>().live_move_time;
  turn.wait_for_answers({"phase-live-move"_msg}, turn.campaign.calendar.compute_deadline({time_limit}, turn.input.now),
                        true);
}

void end_moves(TurnContext& turn) {
  turn.world.public_state.state.get_mutable<PublicMovePhase>().in_progress = false;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Order& order : get_ranked_moves(turn.world.get_player(player_id).orders)) {
      const Force* force = turn.get_army(player_id).find_force(order.subject);
      if (force == nullptr || force->state.get<MoveStatus>().is_done || order.verb == "hold") continue;
      turn.record_event(player_id,
                        {"was-pinned"_msg, {{"force", force->name}, {"at", turn.get_map().get_name(force->location)}}});
    }
  }
}

void alternate_moves(TurnContext& turn) {
  if (!turn.world.public_state.state.get<PublicMovePhase>().in_progress) begin_moves(turn);
  const auto& sides = turn.campaign.get_settings<TwoSides>();
  while (true) {
    const std::string side = turn.world.state.get<MoveCursor>().side;
    std::optional<MoveSlot> slot = find_side_slot(turn, side);
    if (!slot) slot = find_side_slot(turn, sides.get_other_side(side));
    if (!slot) return end_moves(turn);
    if (!slot->order && turn.campaign.get_settings<AlternationSettings>().is_live())
      return ask_for_live_move(turn, *slot);
    play_slot(turn, slot->player_id, *turn.get_army(slot->player_id).find_force(slot->force->name),
              slot->order.value_or(Order()));
  }
}

std::vector<Message> hold_on_timeout(TurnContext& turn, PlayerId player_id, const Question& question) {
  const std::string name = question.on_timeout.arguments["force"].get_text();
  turn.world.get_player(player_id).orders.push_back(make_order("hold", name));
  return {{"held-on-silence"_msg, {{"force", name}}}};
}

void declare_alternating_moves(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<AlternationSettings>();
  builder.require_setting(
      !std::ranges::any_of(builder->tables.types, [](const auto& type) { return type.second.speed != 1; }), "types",
      "setting-not-one-step"_msg);
  declare_move_lists(builder);
  builder->steps["moves"] = alternate_moves;
  if (settings.is_live()) builder->question_rules["move"] = {.on_timeout = hold_on_timeout};
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_alternation(campaign, view, document); });
}

const Mechanic alternating_moves_mechanic("alternating_moves", declare_alternating_moves,
                                          {"priority", "impassable_ground", "open_map"});

}  // namespace
}  // namespace fieldpost
