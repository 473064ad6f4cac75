#include "daemon/games/game.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/store/access_grants.hpp"

#include <format>
#include <ranges>

#include "base/text.hpp"
#include "daemon/games/campaign_files.hpp"
#include "daemon/platform/files.hpp"
#include "engine/loader/loader.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/amendments.hpp"

#include <utility>

namespace fieldpost {
namespace {

std::string format_not_found(const std::string& kind, const std::string& name, std::vector<std::string> known_names) {
  const std::string suggestion = find_closest(name, known_names);
  known_names.resize(std::min<std::size_t>(known_names.size(), 20));
  return "There is no " + kind + " called “" + name + "”. " +
         (suggestion.empty() ? "There are: " + join(known_names, ", ") + "." : "Did you mean " + suggestion + "?");
}

}  // namespace

Game::Game(AppContext& app, RowId id)
    : row(get_game_row(app.store, id)),
      app_(app),
      campaign_snapshot_(load_campaign_snapshot(app.store, id)),
      campaign_(load_campaign(campaign_snapshot_.settings, load_time_zone(campaign_snapshot_.timezone))) {
  StoredWorld stored_world = load_world(app.store, id);
  world_ = unpack_world(stored_world.world);
  input_count_ = saved_input_count_ = stored_world.input_count;
  packed_world_ = std::move(stored_world.world);
}

const Campaign& Game::get_campaign() const { return get_effective_campaign(*campaign_, world_); }

const Templates& Game::get_templates() const {
  if (!templates_) {
    constexpr std::string_view directory = "templates/";
    Templates::Files overrides;
    std::vector<Message> errors;
    try {
      overrides = read_directory(app_.data_directory.get_template_directory(row.name));
    } catch (const std::exception& error) {
      errors.push_back({"templates-unreadable"_msg, {{"detail", error.what()}}});
    }
    for (const auto& [path, text] : campaign_snapshot_.files) {
      if (path.starts_with(directory)) overrides.emplace(path.substr(directory.size()), text);
    }
    templates_ = overrides.empty() && errors.empty() ? Templates::get_default()
                                                     : std::make_shared<const Templates>(overrides, std::move(errors));
  }
  return *templates_;
}

RenderContext Game::make_render_context(const Contact& recipient) const {
  return recipient.timezone.empty() ? make_render_context()
                                    : RenderContext{load_time_zone(recipient.timezone), &get_rules()};
}

const Blob& Game::get_packed_world() {
  if (packed_world_.bytes.empty()) packed_world_ = pack_world(world_);
  return packed_world_;
}

void Game::save_snapshot(SnapshotKind kind, int turn, const Blob& world, RowId restored_from) {
  add_snapshot(app_.store, get_id(), {0, turn, kind, FIELDPOST_VERSION, input_count_, restored_from}, world);
}

DryRun::DryRun(Game& game) : game_(game), savepoint_(game.app_.store) { game.is_dry_run_ = true; }

DryRun::~DryRun() {
  game_.is_dry_run_ = false;
  if (auto world = std::exchange(game_.world_before_dry_run_, std::nullopt)) game_.world_ = std::move(*world);
}

bool Game::has_restricted_referee() const {
  return !list_referee_player_ids(app_.store, row.id).empty() ||
         !list_accessible_players(app_.store, row.id, app_.config.referee).empty() ||
         !list_player_grants(app_.store, row.id, referee).empty();
}

InputResult Game::apply_input(const Input& input) {
  if (is_dry_run_) {
    // The original is moved aside, so that references to its elements stay valid.
    if (!world_before_dry_run_) world_before_dry_run_ = std::exchange(world_, World(world_));
    return fieldpost::apply_input(*campaign_, world_, input);
  }
  const int turn = world_.public_state.turn;
  // A player's input never runs a turn, so the world need not be packed for it.
  const Blob world_before = input.sender == no_player || input.sender == referee ? get_packed_world() : Blob();
  packed_world_ = {};
  InputResult input_result = fieldpost::apply_input(*campaign_, world_, input);
  if (input_result.sends_reports) save_snapshot(SnapshotKind::closing, turn, world_before);
  append_to_journal(app_.store, get_id(), ++input_count_, input);
  if (input_result.started_turn) save_snapshot(SnapshotKind::opening, world_.public_state.turn, get_packed_world());
  if (app_.input_observer) app_.input_observer(*this, input, input_result);
  return input_result;
}

UndoPoint Game::find_undo_point() const {
  // Snapshots that were themselves undone are later in the store, but have a higher report count.
  const std::vector<Snapshot> snapshots = list_snapshots(app_.store, get_id());
  World restored_world;
  const auto closing_snapshot = std::find_if(snapshots.rbegin(), snapshots.rend(), [&](const Snapshot& candidate) {
    if (candidate.kind != SnapshotKind::closing || candidate.turn > world_.public_state.turn) return false;
    restored_world = load_snapshot_world(app_.store, candidate.id);
    return restored_world.report_count < world_.report_count;
  });
  if (closing_snapshot == snapshots.rend()) reject_order("nothing-to-undo"_msg);
  return {closing_snapshot->id, closing_snapshot->input_count, std::move(restored_world)};
}

void Game::undo(Input input) {
  auto [snapshot_id, input_count, restored_world] = find_undo_point();
  save_snapshot(SnapshotKind::undone, world_.public_state.turn, get_packed_world());
  input.time = read_journal(app_.store, get_id(), input_count, input_count + 1).at(0).now;
  restore_before_turn(restored_world, world_, input.time);
  world_ = std::move(restored_world);
  packed_world_ = {};
  append_to_journal(app_.store, get_id(), ++input_count_, input);
  save_snapshot(SnapshotKind::restored, world_.public_state.turn, get_packed_world(), snapshot_id);
}

void Game::preserve_open_asks(RowId undone_snapshot_id) {
  if (!copy_open_asks(load_snapshot_world(app_.store, undone_snapshot_id), world_)) return;
  packed_world_ = {};
  save_snapshot(SnapshotKind::prompts_copied, world_.public_state.turn, get_packed_world(), undone_snapshot_id);
}

bool copy_open_asks(const World& source, World& target) {
  // The end of a game empties its queue without answering anything.
  if (source.public_state.is_over) return false;
  const auto is_ask = [](const Question& question) { return question.kind == "ask"; };
  auto open_asks = source.queue | std::views::filter(is_ask);
  // The same holds for a player's removal, which the undo may have reverted.
  const auto is_superseded = [&](const Question& question) {
    return is_ask(question) && (!source.is_eliminated(question.related_player) ||
                                find_by(source.queue, &Question::number, question.number) != nullptr);
  };
  if (std::erase_if(target.queue, is_superseded) == 0 && open_asks.empty()) return false;
  target.queue.append_range(open_asks);
  std::ranges::sort(target.queue, {}, &Question::number);
  return true;
}

World Game::load_opening_world(int turn) const {
  const auto snapshot = find_last_snapshot(app_.store, get_id(), SnapshotKind::opening, turn);
  if (!snapshot || turn > world_.public_state.turn) {
    throw UserError(std::format("{} has turns 1 to {}.", row.name, world_.public_state.turn));
  }
  return load_snapshot_world(app_.store, snapshot->id);
}

void Game::save() {
  if (input_count_ != saved_input_count_) save_world(app_.store, get_id(), input_count_, get_packed_world());
  saved_input_count_ = input_count_;
  save_game_row(app_.store, row);
}

RowId require_game(Store& store, const std::string& name) {
  if (const auto game = find_game(store, name)) return game->id;
  const auto names = list_games(store) | std::views::transform(&GameRow::name) | std::ranges::to<std::vector>();
  if (names.empty()) throw UserError("There is no game yet. Start one with “fieldpost new”.");
  throw UserError(format_not_found("game", name, names));
}

PlayerId require_player(const World& world, const std::string& name) {
  const PlayerId player_id = world.public_state.find_player(name);
  if (player_id != no_player) return player_id;
  const auto names =
      world.public_state.players | std::views::transform(&PlayerInfo::name) | std::ranges::to<std::vector>();
  throw UserError(format_not_found("player", name, names));
}

}  // namespace fieldpost
