#include "parser/free_text/completion.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "parser/free_text/classification.hpp"

namespace fieldpost::free_text {
namespace {

// Returns the option that `mention` names by its answer, a synonym of that, or its number; or null.
const ProposalOption* find_option(const Proposal& proposal, const Mention& mention) {
  const bool is_number = mention.type == Mention::Type::number;
  if (is_number ? mention.is_common_word : mention.phrase != nullptr && mention.phrase->is_weak) return nullptr;
  const std::string& word = mention.phrase != nullptr ? mention.phrase->word : mention.value;
  const std::vector<ProposalOption>& options = proposal.options;
  if (const auto named = std::ranges::find(options, word, &ProposalOption::answer); named != options.end())
    return &*named;
  const auto is_numeric = [](const ProposalOption& option) { return parse_number(option.answer).has_value(); };
  const auto number = is_number ? parse_number(word).value_or(0) : 0;
  if (number < 1 || number > std::ssize(options) || std::ranges::any_of(options, is_numeric)) return nullptr;
  return &options[static_cast<std::size_t>(number - 1)];
}

// Returns the one option that `reply` names with nothing else but fillers, or null.
const ProposalOption* select_option(const Proposal& proposal, const AnnotatedLine& reply) {
  std::set<const ProposalOption*> selected;
  for (std::size_t index = 0; index < reply.size();) {
    std::size_t end = index;
    for (const Mention& mention : reply.get_mentions(index)) {
      const ProposalOption* option = find_option(proposal, mention);
      if (option == nullptr) continue;
      // A verb that is named outranks the verbs of which it is a synonym.
      if (option->answer == reply[index].key && reply.size() == 1) return option;
      selected.insert(option);
      end = std::max(end, mention.end);
    }
    const bool is_keyword = proposal.prompt.arguments["field"].get_text() == reply[index].key;
    if (reply[index].is_one_of("?") || (end == index && !reply.is_filler(index) && !is_keyword)) return nullptr;
    index = std::max(end, index + 1);
  }
  return selected.size() == 1 ? *selected.begin() : nullptr;
}

auto count_blanks(std::string_view text) { return std::ranges::distance(std::views::split(text, blank_marker)) - 1; }

// Returns `order` with `reply` as one or more of its missing values, or unchanged.
std::string fill_blanks(std::string_view order, std::string_view reply, FreeTextReader& reader) {
  const std::size_t offset = order.find(blank_marker);
  if (offset == std::string_view::npos) return std::string(order);
  const Interpretation filled = reader.read_line(std::string(order).replace(offset, blank_marker.size(), reply));
  const std::string& orders = filled.proposal.orders;
  const bool is_answer = orders.starts_with(order.substr(0, order.find_first_of(" :"))) && !orders.contains('\n') &&
                         count_blanks(orders) < count_blanks(order) && !filled.has_unread_words &&
                         !filled.has_negated_order && filled.proposal.prompt.key != "proposal-ambiguous";
  return is_answer ? orders : std::string(order);
}

}  // namespace

std::optional<std::string> complete_proposal(const Proposal& proposal, std::string_view reply, bool is_order,
                                             FreeTextReader& reader) {
  if (reply.size() > max_prose_length) return std::nullopt;
  const AnnotatedLine line = reader.annotate_line(reply);
  const std::optional<LineKind> formula = classify_formula(line);
  if (proposal.is_complete()) return formula == LineKind::affirmation ? std::optional(proposal.orders) : std::nullopt;
  if (const ProposalOption* option = select_option(proposal, line)) return option->orders;
  if (is_order || formula == LineKind::affirmation || formula == LineKind::denial || reply.contains('?'))
    return std::nullopt;
  std::vector<std::string> orders;
  for (const std::string_view order : split_lines(proposal.orders)) orders.push_back(fill_blanks(order, reply, reader));
  const std::string text = join(orders, "\n");
  return text == proposal.orders ? std::nullopt : std::optional(text);
}

}  // namespace fieldpost::free_text
