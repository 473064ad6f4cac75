#include "daemon/games/verify.hpp"

#include "daemon/platform/progress.hpp"
#include "engine/turn/advance.hpp"

namespace fieldpost {
namespace {

bool is_replay_equal(UnitOfWork& unit_of_work, const Game& game, const Snapshot& start_snapshot,
                     const Snapshot& end_snapshot) {
  try {
    World world = load_snapshot_world(unit_of_work.store, start_snapshot.id);
    const std::vector<Input> inputs =
        read_journal(unit_of_work.store, game.get_id(), start_snapshot.input_count, end_snapshot.input_count);
    if (std::ssize(inputs) != end_snapshot.input_count - start_snapshot.input_count) return false;
    for (const Input& input : inputs) {
      if (end_snapshot.kind == SnapshotKind::restored) {
        World closing_world = load_snapshot_world(unit_of_work.store, end_snapshot.restored_from);
        restore_before_turn(closing_world, world, input.time);
        world = std::move(closing_world);
      } else {
        apply_input(game.get_campaign(), world, input);
      }
    }
    if (end_snapshot.kind == SnapshotKind::prompts_copied)
      copy_open_asks(load_snapshot_world(unit_of_work.store, end_snapshot.restored_from), world);
    return pack_world(world).bytes == pack_world(end_snapshot.id == 0
                                                     ? game.get_world()
                                                     : load_snapshot_world(unit_of_work.store, end_snapshot.id))
                                          .bytes;
  } catch (const DamagedRecord&) {
    return false;
  }
}

}  // namespace

VerificationResult verify_game(UnitOfWork& unit_of_work, const Game& game) {
  std::vector<Snapshot> snapshots = list_snapshots(unit_of_work.store, game.get_id());
  snapshots.push_back(
      {.engine_version = FIELDPOST_VERSION, .input_count = load_world(unit_of_work.store, game.get_id()).input_count});
  VerificationResult result;
  Progress progress("snapshots checked", snapshots.size() - 1);
  for (std::size_t index = 1; index < snapshots.size(); ++index, progress.advance_count()) {
    const Snapshot& start_snapshot = snapshots[index - 1];
    if (start_snapshot.engine_version != FIELDPOST_VERSION || snapshots[index].engine_version != FIELDPOST_VERSION) {
      append_unique(result.skipped_turns, start_snapshot.turn);
    } else {
      append_unique(is_replay_equal(unit_of_work, game, start_snapshot, snapshots[index]) ? result.matching_turns
                                                                                          : result.differing_turns,
                    start_snapshot.turn);
    }
  }
  std::erase_if(result.matching_turns, [&](int turn) {
    return std::ranges::contains(result.differing_turns, turn) || std::ranges::contains(result.skipped_turns, turn);
  });
  return result;
}

}  // namespace fieldpost
