#include "support/client_formats.hpp"

#include "support/helper_script.hpp"

namespace fieldpost::test {
namespace {

NamedMails generate_mails(const std::string& kind, Fields input, const Headers& headers) {
  for (const auto& [name, value] : headers) input.insert(input.end(), {name, value});
  const auto fields = call_python("clients.py", {kind}, input);
  NamedMails mails;
  for (std::size_t index = 0; index + 1 < fields.size(); index += 2) mails[fields[index]] = fields[index + 1];
  return mails;
}

}  // namespace

NamedMails make_client_replies(const std::string& input_text, const std::string& quoted_text, const Headers& headers) {
  return generate_mails("cases", {input_text, quoted_text}, headers);
}

NamedMails make_automatic_mails(const std::string& embedded_text, const Headers& headers) {
  return generate_mails("automatic", {embedded_text}, headers);
}

}  // namespace fieldpost::test
