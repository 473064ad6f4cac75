#include "daemon/presentation/line_results.hpp"

#include <map>
#include <ranges>
#include <set>
#include "base/text.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_skipped_lines = 12;

// A longer line that was classed as a greeting or a signature is still listed, in case it was an order.
constexpr std::ptrdiff_t max_unlisted_word_count = 4;

// Counts the lines of the mail, of which one can have many orders or errors. Each entry without a line counts as one.
void add_line_counts(const LineResults& line_results, Value& model) {
  struct LineOutcome {
    bool is_accepted = false;
    bool is_rejected = false;
  };
  std::map<int, LineOutcome> outcomes;
  int unnumbered_key = 0;
  const auto get_outcome = [&](int number) -> LineOutcome& { return outcomes[number > 0 ? number : --unnumbered_key]; };
  for (const LineResults::AcceptedLine& line : line_results.accepted) get_outcome(line.line_number).is_accepted = true;
  for (const Diagnostic& diagnostic : line_results.rejected) get_outcome(diagnostic.line).is_rejected = true;
  const auto count_lines = [&](bool is_accepted, bool is_rejected) {
    return std::ranges::count_if(outcomes | std::views::values, [&](const LineOutcome& outcome) {
      return outcome.is_accepted == is_accepted && outcome.is_rejected == is_rejected;
    });
  };
  model.set("accepted_count", count_lines(true, false));
  model.set("partial_count", count_lines(true, true));
  model.set("refused_count", count_lines(false, true));
}

// Quotes each line once, above its distinct causes. `rejected` is sorted by line.
Value list_rejections(const Rules& rules, const std::vector<Diagnostic>& rejected) {
  Value::Items items;
  const Diagnostic* previous = nullptr;
  for (const Diagnostic& diagnostic : rejected) {
    const bool is_same_line = previous != nullptr && diagnostic.line > 0 && previous->line == diagnostic.line;
    if (is_same_line && previous->cause == diagnostic.cause) continue;
    previous = &diagnostic;
    const bool has_clause = !rules.find_clause(diagnostic.cause).empty();
    const Message cause = has_clause
                              ? diagnostic.cause
                              : Message{"unreadable-order"_msg, {{"why", make_message_argument(diagnostic.cause)}}};
    items.push_back({{"number", is_same_line ? 0 : diagnostic.line},
                     {"line", is_same_line ? "" : diagnostic.text},
                     {"why", make_message_argument(cause)},
                     {"suggestion", diagnostic.suggestion}});
  }
  return items;
}

// Removes the skipped lines that the receipt need not list.
void remove_unlisted_lines(LineResults& line_results) {
  std::set<int> rejected_numbers;
  for (const Diagnostic& diagnostic : line_results.rejected) rejected_numbers.insert(diagnostic.line);
  std::erase_if(line_results.skipped, [&](const SkippedLine& line) {
    if (line.kind != LineKind::ignorable) return line_results.is_prose_referred || rejected_numbers.contains(line.line);
    return !line.is_echoed && line_results.has_orders() && std::ranges::count(line.text, ' ') < max_unlisted_word_count;
  });
}

}  // namespace

void add_line_results(const Rules& rules, LineResults line_results, Value& model) {
  std::ranges::stable_sort(line_results.accepted, {}, &LineResults::AcceptedLine::line_number);
  std::ranges::stable_sort(line_results.rejected, {}, &Diagnostic::line);
  Value::Items accepted_items;
  for (const LineResults::AcceptedLine& accepted_line : line_results.accepted) {
    accepted_items.push_back(
        {{"line", accepted_line.line},
         {"outcome", accepted_line.outcome.key.empty() ? Value() : make_message_argument(accepted_line.outcome)}});
  }
  Value::Items referred;
  for (const SkippedLine& line : line_results.skipped) {
    if (line_results.is_prose_referred && line.kind != LineKind::ignorable && referred.size() < max_skipped_lines)
      referred.push_back({{"line", line.text}});
  }
  remove_unlisted_lines(line_results);
  Value::Items skipped_items;
  for (const SkippedLine& line : line_results.skipped) {
    if (skipped_items.size() == max_skipped_lines) break;
    const std::string_view text = trim(line.text);
    skipped_items.push_back({{"line", trim(text.substr(text.starts_with(echo_mark) ? echo_mark.size() : 0))}});
  }
  Value::Items remark_items;
  for (std::size_t index = 0; index < line_results.remarks.size(); ++index) {
    const Message& remark = line_results.remarks[index];
    if (index == 0 || remark != line_results.remarks[index - 1]) remark_items.push_back(make_message_argument(remark));
  }
  model.set("more_skipped", line_results.skipped.size() - skipped_items.size());
  model.set("echoed",
            std::ranges::any_of(line_results.skipped, [](const SkippedLine& line) { return line.is_echoed; }));
  model.set("empty", !line_results.has_orders());
  add_line_counts(line_results, model);
  const bool is_answerable = !line_results.proposal_key.empty();
  model.set("corrections", is_answerable ? line_results.correction_count : 0);
  model.set("incomplete", is_answerable ? line_results.incomplete_count : 0);
  model.set("is_answerable", is_answerable && line_results.correction_count + line_results.incomplete_count > 0);
  model.set("several_corrections", line_results.correction_count > 1);
  // The model's summary of the game, if it has one, would then say that nothing is owed.
  model.set("only_refusals_open", !line_results.rejected.empty() && model["owed"].get_items().empty() &&
                                      !model["paused"].get_bool() && !model["out"].get_bool());
  model.set("several_incomplete", line_results.incomplete_count > 1);
  model.set("restores_ready", is_answerable && line_results.answer_restores_ready);
  model.set("referred", std::move(referred));
  model.set("accepted", std::move(accepted_items));
  model.set("refused", list_rejections(rules, line_results.rejected));
  model.set("skipped", std::move(skipped_items));
  model.set("remarks", std::move(remark_items));
}

Value describe_verbs(const std::vector<Verb>& verbs, const std::string& prefix) {
  Value::Items items;
  for (const Verb& verb : verbs) {
    const Message description = verb.help.key.empty() ? Message{MessageKey(prefix + "-" + verb.name)} : verb.help;
    items.push_back({{"usage", format_usage(verb)}, {"meaning", make_message_argument(description)}});
  }
  return items;
}

}  // namespace fieldpost
