#include "daemon/site/chronicle.hpp"

namespace fieldpost {
namespace {

// Parses `names`, such as "Ana, Ben". A name may contain a comma, so the longest match is used.
std::vector<PlayerId> parse_player_names(const PublicState& public_state, std::string_view names) {
  constexpr std::string_view separator = ", ";
  std::vector<PlayerId> player_ids;
  while (!names.empty()) {
    std::size_t end = names.size();
    while (end != std::string_view::npos && end > 0 && public_state.find_player(names.substr(0, end)) == no_player) {
      end = names.rfind(separator, end - 1);
    }
    if (end == std::string_view::npos || end == 0) break;
    player_ids.push_back(public_state.find_player(names.substr(0, end)));
    names.remove_prefix(std::min(end + separator.size(), names.size()));
  }
  return player_ids;
}

}  // namespace

void Chronicle::add_turn(const PublicState& opening_state) {
  for (const Event& event : opening_state.news) {
    if (event.turn == opening_state.turn - 1) add_event(opening_state, event);
  }
}

void Chronicle::add_event(const PublicState& public_state, const Event& event) {
  const auto& [key, arguments] = event.message;
  const PlayerId player_id =
      public_state.find_player(arguments[key == "battle-won"_msg ? "winner" : "player"].get_text());
  const PlaceId place = public_state.map.find_place(arguments["at"].get_text()).value_or(no_place);
  if (key == "honours"_msg) {
    ++results_[player_id].honour_count;
  } else if ((key == "place-won"_msg || key == "place-taken"_msg) && player_id != no_player && place != no_place) {
    ++results_[player_id].place_count;
    captures_[place] = {map_image::Token::Kind::won, player_id, 0, event.turn};
  } else if (key == "battle-won"_msg || key == "battle-drawn"_msg) {
    for (const PlayerId other_id : parse_player_names(public_state, arguments["others"].get_text())) {
      ++(key == "battle-won"_msg ? results_[other_id].loss_count : results_[other_id].draw_count);
    }
    if (key != "battle-won"_msg) return;
    ++results_[player_id].win_count;
    const auto capture = captures_.find(place);
    if (capture != captures_.end() && capture->second.owner != player_id) captures_.erase(capture);
  }
}

map_image::MapModel Chronicle::make_map_model(const PublicState& opening_state) const {
  map_image::MapModel map_model = map_image::make_public_model(opening_state);
  for (const auto& [place, capture] : captures_) {
    if (opening_state.owners.empty()) map_model.tokens[place] = {capture};
  }
  return map_model;
}

Value Chronicle::make_standings(const PublicState& public_state) const {
  const auto get_results = [&](PlayerId player_id) {
    const auto found = results_.find(player_id);
    return found == results_.end() ? Results() : found->second;
  };
  std::vector<Standing> sorted_standings = public_state.standings;
  if (!public_state.is_over) {
    std::map<std::tuple<bool, int, int>, std::vector<PlayerId>> players_by_rank;
    for (std::size_t index = 0; index < public_state.players.size(); ++index) {
      const auto player_id = static_cast<PlayerId>(index);
      const Results results = get_results(player_id);
      players_by_rank[{public_state.players[index].is_eliminated, -results.win_count, -results.draw_count}].push_back(
          player_id);
    }
    sorted_standings.clear();
    for (const auto& rank : players_by_rank) {
      const int rank_number = static_cast<int>(sorted_standings.size()) + 1;
      for (const PlayerId player_id : rank.second) sorted_standings.push_back({player_id, rank_number});
    }
  }
  Value::Items rows;
  for (const Standing& standing : sorted_standings) {
    const PlayerInfo& player = public_state.players[to_index(standing.player)];
    const Results results = get_results(standing.player);
    rows.push_back({{"place", standing.rank},
                    {"player", player.name},
                    {"faction", player.faction},
                    {"out", player.is_eliminated},
                    {"score", standing.score},
                    {"won", results.win_count},
                    {"drawn", results.draw_count},
                    {"lost", results.loss_count},
                    {"places", results.place_count},
                    {"honours", results.honour_count}});
  }
  return rows;
}

}  // namespace fieldpost
