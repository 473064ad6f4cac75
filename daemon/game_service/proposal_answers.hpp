#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "daemon/games/game.hpp"
#include "daemon/store/proposals.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// How a reply answers the proposals of one receipt.
struct ProposalAnswers {
  std::map<std::size_t, std::string> completions;  // commands in the documented syntax, by the proposal's index
  std::set<int> line_numbers;                      // the lines of the reply that are answers
  bool is_denied = false;                          // the proposals without a completion are withdrawn
  bool is_ambiguous = false;                       // it has a "yes" that another line qualifies
};

// Matches the first lines of `text`, which `player_id` wrote and which was parsed as `parsed`, with `proposals`.
ProposalAnswers match_answers(const Game& game, PlayerId player_id, std::span<const PendingProposal> proposals,
                              std::string_view text, const ParsedOrders& parsed);

}  // namespace fieldpost
