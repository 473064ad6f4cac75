// Tests `backup` and `status` with a corrupt store, and with a full or read-only disk.

#include <fstream>

#include "daemon/store/serialization.hpp"
#include "daemon/store/store.hpp"
#include "recovery/assertions.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

std::map<std::string, std::string> read_directory(const fs::path& directory) {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::directory_iterator(directory)) {
    if (entry.is_regular_file()) files[entry.path().filename()] = read_file(entry.path());
  }
  return files;
}

fs::path find_damaged_backup(const fs::path& directory) {
  fs::path latest_path;
  for (const fs::path& path : fs::directory_iterator(directory)) {
    if (path.filename().string().contains(".damaged-")) latest_path = std::max(latest_path, path);
  }
  return latest_path;
}

// Overwrites the database of `fixture` with the format 1 database from a released backup.
void install_format_1_store(const DaemonFixture& fixture) {
  const std::string backup = read_file(FIELDPOST_SOURCE_DIR "/tests/fixtures/format-1/first-game.backup");
  const Unpacker archive(Blob{backup.substr(backup.find('\n') + 1)});
  Value contents;
  Unpacker::read_value(archive.get_root(), contents);
  write_file(fixture.get_data_directory() / "fieldpost.db", contents["files"]["fieldpost.db"].get_text());
  Database(fixture.get_data_directory() / "fieldpost.db", false).execute_script("PRAGMA journal_mode = WAL");
}

}  // namespace

TEST_CASE("a damaged record of any kind replaces no backup, and alerts the referee", "[backup]") {
  const std::string sql = GENERATE(
      "UPDATE worlds SET world = substr(world, 1, 99)", "UPDATE charters SET charter = x'00'",
      "UPDATE snapshots SET world = substr(world, 1, 99) WHERE kind = 'closing'",
      "UPDATE journal SET input = x'00' WHERE number = 1", "DELETE FROM journal WHERE number = 1",
      "DELETE FROM snapshots WHERE turn = 1", "DELETE FROM seats WHERE seat = 1", "UPDATE letters SET content = x'00'");
  CAPTURE(sql);
  static const auto original_fixture = [] {
    auto fixture = std::make_unique<DaemonFixture>();
    fixture->start_game();
    fixture->deliver_reply(get_single_mail(fixture->serve_once(), "ana", "report"), "ready");
    fixture->serve_once();
    send_commands(*fixture, "run");
    fixture->serve_once();
    fixture->run_checked({"backup", fixture->write_temp_file("good.backup", "")});
    return fixture;
  }();
  const std::string valid_bytes = read_file(original_fixture->get_data_directory().parent_path() / "good.backup");
  DaemonFixture fixture;
  const std::string file = fixture.write_temp_file("club.backup", valid_bytes);
  fs::copy_file(original_fixture->get_data_directory() / "fieldpost.db", fixture.get_data_directory() / "fieldpost.db",
                fs::copy_options::overwrite_existing);
  Store(fixture.get_data_directory() / "fieldpost.db").execute_script(sql);

  const ProcessResult result = fixture.run_command({"backup", file});
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Contains("(spring: "));
  CHECK((read_file(file) == valid_bytes));
  CHECK_THAT(join_mail_text(fixture.serve_once(), "referee", "alert"), Contains("damaged records (spring: "));
}

