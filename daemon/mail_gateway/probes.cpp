#include "daemon/mail_gateway/probes.hpp"

#include <thread>

#include "base/containers.hpp"
#include "daemon/config/daemon_control.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/mime/message_parser.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/store/service_state.hpp"
#include "daemon/transport/inbox_batch.hpp"

namespace fieldpost {
namespace {

using ProbeStatus = Probe::ProbeStatus;

constexpr const char* probe_kind = "probe";
constexpr std::string_view probe_subject_prefix = "fieldpost doctor ";
constexpr std::size_t probe_id_bytes = 4;
constexpr const char* awaited_marker = "awaited";

// Calls `poll_results` with exponential backoff.
void await_probes(const std::vector<Probe>& probes, Duration timeout, const std::function<void()>& poll_results) {
  using std::chrono::milliseconds;
  const mail::Deadline deadline = mail::make_deadline(timeout);
  milliseconds poll_interval(50);
  while (find_by(probes, &Probe::status, ProbeStatus::missing) != nullptr &&
         std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_until(std::min(deadline, mail::make_deadline(poll_interval)));
    poll_interval = std::min(poll_interval * 2, milliseconds(3'000));
    poll_results();
  }
}

bool carries_token(const Config& config, const mail::InboundMail& inbound_mail, const Probe& probe) {
  if (probe.envelope.to == config.address) return inbound_mail.subject.contains(probe.token);
  const auto has_token_tag = [&](const std::string& address) {
    return mail::get_plus_tag(address, config.address) == probe.token;
  };
  return std::ranges::any_of(inbound_mail.recipients, has_token_tag) ||
         std::ranges::any_of(inbound_mail.delivered_to, has_token_tag);
}

// Matches by subject, because some servers rewrite the Message-ID.
void match_probe(const Config& config, const mail::ObservedMessage& observed_message, Probe& probe) {
  const mail::InboundMail inbound_mail =
      mail::parse_inbound_mail(observed_message.bytes, observed_message.bytes.size(), "");
  if (inbound_mail.bounce) {
    if (inbound_mail.bounce->message_id != probe.envelope.message_id &&
        mail::get_address_key(inbound_mail.bounce->recipient) != mail::get_address_key(probe.envelope.to))
      return;
    probe.status = ProbeStatus::bounced;
    probe.detail = inbound_mail.bounce->reason;
  } else if (inbound_mail.subject.contains(probe.subject)) {
    probe.status = carries_token(config, inbound_mail, probe) ? ProbeStatus::arrived : ProbeStatus::stripped;
    probe.detail = observed_message.junk_mailbox;
    const mail::Part headers = mail::parse_headers(observed_message.bytes);
    probe.has_reply_to = headers.get_header("reply-to").contains(probe.token);
    for (const char* header_name : {"List-Id", "List-Post", "Mailing-List"}) {
      if (headers.has_header(mail::to_lower_case(header_name))) probe.list_header = header_name;
    }
    if (mail::to_lower_case(headers.get_header("precedence")) == "list") probe.list_header = "Precedence";
    probe.clock_skew = Time(Duration(observed_message.time)) - get_system_time();
  }
}

void poll_store(const Config& config, Store& store, Probe& probe) {
  const MailRow sent_mail = find_mail_by_message_id(store, probe.envelope.message_id).value_or(MailRow());
  if (sent_mail.state == OutboundState::bounced) {
    probe.status = ProbeStatus::bounced;
    probe.detail = sent_mail.detail;
    return;
  }
  if (const std::string headers = store.get_property(probe.subject); headers != awaited_marker)
    match_probe(config, {headers, get_system_time().time_since_epoch().count()}, probe);
}

void withdraw_if_unsent(Store& store, Probe& probe) {
  Transaction transaction(store);
  MailRow mail = find_mail_by_message_id(store, probe.envelope.message_id).value_or(MailRow());
  if (mail.state != OutboundState::queued || probe.status != ProbeStatus::missing) return;
  probe.status = ProbeStatus::unsent;
  probe.detail = mail.detail.empty() ? get_channel_error(store, Channel::outbox) : mail.detail;
  if (probe.detail.empty()) probe.detail = "The daemon is busy, or has used up its quota for now.";
  mail.state = OutboundState::dropped;
  update_mail(store, mail);
  transaction.commit();
}

}  // namespace

Probe make_probe(const Config& config, bool to_plus_address) {
  const std::string& address = config.address;
  Probe probe{.subject = std::string(probe_subject_prefix) + generate_random_hex(probe_id_bytes),
              .token = generate_random_hex(keyed_hash_length / 2)};
  const mail::Draft draft{.from = address,
                          .from_name = "fieldpost",
                          .to = to_plus_address ? mail::make_plus_address(address, probe.token) : address,
                          .reply_to = to_plus_address ? mail::make_plus_address(address, probe.token) : "",
                          .subject = probe.subject + (to_plus_address ? "" : " [" + probe.token + "]"),
                          .kind = probe_kind,
                          .message_id = generate_random_hex(16) + address.substr(address.rfind('@')),
                          .date = get_system_time().time_since_epoch().count(),
                          .text = "“fieldpost doctor” sent this to test the mailbox. You can delete it.\n"};
  probe.envelope = {address, draft.to, draft.message_id};
  if (mail::is_valid_address(draft.to)) {
    probe.envelope.bytes = mail::compose_message(draft);
  } else {
    probe.status = ProbeStatus::refused;
    probe.detail = "With a token in it, the address is too long for mail.";
  }
  return probe;
}

void send_probes_directly(const Config& config, mail::MailboxMonitor& mailbox_monitor, std::vector<Probe>& probes,
                          Duration timeout) {
  using DeliveryStatus = mail::Delivery::Status;
  const auto sender = mail::open_sender(config.outbox);
  bool is_account_working = false;
  for (Probe& probe : probes) {
    if (probe.status != ProbeStatus::missing) continue;
    const mail::Delivery delivery = sender->send_batch({&probe.envelope, 1}).front();
    is_account_working = is_account_working || delivery.status == DeliveryStatus::sent;
    if (delivery.status == DeliveryStatus::sent) continue;
    const bool concerns_probe = delivery.status == DeliveryStatus::rejected ||
                                (delivery.status == DeliveryStatus::unconfirmed_failure && is_account_working);
    probe.status = concerns_probe ? ProbeStatus::refused : ProbeStatus::unsent;
    probe.detail = delivery.detail;
  }
  await_probes(probes, timeout, [&] {
    for (const mail::ObservedMessage& observed_message : mailbox_monitor.poll_messages()) {
      for (Probe& probe : probes) {
        if (probe.status == ProbeStatus::missing) match_probe(config, observed_message, probe);
      }
    }
  });
}

void send_probes_through_daemon(AppContext& app, std::vector<Probe>& probes, Duration timeout) {
  Transaction transaction(app.store);
  for (const Probe& probe : probes) {
    if (probe.status != ProbeStatus::missing) continue;
    enqueue_composed_mail(app, probe_kind, probe.envelope);
    app.store.set_property(probe.subject, awaited_marker);
  }
  transaction.commit();
  await_probes(probes, timeout, [&] {
    wake_daemon(app.data_directory);
    for (Probe& probe : probes) {
      if (probe.status == ProbeStatus::missing) poll_store(app.config, app.store, probe);
    }
  });
  for (Probe& probe : probes) {
    withdraw_if_unsent(app.store, probe);
    app.store.delete_property(probe.subject);
  }
}

void record_probe(Store& store, const mail::ReceivedMessage& arrival) {
  const std::string_view headers = mail::get_header_block(arrival.bytes);
  const std::size_t start = headers.find(probe_subject_prefix);
  if (start == std::string_view::npos) return;
  const std::string_view subject = headers.substr(start, probe_subject_prefix.size() + 2 * probe_id_bytes);
  if (store.get_property(subject) == awaited_marker) store.set_property(subject, headers);
}

}  // namespace fieldpost
