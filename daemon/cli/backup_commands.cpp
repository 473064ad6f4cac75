#include "daemon/cli/backup_commands.hpp"

#include <iostream>

#include "base/text.hpp"
#include "daemon/admin/backup.hpp"
#include "daemon/admin/delete_game.hpp"
#include "daemon/admin/restore.hpp"
#include "daemon/cli/terminal.hpp"
#include "daemon/config/daemon_control.hpp"
#include "daemon/config/service_directory.hpp"
#include "daemon/game_service/disclosure.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/service/service.hpp"

namespace fieldpost {
namespace {

// Queues the alert and runs `alert_command`, or only the latter if the store cannot be written.
void raise_backup_alert(const Invocation& invocation, const Message& message) {
  try {
    AppContext app(invocation.enter_data_directory(), invocation.make_clock());
    Transaction transaction(app.store);
    alert_referee(app, message.key, message);
    transaction.commit();
    wake_daemon(app.data_directory);
    run_pending_alert_commands(app);
  } catch (const StoreError& error) {
    std::cerr << "fieldpost: warning: the alert could not be queued. " << error.what() << "\n";
    run_alert_command(load_config(invocation.enter_data_directory()), render_alert(message));
  }
}

// The backup already exists, so a `StoreError` here is only a warning.
void try_announce_backup(const Invocation& invocation) {
  try {
    AppContext app = invocation.make_app_context(Store::Mode::read);
    announce_backup(app);
  } catch (const StoreError& error) {
    std::cerr << "fieldpost: warning: if you also play, the players could not be told of this backup. " << error.what()
              << "\n";
  }
}

BackupResult write_requested_backup(const Invocation& invocation) {
  if (!invocation.has_option("keep"))
    return create_backup(invocation.enter_data_directory(), invocation.get_operand(0));
  const int keep_count = invocation.get_number_option("keep", 1);
  load_config(invocation.enter_data_directory());
  try {
    return create_dated_backup(invocation.enter_data_directory(), invocation.get_operand(0), invocation.make_clock()(),
                               keep_count);
  } catch (const std::exception& error) {
    // A timer runs this form unattended, so a failure must raise an alert.
    raise_backup_alert(invocation, {"alert-backup-failed"_msg, {{"detail", error.what()}}});
    throw;
  }
}

int run_backup_command(const Invocation& invocation) {
  const BackupResult result = write_requested_backup(invocation);
  try_announce_backup(invocation);
  if (!result.damage.empty()) {
    const Message message{"alert-backup-damaged"_msg,
                          {{"damage", join(format_damage(result.damage), "; ")}, {"file", result.file.string()}}};
    raise_backup_alert(invocation, message);
    throw UserError(render_alert(message));
  }
  std::cout << "Wrote " << result.file.string()
            << ". It holds every game's secrets, so keep it from the players.\n"
               "Passwords are not in it.\n";
  return 0;
}

int run_restore_command(const Invocation& invocation) {
  ensure_service_directory(invocation.resolve_data_directory());
  const DataDirectory data_directory = invocation.enter_data_directory();
  const RestoreResult result = restore_backup(data_directory, invocation.get_operand(0, "-"),
                                              invocation.has_option("replace"), invocation.make_clock());
  AppContext app = invocation.make_app_context();
  announce_restore(app);
  std::cout << "Restored " << data_directory.directory.string() << ".\n";
  if (!result.replaced_directory.empty())
    std::cout << "What was there before is now in " << result.replaced_directory.string() << ".\n";
  for (const std::filesystem::path& path : result.missing_files)
    std::cout << "Put back " << path.string() << ", which is not part of a backup.\n";
  for (const std::string& remark : result.remarks) std::cout << remark << "\n";
  std::cout << "“fieldpost serve” will read again, and answer again, the letters that came after "
               "the backup. First give again the orders and rulings that you have since entered on "
               "the command line.\n";
  for (const std::string& line : format_damage(result.damage))
    std::cerr << "fieldpost: warning: damaged before this backup was made: " << line << "\n";
  return 0;
}

void confirm_deletion(const std::string& name) {
  const std::string advice = "Nothing was deleted. Answer “yes”, or add --yes.";
  std::string answer;
  try {
    answer = fold_case(
        terminal::prompt_line("Delete " + name + ", with its history and its unsent mail? (yes or no)", "no"));
  } catch (const UserError&) {
    throw UserError(advice);
  }
  if (answer != "yes" && answer != "y") throw UserError(advice);
}

int run_delete_command(const Invocation& invocation) {
  AppContext app = invocation.make_app_context();
  const std::string name = get_game_row(app.store, require_game(app.store, invocation.get_operand(0))).name;
  if (!invocation.has_option("yes")) confirm_deletion(name);
  const DeletionResult result = delete_game(app, name);
  std::cout << "Deleted " << name << "." << (result.notified_count > 0 ? " Its players are told." : "")
            << "\nA backup of the whole home from just before is in " << result.backup.file.string()
            << "\nIt holds every game's secrets, so keep it from the players.\n";
  for (const std::string& line : format_damage(result.backup.damage))
    std::cerr << "fieldpost: warning: damaged before this backup was made: " << line << "\n";
  announce_backup(app);
  wake_daemon(app.data_directory);
  return 0;
}

}  // namespace

std::vector<Subcommand> make_backup_commands() {
  return {{"backup",
           "FILE | --keep N DIR",
           1,
           1,
           "Save the whole home in one file\nIt is safe while the daemon runs. Passwords and "
           "Maildirs are left out.\nIf a record is damaged, no good backup is replaced and the "
           "status is 1.",
           {{"keep", "N", "write DIR/DATE.backup, and keep only the latest N there"}},
           run_backup_command},
          {"restore",
           "[--replace] FILE",
           0,
           1,
           "Make the home again from a backup",
           {{"replace", "", "even if the home has games; its files are moved aside, not deleted"}},
           run_restore_command},
          {"delete",
           "GAME [--yes]",
           1,
           1,
           "Delete a game, and keep a backup\nThe backup is in the home's directory “deleted”. "
           "The players of a running game are told.",
           {{"yes", "", "do not ask for confirmation"}},
           run_delete_command}};
}

}  // namespace fieldpost
