#pragma once

#include <string_view>

namespace fieldpost {

// Returns whether `line` shares a run of seven words with an embedded template, phrase or rulebook, and so was copied
// from our mail. With `is_own_mail_likely`, a run of four words or one of our headings is enough.
bool has_template_words(std::string_view line, bool is_own_mail_likely);

}  // namespace fieldpost
