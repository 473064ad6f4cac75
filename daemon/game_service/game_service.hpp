#pragma once

#include <expected>
#include <optional>
#include <string_view>

#include "daemon/game_service/command_policy.hpp"
#include "daemon/game_service/game_view.hpp"
#include "daemon/games/command_result.hpp"

namespace fieldpost {

// The commands of one request.
struct CommandText {
  std::string_view text;
  std::optional<Time> received_at;            // defaults to the current time
  std::optional<ParsedOrders> parsed_orders;  // `text`, if it has been parsed since the game last changed
  RowId mail_id = 0;                          // the inbound mail with `text`, for load_attachments(); 0 for the console
};

struct ExecuteOptions {
  bool dry_run = false;  // returns the result, changes nothing and queues no mail
  // The turn for which the commands were written. If it is unset, neither the stale-turn check nor
  // the preview lock applies.
  std::optional<int> expected_turn;
  // The proposals of the receipt that the request answers. On the console it is the last one printed for the principal.
  std::string answered_key;
  // The proposals that a preview of this request showed. If it still has exactly those, they are accepted.
  std::string confirmed_key;
};

// Returns the proposed commands that `text` would accept on the console, each followed by a line break.
std::string get_console_completions(UnitOfWork& unit_of_work, const Game& game, const Principal& principal,
                                    std::string_view text);

// The single entry point from an adapter to a game. An adapter authenticates a `Principal` and presents the result. The
// service authorizes, executes, discloses (rule C28), commits and wakes the daemon.
class GameService {
 public:
  // Each call runs in its own transaction.
  explicit GameService(AppContext& app) : app_(app) {}
  // Each execute() joins `batch`, which the daemon commits for many requests at once.
  explicit GameService(UnitOfWork& batch) : app_(batch.app), batch_(&batch) {}

  // Executes `commands` as `principal` in the game `game_id`, and queues the mail for the other affected players.
  // Returns the result of each line, or a `Rejection`, in which case nothing has changed.
  std::expected<CommandResult, Rejection> execute(Principal principal, RowId game_id, CommandText commands,
                                                  ExecuteOptions options = {});
  // Returns the view of `game_id` that `principal` may see now, or at the opening of `turn`. If a playing referee views
  // another player's secrets, the disclosure is committed first. It cannot run in a batch.
  GameView get_view(const Principal& principal, RowId game_id, std::optional<int> turn = {});

 private:
  AppContext& app_;
  UnitOfWork* batch_ = nullptr;
};

}  // namespace fieldpost
