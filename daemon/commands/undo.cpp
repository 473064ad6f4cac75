#include "daemon/commands/undo.hpp"

#include <boost/algorithm/string/find.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <ranges>

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/commands/referee_commands.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/store/proposals.hpp"
#include "engine/commands/access/parties.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

// Commands that an undo neither reapplies nor reports.
constexpr std::array stateless_verbs{"tell", "pause", "resume", "preview"};
// Commands whose meaning depends on the turn in which they were given.
constexpr std::array turn_bound_verbs{"extend", "deadline", "roll"};

// An order that was accepted after the undone turn ran, and what it referred to at that time.
struct UndoneOrder {
  PlayerId sender = no_player;
  bool is_decision = false;  // `order_result.order` is a membership decision
  OrderResult order_result;
  std::vector<Notice> notices;
  std::optional<Question> question;
  std::optional<int> battle_turn;   // Battle::turn, if its subject is an open battle
  std::vector<PlayerId> parties;    // the players it named or changed; only if the referee plays
  PlayerId subject_id = no_player;  // the existing player whom its subject named
};

// Applies `input` to `world`, and appends to `orders` those of its orders that an undo may reapply.
void collect_orders(const Game& game, World& world, const Input& input, bool referee_plays,
                    std::vector<UndoneOrder>& orders) {
  const std::size_t decision_count = world.state.get<MembershipHistory>().decisions.size();
  UndoneOrder order{.sender = input.sender};
  if (input.sender == referee && !input.orders.empty()) {
    const Order& command = input.orders.front();
    const Question* question = find_by(world.queue, &Question::number, parse_number(command.subject));
    if (question != nullptr && (command.verb == "approve" || command.verb == "rule")) order.question = *question;
    if (const Battle* battle = find_open_battle(world, command)) order.battle_turn = battle->turn;
    if (game.get_campaign().get_referee_command(command.verb).verb.subject.kind == "player")
      order.subject_id = world.public_state.find_player(command.subject);
    if (referee_plays) {
      order.parties = get_affected_players(game.get_campaign(), world, input);
      order.parties.append_range(get_named_parties(
          world, command, game.get_campaign().get_referee_command(command.verb).verb, PlaceScope::subject));
    }
  }
  const bool is_player = input.sender != referee && input.sender != no_player;
  const bool is_list_pending = is_player && is_army_list_pending(world.get_player(input.sender).army);
  InputResult input_result = apply_input(game.get_campaign(), world, input);
  const std::vector<Order>& decisions = world.state.get<MembershipHistory>().decisions;
  for (const Order& decision : decisions | std::views::drop(decision_count)) {
    orders.push_back(
        {.sender = referee,
         .is_decision = true,
         .order_result = {decision},
         .subject_id = decision.verb == "admit" ? no_player : world.public_state.find_player(decision.subject)});
  }
  // The input that made the reports is the one that is being undone.
  if (input_result.sends_reports || decisions.size() > decision_count) return;
  if (!is_player) order.notices = std::move(input_result.notices);
  for (OrderResult& order_result : input_result.receipt.accepted) {
    const std::string& verb = order_result.order.verb;
    // A house-rule order may have the verb `rename`, and unlike the built-in one it has an action.
    const bool is_rename = is_player && verb == "rename" && !game.get_campaign().actions.contains(verb) &&
                           game.get_rules().get_order_rule(verb).effect == OrderRule::Effect::immediate;
    if (is_player && !is_rename && !(is_list_pending && (verb == "enlist" || verb == "cancel"))) continue;
    orders.emplace_back(order).order_result = std::move(order_result);
  }
}

// Returns the orders in the journal between the snapshot that was just restored and the undo, which the last two of
// `snapshots` record. It skips those that an earlier undo reverted.
std::vector<UndoneOrder> list_undone_orders(AppContext& app, const Game& game, const std::vector<Snapshot>& snapshots) {
  Store& store = app.store;
  const bool referee_plays = !list_referee_players(app, game.get_id()).empty();
  std::vector<std::pair<Snapshot, Snapshot>> segments;
  for (auto end = snapshots.end() - 2; end->id > snapshots.back().restored_from;) {
    if (end->kind == SnapshotKind::restored) {
      end = std::ranges::find(snapshots, end->restored_from, &Snapshot::id);
    } else {
      segments.emplace_back(*(end - 1), *end);
      --end;
    }
  }
  std::vector<UndoneOrder> orders;
  for (const auto& [start, end] : segments | std::views::reverse) {
    const std::vector<Input> inputs = read_journal(store, game.get_id(), start.input_count, end.input_count);
    if (inputs.empty()) continue;
    World world = load_snapshot_world(store, start.id);
    for (const Input& input : inputs) collect_orders(game, world, input, referee_plays, orders);
  }
  return orders;
}

