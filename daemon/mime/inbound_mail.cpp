#include "daemon/mime/inbound_mail.hpp"

#include <utility>

#include "base/text.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/auto_reply_detection.hpp"
#include "daemon/mime/body_extraction.hpp"
#include "daemon/mime/bounce_parser.hpp"
#include "daemon/mime/message_parser.hpp"

namespace fieldpost::mail {
namespace {

std::vector<std::string> collect_addresses(const Part& message, std::initializer_list<std::string_view> names) {
  std::vector<std::string> addresses;
  for (const auto& header : message.headers) {
    if (!is_one_of(header.name, names)) continue;
    std::ranges::move(parse_addresses(header.raw_value), std::back_inserter(addresses));
  }
  return addresses;
}

// Returns the lower-case clauses of Authentication-Results (RFC 8601), without comments and quoted strings, which can
// contain sender-controlled text.
std::vector<std::string> parse_result_clauses(std::string_view header) {
  std::vector<std::string> clauses(1);
  int comment_depth = 0;
  bool is_quoted = false;
  bool is_escaped = false;
  for (const char c : to_lower_case(header)) {
    if (is_escaped || c == '\\') {
      is_escaped = !is_escaped;
    } else if (c == '"' && comment_depth == 0) {
      is_quoted = !is_quoted;
    } else if (!is_quoted && (c == '(' || c == ')')) {
      comment_depth = std::max(comment_depth + (c == '(' ? 1 : -1), 0);
    } else if (!is_quoted && comment_depth == 0) {
      if (c == ';') clauses.emplace_back();
      if (c != ';') clauses.back() += c;
    }
  }
  return clauses;
}

// Returns the authserv-id in the first clause of Authentication-Results. Microsoft's servers may
// omit it and start with a result such as "spf=pass"; such a header is attributed to
// mx.microsoft.com.
std::string_view get_authserv_id(std::string_view first_clause) {
  return first_clause.contains("=") ? "mx.microsoft.com" : slice_before(trim(first_clause), " ");
}

// Returns whether `trusted_server` reported a DMARC failure for `message`. Checks all of that server's headers, so that
// a forged "pass" cannot hide its "fail".
bool has_dmarc_failure(const Part& message, std::string_view trusted_server) {
  if (trusted_server.empty()) return false;
  for (const auto& header : message.headers) {
    if (header.name != "authentication-results") continue;
    auto clauses = parse_result_clauses(header.raw_value);
    if (get_authserv_id(clauses.front()) != to_lower_case(trusted_server)) continue;
    for (auto& clause : clauses) {
      std::erase(clause, ' ');
      if (clause.starts_with("dmarc=fail")) return true;
    }
  }
  return false;
}

InboundMail read_header_fields(const Part& message, std::string_view trusted_server) {
  InboundMail mail;
  const auto authors = collect_addresses(message, {"from"});
  if (authors.size() == 1 && is_valid_address(authors.front())) mail.from = authors.front();
  mail.recipients = collect_addresses(message, {"to", "cc"});
  mail.delivered_to =
      collect_addresses(message, {"delivered-to", "x-original-to", "envelope-to", "x-envelope-to", "x-delivered-to"});
  mail.subject = decode_header(message.get_header("subject"));
  mail.message_id = parse_message_id(message.get_header("message-id"));
  mail.dmarc_failed = has_dmarc_failure(message, trusted_server);
  mail.in_reply_to = parse_message_id(message.get_header("in-reply-to"));
  mail.date = parse_date(message.get_header("date"));
  mail.automatic_header = find_automatic_header(message);
  mail.is_automatic = !mail.automatic_header.empty();
  mail.may_be_automatic = is_possibly_automatic(message);
  return mail;
}

}  // namespace

std::string_view get_header_block(std::string_view message) {
  auto block = message.substr(0, max_header_bytes);
  for (const std::string_view separator : {"\n\r\n", "\n\n"}) {
    const auto offset = block.find(separator);
    if (offset != std::string_view::npos) block = block.substr(0, offset + separator.size());
  }
  return block;
}

InboundMail parse_inbound_mail(std::string_view bytes, std::size_t full_size, std::string_view trusted_server) {
  auto mail = read_header_fields(parse_headers(bytes), trusted_server);
  if (std::max(full_size, bytes.size()) > max_mail_bytes) {
    mail.read_error = Message{"letter-too-large"_msg, {{"megabytes", max_mail_bytes / 1'000'000}}};
  } else if (auto message = parse_message(bytes, max_nesting_depth); !message) {
    mail.read_error = make_too_complex_message();
  } else {
    if (mail.is_automatic || mail.may_be_automatic) {
      mail.bounce = read_bounce(*message, bytes);
    }
    if (mail.bounce && !mail.is_automatic) {
      mail.is_automatic = true;
      mail.automatic_header = "From";
    }
    read_body(std::move(*message), mail);
    if (mail.is_automatic) mail.omitted = {.automatic = std::exchange(mail.input_text, {})};
  }
  return mail;
}

}  // namespace fieldpost::mail
