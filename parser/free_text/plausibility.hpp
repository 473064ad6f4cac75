#pragma once

#include <string_view>

#include "parser/free_text/frame.hpp"

namespace fieldpost::free_text {

// Whether a new name of `command` has a word in lower case, or its other free text starts with no capital. If not, the
// text is plausible, and no thesaurus need be loaded.
bool has_lower_case_text(const Command& command, const Verb& verb);

// The documented syntax takes any words as a message or a new name. Returns false if those of
// `command`, which was read from `line`, are more likely the rest of a sentence: "Story of my life",
// "Away from my desk", "rename Hawks to Kites please".
bool is_text_plausible(const Command& command, const Frame& frame, std::string_view line, const Thesauri& thesauri);

}  // namespace fieldpost::free_text
