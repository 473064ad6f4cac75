// usage: embed ROOT OUTPUT. Writes the built-in campaigns and templates as C++, so that the program needs no data
// directory. Phrases are parsed here too: parsing their YAML at startup would take a third of a short command.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "base/message.hpp"
#include "base/yaml.hpp"

namespace {

namespace fs = std::filesystem;
using Table = std::map<std::string, std::string>;

Table read_data_files(const fs::path& root) {
  Table files;
  for (const char* directory : {"campaigns", "data", "templates"}) {
    for (const auto& entry : fs::recursive_directory_iterator(root / directory)) {
      if (!entry.is_regular_file()) continue;
      std::ostringstream text;
      text << std::ifstream(entry.path()).rdbuf();
      files[entry.path().lexically_relative(root).string()] = text.str();
    }
  }
  return files;
}

void write_table(std::ostream& out, const char* function_name, const Table& table) {
  out << "\nconst fieldpost::EmbeddedFiles& fieldpost::" << function_name << "() {\n"
      << "  static constexpr std::pair<std::string_view, std::string_view> entries[]{\n";
  for (const auto& [key, text] : table) {
    out << "      {\"" << key << "\", {R\"fieldpost(" << text << ")fieldpost\", " << text.size() << "}},\n";
  }
  out << "  };\n  static const EmbeddedFiles table(std::begin(entries), std::end(entries));\n"
      << "  return table;\n}\n";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const Table files = read_data_files(argv[1]);
  Table phrases;
  for (const auto& [path, text] : files) {
    if (!path.starts_with("templates/phrases/")) continue;
    try {
      const fieldpost::Value phrase_table = fieldpost::read_yaml(text);
      for (const auto& [key, sentence] : phrase_table.get_members()) phrases[key] = sentence.get_text();
    } catch (const fieldpost::ValidationError& validation_error) {
      std::cerr << path << ":" << validation_error.diagnostics.front().line << ": " << validation_error.what() << "\n";
      return 1;
    }
  }
  std::ofstream out(argv[2]);
  out << "#include \"daemon/templating/embedded_files.hpp\"\n";
  write_table(out, "get_embedded_files", files);
  write_table(out, "get_embedded_phrases", phrases);
  return out.flush() ? 0 : 1;
}
