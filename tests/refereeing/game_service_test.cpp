#include "daemon/game_service/game_service.hpp"

#include "daemon/game_service/new_game.hpp"
#include "daemon/store/access_grants.hpp"
#include "daemon/store/outbox.hpp"
#include "support/catch.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {

TEST_CASE("GameService changes a game only for an accepted request that is not a dry run") {
  const TempDirectory temp_directory;
  const DataDirectory data_directory{temp_directory.get_path()};
  create_data_directory(data_directory, {{"address", "turns@example.org"},
                                         {"referee", "referee@example.org"},
                                         {"inbox", {{"url", "maildir:in"}}},
                                         {"outbox", {{"url", "maildir:out"}}}});
  AppContext app(data_directory, [] { return Time(std::chrono::sys_days(std::chrono::year(2030) / 1 / 7)); });
  const CampaignFiles campaign = open_campaign("hex-war");
  UnitOfWork unit_of_work(app);
  const RowId game_id = start_game(unit_of_work, "spring",
                                   build_game_plan(campaign, read_setup_file(campaign, {}), "setup.yaml", ""), "1")
                            .get_id();
  const Game& game = unit_of_work.get_game(game_id);
  GameService service(unit_of_work);
  const Principal player{PlayerId{0}};
  const std::string text =
      "away for 2 days\nready\ntell " + game.get_world().public_state.get_player_name(PlayerId{1}) + ": hello";
  const std::string initial_world = pack_world(game.get_world()).bytes;
  const RowId initial_mail_id = get_last_mail_id(app.store);
  const auto execute = [&](const Principal& principal, const ExecuteOptions& options) {
    return service.execute(principal, game.get_id(), {text}, options);
  };

  CHECK(execute(player, {.dry_run = true}).value().line_results.accepted.size() == 3);
  CHECK((execute(player, {.expected_turn = 2}) == std::unexpected(Rejection::stale_turn)));
  CHECK((execute({.player_id = PlayerId{0}, .credential = Credential::spent}, {.expected_turn = 1}) ==
         std::unexpected(Rejection::stale_turn)));
  CHECK(execute({.player_id = PlayerId{0}, .credential = Credential::unconfirmed}, {}).has_value());
  CHECK(service.execute(player, game.get_id(), {"status"}, {.expected_turn = 2}).has_value());
  CHECK(pack_world(game.get_world()).bytes == initial_world);
  CHECK(list_player_absences(app.store, game.get_id(), PlayerId{0}).empty());
  CHECK(read_journal(app.store, game.get_id(), 0, 10).empty());
  CHECK(get_last_mail_id(app.store) == initial_mail_id);

  CHECK(execute(player, {.expected_turn = 1}).value().line_results.accepted.size() == 3);
  CHECK(pack_world(game.get_world()).bytes != initial_world);
  CHECK(list_player_absences(app.store, game.get_id(), PlayerId{0}).size() == 1);
  CHECK(read_journal(app.store, game.get_id(), 0, 10).size() == 1);
  CHECK(get_last_mail_id(app.store) == initial_mail_id + 1);
}

}  // namespace fieldpost::test
