// usage: check_keys ROOT STAMP_FILE
// Fails the build on a misspelt key in the sources below ROOT: a `"key"_msg` that has no phrase, a
// phrase that is defined twice, or a key that is read from a Value and written nowhere. The keys
// are not in a generated header, since every new phrase would then recompile every source.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <print>
#include <set>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;
constexpr std::string_view key_characters = "abcdefghijklmnopqrstuvwxyz0123456789-_$";

// Calls `visit(get_location, line)` for each line of each file below `directory` that has one of `extensions`.
void for_each_line(const fs::path& directory, const std::set<fs::path>& extensions, auto visit) {
  for (const fs::path& path : fs::recursive_directory_iterator(directory)) {
    if (!extensions.contains(path.extension())) continue;
    std::ifstream file(path);
    int line_number = 0;
    for (std::string line; std::getline(file, line);) {
      visit([&] { return std::format("{}:{}", path.string(), line_number + 1); }, std::string_view(line));
      ++line_number;
    }
  }
}

// Whether the literal between `prefix` and `suffix` is the key of a lookup.
bool is_lookup(std::string_view prefix, std::string_view suffix) {
  if (prefix.ends_with('[')) return !suffix.starts_with("] = ");
  return std::ranges::any_of(std::array{".at(", ".has_field(", ".get_text(", ".get_number(", ".get_list("},
                             [&](std::string_view call) { return prefix.ends_with(call); });
}

}  // namespace

int main(int argument_count, char** arguments) {
  if (argument_count != 3) return 2;
  const fs::path root = arguments[1];
  int error_count = 0;
  const auto report_error = [&](const std::string& location, std::string_view key, std::string_view cause) {
    std::println(std::cerr, "{}: error: the key \"{}\" {}", location, key, cause);
    ++error_count;
  };

  std::set<std::string> phrase_keys;
  for_each_line(root / "templates/phrases", {".yaml"}, [&](auto get_location, std::string_view line) {
    const std::string key(line.substr(0, line.find_first_not_of(key_characters)));
    if (!key.empty() && !phrase_keys.insert(key).second) report_error(get_location(), key, "has two phrases");
  });

  std::set<std::string> written_keys;
  std::vector<std::pair<std::string, std::string>> lookups;  // a location and a key
  for (const char* layer : {"base", "parser", "roster", "engine", "daemon"}) {
    for_each_line(root / layer, {".cpp", ".hpp"}, [&](auto get_location, std::string_view line) {
      for (std::size_t open_offset = line.find('"'); open_offset < line.find(" // ") && !line.starts_with("//");
           open_offset = line.find('"', open_offset + 1)) {
        const std::size_t close_offset = line.find_first_not_of(key_characters, open_offset + 1);
        if (close_offset == std::string_view::npos || close_offset == open_offset + 1 || line[close_offset] != '"')
          continue;
        const std::string key(line.substr(open_offset + 1, close_offset - open_offset - 1));
        if (line.substr(close_offset + 1).starts_with("_msg")) {
          if (!phrase_keys.contains(key)) report_error(get_location(), key, "has no phrase in templates/phrases");
        } else if (is_lookup(line.substr(0, open_offset), line.substr(close_offset + 1))) {
          lookups.emplace_back(get_location(), key);
          open_offset = close_offset;
          continue;
        }
        written_keys.insert(key);
        open_offset = close_offset;
      }
    });
  }
  for (const auto& [location, key] : lookups) {
    if (!written_keys.contains(key)) report_error(location, key, "is read, but no source declares or writes it");
  }
  return error_count == 0 && std::ofstream(arguments[2]) ? 0 : 1;
}
