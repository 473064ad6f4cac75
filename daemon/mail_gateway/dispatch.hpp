#pragma once

#include <memory>
#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/mail_gateway/backoff.hpp"
#include "daemon/platform/progress.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/transport/sender.hpp"

namespace fieldpost {

// Sends queued mail, as far as the server and the quotas allow. A rejection is attributed to a mail only if its status
// code concerns the mail, or if the server accepts a mail for another recipient immediately afterwards. Otherwise it is
// attributed to the account, and all mail stays queued.
class Dispatcher {
 public:
  explicit Dispatcher(AppContext& app)
      : app_(app), sender_(mail::open_sender(app.config.outbox)), backoff_(app.config.outbox) {}

  // Sends the mail that is due, and returns the time of the next call.
  Time send_due_mail();
  // Returns whether the server rejected all mail on the last attempt.
  bool is_failing() const { return backoff_.has_failures(); }

 private:
  // Returns whether more mail may be ready to send immediately.
  bool send_batch(const std::vector<MailRow>& mails, Progress& progress);
  // Returns whether the account works, although a mail to `recipient` has just failed with `failure_status`.
  bool is_account_working(const std::string& recipient, mail::Delivery::Status failure_status);
  void report_quota_backlog(Progress& progress);

  AppContext& app_;
  std::unique_ptr<mail::Sender> sender_;
  Backoff backoff_;
  Backoff alert_command_backoff_{mail::Account()};
};

// Requeues each mail that the server rejected, unless its address has since lost its access. Returns the number
// requeued.
int requeue_rejected_mail(AppContext& app);

}  // namespace fieldpost
