#pragma once

#include <string>
#include <string_view>

namespace fieldpost::mail {

struct Reply {
  std::string input_text;    // no blank line at either end, and no LF after the last line
  bool has_history = false;  // the text also contained quoted, earlier or forwarded mail
  std::string history;       // the lines of that mail, without quote marks
  std::string signature;     // the lines after "-- "
};

// Separates quotations, their attributions, earlier mail and the signature from `text`, a result of `normalize_text()`.
// Detection is by format, so it is language-independent. An ambiguous line is retained, and the receipt lists it as
// unread.
Reply split_reply(std::string_view text);

}  // namespace fieldpost::mail
