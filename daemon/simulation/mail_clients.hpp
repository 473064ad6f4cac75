#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/model/ids.hpp"

namespace fieldpost {

// Simulates the users of a data directory's Maildirs, who read its mail and reply.
class SimulatedMailClients {
 public:
  SimulatedMailClients(std::filesystem::path data_directory, std::string address)
      : data_directory_(std::move(data_directory)), address_(std::move(address)) {}

  // The Reply-To addresses that one person has received.
  struct ReplyAddresses {
    std::string latest;
    std::string report;
    std::string previous_report;
    std::string confirmation;
  };

  using DeliveryFilter = std::function<bool(const std::string& address, const std::string& message_id)>;
  static constexpr std::string_view plain_text_header = "Content-Type: text/plain; charset=utf-8\n";

  // Reads the new mail, except that for which `is_delivered` is false, and marks it all as read.
  void collect_mail(const DeliveryFilter& is_delivered = {});
  // File names are random, so `collect_mail()` reads mail in the order of these calls.
  void record_queued_mail(const std::string& message_id) { queue_indexes_.emplace(message_id, queue_indexes_.size()); }
  ReplyAddresses& get_reply_addresses(const std::string& address) { return reply_addresses_[address]; }
  const std::string& get_base_address() const { return address_; }

  // Writes a mail with the body `text` to the inbox Maildir, with the arrival time `time`. `headers` are complete
  // lines, and include the Content-Type.
  void send_mail(const std::string& from, const std::string& to, const std::string& text, Time time,
                 std::string_view headers = plain_text_header);

 private:
  std::filesystem::path data_directory_;
  std::string address_;
  std::map<std::string, ReplyAddresses> reply_addresses_;
  std::map<std::string, std::size_t> queue_indexes_;  // by Message-ID
  int sent_count_ = 0;
};

}  // namespace fieldpost
