#include "daemon/setup/renaming.hpp"

#include "base/containers.hpp"
#include "base/text.hpp"

namespace fieldpost {
namespace {

bool is_removed(const std::string& text, const Renaming& renaming) { return renaming(text) == ""; }

bool has_removed_child(const Value& entry, const Renaming& renaming) {
  const auto is_removed_value = [&](const Value& subtree) { return is_removed(subtree.get_text(), renaming); };
  return is_removed_value(entry) || std::ranges::any_of(entry.get_items(), is_removed_value) ||
         std::ranges::any_of(entry.get_members(),
                             [&](const Value::Member& subtree) { return is_removed_value(subtree.second); });
}

std::string normalize_key(std::string_view raw_key) {
  std::string key = fold_case(raw_key);
  std::ranges::replace_if(key, [](char character) { return character == ' ' || character == '-'; }, '_');
  return key;
}

}  // namespace

Value apply_renaming(const Value& subtree, const Renaming& renaming) {
  Value result;
  if (subtree.has_kind(Value::Kind::list)) {
    Value::Items items;
    for (const Value& item : subtree.get_items()) {
      if (!has_removed_child(item, renaming)) items.push_back(apply_renaming(item, renaming));
    }
    result = std::move(items);
  } else if (subtree.has_kind(Value::Kind::map)) {
    Value::Members members;
    for (const auto& [key, value] : subtree.get_members()) {
      if (is_removed(key, renaming) || is_removed(value.get_text(), renaming)) continue;
      members.emplace_back(renaming(key).value_or(key), apply_renaming(value, renaming));
    }
    result = std::move(members);
  } else {
    const auto name = renaming(subtree.get_text());
    result = name ? Value(*name) : subtree;
  }
  result.line = subtree.line;
  return result;
}

void for_each_text(const Value& subtree, const std::function<void(const std::string&)>& visit) {
  if (subtree.has_kind(Value::Kind::text)) visit(subtree.get_text());
  for (const Value& item : subtree.get_items()) for_each_text(item, visit);
  for (const auto& [key, value] : subtree.get_members()) {
    visit(key);
    for_each_text(value, visit);
  }
}

Value remove_keys(const Value& map, const std::vector<std::string>& keys) {
  Value::Members members = map.get_members();
  std::erase_if(members,
                [&](const Value::Member& entry) { return std::ranges::contains(keys, normalize_key(entry.first)); });
  Value result = std::move(members);
  result.line = map.line;
  return result;
}

const Value& get_member(const Value& map, std::string_view key) {
  for (const auto& [raw_key, value] : map.get_members()) {
    if (normalize_key(raw_key) == key) return value;
  }
  return map[key];
}

}  // namespace fieldpost
