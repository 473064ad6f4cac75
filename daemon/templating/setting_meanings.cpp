#include "daemon/templating/setting_meanings.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "base/yaml.hpp"
#include "daemon/templating/embedded_files.hpp"

namespace fieldpost {
namespace {

// Returns the entry for `dotted_path`. Entries omit the middle keys, which a table's author chooses.
std::string find_setting_meaning(const std::string& dotted_path) {
  static const Value meanings = read_yaml(get_embedded_files().at("data/meanings.yaml"));
  const std::string outer_key = dotted_path.substr(0, dotted_path.find('.'));
  const std::string inner_key = dotted_path.substr(dotted_path.rfind('.') + 1);
  for (const std::string& entry : {dotted_path, outer_key + "." + inner_key, outer_key}) {
    if (const Value* meaning = meanings["settings"].find(entry)) return meaning->get_text();
  }
  return "";
}

// Reduces `meaning` to its first sentence, without the syntax notes and markup for a campaign's author.
std::string simplify_meaning(std::string meaning) {
  for (const std::string_view terminator : {". ", ", as `", ", in the form of `"})
    meaning.erase(std::min(meaning.find(terminator), meaning.size()));
  if (meaning.ends_with('.')) meaning.pop_back();
  std::erase(meaning, '`');
  std::ranges::replace(meaning, '_', ' ');
  if (!meaning.empty()) meaning.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(meaning.front())));
  return meaning;
}

}  // namespace

SettingDescription describe_setting(const std::string& dotted_path) {
  std::string name;
  for (const char character : dotted_path) {
    if (character == '.') {
      name += ": ";
    } else {
      name += character == '_' ? ' ' : character;
    }
  }
  return {name, simplify_meaning(find_setting_meaning(dotted_path))};
}

}  // namespace fieldpost
