#include "base/yaml.hpp"

#include <cstdint>
#include <cstdlib>

#include "base/message.hpp"

// Any input parses or throws `ValidationError` with a valid line number.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fieldpost::read_yaml({reinterpret_cast<const char*>(data), size});
  } catch (const fieldpost::ValidationError& validation_error) {
    const int line = validation_error.diagnostics.front().line;
    if (line < 1 || static_cast<std::size_t>(line) > size) std::abort();
  }
  return 0;
}