// Returns the `amend` order of `order_result` with an explicit turn. Without one it would apply from the next turn,
// which after the undo is earlier than was announced.
Order pin_amendment_turn(const OrderResult& order_result) {
  Order order = order_result.order;
  const auto reason = boost::ifind_first(order.subject, " because ");
  const std::size_t reason_index = reason.begin() - order.subject.begin();
  if (!boost::icontains(order.subject.substr(0, reason_index), " from turn "))
    order.subject.insert(reason_index, " from turn " + order_result.message.arguments["turn"].get_text());
  return order;
}

// Reapplies the orders and decisions that an undo reverted, in their original sequence.
class OrderReplayer {
 public:
  OrderReplayer(UnitOfWork& unit_of_work, Game& game)
      : unit_of_work_(unit_of_work),
        game_(game),
        should_redact_(!list_referee_players(unit_of_work.app, game.get_id()).empty()) {}

  void apply_order(UndoneOrder order) {
    // The order may use a player's name from a rename, which an undo does not keep.
    const PublicState& public_state = game_.get_world().public_state;
    if (order.subject_id != no_player && to_index(order.subject_id) < public_state.players.size())
      order.order_result.order.subject = public_state.get_player_name(order.subject_id);
    if (order.is_decision) return apply_decision(order.order_result.order);
    order.sender == referee ? apply_referee_command(order) : apply_player_order(order);
  }

  std::vector<std::string> reapplied_lines;
  std::vector<std::string> dropped_lines;
  std::map<PlayerId, std::vector<Message>> player_messages;

 private:
  void apply_decision(const Order& decision) {
    const bool is_accepted = reapply_decision(unit_of_work_, game_, decision, {"left-before-undo"_msg});
    if (!is_accepted && decision.verb == "admit")
      throw UserError(game_.get_templates().render_message({"undo-loses-player"_msg, {{"player", decision.subject}}}));
    (is_accepted ? reapplied_lines : dropped_lines).push_back(decision.verb + " " + decision.subject);
  }

  void apply_referee_command(const UndoneOrder& order) {
    const Order& command = order.order_result.order;
    // `Game::preserve_open_asks` keeps an answered `ask` answered.
    if (std::ranges::contains(stateless_verbs, command.verb) ||
        (order.question && std::ranges::contains(std::array{"ask", "preview"}, order.question->kind))) {
      return;
    }
    if (has_same_target(order) && !affects_referee_allies(order) &&
        try_apply_order(referee, command.verb == "amend" ? pin_amendment_turn(order.order_result) : command)) {
      return reapplied_lines.push_back(describe_command(command));
    }
    dropped_lines.push_back(describe_command(command));
    for (const Notice& notice : order.notices) {
      if (notice.kind == "message")
        player_messages[notice.recipient].push_back(
            {"undo-retracts"_msg, {{"notice", make_message_argument(notice.message)}}});
    }
  }

  void apply_player_order(const UndoneOrder& undone_order) {
    const Order& order = undone_order.order_result.order;
    // An army list that only the undone turn requested is dropped with that turn's other orders.
    if (order.verb != "rename" && !is_army_list_pending(game_.get_world().get_player(undone_order.sender).army)) return;
    const bool is_accepted = try_apply_order(undone_order.sender, order);
    player_messages[undone_order.sender].push_back(
        {is_accepted ? "undo-keeps-order"_msg : "undo-drops-order"_msg,
         {{"order", format_command(order, game_.get_rules().get_order_rule(order.verb).verb)}}});
  }

  // Returns whether `order` would act on the same turn, question and battle as it did before.
  bool has_same_target(const UndoneOrder& order) const {
    const World& world = game_.get_world();
    if (std::ranges::contains(turn_bound_verbs, order.order_result.order.verb)) return false;
    if (order.question) return find_by(world.queue, &Question::number, order.question->number) != nullptr;
    const Battle* battle = find_open_battle(world, order.order_result.order);
    return !order.battle_turn || (battle != nullptr && battle->turn == *order.battle_turn);
  }

  // Returns whether a command that did not affect a playing referee's side would affect it in the restored world, where
  // a battle that had ended is open again (rule C28).
  bool affects_referee_allies(const UndoneOrder& order) const {
    const Order& command = order.order_result.order;
    const RefereeCommand& referee_command = game_.get_campaign().get_referee_command(command.verb);
    if (!should_redact_ || referee_command.access.scope != CommandAccess::Scope::targeted ||
        !has_valid_names(referee, command)) {
      return false;
    }
    const Referees referees(unit_of_work_.app, game_);
    const Input input{
        .sender = referee, .time = unit_of_work_.get_time(), .now = unit_of_work_.get_time(), .orders = {command}};
    return referees.get_responsible_role(order.parties) == RefereeRole::first &&
           referees.get_responsible_role(get_affected_players(game_.get_campaign(), game_.get_world(), input)) !=
               RefereeRole::first;
  }

