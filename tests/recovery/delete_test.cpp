#include "daemon/store/games.hpp"
#include "recovery/assertions.hpp"

namespace fieldpost::test {

TEST_CASE("delete prompts first, leaves a backup, and modifies no other game", "[delete]") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail old_report = get_single_mail(fixture.serve_once(), "ana", "report");
  fixture.deliver_reply(old_report, "ready");
  fixture.serve_once();
  fixture.start_game(three_player_setup, "autumn");
  fixture.serve_once();
  write_file(fixture.get_data_directory() / "games/spring/templates/alert.txt", "Ours\n");
  send_commands(fixture, "run");
  for (const char* answer : {"", "\n", "no\n"}) CHECK(fixture.run_command({"delete", "spring"}, answer).status == 1);
  CHECK_THAT(fixture.run_command({"delete", "sprng", "--yes"}).err, Contains("Did you mean spring?"));
  CHECK(get_turn(fixture) == "2");

  const std::string output = fixture.run_checked({"delete", "Spring"}, "yes\n");
  CHECK(fixture.run_json({"status"})["games"].get_items().size() == 1);
  CHECK_FALSE(std::filesystem::exists(fixture.get_data_directory() / "games/spring"));
  const Mails mails = fixture.serve_once();
  CHECK_THAT(unwrap_lines(get_single_mail(mails, "ben").text), Contains("deleted the game spring"));
  fixture.run_checked({"verify", "autumn"});
  {
    Store store(fixture.get_data_directory() / "fieldpost.db");
    for (const std::string& table : list_game_tables(store))
      CHECK(store.query_first<int>(("SELECT count(*) FROM " + table + " WHERE game = 1").c_str()) == 0);
  }
  const std::filesystem::path backup = *std::filesystem::directory_iterator(fixture.get_data_directory() / "deleted");
  CHECK_THAT(output, Contains(backup.string()));
  const DaemonFixture other_fixture;
  other_fixture.run_checked({"restore", backup});
  CHECK(get_turn(other_fixture) == "2");

  fixture.start_game();
  CHECK(get_single_mail(fixture.serve_once(), "ana", "report").get_address("Reply-To") !=
        old_report.get_address("Reply-To"));
  fixture.run_checked({"backup", fixture.write_temp_file("club.backup", "")});
}

TEST_CASE("a damaged game can be deleted, and no player is notified of a game that sent no mail", "[delete]") {
  DaemonFixture fixture;
  fixture.start_game();
  Store(fixture.get_data_directory() / "fieldpost.db").execute_script("UPDATE worlds SET world = x'00'");
  fixture.run_checked({"delete", "spring", "--yes"});
  CHECK(fixture.serve_once().empty());
  fixture.run_checked({"backup", fixture.write_temp_file("club.backup", "")});
}

}  // namespace fieldpost::test
