#pragma once

#include "daemon/cli/reference/declarations.hpp"

namespace fieldpost::reference {

// Returns the text of docs/reference.md.
std::string format_markdown(const Declarations& declarations);

// Each returns a JSON Schema of draft 7, which has the widest editor support.
std::string format_campaign_schema(const Declarations& declarations);
std::string format_setup_schema(const Declarations& declarations);

// Returns `files` plus the schemas, each referenced in the first line of its YAML file.
std::map<std::string, std::string> add_schemas(std::map<std::string, std::string> files);

// Returns a diagnostic for each step that a mechanic of `campaign` declares and that it probably omits by mistake.
std::vector<Diagnostic> find_missing_steps(const Campaign& campaign);

}  // namespace fieldpost::reference
