#include "parser/free_text/interpretation.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "parser/free_text/classification.hpp"

namespace fieldpost::free_text {
namespace {

constexpr std::size_t max_option_count = 8;
// A conditional order is proposed without its condition only on this much evidence.
constexpr int min_conditional_score = 14;
// A line with this many unread words is also passed on as prose.
constexpr std::size_t min_prose_words = 5;

std::string join_orders(const std::string& orders) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(orders)) lines.emplace_back(line);
  return join(lines, "; ");
}

// Returns the word by which `reading` differs from `other`, or "".
std::string find_difference(const Reading& reading, const Reading& other) {
  if (reading.frame != other.frame) return reading.frame->verb->name;
  for (std::size_t index = 0; index < reading.values.size(); ++index) {
    const std::vector<std::string>& values = reading.values[index];
    const Slot& slot = reading.frame->slots[index];
    if (values.empty() || values == other.values[index]) continue;
    const bool is_name = slot.type == Slot::Type::name || slot.type == Slot::Type::choice;
    if (is_name && values.size() == 1) return values.front();
    return !slot.is_subject && other.values[index].empty() ? slot.key : "";
  }
  return {};
}

class Interpreter {
 public:
  Interpreter(const AnnotatedLine& line, std::vector<Segment> segments) : line_(line), segments_(std::move(segments)) {}

  Interpretation interpret() {
    for (std::size_t index = 0; index < line_.size(); ++index) {
      if (std::ranges::any_of(line_.get_mentions(index), &Mention::is_game_name)) result_.has_game_names = true;
    }
    for (const Segment& segment : segments_) {
      if (segment.readings.empty()) {
        add_chat(segment);
      } else {
        unread_tokens_.append_range(segment.readings.front().unread_tokens);
      }
    }
    for (const Segment& segment : segments_) {
      if (!segment.readings.empty()) add_order(segment);
    }
    // "Best wishes, Ana" does not name a winner.
    const auto is_implied = [](const Segment* segment) {
      return !segment->readings.front().has_verb_word && segment->readings.front().is_guess;
    };
    if (orders_.empty() ||
        (std::ranges::all_of(orders_, is_implied) && classify_formula(line_) == LineKind::ignorable)) {
      result_.kind = classify_text(line_);
      return std::move(result_);
    }
    result_.has_unread_words = !unread_tokens_.empty();
    result_.proposal.orders = format_orders([](const Segment&) { return std::nullopt; });
    make_prompt();
    if (result_.is_accepted()) return std::move(result_);
    const LineKind kind = classify_text(line_);
    // Words around a bare verb, as in "The rules are confusing", are more likely meant for a human.
    const bool has_values =
        std::ranges::any_of(orders_, [](const Segment* segment) { return segment->readings.front().has_value; });
    has_prose_ = unread_tokens_.size() >= (has_values ? min_prose_words : 1) || has_prose_;
    if (kind != LineKind::prose || has_prose_ || result_.has_negated_order) result_.kind = kind;
    return std::move(result_);
  }

 private:
  void add_chat(const Segment& segment) {
    for (std::size_t index = segment.begin; index < segment.end; ++index) {
      if (!line_.is_filler(index) || line_.is_value(index)) unread_tokens_.push_back(index);
    }
  }

  // Whether an unread token of `word_class` is in [begin, end).
  bool has_unread(WordClass word_class, std::size_t begin, std::size_t end) const {
    return std::ranges::any_of(unread_tokens_, [&](std::size_t index) {
      return index >= begin && index < end && line_.has_class(index, word_class);
    });
  }

  // Returns the start of the run of tokens that ends at `index` and has none of `separators`.
  std::size_t find_start(std::size_t index, std::string_view separators) const {
    while (index > 0 && !line_[index - 1].is_one_of(separators)) --index;
    return index;
  }

  bool is_negated(const Segment& segment) const {
    const Reading& reading = segment.readings.front();
    const std::size_t verb = std::min(reading.verb_token, segment.end - 1);
    constexpr std::size_t max_scope = 8;
    std::size_t begin = std::max(find_start(verb, ".!?;,:-("), verb - std::min(verb, max_scope));
    // A negation's scope continues past "and" and "or", and no other conjunction.
    for (std::size_t index = begin; index <= verb; ++index) {
      if (line_.has_class(index, WordClass::request) ||
          (line_.has_class(index, WordClass::conjunction) && line_[index].key != "and" && line_[index].key != "or"))
        begin = index;
    }
    return has_unread(WordClass::negation, begin, verb);
  }

