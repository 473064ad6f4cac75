#include "parser/free_text/steps.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text.hpp"
#include "parser/free_text/period.hpp"
#include "parser/free_text/scores.hpp"
#include "parser/words.hpp"

namespace fieldpost::free_text {
namespace {

using Role = Step::Role;

bool is_synonym_for(const Mention& mention, const Frame& frame) {
  return mention.is_synonym() && (mention.phrase->verb.empty() || mention.phrase->verb == frame.verb->name);
}

int get_length_score(const Mention& mention) {
  return static_cast<int>(mention.end - mention.begin - 1) * score::extra_word;
}

class StepBuilder {
 public:
  StepBuilder(const AnnotatedLine& line, const Frame& frame) : line_(line), frame_(frame), steps_(line.size()) {}

  StepTable build_steps() {
    for (std::size_t index = 0; index < line_.size(); ++index) {
      add_skip(index);
      for (const Mention& mention : line_.get_mentions(index)) add_mention(mention);
      for (slot_ = 0; slot_ < std::ssize(frame_.slots); ++slot_) add_free_values(index);
    }
    return std::move(steps_);
  }

 private:
  const Slot& get_slot() const { return frame_.slots[static_cast<std::size_t>(slot_)]; }

  Step& add_step(Role role, std::size_t begin, std::size_t end, int points) {
    return steps_[begin].emplace_back(role, begin, end, points);
  }

  Step& add_value(std::size_t begin, std::size_t end, int points, Reference value) {
    Step& step = add_step(Role::value, begin, end, points);
    step.slot = slot_;
    step.value = std::move(value);
    return step;
  }

  Step& add_value(const Mention& mention, int points, Reference value) {
    Step& step = add_value(mention.begin, mention.end, points + get_length_score(mention), std::move(value));
    step.is_guess = mention.quality == MatchQuality::inexact;
    step.is_past_tense = mention.is_past_tense;
    return step;
  }

  void add_skip(std::size_t index) {
    if (line_.is_value(index) || line_[index].kind == Token::Kind::address) {
      add_step(Role::unknown, index, index + 1, score::unknown_value);
    } else if (line_.is_filler(index)) {
      add_step(Role::filler, index, index + 1, 0);
    } else {
      add_step(Role::unknown, index, index + 1, score::unknown_word);
    }
  }

  // Whether a negation precedes `index`, with at most an article or preposition between.
  bool is_negated(std::size_t index) const {
    if (index > 0 && line_.is_filler(index - 1) && !line_[index - 1].is_punctuation() &&
        !line_.has_class(index - 1, WordClass::conjunction))
      --index;
    return index > 0 && line_.has_class(index - 1, WordClass::negation);
  }

  void add_mention(const Mention& mention) {
    const auto& steps = steps_[mention.begin];
    if (mention.type == Mention::Type::name && !mention.is_common_word &&
        std::ranges::none_of(
            steps, [&](const Step& step) { return step.role == Role::context && step.value.text == mention.value; })) {
      Step& step = add_step(Role::context, mention.begin, mention.end, get_length_score(mention));
      step.value.text = mention.value;
      step.is_player = mention.kind == "player" || mention.kind == "recipient";
      step.is_guess = mention.quality == MatchQuality::inexact;
    }
    if (is_synonym_for(mention, frame_) && mention.phrase->word == frame_.verb->name) add_verb(mention);
    for (slot_ = 0; slot_ < std::ssize(frame_.slots); ++slot_) {
      if (get_slot().type == Slot::Type::unused) continue;
      if (is_synonym_for(mention, frame_)) {
        add_synonym(mention);
      } else if (mention.phrase != nullptr) {
        add_pronoun(mention);
      } else if (!is_negated(mention.begin)) {
        add_name_or_number(mention);
      }
    }
  }

