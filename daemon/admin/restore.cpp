#include "daemon/admin/restore.hpp"

#include <format>
#include <ranges>

#include "daemon/admin/backup_archive.hpp"
#include "daemon/admin/restore_reconciliation.hpp"
#include "daemon/config/daemon_control.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/platform/durable_file.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/transport/maildir.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

bool may_contain_games(const DataDirectory& data_directory) {
  try {
    if (!fs::exists(data_directory.get_store_path())) return false;
    Store store(data_directory.get_store_path());
    return !list_games(store).empty();
  } catch (const StoreError&) {
    return true;
  }
}

// Moves the existing files among `names` into a new directory. Returns its path, or "" if there were none.
fs::path move_replaced_files(const DataDirectory& data_directory, const std::vector<fs::path>& names) {
  fs::path directory;
  for (const fs::path& name : names) {
    if (!fs::exists(data_directory.directory / name)) continue;
    if (directory.empty()) directory = create_private_directory(data_directory.directory, "replaced-");
    fs::create_directories((directory / name).parent_path());
    fs::rename(data_directory.directory / name, directory / name);
  }
  return directory;
}

// Returns the readable part of the store in `data_directory`, or null if its token key differs from that of `staging`
// or it cannot be opened.
std::unique_ptr<Store> open_replaced_store(const DataDirectory& data_directory, const DataDirectory& staging) {
  try {
    auto replaced_store = std::make_unique<Store>(Store::Image{export_store(data_directory.get_store_path()).image});
    if (replaced_store->get_property("token_key") == Store(staging.get_store_path()).get_property("token_key"))
      return replaced_store;
    return nullptr;
  } catch (const StoreError&) {
    return nullptr;
  }
}

// Returns the names of the games that are in `data_directory` and not in `staging`, or none if the store of
// `data_directory` is unreadable.
std::vector<std::string> list_displaced_games(const DataDirectory& data_directory, const DataDirectory& staging) {
  try {
    Store replaced_store(Store::Image{export_store(data_directory.get_store_path()).image});
    Store restored_store(staging.get_store_path());
    if (replaced_store.get_property("token_key") == restored_store.get_property("token_key"))
      return list_missing_games(replaced_store, restored_store);
    return list_games(replaced_store) | std::views::transform(&GameRow::name) | std::ranges::to<std::vector>();
  } catch (const StoreError&) {
    return {};
  }
}

bool has_other_referee(const DataDirectory& data_directory, const DataDirectory& staging) {
  try {
    return !is_same_address(load_config(data_directory).referee,
                            read_config(data_directory, read_bytes(staging.get_config_path())).referee);
  } catch (const std::exception&) {
    return false;  // an unreadable fieldpost.yaml is replaced
  }
}

}  // namespace

RestoreResult restore_backup(const DataDirectory& data_directory, const fs::path& file, bool should_replace,
                             Clock clock) {
  const Archive archive = read_archive(file);
  if (!should_replace && may_contain_games(data_directory)) {
    throw UserError(data_directory.directory.string() +
                    " is a home already, so nothing was changed. Name an empty one with --home, or "
                    "add --replace, which moves the present files into a folder of their own.");
  }
  ensure_directory(data_directory.directory);
  const auto lock = try_acquire_lock(data_directory);
  if (!lock) throw UserError("fieldpost is serving " + data_directory.directory.string() + ". Stop it first.");

  const StagingDirectory temp_directory(data_directory.directory);
  const DataDirectory staging{temp_directory.directory};
  for (const auto& [path, bytes] : archive.files) write_durably(staging.directory / path, bytes);
  RestoreResult result{.damage = archive.damage};
  {
    Store restored_store(staging.get_store_path());
    if (!restored_store.passes_integrity_check())
      throw UserError("The store in " + file.string() + " is damaged. Nothing was changed.");
    result.damage.append_range(find_damaged_records(restored_store));
  }
  const std::unique_ptr<Store> replaced_store = open_replaced_store(data_directory, staging);
  if (replaced_store && has_other_referee(data_directory, staging)) {
    fs::remove(staging.get_config_path());
    write_durably(staging.get_config_path(), read_bytes(data_directory.get_config_path()));
    result.remarks.emplace_back("The present fieldpost.yaml was kept, because the backup's names another referee.");
  }
  const Config config = read_config(data_directory, read_bytes(staging.get_config_path()));
  {
    AppContext app(staging, std::move(clock));
    result.remarks.append_range(reconcile_restored_games(app, replaced_store.get()));
  }

  // fieldpost.yaml is moved out first and in last, so a partial data directory never appears initialized.
  const std::string store_name = data_directory.get_store_path().filename();
  std::vector<fs::path> names{data_directory.get_config_path().filename(), store_name, store_name + "-wal",
                              store_name + "-shm", "games"};
  for (const auto& entry : archive.files) {
    if (!entry.first.starts_with("games/")) append_unique(names, fs::path(entry.first));
  }
  const std::vector<std::string> displaced_games = list_displaced_games(data_directory, staging);
  result.replaced_directory = move_replaced_files(data_directory, names);
  for (const std::string& name : displaced_games) {
    result.remarks.push_back(
        std::format("The game {} is not in the backup, so this home no longer runs it. It was set "
                    "aside in {}. Its players have not been told.",
                    name, result.replaced_directory.string()));
  }
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    if (!fs::exists(staging.directory / *name)) continue;
    fs::create_directories((data_directory.directory / *name).parent_path());
    fs::rename(staging.directory / *name, data_directory.directory / *name);
  }
  sync_directory(data_directory.directory);
  for (const mail::Account* account : {&config.inbox, &config.outbox}) {
    if (const auto maildir = mail::parse_maildir_url(account->url)) mail::make_maildir(*maildir);
    for (const fs::path& path : {account->password_file, account->ca_file}) {
      if (!path.empty() && !fs::exists(path)) append_unique(result.missing_files, path);
    }
  }
  return result;
}

}  // namespace fieldpost