TEST_CASE("with one corrupt game, the others are backed up and no valid backup is pruned", "[backup]") {
  const bool is_page_zeroed = GENERATE(false, true);
  DaemonFixture fixture;
  fixture.start_game();
  fixture.start_game(three_player_setup, "autumn");
  const fs::path directory = fixture.get_data_directory().parent_path() / "backups";
  const fs::path store_file = fixture.get_data_directory() / "fieldpost.db";
  const auto back_up_next_day = [&] {
    fixture.now += std::chrono::days(1);
    return fixture.run_command({"backup", "--keep", "2", directory}).status;
  };
  for (int day = 0; day < 2; ++day) REQUIRE(back_up_next_day() == 0);
  const auto valid_backups = read_directory(directory);
  fixture.run_checked({"referee", "autumn"}, "run");

  if (is_page_zeroed) {
    const auto page_number = Store(store_file)
                                 .query_first<int>(
                                     "SELECT pageno FROM dbstat WHERE name = 'charters' AND pagetype = "
                                     "'overflow' ORDER BY pageno LIMIT 1");
    std::fstream(store_file, std::ios::in | std::ios::out | std::ios::binary).seekp((page_number.value() - 1) * 4096L)
        << std::string(4096, '\0');
  } else {
    Store(store_file).execute_script("UPDATE worlds SET world = x'00' WHERE game = 1");
  }
  for (int day = 0; day < 4; ++day) CHECK(back_up_next_day() == 1);
  const auto backups = read_directory(directory);
  CHECK(std::ranges::includes(backups, valid_backups));
  CHECK(backups.size() == 4);

  const DaemonFixture other_fixture;
  const ProcessResult restore_result = other_fixture.run_command({"restore", find_damaged_backup(directory)});
  CHECK(restore_result.status == 0);
  CHECK_THAT(restore_result.err, Contains("spring: ") && !Contains("autumn"));
  CHECK(get_turn(other_fixture, "autumn") == "2");
  other_fixture.run_checked({"verify", "autumn"});

  fixture.run_checked({"restore", "--replace", directory / valid_backups.rbegin()->first});
  for (int day = 0; day < 2; ++day) CHECK(back_up_next_day() == 0);
  CHECK(read_directory(directory).size() == 2);
}

TEST_CASE("a backup that the timer cannot write alerts the referee", "[backup]") {
  DaemonFixture fixture;
  const fs::path directory = fixture.get_data_directory().parent_path() / "backups";
  CHECK(run_process(
            fixture.make_command_line({"backup", "--keep", "7", directory}), "",
            {{"LD_PRELOAD", FAULT_SHIM}, {"ASAN_OPTIONS", "verify_asan_link_order=0"}, {"SHIM_FULL_IN", directory}})
            .status == 1);
  CHECK(fs::is_empty(directory));
  CHECK_THAT(join_mail_text(fixture.serve_once(), "referee", "alert"), Contains("No space left"));
}

TEST_CASE("status and backup work on a full or read-only disk", "[backup]") {
  const std::string fault_variable = GENERATE("SHIM_FULL_IN", "SHIM_READ_ONLY");
  const std::string state = GENERATE("closed", "format 1", "open", "crashed");
  CAPTURE(fault_variable, state);
  const DaemonFixture fixture;
  const fs::path store_file = fixture.get_data_directory() / "fieldpost.db";
  std::optional<Store> connection;
  if (state == "format 1") {
    install_format_1_store(fixture);
  } else {
    fixture.start_game();
    // While a connection is open, the turn is only in the WAL.
    if (state != "closed") connection.emplace(store_file).get_property("created");
    send_commands(fixture, "run");
  }
  if (state == "crashed") {
    const auto files = read_directory(fixture.get_data_directory());
    connection.reset();
    for (const char* name : {"fieldpost.db", "fieldpost.db-wal"})
      write_file(fixture.get_data_directory() / name, files.at(name));
  }
  const Environment environment{{"LD_PRELOAD", FAULT_SHIM},
                                {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                                {fault_variable, fixture.get_data_directory()}};
  const ProcessResult status_result =
      run_process(fixture.make_command_line({"status", "spring", "--json"}), "", environment);
  CHECK(status_result.err.empty());
  CHECK_THAT(status_result.out, Contains("\"turn\": 2"));
  const std::string file = fixture.write_temp_file("club.backup", "");
  CHECK(run_process(fixture.make_command_line({"backup", file}), "", environment).status == 0);
  CHECK(run_process(fixture.make_command_line({"referee", "spring"}), "pause", environment).status == 1);
  if (state == "format 1") CHECK(Database(store_file, false).query_first<int>("PRAGMA user_version") == 1);

  const DaemonFixture other_fixture;
  other_fixture.run_checked({"restore", file});
  CHECK(get_turn(other_fixture) == "2");
  CHECK(get_turn(fixture) == "2");
}

}  // namespace fieldpost::test
