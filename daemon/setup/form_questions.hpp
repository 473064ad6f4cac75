#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fieldpost {

// Columns of a form that are not keys of a setup.
inline constexpr const char* first_name_key = "first name";
inline constexpr const char* last_name_key = "last name";
inline constexpr const char* timestamp_key = "timestamp";

// Returns true if `heading` marks its column as one to leave out, as "Notes", "# Paid" and
// "Second choice of faction" do.
bool is_side_question(std::string_view heading);

// Returns the player's keys that `heading` asks for: {"faction"} for "Which army will you play?".
// More than one means that it is ambiguous.
std::vector<std::string> find_question_keys(std::string_view heading);

}  // namespace fieldpost
