#pragma once

#include <map>
#include <string>

namespace fieldpost::test {

// Overrides for the default From (ana@example.org), To (turns@example.org), Subject, Date and Message-ID (unique per
// mail). Values are ASCII.
using Headers = std::map<std::string, std::string>;
using NamedMails = std::map<std::string, std::string>;

// Returns a reply in each mail client's format. A parser must extract `input_text` and ignore `quoted_text`.
NamedMails make_client_replies(const std::string& input_text, const std::string& quoted_text,
                               const Headers& headers = {});

// Returns bounces, auto-replies, a read receipt and list mail, each containing `embedded_text`.
NamedMails make_automatic_mails(const std::string& embedded_text, const Headers& headers = {});

}  // namespace fieldpost::test
