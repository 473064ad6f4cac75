#include "daemon/simulation/hostile_actors.hpp"

#include <array>
#include <format>

namespace fieldpost {
namespace {

enum class Persona { false_reporter, late_submitter, inactive };

std::string get_first_word(const std::string& line) { return line.substr(0, line.find_first_of(" :")); }

// Returns random order lines for `view`, except those that would change names, addresses or absences without being
// recorded in the oracle.
std::vector<std::string> generate_game_orders(const Rules& rules, const View& view, RandomGenerator& random) {
  std::vector<std::string> lines = generate_orders(rules, view, random);
  std::erase_if(lines, [&](const std::string& line) {
    const std::string verb = get_first_word(line);
    return verb == "resign" || verb == "rename" || rules.get_order_rule(verb).effect == OrderRule::Effect::request;
  });
  return lines;
}

// Returns order lines for `view` that claim to win every battle, dispute most reports, and sometimes withdraw the
// player's own claim.
std::vector<std::string> compose_false_answers(const Rules& rules, const View& view, RandomGenerator& random) {
  std::vector<std::string> lines;
  for (const Question& question : view.questions) {
    if (question.sample_answers.empty() || random.roll_percent(25)) continue;
    const auto own_win = std::ranges::find_if(question.sample_answers, [&](const Order& answer) {
      return answer.get_text("winner") == view.get_player_name();
    });
    lines.push_back(
        rules.format_order(own_win != question.sample_answers.end() ? *own_win : question.sample_answers.back()));
  }
  for (const Battle& battle : view.battles) {
    if (find_by(battle.claims, &Claim::claimant, view.player_id) != nullptr && random.roll_percent(15))
      lines.push_back(rules.format_order(make_order("cancel", battle.name)));
  }
  return lines;
}

HostileMail compose_unacceptable_mail(RandomGenerator& random) {
  using enum HostileMail::Route;
  return random.pick_item<HostileMail>({{{"No orders this turn, everyone holds"}, reply, true},
                                        {{"Thanks!"}, reply, true},
                                        {{"cancel No Such Force"}, reply, true},
                                        {{"Sorry, I lost your mail"}, without_token, true},
                                        {{"ready"}, without_token, true},
                                        {{"ready"}, other_address, true},
                                        {{"ready"}, auto_submitted, true}});
}

std::string format_local_time(const Game& game, const char* format, Time time) {
  return cctz::format(format, time, game.get_campaign().calendar.zone);
}

std::string compose_deadline_command(const Game& game, Time now, RandomGenerator& random) {
  using namespace std::chrono_literals;
  const Duration lead_time = random.pick_item<Duration>({2min, 2min, 3h, 30h, 200h});
  return "deadline " + format_local_time(game, "%Y-%m-%d %H:%M", now + lead_time);
}

std::string compose_time_command(const Game& game, Time now, RandomGenerator& random) {
  const std::vector<std::string> commands{
      compose_deadline_command(game, now, random),
      compose_deadline_command(game, now, random),
      "pause",
      "pause",
      "undo",
      "run",
      std::format("extend {} hours", 1 + random.generate_index(60)),
      format_local_time(game, "amend holidays to [%Y-%m-%d]", game.get_world().public_state.deadline)};
  return random.pick_item(commands);
}

}  // namespace

HostileMail compose_hostile_mail(const Game& game, PlayerId player_id, bool is_near_deadline, RandomGenerator& random) {
  if (random.roll_percent(9)) return compose_unacceptable_mail(random);
  if (random.roll_percent(2)) return {{"away for 4 days"}};
  const auto persona = static_cast<Persona>(to_index(player_id) % 3);
  const int send_probability_percent = persona == Persona::false_reporter                       ? 60
                                       : persona == Persona::late_submitter && is_near_deadline ? 80
                                                                                                : 15;
  if (!random.roll_percent(send_probability_percent)) return {};
  const View view = make_view(game.get_world(), player_id);
  HostileMail mail{persona == Persona::inactive ? generate_answers(game.get_rules(), view, random)
                                                : compose_false_answers(game.get_rules(), view, random)};
  for (const std::string& line : generate_game_orders(game.get_rules(), view, random)) {
    if (persona != Persona::late_submitter || line != "ready") append_unique(mail.lines, line);
  }
  return mail;
}

std::vector<std::string> compose_hostile_commands(const Game& game, Time now, RandomGenerator& random) {
  const World& world = game.get_world();
  if (world.public_state.paused) {
    return random.pick_item<std::vector<std::string>>({{},
                                                       {"resume"},
                                                       {"resume"},
                                                       {"run"},
                                                       {compose_deadline_command(game, now, random)},
                                                       {compose_deadline_command(game, now, random), "resume"}});
  }
  std::vector<std::string> lines = generate_rulings(game.get_campaign(), world, random);
  std::erase_if(lines, [](const std::string& line) {
    return !std::ranges::contains(std::array{"approve", "rule", "settle", "reinstate"}, get_first_word(line));
  });
  if (random.roll_percent(20)) lines.push_back(compose_time_command(game, now, random));
  return lines;
}

}  // namespace fieldpost
