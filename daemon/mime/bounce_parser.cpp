#include "daemon/mime/bounce_parser.hpp"

#include "base/text.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/auto_reply_detection.hpp"
#include "daemon/mime/charset.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_report_part_bytes = 64'000;
constexpr std::size_t max_candidate_count = 16;

// The decoded leaves of a delivery report, by purpose.
struct ReportText {
  std::string notice;  // the human-readable part
  std::string status;  // RFC 3464 fields
  std::string copy;    // the returned message or its headers
};

void collect_report_text(const Part& part, ReportText& report) {
  for (const Part& child : part.parts) collect_report_text(child, report);
  if (part.content.empty() || !starts_with_any(part.type, {"text/", "message/"})) return;
  const bool is_copy = part.type.starts_with("message/") || part.type == "text/rfc822-headers";
  std::string& target = part.type.ends_with("delivery-status") ? report.status : is_copy ? report.copy : report.notice;
  if (target.size() >= max_report_part_bytes) return;
  const auto bytes = std::string_view(part.content).substr(0, max_report_part_bytes);
  target += normalize_text(to_utf8(bytes, part.get_parameter("charset"))) + "\n\n";
}

// Returns the offset of the first header of a returned message that is inline in `notice`, or the size of `notice` if
// there is none.
std::size_t find_inline_copy_offset(std::string_view notice) {
  const auto lower_case_notice = to_lower_case(notice);
  auto offset = notice.size();
  for (const auto* name : {"\nreceived:", "\nreturn-path:", "\nfrom:", "\nreply-to:", "\nsubject:", "\nmessage-id:",
                           "\ndkim-signature:"}) {
    offset = std::min(offset, lower_case_notice.find(name));
  }
  return offset;
}

// Returns the unfolded values of the fields called `name`, wherever they are in `text`.
std::vector<std::string> find_field_values(std::string_view text, std::string_view name) {
  std::vector<std::string> values;
  bool in_field = false;
  for (const auto line : split_lines(text)) {
    if (in_field && starts_with_any(line, {" ", "\t"})) {
      values.back() += line;
      continue;
    }
    in_field = line.contains(":") && to_lower_case(trim(slice_before(line, ":"))) == name;
    if (in_field) values.emplace_back(trim(slice_after(line, ":")));
  }
  return values;
}

std::string find_field_value(std::string_view text, std::string_view name) {
  const auto values = find_field_values(text, name);
  return values.empty() ? "" : std::string(trim(values.front()));
}

ReportText read_report_text(const Part& message, std::string_view bytes) {
  ReportText report;
  collect_report_text(message, report);
  // A multipart whose boundary is not the declared one has no parts.
  if (report.notice.empty() && report.status.empty()) {
    const auto body = bytes.substr(get_header_block(bytes).size(), max_report_part_bytes);
    report.notice = normalize_text(to_utf8(body, ""));
  }
  const std::size_t copy_offset = find_inline_copy_offset(report.notice);
  if (trim(report.status).empty()) report.status = report.notice;
  report.copy += report.notice.substr(copy_offset);
  report.notice.resize(copy_offset);
  return report;
}

// Returns the first group of fields in `status` that reports a failure, or nullopt. RFC 3464 has one group for each
// recipient.
std::optional<std::string_view> find_failed_group(std::string_view status) {
  for (; !status.empty(); status = slice_after(status, "\n\n")) {
    const auto group = slice_before(status, "\n\n");
    // "expired" is not in the RFC, but SendGrid sends it.
    if (starts_with_any(to_lower_case(find_field_value(group, "action")), {"fail", "expired"})) {
      return group;
    }
  }
  return {};
}

bool has_non_failure_action(std::string_view status) {
  return std::ranges::any_of(find_field_values(status, "action"), [](const std::string& action) {
    return starts_with_any(to_lower_case(action), {"delayed", "deliver", "relayed", "expanded"});
  });
}

// Returns whether `message`, a report without an Action field and with the text `notice`, reports a failure. Such
// reports come from old servers, which write English.
bool is_failure_notice(const Part& message, std::string_view notice) {
  const std::string subject = get_subject_prefix(message);
  const std::string notice_text = to_lower_case(to_single_line(notice, notice.size()));
  if (contains_any(subject, {"warning", "delay"}) ||
      contains_any(notice_text,
                   {"not yet been delivered", "will be retried", "still being retried", "attempts will continue",
                    "will keep trying", "warning only", "warning message only", "has been delayed", "is delayed",
                    "do not need to resend", "do not need to re-send"})) {
    return false;
  }
  if (is_from_mail_server(message) || message.get_parameter("report-type") == "delivery-status") {
    return true;
  }
  // Auto-replies and people use these senders too, so the text must report a failure.
  return is_from_system_address(message) && !subject.starts_with("re:") &&
         contains_any(subject + " " + notice_text, {"undeliver", "not be delivered", "not deliver", "delivery fail",
                                                    "failure notice", "returned mail", "user unknown", "no such user"});
}

