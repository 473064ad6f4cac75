#include "daemon/games/command_parser.hpp"

#include "base/text.hpp"
#include "daemon/games/zone_names.hpp"
#include "engine/turn/referee.hpp"
#include "engine/view/vocabulary.hpp"

namespace fieldpost {

ParsedOrders parse_commands(const Game& game, PlayerId player_id, std::string_view text) {
  if (player_id == referee)
    return parse_referee_commands(game.get_campaign(), game.get_world(), text, game.has_restricted_referee());
  ParsedOrders parsed_orders = read_orders(game.get_rules(), make_view(game.get_world(), player_id), text);
  normalize_zone_names(parsed_orders);
  return parsed_orders;
}

ParsedOrders parse_relayed_orders(const Game& game, PlayerId player_id, std::string_view text) {
  if (!game.has_restricted_referee()) return parse_commands(game, player_id, text);
  const View view = make_view(game.get_world(), player_id);
  ParsedOrders parsed_orders = parse_orders(text, game.get_rules().verbs, GameVocabulary(game.get_rules(), view));
  normalize_zone_names(parsed_orders);
  return parsed_orders;
}

bool starts_with_command(const Game& game, std::string_view line) {
  std::string first_word = fold_case(line);
  if (first_word.starts_with("- ")) first_word.erase(0, 2);
  first_word.resize(std::min(first_word.find_first_of(" :."), first_word.size()));
  return find_by(game.get_campaign().referee_verbs, &Verb::name, first_word) != nullptr;
}

}  // namespace fieldpost
