#include "parser/free_text/resolver.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "parser/free_text/scores.hpp"

namespace fieldpost::free_text {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t max_readings_per_path = 12;
constexpr std::size_t max_implied_names = 3;
constexpr std::size_t max_members_searched = 500;

class PathResolver {
 public:
  PathResolver(const Path& path, const Frame& frame, const Clause& clause, Situation& situation)
      : path_(path),
        frame_(frame),
        clause_(clause),
        line_(clause.line),
        situation_(situation),
        knowledge_(situation.knowledge),
        alternatives_(frame.slots.size()),
        reading_{.frame = &frame,
                 .values = std::vector<Names>(frame.slots.size()),
                 .verb_token = clause.end,
                 .score = path.score + score::order,
                 .is_guess = path.is_guess} {}

  std::vector<Reading> resolve() {
    if (!has_possible_verb()) return {};
    collect_tokens();
    for (const Path::Item& item : path_.items) {
      if (item.step->role == Role::value && item.step->slot == 0 && !add_subject(*item.step)) return {};
    }
    if (reading_.values.front().empty() && has_group_) return {};
    inherit_subjects();
    for (const Path::Item& item : path_.items) {
      if (item.step->role == Role::value && item.step->slot > 0 && !add_value(item)) return {};
    }
    apply_signs();
    for (const Path::Item& item : path_.items) {
      if (item.step->role == Role::keyword && !explain_keyword(*item.step)) return {};
    }
    if (!score_verb() || !fill_required_slots()) return {};
    std::vector<Reading> readings = expand_alternatives();
    for (Reading& reading : readings) score_context(reading);
    return readings;
  }

 private:
  using Role = Step::Role;
  using Type = Reference::Type;

  static std::size_t get_index(const Step& step) { return static_cast<std::size_t>(step.slot); }
  bool is_filled(std::size_t index) const { return !reading_.values[index].empty() || !alternatives_[index].empty(); }
  bool is_expected() const {
    return std::ranges::contains(situation_.expected_orders, frame_.verb->name, &Command::verb);
  }
  bool repeats_verb() const { return clause_.previous != nullptr && clause_.previous->frame == &frame_; }
  bool has_possible_verb() const {
    return repeats_verb() || is_expected() || std::ranges::any_of(path_.items, [&](const Path::Item& item) {
             const Step& step = *item.step;
             return step.identifies_verb || (step.slot >= 0 && (frame_.slots[get_index(step)].implies_verb ||
                                                                frame_.slots[get_index(step)].suggests_verb));
           });
  }

  void collect_tokens() {
    std::size_t next = clause_.begin;
    for (const auto& [step, keyword] : path_.items) {
      reading_.filler_tokens.append_range(std::views::iota(next, step->begin));
      next = step->end;
      is_past_tense_ = is_past_tense_ || step->is_past_tense;
      if (step->role == Role::unknown) reading_.unread_tokens.push_back(step->begin);
      if (step->role == Role::context) contexts_.push_back(step);
      if (step->phrase != nullptr) reading_.verb_token = std::min(reading_.verb_token, step->begin);
      if (step->role == Role::value && frame_.slots[get_index(*step)].type == Slot::Type::prose)
        reading_.prose_score = step->score;
      else if (step->role == Role::value)
        reading_.has_value = true;
    }
    reading_.filler_tokens.append_range(std::views::iota(next, clause_.end));
    reading_.is_guess = reading_.is_guess || has_filler(WordClass::hedge);
    if (!frame_.is_report && !frame_.allows_past_tense && (is_past_tense_ || has_filler(WordClass::past))) {
      reading_.is_guess = true;
      reading_.score += score::unknown_word;
    }
  }

  bool has_filler(WordClass word_class) const {
    return std::ranges::any_of(reading_.filler_tokens,
                               [&](std::size_t index) { return line_.has_class(index, word_class); });
  }

  // Returns false if `step` refers to nothing.
  bool add_subject(const Step& step) {
    Names& subjects = reading_.values.front();
    if (step.value.type == Type::all || step.value.type == Type::rest) return add_group(step);
    if (step.value.type == Type::excluded || has_exception_) {
      has_exception_ = true;
      return std::erase(subjects, step.value.text) > 0;
    }
    reading_.has_named_subject = true;
    const Slot& slot = frame_.slots.front();
    if (slot.kind == "item" && std::ranges::contains(situation_.list_members(slot.kind), step.value.text))
      reading_.score += score::name - score::number;
    return add_value({&step});
  }

