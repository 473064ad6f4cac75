#include "daemon/admin/restore_reconciliation.hpp"

#include <format>
#include <ranges>

#include "base/text.hpp"
#include "daemon/admin/restore_access.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/commands/referee_commands.hpp"
#include "daemon/game_service/verb_table.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/inbound_content.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

// Executing an access command a second time could restore access that a later command revoked.
bool is_access_command(const Command& command) {
  return get_daemon_verb(command.verb).has_flag(DaemonVerb::changes_access);
}

bool is_clock_command(const Command& command) {
  return std::ranges::contains(std::array{"extend", "deadline", "pause", "resume"}, command.verb);
}

// Returns whether `store` contains the game whose row in `source` is `row`.
bool contains_same_game(Store& store, Store& source, const GameRow& row) {
  const auto matching_row = find_game(store, row.name);
  const std::string salt_key = get_token_salt_key(row.name);
  return matching_row && matching_row->id == row.id && store.get_property(salt_key) == source.get_property(salt_key);
}

// Reconciles one game that both stores contain, under the same id.
class GameReconciler {
 public:
  GameReconciler(UnitOfWork& unit_of_work, Game& game, Store& replaced_store)
      : unit_of_work_(unit_of_work),
        game_(game),
        replaced_store_(replaced_store),
        input_count_(load_world(unit_of_work.store, game.get_id()).input_count),
        snapshots_(list_snapshots(replaced_store, game.get_id())) {}

  // Returns whether the replaced game had closed a turn since the backup.
  bool reopens_turn() const { return find_later_snapshot({SnapshotKind::closing}) != nullptr; }

  // Returns the players whose access was copied from the replaced store.
  std::vector<PlayerId> preserve_revocations(std::vector<std::string>& remarks) {
    std::vector<PlayerId> player_ids =
        list_players_with_revocations(replaced_store_, unit_of_work_.store, game_.get_id());
    if (player_ids.empty()) return player_ids;
    const std::size_t player_count = game_.get_world().players.size();
    const auto is_unknown_player = [&](PlayerId player_id) {
      return player_id != referee && to_index(player_id) >= game_.get_world().players.size();
    };
    for (const PlayerId player_id : player_ids | std::views::filter(std::not_fn(is_unknown_player)))
      copy_player_access(unit_of_work_, replaced_store_, game_.get_id(), player_id,
                         game_.get_world().public_state.turn);
    const Time orders_reapplied_until = reapply_orders(player_ids);
    reapply_decisions();
    for (std::size_t index = player_count; index < game_.get_world().players.size(); ++index) {
      copy_player_access(unit_of_work_, replaced_store_, game_.get_id(), static_cast<PlayerId>(index),
                         game_.get_world().public_state.turn);
      append_unique(player_ids, static_cast<PlayerId>(index));
    }
    std::erase_if(player_ids, is_unknown_player);
    skip_covered_mail(player_ids, orders_reapplied_until, remarks);
    return player_ids;
  }

  // Applies the last announced deadline and pause to the restored window. Queues no mail, since the players were
  // already notified.
  void preserve_clock_changes() {
    const Snapshot* end_snapshot = find_later_snapshot({SnapshotKind::closing, SnapshotKind::undone});
    const std::optional<World> last_world = load_replaced_world();
    RereadCommands reread_commands;
    try {
      std::vector<Input> inputs = read_inputs_until(end_snapshot);
      reread_commands = skip_clock_mail(end_snapshot == nullptr || inputs.empty() ? infinite_time : inputs.back().now);
      for (Input& input : inputs) {
        std::erase_if(input.orders, [&](const Order& order) {
          return !is_clock_command(order) ||
                 (order.verb == "extend" && std::ranges::contains(reread_commands.extension_times, input.time));
        });
        // `input.now` is unchanged, so a pause keeps its length.
        if (input.sender == referee && !input.orders.empty()) game_.apply_input(input);
      }
      if (end_snapshot != nullptr && end_snapshot->kind == SnapshotKind::closing &&
          reread_commands.extension_times.empty())
        postpone_deadline(load_snapshot_world(replaced_store_, end_snapshot->id));
    } catch (const DamagedRecord&) {
      log::write_warning("the replaced store's journal is damaged, so only its last deadline is kept");
    }
    if (!last_world) return;
    if (end_snapshot == nullptr && reread_commands.extension_times.empty()) postpone_deadline(*last_world);
    if (last_world->public_state.paused && !game_.get_world().public_state.paused && !reread_commands.has_pause)
      apply_order_at(make_order("pause", ""), last_world->window.paused_at);
  }

