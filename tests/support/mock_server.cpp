#include "support/mock_server.hpp"

#include <stdexcept>

namespace fieldpost::test {

MockServer::MockServer(const std::string& scheme) {
  make_certificates(directory_.get_path());
  write_file(directory_ / "password", "secret\n");
  write_file(directory_ / "transcript", "");
  server_ = std::make_unique<Subprocess>(make_python_command("mock_server.py", {directory_.get_path(), scheme}));
  wait_until([this] { return !server_->is_running() || server_->read_stdout().ends_with('\n'); });
  if (server_->read_stdout().empty())
    throw std::runtime_error("mock server failed to start: " + server_->read_stderr());
  url_ = scheme + "://127.0.0.1:" + std::to_string(std::stoi(server_->read_stdout()));
}

mail::Account MockServer::get_account(const std::string& user) const {
  return {.url = url_, .user = user, .password_file = directory_ / "password", .ca_file = directory_ / "ca.pem"};
}

void MockServer::inject_failure(const std::string& pattern, const std::string& action, int repeat_count,
                                int skip_count) {
  send_instruction({"add_rule", pattern, action, std::to_string(repeat_count), std::to_string(skip_count)});
}

void MockServer::clear_failures() { send_instruction({"clear_rules"}); }
void MockServer::remove_capability(const std::string& capability) {
  send_instruction({"disable_capability", capability});
}
void MockServer::add_capability(const std::string& capability) { send_instruction({"add_capability", capability}); }

void MockServer::set_message_limit(int count) { send_instruction({"set_message_limit", std::to_string(count)}); }

void MockServer::renumber_uids() { send_instruction({"change_uid_validity"}); }

void MockServer::add_mail(const std::string& message, std::int64_t time, const std::string& mailbox, int copy_count) {
  send_instruction({"add_message", message, std::to_string(time), mailbox, std::to_string(copy_count)});
}

std::string MockServer::get_transcript() const { return read_file(directory_ / "transcript"); }

std::vector<std::string> MockServer::get_received_messages() const {
  std::vector<std::string> messages;
  for (const auto& file : list_files(directory_ / "received")) messages.push_back(read_file(file));
  return messages;
}

void MockServer::send_instruction(const Fields& instruction) {
  std::filesystem::rename(write_file(directory_ / "draft", pack_fields(instruction)),
                          directory_ / ("instruction-" + std::to_string(instruction_count_++)));
}

}  // namespace fieldpost::test
