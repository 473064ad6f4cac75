#pragma once

#include <map>

#include "support/daemon_fixture.hpp"
#include "support/mail_host.hpp"

namespace fieldpost::test {

inline Arguments make_init_options(const MailHost& host) {
  const mail::Account inbox = host.get_imap_account("turns@example.org");
  return {"--imap",          inbox.url,
          "--smtp",          host.get_smtp_account("turns@example.org", Tls::starttls).url,
          "--password-file", inbox.password_file.string(),
          "--ca-file",       inbox.ca_file.string()};
}

// A DaemonFixture that uses the servers of a MailHost. Its clock starts at the real time, with which Dovecot timestamps
// mail.
class LiveDaemonFixture : public DaemonFixture {
 public:
  explicit LiveDaemonFixture(const MailHost& host) : DaemonFixture(make_init_options(host)), host_(host) {
    now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    write_file(get_data_directory() / "fieldpost.yaml",
               read_file(get_data_directory() / "fieldpost.yaml") + "  per_minute: 0\n");
  }

  // Returns the mail that `name` has received since the last call, over IMAP.
  Mails fetch_new_mail(const std::string& name) {
    const std::vector<std::string> all_messages = host_.fetch_mail(name + "@example.org");
    const auto first_unread =
        all_messages.begin() + static_cast<std::ptrdiff_t>(std::exchange(read_counts_[name], all_messages.size()));
    Mails mails(first_unread, all_messages.end());
    if (!mails.empty()) reply_addresses_[name] = mails.back().get_address("Reply-To");
    return mails;
  }

  // Waits for the running daemon to send `name` a mail of `kind`, and returns it.
  SentMail wait_for_mail(const std::string& name, const std::string& kind) {
    Mails& pending = pending_mails_[name];
    wait_until([&] {
      for (SentMail& mail : fetch_new_mail(name)) pending.push_back(std::move(mail));
      return !filter_mails(pending, name, kind).empty();
    });
    SentMail matching_mail = get_single_mail(pending, name, kind);
    std::erase_if(pending, [&](const SentMail& mail) { return mail.get_header("X-Fieldpost-Kind") == kind; });
    return matching_mail;
  }

  // Sends `text` over SMTP as a reply to the last mail that `name` fetched.
  void send_reply(const std::string& name, const std::string& text) {
    host_.submit_mail(name + "@example.org", reply_addresses_.at(name),
                      make_mail(name + "@example.org", reply_addresses_.at(name), text));
  }

  // Runs `serve --once` and returns the new mail of `names`.
  Mails serve_and_fetch(const std::vector<std::string>& names) {
    now += std::chrono::seconds(5);
    run_checked({"serve", "--once"});
    Mails mails;
    for (const std::string& name : names) {
      for (SentMail& mail : fetch_new_mail(name)) mails.push_back(std::move(mail));
    }
    return mails;
  }

 private:
  const MailHost& host_;
  std::map<std::string, std::size_t> read_counts_;
  std::map<std::string, std::string> reply_addresses_;
  std::map<std::string, Mails> pending_mails_;
};

}  // namespace fieldpost::test
