#include "daemon/cli/reference/reference.hpp"

#include "base/text.hpp"

namespace fieldpost::reference {
namespace {

using Formatter = std::string (*)(const Declarations&);

}  // namespace

std::map<std::string, std::string> add_schemas(std::map<std::string, std::string> files) {
  const std::string modeline_prefix = "# yaml-language-server: $schema=";
  const Declarations declarations = collect_declarations();
  const std::map<std::string, Formatter> formatters{{"campaign", format_campaign_schema},
                                                    {"setup", format_setup_schema}};
  for (const auto& [name, format_schema] : formatters) {
    const std::string schema_file = name + ".schema.json";
    files[schema_file] = format_schema(declarations);
    const auto yaml = files.find(name + ".yaml");
    if (yaml == files.end()) continue;
    const std::string text = decode_file(yaml->second);
    if (text.find(modeline_prefix) == std::string::npos) yaml->second = modeline_prefix + schema_file + "\n" + text;
  }
  return files;
}

}  // namespace fieldpost::reference
