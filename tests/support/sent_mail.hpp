#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "daemon/mime/message_writer.hpp"

namespace fieldpost::test {

// A parsed outbound mail. It is parsed with mimetic, so that the check is independent of GMime, which generates it.
struct SentMail {
  explicit SentMail(std::string_view bytes);

  // Returns the first header called `name`, unfolded and decoded; "" if there is none.
  std::string get_header(std::string_view name) const;
  // Returns the bare address in the header `name`: From, To or Reply-To.
  std::string get_address(std::string_view name) const;
  // Returns whether `text` contains `substring`, in which a space also matches a line break.
  bool contains_text(std::string_view substring) const;

  std::vector<std::pair<std::string, std::string>> headers;
  std::string text;  // with LF line endings, as is `html`
  std::string html;
  std::vector<mail::Attachment> attachments;  // includes inline images
};

}  // namespace fieldpost::test
