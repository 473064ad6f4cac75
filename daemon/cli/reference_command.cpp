#include "daemon/cli/reference_command.hpp"

#include <iostream>
#include "daemon/cli/reference/reference.hpp"

namespace fieldpost::reference {
namespace {

int run_reference_command(const Invocation& invocation) {
  const std::map<std::string, std::string (*)(const Declarations&)> formatters{
      {"markdown", format_markdown},
      {"campaign-schema", format_campaign_schema},
      {"setup-schema", format_setup_schema}};
  const auto formatter = formatters.find(invocation.get_operand(0, "markdown"));
  if (formatter == formatters.end()) throw UsageError("give markdown, campaign-schema or setup-schema");
  const Declarations declarations = collect_declarations();
  std::cout << formatter->second(declarations);
  for (const std::string& error : declarations.documentation_errors) std::cerr << error << "\n";
  return declarations.documentation_errors.empty() ? 0 : 1;
}

}  // namespace

Subcommand make_reference_command() {
  return {"reference",
          "[markdown | campaign-schema | setup-schema]",
          0,
          1,
          "Print every mechanic, setting and verb, or a schema for editors\n"
          "The schemas are JSON Schemas of campaign.yaml and setup.yaml.",
          {},
          run_reference_command};
}

}  // namespace fieldpost::reference
