// The subcommands `doctor` and `serve`.

#include <array>
#include <iomanip>
#include <iostream>

#include "daemon/admin/doctor.hpp"
#include "daemon/cli/backup_commands.hpp"
#include "daemon/cli/init_command.hpp"
#include "daemon/cli/invocation.hpp"
#include "daemon/service/service.hpp"

namespace fieldpost {
namespace {

int run_doctor_command(const Invocation& invocation) {
  const Duration timeout(invocation.get_number_option("wait", 60));
  AppContext app = invocation.make_app_context();
  int failure_count = 0;
  run_diagnostics(app, timeout, [&](const CheckResult& check_result) {
    constexpr std::array labels{"ok", "note", "FAIL"};
    if (check_result.severity == CheckResult::Severity::failure) ++failure_count;
    std::cout << std::left << std::setw(6) << labels.at(static_cast<std::size_t>(check_result.severity))
              << std::setw(14) << check_result.topic << check_result.text << "\n"
              << std::flush;
  });
  std::cout << (failure_count == 0 ? "Nothing failed.\n" : "Mend what failed, and run this again.\n");
  return failure_count == 0 ? 0 : 1;
}

int run_serve_command(const Invocation& invocation) {
  AppContext app(invocation.enter_data_directory(), invocation.make_clock(!invocation.has_option("once")));
  if (invocation.has_option("once")) return serve_once(app) ? 0 : 1;
  run_daemon(app);
  return 0;
}

}  // namespace

std::vector<Subcommand> make_admin_commands() {
  std::vector<Subcommand> commands{
      make_init_command(),
      {"doctor",
       "[--wait SECONDS]",
       0,
       0,
       "Test the home and its mail, and explain what fails\nIt logs in to both servers, and "
       "mails the address and a plus-address of it.\nThe status is 1 if anything failed.",
       {{"wait", "SECONDS", "how long its letters may take to come back; else 60"}},
       run_doctor_command},
      {"serve",
       "[--once]",
       0,
       0,
       "Read mail, run turns and send, until stopped",
       {{"once", "", "do all that is due and exit; 1 if mail failed either way"}},
       run_serve_command}};
  commands.append_range(make_backup_commands());
  return commands;
}

}  // namespace fieldpost
