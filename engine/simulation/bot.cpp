#include "engine/simulation/bot.hpp"

#include "engine/turn/dice.hpp"
#include "engine/view/order_validation.hpp"
#include "engine/view/vocabulary.hpp"

namespace fieldpost {
namespace {

constexpr int max_attempts = 12;

// Generates values for a verb's fields.
class OrderGenerator {
 public:
  using NameProvider = std::function<std::vector<std::string>(const std::string& kind)>;
  OrderGenerator(const Map& map, NameProvider get_names, RandomGenerator& random)
      : map_(map), get_names_(std::move(get_names)), random_(random) {}

  // Places are chosen near `origin`, and mostly towards `goal`.
  std::optional<Order> generate_order(const Verb& verb, const std::string& subject, PlaceId origin, PlaceId goal) {
    origin_ = origin;
    goal_ = goal;
    Order generated_order = make_order(verb.name, subject);
    generated_order.line = 1;
    if (subject.empty() && verb.subject.type != Field::Type::none) {
      generated_order.subject = generate_value(verb.subject).get_text();
      if (generated_order.subject.empty()) return std::nullopt;
    }
    for (const Field& field_spec : verb.fields) {
      const int probability_percent = field_spec.type == Field::Type::new_name ? 2 : verb.fields.size() > 8 ? 12 : 30;
      if (!field_spec.required && !random_.roll_percent(probability_percent)) continue;
      Value value = generate_value(field_spec);
      if (value.get_text().empty()) return std::nullopt;
      // A waypoint must differ from the start and the destination.
      const auto has_same_value = [&](const Value::Member& member) { return member.second == value; };
      if (!field_spec.required && field_spec.kind == "place" &&
          (value.get_text() == map_.get_name(origin) ||
           std::ranges::any_of(generated_order.fields.get_members(), has_same_value)))
        continue;
      const bool is_list = field_spec.is_list && field_spec.type != Field::Type::prose;
      generated_order.fields.set(field_spec.keyword.empty() ? "text" : field_spec.keyword,
                                 is_list ? Value::Items{value} : value);
    }
    return generated_order;
  }

 private:
  PlaceId pick_place() {
    PlaceId current_place = origin_;
    for (std::size_t step_count = random_.generate_index(4); step_count > 0; --step_count) {
      const PlaceId next_step = map_.find_next_step(current_place, goal_);
      const std::vector<PlaceId> neighbours = map_.get_neighbours(current_place);
      if (!neighbours.empty() && random_.roll_percent(12)) {
        current_place = random_.pick_item(neighbours);
      } else if (next_step != no_place) {
        current_place = next_step;
      }
    }
    return current_place;
  }

  Value generate_value(const Field& field_spec) {
    static const std::vector<int> numbers{1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 15, 20, 120};
    static const std::vector<std::string> colours{"Amber", "Grey", "Jade", "Night", "Red", "Storm"};
    static const std::vector<std::string> nouns{"Hounds", "Lances", "Owls", "Sabres", "Shields", "Wardens"};
    static const std::vector<std::string> remarks{"Saturday afternoon suits me", "we measured it twice",
                                                  "is the ridge a hill?"};
    switch (field_spec.type) {
      case Field::Type::number:
        return random_.pick_item(numbers);
      case Field::Type::choice:
        return random_.pick_item(field_spec.choices);
      case Field::Type::flag:
        return true;
      case Field::Type::prose:
        return random_.pick_item(remarks);
      case Field::Type::new_name: {
        if (!field_spec.required) return "Free Company";
        const std::string colour = random_.pick_item(colours);
        return colour + " " + random_.pick_item(nouns);
      }
      default:
        break;
    }
    if (field_spec.kind == "place") return map_.get_name(pick_place());
    const std::vector<std::string> names = get_names_(field_spec.kind);
    return names.empty() ? "" : random_.pick_item(names);
  }

