#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace fieldpost {

// Returns the first item of `list` whose `member` equals `key`, or null.
template <class List, class Member, class Key>
auto* find_by(List& list, Member member, const Key& key) {
  auto found = std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.*member == key; });
  return found == list.end() ? nullptr : &*found;
}

template <class List, class Item>
void append_unique(List& list, const Item& item) {
  if (!std::ranges::contains(list, item)) list.push_back(item);
}

template <class Table>
std::vector<std::string> get_keys(const Table& table) {
  std::vector<std::string> keys;
  keys.reserve(table.size());
  for (const auto& entry : table) keys.push_back(entry.first);
  return keys;
}

}  // namespace fieldpost
