#include "daemon/transport/connection.hpp"

#include <curl/curl.h>
#include <poll.h>
#include <pthread.h>
#include <format>

#include <array>
#include <csignal>
#include <vector>

#include "daemon/mime/ascii.hpp"
#include "daemon/transport/credentials.hpp"
#include "daemon/transport/imap_response.hpp"
#include "daemon/transport/login_transcript.hpp"

namespace fieldpost::mail {
namespace {

// Blocks SIGPIPE in this thread for its lifetime. TLS can write to a closed socket even while reading or closing, and
// libcurl's own guard is not thread-safe.
class SigpipeGuard {
 public:
  SigpipeGuard() {
    sigemptyset(&sigpipe_set_);
    sigaddset(&sigpipe_set_, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &sigpipe_set_, &previous_mask_);
  }
  SigpipeGuard(const SigpipeGuard&) = delete;
  SigpipeGuard& operator=(const SigpipeGuard&) = delete;
  ~SigpipeGuard() {
    const timespec zero_timeout{};
    sigtimedwait(&sigpipe_set_, nullptr, &zero_timeout);
    pthread_sigmask(SIG_SETMASK, &previous_mask_, nullptr);
  }

 private:
  sigset_t sigpipe_set_{};
  sigset_t previous_mask_{};
};

struct ServerUrl {
  std::string scheme;
  std::string server;
  std::string mailbox_name;
};

// Error messages never include `text`, because it may contain a password.
ServerUrl parse_server_url(const std::string& text, const Protocol& protocol) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
  const auto get_part = [&](CURLUPart url_part, unsigned flags = 0) {
    char* part = nullptr;
    curl_url_get(url.get(), url_part, &part, flags);
    const std::unique_ptr<char, void (*)(void*)> owner(part, curl_free);
    return std::string(part == nullptr ? "" : part);
  };
  const bool is_parsed = curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_ALLOW_SPACE) == 0;
  const auto scheme = get_part(CURLUPART_SCHEME);
  if (!is_parsed || !is_one_of(scheme, {protocol.scheme, std::format("{}s", protocol.scheme)}) ||
      !get_part(CURLUPART_USER).empty() || !get_part(CURLUPART_PASSWORD).empty()) {
    throw MailError(
        std::format("{0}.url in fieldpost.yaml must look like {1}s://mail.example.org, "
                    "{1}://mail.example.org or maildir:FOLDER, with no user or password in it.",
                    protocol.section, protocol.scheme));
  }
  auto mailbox_name = get_part(CURLUPART_PATH, CURLU_URLDECODE);
  mailbox_name.erase(0, mailbox_name.find_first_not_of('/'));
  mailbox_name.erase(mailbox_name.find_last_not_of('/') + 1);
  return {scheme, get_part(CURLUPART_HOST) + ':' + get_part(CURLUPART_PORT, CURLU_DEFAULT_PORT), mailbox_name};
}

// Returns the format string for `code`. {0} is the server, {1} the section of fieldpost.yaml, {2} the setting that
// holds the secret, {3} the scheme and {4} libcurl's error text.
std::string_view get_error_template(CURLcode code, bool is_token) {
  switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
      return "Cannot reach {0}: {4}. Check the network, and the host and port of {1}.url in "
             "fieldpost.yaml.";
    case CURLE_OPERATION_TIMEDOUT:
      return "{0} did not answer in time. Check the network, and that the port of {1}.url in "
             "fieldpost.yaml suits its scheme ({3}s:// for TLS, {3}:// for STARTTLS).";
    case CURLE_PEER_FAILED_VERIFICATION:
      return "The certificate of {0} cannot be trusted. Check the host of {1}.url in "
             "fieldpost.yaml and this machine's clock; for a private authority, set {1}.ca_file.";
    case CURLE_SSL_CACERT_BADFILE:
      return "Cannot load the certificates to check {0} with. Make {1}.ca_file in fieldpost.yaml "
             "name a readable PEM file.";
    case CURLE_USE_SSL_FAILED:
      return "{0} does not offer STARTTLS, and fieldpost never logs in unencrypted. Use {3}s:// "
             "for {1}.url in fieldpost.yaml.";
    case CURLE_SSL_CONNECT_ERROR:
      return "Cannot start TLS with {0}. If that port expects STARTTLS, use {3}:// for {1}.url in "
             "fieldpost.yaml.";
    case CURLE_LOGIN_DENIED:
    case CURLE_AUTH_ERROR:
      return is_token ? "{0} refused the login. Check {1}.user and {2} in fieldpost.yaml; the "
                        "token may have expired, or lack the right to this mailbox."
                      : "{0} refused the login. Check {1}.user and {2} in fieldpost.yaml. Gmail "
                        "and Fastmail need an app password; Microsoft needs {1}.token_command.";
    default:
      return "Cannot talk to {0}: {4}. If this lasts, check {1}.url in fieldpost.yaml.";
  }
}

