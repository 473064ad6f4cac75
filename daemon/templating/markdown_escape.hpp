#pragma once

#include <string>
#include <string_view>

namespace fieldpost {

// Appends `text` to `markdown` so that CommonMark and GitHub's dialect show it literally: it starts no HTML, link,
// image, emphasis, code, table, heading or list. Punctuation that has no meaning in its position is not escaped,
// because the file is often read as plain text.
void append_markdown_text(std::string& markdown, std::string_view text);

// Appends `text` to `markdown` inside a code span or fence. Code has no escapes, so backticks and line breaks are
// replaced.
void append_markdown_code(std::string& markdown, std::string_view text);

// Returns `markdown` without the escapes that append_markdown_text() writes, for a plain-text mail.
std::string remove_markdown_escapes(std::string_view markdown);

}  // namespace fieldpost