  // The engine relies on the parser for names, and the restored world may lack one of these. A
  // name that the parser corrects to a similar one is not valid.
  bool has_valid_names(PlayerId sender, const Order& order) const {
    const Verb& verb = sender == referee ? game_.get_campaign().get_referee_command(order.verb).verb
                                         : game_.get_rules().get_order_rule(order.verb).verb;
    const std::string line = format_command(order, verb);
    const ParsedOrders parsed_orders = parse_commands(game_, sender, line);
    return parsed_orders.diagnostics.empty() && !parsed_orders.commands.empty() &&
           fold_case(format_command(parsed_orders.commands.front(), verb)) == fold_case(line);
  }

  // Sends no mail, since the players concerned were notified when `order` was first applied.
  bool try_apply_order(PlayerId sender, const Order& order) {
    if (!has_valid_names(sender, order)) return false;
    return game_
        .apply_input(
            {.sender = sender, .time = unit_of_work_.get_time(), .now = unit_of_work_.get_time(), .orders = {order}})
        .receipt.rejected.empty();
  }

  // Returns `command` as text. A referee who plays must not read the forces, places and reasons in the second referee's
  // commands.
  std::string describe_command(const Order& command) const {
    const Verb& verb = game_.get_campaign().get_referee_command(command.verb).verb;
    if (!should_redact_) return format_command(command, verb);
    const bool is_public = verb.subject.kind == "player" || verb.subject.type == Field::Type::number;
    return command.verb + (is_public ? " " + command.subject : "") + " …";
  }

  UnitOfWork& unit_of_work_;
  Game& game_;
  bool should_redact_;
};

bool is_turn_undone(Store& store, const Game& game) {
  return std::ranges::any_of(list_snapshots(store, game.get_id()), [&](const Snapshot& snapshot) {
    return snapshot.kind == SnapshotKind::undone && snapshot.turn > game.get_world().public_state.turn;
  });
}

}  // namespace

std::vector<PlayerId> get_undo_parties(const Game& game) {
  const World restored_world = game.find_undo_point().world;
  const std::size_t decision_count = restored_world.state.get<MembershipHistory>().decisions.size();
  std::vector<PlayerId> parties;
  for (const Order& decision :
       game.get_world().state.get<MembershipHistory>().decisions | std::views::drop(decision_count)) {
    if (decision.verb != "remove") continue;
    const PlayerId removed_id = game.get_world().public_state.find_player(decision.subject);
    for (const auto& [name, battle] : restored_world.battles) {
      if (battle.find_side(removed_id) != nullptr) parties.append_range(get_side_players(battle));
    }
  }
  return parties;
}

HandlerResult rename_unless_undone(const CommandContext& context, const Command& command) {
  if (is_turn_undone(context.unit_of_work.store, context.game)) reject_order("rename-before-rerun"_msg);
  return execute_engine_command(context, command);
}

HandlerResult undo_turn(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const bool had_ended = game.get_world().public_state.is_over;
  const int undone_turn = game.get_world().public_state.turn;
  const std::vector<Question> undone_queue = game.get_world().queue;
  game.undo(
      {.sender = referee, .time = arrival_time, .now = unit_of_work.get_time(), .orders = {{command, arrival_time}}});

  const std::vector<Snapshot> snapshots = list_snapshots(unit_of_work.store, game.get_id());
  OrderReplayer replayer(unit_of_work, game);
  for (const UndoneOrder& order : list_undone_orders(unit_of_work.app, game, snapshots)) replayer.apply_order(order);
  // The turn can run again with the same number and another outcome.
  delete_proposal_sets(unit_of_work.store, game.get_id());
  game.preserve_open_asks((snapshots.end() - 2)->id);

  const World& world = game.get_world();
  const int turn = world.public_state.turn;
  EventList events;
  for (const PlayerId player_id : world.get_active_players()) {
    std::vector<Message> messages{
        {"turn-undone"_msg, {{"turn", turn}, {"next", turn + 1}, {"in_part", undone_turn == turn}}}};
    if (std::ranges::any_of(world.queue, [&](const Question& question) {
          return question.kind == "ask" && question.related_player == player_id;
        }))
      messages.push_back({"undo-keeps-ask"_msg});
    messages.append_range(replayer.player_messages[player_id]);
    events.emplace_back(MessageEvent{player_id, std::move(messages)});
  }
  std::vector<std::string> withdrawn_numbers;
  for (const Question& question : undone_queue) {
    if (find_by(world.queue, &Question::number, question.number) == nullptr)
      withdrawn_numbers.push_back(std::to_string(question.number));
  }
  return {{"undo-receipt"_msg,
           {{"summary", make_message_argument({"you-undid"_msg, {{"turn", turn}, {"ended", had_ended}}})},
            {"kept", join(replayer.reapplied_lines, "”, “")},
            {"dropped", join(replayer.dropped_lines, "”, “")},
            {"withdrawn", join(withdrawn_numbers, ", ")}}},
          std::move(events)};
}

}  // namespace fieldpost
