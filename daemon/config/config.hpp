#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "base/value.hpp"
#include "daemon/transport/account.hpp"
#include "engine/model/record.hpp"

namespace fieldpost {

// The paths of the files in one data directory.
struct DataDirectory {
  std::filesystem::path directory;

  std::filesystem::path get_config_path() const { return directory / "fieldpost.yaml"; }
  std::filesystem::path get_store_path() const { return directory / "fieldpost.db"; }
  std::filesystem::path get_lock_path() const { return directory / "serve.lock"; }
  std::filesystem::path get_wake_fifo_path() const { return directory / "serve.wake"; }
  std::filesystem::path get_template_directory(const std::string& game) const {
    return directory / "games" / game / "templates";
  }
};

struct Config {
  std::string address;
  std::string referee;
  bool token_in_subject = false;
  std::string trusted_server;
  std::string alert_command;  // a shell command; "" for none
  mail::Account inbox;
  mail::Account outbox;
  int per_minute = 0;  // 0 for no limit
  int per_day = 0;
  int replies_per_hour = 0;  // to one sender's mail that has a token
};

// Validates `text` as a fieldpost.yaml, and resolves its paths against `data_directory`.
Config read_config(const DataDirectory& data_directory, std::string_view text);
Config load_config(const DataDirectory& data_directory);

// Creates `data_directory` with `settings` as its fieldpost.yaml. Throws if it is already initialized. `add_files` runs
// before fieldpost.yaml is written, so a failure leaves it uninitialized.
void create_data_directory(const DataDirectory& data_directory, const Value& settings,
                           const std::function<void()>& add_files = {});
void require_uninitialized(const DataDirectory& data_directory);

}  // namespace fieldpost
