#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fieldpost::mail {

struct Attachment {
  std::string name;
  std::string content_type;
  std::string bytes;
  std::string content_id;  // set for an image that the HTML references as cid:...
};

// One message to one recipient. Addresses are bare.
struct Draft {
  std::string from;
  std::string from_name;
  std::string to;
  std::string to_name;
  std::string reply_to;
  std::string subject;
  std::string kind;         // X-Fieldpost-Kind
  std::string message_id;   // without angle brackets
  std::string in_reply_to;  // untrusted; "" unless this is a reply
  std::int64_t date = 0;    // Unix time
  std::string text;
  std::string html;  // "" for a text-only message
  std::vector<Attachment> attachments;
};

// Returns `draft` serialized with CRLF line endings. Throws `std::invalid_argument` for an unsafe address. Thread-safe.
std::string compose_message(const Draft& draft);

}  // namespace fieldpost::mail
