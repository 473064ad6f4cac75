#include "support/mail_host.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "support/helper_script.hpp"

namespace fieldpost::test {
namespace {

sockaddr_in make_loopback_address(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

mail::FileDescriptor open_tcp_socket() { return mail::FileDescriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)); }

}  // namespace

// Linux lets a server bind an already bound port if both sockets set SO_REUSEADDR and the first is not listening, so a
// concurrent test run can never take it.
ReservedPort::ReservedPort() : socket_(open_tcp_socket()) {
  auto address = make_loopback_address(0);
  socklen_t size = sizeof address;
  const int enabled = 1;
  if (bind(socket_.get_fd(), reinterpret_cast<sockaddr*>(&address), size) != 0 ||
      setsockopt(socket_.get_fd(), SOL_SOCKET, SO_REUSEADDR, &enabled, sizeof enabled) != 0 ||
      getsockname(socket_.get_fd(), reinterpret_cast<sockaddr*>(&address), &size) != 0) {
    throw std::runtime_error("cannot reserve a port: " + mail::get_errno_message());
  }
  port_ = ntohs(address.sin_port);
}

bool ReservedPort::is_listening() const {
  auto address = make_loopback_address(port_);
  return connect(open_tcp_socket().get_fd(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
}

bool can_run_cyrus() { return geteuid() == 0 && std::filesystem::exists("/var/cache/fieldpost-test-servers"); }

MailHost::MailHost() : MailHost("") {}

MailHost::MailHost(const std::string& settings) : MailHost(ServerSoftware::dovecot, settings) {}

MailHost::MailHost(ServerSoftware software, const std::string& settings) : software_(software) {
  if (software == ServerSoftware::dovecot) {
    write_file(directory_ / "extra.conf", settings);
    relay_ =
        std::make_unique<Subprocess>(make_python_command("relay.py", {directory_.get_path(), relay_port_.to_string()}));
  }
  make_certificates(directory_.get_path());
  write_file(directory_ / "password", "secret\n");
  start();
}

MailHost::~MailHost() {
  if (!server_) return;
  server_->send_signal(SIGTERM);
  wait_until([this] { return !server_->is_running(); });
}

void MailHost::start() {
  if (server_) return;
  const bool is_dovecot = software_ == ServerSoftware::dovecot;
  Arguments command =
      is_dovecot ? Arguments{get_script_path("mailhost.sh"), "serve"} : Arguments{get_script_path("cyrus-postfix.sh")};
  command.append_range(Arguments{directory_.get_path(), imap_.to_string(), imaps_.to_string(), submission_.to_string(),
                                 smtps_.to_string(), relay_port_.to_string()});
  server_ = std::make_unique<Subprocess>(command);
  const auto is_ready = [&] {
    return std::filesystem::exists(directory_ / (is_dovecot ? "run/master.pid" : "ready")) && imap_.is_listening() &&
           relay_port_.is_listening();
  };
  wait_until([&] { return !server_->is_running() || (relay_ && !relay_->is_running()) || is_ready(); });
  if (!is_ready())
    throw std::runtime_error("mail server failed to start: " + server_->read_stderr() +
                             (relay_ ? relay_->read_stderr() : ""));
}

void MailHost::stop() {
  if (!server_) return;
  server_->send_signal(SIGTERM);
  server_->wait();
  server_.reset();
  wait_until([this] { return !imaps_.is_listening() && !smtps_.is_listening(); });
}

void MailHost::restart() {
  stop();
  start();
}

mail::Account MailHost::make_account(const std::string& url, const std::string& user) const {
  return {.url = url, .user = user, .password_file = directory_ / "password", .ca_file = directory_ / "ca.pem"};
}

mail::Account MailHost::get_imap_account(const std::string& user, Tls tls) const {
  return make_account(tls == Tls::implicit ? "imaps://127.0.0.1:" + imaps_.to_string() + "/INBOX"
                                           : "imap://127.0.0.1:" + imap_.to_string() + "/INBOX",
                      user);
}

mail::Account MailHost::get_smtp_account(const std::string& user, Tls tls) const {
  return make_account(
      tls == Tls::implicit ? "smtps://127.0.0.1:" + smtps_.to_string() : "smtp://127.0.0.1:" + submission_.to_string(),
      user);
}

std::filesystem::path MailHost::get_maildir(const std::string& user) const {
  return directory_ / "mail" / user / "Maildir";
}

void MailHost::submit_mail(const std::string& user, const std::string& to, const std::string& message) const {
  call_python("player.py", {"submit", directory_ / "ca.pem", smtps_.to_string(), user, to}, {message});
}

void MailHost::append_mail(const std::string& user, const std::string& mailbox, const std::string& message,
                           std::int64_t time) const {
  call_python("player.py", {"append", directory_ / "ca.pem", imaps_.to_string(), user, mailbox, std::to_string(time)},
              {message});
}

std::vector<std::string> MailHost::fetch_mail(const std::string& user, const std::string& mailbox,
                                              const std::string& search_query) const {
  return call_python("player.py", {"fetch", directory_ / "ca.pem", imaps_.to_string(), user, mailbox, search_query},
                     {});
}

}  // namespace fieldpost::test
