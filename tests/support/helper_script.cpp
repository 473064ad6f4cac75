#include "support/helper_script.hpp"

#include <stdexcept>

namespace fieldpost::test {
namespace {

std::string capture_output(const Arguments& command, std::string_view input) {
  auto result = run_process(command, input);
  if (result.status != 0) throw std::runtime_error("a helper script failed: " + result.err);
  return std::move(result.out);
}

}  // namespace

Arguments make_python_command(const std::string& script, const Arguments& arguments) {
  // Only Debian's Python can import Debian's packages.
  Arguments command{"/usr/bin/python3", "-B", get_script_path(script)};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

std::string get_script_path(const std::string& name) { return SUPPORT_DIR "/" + name; }

std::string pack_fields(const Fields& fields) {
  std::string packed;
  for (const auto& field : fields) {
    packed.append(std::to_string(field.size())).append(":").append(field);
  }
  return packed;
}

Fields call_python(const std::string& script, const Arguments& arguments, const Fields& input) {
  const auto packed = capture_output(make_python_command(script, arguments), pack_fields(input));
  Fields fields;
  for (std::size_t offset = 0; offset < packed.size(); offset += fields.back().size()) {
    const auto start = packed.find(':', offset) + 1;
    fields.push_back(packed.substr(start, std::stoul(packed.substr(offset, start - offset))));
    offset = start;
  }
  return fields;
}

void make_certificates(const std::filesystem::path& directory) {
  capture_output({get_script_path("mailhost.sh"), "certify", directory}, "");
}

}  // namespace fieldpost::test
