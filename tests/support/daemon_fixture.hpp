#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "support/process.hpp"
#include "support/sent_mail.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {

using Mails = std::vector<SentMail>;

// Ana, Ben and Cleo on 12 by 8 hexes. Ana's Iron Fists (C3) are two hexes from Ben's Rust Mob (C5); no other player can
// see Cleo.
extern const char* const three_player_setup;

// Returns the `mails` of `kind` (any kind if empty) addressed to `name`@example.org.
Mails filter_mails(const Mails& mails, const std::string& name, const std::string& kind = "");
// Returns the only one of `mails` that matches `name` and `kind`, as in `filter_mails`. Throws unless exactly one
// matches.
SentMail get_single_mail(const Mails& mails, const std::string& name, const std::string& kind = "");

// Returns a plain-text mail with a unique Message-ID. `headers` holds complete header lines.
std::string make_mail(const std::string& from, const std::string& to, const std::string& text,
                      const std::string& headers = "");

// Runs the fieldpost executable as turns@example.org, with a temporary data directory and a fake clock.
class DaemonFixture {
 public:
  // With empty `init_options`, the transport is Maildir.
  explicit DaemonFixture(const Arguments& init_options = {});

  std::filesystem::path get_data_directory() const { return temp_directory_ / "home"; }
  // Writes `bytes` to the temporary file `name`, outside the data directory, and returns its path.
  std::string write_temp_file(const std::string& name, std::string_view bytes) const;

  Arguments make_command_line(const Arguments& arguments) const;
  ProcessResult run_command(const Arguments& arguments, std::string_view input = "") const;
  // Runs fieldpost with `arguments` and `input` on stdin, and returns stdout. Throws if the exit status is nonzero.
  std::string run_checked(const Arguments& arguments, std::string_view input = "") const;
  // Returns the parsed output of `arguments` plus --json, with every scalar as text.
  Value run_json(Arguments arguments) const;
  Value get_view(const std::string& player, const std::string& game = "spring") const;

  // Creates a hex-war game from `setup` with a fixed seed.
  void start_game(const std::string& setup = three_player_setup, const std::string& game = "spring") const;
  void advance_to_deadline(const std::string& game = "spring");

  // Advances `now` by one second and puts `message` in the inbox Maildir.
  void deliver_mail(const std::string& message);
  void deliver_reply(const SentMail& mail, const std::string& text);
  // Runs `serve --once` and returns the mail sent since the last call.
  Mails serve_once();
  Mails collect_sent_mail() const;

  // Initially noon on Monday 7 January 2030.
  std::chrono::sys_seconds now;

 private:
  TempDirectory temp_directory_;
  int delivered_count_ = 0;
};

// Returns the item of `list` whose `key` equals `expected`, or a null value.
const Value& find_item(const Value& list, std::string_view key, std::string_view expected);

}  // namespace fieldpost::test