  bool add_group(const Step& step) {
    const Slot& slot = frame_.slots.front();
    Names& subjects = reading_.values.front();
    has_group_ = true;
    // Some kinds have a name for the whole group.
    for (const char* name : {"all", "everyone"}) {
      if (!std::ranges::contains(situation_.list_members(slot.kind), name)) continue;
      subjects.emplace_back(name);
      return step.value.type == Type::all;
    }
    if (!slot.is_list && !slot.is_implied) return false;
    if (line_[step.begin].key == "both" && situation_.list_members(slot.kind).size() != 2) return false;
    // "They all advance" is about some forces that were named before.
    reading_.is_guess = reading_.is_guess || has_filler(WordClass::anaphor);
    const std::string group = knowledge_.get_conflict_group(frame_.verb->name);
    for (const std::string& member : situation_.list_members(slot.kind)) {
      // "everyone in C3"
      const auto is_implied = [&](const Step* context) { return situation_.implies(member, context->value.text); };
      const bool has_order = situation_.named_subjects.contains({group, member}) ||
                             (step.value.type == Type::rest && knowledge_.has_standing_order(group, member));
      if (!has_order && (contexts_.empty() || std::ranges::any_of(contexts_, is_implied))) subjects.push_back(member);
    }
    return true;
  }

  void inherit_subjects() {
    const Slot& slot = frame_.slots.front();
    if (is_filled(0) || slot.type != Slot::Type::name) return;
    if (const Names& members = situation_.list_members(slot.kind);
        members.size() == 1 && slot.is_required && !slot.is_implied && slot.kind != "place") {
      reading_.values.front() = members;
      reading_.is_guess = true;
      reading_.score += score::guessed_field;
      return;
    }
    if (clause_.previous == nullptr) return;
    const Names& previous = clause_.previous->values.front();
    if (previous.empty() || (clause_.previous->frame->slots.front().kind != slot.kind &&
                             !std::ranges::contains(situation_.list_members(slot.kind), previous.front())))
      return;
    // Any other name in the clause is more likely its subject.
    if (!std::ranges::all_of(contexts_, [&](const Step* context) {
          return context->value.text != previous.front() && situation_.implies(previous.front(), context->value.text);
        }))
      return;
    reading_.values.front() = previous;
    reading_.is_guess = reading_.is_guess || !(frame_.is_repeatable || slot.is_implied);
    reading_.score += score::guessed_field;
  }

  // Returns the place where the subjects start this order, or "" if they are apart.
  std::string find_origin() const {
    std::set<std::string> places;
    for (const std::string& subject : reading_.values.front()) places.insert(knowledge_.get_location(subject));
    return places.size() == 1 ? *places.begin() : "";
  }

  Names resolve_reference(const Reference& reference) {
    const std::string sender = knowledge_.get_sender();
    switch (reference.type) {
      case Type::sender:
        return sender.empty() ? Names() : Names{sender};
      case Type::opponent:
        return knowledge_.list_opponents(sender);
      case Type::location: {
        const std::string place = knowledge_.get_location(reference.text);
        return place.empty() ? Names() : Names{place};
      }
      case Type::bearing: {
        const int bearing = static_cast<int>(parse_number(reference.text).value_or(0));
        Names places{find_origin()};
        for (int count = 0; count < reference.distance; ++count) {
          for (const std::string& place : std::exchange(places, {})) {
            for (const std::string& next : knowledge_.list_neighbours(place, bearing)) append_unique(places, next);
          }
        }
        return places;
      }
      case Type::all: {
        const Names& subjects = reading_.values.front();
        const int count = subjects.size() == 1 ? knowledge_.count_models(subjects.front()) : 0;
        return count > 0 ? Names{std::to_string(count)} : Names();
      }
      default:
        return {reference.text};
    }
  }

  Names list_opponents(const Names& players) const {
    Names opponents;
    for (const std::string& player : players) opponents.append_range(knowledge_.list_opponents(player));
    // In a report of a game against a player, the two are each other's opponents.
    const Names& subjects = reading_.values.front();
    if (opponents.empty() && frame_.slots.front().kind == "player" && players != subjects) return subjects;
    return opponents;
  }

  // "6 left" of 10 models is a loss of 4.
  Names subtract_from_size(const Names& survivors) {
    const Names size = resolve_reference({Type::all});
    if (size.empty() || survivors.empty()) return {};
    reading_.is_guess = true;
    const auto count = parse_number(size.front()).value_or(0) - parse_number(survivors.front()).value_or(0);
    return count < 0 ? Names() : Names{std::to_string(count)};
  }

  bool set_value(std::size_t index, Names names) {
    if (names.size() == 1) append_unique(reading_.values[index], names.front());
    if (names.size() > 1) alternatives_[index] = names;
    return !names.empty();
  }