int record_transcript(CURL* /*handle*/, curl_infotype type, char* data, std::size_t size, void* transcript) {
  auto& login_transcript = *static_cast<LoginTranscript*>(transcript);
  if (type == CURLINFO_HEADER_OUT) login_transcript.add_client_line({data, size});
  if (type == CURLINFO_HEADER_IN) login_transcript.add_server_line({data, size});
  return 0;
}

}  // namespace

struct Connection::State {
  State(Account settings, const Protocol& server_protocol)
      : account(std::move(settings)), protocol(server_protocol), url(parse_server_url(account.url, server_protocol)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    const SigpipeGuard guard;
    curl_multi_remove_handle(multi, easy);
    curl_easy_cleanup(easy);
    curl_multi_cleanup(multi);
  }

  [[noreturn]] void throw_error(CURLcode code, const Credentials& credentials = {}) const {
    const char* const reason = curl_easy_strerror(code);
    std::string message =
        std::vformat(get_error_template(code, credentials.is_token),
                     std::make_format_args(url.server, protocol.section, credentials.setting, protocol.scheme, reason));
    if (const std::string errors = transcript.get_errors(); !errors.empty()) message += " The server said: " + errors;
    if (code == CURLE_LOGIN_DENIED || code == CURLE_AUTH_ERROR) throw LoginError(message);
    throw MailError(message);
  }

  template <typename Setting>
  void set_option(CURLoption option, Setting value) const {
    if (const auto code = curl_easy_setopt(easy, option, value); code != CURLE_OK) throw_error(code);
  }