  const Map& map_;
  NameProvider get_names_;
  RandomGenerator& random_;
  PlaceId origin_{};
  PlaceId goal_{};
};

// Returns the latest sighting's place, or else the middle of the map, so that armies meet.
PlaceId choose_objective(const View& view) {
  const Sighting* latest_sighting = nullptr;
  for (const Sighting& sighting : view.sightings) {
    if (view.public_state->are_allied(sighting.owner, view.player_id)) continue;
    if (!sighting.has_left && (latest_sighting == nullptr || sighting.turn > latest_sighting->turn))
      latest_sighting = &sighting;
  }
  if (latest_sighting != nullptr) return latest_sighting->location;
  const Map& map = view.get_map();
  return static_cast<PlaceId>(map.is_grid() ? map.columns / 2 * map.rows + map.rows / 2 : map.size() / 2);
}

// A real player has time for one battle per turn, so only the forces nearest `goal` advance on it, and the rest stay
// near the rearmost.
std::pair<PlaceId, PlaceId> find_front_and_rear(const View& view, PlaceId goal) {
  std::map<int, PlaceId> places_by_distance;
  for (const Force& force : view.army.forces) {
    if (force.location != no_place)
      places_by_distance[view.get_map().get_distance(force.location, goal)] = force.location;
  }
  if (places_by_distance.empty()) return {no_place, no_place};
  return {view.battles.empty() ? places_by_distance.begin()->second : no_place, places_by_distance.rbegin()->second};
}

}  // namespace

std::vector<std::string> generate_orders(const Rules& rules, const View& view, RandomGenerator& random) {
  const GameVocabulary vocabulary(rules, view);
  OrderGenerator generator(
      view.get_map(), [&](const std::string& kind) { return vocabulary.get_candidates(kind); }, random);
  const PlaceId goal = choose_objective(view);
  const auto [front, rear] = find_front_and_rear(view, goal);
  View simulated_view = view;
  // A player with no forces can still send messages.
  const std::vector<Force> forces = view.army.forces.empty() ? std::vector<Force>(1) : view.army.forces;
  std::vector<std::string> lines;
  std::vector<std::string> conflict_keys;
  for (const OrderRule& rule : rules.orders) {
    if (rule.effect == OrderRule::Effect::standing && view.public_state->orders_closed) continue;
    const std::vector<Order> samples = rule.make_samples ? rule.make_samples(simulated_view) : std::vector<Order>();
    if (rule.make_samples && samples.empty()) continue;
    const Field& subject = rule.verb.subject;
    // Players mostly give orders for their own forces.
    const bool for_each_force = subject.type == Field::Type::name &&
                                (subject.kind == "force" || (subject.kind == "combatant" && random.roll_percent(90)));
    const bool has_subject = subject.type == Field::Type::name || subject.type == Field::Type::new_name;
    const bool is_single_order = !has_subject || subject.kind == "battle" || subject.kind == "recipient";
    for (const Force& force : forces) {
      if (is_single_order && &force != &forces.front()) break;
      const PlaceId origin = force.location == no_place ? goal : force.location;
      for (int attempts_left = random.roll_percent(rule.bot_probability_percent) ? max_attempts : 0; attempts_left > 0;
           --attempts_left) {
        const auto order = rule.make_samples
                               ? random.pick_item(samples)
                               : generator.generate_order(rule.verb, for_each_force ? force.name : "", origin,
                                                          force.location == front || rear == no_place ? goal : rear);
        if (!order) continue;
        const std::string conflict_key =
            rule.conflict_group + " " + order->subject + " " + order->get_text(rule.key_field);
        if (std::ranges::contains(conflict_keys, conflict_key) || dry_run_order(rules, simulated_view, *order).failed)
          continue;
        conflict_keys.push_back(conflict_key);
        // Cancellations are executed first, so they are written first.
        lines.insert(order->verb == "cancel" ? lines.begin() : lines.end(), rules.format_order(*order));
        break;
      }
    }
  }
  return lines;
}

std::vector<std::string> generate_answers(const Rules& rules, const View& view, RandomGenerator& random) {
  std::vector<std::string> lines;
  for (const Question& question : view.questions) {
    if (question.sample_answers.empty() || !random.roll_percent(60)) continue;
    // The sides of a battle share a seed, so that they mostly report the same result.
    RandomGenerator shared_random(derive_number(question.subject, std::to_string(question.turn)));
    const Order& default_answer =
        question.time_limit ? question.sample_answers.front() : shared_random.pick_item(question.sample_answers);
    lines.push_back(
        rules.format_order(random.roll_percent(93) ? default_answer : random.pick_item(question.sample_answers)));
  }
  return lines;
}

std::vector<std::string> generate_rulings(const Campaign& campaign, const World& world, RandomGenerator& random) {
  std::vector<std::string> lines;
  for (const Question& question : world.queue) {
    if (!random.roll_percent(50)) continue;
    lines.push_back(random.roll_percent(40) ? "approve " + std::to_string(question.number)
                                            : format_command(random.pick_item(question.sample_answers),
                                                             campaign.get_referee_command("rule").verb));
  }
  const std::vector<PlayerId> active_players = world.get_active_players();
  if (active_players.empty() || !random.roll_percent(35)) return lines;
  const PlayerId player_id = random.pick_item(active_players);
  OrderGenerator generator(
      world.public_state.map,
      [&](const std::string& kind) {
        if (kind == "force") return campaign.rules.name_providers.at(kind)(make_view(world, player_id));
        const auto provider = campaign.referee_name_providers.find(kind);
        return provider != campaign.referee_name_providers.end()
                   ? provider->second(world)
                   : std::vector{world.public_state.get_player_name(player_id)};
      },
      random);
  // Few players are ever eliminated, so a uniform choice of commands would rarely reinstate one.
  const bool should_reinstate = active_players.size() < world.players.size() && random.roll_percent(20);
  const Verb& verb =
      should_reinstate ? campaign.get_referee_command("reinstate").verb : random.pick_item(campaign.referee_verbs);
  if (const auto& make_samples = campaign.get_referee_command(verb.name).make_samples) {
    const std::vector<Order> valid_orders = make_samples(world);
    if (!valid_orders.empty()) lines.push_back(format_command(random.pick_item(valid_orders), verb));
    return lines;
  }
  const auto place = static_cast<PlaceId>(random.generate_index(world.public_state.map.size()));
  auto order = generator.generate_order(verb, "", place, place);
  if (!order) return lines;
  const Order& generated_order = *order;
  if (verb.name == "for") order->fields = {{"text", "ready"}};
  if (verb.name == "address")
    order->fields = {{"text", "moved" + std::to_string(to_index(player_id)) + "@example.org"}};
  if (verb.name == "deadline") {
    order->subject =
        cctz::format("%Y-%m-%d %H:%M", world.public_state.deadline + std::chrono::hours(3), campaign.calendar.zone);
  }
  // Most games should reach their own end.
  const bool is_destructive = verb.name == "end" || (verb.name == "remove" && !generated_order.has_field("force"));
  if (!is_destructive || random.roll_percent(8)) lines.push_back(format_command(generated_order, verb));
  return lines;
}

}  // namespace fieldpost
