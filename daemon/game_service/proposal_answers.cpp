#include "daemon/game_service/proposal_answers.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <vector>

#include "base/text.hpp"
#include "engine/turn/referee.hpp"
#include "engine/view/vocabulary.hpp"

namespace fieldpost {
namespace {

// Allows for a greeting. Later lines may be unmarked history, which can contain an earlier answer.
constexpr int max_lines_before_answer = 2;

struct ReplyLine {
  int number = 0;
  std::string_view text;
  LineKind kind{};
  bool is_first = false;  // no command or other line of the sender precedes it
};

// Returns the lines of `text` that the sender wrote and that are not accepted commands.
std::vector<ReplyLine> list_reply_lines(std::string_view text, const ParsedOrders& parsed) {
  std::map<int, LineKind> kinds;
  for (const Diagnostic& diagnostic : parsed.diagnostics) kinds[diagnostic.line] = LineKind::prose;
  for (const SkippedLine& line : parsed.skipped) {
    if (!line.is_echoed && !line.text.starts_with('>')) kinds[line.line] = line.kind;
  }
  for (const Command& command : parsed.commands) kinds.erase(command.line);
  kinds.erase(0);
  const std::vector<std::string_view> lines = split_lines(text);
  std::vector<ReplyLine> reply_lines;
  for (const auto& [number, kind] : kinds) reply_lines.push_back({number, trim(lines.at(number - 1)), kind});
  if (!reply_lines.empty()) {
    ReplyLine& first = reply_lines.front();
    first.is_first =
        std::ranges::none_of(parsed.commands, [&](const Command& command) { return command.line < first.number; });
  }
  return reply_lines;
}

bool qualifies_affirmation(const ReplyLine& line) {
  if (line.kind == LineKind::denial || line.kind == LineKind::objection) return true;
  const std::string folded = fold_case(line.text);
  const std::string_view first_word = std::string_view(folded).substr(0, folded.find_first_of(" ,.:"));
  return std::ranges::contains(std::array{"but", "except", "only", "unless", "if", "not", "apart"}, first_word);
}

// Returns whether `text` is only an option of `proposal`, or a part of one, unlike "Thanks, Ben".
bool is_bare_option(const Proposal& proposal, std::string_view text) {
  const std::string folded = fold_case(text.substr(0, text.find_last_not_of(".!") + 1));
  return parse_number(folded).has_value() || std::ranges::any_of(proposal.options, [&](const ProposalOption& option) {
           return fold_case(option.answer).contains(folded);
         });
}

bool have_same_options(const Proposal& first, const Proposal& second) {
  return !first.options.empty() &&
         std::ranges::equal(first.options, second.options, {}, &ProposalOption::answer, &ProposalOption::answer);
}

class AnswerMatcher {
 public:
  AnswerMatcher(const Game& game, PlayerId player_id, std::span<const PendingProposal> pending)
      : game_(game), player_id_(player_id), pending_(pending) {
    for (const PendingProposal& entry : pending) proposals_.push_back(parse_proposal(entry.proposal));
  }

  ProposalAnswers match_lines(const std::vector<ReplyLine>& lines) {
    bool is_affirmed = false;
    std::vector<std::pair<std::size_t, ReplyLine>> values;
    int other_line_count = 0;
    for (const ReplyLine& line : lines) {
      if (line.kind == LineKind::affirmation || line.kind == LineKind::denial) {
        (line.kind == LineKind::affirmation ? is_affirmed : answers_.is_denied) = true;
      } else if (const auto index = complete_first_proposal(line)) {
        values.emplace_back(*index, line);
      } else if (++other_line_count > max_lines_before_answer) {
        break;
      } else {
        continue;
      }
      answers_.line_numbers.insert(line.number);
    }
    // A single value answers every proposal that offers the same choice.
    for (std::size_t index = 0; values.size() == 1 && index < proposals_.size(); ++index) {
      if (have_same_options(proposals_[index], proposals_[values.front().first]))
        try_complete(index, values.front().second.text);
    }
    answers_.is_ambiguous = is_affirmed && !proposals_.empty() && std::ranges::any_of(lines, qualifies_affirmation);
    if (answers_.is_ambiguous) {
      answers_.is_denied = false;
    } else if (is_affirmed) {
      for (std::size_t index = 0; index < proposals_.size(); ++index) {
        if (proposals_[index].is_complete()) answers_.completions[index] = proposals_[index].orders;
      }
    }
    return std::move(answers_);
  }

 private:
  // Returns the index of the first unanswered proposal for which `line` supplies a value.
  std::optional<std::size_t> complete_first_proposal(const ReplyLine& line) {
    // A player's name is also a signature, so it is a value only on the first line.
    if (line.kind == LineKind::objection || (line.kind == LineKind::ignorable && !line.is_first)) return std::nullopt;
    for (std::size_t index = 0; index < proposals_.size(); ++index) {
      const Proposal& proposal = proposals_[index];
      // A blank for prose accepts any text, and may be delivered to an opponent.
      if (proposal.is_complete() || (proposal.options.empty() && line.kind != LineKind::prose)) continue;
      if (line.kind == LineKind::ignorable && !is_bare_option(proposal, line.text)) continue;
      if (try_complete(index, line.text)) return index;
    }
    return std::nullopt;
  }

  bool try_complete(std::size_t index, std::string_view value) {
    if (answers_.completions.contains(index)) return false;
    const PlayerId owner = pending_[index].owner == no_player ? player_id_ : pending_[index].owner;
    const World& world = game_.get_world();
    const std::optional<std::string> commands =
        owner == referee ? complete_referee_proposal(game_.get_campaign(), world, proposals_[index], value,
                                                     game_.has_restricted_referee())
                         : complete_proposal(game_.get_rules(), make_view(world, owner), proposals_[index], value);
    if (commands) answers_.completions[index] = *commands;
    return commands.has_value();
  }

  const Game& game_;
  PlayerId player_id_;
  std::span<const PendingProposal> pending_;
  std::vector<Proposal> proposals_;
  ProposalAnswers answers_;
};

}  // namespace

ProposalAnswers match_answers(const Game& game, PlayerId player_id, std::span<const PendingProposal> proposals,
                              std::string_view text, const ParsedOrders& parsed) {
  return AnswerMatcher(game, player_id, proposals).match_lines(list_reply_lines(text, parsed));
}

}  // namespace fieldpost