 private:
  // The clock commands in the referee's mail that `serve` will read again.
  struct RereadCommands {
    std::vector<Time> extension_times;  // of the `extend` commands for the restored window
    bool has_pause = false;
  };

  void apply_order_at(Order order, Time time) {
    order.time = time;
    game_.apply_input({.sender = referee, .time = time, .now = time, .orders = {std::move(order)}});
  }

  // Applies the deadline of `source` if it is later. This covers a change that no clock command made, such as an
  // amended holiday.
  void postpone_deadline(const World& source) {
    const Time deadline = source.public_state.deadline;
    if (deadline <= game_.get_world().public_state.deadline) return;
    const std::string text = cctz::format("%Y-%m-%d %H:%M", deadline, game_.get_campaign().calendar.zone);
    // The command rejects a deadline that is not after its own time.
    apply_order_at(make_order("deadline", text), std::min(unit_of_work_.get_time(), deadline - Duration(1)));
  }

  // Stores as done the referee's mails up to `window_end` that have only clock commands. Returns the clock commands in
  // the mails that will be read again.
  RereadCommands skip_clock_mail(Time window_end) {
    RereadCommands reread_commands;
    for (const InboundMailRow& inbound_mail : list_later_mail()) {
      if (inbound_mail.player_id != referee) continue;
      const std::vector<Command> commands = parse_stored_commands(inbound_mail);
      if (!std::ranges::any_of(commands, is_clock_command)) continue;
      const bool is_in_window = inbound_mail.arrival_time <= window_end;
      if (is_in_window && std::ranges::all_of(commands, is_clock_command)) {
        copy_inbound_mail(inbound_mail);
      } else if (!std::ranges::any_of(commands, is_access_command)) {
        if (is_in_window && find_by(commands, &Command::verb, "extend") != nullptr)
          reread_commands.extension_times.push_back(inbound_mail.arrival_time);
        reread_commands.has_pause = reread_commands.has_pause || find_by(commands, &Command::verb, "pause") != nullptr;
      }
    }
    return reread_commands;
  }

  // Returns the inbound mail that is done in the replaced store and not in the restored one.
  std::vector<InboundMailRow> list_later_mail() const {
    std::vector<InboundMailRow> inbound_mails = list_game_mail(replaced_store_, game_.get_id(), InboundState::done);
    std::erase_if(inbound_mails, [&](const InboundMailRow& inbound_mail) {
      const auto restored_mail = find_inbound_mail(
          unit_of_work_.store, find_inbound_id(unit_of_work_.store, inbound_mail.fingerprint).value_or(0));
      return restored_mail && restored_mail->state == InboundState::done;
    });
    return inbound_mails;
  }

  std::vector<Command> parse_stored_commands(const InboundMailRow& inbound_mail) const {
    const InboundContent content = load_content(replaced_store_, inbound_mail.id);
    return parse_commands(game_, inbound_mail.player_id, content.completed_text + "\n" + content.input_text).commands;
  }

  void copy_inbound_mail(InboundMailRow inbound_mail) {
    add_inbound_mail(unit_of_work_.store, inbound_mail, load_inbound_content(replaced_store_, inbound_mail.id));
    inbound_mail.id = find_inbound_id(unit_of_work_.store, inbound_mail.fingerprint).value_or(0);
    update_inbound_mail(unit_of_work_.store, inbound_mail);
  }

  // Returns the replaced journal from the backup to `end_snapshot`, or to its last entry if `end_snapshot` is null.
  std::vector<Input> read_inputs_until(const Snapshot* end_snapshot) const {
    return read_journal(
        replaced_store_, game_.get_id(), input_count_,
        end_snapshot == nullptr ? std::numeric_limits<std::int64_t>::max() : end_snapshot->input_count + 1);
  }