  bool add_value(const Path::Item& item) {
    Names names = resolve_reference(item.step->value);
    const Slot& slot = frame_.slots[get_index(*item.step)];
    if (item.keyword != nullptr && item.keyword->phrase->is_complement)
      names = slot.type == Slot::Type::number ? subtract_from_size(names) : list_opponents(names);
    // In "C3-C4", the first place is where the subject stands.
    const auto is_origin = [&](const std::string& subject) {
      return std::ranges::contains(names, knowledge_.get_location(subject));
    };
    if (slot.kind == "place" && item.keyword == nullptr && !slot.is_subject &&
        std::ranges::any_of(reading_.values.front(), is_origin)) {
      if (slot.keyword != Slot::Keyword::optional) return false;
      reading_.score += score::misplaced_value;
    }
    return set_value(get_index(*item.step), std::move(names));
  }

  // Turns "give 50" into "+50".
  void apply_signs() {
    for (const auto& [step, keyword] : path_.items) {
      if (step->role != Role::value) continue;
      const Slot& slot = frame_.slots[get_index(*step)];
      if (slot.type != Slot::Type::number || reading_.values[get_index(*step)].size() != 1) continue;
      std::string& text = reading_.values[get_index(*step)].front();
      if (text.starts_with('+') || text.starts_with('-')) continue;
      const std::size_t end = std::min(step->end + 2, clause_.end);
      const bool is_increase = line_.has_class(clause_.begin, end, WordClass::increase);
      const bool is_decrease = line_.has_class(clause_.begin, end, WordClass::decrease);
      const bool is_target = step->begin > 0 && line_[step->begin - 1].key == "to";
      if (slot.field->accepts_delta && (is_increase || is_decrease) && !is_target) {
        text.insert(0, is_decrease ? "-" : "+");
        reading_.is_guess = true;
      }
    }
  }

  // Accounts for a keyword, which may have no value. Returns false if it cannot be accounted for.
  bool explain_keyword(const Step& step) {
    const std::size_t index = get_index(step);
    const Slot& slot = frame_.slots[index];
    const bool has_value = std::ranges::contains(path_.items, &step, &Path::Item::keyword);
    const bool is_player_predicate = slot.kind == "player" && step.value_side == Phrase::Side::before;
    if (has_value) {
      // "for 2" does not say that a cost is meant.
      const bool is_vague = slot.type == Slot::Type::number && line_.is_filler(step.begin);
      has_implying_keyword_ = has_implying_keyword_ || (slot.implies_verb && !is_vague);
    } else if (is_filled(index) || slot.is_subject) {
      reading_.is_guess = reading_.is_guess || is_player_predicate;
    } else if (is_player_predicate) {
      // "Won at D4" leaves out "I".
      if (step.is_guess) return false;
      const Names sender = resolve_reference({Type::sender});
      has_implying_keyword_ = has_implying_keyword_ || slot.implies_verb;
      reading_.score += score::pronoun;
      reading_.is_guess = true;
      return set_value(index, step.phrase->is_complement ? list_opponents(sender) : sender);
    } else if (step.phrase->word == line_[step.begin].key && reading_.invalid_text.empty() &&
               slot.type != Slot::Type::prose && take_invalid_text(step.end)) {
      reading_.missing_slots.push_back(index);
    } else if (!slot.is_required && !line_.is_filler(step.begin) && !step.identifies_verb) {
      reading_.unread_tokens.push_back(step.begin);
      reading_.score += score::unknown_word;
    }
    return true;
  }

  // Takes the unread tokens from `begin` on as the value of the keyword before them.
  bool take_invalid_text(std::size_t begin) {
    if (begin < line_.size() && line_[begin].is_one_of(":")) ++begin;
    std::size_t end = begin;
    while (std::ranges::contains(reading_.unread_tokens, end)) ++end;
    const bool is_preposition = line_.is_filler(begin - 1) && !line_[begin - 1].is_punctuation();
    if (end == begin || (is_preposition && !line_[begin].is_capitalized)) return false;
    std::erase_if(reading_.unread_tokens, [&](std::size_t index) { return index >= begin && index < end; });
    reading_.invalid_text = line_.get_text(begin, end);
    reading_.score += score::keyword - score::unknown_word;
    return true;
  }

