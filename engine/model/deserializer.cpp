#include "engine/model/deserializer.hpp"

#include "base/containers.hpp"
#include "base/text.hpp"
#include "parser/verb.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_diagnostics = 50;

// Whether `input_text` matches `key`, ignoring case and separators: "Report format" and "report-format" match
// report_format.
bool is_same_key(std::string_view input_text, std::string_view key) {
  const auto normalize_character = [](char character) {
    if (character == ' ' || character == '-') return '_';
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
  };
  return std::equal(input_text.begin(), input_text.end(), key.begin(), key.end(),
                    [&](char left, char right) { return normalize_character(left) == normalize_character(right); });
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  using namespace std::chrono;
  const std::string folded = fold_case(text);
  const std::size_t digit_count = std::min(folded.find_first_not_of("0123456789"), folded.size());
  const auto count = parse_number(folded.substr(0, digit_count));
  if (!count || *count > 10'000) return std::nullopt;
  std::string_view unit = trim(std::string_view(folded).substr(digit_count));
  if (unit.ends_with('s')) unit.remove_suffix(1);
  if (unit == "minute") return minutes(*count);
  if (unit == "hour") return hours(*count);
  if (unit == "day") return days(*count);
  if (unit == "week") return weeks(*count);
  return std::nullopt;
}

void Deserializer::read_value(const Value& source, std::string_view key, std::string& target) {
  if (source.has_kind(Value::Kind::list) || source.has_kind(Value::Kind::map)) {
    add_error(source.line, {"expected-text"_msg, {{"key", key}}});
  }
  target = trim(source.get_text());
}

void Deserializer::read_value(const Value& source, std::string_view key, int& target) {
  const auto number = parse_number(source.get_text());
  if (number && *number >= 0 && *number <= max_number) {
    target = static_cast<int>(*number);
  } else {
    add_error(source.line, {"expected-number"_msg, {{"key", key}, {"value", source.get_text()}, {"most", max_number}}});
  }
}

void Deserializer::read_value(const Value& source, std::string_view key, bool& target) {
  const std::string word = fold_case(source.get_text());
  target = word == "true" || word == "yes" || word == "on";
  if (!target && word != "false" && word != "no" && word != "off") {
    add_error(source.line, {"expected-flag"_msg, {{"key", key}, {"value", source.get_text()}}});
  }
}

void Deserializer::read_value(const Value& source, std::string_view key, Duration& target) {
  if (const auto duration = parse_duration(source.get_text())) {
    target = *duration;
  } else {
    add_error(source.line, {"expected-span"_msg, {{"key", key}, {"value", source.get_text()}}});
  }
}

void Deserializer::read_value(const Value& source, std::string_view /*key*/, Value& target) { target = source; }

std::string Deserializer::read_choice(const Value& source, std::string_view key,
                                      const std::vector<std::string>& choices) {
  const std::size_t error_count = diagnostics_.size();
  std::string text;
  read_value(source, key, text);
  if (diagnostics_.size() == error_count && !std::ranges::contains(choices, text)) {
    add_error(source.line, {"expected-choice"_msg, {{"key", key}, {"value", text}, {"choices", join(choices, ", ")}}},
              find_closest(text, choices));
  }
  return text;
}

bool Deserializer::expect_map(const Value& source, std::string_view key) {
  if (!source.has_kind(Value::Kind::map)) add_error(source.line, {"expected-map"_msg, {{"key", key}}});
  return source.has_kind(Value::Kind::map);
}

const Value* Deserializer::find_member(const Value& map, std::string_view key, bool required) {
  const Value* matching_value = nullptr;
  for (const auto& [input_text, value] : map.get_members()) {
    if (!is_same_key(input_text, key) || value.has_kind(Value::Kind::null)) continue;
    if (matching_value != nullptr) add_error(value.line, {"key-twice"_msg, {{"key", key}}});
    matching_value = &value;
  }
  if (matching_value == nullptr && required) {
    const Value* null_member = map.find(key);
    add_error(null_member != nullptr ? null_member->line : map.line, {"key-missing"_msg, {{"key", key}}});
  }
  return matching_value;
}

Value Deserializer::collect_unknown_keys(const Value& map, std::span<const std::string_view> keys) {
  Value::Members members;
  for (const Value::Member& member : map.get_members()) {
    if (!std::ranges::any_of(keys, [&](std::string_view key) { return is_same_key(member.first, key); }))
      members.push_back(member);
  }
  Value unknown_members = std::move(members);
  unknown_members.line = map.line;
  return unknown_members;
}

void Deserializer::reject_unknown_keys(const Value& map, std::span<const std::string_view> keys) {
  const Value unknown_members = collect_unknown_keys(map, keys);
  for (const Value::Member& member : unknown_members.get_members()) {
    const std::vector<std::string> known_keys(keys.begin(), keys.end());
    add_error(member.second.line, {"key-unknown"_msg, {{"key", member.first}, {"keys", join(known_keys, ", ")}}},
              find_closest(member.first, known_keys));
  }
}

std::string Deserializer::match_choice(std::string_view key, const std::string& input_text,
                                       const std::vector<std::string>& choices, int line) {
  for (const std::string& choice : choices) {
    if (is_same_key(input_text, choice)) return choice;
  }
  add_error(line, {"expected-choice"_msg, {{"key", key}, {"value", input_text}, {"choices", join(choices, ", ")}}},
            find_closest(input_text, choices));
  return {};
}

void Deserializer::add_error(int line, Message cause, std::string suggestion) {
  diagnostics_.push_back({.cause = std::move(cause), .line = line, .suggestion = std::move(suggestion)});
  if (diagnostics_.size() == max_diagnostics) throw_if_errors();
}

void Deserializer::throw_if_errors() {
  if (diagnostics_.empty()) return;
  std::ranges::stable_sort(diagnostics_, {}, &Diagnostic::line);
  throw ValidationError(std::exchange(diagnostics_, {}));
}

}  // namespace fieldpost