  const Snapshot* find_later_snapshot(std::initializer_list<SnapshotKind> kinds) const {
    const auto found = std::ranges::find_if(snapshots_, [&](const Snapshot& snapshot) {
      return snapshot.input_count >= input_count_ && std::ranges::contains(kinds, snapshot.kind);
    });
    return found == snapshots_.end() ? nullptr : &*found;
  }

  // Applies the orders that `player_ids` gave between the backup and the next reports. Returns the time up to which
  // that covers their mail.
  Time reapply_orders(const std::vector<PlayerId>& player_ids) {
    const Snapshot* end_snapshot = find_later_snapshot({SnapshotKind::closing, SnapshotKind::undone});
    std::vector<Input> inputs;
    try {
      inputs = read_inputs_until(end_snapshot);
    } catch (const DamagedRecord&) {
      return {};
    }
    const Time covered_until = end_snapshot == nullptr || inputs.empty() ? infinite_time : inputs.back().now;
    for (Input& input : inputs) {
      if (input.sender == referee || !std::ranges::contains(player_ids, input.sender) ||
          to_index(input.sender) >= game_.get_world().players.size()) {
        continue;
      }
      // A `tell` was already delivered, and `reapply_decisions` handles a `resign`.
      std::erase_if(input.orders, [](const Order& order) { return order.verb == "tell" || order.verb == "resign"; });
      input.now = unit_of_work_.get_time();
      publish_events(unit_of_work_, game_,
                     process_input_result(unit_of_work_, game_, game_.apply_input(input), input.sender));
    }
    return covered_until;
  }

  // Returns the replaced game's last state. If that is damaged, it is rebuilt from the last snapshot.
  std::optional<World> load_replaced_world() const {
    try {
      return unpack_world(load_world(replaced_store_, game_.get_id()).world);
    } catch (const DamagedRecord&) {
      return rebuild_replaced_world();
    }
  }

  std::optional<World> rebuild_replaced_world() const {
    if (snapshots_.empty()) return std::nullopt;
    try {
      World world = load_snapshot_world(replaced_store_, snapshots_.back().id);
      for (const Input& input : read_journal(replaced_store_, game_.get_id(), snapshots_.back().input_count,
                                             std::numeric_limits<std::int64_t>::max())) {
        apply_input(game_.get_campaign(), world, input);
      }
      return world;
    } catch (const DamagedRecord&) {
      return std::nullopt;
    }
  }

  void reapply_decisions() {
    const std::optional<World> world = load_replaced_world();
    if (!world) return;
    const std::size_t known_decision_count = game_.get_world().state.get<MembershipHistory>().decisions.size();
    for (Order decision : world->state.get<MembershipHistory>().decisions | std::views::drop(known_decision_count)) {
      // The player may have been renamed since the backup.
      const PlayerId player_id = world->public_state.find_player(decision.subject);
      if (player_id != no_player && to_index(player_id) < game_.get_world().players.size())
        decision.subject = game_.get_world().public_state.get_player_name(player_id);
      // After a rejected admission, a later one would get another player's id.
      if (!reapply_decision(unit_of_work_, game_, decision, {"left-before-restore"_msg}) && decision.verb == "admit")
        return;
    }
  }

  // Stores as done the mail that must not be read again: that which `reapply_orders` covers, and that which changes
  // access.
  void skip_covered_mail(const std::vector<PlayerId>& player_ids, Time orders_reapplied_until,
                         std::vector<std::string>& remarks) {
    for (const InboundMailRow& inbound_mail : list_later_mail()) {
      if (inbound_mail.player_id != referee && !std::ranges::contains(player_ids, inbound_mail.player_id)) continue;
      try {
        const std::vector<Command> commands = parse_stored_commands(inbound_mail);
        const bool is_covered =
            inbound_mail.player_id != referee && inbound_mail.arrival_time <= orders_reapplied_until;
        if (!is_covered && !std::ranges::any_of(commands, is_access_command)) continue;
        if (inbound_mail.player_id == referee && !std::ranges::all_of(commands, is_access_command)) {
          remarks.push_back(
              std::format("{}: the referee's letter of {} changed somebody's access, so it is not read again. "
                          "Give its other commands again.",
                          game_.row.name,
                          game_.get_templates().format_time(inbound_mail.arrival_time, game_.make_render_context())));
        }
      } catch (const DamagedRecord&) {
        continue;
      }
      copy_inbound_mail(inbound_mail);
    }
  }