  void add_verb(const Mention& mention) {
    const bool is_misspelt = mention.quality == MatchQuality::inexact;
    Step& step = add_step(Role::verb, mention.begin, mention.end, get_length_score(mention));
    step.phrase = mention.phrase;
    step.identifies_verb = true;
    step.is_guess = is_misspelt;
    // "for" and "result" are clearly verbs only at the start of a clause.
    step.is_weak = mention.phrase->is_weak ||
                   (mention.begin > 0 && !line_[mention.begin - 1].is_punctuation() &&
                    !line_.has_class(mention.begin - 1, WordClass::courtesy) && line_.is_filler(mention.begin) &&
                    !line_.has_class(mention.begin, WordClass::affirmation) && mention.end == mention.begin + 1 &&
                    frame_.slots.front().type != Slot::Type::unused);
    step.is_past_tense = mention.is_past_tense;
  }

  void add_synonym(const Mention& mention) {
    const Phrase& phrase = *mention.phrase;
    const Slot& slot = get_slot();
    const int points = phrase.is_weak || mention.quality == MatchQuality::inexact
                           ? score::choice - score::extra_word * 2
                           : score::choice;
    Step* step = nullptr;
    if (phrase.word == "bearing" && slot.kind == "place" && !slot.is_subject) {
      return add_bearing(mention);
    }
    if (std::ranges::contains(slot.field->choices, phrase.word)) {
      if (is_negated(mention.begin)) return;
      step = &add_value(mention, points, {.text = phrase.word});
      step->is_guess = step->is_guess || phrase.is_weak;
    } else if (phrase.word != slot.key || slot.key == "text") {
      return;
    } else if (slot.type == Slot::Type::flag || !phrase.value.empty()) {
      if (is_negated(mention.begin)) return;
      const auto type = phrase.value == "all" ? Reference::Type::all : Reference::Type::literal;
      step = &add_value(mention, points, {type, phrase.value});
      step->includes_keyword = true;
      step->is_guess = step->is_guess || phrase.is_weak;
    } else {
      // In "A killed 7 B", the keyword is about B.
      if (slot.is_subject && phrase.value_side == Phrase::Side::before && mention.end < line_.size() &&
          line_.is_value(mention.end))
        return;
      step = &add_step(Role::keyword, mention.begin, mention.end, get_length_score(mention));
      step->slot = slot_;
      step->value_side = phrase.value_side;
      // The passive voice: "beaten by Ana".
      if (phrase.value_side == Phrase::Side::before && slot.kind == "player" && !phrase.is_complement &&
          mention.end < line_.size() && line_[mention.end].key == "by")
        step->value_side = Phrase::Side::after;
      step->is_guess = mention.quality == MatchQuality::inexact;
      step->is_past_tense = mention.is_past_tense;
    }
    step->phrase = &phrase;
    step->is_weak = phrase.is_weak;
    step->identifies_verb = !phrase.verb.empty() && !(phrase.is_weak && step->role == Role::keyword);
  }

  // "south", "2 hexes south" and "south 2".
  void add_bearing(const Mention& mention) {
    constexpr int max_distance = 9;
    if (is_negated(mention.begin)) return;
    const auto add = [&](std::size_t begin, std::size_t end, std::int64_t distance) {
      if (distance < 1 || distance > max_distance) return;
      const int points = score::partial_name + get_length_score(mention) +
                         (end - begin > mention.end - mention.begin ? score::extra_word : 0);
      add_value(begin, end, points, {Reference::Type::bearing, mention.phrase->value, static_cast<int>(distance)})
          .is_guess = distance > 1 || mention.quality == MatchQuality::inexact;
    };
    add(mention.begin, mention.end, 1);
    const std::size_t last = std::min(mention.end + 1, line_.size());
    for (std::size_t index = mention.begin - std::min<std::size_t>(mention.begin, 4); index < last; ++index) {
      for (const Mention& number : line_.get_mentions(index)) {
        if (number.type != Mention::Type::number || number.is_common_word) continue;
        const std::int64_t distance = parse_number(number.value).value_or(0);
        if (index == mention.end) add(mention.begin, number.end, distance);
        if (number.end <= mention.begin &&
            std::ranges::all_of(std::views::iota(number.end, mention.begin),
                                [&](std::size_t between) { return line_.is_filler(between); }))
          add(index, mention.end, distance);
      }
    }
  }

