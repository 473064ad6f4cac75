#pragma once

#include <map>

#include "daemon/games/game.hpp"

namespace fieldpost {

// One transaction, and the games that it has loaded. A change and all the mail that it causes are committed atomically.
class UnitOfWork {
 public:
  explicit UnitOfWork(AppContext& app_context, Transaction::Access access = Transaction::Access::write)
      : app(app_context),
        store(app_context.store),
        transaction_(app_context.store, access),
        time_(app_context.clock()) {}

  Game& get_game(RowId id) { return games_.try_emplace(id, app, id).first->second; }
  Game& get_game(const std::string& name) { return get_game(require_game(store, name)); }
  Time get_time() const { return time_; }

  void commit();

  AppContext& app;
  Store& store;

 private:
  Transaction transaction_;
  Time time_;
  std::map<RowId, Game> games_;
};

}  // namespace fieldpost
