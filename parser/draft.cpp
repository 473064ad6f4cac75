#include "parser/draft.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "parser/field_value.hpp"

namespace fieldpost::parsing {
namespace {

Diagnostic add_verb_arguments(Diagnostic diagnostic, const Verb& verb, const Field* field) {
  Value& arguments = diagnostic.cause.arguments;
  arguments.set("verb", verb.name);
  arguments.set("usage", format_usage(verb));
  if (field == nullptr) return diagnostic;
  if (field != &verb.subject) arguments.set("field", get_field_key(*field));
  if (!field->kind.empty()) arguments.set("kind", field->kind);
  if (!field->choices.empty()) arguments.set("choices", join(field->choices, ", "));
  return diagnostic;
}

bool is_free_text(const Field& field) {
  return field.type == Field::Type::new_name || field.type == Field::Type::prose;
}

bool is_unfilled_form(const Draft& draft) {
  bool has_blank = false;
  for (const auto& [field, values, unknown_keyword] : draft.entries) {
    // A form is printed with its subject filled in, unless the subject is free text.
    if (field == &draft.verb->subject && !is_free_text(*field) && !std::ranges::any_of(values, is_blank)) {
      continue;
    }
    if (field == nullptr || values.empty() || !std::ranges::all_of(values, is_blank)) return false;
    has_blank = true;
  }
  return has_blank;
}

class DraftValidator {
 public:
  DraftValidator(ParseOutcome& outcome, Lexicon& lexicon)
      : outcome_(outcome), verb_(*outcome.draft.verb), lexicon_(lexicon) {}

  void validate() {
    for (const DraftEntry& entry : outcome_.draft.entries) read_entry(entry);
    check_required(verb_.subject);
    for (const Field& field : verb_.fields) check_required(field);
    if (is_valid_ && outcome_.draft.is_ambiguous) add_error({{"ambiguous-order"_msg}}, nullptr);
    if (is_valid_) make_commands();
  }

 private:
  struct FieldInput {
    Value::Items values;
    bool has_error = false;
  };

  void add_error(Diagnostic diagnostic, const Field* field) {
    outcome_.diagnostics.push_back(add_verb_arguments(std::move(diagnostic), verb_, field));
    is_valid_ = false;
    if (field != nullptr) inputs_[field].has_error = true;
  }

  static Value make_input_argument(std::string_view text) { return {{"typed", truncate_text(text, max_name_length)}}; }

  void read_entry(const DraftEntry& entry) {
    const Field* field = entry.field;
    if (!entry.unknown_keyword.empty()) {
      add_error({.cause = {"unknown-field"_msg, make_input_argument(entry.unknown_keyword)},
                 .suggestion = field != nullptr ? std::string(get_field_key(*field)) : ""},
                field);
    } else if (field == nullptr || field->type == Field::Type::none) {
      return add_error({{"unexpected-words"_msg, make_input_argument(join(entry.values, ", "))}}, nullptr);
    } else if (inputs_.contains(field)) {
      add_error({{"field-twice"_msg}}, field);
    }
    if (field == nullptr) return;
    if (entry.values.size() > 1 && (!field->is_list || field->type == Field::Type::prose)) {
      add_error({{field == &verb_.subject ? "one-subject-only"_msg : "one-value-only"_msg}}, field);
      return;
    }
    if (entry.values.empty() && field->type == Field::Type::flag) read_field_value(*field, "yes");
    if (entry.values.empty() && field->type != Field::Type::flag) add_missing_error(*field);
    for (const std::string& input_text : entry.values) {
      if (!is_blank(input_text)) read_field_value(*field, input_text);
    }
  }

  void read_field_value(const Field& field, std::string_view input_text) {
    const bool is_subject = &field == &verb_.subject;
    int& score = is_subject ? outcome_.subject_score : outcome_.field_score;
    if (auto value = read_value(field, input_text, lexicon_)) {
      if (!is_free_text(field)) score += 2;
      if (*value != Value(false)) inputs_[&field].values.push_back(std::move(*value));
      return;
    }
    Diagnostic diagnostic = diagnose_value(field, input_text, lexicon_);
    if (!diagnostic.suggestion.empty()) ++score;
    // One unknown subject does not invalidate the others.
    const bool was_valid = is_valid_;
    add_error(std::move(diagnostic), &field);
    if (is_subject) is_valid_ = was_valid;
  }

  void add_missing_error(const Field& field) {
    if (field.type == Field::Type::prose && field.keyword.empty()) {
      add_error({{"missing-text"_msg}}, &field);
    } else {
      add_error({{&field == &verb_.subject ? "missing-subject"_msg : "missing-field"_msg}}, &field);
    }
  }

  void check_required(const Field& field) {
    if (!field.required || field.type == Field::Type::none) return;
    const FieldInput& input = inputs_[&field];
    if (input.values.empty() && !input.has_error) add_missing_error(field);
  }

  void make_commands() {
    Value fields;
    for (const Field& field : verb_.fields) {
      const Value::Items& values = inputs_[&field].values;
      if (values.empty()) continue;
      const bool is_list = field.is_list && field.type != Field::Type::prose;
      fields.set(get_field_key(field), is_list ? Value(values) : values.front());
    }
    const FieldInput& subjects = inputs_[&verb_.subject];
    if (subjects.values.empty() && !subjects.has_error) {
      outcome_.commands.push_back({verb_.name, "", fields});
    }
    // Each subject gets a copy of the fields, so two long lists would multiply.
    constexpr std::size_t max_values = 20'000;
    if (subjects.values.size() * (outcome_.field_score + 1) > max_values) {
      return add_error({{"order-too-long"_msg}}, nullptr);
    }
    for (const Value& subject : subjects.values) {
      outcome_.commands.push_back({verb_.name, subject.get_text(), fields});
    }
  }

  ParseOutcome& outcome_;
  const Verb& verb_;
  Lexicon& lexicon_;
  std::map<const Field*, FieldInput> inputs_;
  bool is_valid_ = true;
};

bool have_same_commands(const ParseOutcome& first, const ParseOutcome& second) {
  return std::ranges::equal(first.commands, second.commands, {}, to_document, to_document);
}

}  // namespace

ParseOutcome validate_draft(Draft draft, Lexicon& lexicon) {
  ParseOutcome outcome{std::move(draft)};
  if (!is_unfilled_form(outcome.draft)) DraftValidator(outcome, lexicon).validate();
  return outcome;
}

ParseOutcome select_best_outcome(std::vector<ParseOutcome> outcomes) {
  const auto get_rank = [](const ParseOutcome& outcome) {
    return std::tuple(outcome.is_valid(), outcome.subject_score, outcome.field_score, -std::ssize(outcome.diagnostics));
  };
  const auto best_outcome = std::ranges::max_element(outcomes, {}, get_rank);
  for (const ParseOutcome& other : outcomes) {
    if (&other != &*best_outcome && other.is_valid() && get_rank(other) == get_rank(*best_outcome) &&
        other.draft.verb->name == best_outcome->draft.verb->name && !have_same_commands(other, *best_outcome)) {
      return make_rejection(best_outcome->draft.verb, {"ambiguous-order"_msg});
    }
  }
  return std::move(*best_outcome);
}

ParseOutcome make_rejection(const Verb* verb, Message cause, std::string suggestion) {
  Diagnostic diagnostic{.cause = std::move(cause), .suggestion = std::move(suggestion)};
  return {.draft = {verb},
          .diagnostics = {verb != nullptr ? add_verb_arguments(diagnostic, *verb, nullptr) : diagnostic}};
}

}  // namespace fieldpost::parsing