  void add_pronoun(const Mention& mention) {
    using Type = Reference::Type;
    const Slot& slot = get_slot();
    const bool takes_player = slot.kind == "player" || slot.kind == "recipient";
    const auto add = [&](Type type) -> Step& { return add_value(mention, score::pronoun, {type}); };
    const bool is_number_field = slot.type == Slot::Type::number && !slot.is_subject;
    if (!is_number_field && slot.type != Slot::Type::name && slot.kind != "item") return;
    if (is_number_field) {
      if (mention.has_class(WordClass::all) && slot.key == "models") add(Type::all);
    } else if (mention.has_class(WordClass::self) && slot.kind == "player") {
      add(Type::sender).needs_keyword = !slot.is_list;
    } else if (mention.has_class(WordClass::opponent) && takes_player) {
      add(Type::opponent).score -= 1;
    } else if (!slot.is_subject) {
      return;
    } else if (mention.has_class(WordClass::all)) {
      add(Type::all).score += score::extra_word;
    } else if (mention.has_class(WordClass::rest) && slot.is_list) {
      add(Type::rest).score += score::extra_word;
    }
  }

  void add_name_or_number(const Mention& mention) {
    const Slot& slot = get_slot();
    if (mention.type == Mention::Type::number) {
      const bool has_sign = mention.value.starts_with('+') || mention.value.starts_with('-');
      const bool drops_sign = has_sign && !slot.field->accepts_delta;
      if (slot.type != Slot::Type::number || (mention.is_common_word && slot.kind == "item")) return;
      if (parse_number(mention.value.substr(has_sign ? 1 : 0)).value_or(max_number + 1) > max_number) return;
      // "a" is a quantity only where one is required.
      Step& step = add_value(mention, mention.is_common_word ? -score::extra_word : score::number,
                             {.text = mention.value.substr(drops_sign ? 1 : 0)});
      step.needs_keyword = mention.is_common_word && !slot.is_required;
      step.is_guess = mention.is_common_word || (drops_sign && mention.value.starts_with('-'));
      return;
    }
    const bool is_contact = slot.type == Slot::Type::contact && slot.accepts_player && mention.kind == "player";
    if (is_contact || (slot.type == Slot::Type::name && slot.kind == mention.kind)) {
      int points = mention.quality == MatchQuality::exact     ? score::name
                   : mention.quality == MatchQuality::partial ? score::partial_name
                                                              : score::inexact_name;
      // "Mob" in "Green Mob" is a part of some other name.
      const bool continues_name = mention.begin > 1 && line_[mention.begin - 1].is_capitalized &&
                                  line_.is_unknown(mention.begin - 1) && !line_.is_value(mention.begin - 1);
      const bool is_doubtful = (mention.is_common_word || continues_name) && mention.quality != MatchQuality::exact;
      if (is_doubtful) points = score::inexact_name - (line_[mention.begin].is_capitalized && !continues_name ? 0 : 2);
      if (is_contact) points = score::pronoun;
      Step& step = add_value(mention, points, {.text = mention.value});
      step.is_guess = step.is_guess || is_doubtful;
      step.is_weak = is_doubtful;
      step.needs_keyword = line_[mention.begin].kind == Token::Kind::number;
      if (step.needs_keyword) step.score = score::number;
      if (slot.is_subject && slot.is_list) add_exception(step);
    } else if (slot.kind == "place" && !slot.is_subject && mention.kind == "force" && !mention.is_common_word) {
      Step& step = add_value(mention, 0, {Reference::Type::location, mention.value});
      step.is_guess = step.needs_keyword = true;
    }
  }

  // Adds a copy of the name `step` that starts at a preceding "except".
  void add_exception(Step step) {
    while (step.begin > 0 && line_.has_class(step.begin - 1, WordClass::article)) --step.begin;
    const std::size_t name_begin = step.begin;
    while (step.begin > 0 && line_.has_class(step.begin - 1, WordClass::exception)) --step.begin;
    step.value.type = Reference::Type::excluded;
    if (step.begin < name_begin) steps_[step.begin].push_back(std::move(step));
  }