  bool is_deferred(const Segment& segment) const {
    const Reading& reading = segment.readings.front();
    const auto is_future = [&](std::size_t index) { return line_.has_class(index, WordClass::future); };
    return has_unread(WordClass::deferral, find_start(segment.begin, ".!?;"), segment.end) ||
           (reading.frame->is_report && std::ranges::any_of(reading.filler_tokens, is_future));
  }

  void add_order(const Segment& segment) {
    const Reading& reading = segment.readings.front();
    const Mood mood = get_mood(line_, std::min(reading.verb_token, segment.end - 1));
    const bool is_plain_query = reading.frame->is_query && reading.unread_tokens.empty();
    const bool is_conditional = has_unread(WordClass::condition, find_start(segment.begin, ".!?;"), segment.end);
    const bool is_weak = reading.score < min_conditional_score || !reading.missing_slots.empty();
    if (is_negated(segment) || is_deferred(segment) || (is_conditional && is_weak) ||
        (mood == Mood::question && !is_plain_query)) {
      result_.has_negated_order = true;
      return;
    }
    orders_.push_back(&segment);
    result_.has_verb_word = result_.has_verb_word || reading.has_verb_word;
    has_prose_ = has_prose_ || is_conditional;
    // "I lost:" introduces a list.
    const bool is_heading = line_[line_.size() - 1].is_one_of(":");
    is_guess_ = is_guess_ || reading.is_guess || is_heading || (mood != Mood::statement && !is_plain_query);
    if (reading.has_named_subject) {
      for (const std::string& subject : reading.values.front())
        result_.named_orders.emplace_back(reading.frame->verb->name, subject);
    } else {
      result_.uses_group = result_.uses_group || reading.frame->slots.front().is_list;
    }
  }

  // `replace` returns the reading to use for a segment in place of its best, if any.
  template <class Replace>
  std::string format_orders(Replace replace) const {
    std::vector<std::string> lines;
    for (const Segment* segment : orders_) {
      const std::optional<Reading> replacement = replace(*segment);
      append_unique(lines, replacement.value_or(segment->readings.front()).format_orders());
    }
    return join(lines, "\n");
  }

  void add_rival_options(const Segment& ambiguous) {
    const std::vector<Reading>& rivals = ambiguous.readings;
    std::set<std::string> answers;
    for (const Reading& rival : rivals | std::views::take(max_option_count)) {
      const Reading& other = &rival == rivals.data() ? rivals[1] : rivals[0];
      std::string orders = format_orders(
          [&](const Segment& segment) { return &segment == &ambiguous ? std::optional(rival) : std::nullopt; });
      result_.proposal.options.push_back({find_difference(rival, other), std::move(orders)});
      answers.insert(result_.proposal.options.back().answer);
    }
    if (answers.size() == result_.proposal.options.size() && !answers.contains("")) return;
    for (auto [index, option] : std::views::enumerate(result_.proposal.options))
      option.answer = std::to_string(index + 1);
  }

  // One answer fills the same slot of every order on the line.
  void add_value_options(const Reading& incomplete) {
    if (incomplete.candidates.size() > max_option_count) return;
    for (const std::string& candidate : incomplete.candidates) {
      std::string orders = format_orders([&](const Segment& segment) -> std::optional<Reading> {
        const Reading& reading = segment.readings.front();
        if (reading.frame != incomplete.frame || reading.missing_slots != incomplete.missing_slots) return std::nullopt;
        return reading.fill_slot(reading.missing_slots.front(), candidate);
      });
      result_.proposal.options.push_back({candidate, std::move(orders)});
    }
  }

