#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/templating/templates.hpp"

namespace fieldpost {

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A parsed command line.
struct Invocation {
  std::vector<std::string> operands;
  std::map<std::string, std::string> options;  // a switch's value is ""

  bool has_option(const std::string& option) const { return options.contains(option); }
  std::optional<std::string> find_option(const std::string& option) const;
  std::string require_option(const std::string& option) const;
  int get_number_option(const std::string& option, int default_value) const;
  std::string get_operand(std::size_t index, const std::string& default_value = "") const;

  // Returns the data directory. If the process runs as root, it also switches to the directory's owner.
  DataDirectory enter_data_directory() const;
  DataDirectory resolve_data_directory() const;
  // Returns the system clock, or one set to --now, which advances only if `is_running`.
  Clock make_clock(bool is_running = false) const;
  // The first call prints the data directory's mail warnings to standard error.
  AppContext make_app_context(Store::Mode mode = Store::Mode::read_write) const;
};

struct Option {
  std::string name;
  std::string value_name;  // the argument's placeholder; "" for a switch
  std::string description;
  std::vector<std::string> choices;  // for shell completion
};

struct Subcommand {
  std::string name;
  std::string operands;  // the synopsis that --help shows
  std::size_t min_operands = 0;
  std::size_t max_operands = 0;
  std::string summary;
  std::vector<Option> options;
  std::function<int(const Invocation&)> handler;
};

// Each is defined in its own file of this directory.
std::vector<Subcommand> make_admin_commands();
std::vector<Subcommand> make_setup_commands();
std::vector<Subcommand> make_play_commands();
std::vector<Subcommand> make_inspect_commands();
std::vector<Subcommand> make_campaign_commands();

// Returns `diagnostic` as "FILE:LINE: cause (rule H2). Did you mean X?"
std::string format_diagnostic(const Diagnostic& diagnostic, const Templates& templates = *Templates::get_default());

}  // namespace fieldpost
