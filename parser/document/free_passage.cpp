#include "parser/document/free_passage.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text.hpp"
#include "parser/footer.hpp"
#include "parser/quoting.hpp"

namespace fieldpost::parsing {
namespace {

using free_text::Interpretation;

constexpr std::size_t max_paragraph_lines = 12;
// A longer line after a valediction is a postscript, unless it starts like a footer.
constexpr std::ptrdiff_t max_signature_words = 10;

// Whether `diagnostic` is about words that do not fit, as opposed to the layout or a limit.
bool is_wording_error(const Diagnostic& diagnostic) {
  constexpr std::array prefixes{"unknown-", "unexpected-", "not-a-", "missing-", "one-", "field-twice"};
  return std::ranges::any_of(prefixes, [&](const char* prefix) { return diagnostic.cause.key.starts_with(prefix); });
}

bool is_postscript(std::string_view text) {
  const std::string start = fold_case(text.substr(0, 4));
  return std::ranges::any_of(std::array{"ps ", "ps:", "ps.", "ps,", "p.s", "pps", "btw"},
                             [&](const char* prefix) { return start.starts_with(prefix); });
}

bool has_message(const ParseOutcome& outcome) {
  return std::ranges::any_of(outcome.draft.entries, [](const DraftEntry& entry) {
    return entry.field != nullptr && entry.field->type == Field::Type::prose && entry.field->is_list;
  });
}

}  // namespace

FreeTextResult FreePassageParser::revise_passage(std::size_t first, Passage& passage) {
  update_context(first);
  is_revised_ = false;
  FreeTextResult result;
  if (passage.orders.empty()) {
    result = revise_chat(first, passage);
  } else if (passage.orders.size() == 1) {
    result = passage.orders.front().outcome.is_valid() ? revise_valid_order(first, passage)
                                                       : revise_invalid_order(first, passage);
  }
  for (const Passage::Order& order : passage.orders) {
    record_new_names(order.outcome);
    if (!is_revised_) record_documented_order(order.outcome);
  }
  if (!passage.orders.empty() && has_message(passage.orders.back().outcome)) message_end_ = passage.end;
  // All the lines under a message may have been meant as the rest of it.
  if (first == message_end_ && first > 0 && (is_revised_ || passage.orders.empty())) message_end_ = passage.end;
  // "If Ben attacks," and "Plan for next turn" govern the lines below them.
  const std::string_view last_line = lines_[passage.end - 1].content;
  if (result.kind && result.kind != LineKind::ignorable && !last_line.empty() &&
      !std::string_view(".!?").contains(last_line.back()) && reader_.has_modal(last_line))
    is_under_modal_ = true;
  previous_end_ = passage.end;
  return result;
}

void FreePassageParser::update_context(std::size_t first) {
  const Lines gap = lines_.subspan(previous_end_, first - previous_end_);
  if (has_horizontal_rule(gap)) is_in_signature_ = true;
  // A blank line ends a heading's list, but may also separate the heading from it.
  const bool follows_heading = previous_end_ > 0 && lines_[previous_end_ - 1].content.ends_with(':');
  if (follows_heading) {
    heading_ = lines_[previous_end_ - 1].content;
  } else if (!gap.empty()) {
    heading_ = {};
  }
}

// A paragraph continues after a line that a mail client has wrapped, and in a line that adds a condition.
std::size_t FreePassageParser::find_paragraph_end(std::size_t first) {
  std::size_t end = first + 1;
  for (; end < std::min(lines_.size(), first + max_paragraph_lines); ++end) {
    const Line& previous = lines_[end - 1];
    const Line& next = lines_[end];
    if (next.kind != Line::Kind::content || next.is_bulleted || next.content.empty()) break;
    if (std::string_view(".!?:").contains(previous.input_text.back()) || starts_footer(next, previous)) break;
    if (!is_likely_wrapped(previous) && !reader_.starts_with_condition(next.content)) break;
    if (is_valid_order(next.content, lexicon_) && !read_plain_passage(lines_, end, lexicon_).orders.empty()) break;
  }
  return end;
}

std::string FreePassageParser::join_lines(std::size_t first, std::size_t end) const {
  std::string text(lines_[first].content);
  for (const Line& line : lines_.subspan(first + 1, end - first - 1)) {
    if (line.kind == Line::Kind::content) text.append("\n").append(line.content);
  }
  return text;
}

Interpretation FreePassageParser::read_text(std::size_t first, std::size_t end) {
  const std::string text = join_lines(first, end);
  Interpretation result = reader_.read_line(text);
  const bool is_ignorable = !result.has_orders() && result.kind == LineKind::ignorable;
  if (!heading_.empty() && !is_ignorable && (!result.is_accepted() || reader_.has_modal(heading_))) {
    Interpretation headed = reader_.read_line(std::string(heading_) + " " + text);
    const bool is_better = headed.has_orders() && (!result.has_orders() || !headed.has_unread_words);
    if (is_better || headed.has_negated_order) result = std::move(headed);
    if (reader_.has_modal(heading_)) result.require_confirmation();
  }
  // A numbered list's "2)" may be the number of a queue item.
  if (const Line& line = lines_[first]; line.is_bulleted && end == first + 1 && !result.is_accepted() &&
                                        line.input_text.front() >= '0' && line.input_text.front() <= '9') {
    Interpretation numbered = reader_.read_line(line.input_text);
    const std::string number(line.input_text.substr(0, line.input_text.find_first_of(".)")));
    numbered.require_confirmation();
    if (std::ranges::contains(numbered.named_orders | std::views::values, number)) result = std::move(numbered);
  }
  // The line may have been meant as the rest of a message, a condition or a plan above it.
  if ((first == message_end_ && first > 0) || is_under_modal_) result.require_confirmation();
  return result;
}

FreeTextResult FreePassageParser::revise_chat(std::size_t first, Passage& passage) {
  const Line& line = lines_[first];
  if (passage.end == first + 1) passage.end = find_paragraph_end(first);
  Interpretation interpretation = read_text(first, passage.end);

  const bool is_footer = starts_footer(line, lines_[first > 0 ? first - 1 : 0]);
  const bool is_short = std::ranges::count(line.content, ' ') < max_signature_words;
  // Contact details are no change of address in a signature, nor where they stand alone.
  const bool is_signature =
      !interpretation.has_game_names && !interpretation.is_accepted() && !is_postscript(line.content) &&
      (interpretation.has_orders()
           ? line.content.contains('@') && (is_in_signature_ || !interpretation.has_verb_word)
           : interpretation.kind == LineKind::prose &&
                 (is_footer ? is_short || !line.content.contains('@') : is_in_signature_ && is_short));
  // "Cheers" may also open a mail.
  if (is_footer && first > 0 && (is_signature || !interpretation.has_orders())) is_in_signature_ = true;
  if (is_signature && (is_in_signature_ || !interpretation.has_orders())) return {.kind = LineKind::ignorable};
  return apply_interpretation(std::move(interpretation), first, passage);
}

FreeTextResult FreePassageParser::revise_valid_order(std::size_t first, Passage& passage) {
  const ParseOutcome& outcome = passage.orders.front().outcome;
  if (outcome.commands.size() != 1) return {};
  const Command& command = outcome.commands.front();
  const Verb& verb = *outcome.draft.verb;
  const bool is_message = has_message(outcome);
  if ((passage.end > first + 1 && !is_message) || !reader_.has_implausible_text(command, verb, lines_[first].content))
    return {};
  Interpretation interpretation = is_message ? Interpretation{.kind = LineKind::prose} : read_text(first, passage.end);
  const bool has_same_verb = interpretation.proposal.orders.starts_with(verb.name);
  if (!interpretation.has_orders() || (has_same_verb && interpretation.has_unread_words)) {
    const bool has_new_name = std::ranges::any_of(outcome.draft.entries, [](const DraftEntry& entry) {
      return entry.field != nullptr && entry.field->type == Field::Type::new_name;
    });
    // A date or an address is validated when it is executed, which gives the more exact error.
    const bool has_details =
        interpretation.has_orders() || lines_[first].content.find_first_of("0123456789@/") != std::string_view::npos;
    if (!is_message && !has_new_name && has_details) return {};
    interpretation = {.kind = interpretation.kind};
    if (has_new_name || (is_message && reader_.needs_confirmation(verb))) {
      // Quotes and a colon mark the text as meant, so that the proposal reads back as an order.
      const std::string order = format_quoted_command(command, verb);
      interpretation = {
          .proposal = {.prompt = {"proposal-guess"_msg, {{"verb", verb.name}, {"orders", order}}}, .orders = order}};
    }
  }
  return apply_interpretation(std::move(interpretation), first, passage);
}

FreeTextResult FreePassageParser::revise_invalid_order(std::size_t first, Passage& passage) {
  const ParseOutcome& outcome = passage.orders.front().outcome;
  const Lines lines = lines_.subspan(first, passage.end - first);
  const bool is_yaml_map = lines.size() > 1 && split_key(lines.back().content);
  if (is_yaml_map || !std::ranges::all_of(outcome.diagnostics, is_wording_error)) return {};
  const std::size_t end = lines.size() == 1 && outcome.commands.empty() ? find_paragraph_end(first) : passage.end;
  Interpretation interpretation = read_text(first, end);
  if (!interpretation.is_accepted()) {
    // The valid subjects of a list stand, and each of the others is refused.
    if (!outcome.commands.empty()) return {};
    const bool is_other_verb =
        outcome.draft.verb != nullptr && !interpretation.proposal.orders.starts_with(outcome.draft.verb->name);
    const bool is_doubtful =
        interpretation.has_orders()
            ? is_other_verb && interpretation.has_unread_words &&
                  (outcome.field_score > 0 || (outcome.subject_score > 0 && !interpretation.has_verb_word))
            : interpretation.kind == LineKind::prose && !interpretation.has_negated_order;
    // A verb alone may be classed as a formula: "agree", with nothing to agree to.
    if (is_doubtful || (!interpretation.has_orders() && outcome.draft.entries.empty() && outcome.draft.verb != nullptr))
      return {};
  }
  // A value that was typed and is unknown is not reported as missing.
  if (Message& prompt = interpretation.proposal.prompt;
      prompt.key == "proposal-missing-value"_msg && !outcome.diagnostics.empty() &&
      outcome.diagnostics.front().cause.key == "unknown-name"_msg &&
      outcome.diagnostics.front().cause.arguments["field"] == prompt.arguments["field"]) {
    prompt.key = "proposal-invalid-value"_msg;
    prompt.arguments.set("typed", outcome.diagnostics.front().cause.arguments["typed"]);
  }
  passage.end = end;
  return apply_interpretation(std::move(interpretation), first, passage);
}

FreeTextResult FreePassageParser::apply_interpretation(Interpretation interpretation, std::size_t first,
                                                       Passage& passage) {
  // Every order is validated by reading it back in the documented syntax.
  std::vector<Passage::Order> orders;
  for (const std::string_view order : split_lines(interpretation.proposal.orders)) {
    std::optional<ParseOutcome> outcome = parse_plain_order(order, lexicon_);
    if (!outcome || !outcome->is_valid()) interpretation.require_confirmation();
    if (outcome) orders.push_back({lines_[first].number, std::move(*outcome)});
  }
  uses_group_ = uses_group_ || interpretation.uses_group;
  for (const auto& [verb, subject] : interpretation.named_orders)
    has_new_subject_ = reader_.add_subject(verb, subject) || has_new_subject_;

  FreeTextResult result{.kind = interpretation.kind, .has_negated_order = interpretation.has_negated_order};
  passage.orders.clear();
  is_revised_ = true;
  if (interpretation.is_accepted()) {
    passage.orders = std::move(orders);
    is_in_signature_ = false;
  } else if (interpretation.has_orders()) {
    // A later line may use a name that a proposal introduces, and is then proposed too.
    for (const Passage::Order& order : orders) record_new_names(order.outcome);
    result.proposal = std::move(interpretation.proposal);
  }
  return result;
}

void FreePassageParser::record_new_names(const ParseOutcome& outcome) {
  for (const Command& command : outcome.commands) {
    const Verb& verb = *outcome.draft.verb;
    if (verb.subject.type == Field::Type::new_name)
      reader_.add_name(verb.subject.kind, command.subject, command.subject);
    for (const Field& field : verb.fields) {
      if (field.aliases_subject)
        reader_.add_name(verb.subject.kind, command.subject, command.fields[get_field_key(field)].get_text());
    }
  }
}

void FreePassageParser::record_documented_order(const ParseOutcome& outcome) {
  for (const Command& command : outcome.commands)
    has_new_subject_ = reader_.add_subject(command.verb, command.subject) || has_new_subject_;
  is_in_signature_ = is_in_signature_ && outcome.commands.empty();
}

}  // namespace fieldpost::parsing