  void add_free_values(std::size_t begin) {
    const Slot& slot = get_slot();
    if (slot.type == Slot::Type::new_name) add_new_names(begin);
    if (slot.type == Slot::Type::prose) add_prose(begin);
    if (slot.type == Slot::Type::dates) add_dates(begin);
    if (slot.type == Slot::Type::score) add_score(begin);
    if (slot.type == Slot::Type::time_zone) add_time_zone(begin);
    if (slot.type == Slot::Type::contact && line_[begin].kind == Token::Kind::address)
      add_value(begin, begin + 1, score::name, {.text = line_[begin].key});
  }

  void add_text(std::size_t begin, std::size_t end, int points, std::string_view text) {
    std::string one_line(text);
    std::ranges::replace(one_line, '\n', ' ');
    add_value(begin, end, points, {.text = std::move(one_line)});
  }

  // Returns the index of the quote that closes the one at `begin`, or 0.
  std::size_t find_closing_quote(std::size_t begin) const {
    for (std::size_t end = begin + 2; line_[begin].is_one_of("\"") && end < line_.size(); ++end) {
      if (line_[end].is_one_of("\"")) return end;
    }
    return 0;
  }

  void add_new_names(std::size_t begin) {
    constexpr std::size_t max_name_tokens = 6;
    if (const std::size_t quote = find_closing_quote(begin); quote > 0) {
      const std::string_view text = line_.get_text(begin, quote + 1);
      const auto name = parsing::unescape_quoted(text);
      const int points = score::name + static_cast<int>(quote - begin) * score::extra_word;
      if (name && !find_name_error(*name)) add_text(begin, quote + 1, points, *name);
      return;
    }
    // A name starts and ends with a word that has no other use, or that is capitalized.
    const auto is_name_word = [&](std::size_t index) {
      const Token& token = line_[index];
      return line_.is_unknown(index) || token.kind == Token::Kind::numeral ||
             (token.is_capitalized && index > 0 && token.key.size() > 1 && !line_[index - 1].is_one_of(".!?\n"));
    };
    const auto is_synonym = [&](std::size_t index) {
      return (!line_.is_filler(index) || (index > begin && line_.has_class(index, WordClass::noun))) &&
             line_[index].kind == Token::Kind::word;
    };
    if (!is_name_word(begin) && !is_synonym(begin)) return;
    const auto is_whole_name = [](const Mention& mention) {
      return mention.type == Mention::Type::name && mention.quality == MatchQuality::exact && !mention.is_common_word;
    };
    int points = score::new_name;
    bool has_name_word = false;
    for (std::size_t index = begin; index < std::min(line_.size(), begin + max_name_tokens); ++index) {
      const Token& token = line_[index];
      if (token.is_punctuation() || token.kind == Token::Kind::address || line_.is_modal(index)) break;
      if (!is_name_word(index) && !is_synonym(index)) {
        points -= token.key == "of" || token.key == "the" ? 0 : score::extra_word;
        continue;
      }
      points += is_name_word(index) && token.is_capitalized ? score::extra_word : 0;
      if (line_.has_class(index, WordClass::noun)) {
        points += 1;
      } else if (!is_name_word(index) || (line_.is_value(index) && !token.is_capitalized)) {
        points += score::unknown_word;
      }
      if (std::ranges::any_of(line_.get_mentions(index), is_whole_name)) points += score::unknown_value;
      has_name_word = has_name_word || is_name_word(index);
      const std::string_view name = line_.get_text(begin, index + 1);
      if (find_name_error(name)) break;
      add_text(begin, index + 1, points + (has_name_word ? 0 : score::unknown_word), name);
      steps_[begin].back().is_guess = true;
    }
  }