  void configure_handle(const Credentials& credentials, const char* mechanisms) {
    // libcurl takes the EHLO name from the path, or else sends the bare host name, which servers reject. RFC 5321,
    // section 4.1.4, allows an address literal.
    const char* path = protocol.scheme == smtp_protocol.scheme ? "%5B127.0.0.1%5D" : "";
    set_option(CURLOPT_URL, std::format("{}://{}/{}", url.scheme, url.server, path).c_str());
    transcript = LoginTranscript(credentials.secret);
    set_option(CURLOPT_DEBUGFUNCTION, record_transcript);
    set_option(CURLOPT_DEBUGDATA, &transcript);
    set_option(CURLOPT_VERBOSE, 1L);
    set_option(CURLOPT_CONNECT_ONLY, 1L);
    set_option(CURLOPT_NOSIGNAL, 1L);
    set_option(CURLOPT_PROXY, "");
    set_option(CURLOPT_TCP_KEEPALIVE, 1L);
    set_option(CURLOPT_USE_SSL, long{CURLUSESSL_ALL});
    set_option(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
    if (!account.ca_file.empty()) set_option(CURLOPT_CAINFO, account.ca_file.c_str());
    if (account.user.empty() || mechanisms == nullptr) return;
    set_option(CURLOPT_USERNAME, account.user.c_str());
    set_option(credentials.is_token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD, credentials.secret.c_str());
    set_option(CURLOPT_LOGIN_OPTIONS, mechanisms);
  }

  // Connects, and logs in with one of the SASL `mechanisms`, or not at all if that is null. Returns false if the server
  // offers none of them. Uses the multi interface, because only it can poll `interrupt_fd` while it waits.
  bool connect(const Credentials& credentials, const char* mechanisms) {
    if (easy == nullptr || multi == nullptr) throw_error(CURLE_FAILED_INIT);
    configure_handle(credentials, mechanisms);
    const SigpipeGuard guard;
    if (curl_multi_add_handle(multi, easy) != CURLM_OK) throw_error(CURLE_FAILED_INIT);
    const auto deadline = make_deadline(account.timeout);
    int running_count = 0;
    while (curl_multi_perform(multi, &running_count) == CURLM_OK && running_count > 0) {
      curl_waitfd interrupt{account.interrupt_fd, CURL_WAIT_POLLIN, 0};
      curl_multi_poll(multi, &interrupt, account.interrupt_fd < 0 ? 0 : 1, 100, nullptr);
      check_interrupt();
      if (std::chrono::steady_clock::now() > deadline) throw_error(CURLE_OPERATION_TIMEDOUT);
    }
    const CURLMsg* completion = curl_multi_info_read(multi, &running_count);
    if (completion == nullptr) throw_error(CURLE_FAILED_INIT);
    const CURLcode result = completion->data.result;
    if (result == CURLE_LOGIN_DENIED && !transcript.has_login_attempt()) return false;
    if (result != CURLE_OK) throw_error(result, credentials);
    set_option(CURLOPT_VERBOSE, 0L);
    curl_easy_getinfo(easy, CURLINFO_ACTIVESOCKET, &socket);
    return true;
  }

  void check_interrupt() const {
    if (poll_descriptor(account.interrupt_fd, POLLIN, {}, make_deadline({})) == PollResult::ready) {
      throw MailError(std::format("Stopped while waiting for {}.", url.server));
    }
  }

  [[noreturn]] void throw_timeout() const {
    check_interrupt();
    throw_error("stopped answering");
  }

  [[noreturn]] void throw_error(std::string_view error) const {
    throw MailError(
        std::format("{} {}. If this lasts, check the network and {}.url in "
                    "fieldpost.yaml.",
                    url.server, error, protocol.section));
  }

  Account account;
  Protocol protocol;
  ServerUrl url;
  LoginTranscript transcript;
  CURL* easy = curl_easy_init();
  CURLM* multi = curl_multi_init();
  curl_socket_t socket = CURL_SOCKET_BAD;
};

Connection::Connection(const Account& account, const Protocol& protocol) {
  [[maybe_unused]] static const auto init_result = curl_global_init(CURL_GLOBAL_DEFAULT);
  state_ = std::make_unique<State>(account, protocol);
  const Credentials credentials = read_credentials(account, protocol.section);
  const auto reconnect = [&](const char* mechanisms) {
    state_ = std::make_unique<State>(account, protocol);
    return state_->connect(credentials, mechanisms);
  };
  // By default libcurl prefers GSSAPI and DIGEST-MD5, which often fail with a plain password, and never falls back. The
  // connection is encrypted, so PLAIN is safe.
  if (state_->connect(credentials, credentials.is_token ? "AUTH=OAUTHBEARER;AUTH=XOAUTH2" : "AUTH=PLAIN;AUTH=LOGIN")) {
    return;
  }
  if (!credentials.is_token) {
    if (protocol.scheme == imap_protocol.scheme && !state_->transcript.is_login_disabled()) {
      reconnect(nullptr);
      send_imap_login(credentials);
      return;
    }
    if (reconnect("AUTH=CRAM-MD5") || reconnect("AUTH=DIGEST-MD5;AUTH=NTLM")) return;
  }
  throw LoginError(std::format("{} offers no way to log in with {} in fieldpost.yaml. It may need {}.", get_server(),
                               credentials.setting, credentials.is_token ? "a password" : "OAuth 2, by token_command"));
}

// libcurl 7.88 cannot be configured to use LOGIN instead of a mechanism that the server offers.
void Connection::send_imap_login(const Credentials& credentials) {
  const std::string command = std::format("a LOGIN {} {}\r\n", imap::quote_string(state_->account.user),
                                          imap::quote_string(credentials.secret));
  state_->transcript.add_client_line(command);
  send(command);
  imap::ResponseReader reader;
  while (true) {
    const auto response = reader.read_response();
    if (!response) {
      reader.append_bytes(receive());
      continue;
    }
    state_->transcript.add_server_line(std::format("* {} {}", response->name, response->text));
    if (response->tag != "a") continue;
    if (response->name != "ok") state_->throw_error(CURLE_LOGIN_DENIED, credentials);
    return;
  }
}

Connection::~Connection() {
  const SigpipeGuard guard;
  const auto logout_command = state_->protocol.logout_command;
  std::size_t sent_count = 0;
  curl_easy_send(state_->easy, logout_command.data(), logout_command.size(), &sent_count);
}

const std::string& Connection::get_server() const { return state_->url.server; }
const std::string& Connection::get_mailbox_name() const { return state_->url.mailbox_name; }

void Connection::send(std::string_view bytes) {
  const SigpipeGuard guard;
  const auto& account = state_->account;
  while (!bytes.empty()) {
    std::size_t sent_count = 0;
    const auto code = curl_easy_send(state_->easy, bytes.data(), bytes.size(), &sent_count);
    if (code == CURLE_OK) {
      bytes.remove_prefix(sent_count);
    } else if (code != CURLE_AGAIN) {
      state_->throw_error("closed the connection");
    } else if (poll_descriptor(state_->socket, POLLOUT, {&account.interrupt_fd, 1}, make_deadline(account.timeout)) !=
               PollResult::ready) {
      state_->throw_timeout();
    }
  }
}

std::string Connection::receive(std::chrono::milliseconds min_timeout) {
  auto bytes = try_receive(make_deadline(std::max(state_->account.timeout, min_timeout)), {});
  if (bytes.empty()) state_->throw_timeout();
  return bytes;
}

std::string Connection::try_receive(Deadline deadline, std::span<const int> wake_fds) {
  const SigpipeGuard guard;
  std::vector<int> all_wake_fds(wake_fds.begin(), wake_fds.end());
  all_wake_fds.push_back(state_->account.interrupt_fd);
  std::array<char, 16'384> buffer;
  // Reads before polling, because TLS may have buffered bytes that are no longer in the socket.
  while (true) {
    std::size_t received_count = 0;
    const auto code = curl_easy_recv(state_->easy, buffer.data(), buffer.size(), &received_count);
    if (code == CURLE_OK && received_count > 0) return {buffer.data(), received_count};
    if (code != CURLE_AGAIN) state_->throw_error("closed the connection");
    if (poll_descriptor(state_->socket, POLLIN, all_wake_fds, deadline) != PollResult::ready) return "";
  }
}

}  // namespace fieldpost::mail
