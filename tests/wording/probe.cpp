// usage: wording_probe HOME GAME NOW
// Reads one JSON request per line, {"sender", "text", "reply"}, and prints what the game would make of the text, or of
// its proposals once the optional reply has completed them. Nothing is stored. score.py drives it.
#include <cctz/time_zone.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "daemon/game_service/game_service.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/platform/log.hpp"
#include "engine/turn/referee.hpp"
#include "engine/view/vocabulary.hpp"

namespace fieldpost {
namespace {

using nlohmann::json;

std::string complete_proposals(const Game& game, PlayerId sender, const ParsedOrders& parsed,
                               const std::string& reply) {
  std::string orders;
  for (const Proposal& proposal : parsed.proposals) {
    const World& world = game.get_world();
    const auto completed = sender == referee
                               ? complete_referee_proposal(game.get_campaign(), world, proposal, reply, false)
                               : complete_proposal(game.get_rules(), make_view(world, sender), proposal, reply);
    if (completed) orders += *completed + "\n";
  }
  return orders;
}

json answer_request(AppContext& app, const std::string& game_name, const json& request) {
  UnitOfWork unit_of_work(app);
  const Game& game = unit_of_work.get_game(game_name);
  const std::string sender_name = request.at("sender");
  const PlayerId sender = sender_name == "referee" ? referee : require_player(game.get_world(), sender_name);
  std::string text = request.at("text");
  if (request.contains("reply"))
    text = complete_proposals(game, sender, parse_commands(game, sender, text), request.at("reply"));

  const ParsedOrders parsed = parse_commands(game, sender, text);
  json response{{"accepted", json::array()},
                {"refusals", json::array()},
                {"proposals", json::array()},
                {"kinds", json::array()},
                {"withholds_ready", parsed.has_errors()}};
  for (const Proposal& proposal : parsed.proposals) {
    json answers = json::array();
    for (const ProposalOption& option : proposal.options) answers.push_back(option.answer);
    response["proposals"].push_back({{"orders", proposal.orders}, {"answers", answers}});
  }
  constexpr std::array kind_names{"ignorable", "prose", "question", "objection", "affirmation", "denial"};
  for (const SkippedLine& line : parsed.skipped)
    response["kinds"].push_back(kind_names.at(static_cast<std::size_t>(line.kind)));

  // The transaction is never committed.
  ParsedOrders commands_only{.commands = parsed.commands, .diagnostics = parsed.diagnostics};
  const LineResults results = GameService(unit_of_work)
                                  .execute({sender}, game.get_id(), {text, {}, std::move(commands_only)})
                                  .value()
                                  .line_results;
  for (const LineResults::AcceptedLine& accepted : results.accepted) {
    const Value& arguments = accepted.outcome.arguments;
    response["accepted"].push_back({{"order", accepted.line}, {"last_day", arguments["until"].get_text()}});
  }
  for (const Diagnostic& diagnostic : results.rejected)
    response["refusals"].push_back(std::string(diagnostic.cause.key));
  return response;
}

}  // namespace
}  // namespace fieldpost

int main(int argument_count, char** arguments) {
  using namespace fieldpost;
  Time now;
  if (argument_count != 4 || !cctz::parse("%Y-%m-%dT%H:%M:%S%Ez", arguments[3], cctz::utc_time_zone(), &now)) return 2;
  log::disable_info();
  AppContext app(DataDirectory{arguments[1]}, [now] { return now; });
  for (std::string line; std::getline(std::cin, line);)
    std::cout << answer_request(app, arguments[2], json::parse(line)) << std::endl;  // NOLINT(performance-avoid-endl)
}
