#include "engine/simulation/pattern_match.hpp"

#include <cctz/time_zone.h>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "engine/model/ids.hpp"

namespace fieldpost {
namespace {

std::string format_value(const Value& value) {
  if (const Value* time = value.find("$time")) {
    return cctz::format("%Y-%m-%d %H:%M", Time(Duration(time->get_number())), cctz::utc_time_zone());
  }
  if (const Value* key = value.find("$note")) return key->get_text();
  std::vector<std::string> parts;
  for (const Value& item : value.get_items()) parts.push_back(format_value(item));
  for (const auto& [key, member] : value.get_members()) parts.push_back(key + ": " + format_value(member));
  if (value.has_kind(Value::Kind::list)) return "[" + join(parts, ", ") + "]";
  return value.has_kind(Value::Kind::map) ? "{" + join(parts, ", ") + "}" : value.get_text();
}

bool is_match(const Value& expected, const Value& actual) {
  std::vector<Diagnostic> failures;
  match_value(expected, actual, {}, failures);
  return failures.empty();
}

void add_failure(const Value& expected, const Value& actual, MessageKey key, const std::string& path,
                 std::vector<Diagnostic>& failures) {
  failures.push_back(make_mismatch_error(expected, actual, path));
  failures.back().cause.key = std::move(key);
}

const Value* find_member_or_item(const Value& actual, const std::string& key) {
  for (const Value& item : actual.get_items()) {
    if (item["name"].get_text() == key || item["player"].get_text() == key) return &item;
  }
  if (const Value* member = actual.find(key)) return member;
  return actual["facts"].find(key);
}

int match_map(const Value& expected, const Value& actual, const std::string& path, std::vector<Diagnostic>& failures) {
  int expectation_count = 0;
  for (const auto& [key, expected_member] : expected.get_members()) {
    const bool is_negated = key.starts_with("no ");
    const std::string name = is_negated ? key.substr(3) : key;
    const Value* actual_member = find_member_or_item(actual, name);
    if (actual_member == nullptr) {
      add_failure(Value(name), actual, "example-lacks"_msg, path, failures);
      failures.back().line = expected_member.line;
    } else if (!is_negated) {
      expectation_count += match_value(expected_member, *actual_member, path + "/" + name, failures);
    } else if (expected_member.get_items().empty() || !actual_member->has_kind(Value::Kind::list)) {
      // It could never fail, so it would test nothing.
      failures.push_back({{"example-needs-list"_msg, {{"key", key}}}, expected_member.line});
    } else {
      for (const Value& item : expected_member.get_items()) {
        ++expectation_count;
        if (std::ranges::any_of(actual_member->get_items(),
                                [&](const Value& actual_item) { return is_match(item, actual_item); })) {
          add_failure(item, *actual_member, "example-has"_msg, path + "/" + name, failures);
        }
      }
    }
  }
  return expectation_count;
}

}  // namespace

Diagnostic make_mismatch_error(const Value& expected, const Value& actual, const std::string& path) {
  return {.cause = {"example-differs"_msg,
                    {{"path", path},
                     {"expected", format_value(expected)},
                     {"actual", format_value(actual).substr(0, 1'500)}}},
          .line = expected.line};
}

int match_value(const Value& expected, const Value& actual, const std::string& path,
                std::vector<Diagnostic>& failures) {
  if (expected.has_kind(Value::Kind::map)) return match_map(expected, actual, path, failures);
  if (!expected.has_kind(Value::Kind::list) || expected.get_items().empty()) {
    if (format_value(expected) != format_value(actual))
      add_failure(expected, actual, "example-differs"_msg, path, failures);
    return 1;
  }
  for (const Value& item : expected.get_items()) {
    if (std::ranges::any_of(actual.get_items(), [&](const Value& actual_item) { return is_match(item, actual_item); }))
      continue;
    // With one candidate, report the differing part instead of the whole item.
    if (actual.get_items().size() == 1) {
      match_value(item, actual.get_items().front(), path, failures);
    } else {
      add_failure(item, actual, "example-lacks"_msg, path, failures);
    }
  }
  return static_cast<int>(expected.get_items().size());
}

}  // namespace fieldpost
