#pragma once

#include <functional>
#include <optional>

#include "daemon/config/config.hpp"
#include "daemon/mime/message_writer.hpp"
#include "daemon/store/store.hpp"
#include "engine/turn/input.hpp"

namespace fieldpost {

class Game;

using Clock = std::function<Time()>;

inline Time get_system_time() { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

// Per-thread configuration, database connection and clock.
struct AppContext {
  AppContext(DataDirectory directory, Clock time_source, Store::Mode mode = Store::Mode::read_write)
      : data_directory(std::move(directory)),
        config(load_config(data_directory)),
        store(data_directory.get_store_path(), mode),
        clock(std::move(time_source)),
        token_key(store.get_property("token_key")) {}

  DataDirectory data_directory;
  Config config;
  Store store;
  Clock clock;
  std::string token_key;
  // Called with each input after it is applied.
  std::function<void(const Game&, const Input&, const InputResult&)> input_observer;
  // Called with each mail when it is queued.
  std::function<void(const mail::Draft&)> mail_observer;
};

}  // namespace fieldpost
