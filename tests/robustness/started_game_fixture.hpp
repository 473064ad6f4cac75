#pragma once

#include <string>

#include "robustness/robustness_helpers.hpp"

namespace fieldpost::test {

// A game whose invitations and first reports have been sent.
struct OpenGameFixture : DaemonFixture {
  explicit OpenGameFixture(const Arguments& options = {}, const std::string& setup = three_player_setup)
      : DaemonFixture(options) {
    start_game(setup);
    first_mails = serve_once();
  }
  SentMail get_report(const std::string& name) const { return get_single_mail(first_mails, name, "report"); }
  std::string get_token_address(const std::string& name) const { return get_report(name).get_address("Reply-To"); }
  std::string get_fists_destination() const { return get_destination(*this, "Ana", "Iron Fists"); }
  Mails deliver_and_serve(const std::string& message) {
    deliver_mail(message);
    return serve_once();
  }

  Mails first_mails;
};

}  // namespace fieldpost::test
