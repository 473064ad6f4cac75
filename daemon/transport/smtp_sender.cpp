#include "daemon/transport/smtp_sender.hpp"

#include <format>

#include <optional>

#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/transport/connection.hpp"

namespace fieldpost::mail {
namespace {

using Status = Delivery::Status;

constexpr std::size_t max_reply_bytes = 65'536;
// RFC 5321, section 4.5.3.2.6. A shorter timeout could send the message twice.
constexpr std::chrono::minutes data_termination_timeout{10};
// The caller records results and pings systemd's watchdog only between batches.
constexpr std::chrono::minutes max_batch_duration{1};

enum class Stage { sender, recipient, data, message };

struct SmtpReply {
  int code = 0;
  std::string text;  // its lines, joined
};

// Returns `message` encoded for the DATA command (RFC 5321, section 4.5.2).
std::string apply_dot_stuffing(std::string_view message) {
  const auto text = convert_to_crlf(message);
  std::string encoded_text;
  for (std::string_view remaining = text; !remaining.empty(); remaining = slice_after(remaining, "\n")) {
    if (remaining.starts_with('.')) encoded_text += '.';
    encoded_text.append(slice_before(remaining, "\n")) += '\n';
  }
  return encoded_text += ".\r\n";
}

// Returns whether the enhanced status code (RFC 3463, RFC 7505) of a 5xx `reply` refers to the recipient's address or
// the message's size. Providers use every other code for account errors too.
bool is_message_error(Stage stage, const SmtpReply& reply) {
  if (reply.code / 100 != 5) return false;
  const auto status_code = slice_before(reply.text, " ");
  return stage == Stage::recipient ? is_one_of(status_code, {"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10"})
                                   : is_one_of(status_code, {"5.2.3", "5.3.4"});
}

Delivery classify_error_reply(Stage stage, const SmtpReply& reply, const std::string& server) {
  const auto reply_line = to_single_line(std::format("{} {}", reply.code, reply.text));
  if (stage == Stage::sender && reply.code / 100 == 5) {
    return {Status::unavailable, std::format("{} will not take mail from this sender ({}). Check that "
                                             "outbox.user in fieldpost.yaml may send as its address.",
                                             server, reply_line)};
  }
  if (stage == Stage::sender || reply.code == 421) {
    return {Status::unavailable, std::format("{} is not taking mail just now ({}).", server, reply_line)};
  }
  return {
      is_message_error(stage, reply) ? Status::rejected : Status::unconfirmed_failure,
      std::format("{} refused the {} ({}).", server, stage == Stage::recipient ? "recipient" : "message", reply_line)};
}

class SmtpSession {
 public:
  explicit SmtpSession(const Account& account) : connection_(account, smtp_protocol) {}

  Delivery deliver_envelope(const Envelope& envelope) {
    if (needs_reset_) send_command("RSET\r\n");
    needs_reset_ = true;
    auto failure = run_stage(Stage::sender, "MAIL FROM:<" + envelope.from + ">\r\n");
    if (!failure) failure = run_stage(Stage::recipient, "RCPT TO:<" + envelope.to + ">\r\n");
    if (!failure) failure = run_stage(Stage::data, "DATA\r\n");
    if (!failure) failure = run_stage(Stage::message, apply_dot_stuffing(envelope.bytes));
    needs_reset_ = failure.has_value();
    stage_ = Stage::sender;
    return failure.value_or(Delivery{});
  }

  // Returns whether the server may have accepted the message that was being sent.
  bool is_delivery_unconfirmed() const { return stage_ == Stage::message; }

 private:
  std::optional<Delivery> run_stage(Stage stage, std::string_view bytes) {
    stage_ = stage;
    const auto reply = send_command(bytes);
    if (reply.code / 100 == (stage == Stage::data ? 3 : 2)) return {};
    return classify_error_reply(stage, reply, connection_.get_server());
  }

  SmtpReply send_command(std::string_view bytes) {
    connection_.send(bytes);
    SmtpReply reply;
    while (reply.text.size() + input_buffer_.size() < max_reply_bytes) {
      if (!input_buffer_.contains("\n")) {
        input_buffer_ +=
            connection_.receive(is_delivery_unconfirmed() ? data_termination_timeout : std::chrono::minutes());
        continue;
      }
      const std::string line(slice_before(slice_before(input_buffer_, "\n"), "\r"));
      input_buffer_.erase(0, input_buffer_.find('\n') + 1);
      reply.code = static_cast<int>(parse_leading_number(line.substr(0, 3)).value_or(0));
      if (reply.code < 200) break;
      if (line.size() > 4) reply.text += line.substr(4);
      if (line.size() < 4 || line[3] != '-') return reply;
      reply.text += ' ';
    }
    throw MailError(connection_.get_server() + " does not answer in SMTP. Check outbox.url in fieldpost.yaml.");
  }

  Connection connection_;
  std::string input_buffer_;
  Stage stage_ = Stage::sender;
  bool needs_reset_ = false;
};

// Sends one batch, reusing one connection until it fails.
class SmtpBatchSender {
 public:
  explicit SmtpBatchSender(const Account& account) : account_(account) {}

  Delivery deliver_envelope(const Envelope& envelope) {
    if (!is_valid_address(envelope.from)) {
      return {Status::unavailable, "The address in fieldpost.yaml is not one that mail can come from."};
    }
    if (!is_valid_address(envelope.to)) {
      return {Status::rejected, "The recipient's address is not a valid one."};
    }
    // Servers limit the messages per connection, so a failure on a reused one is retried.
    if (session_) {
      auto result = try_deliver(envelope);
      if (result.status != Status::unavailable) return result;
      session_.reset();
    }
    return try_deliver(envelope);
  }

 private:
  Delivery try_deliver(const Envelope& envelope) {
    try {
      if (!session_) session_ = std::make_unique<SmtpSession>(account_);
      return session_->deliver_envelope(envelope);
    } catch (const LoginError& error) {
      return {Status::login_refused, error.what()};
    } catch (const MailError& error) {
      const bool is_unconfirmed = session_ && session_->is_delivery_unconfirmed();
      session_.reset();
      return {is_unconfirmed ? Status::unconfirmed_failure : Status::unavailable, error.what()};
    }
  }

  const Account& account_;
  std::unique_ptr<SmtpSession> session_;
};

class SmtpSender final : public Sender {
 public:
  explicit SmtpSender(Account account) : account_(std::move(account)) {}

  std::vector<Delivery> send_batch(std::span<const Envelope> batch) override {
    std::vector<Delivery> results;
    SmtpBatchSender batch_sender(account_);
    const Deadline deadline = make_deadline(max_batch_duration);
    for (const auto& envelope : batch) {
      const auto status = results.emplace_back(batch_sender.deliver_envelope(envelope)).status;
      if (status != Status::sent && status != Status::rejected) break;
      if (std::chrono::steady_clock::now() > deadline) break;
    }
    return results;
  }

 private:
  Account account_;
};

}  // namespace

std::unique_ptr<Sender> open_smtp_sender(const Account& account) { return std::make_unique<SmtpSender>(account); }

}  // namespace fieldpost::mail
