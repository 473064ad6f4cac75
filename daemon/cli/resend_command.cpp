#include "daemon/cli/resend_command.hpp"

#include <iostream>

#include "daemon/config/daemon_control.hpp"
#include "daemon/mail_gateway/dispatch.hpp"
#include "daemon/service/service.hpp"

namespace fieldpost {
namespace {

int run_resend_command(const Invocation& invocation) {
  AppContext app = invocation.make_app_context();
  const int requeued_count = requeue_rejected_mail(app);
  wake_daemon(app.data_directory);
  if (requeued_count == 0) {
    std::cout << "There is no refused mail to send again.\n";
  } else {
    std::cout << "Queued again: " << requeued_count << ". “fieldpost serve” sends them.\n";
  }
  return 0;
}

}  // namespace

Subcommand make_resend_command() {
  return {"resend",
          "",
          0,
          0,
          "Queue again the mail that your server refused\nMail for an address that has since lost "
          "its access is dropped.",
          {},
          run_resend_command};
}

}  // namespace fieldpost
