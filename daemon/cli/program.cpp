#include "daemon/cli/program.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <csignal>
#include <iomanip>
#include <iostream>
#include <ranges>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "daemon/cli/manual.hpp"
#include "daemon/cli/prices_command.hpp"
#include "daemon/cli/reference_command.hpp"
#include "daemon/cli/resend_command.hpp"
#include "daemon/cli/roster_command.hpp"

namespace fieldpost {
namespace {

namespace po = boost::program_options;

const std::vector<Option>& get_global_options() {
  static const std::vector<Option> options{
      {"home", "DIR", "the home; else $FIELDPOST_HOME, else ~/.local/share/fieldpost"},
      {"now", "TIME", "set the clock (ISO 8601), for rehearsals and tests"},
      {"help", "", "show this help"},
      {"version", "", "show the version"}};
  return options;
}

std::vector<Subcommand> make_all_commands();

int run_manual_command(const Invocation& invocation) {
  const std::map<std::string, std::string (*)(const Interface&)> formatters{
      {"man", format_man_page}, {"bash", format_bash_completion}, {"zsh", format_zsh_completion}};
  if (!formatters.contains(invocation.get_operand(0))) throw UsageError("give man, bash or zsh");
  std::cout << formatters.at(invocation.get_operand(0))({make_all_commands(), get_global_options()});
  return 0;
}

std::vector<Subcommand> make_all_commands() {
  std::vector<Subcommand> commands;
  for (const auto make_commands :
       {make_admin_commands, make_setup_commands, make_play_commands, make_inspect_commands, make_campaign_commands}) {
    for (Subcommand& command : make_commands()) commands.push_back(std::move(command));
  }
  commands.push_back(make_prices_command());
  commands.push_back(make_resend_command());
  commands.push_back(make_roster_command());
  commands.push_back(reference::make_reference_command());
  commands.push_back({"manual",
                      "man | bash | zsh",
                      1,
                      1,
                      "Print the man page, or a shell's completion script",
                      {},
                      run_manual_command});
  return commands;
}

po::options_description make_options_description(const std::vector<Option>& options, const std::string& title) {
  po::options_description description(title, 100);
  for (const Option& option : options) {
    const std::string name = option.name == "help" ? "help,h" : option.name;
    if (option.value_name.empty()) {
      description.add_options()(name.c_str(), option.description.c_str());
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(option.value_name),
                                option.description.c_str());
    }
  }
  return description;
}

// `command` is null on the first pass, which finds the subcommand and ignores unknown options.
Invocation parse_command_line(const std::vector<std::string>& arguments, const Subcommand* command) {
  po::options_description known_options = make_options_description(get_global_options(), "");
  if (command != nullptr) known_options.add(make_options_description(command->options, ""));
  po::command_line_parser parser(arguments);
  parser.options(known_options).style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing);
  if (command == nullptr) parser.allow_unregistered();
  Invocation invocation;
  try {
    for (const po::option& option : parser.run().options) {
      const std::string value = option.value.empty() ? "" : option.value.front();
      if (option.position_key >= 0) {
        invocation.operands.push_back(value);
      } else if (!invocation.options.emplace(option.string_key, value).second) {
        throw UsageError("--" + option.string_key + " is given twice");
      }
    }
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
  return invocation;
}

void print_help(const std::vector<Subcommand>& commands, std::ostream& out) {
  out << "usage: fieldpost [--home DIR] [--now TIME] COMMAND\n\nRuns tabletop wargame campaigns by "
         "email.\n\nCommands:\n";
  for (const Subcommand& command : commands) {
    out << "  " << std::left << std::setw(10) << command.name << get_headline(command) << "\n";
  }
  out << "\n" << make_options_description(get_global_options(), "Options") << "\nEach command has its own --help.\n";
}

void print_help(const Subcommand& command) {
  std::cout << "usage: fieldpost " << command.name << (command.operands.empty() ? "" : " ") << command.operands
            << "\n\n"
            << command.summary << "\n\n";
  if (!command.options.empty()) std::cout << make_options_description(command.options, "Options") << "\n";
  std::cout << make_options_description(get_global_options(), "Options of every command");
}

int dispatch_command(const std::vector<std::string>& arguments, std::string& command_prefix) {
  const std::vector<Subcommand> commands = make_all_commands();
  const Invocation global_invocation = parse_command_line(arguments, nullptr);
  if (global_invocation.has_option("version")) {
    std::cout << "fieldpost " FIELDPOST_VERSION "\n";
    return 0;
  }
  if (global_invocation.operands.empty() || global_invocation.operands.front() == "help") {
    const bool is_help_requested = global_invocation.has_option("help") || !global_invocation.operands.empty();
    print_help(commands, is_help_requested ? std::cout : std::cerr);
    return is_help_requested ? 0 : 2;
  }
  const Subcommand* command = find_by(commands, &Subcommand::name, global_invocation.operands.front());
  if (command == nullptr) {
    const auto names = commands | std::views::transform(&Subcommand::name) | std::ranges::to<std::vector>();
    const std::string suggestion = find_closest(global_invocation.operands.front(), names);
    throw UsageError("there is no command “" + global_invocation.operands.front() + "”" +
                     (suggestion.empty() ? "" : "; did you mean " + suggestion + "?"));
  }
  command_prefix = command->name + " ";
  if (global_invocation.has_option("help")) {
    print_help(*command);
    return 0;
  }
  Invocation invocation = parse_command_line(arguments, command);
  invocation.operands.erase(invocation.operands.begin());
  if (invocation.operands.size() < command->min_operands || invocation.operands.size() > command->max_operands) {
    throw UsageError("usage: fieldpost " + command_prefix + command->operands);
  }
  invocation.make_clock();
  return command->handler(invocation);
}

}  // namespace

int run_program(const std::vector<std::string>& arguments) {
  // A closed connection or a file size limit must produce an error, not terminate the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::string command_prefix;
  try {
    const int status = dispatch_command(arguments, command_prefix);
    return std::cout.flush() ? status : 1;
  } catch (const UsageError& error) {
    std::cerr << "fieldpost: " << error.what() << "\nSee “fieldpost " << command_prefix << "--help”.\n";
    return 2;
  } catch (const ValidationError& validation_error) {
    for (const Diagnostic& diagnostic : validation_error.diagnostics)
      std::cerr << format_diagnostic(diagnostic) << "\n";
  } catch (const std::exception& error) {
    std::cerr << "fieldpost: " << error.what() << "\n";
  }
  return 1;
}

}  // namespace fieldpost