  // A verb without values is clear only if it nearly stands alone: "I'm back", but not "back to
  // you". Returns false if it is more likely an ordinary word.
  bool score_bare_verb(const Step& verb) {
    using enum WordClass;
    const auto is_content = [&](std::size_t index) {
      return !line_[index].is_punctuation() &&
             std::ranges::none_of(
                 std::array{article, self, courtesy, greeting, request, conjunction, affirmation, idiom, all, anaphor},
                 [&](WordClass other) { return line_.has_class(index, other); });
    };
    const auto content_count = std::ranges::count_if(reading_.filler_tokens, is_content);
    // "I'll confirm tonight" and "Still finalising" are about something yet to be done.
    const bool is_unfinished =
        has_filler(future) || (has_filler(date) && verb.end == verb.begin + 1) ||
        (line_[verb.begin].key.ends_with("ing") && line_[verb.begin].key != verb.phrase->tokens.front().key);
    if (is_unfinished && !frame_.is_query) reading_.is_guess = true;
    if (verb.end > verb.begin + 1) return true;
    reading_.is_guess = reading_.is_guess || content_count > 2;
    if (frame_.is_query) {
      std::erase_if(reading_.unread_tokens, [&](std::size_t index) { return line_.has_class(index, question); });
      reading_.score += score::unknown_word * static_cast<int>(reading_.unread_tokens.size());
      return true;
    }
    return !line_.is_filler(verb.begin) || line_.has_class(verb.begin, affirmation) ||
           (content_count == 0 && reading_.unread_tokens.empty() && clause_.previous == nullptr);
  }

  // Returns false if nothing identifies the verb.
  bool score_verb() {
    int verb_score = 0;
    const bool has_value = reading_.has_value;
    bool has_implying_value = false;
    for (const auto& [step, keyword] : path_.items) {
      if (step->identifies_verb) verb_score = std::max(verb_score, get_verb_score(*step));
      if (step->identifies_verb && !step->is_weak) {
        reading_.has_verb_word = true;
        // "That's wrong" may or may not ask for a ruling.
        if (frame_.is_objection && step->phrase->tokens.front().key != frame_.verb->name) reading_.is_guess = true;
        // A word that only resembles a verb needs a value to confirm it, or must stand alone.
        if (step->is_guess && !reading_.has_value && path_.items.size() > 1) return false;
        return reading_.has_value || reading_.prose_score > 0 || score_bare_verb(*step);
      }
      if (step->role != Role::value) continue;
      const Slot& slot = frame_.slots[get_index(*step)];
      has_implying_value = has_implying_value || slot.suggests_verb;
      has_implying_keyword_ = has_implying_keyword_ || (slot.implies_verb && step->phrase != nullptr);
    }
    if (has_implying_keyword_) {
      reading_.score += std::max(score::implied_verb - verb_score, 0);
    } else if (verb_score > 0) {
      if (is_past_tense_ && !frame_.is_report) return false;
      if (clause_.previous != nullptr && !frame_.is_repeatable && !repeats_verb())
        reading_.score += score::doubtful_extra_order;
      // "1 ok" is clear, and "ok" is not.
      const bool is_clear = frame_.slots.front().is_implied && reading_.has_named_subject;
      reading_.is_guess = reading_.is_guess || !is_clear;
    } else if (repeats_verb() && has_value) {
      reading_.score += score::inherited_verb;
      return true;
    } else if (has_implying_value || (is_expected() && has_value && reading_.prose_score == 0)) {
      reading_.is_guess = true;
    } else {
      return false;
    }
    if (is_expected() || repeats_verb()) reading_.score += score::expected_verb;
    return true;
  }

  // Returns the names for `slot` that the clause's other names imply.
  Names find_implied_names(const Slot& slot) {
    Names names;
    if (slot.kind == "place") {
      const std::string origin = slot.defaults_to_origin ? find_origin() : "";
      return origin.empty() ? names : Names{origin};
    }
    for (const std::string& member : situation_.list_members(slot.kind) | std::views::take(max_members_searched)) {
      const auto is_related = [&](const Step* context) {
        return situation_.implies(member, context->value.text) || situation_.implies(context->value.text, member);
      };
      const auto implies_member = [&](const std::string& value) { return situation_.implies(value, member); };
      if (std::ranges::any_of(contexts_, is_related) ||
          std::ranges::any_of(reading_.values | std::views::join, implies_member))
        names.push_back(member);
    }
    return names;
  }

