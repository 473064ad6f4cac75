#include "engine/turn/referee_knowledge.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "engine/turn/deadline_text.hpp"
#include "engine/turn/referee.hpp"

namespace fieldpost {
namespace {

// Past this many dry runs for one letter, commands are assumed valid.
constexpr int max_world_copy_count = 100;

}  // namespace

std::vector<std::string> RefereeKnowledge::list_names(const std::string& kind) const {
  if (hides_secrets_ && !std::ranges::contains(std::array{"player", "place", "recipient"}, kind)) return {};
  if (kind != "item") return PublicKnowledge::list_names(kind);
  std::vector<std::string> names;
  for (const Question& item : world_.queue) names.push_back(std::to_string(item.number));
  return names;
}

std::vector<std::string> RefereeKnowledge::list_opponents(const std::string& player) const {
  std::vector<std::string> opponents;
  if (hides_secrets_) return opponents;
  for (const auto& [name, battle] : world_.battles) append_opponents(battle, player, opponents);
  return opponents;
}

std::vector<std::string> RefereeKnowledge::list_related(const std::string& name) const {
  std::vector<std::string> related;
  if (hides_secrets_) return related;
  std::string battle_name = name;
  if (const Question* item = find_by(world_.queue, &Question::number, parse_number(name))) {
    related.push_back(world_.public_state.get_player_name(item->related_player));
    battle_name = item->subject;
  }
  if (const auto battle = world_.battles.find(battle_name); battle != world_.battles.end())
    append_related(battle->second, battle_name, related);
  for (const PlayerId player_id : world_.get_active_players()) {
    const Force* force = world_.get_player(player_id).army.find_force_or_unit(name);
    if (force == nullptr) continue;
    related.push_back(world_.public_state.get_player_name(player_id));
    if (force->location != no_place) related.push_back(world_.public_state.map.get_name(force->location));
  }
  return related;
}

// Rewrites the text of a `for` in the documented syntax, as the player's own line would be read.
std::optional<Command> RefereeKnowledge::translate_player_order(Command command) const {
  const View view = make_view(world_, world_.public_state.find_player(command.subject));
  const std::string orders = translate_orders(campaign_.rules, view, command.fields["text"].get_text());
  if (orders.empty()) return std::nullopt;
  command.fields.set("text", orders);
  return command;
}

bool RefereeKnowledge::can_execute(const Command& command) const {
  World world = world_;
  // Any time before the deadline would do: only whether the command is refused matters.
  const Time time = world.window.opened_at;
  const Input input{.sender = referee, .time = time, .now = time, .orders = {{command, time}}};
  InputResult outcome;
  TurnContext turn{campaign_, world, input, outcome};
  execute_referee_command(turn, input.orders.front());
  return outcome.receipt.rejected.empty();
}

std::optional<Command> RefereeKnowledge::dry_run(const Command& command) const {
  const RefereeCommand& referee_command = campaign_.get_referee_command(command.verb);
  std::optional<Command> result = command;
  if (command.verb == "deadline") {
    const auto text = normalize_deadline(command.subject, world_.public_state.deadline, campaign_.calendar.zone);
    if (!text) return std::nullopt;
    result->subject = *text;
    return result;
  }
  // Whether a command would be refused depends on secrets.
  const bool can_try = !hides_secrets_ && ++world_copy_count_ <= max_world_copy_count;
  if (!can_try) return command.verb == "for" ? std::nullopt : result;
  result = reparse_command(command, referee_command.verb);
  if (!result) return result;
  if (command.verb == "for") return translate_player_order(*result);
  return !referee_command.execute || can_execute(*result) ? result : std::nullopt;
}

}  // namespace fieldpost