  UnitOfWork& unit_of_work_;
  Game& game_;
  Store& replaced_store_;
  std::int64_t input_count_;  // of the restored game, before any order is applied again
  std::vector<Snapshot> snapshots_;
};

// `replaced_store` is null unless it contains `game`.
void reconcile_game(UnitOfWork& unit_of_work, Game& game, Store* replaced_store, std::vector<std::string>& remarks) {
  const Value arguments{{"turn", game.get_world().public_state.turn}};
  const std::string& name = game.row.name;
  std::vector<Message> messages;
  std::vector<PlayerId> changed_ids;
  if (replaced_store != nullptr) {
    GameReconciler reconciler(unit_of_work, game, *replaced_store);
    const PublicState& public_state = game.get_world().public_state;
    const auto previous_clock_state = std::pair(public_state.deadline, public_state.paused);
    reconciler.preserve_clock_changes();
    if (previous_clock_state != std::pair(public_state.deadline, public_state.paused)) {
      remarks.push_back(
          public_state.paused
              ? name + " stays paused, as it was before the restore."
              : std::format("{}: the deadline that was set after the backup is kept: {}.", name,
                            game.get_templates().format_time(public_state.deadline, game.make_render_context())));
    }
    changed_ids = reconciler.preserve_revocations(remarks);
    if (reconciler.reopens_turn()) messages.push_back({"restore-reopened"_msg, arguments});
  } else {
    messages.push_back({"restore-may-have-reopened"_msg, arguments});
  }
  if (game.get_world().public_state.is_over) return;

  std::vector<std::string> changed_names;
  for (const PlayerId player_id : changed_ids)
    changed_names.push_back(player_id == referee ? "the referee"
                                                 : game.get_world().public_state.get_player_name(player_id));
  if (!changed_names.empty())
    remarks.push_back(
        std::format("{}: changes of access since the backup are kept, for {}.", name, join(changed_names, ", ")));
  if (replaced_store == nullptr) {
    remarks.push_back(
        std::format("{} is at turn {}, and its players are told. Nothing here shows what happened after the "
                    "backup, so a token or an address that you have since revoked on the command line works "
                    "again until you repeat that.",
                    name, game.get_world().public_state.turn));
  } else if (!messages.empty()) {
    remarks.push_back(std::format("{}: turn {} had run and is open again. Its players are told.", name,
                                  game.get_world().public_state.turn));
  }
  for (const PlayerId player_id : game.get_world().get_active_players()) {
    std::vector<Message> player_messages = messages;
    if (std::ranges::contains(changed_ids, player_id))
      player_messages.push_back({"restore-check-orders"_msg, arguments});
    if (!player_messages.empty()) publish_event(unit_of_work, game, MessageEvent{player_id, player_messages});
  }
}

}  // namespace

std::vector<std::string> reconcile_restored_games(AppContext& app, Store* replaced_store) {
  std::vector<std::string> remarks;
  for (const GameRow& row : list_games(app.store)) {
    const bool is_known = replaced_store != nullptr && contains_same_game(*replaced_store, app.store, row);
    try {
      UnitOfWork unit_of_work(app);
      reconcile_game(unit_of_work, unit_of_work.get_game(row.id), is_known ? replaced_store : nullptr, remarks);
      unit_of_work.commit();
    } catch (const DamagedRecord&) {
      continue;  // it cannot be played, and `RestoreResult::damage` lists it
    }
  }
  return remarks;
}

std::vector<std::string> list_missing_games(Store& replaced_store, Store& restored_store) {
  std::vector<std::string> names;
  for (const GameRow& row : list_games(replaced_store)) {
    if (!contains_same_game(restored_store, replaced_store, row)) names.push_back(row.name);
  }
  return names;
}

}  // namespace fieldpost
