#include "daemon/cli/roster_command.hpp"

#include <format>
#include <iostream>

#include "base/text.hpp"
#include "daemon/games/roster_mapping.hpp"
#include "daemon/platform/files.hpp"
#include "roster/roster_file.hpp"
#include "roster/roster_json.hpp"

namespace fieldpost {
namespace {

void print_roster(const Roster& roster) {
  std::vector<std::string> heading{roster.title, roster.faction};
  std::erase(heading, "");
  if (!heading.empty()) std::cout << join(heading, ", ") << "\n\n";
  std::size_t name_width = 4;
  for (const RosterUnit& unit : roster.units) name_width = std::max(name_width, count_characters(unit.name));
  const auto print_row = [&](std::string_view models, std::string_view name, std::string_view points,
                             std::string_view details) {
    std::cout << std::format("{:>6}  {:<{}}  {:>6}{}{}\n", models, name, name_width, points,
                             details.empty() ? "" : "  ", details);
  };
  print_row("Models", "Unit", "Points", "Category");
  for (const RosterUnit& unit : roster.units) {
    std::vector<std::string> details{unit.category, unit.is_general ? "general" : "", unit.faction,
                                     unit.custom_name.empty() ? "" : "“" + unit.custom_name + "”"};
    std::erase(details, "");
    print_row(std::format("{}{}", unit.is_model_count_assumed ? "?" : "", unit.models), unit.name,
              std::to_string(unit.points), join(details, ", "));
  }
  std::cout << "\n"
            << Templates::get_default()->render_message(
                   {"roster-summary"_msg,
                    {{"count", roster.units.size()},
                     {"points", roster.get_points()},
                     {"matches_total", roster.stated_points == roster.get_points()},
                     {"has_assumed_models", std::ranges::any_of(roster.units, &RosterUnit::is_model_count_assumed)}}})
            << "\n";
}

int run_roster_command(const Invocation& invocation) {
  const std::string file = invocation.get_operand(0);
  const Roster roster = with_file_context(file, [&] { return parse_roster_file(read_bytes(file, max_roster_bytes)); });
  if (invocation.has_option("json")) {
    std::cout << format_roster_json(roster) << "\n";
  } else {
    print_roster(roster);
  }
  for (Diagnostic& warning : validate_roster(roster)) {
    warning.file = file;
    std::cerr << format_diagnostic(warning) << "\n";
  }
  return 0;
}

}  // namespace

Subcommand make_roster_command() {
  return {"roster",
          "FILE",
          1,
          1,
          "Read an army list, and print its units\nFILE is a .ros, .rosz or New Recruit .json file, a list builder's "
          "export as text, or a typed list.",
          {{"json", "", "print JSON"}},
          run_roster_command};
}

}  // namespace fieldpost
