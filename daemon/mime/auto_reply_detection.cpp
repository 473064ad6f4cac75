#include "daemon/mime/auto_reply_detection.hpp"

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_message_id_bytes = 998;

// Returns the first word of the header `name`, in lower case.
std::string get_header_keyword(const Part& message, std::string_view name) {
  const auto value = message.get_header(name);
  return to_lower_case(value.substr(0, value.find_first_of(" ;(")));
}

bool has_null_sender(const Part& message) {
  return message.has_header("return-path") && !message.get_header("return-path").contains("@");
}

std::string get_sender_local_part(const Part& message) {
  const auto addresses = parse_addresses(message.get_header("from"));
  return to_lower_case(slice_before(addresses.empty() ? message.get_header("from") : addresses.front(), "@"));
}

bool is_daemon_name(std::string_view text) {
  return contains_any(to_lower_case(text), {"mailer-daemon", "mailer_daemon", "mailerdaemon", "mail-daemon",
                                            "mailer daemon", "mail deliver"});
}

bool is_from_postmaster(const Part& message) {
  return is_one_of(get_sender_local_part(message), {"postmaster", "post_master"});
}

bool is_from_no_reply(const Part& message) {
  return is_one_of(get_sender_local_part(message), {"noreply", "no-reply", "donotreply", "do-not-reply"});
}

// Mail rules and some older responders set no header, and only prefix the subject.
bool has_auto_reply_subject(const Part& message) {
  std::string prefix = get_subject_prefix(message);
  // A person may answer or forward an auto-reply.
  const std::size_t tags_end = prefix.starts_with('[') ? prefix.rfind(']') + 1 : 0;
  if (starts_with_any(trim(std::string_view(prefix).substr(tags_end)), {"re:", "aw:", "sv:", "fw:", "fwd:"}))
    prefix.resize(tags_end);
  std::erase_if(prefix, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return prefix.starts_with("auto:") || contains_any(prefix, {"automaticreply",
                                                              "automatedreply",
                                                              "automaticresponse",
                                                              "automatedresponse",
                                                              "autoreply",
                                                              "autorespons",
                                                              "outofoffice",
                                                              "outoftheoffice",
                                                              "vacationreply",
                                                              "automatischeantwort",
                                                              "abwesenheitsnotiz",
                                                              "réponseautomatique",
                                                              "respuestaautomática",
                                                              "respostaautomática",
                                                              "rispostaautomatica",
                                                              "automatischantwoord",
                                                              "automatisksvar",
                                                              "automatisktsvar",
                                                              "autosvar",
                                                              "automaattinenvastaus",
                                                              "odpowiedźautomatyczna",
                                                              "automatickáodpověď",
                                                              "automatikusválasz",
                                                              "автоматическийответ",
                                                              "автоответ",
                                                              "自動応答",
                                                              "自動返信",
                                                              "自动答复",
                                                              "自动回复",
                                                              "自動回覆",
                                                              "자동회신"});
}

}  // namespace

bool is_from_mail_server(const Part& message) {
  const auto return_path = message.get_header("return-path");
  // A person who runs a server may write as its postmaster, but then has a return path.
  if (is_from_postmaster(message) && (!return_path.contains("@") || is_daemon_name(return_path))) {
    return true;
  }
  return is_daemon_name(message.get_header("from")) || message.has_header("x-failed-recipients") ||
         (has_null_sender(message) && !message.get_header("from").contains("@"));
}

bool is_from_system_address(const Part& message) {
  return is_from_postmaster(message) || is_from_no_reply(message) || has_null_sender(message) ||
         is_daemon_name(message.get_header("return-path"));
}

std::string get_subject_prefix(const Part& message) {
  const std::string subject = decode_header(message.get_header("subject"));
  // A gateway or a mail rule may put tags first, as in "[EXTERNAL] Automatic reply: [game] ...".
  std::string_view remaining_text = trim(subject);
  while (remaining_text.starts_with('[') && remaining_text.contains(']'))
    remaining_text = trim(slice_after(remaining_text, "]"));
  const std::string_view tags = trim(subject).substr(0, trim(subject).size() - remaining_text.size());
  if (!tags.empty() && !remaining_text.contains('[')) return fold_case(tags);
  return fold_case(std::string(tags).append(slice_before(remaining_text, "[")));
}

std::string find_automatic_header(const Part& message) {
  for (const char* name : {"X-Fieldpost-Kind", "X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Autoreply-From",
                           "X-MS-Exchange-Generated-Message-Source", "List-Id", "List-Post", "Mailing-List"}) {
    if (message.has_header(to_lower_case(name))) return name;
  }
  if (message.type == "multipart/report") return "Content-Type";
  if (!is_one_of(get_header_keyword(message, "auto-submitted"), {"", "no"})) return "Auto-Submitted";
  if (is_one_of(get_header_keyword(message, "precedence"), {"bulk", "junk", "list", "auto_reply"})) {
    return "Precedence";
  }
  if (get_header_keyword(message, "x-apple-action") == "vacation") return "X-Apple-Action";
  if (has_null_sender(message) || is_daemon_name(message.get_header("return-path"))) {
    return "Return-Path";
  }
  if (is_from_mail_server(message) || is_from_no_reply(message)) return "From";
  return has_auto_reply_subject(message) ? "Subject" : "";
}

bool is_possibly_automatic(const Part& message) {
  return get_header_keyword(message, "x-auto-response-suppress") == "all" || message.has_header("list-unsubscribe") ||
         message.has_header("x-ms-exchange-inbox-rules-loop") || is_from_postmaster(message) ||
         !message.get_header("from").contains("@");
}

std::string parse_message_id(std::string_view header) {
  const auto line = slice_before(header, "\n");
  return to_single_line(line.contains("<") ? slice_before(slice_after(line, "<"), ">") : line, max_message_id_bytes);
}

}  // namespace fieldpost::mail