  void ask_for_values(const Reading& reading) {
    add_value_options(reading);
    std::vector<std::string> keys;
    for (const std::size_t index : reading.missing_slots) {
      const Slot& slot = reading.frame->slots[index];
      keys.push_back(!slot.is_subject ? slot.key : slot.kind.empty() ? "subject" : slot.kind);
    }
    Message& prompt = result_.proposal.prompt;
    const Slot& slot = reading.frame->slots[reading.missing_slots.front()];
    prompt.key = !reading.invalid_text.empty() ? "proposal-invalid-value"_msg
                 : keys.size() > 1             ? "proposal-missing-values"_msg
                                               : "proposal-missing-value"_msg;
    prompt.arguments.set("field", reading.invalid_text.empty() ? join(keys, ", ") : keys.front());
    prompt.arguments.set("typed", truncate_text(reading.invalid_text, max_name_length));
    if (result_.proposal.options.empty() && keys.size() == 1)
      prompt.arguments.set("choices", join(slot.field->choices, ", "));
  }

  std::string format_unread_words() {
    std::ranges::sort(unread_tokens_);
    std::vector<std::string> runs;
    const auto is_adjacent = [](std::size_t left, std::size_t right) { return right <= left + 3; };
    for (const auto run : unread_tokens_ | std::views::chunk_by(is_adjacent))
      runs.emplace_back(line_.get_text(run.front(), run.back() + 1));
    return truncate_text(join(runs, " … "), max_name_length);
  }

  // Whether the line may have been split in the wrong place. A synonym such as "don't move" may
  // negate more than its own clause.
  bool has_doubtful_split() const {
    const auto is_valid = [](const Segment* segment) { return segment->readings.front().is_valid; };
    const auto negates_next = [&](const Segment* segment) {
      return segment != orders_.back() && line_.has_class(segment->begin, segment->end, WordClass::negation) &&
             segment->readings.front().has_named_subject;
    };
    return orders_.size() > 1 &&
           (!std::ranges::all_of(orders_, is_valid) || std::ranges::any_of(orders_, negates_next) ||
            line_.has_class(0, line_.size(), WordClass::condition));
  }

  void make_prompt() {
    Proposal& proposal = result_.proposal;
    const auto find_order = [&](auto predicate) {
      const auto found = std::ranges::find_if(orders_, predicate);
      return found == orders_.end() ? nullptr : *found;
    };
    const Segment* ambiguous = find_order([](const Segment* segment) { return segment->readings.size() > 1; });
    const Segment* incomplete =
        find_order([](const Segment* segment) { return !segment->readings.front().missing_slots.empty(); });
    const Segment* guarded =
        find_order([](const Segment* segment) { return segment->readings.front().frame->needs_confirmation; });
    proposal.prompt.arguments = {{"verb", orders_.front()->readings.front().frame->verb->name},
                                 {"orders", join_orders(proposal.orders)}};
    if (incomplete != nullptr && (ambiguous == nullptr || ambiguous == incomplete)) {
      ask_for_values(incomplete->readings.front());
    } else if (ambiguous != nullptr) {
      add_rival_options(*ambiguous);
      proposal.prompt.key = "proposal-ambiguous"_msg;
    } else if (!unread_tokens_.empty()) {
      proposal.prompt.key = "proposal-unread-words"_msg;
      proposal.prompt.arguments.set("typed", format_unread_words());
    } else if (is_guess_ || result_.has_negated_order || has_doubtful_split()) {
      proposal.prompt.key = "proposal-guess"_msg;
    } else if (guarded != nullptr) {
      proposal.prompt.key = "proposal-confirm"_msg;
    }
    std::vector<std::string> answers;
    std::vector<std::string> descriptions;
    for (const auto& [answer, orders] : proposal.options) {
      answers.push_back(answer);
      descriptions.push_back("“" + answer + "” (" + join_orders(orders) + ")");
    }
    if (answers.empty()) return;
    proposal.prompt.arguments.set("options", join(answers, ", "));
    proposal.prompt.arguments.set("readings", join(descriptions, ", "));
  }

  const AnnotatedLine& line_;
  std::vector<Segment> segments_;
  std::vector<const Segment*> orders_;
  std::vector<std::size_t> unread_tokens_;
  bool is_guess_ = false;
  bool has_prose_ = false;
  Interpretation result_;
};

}  // namespace

void Interpretation::require_confirmation() {
  if (is_accepted()) proposal.prompt.key = "proposal-guess"_msg;
}

Interpretation interpret_segments(const AnnotatedLine& line, std::vector<Segment> segments) {
  return Interpreter(line, std::move(segments)).interpret();
}

}  // namespace fieldpost::free_text
