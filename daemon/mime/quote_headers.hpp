#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// Predicates for the lines that mail clients put above earlier mail.
namespace fieldpost::mail {

std::string_view trim_blanks(std::string_view line);
bool is_blank(std::string_view line);
bool ends_with_colon(std::string_view line);

bool has_address(std::string_view text);
bool has_date(std::string_view text);
bool has_date_and_time(std::string_view text);

// Returns whether `text` contains "wrote" in the third person, in one of the common languages.
bool has_attribution_verb(std::string_view text);

// Returns whether `line` is like "________" or "-----Original Message-----", but not YAML's "---".
bool is_separator_line(std::string_view line);

// Returns the offset in `line` of a banner such as "-----Original Message-----".
std::optional<std::size_t> find_history_banner(std::string_view line);

// Returns the value if `line` is like "Sent: ...", "*De :* ..." or "件名：...". YAML keys do not match, because they
// are in lower case or follow a dash.
std::optional<std::string_view> find_header_value(std::string_view line);

}  // namespace fieldpost::mail