  // Prose runs to the end of a sentence or of the line.
  void add_prose(std::size_t begin) {
    if (const std::size_t quote = find_closing_quote(begin); quote > 0) {
      const std::string_view text = parsing::unquote(line_.get_text(begin, quote + 1));
      return add_text(begin, quote + 1, score::prose + score::keyword, trim(text));
    }
    if (line_[begin].is_punctuation()) return;
    bool has_content = begin > 0 && !line_.is_filler(begin - 1);
    int points = score::prose;
    for (std::size_t end = begin + 1; end <= line_.size(); ++end) {
      has_content = has_content || !line_.is_filler(end - 1) ||
                    (get_slot().suggests_verb && line_.has_class(end - 1, WordClass::affirmation)) ||
                    get_slot().field->keyword.empty();
      if (!has_content || (end < line_.size() && !line_[end - 1].is_one_of(".!?;"))) continue;
      add_text(begin, end, points++, line_.get_text(begin, end));
    }
  }

  // "12-7", "12 - 7" and "12 to 7".
  void add_score(std::size_t begin) {
    const Token& token = line_[begin];
    const auto is_separator = [](char byte) { return byte < '0' || byte > '9'; };
    if (token.kind == Token::Kind::numeral && std::ranges::count_if(token.key, is_separator) == 1 &&
        !token.key.contains('.'))
      add_text(begin, begin + 1, score::number, token.key);
    if (token.kind == Token::Kind::number && begin + 2 < line_.size() && line_[begin + 2].kind == Token::Kind::number &&
        std::ranges::contains(std::array{"-", ":", "to", "v", "vs"}, line_[begin + 1].key))
      add_text(begin, begin + 3, score::number, token.key + "-" + line_[begin + 2].key);
  }

  // "Europe/Paris" and "America/New_York".
  void add_time_zone(std::size_t begin) {
    std::size_t end = begin + 1;
    while (end < line_.size() && !line_[end].is_one_of(",;.!?()") && !line_.get_text(begin, end + 1).contains(' '))
      ++end;
    const std::string_view text = line_.get_text(begin, end);
    if (line_[begin].is_capitalized && line_.is_unknown(begin))
      add_text(begin, end, text.contains('/') ? score::name : 0, text);
  }

  void add_dates(std::size_t begin) {
    const auto is_date = [&](std::size_t index) {
      return line_.has_class(index, WordClass::date) || line_[index].kind == Token::Kind::numeral;
    };
    const auto is_quantity = [&](std::size_t index) {
      return std::ranges::contains(line_.get_mentions(index), Mention::Type::number, &Mention::type);
    };
    const auto is_link = [&](std::size_t index) {
      return line_.has_class(index, WordClass::date_link) || line_[index].is_one_of(",-/");
    };
    if (line_[begin].is_punctuation() || is_negated(begin)) return;
    bool has_date = false;
    for (std::size_t index = begin; index < line_.size(); ++index) {
      if (!is_date(index) && !is_quantity(index) && !is_link(index)) break;
      has_date = has_date || is_date(index);
      if (!has_date || (!is_date(index) && line_[index].kind != Token::Kind::number)) continue;
      const int length = static_cast<int>(index + 1 - begin);
      const std::string_view text = line_.get_text(begin, index + 1);
      add_text(begin, index + 1, score::dates + length,
               get_slot().is_period ? normalize_period(text) : std::string(text));
    }
  }

  const AnnotatedLine& line_;
  const Frame& frame_;
  StepTable steps_;
  int slot_ = 0;
};

}  // namespace

bool mentions_verb(const AnnotatedLine& line, const Frame& frame) {
  for (std::size_t index = 0; index < line.size(); ++index) {
    for (const Mention& mention : line.get_mentions(index)) {
      if (mention.is_synonym() &&
          (mention.phrase->verb == frame.verb->name || mention.phrase->word == frame.verb->name))
        return true;
    }
  }
  return false;
}

StepTable make_steps(const AnnotatedLine& line, const Frame& frame) { return StepBuilder(line, frame).build_steps(); }

}  // namespace fieldpost::free_text
