#include "engine/view/vocabulary.hpp"

#include "base/text.hpp"
#include "engine/view/order_detection.hpp"
#include "engine/view/player_knowledge.hpp"
#include "parser/free_text/completion.hpp"

namespace fieldpost {
namespace {

// A free-text reader that has access to one player's view and nothing else.
struct PlayerReader {
  PlayerReader(const Rules& rules, const View& view)
      : names(rules, view), knowledge(rules, view, names), reader(rules.verbs, knowledge, rules.settings["wording"]) {}

  GameVocabulary names;
  PlayerKnowledge knowledge;
  free_text::FreeTextReader reader;
};

}  // namespace

GameVocabulary::GameVocabulary(const Rules& rules, const View& view)
    : GameVocabulary(*view.public_state, [&](std::string_view kind) {
        const auto provider = rules.name_providers.find(std::string(kind));
        return provider == rules.name_providers.end() ? std::vector<std::string>() : provider->second(view);
      }) {}

std::optional<std::string> GameVocabulary::find(std::string_view kind, std::string_view folded_name) const {
  if (kind == "place") {
    const auto place = public_state_.map.find_place(folded_name);
    return place ? std::optional(public_state_.map.get_name(*place)) : std::nullopt;
  }
  if (kind == "player") {
    const PlayerId player_id = public_state_.find_player(folded_name);
    return player_id != no_player ? std::optional(public_state_.get_player_name(player_id)) : std::nullopt;
  }
  const auto [index, is_new] = indexes_.try_emplace(std::string(kind));
  if (is_new) {
    for (const std::string& name : get_names_(kind)) index->second.emplace(fold_case(name), name);
  }
  const auto found = index->second.find(folded_name);
  return found != index->second.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string> GameVocabulary::get_candidates(std::string_view kind) const {
  std::vector<std::string> names;
  if (kind == "place") {
    // Any hex is a near miss of many others, so only named sites are suggested.
    for (const Site& site : public_state_.map.sites) names.push_back(site.name);
  } else if (kind == "player") {
    for (const PlayerInfo& player : public_state_.players) names.push_back(player.name);
  } else {
    names = get_names_(kind);
  }
  return names;
}

ParsedOrders read_orders(const Rules& rules, const View& view, std::string_view text) {
  PlayerReader player(rules, view);
  ParsedOrders parsed = parse_orders(text, rules.verbs, player.names, &player.reader);
  parsed.has_possible_order = parsed.has_possible_order || detect_possible_order(rules, view, text, parsed);
  return parsed;
}

std::optional<std::string> complete_proposal(const Rules& rules, const View& view, const Proposal& proposal,
                                             std::string_view reply_line) {
  PlayerReader player(rules, view);
  const bool is_order = !parse_orders(reply_line, rules.verbs, player.names).commands.empty();
  return free_text::complete_proposal(proposal, reply_line, is_order, player.reader);
}

std::string translate_orders(const Rules& rules, const View& view, std::string_view line) {
  const Proposal proposal = PlayerReader(rules, view).reader.read_line(line).proposal;
  return proposal.is_complete() ? proposal.orders : "";
}

}  // namespace fieldpost
