#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/process.hpp"

// Runs the helper scripts in this directory.
namespace fieldpost::test {

using Fields = std::vector<std::string>;

Arguments make_python_command(const std::string& script, const Arguments& arguments);
std::string get_script_path(const std::string& name);

// Serializes `fields` in the format that fields.py parses.
std::string pack_fields(const Fields& fields);

// Runs `script` with `input` on stdin and returns its output fields. Throws if it fails.
Fields call_python(const std::string& script, const Arguments& arguments, const Fields& input);

// Writes ca.pem, and cert.pem and key.pem for localhost, to `directory`.
void make_certificates(const std::filesystem::path& directory);

}  // namespace fieldpost::test
