#pragma once

#include <string>

// Interactive prompts. Each throws `UserError` at the end of input.
namespace fieldpost::terminal {

// Returns whether standard input and standard output are both terminals.
bool is_interactive();

// Prints `question`, and returns the trimmed answer, or `default_answer` if it is empty.
std::string prompt_line(const std::string& question, const std::string& default_answer = "");

// Prints `question`, and returns the untrimmed answer, which is read with echo off.
std::string prompt_secret(const std::string& question);

}  // namespace fieldpost::terminal
