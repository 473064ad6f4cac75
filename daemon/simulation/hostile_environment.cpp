#include "daemon/simulation/hostile_environment.hpp"

#include <format>

#include "daemon/mail_gateway/intake.hpp"
#include "daemon/service/service.hpp"

namespace fieldpost {

void HostileEnvironment::serve_and_deliver(Time now) {
  is_outbox_down_ = random_.roll_percent(is_outbox_down_ ? 60 : 4);
  run_round(now);
  if (!random_.roll_percent(2)) return;
  clock_offset_ = std::chrono::days(400);
  run_round(now);
  clock_offset_ = {};
  run_round(now);
}

bool HostileEnvironment::has_latest_mail(const std::string& address) const {
  const auto entry = last_mail_bounced_.find(address);
  return !is_outbox_down_ && entry != last_mail_bounced_.end() && !entry->second;
}

void HostileEnvironment::run_round(Time now) {
  if (is_outbox_down_) {
    process_inbox(app_, *mail::open_inbox(app_.config.inbox));
    return;
  }
  serve_once(app_);
  mail_clients_.collect_mail([&](const std::string& address, const std::string& message_id) {
    return deliver_mail(address, message_id, now);
  });
}

bool HostileEnvironment::deliver_mail(const std::string& address, const std::string& message_id, Time now) {
  const bool is_bounced = address != app_.config.referee && random_.roll_percent(4);
  last_mail_bounced_[address] = is_bounced;
  if (!is_bounced) {
    oracle_.record_delivery(message_id, now);
    return true;
  }
  // A delivery status notification, as in RFC 3464.
  mail_clients_.send_mail("mailer-daemon@example.org", mail_clients_.get_base_address(),
                          std::format("--part\nContent-Type: text/plain\n\nDelivery failed.\n"
                                      "--part\nContent-Type: message/delivery-status\n\n"
                                      "Reporting-MTA: dns; example.org\n\n"
                                      "Final-Recipient: rfc822; {}\nAction: failed\nStatus: 5.2.2\n\n"
                                      "--part\nContent-Type: text/rfc822-headers\n\n"
                                      "Message-ID: <{}>\n\n--part--\n",
                                      address, message_id),
                          now,
                          "MIME-Version: 1.0\nContent-Type: multipart/report; report-type=delivery-status; "
                          "boundary=part\n");
  return false;
}

}  // namespace fieldpost
