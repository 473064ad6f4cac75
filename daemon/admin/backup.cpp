#include "daemon/admin/backup.hpp"

#include <cctz/time_zone.h>

#include <regex>
#include <set>

#include "daemon/admin/backup_archive.hpp"
#include "daemon/platform/durable_file.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/privileges.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

fs::path resolve_backup_path(const fs::path& file) {
  const mail::FilePrivilegeGuard privilege_guard(file);
  if (!may_overwrite(file)) throw UserError(file.string() + " exists and is not a backup. Name another file.");
  const bool follow_symlink = fs::is_symlink(file) && !mail::has_switched_to_owner();
  fs::path resolved_path = follow_symlink ? fs::weakly_canonical(file) : fs::absolute(file);
  if (!fs::is_directory(resolved_path.parent_path()))
    throw UserError("Cannot write " + file.string() + ": there is no such folder.");
  return resolved_path;
}

Archive make_archive(const DataDirectory& data_directory, const Config& config) {
  StoreExport store_export = export_store(data_directory.get_store_path());
  Archive archive{.damage = std::move(store_export.damage)};
  archive.files[data_directory.get_store_path().filename()] = std::move(store_export.image);
  for (const fs::path& path : {data_directory.get_config_path(), config.inbox.ca_file, config.outbox.ca_file}) {
    if (path.empty()) continue;
    const fs::path name = fs::absolute(path).lexically_relative(fs::absolute(data_directory.directory));
    if (is_contained_path(name) && fs::exists(path))
      archive.files[name.lexically_normal()] = read_bytes(path, max_backup_bytes);
  }
  for (auto& [path, bytes] : read_directory(data_directory.directory / "games"))
    archive.files["games/" + path] = std::move(bytes);
  return archive;
}

std::vector<Damage> check_backup_file(const DataDirectory& data_directory, const fs::path& file) {
  Archive archive = read_archive(file);
  Store store(Store::Image{std::move(archive.files.at(data_directory.get_store_path().filename()))});
  archive.damage.append_range(find_damaged_records(store));
  return std::move(archive.damage);
}

std::string make_damage_suffix(const std::vector<Damage>& damage) {
  std::string records;
  for (const Damage& damaged_record : damage) records += damaged_record.game + "\n" + damaged_record.record_name + "\n";
  return damage.empty() ? "" : ".damaged-" + compute_commitment(records).substr(0, 8);
}

// Returns the backups in `directory` whose names are a date, ".backup" and a match of `suffix_pattern`.
std::set<fs::path> list_dated_backups(const fs::path& directory, const std::string& suffix_pattern) {
  const std::regex name_pattern(R"(\d{4}-\d\d-\d\d\.backup)" + suffix_pattern);
  std::set<fs::path> backups;
  for (const fs::path& path : fs::directory_iterator(directory)) {
    if (std::regex_match(path.filename().string(), name_pattern) && may_overwrite(path)) backups.insert(path);
  }
  return backups;
}

}  // namespace

BackupResult create_backup(const DataDirectory& data_directory, const fs::path& file) {
  const Config config = load_config(data_directory);
  const fs::path target = resolve_backup_path(file);
  std::string bytes = encode_archive(make_archive(data_directory, config));

  const mail::FilePrivilegeGuard privilege_guard(target.parent_path());
  const StagingDirectory staging(target.parent_path());
  const fs::path staged_file = staging.directory / target.filename();
  write_durably(staged_file, std::exchange(bytes, {}));
  BackupResult result{file, check_backup_file(data_directory, staged_file)};
  const std::string suffix = make_damage_suffix(result.damage);
  if (!suffix.empty()) result.file = fs::path(fs::is_symlink(file) ? target : file) += suffix;
  fs::rename(staged_file, resolve_backup_path(result.file));
  sync_directory(target.parent_path());
  return result;
}

BackupResult create_dated_backup(const DataDirectory& data_directory, const fs::path& directory, Time now,
                                 int keep_count) {
  load_config(data_directory);
  ensure_directory(directory);
  BackupResult result =
      create_backup(data_directory, directory / cctz::format("%Y-%m-%d.backup", now, cctz::local_time_zone()));
  const mail::FilePrivilegeGuard privilege_guard(directory);
  std::set<fs::path> retained_backups = list_dated_backups(directory, make_damage_suffix(result.damage));
  retained_backups.erase(result.file);
  for (; std::ssize(retained_backups) >= keep_count; retained_backups.erase(retained_backups.begin()))
    fs::remove(*retained_backups.begin());
  retained_backups.insert(result.file);
  if (!result.damage.empty() || std::ssize(retained_backups) < keep_count) return result;
  // A damaged backup is deleted once it is older than `keep_count` undamaged ones.
  for (const fs::path& damaged_backup : list_dated_backups(directory, R"(\.damaged-[0-9a-f]{8})")) {
    if (damaged_backup < *retained_backups.begin()) fs::remove(damaged_backup);
  }
  return result;
}

}  // namespace fieldpost
