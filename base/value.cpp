#include "base/value.hpp"

#include <stdexcept>

namespace fieldpost {

Value::Value(const std::vector<std::string>& texts) : content_(Items(texts.begin(), texts.end())) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

bool Value::get_bool() const { return has_kind(Kind::boolean) && std::get<bool>(content_); }

std::int64_t Value::get_number() const { return has_kind(Kind::number) ? std::get<std::int64_t>(content_) : 0; }

std::string Value::get_text() const {
  if (has_kind(Kind::text)) return std::get<std::string>(content_);
  if (has_kind(Kind::number)) return std::to_string(get_number());
  if (has_kind(Kind::boolean)) return get_bool() ? "true" : "false";
  return {};
}

const Value::Items& Value::get_items() const {
  static const Items empty_items;
  return has_kind(Kind::list) ? std::get<Items>(content_) : empty_items;
}

const Value::Members& Value::get_members() const {
  static const Members empty_members;
  return has_kind(Kind::map) ? std::get<Members>(content_) : empty_members;
}

const Value* Value::find(std::string_view key) const {
  for (const auto& [name, value] : get_members()) {
    if (name == key) return &value;
  }
  return nullptr;
}

const Value& Value::at(std::string_view key) const {
  if (const Value* found = find(key)) return *found;
  throw std::out_of_range("the document has no key \"" + std::string(key) + "\"");
}

const Value& Value::operator[](std::string_view key) const {
  static const Value null_value;
  const Value* found = find(key);
  return found != nullptr ? *found : null_value;
}

Value& Value::set(std::string_view key, Value value) {
  if (!has_kind(Kind::map)) content_ = Members();
  auto& entries = std::get<Members>(content_);
  for (auto& [name, existing] : entries) {
    if (name == key) return existing = std::move(value);
  }
  return entries.emplace_back(key, std::move(value)).second;
}

void Value::push_back(Value item) {
  if (!has_kind(Kind::list)) content_ = Items();
  std::get<Items>(content_).push_back(std::move(item));
}

bool Value::operator==(const Value& other) const { return content_ == other.content_; }

Value merge_values(Value base, const Value& overrides) {
  if (overrides.has_kind(Value::Kind::null) && !base.has_kind(Value::Kind::null)) return base;
  if (!base.has_kind(Value::Kind::map) || !overrides.has_kind(Value::Kind::map)) return overrides;
  for (const auto& [key, override_value] : overrides.get_members())
    base.set(key, merge_values(base[key], override_value));
  if (overrides.line > 0) base.line = overrides.line;
  return base;
}

}  // namespace fieldpost
