#include "daemon/games/zone_names.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/text.hpp"
#include "daemon/games/campaign_files.hpp"

namespace fieldpost {
namespace {

// Returns the names in the lines "Z NAME ..." and "L TARGET NAME" of the time zone database's index.
std::vector<std::string> read_zone_names() {
  std::vector<std::string> names;
  std::ifstream index_file("/usr/share/zoneinfo/tzdata.zi");
  for (std::string line; std::getline(index_file, line);) {
    if (!line.starts_with("Z ") && !line.starts_with("L ")) continue;
    std::istringstream stream(line.substr(2));
    stream >> names.emplace_back();
    if (line.starts_with("L ")) stream >> names.back();
  }
  return names;
}

const std::vector<std::string>& get_zone_names() {
  static const std::vector<std::string> names = read_zone_names();
  return names;
}

std::string make_zone_key(std::string_view name) {
  std::string key = fold_case(name);
  std::erase_if(key, [](char byte) { return byte == ' ' || byte == '_' || byte == '"'; });
  if (key.ends_with('.')) key.pop_back();
  return key;
}

// Returns the canonical name of the zone `input_text`, or "" if there is none. Also accepts "europe/paris" and "New
// York".
std::string resolve_zone_name(const std::string& input_text) {
  static const auto names_by_key = [] {
    std::map<std::string, std::string> index;
    for (const std::string& name : get_zone_names()) index.emplace(make_zone_key(name), name);
    for (const std::string& name : get_zone_names()) {
      // Etc/GMT+2 is two hours behind GMT, which is not what "GMT+2" means to anyone.
      if (!name.starts_with("Etc/")) index.emplace(make_zone_key(name.substr(name.rfind('/') + 1)), name);
    }
    return index;
  }();
  const auto found = names_by_key.find(make_zone_key(input_text));
  std::string name = found != names_by_key.end() ? found->second : input_text;
  try {
    load_time_zone(name);
  } catch (const ValidationError&) {
    name.clear();
  }
  return name;
}

}  // namespace

void normalize_zone_names(ParsedOrders& parsed_orders) {
  for (Command& command : parsed_orders.commands) {
    if (command.verb != "timezone") continue;
    const std::string input_text = truncate_text(command.subject, max_name_length);
    command.subject = resolve_zone_name(input_text);
    if (!command.subject.empty()) continue;
    parsed_orders.diagnostics.push_back({.cause = {"no-such-zone"_msg, {{"name", input_text}}},
                                         .line = command.line,
                                         .suggestion = find_closest(input_text, get_zone_names())});
  }
  std::erase_if(parsed_orders.commands,
                [](const Command& command) { return command.verb == "timezone" && command.subject.empty(); });
}

}  // namespace fieldpost
