#include "daemon/cli/invocation.hpp"

#include <cstdlib>
#include <iostream>
#include <mutex>

#include "base/text.hpp"
#include "daemon/config/service_directory.hpp"
#include "daemon/notifications/health.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/templating/templates.hpp"

namespace fieldpost {
namespace {

std::string get_environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// Parses the ISO 8601 time `text`. Without a UTC offset, it is in the local time zone.
Time parse_time(std::string text) {
  constexpr std::size_t date_length = 10;
  if (text.size() > date_length && text[date_length] == ' ') text[date_length] = 'T';
  for (const char* format :
       {"%Y-%m-%dT%H:%M:%E*S%Ez", "%Y-%m-%dT%H:%M%Ez", "%Y-%m-%dT%H:%M:%E*S", "%Y-%m-%dT%H:%M", "%Y-%m-%d"}) {
    Time time;
    if (cctz::parse(format, text, cctz::local_time_zone(), &time)) return time;
  }
  throw UsageError("--now takes a time such as 2030-03-10T20:00:00Z, not “" + text + "”");
}

void print_mail_warnings(const DataDirectory& data_directory) {
  try {
    Store store(data_directory.get_store_path(), Store::Mode::read);
    for (const std::string& warning : get_mail_warnings(store)) std::cerr << "fieldpost: warning: " << warning << "\n";
  } catch (const StoreError&) {
    return;  // the command opens the store next, and reports the error
  }
}

}  // namespace

std::optional<std::string> Invocation::find_option(const std::string& option) const {
  return has_option(option) ? std::optional(options.at(option)) : std::nullopt;
}

std::string Invocation::require_option(const std::string& option) const {
  if (!has_option(option)) throw UsageError("--" + option + " is missing");
  return options.at(option);
}

int Invocation::get_number_option(const std::string& option, int default_value) const {
  if (!has_option(option)) return default_value;
  const auto value = parse_number(options.at(option));
  if (!value || *value < 1 || *value > max_number) throw UsageError("--" + option + " takes a whole number from 1 up");
  return static_cast<int>(*value);
}

std::string Invocation::get_operand(std::size_t index, const std::string& default_value) const {
  return index < operands.size() ? operands[index] : default_value;
}

DataDirectory Invocation::enter_data_directory() const {
  // Cached, because entering the directory can change the environment variables that name it.
  static const DataDirectory cached_directory = [this] {
    DataDirectory data_directory = resolve_data_directory();
    enter_data_directory_as_owner(data_directory);
    return data_directory;
  }();
  return cached_directory;
}

AppContext Invocation::make_app_context(Store::Mode mode) const {
  static std::once_flag warning_flag;
  std::call_once(warning_flag, [&] { print_mail_warnings(enter_data_directory()); });
  return {enter_data_directory(), make_clock(), mode};
}

DataDirectory Invocation::resolve_data_directory() const {
  using Path = std::filesystem::path;
  if (has_option("home")) return {options.at("home")};
  if (const std::string configured_path = get_environment_variable("FIELDPOST_HOME"); !configured_path.empty())
    return {configured_path};
  if (const Path xdg_data_home = get_environment_variable("XDG_DATA_HOME"); xdg_data_home.is_absolute())
    return {xdg_data_home / "fieldpost"};
  if (const Path user_home = get_environment_variable("HOME"); !user_home.empty())
    return {user_home / ".local" / "share" / "fieldpost"};
  throw UserError("Say where the home is, with --home or FIELDPOST_HOME.");
}

Clock Invocation::make_clock(bool is_running) const {
  if (!has_option("now")) return get_system_time;
  const Time start = parse_time(options.at("now"));
  if (!is_running) return [start] { return start; };
  return [start, steady_start = std::chrono::steady_clock::now()] {
    return start + std::chrono::floor<Duration>(std::chrono::steady_clock::now() - steady_start);
  };
}

std::string format_diagnostic(const Diagnostic& diagnostic, const Templates& templates) {
  return templates.render_message({"problem"_msg,
                                   {{"file", diagnostic.file},
                                    {"line", diagnostic.line},
                                    {"why", make_message_argument(diagnostic.cause)},
                                    {"clause", diagnostic.clause},
                                    {"suggestion", diagnostic.suggestion}}});
}

}  // namespace fieldpost
