// Runs `rename` in seeded games of every campaign, to cover the state of every mechanic.

#include <algorithm>
#include <ranges>

#include "daemon/game_service/new_game.hpp"
#include "engine/loader/loader.hpp"
#include "engine/simulation/bot.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/invariants.hpp"
#include "engine/view/vocabulary.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

class SeededGame {
 public:
  explicit SeededGame(const std::string& campaign_name) {
    const CampaignFiles files = open_campaign(campaign_name);
    GamePlan plan = build_world_plan(files, read_setup_file(files, {}), "setup.yaml");
    campaign = load_campaign(plan.campaign_snapshot.settings, cctz::utc_time_zone());
    world = std::move(plan.world);
    world.dice.secret = "test";
    begin_first_turn(*campaign, world, now_);
  }

  // Applies `orders` as input from `from`, and returns whether none was rejected.
  bool apply_orders(PlayerId from, std::vector<Order> orders) {
    return apply_input(*campaign, world, {from, now_, now_, std::move(orders)}).receipt.rejected.empty();
  }

  void send_bot_orders() {
    for (const PlayerId player_id : world.get_active_players()) {
      const View view = make_view(world, player_id);
      std::vector<std::string> lines = generate_orders(campaign->rules, view, random_);
      lines.append_range(generate_answers(campaign->rules, view, random_));
      std::vector<Order> orders;
      for (const std::string& line : lines) {
        for (const Command& command : read_orders(campaign->rules, view, line).commands) {
          if (campaign->rules.get_order_rule(command.verb).effect != OrderRule::Effect::request)
            orders.push_back({command, now_});
        }
      }
      apply_orders(player_id, std::move(orders));
    }
  }

  void advance_clock() {
    if (world.public_state.is_over) return;
    now_ = std::max(now_, get_next_due_time(world));
    apply_orders(no_player, {});
  }

  std::shared_ptr<const Campaign> campaign;
  World world;

 private:
  Time now_{std::chrono::days(22'000)};
  RandomGenerator random_{1};
};

// Renames every player and force that can be renamed, and returns their old names.
std::vector<std::string> rename_all(SeededGame& game, int& name_count) {
  std::vector<std::string> old_names;
  const auto try_rename = [&](const std::string& old_name, Value fields) {
    fields.set("to", "Zq" + std::to_string(++name_count) + "x");
    if (game.apply_orders(referee, {make_order("rename", old_name, fields)})) old_names.push_back(old_name);
  };
  for (const PlayerId player_id : game.world.get_active_players()) {
    try_rename(std::string(game.world.public_state.get_player_name(player_id)), {});
    const std::vector<Force> forces = game.world.get_player(player_id).army.forces;
    for (const Force& force : forces | std::views::take(3))
      try_rename(force.name, {{"owner", game.world.public_state.get_player_name(player_id)}});
  }
  return old_names;
}

// Appends to `paths` the path of each string in `stored_value` that contains `name`, excluding historical records.
void find_references(const Value& stored_value, const std::string& name, const std::string& path,
                     std::vector<std::string>& paths) {
  // A bot names a detachment after its parent, which is a separate name and not a reference.
  const std::string text = stored_value.get_text();
  if (text.contains(name) && !text.starts_with(name + " 2")) paths.push_back(path + ": " + text);
  for (const Value& item : stored_value.get_items()) find_references(item, name, path, paths);
  for (const auto& [key, member] : stored_value.get_members()) {
    const std::array history_keys{"events", "news", "log", "sightings", "dice", "plans", "gossip"};
    if (!std::ranges::contains(history_keys, key)) find_references(member, name, path + "/" + key, paths);
  }
}

TEST_CASE("rename leaves no reference to an old name, and the game continues", "[C24]") {
  const std::string campaign_name = GENERATE(from_range(list_builtin_campaigns()));
  INFO(campaign_name);
  SeededGame game(campaign_name);
  int name_count = 0;
  int checked_count = 0;
  for (int round = 0; round < 8 && !game.world.public_state.is_over; ++round) {
    game.send_bot_orders();
    const std::vector<std::string> old_names = rename_all(game, name_count);
    const Value stored_world = stored::to_value(game.world);
    std::vector<std::string> paths;
    for (const std::string& name : old_names) {
      // Only a generated name is unique in the world.
      if (!name.starts_with("Zq")) continue;
      find_references(stored_world, name, "", paths);
      ++checked_count;
    }
    CAPTURE(paths);
    CHECK(paths.empty());
    game.advance_clock();
    CHECK(find_invariant_violations(*game.campaign, game.world).empty());
  }
  CHECK(checked_count > 10);
}

}  // namespace
}  // namespace fieldpost::test
