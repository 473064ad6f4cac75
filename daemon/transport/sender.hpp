#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "daemon/transport/account.hpp"

namespace fieldpost::mail {

struct Envelope {
  std::string from;
  std::string to;
  std::string message_id;  // names the Maildir file, so that a retry creates no duplicate
  std::string bytes;
};

struct Delivery {
  enum class Status {
    sent,                 // the server or the Maildir has stored it durably
    rejected,             // a permanent RFC 3463 error of this message or its recipient
    unconfirmed_failure,  // refused or unconfirmed, and the cause may be this message or the account
    unavailable,          // no message can be sent until the server or the disk works again
    login_refused,        // like `unavailable`, because the server refused the credentials
  };
  Status status = Status::sent;
  std::string detail;  // the error and its remedy; never a secret
};

class Sender {
 public:
  virtual ~Sender() = default;

  // Returns one result for each attempted message of `batch`, in order. Stops after the first that is neither `sent`
  // nor `rejected`, or after a minute. Never throws for a failure to send.
  virtual std::vector<Delivery> send_batch(std::span<const Envelope> batch) = 0;
};

// Returns the Maildir or SMTP sender of `account`, which connects on first use.
std::unique_ptr<Sender> open_sender(const Account& account);

}  // namespace fieldpost::mail