void append_addresses(std::string_view text, std::vector<std::string>& addresses) {
  while (!text.empty() && addresses.size() < max_candidate_count) {
    auto word = text.substr(0, text.find_first_of(" \t\n<>()[]\",;:"));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    word = slice_before(word, "..");
    if (word.ends_with('.')) word.remove_suffix(1);
    if (is_valid_address(word) && !std::ranges::contains(addresses, word)) {
      addresses.emplace_back(word);
    }
  }
}

// Returns the addresses that may have failed, the likeliest first. Free text is searched only if no field names the
// recipient, because it also names the sender and the postmaster.
std::vector<std::string> find_candidate_recipients(const Part& message, const ReportText& report,
                                                   std::string_view failed_group) {
  std::vector<std::string> addresses;
  append_addresses(find_field_value(failed_group, "original-recipient"), addresses);
  append_addresses(find_field_value(failed_group, "final-recipient"), addresses);
  append_addresses(message.get_header("x-failed-recipients"), addresses);
  const bool has_recipient_field = !addresses.empty();
  if (!has_recipient_field) append_addresses(report.notice, addresses);
  append_addresses(find_field_value(report.copy, "to"), addresses);
  if (!has_recipient_field) append_addresses(report.copy, addresses);
  // The report is addressed to the sender of the failed message.
  const auto senders = parse_addresses(message.get_header("to"));
  std::ranges::stable_partition(addresses, [&](const std::string& address) {
    return !std::ranges::contains(senders, get_address_key(address), get_address_key);
  });
  return addresses;
}

// Returns the line of `notice` with the server's reply, or else the one that names `recipient`.
std::string find_reason(std::string_view notice, std::string_view recipient) {
  std::string_view reason;
  for (const auto line : split_lines(notice)) {
    if (contains_any(line, {"550", "551", "552", "553", "554", " 5.", "#5."})) return to_single_line(line);
    if (reason.empty() && line.contains(recipient)) reason = line;
  }
  return to_single_line(reason.empty() ? notice : reason);
}

// Returns the first RFC 3463 failure code in `text`, or "".
std::string find_status_code(std::string_view text) {
  constexpr std::size_t max_code_length = 9;
  while (!text.empty()) {
    const auto word = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (starts_with_any(word, {"4.", "5."}) && word.size() <= max_code_length && std::ranges::count(word, '.') == 2 &&
        is_digit(word.back())) {
      return std::string(word);
    }
  }
  return "";
}

}  // namespace

std::optional<Bounce> read_bounce(const Part& message, std::string_view bytes) {
  // A read receipt or an abuse report proves that the message was delivered.
  if (is_one_of(message.get_parameter("report-type"), {"disposition-notification", "feedback-report"})) {
    return {};
  }
  const ReportText report = read_report_text(message, bytes);
  const auto failed_group = find_failed_group(report.status);
  if (!failed_group && (has_non_failure_action(report.status) || !is_failure_notice(message, report.notice))) {
    return {};
  }
  const std::string_view fields = failed_group.value_or("");

  Bounce bounce;
  bounce.candidates = find_candidate_recipients(message, report, fields);
  if (!bounce.candidates.empty()) bounce.recipient = bounce.candidates.front();
  bounce.message_id = parse_message_id(find_field_value(report.copy, "message-id"));
  if (bounce.message_id.empty()) bounce.message_id = parse_message_id(message.get_header("in-reply-to"));
  // The copy contains a token, so the reason never comes from it.
  bounce.reason = to_single_line(slice_after(find_field_value(fields, "diagnostic-code"), ";"));
  if (bounce.reason.empty()) bounce.reason = to_single_line(find_field_value(fields, "status"));
  if (bounce.reason.empty()) bounce.reason = find_reason(report.notice, bounce.recipient);
  bounce.status = find_status_code(find_field_value(fields, "status") + " " + bounce.reason);
  bounce.text = decode_header(message.get_header("subject"));
  for (const std::string_view text :
       std::initializer_list<std::string_view>{message.get_header("in-reply-to"), message.get_header("references"),
                                               report.copy, report.notice, report.status}) {
    bounce.text.append("\n").append(text);
  }
  return bounce;
}

}  // namespace fieldpost::mail
