#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "base/text.hpp"
#include "paired_runs.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

std::string get_env_or(const char* name, const char* default_value) {
  const char* value = std::getenv(name);
  return value == nullptr ? default_value : value;
}

std::vector<const Force*> list_other_forces(const World& world, PlayerId observer) {
  std::vector<const Force*> forces;
  for (const PlayerId player_id : world.get_active_players()) {
    for (const Force& force : world.get_player(player_id).army.forces) {
      if (player_id != observer) forces.push_back(&force);
    }
  }
  return forces;
}

// Modifies `rules` to call `hook` before each dry run of `verb`.
template <class Hook>
void add_dry_run_hook(Rules& rules, std::string_view verb, Hook hook) {
  for (OrderRule& rule : rules.orders) {
    if (rule.verb.name != verb) continue;
    rule.dry_run_order = [hook, original_function = rule.dry_run_order](View& view, Order& order) {
      hook(view, order);
      return original_function(view, order);
    };
  }
}

void inject_suggestion_leak(Rules& rules, World& world, PlayerId observer) {
  rules.name_providers["force"] = [&world, observer,
                                   original_function = rules.name_providers["force"]](const View& view) {
    std::vector<std::string> names = original_function(view);
    for (const Force* force : list_other_forces(world, observer)) names.push_back(force->name);
    return names;
  };
}

void inject_name_in_use_leak(Rules& rules, World& world, PlayerId observer) {
  add_dry_run_hook(rules, "buy", [&world, observer](const View&, const Order& order) {
    const auto has_same_name = [&](const Force* force) { return force->name == order.subject; };
    if (std::ranges::any_of(list_other_forces(world, observer), has_same_name))
      reject_order("name-in-use"_msg, {{"name", order.subject}});
  });
}

// Chooses the route that is furthest from all enemies, visible or not.
void inject_path_choice_leak(Rules& rules, World& world, PlayerId observer) {
  add_dry_run_hook(rules, "move", [&world, observer](const View& view, Order& order) {
    const Map& map = view.get_map();
    const PlaceId destination = map.get_place(order.get_text("to"));
    const PlaceId start = view.get_force(order.subject).location;
    if (view.player_id != observer || order.has_field("via") || map.get_distance(start, destination) != 2) return;
    int max_clearance = -1;
    for (const PlaceId waypoint : map.get_neighbours(start)) {
      int clearance = Map::unreachable;
      for (const Force* force : list_other_forces(world, observer))
        clearance = std::min(clearance, map.get_distance(waypoint, force->location));
      if (map.get_distance(waypoint, destination) != 1 || clearance <= max_clearance) continue;
      max_clearance = clearance;
      order.fields.set("via", Value::Items{map.get_name(waypoint)});
    }
  });
}

void inject_id_leak(Rules& rules, World& world, PlayerId observer) {
  rules.force_detail_writers.emplace_back(
      [&world, observer](const Force&, Value& force) { force.set("id", list_other_forces(world, observer).size()); });
}

void inject_list_order_leak(Rules& rules, World& world, PlayerId observer) {
  rules.section_writers.emplace_back([&world, observer](const View&, Value& document) {
    Value::Items forces = document["forces"].get_items();
    if (list_other_forces(world, observer).size() % 2 == 1) std::reverse(forces.begin(), forces.end());
    document.set("forces", std::move(forces));
  });
}

// The map is framed on the visible places, and nothing else calls `get_visible_places`.
void inject_map_framing_leak(Rules& rules, World& world, PlayerId observer) {
  rules.get_visible_places = [&world, observer, original_function = rules.get_visible_places](const View& view) {
    std::vector<PlaceId> places = original_function(view);
    for (const Force* force : list_other_forces(world, observer)) append_unique(places, force->location);
    return places;
  };
}

void inject_reminder_leak(Rules& /*rules*/, World& world, PlayerId observer) {
  for (Question& question : world.get_player(observer).questions) {
    question.sample_answers.clear();
    for (const PlayerId player_id : world.get_active_players()) {
      if (player_id == observer || world.find_question(player_id, "orders", "") == nullptr) continue;
      question.sample_answers.push_back(
          make_order("tell", world.public_state.get_player_name(player_id), {{"text", "you are late too"}}));
    }
  }
}

TEST_CASE("what a player cannot know changes no byte of their mail", "[secrecy][H12][H13][C10]") {
  const int target_count = static_cast<int>(parse_number(get_env_or("FIELDPOST_PAIRS", "150")).value_or(0));
  const std::string campaign_filter = get_env_or("FIELDPOST_CAMPAIGN", "");
  INFO("FIELDPOST_CAMPAIGN is '" << campaign_filter << "'");
  REQUIRE((campaign_filter.empty() || get_secrecy_specs().contains(campaign_filter)));
  REQUIRE(target_count > 0);
  for (const auto& entry : get_secrecy_specs()) {
    const SecrecySpec& spec = entry.second;
    if (!campaign_filter.empty() && campaign_filter != spec.campaign) continue;
    INFO(spec.campaign);
    PairResults results = compare_pairs(spec, target_count, get_env_or("FIELDPOST_SEED", "secrecy"));
    INFO(results.first_leak);
    REQUIRE(results.first_leak.empty());
    std::cout << spec.campaign << ": " << results.count_pairs() << " pairs, " << results.full_turn_count
              << " through a turn\n";
    for (const auto& mutation : spec.mutations) {
      std::cout << "  " << mutation.first << ": " << results.pair_counts[mutation.first] << "\n";
      CHECK(results.pair_counts[mutation.first] > 0);
    }
    CHECK(results.full_turn_count > target_count / 3);
  }
}

TEST_CASE("the property detects a leak in each side channel", "[planted]") {
  const std::map<std::string, LeakInjector> leak_injectors{
      {"suggestions", inject_suggestion_leak},  {"name in use", inject_name_in_use_leak},
      {"path choice", inject_path_choice_leak}, {"ids", inject_id_leak},
      {"list order", inject_list_order_leak},   {"map framing", inject_map_framing_leak},
      {"reminders", inject_reminder_leak}};
  for (const auto& [channel, inject_leak] : leak_injectors) {
    INFO(channel);
    CHECK_FALSE(compare_pairs(get_secrecy_specs().at("hex-war"), 400, "planted", inject_leak).first_leak.empty());
  }
}

}  // namespace
}  // namespace fieldpost::test
