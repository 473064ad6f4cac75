#pragma once

#include <memory>
#include <optional>
#include <string>

#include "daemon/games/app_context.hpp"
#include "daemon/store/contacts.hpp"
#include "daemon/store/games.hpp"
#include "daemon/templating/templates.hpp"
#include "engine/turn/campaign.hpp"

namespace fieldpost {

// The snapshot that an undo restores.
struct UndoPoint {
  RowId snapshot_id = 0;
  std::int64_t input_count = 0;
  World world;
};

// One game, loaded for the duration of a transaction. Each change is appended to the journal.
class Game {
 public:
  Game(AppContext& app, RowId id);

  RowId get_id() const { return row.id; }
  const World& get_world() const { return world_; }
  // Returns the campaign with the amendments in force applied.
  const Campaign& get_campaign() const;
  const Rules& get_rules() const { return get_campaign().rules; }
  const CampaignSnapshot& get_campaign_snapshot() const { return campaign_snapshot_; }
  const Templates& get_templates() const;
  RenderContext make_render_context(const Contact& recipient) const;
  RenderContext make_render_context() const { return {campaign_->calendar.zone, &get_rules()}; }

  // Whether a referee plays or there is a second referee, so that a referee's mail may have to hide secrets.
  bool has_restricted_referee() const;

  InputResult apply_input(const Input& input);
  // Restores the state before the last turn ran, and pauses. Calls `reject_order` if none has run.
  void undo(Input input);
  // Returns the snapshot that `undo` would restore. Calls `reject_order` if there is nothing to undo.
  UndoPoint find_undo_point() const;
  // After `undo`, applies `copy_open_asks` to the world of the snapshot `undone_snapshot_id`.
  void preserve_open_asks(RowId undone_snapshot_id);
  // Returns the world at the opening of `turn`, which must have opened and not been undone.
  World load_opening_world(int turn) const;

  // Writes any changes to the store.
  void save();

  // Returns whether a `DryRun` is active, so that `apply_input` changes a copy of the world and records nothing.
  bool is_dry_run() const { return is_dry_run_; }

  GameRow row;

 private:
  friend class DryRun;

  const Blob& get_packed_world();
  void save_snapshot(SnapshotKind kind, int turn, const Blob& world, RowId restored_from = 0);

  AppContext& app_;
  CampaignSnapshot campaign_snapshot_;
  std::shared_ptr<const Campaign> campaign_;
  mutable std::shared_ptr<const Templates> templates_;
  World world_;
  std::int64_t input_count_ = 0;
  std::int64_t saved_input_count_ = 0;
  Blob packed_world_;  // empty once the world has changed
  bool is_dry_run_ = false;
  std::optional<World> world_before_dry_run_;
};

// Discards, on destruction, every change to `game` and its store since construction. It must be
// inside a transaction.
class DryRun {
 public:
  explicit DryRun(Game& game);
  DryRun(const DryRun&) = delete;
  DryRun& operator=(const DryRun&) = delete;
  ~DryRun();

 private:
  Game& game_;
  Savepoint savepoint_;
};

// Replaces the players' questions to the referee in `target` with those that are open in `source`, with their numbers
// and due times. Returns whether `target` changed.
bool copy_open_asks(const World& source, World& target);

// Returns the id of the game `name`. Throws a `UserError` that lists the games if there is none.
RowId require_game(Store& store, const std::string& name);

// Returns the id of the player `name`. Throws a `UserError` that lists the players if there is none.
PlayerId require_player(const World& world, const std::string& name);

}  // namespace fieldpost
