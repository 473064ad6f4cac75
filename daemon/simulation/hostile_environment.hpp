#pragma once

#include "daemon/games/unit_of_work.hpp"
#include "daemon/simulation/fairness_oracle.hpp"
#include "daemon/simulation/mail_clients.hpp"
#include "engine/simulation/bot.hpp"

namespace fieldpost {

// The infrastructure in `simulate --hostile`: bounces, outages of the outgoing server, and a system clock that jumps
// forward and is corrected.
class HostileEnvironment {
 public:
  HostileEnvironment(AppContext& app, SimulatedMailClients& mail_clients, FairnessOracle& oracle,
                     RandomGenerator& random)
      : app_(app), mail_clients_(mail_clients), oracle_(oracle), random_(random) {}

  // Runs the daemon at the true time `now`, and delivers or bounces what it sends.
  void serve_and_deliver(Time now);

  // Returns how far the daemon's clock is ahead of the true time.
  Duration get_clock_offset() const { return clock_offset_; }
  // Returns whether all mail for `address` was delivered, so that its latest token is valid.
  bool has_latest_mail(const std::string& address) const;

 private:
  void run_round(Time now);
  // Delivers or bounces the mail `message_id` for `address`. Returns false if it bounces.
  bool deliver_mail(const std::string& address, const std::string& message_id, Time now);

  AppContext& app_;
  SimulatedMailClients& mail_clients_;
  FairnessOracle& oracle_;
  RandomGenerator& random_;
  Duration clock_offset_{};
  bool is_outbox_down_ = false;
  std::map<std::string, bool> last_mail_bounced_;  // by address
};

}  // namespace fieldpost
