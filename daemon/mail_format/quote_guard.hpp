#pragma once

#include <span>
#include <string>
#include <string_view>

#include "parser/verb.hpp"

// Some clients quote a mail without quote marks. These functions put `echo_mark` before every line that starts with one
// of `verbs`, whatever template or name it came from.
namespace fieldpost {

// Returns `text` with those lines marked. Also collapses the blank lines that empty sections leave.
std::string guard_text(std::string_view text, std::span<const Verb> verbs);

// Returns `html` with those lines marked. A line starts after any tag that is not inline, so each table cell counts as
// one.
std::string guard_html(std::string_view html, std::span<const Verb> verbs);

}  // namespace fieldpost
