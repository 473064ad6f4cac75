#include "engine/turn/source_lines.hpp"

#include <map>

#include "base/text.hpp"

namespace fieldpost {
namespace {

int find_line_in_record(const Value& node, int record_line, const std::string& word) {
  if (node.line == record_line && node.has_kind(Value::Kind::map)) return find_word_line(node, word);
  for (const Value& item : node.get_items()) {
    if (const int line = find_line_in_record(item, record_line, word)) return line;
  }
  for (const Value::Member& member : node.get_members()) {
    if (const int line = find_line_in_record(member.second, record_line, word)) return line;
  }
  return 0;
}

}  // namespace

int find_word_line(const Value& node, const std::string& word) {
  if (!word.empty() && trim(node.get_text()) == word) return node.line;
  for (const Value& item : node.get_items()) {
    if (const int line = find_word_line(item, word)) return line;
  }
  for (const auto& [key, member] : node.get_members()) {
    if (const int line = key == word ? member.line : find_word_line(member, word)) return line;
  }
  return 0;
}

void refine_error_line(Diagnostic& diagnostic, const Value& document) {
  static const std::map<std::string, std::string> argument_by_key{{"place-off-map"_msg, "place"},
                                                                  {"expected-choice"_msg, "value"},
                                                                  {"address-invalid"_msg, "address"},
                                                                  {"timezone-unknown"_msg, "name"}};
  const auto argument = argument_by_key.find(diagnostic.cause.key);
  if (argument == argument_by_key.end()) return;
  const std::string word = diagnostic.cause.arguments[argument->second].get_text();
  if (const int line = find_line_in_record(document, diagnostic.line, word)) diagnostic.line = line;
}

}  // namespace fieldpost
