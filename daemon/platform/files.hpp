#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

#include "base/message.hpp"

namespace fieldpost {

// An error that the referee can fix. Its message states the cause and the remedy.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Returns the content of `path`, or of standard input if `path` is "-". Throws `UserError`, without reading it all, if
// it exceeds `max_bytes`.
std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{64} << 20U);
void write_bytes(const std::filesystem::path& path, std::string_view bytes);

// Returns every file below `directory`, by relative path; none if it does not exist. Skips hidden files and editors'
// backups.
std::map<std::string, std::string> read_directory(const std::filesystem::path& directory);

Value read_document(std::string_view bytes);

// Runs `task`, and sets `file` on each diagnostic that it throws without one.
template <class Task>
auto with_file_context(const std::string& file, Task task) {
  try {
    return task();
  } catch (ValidationError& validation_error) {
    for (Diagnostic& diagnostic : validation_error.diagnostics) {
      if (diagnostic.file.empty()) diagnostic.file = file;
    }
    throw;
  }
}

}  // namespace fieldpost
