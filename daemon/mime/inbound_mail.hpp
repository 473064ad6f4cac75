#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace fieldpost::mail {

inline constexpr std::size_t max_mail_bytes = 25'000'000;
inline constexpr std::size_t max_header_bytes = 256'000;
inline constexpr int max_nesting_depth = 20;
inline constexpr std::size_t max_file_count = 6;
inline constexpr std::size_t max_total_file_bytes = 10'000'000;

// The contents of a non-delivery report. A delay notification is not a bounce.
struct Bounce {
  std::string message_id;               // the failed mail's, without angle brackets; "" if it is not quoted
  std::string recipient;                // "" if it is not named
  std::string reason;                   // one line
  std::string status;                   // the enhanced status code, such as "5.1.1"; "" if there is none
  std::vector<std::string> candidates;  // addresses that may have failed, the likeliest first
  std::string text;                     // the subject, threading headers and all parts, including the returned copy
};

// Text that was removed from an inbound mail, so that the receipt can report any order in it.
struct OmittedText {
  std::string history;  // quoted, earlier or forwarded mail, without quote marks
  std::string signature;
  std::string struck;     // struck-through text in HTML
  std::string automatic;  // the body of an automatic mail, which would otherwise be `input_text`
};

// An attached image, or a data file such as an army list.
struct InboundFile {
  std::string file_name;
  std::string image_type;  // a result of detect_image_type()
  bool is_inline = false;  // the HTML embeds it
  std::string bytes;
};

// An incoming message, reduced to the fields that fieldpost uses. All text is valid UTF-8. Automatic mail has an empty
// `input_text`.
struct InboundMail {
  std::string from;                       // one bare address; "" if there is none, or several
  std::vector<std::string> recipients;    // To and Cc
  std::vector<std::string> delivered_to;  // Delivered-To and similar headers, which reveal a Bcc
  std::string subject;
  std::string message_id;   // without angle brackets
  std::string in_reply_to;  // without angle brackets
  std::int64_t date = 0;    // the Date header as a Unix time; 0 if it is absent or invalid
  bool dmarc_failed = false;
  bool is_automatic = false;      // a bounce, auto-reply, read receipt, list mail or fieldpost's own mail
  std::string automatic_header;   // the header that sets `is_automatic`
  bool may_be_automatic = false;  // it has a header found in both automatic and human mail
  std::optional<Bounce> bounce;
  OmittedText omitted;
  std::string input_text;             // the sender's own text, then any attached orders, with LF line endings
  std::optional<Message> read_error;  // why `input_text` is empty
  std::vector<std::string> skipped_attachments;  // attachments that were not read, such as orders.docx
  std::vector<InboundFile> files;                // within `max_file_count` and `max_total_file_bytes`
};

// Returns the headers of `message` and the empty line after them, up to `max_header_bytes`.
std::string_view get_header_block(std::string_view message);

// Parses `bytes`, and never throws for malformed content. If `full_size` exceeds `max_mail_bytes`, only the headers are
// needed. Uses only the Authentication-Results of `trusted_server`.
InboundMail parse_inbound_mail(std::string_view bytes, std::size_t full_size, std::string_view trusted_server);

}  // namespace fieldpost::mail
