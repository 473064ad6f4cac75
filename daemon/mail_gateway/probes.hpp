#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/transport/inbox.hpp"
#include "daemon/transport/mailbox_monitor.hpp"
#include "daemon/transport/sender.hpp"

// A test mail from the mailbox to itself. It is marked as our own mail, which is never answered.
namespace fieldpost {

struct Probe {
  enum class ProbeStatus { missing, refused, unsent, bounced, stripped, arrived };

  mail::Envelope envelope;
  std::string subject;
  std::string token;
  ProbeStatus status = ProbeStatus::missing;  // `stripped` if it came without its token
  std::string detail;                         // the server's response, or the junk folder where it was found
  bool has_reply_to = true;                   // the token in its Reply-To came back
  std::string list_header;                    // a header that shows that it came through a mailing list
  Duration clock_skew{};                      // the server's clock minus ours
};

// Returns a probe with a full-length token, in the address if `to_plus_address`, else in the subject.
Probe make_probe(const Config& config, bool to_plus_address);

// Each sends `probes`, and waits up to `timeout` for their results.
void send_probes_directly(const Config& config, mail::MailboxMonitor& mailbox_monitor, std::vector<Probe>& probes,
                          Duration timeout);
// The running daemon does the sending and reading, so no password is needed here.
void send_probes_through_daemon(AppContext& app, std::vector<Probe>& probes, Duration timeout);

// Stores the headers of `arrival` for `send_probes_through_daemon`, if it is an awaited probe.
void record_probe(Store& store, const mail::ReceivedMessage& arrival);

}  // namespace fieldpost
