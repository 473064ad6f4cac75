#pragma once

#include <string_view>

// Logging to standard error. No password, token or player's text is ever logged.
namespace fieldpost::log {

void write_info(std::string_view message);
void write_warning(std::string_view message);
void disable_info();

}  // namespace fieldpost::log