  // Returns false if a required slot has no possible value.
  bool fill_required_slots() {
    for (std::size_t index = 0; index < frame_.slots.size(); ++index) {
      const Slot& slot = frame_.slots[index];
      if (!slot.is_required || is_filled(index) || std::ranges::contains(reading_.missing_slots, index)) continue;
      if (slot.is_implied) {
        if (!set_value(index, situation_.list_members(slot.kind))) return false;
      } else if (const Names names = slot.type == Slot::Type::name ? find_implied_names(slot) : Names();
                 !names.empty() && names.size() <= max_implied_names) {
        set_value(index, names);
        reading_.is_guess = true;
        reading_.score += score::guessed_field;
      } else {
        reading_.missing_slots.push_back(index);
      }
    }
    int penalty = 0;
    for (const std::size_t index : reading_.missing_slots) {
      const Slot& slot = frame_.slots[index];
      const bool is_reason = slot.type == Slot::Type::prose && !slot.field->keyword.empty();
      penalty += is_reason ? score::missing_reason : score::missing_field;
    }
    reading_.score += std::max(penalty, score::missing_field * score::max_missing_fields);
    const bool is_partial = clause_.previous != nullptr ||
                            (clause_.end < line_.size() && !reading_.has_verb_word && !has_implying_keyword_);
    if (is_partial && !reading_.has_named_subject &&
        (reading_.is_guess || frame_.needs_confirmation || !reading_.missing_slots.empty()) && !frame_.is_repeatable)
      reading_.score += score::doubtful_extra_order * (reading_.missing_slots.empty() ? 1 : 2);
    // A message needs a recipient to be evidence of anything.
    if (reading_.prose_score > 0 && !reading_.has_value && !reading_.missing_slots.empty())
      reading_.score += score::missing_field;
    // "Deadline:" before another order is a heading.
    if (!reading_.has_value && !reading_.missing_slots.empty() && line_[clause_.end - 1].is_one_of(":") &&
        clause_.end < line_.size())
      reading_.score += score::repeated_order;
    const bool continues_new_name =
        repeats_verb() && frame_.slots.front().type == Slot::Type::new_name &&
        (!clause_.previous->missing_slots.empty() || !clause_.previous->is_valid ||
         std::ranges::all_of(clause_.previous->values | std::views::drop(1), std::ranges::empty));
    if (repeats_verb() && !frame_.is_repeatable &&
        (continues_new_name || !clause_.previous->has_value || !reading_.has_value ||
         frame_.slots.front().type == Slot::Type::dates || clause_.previous->values.front() == reading_.values.front()))
      reading_.score += score::repeated_order;
    return true;
  }

  std::vector<Reading> expand_alternatives() const {
    std::vector<Reading> readings{reading_};
    for (std::size_t index = 0; index < alternatives_.size(); ++index) {
      if (alternatives_[index].empty()) continue;
      for (const Reading& reading : std::exchange(readings, {})) {
        for (const std::string& name : alternatives_[index]) {
          if (readings.size() == max_readings_per_path) break;
          Reading& copy = readings.emplace_back(reading);
          copy.values[index].push_back(name);
          // The alternatives that were left out might have been valid too.
          copy.is_guess = copy.is_guess || alternatives_[index].size() * 2 > max_readings_per_path;
        }
      }
    }
    return readings;
  }

  // A name that is no value of the order is accounted for if one of the values implies it.
  void score_context(Reading& reading) {
    for (const Step* context : contexts_) {
      const std::string& name = context->value.text;
      auto values = reading.values | std::views::join;
      if (name == knowledge_.get_sender() || std::ranges::contains(values, name)) continue;
      if (std::ranges::any_of(values, [&](const auto& value) { return situation_.implies(value, name); })) {
        reading.score += score::related_name;
        continue;
      }
      const bool implies_value = std::ranges::any_of(values, [&](const auto& value) {
        const std::string place = knowledge_.get_location(value);
        return situation_.implies(name, value) ||
               (frame_.is_report && !place.empty() && situation_.implies(name, place));
      });
      reading.is_guess = true;
      if (implies_value) continue;
      reading.score += context->is_player ? score::unrelated_player : score::unrelated_name;
      reading.unread_tokens.append_range(std::views::iota(context->begin, context->end));
    }
  }

  const Path& path_;
  const Frame& frame_;
  const Clause& clause_;
  const AnnotatedLine& line_;
  Situation& situation_;
  const SenderKnowledge& knowledge_;
  std::vector<Names> alternatives_;  // by slot, where a reference has several meanings
  std::vector<const Step*> contexts_;
  Reading reading_;
  bool is_past_tense_ = false;
  bool has_group_ = false;
  bool has_exception_ = false;
  bool has_implying_keyword_ = false;
};

}  // namespace

std::vector<Reading> resolve_path(const Path& path, const Frame& frame, const Clause& clause, Situation& situation) {
  return PathResolver(path, frame, clause, situation).resolve();
}

}  // namespace fieldpost::free_text
