#include "daemon/admin/delete_game.hpp"

#include "daemon/games/game.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/durable_file.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/inbound_content.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {
namespace {

std::filesystem::path choose_deletion_backup_path(const AppContext& app, const std::string& name) {
  const std::filesystem::path directory = app.data_directory.directory / "deleted";
  ensure_directory(directory);
  // The random part avoids overwriting the backup of an earlier game of this name.
  return directory /
         (name + cctz::format("-%Y-%m-%d-", app.clock(), cctz::local_time_zone()) + generate_random_hex(4) + ".backup");
}

// Returns the addresses of the active players of `game` who have been sent mail.
std::vector<std::string> list_addresses_to_notify(Store& store, RowId game) {
  std::vector<PlayerId> player_ids = list_mailed_players(store, game);
  try {
    const World world = unpack_world(load_world(store, game).world);
    std::erase_if(player_ids,
                  [&](PlayerId player_id) { return world.public_state.is_over || world.is_eliminated(player_id); });
  } catch (const DamagedRecord&) {
    log::write_warning("the game is damaged, so all its players are treated as active");
  }
  std::vector<std::string> addresses;
  for (const PlayerId player_id : player_ids) {
    if (const auto contact = find_contact(store, game, player_id)) addresses.push_back(contact->address);
  }
  return addresses;
}

}  // namespace

DeletionResult delete_game(AppContext& app, const std::string& name) {
  Store& store = app.store;
  // The write lock prevents the daemon from changing the game between the backup and the deletion.
  Transaction transaction(store);
  const GameRow game = get_game_row(store, require_game(store, name));
  DeletionResult result{create_backup(app.data_directory, choose_deletion_backup_path(app, game.name))};
  const std::vector<std::string> addresses = list_addresses_to_notify(store, game.id);

  detach_mail_records(store, game.id, app.clock());
  delete_game_rows(store, game.id);
  store.delete_property("backup announced in " + game.name);
  store.set_property(get_token_salt_key(game.name), generate_random_hex(8));
  for (const std::string& address : addresses)
    send_alert(app, address, "game-deleted " + game.name, {"game-deleted"_msg, {{"game", game.name}}});
  result.notified_count = static_cast<int>(addresses.size());
  transaction.commit();
  std::filesystem::remove_all(app.data_directory.get_template_directory(game.name).parent_path());
  return result;
}

}  // namespace fieldpost
