#include "engine/mechanics/victory/standings.hpp"

#include <set>

#include "base/text.hpp"
#include "engine/mechanics/victory/briefing.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/model/describe.hpp"

namespace fieldpost {
namespace {

// A team, or a player who has none.
struct TableEntry {
  std::string name;
  std::vector<PlayerId> members;
  bool is_eliminated = false;
  std::vector<Message> score_texts;
  int win_count = 0;
  int draw_count = 0;
  int loss_count = 0;
  std::vector<Points> sort_key;  // the highest ranks first
};

// Returns the entries in the order of the players. An eliminated player has an entry of their own.
std::vector<TableEntry> make_table_entries(const PublicState& public_state) {
  std::vector<TableEntry> entries;
  std::map<std::string, std::size_t> indexes_by_team;
  for (std::size_t index = 0; index < public_state.players.size(); ++index) {
    const PlayerInfo& player = public_state.players[index];
    const bool is_in_team = !player.team.empty() && !player.is_eliminated;
    const std::size_t entry_index =
        is_in_team ? indexes_by_team.emplace(player.team, entries.size()).first->second : entries.size();
    if (entry_index == entries.size()) {
      entries.push_back({.name = is_in_team ? player.team : player.name,
                         .is_eliminated = player.is_eliminated,
                         .sort_key = {player.is_eliminated ? 0 : 1}});
    }
    entries[entry_index].members.push_back(static_cast<PlayerId>(index));
  }
  return entries;
}

// Adds each public score in `ranked_by`. Only those before the first secret score affect the rank. Returns whether any
// does.
bool add_public_scores(const VictoryHooks& hooks, const PublicState& public_state, std::vector<TableEntry>& entries) {
  if (hooks.settings == nullptr) return false;
  bool affects_rank = true;
  for (const std::string& name : hooks.settings->ranked_by) {
    const VictoryHooks::Score& score = hooks.scores.at(name);
    affects_rank = affects_rank && score.get_public_scores;
    if (!score.get_public_scores) continue;
    std::map<PlayerId, Points> scores = score.get_public_scores(public_state);
    for (TableEntry& entry : entries) {
      if (entry.is_eliminated) continue;
      Points total = 0;
      for (const PlayerId player_id : entry.members) total += scores[player_id];
      entry.score_texts.push_back({score.phrase_key, {{"score", total}}});
      if (affects_rank) entry.sort_key.push_back(total);
    }
  }
  return hooks.scores.at(hooks.settings->ranked_by.front()).get_public_scores != nullptr;
}

// Team-mates who fought in one battle count it once.
void add_battle_results(const std::vector<PublishedResult>& results, std::vector<TableEntry>& entries) {
  std::map<PlayerId, TableEntry*> entries_by_player;
  for (TableEntry& entry : entries) {
    for (const PlayerId player_id : entry.members) entries_by_player[player_id] = &entry;
  }
  for (const PublishedResult& result : results) {
    std::set<const TableEntry*> counted_entries;
    const auto increment = [&](const std::vector<PlayerId>& player_ids, int TableEntry::* counter) {
      for (const PlayerId player_id : player_ids) {
        const auto found = entries_by_player.find(player_id);
        if (found != entries_by_player.end() && counted_entries.insert(found->second).second)
          ++(found->second->*counter);
      }
    };
    increment(result.winners, &TableEntry::win_count);
    increment(result.others, result.winners.empty() ? &TableEntry::draw_count : &TableEntry::loss_count);
  }
}

Value make_table_row(const PublicState& public_state, const TableEntry& entry, std::size_t rank) {
  std::vector<std::string> member_names;
  for (const PlayerId player_id : entry.members) member_names.push_back(public_state.get_player_name(player_id));
  Value::Items scores;
  for (const Message& text : entry.score_texts)
    scores.push_back({{"text", make_message_argument(text)}, {"is_later", !scores.empty()}});
  const bool is_team = !entry.is_eliminated && !public_state.get_team(entry.members.front()).empty();
  return {{"rank", rank},
          {"name", entry.name},
          {"members", is_team ? join(member_names, ", ") : ""},
          {"out", entry.is_eliminated},
          {"yours", false},
          {"scores", std::move(scores)},
          {"won", entry.win_count},
          {"drawn", entry.draw_count},
          {"lost", entry.loss_count},
          {"fought", entry.win_count + entry.draw_count + entry.loss_count > 0}};
}

}  // namespace

PublicStandings::PublicStandings(const Campaign& campaign, const World& world) {
  const PublicState& public_state = world.public_state;
  if (public_state.is_over) return;
  const auto& hooks = campaign.get_hooks<VictoryHooks>();
  std::vector<TableEntry> entries = make_table_entries(public_state);
  const bool is_ranked_by_score = add_public_scores(hooks, public_state, entries);
  const auto results =
      hooks.list_published_results ? hooks.list_published_results(world) : std::vector<PublishedResult>();
  add_battle_results(results, entries);
  for (TableEntry& entry : entries) {
    if (!is_ranked_by_score && !entry.is_eliminated)
      entry.sort_key.append_range(std::array{entry.win_count, entry.draw_count});
  }
  std::ranges::stable_sort(entries, std::greater(), &TableEntry::sort_key);
  // Without a score or a result, a table would only list the players as equal.
  if (!is_ranked_by_score && results.empty()) entries.clear();
  std::size_t rank = 1;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index > 0 && entries[index].sort_key != entries[index - 1].sort_key) rank = index + 1;
    rows_.push_back(make_table_row(public_state, entries[index], rank));
    for (const PlayerId player_id : entries[index].members) row_indexes_[player_id] = index;
  }
  const int turn_limit = hooks.settings == nullptr ? 0 : hooks.settings->turn_limit.value_or(0);
  const int later_turn_count = std::max(turn_limit - public_state.turn, 0);
  summary_ = {
      {"goal", DocumentConverter(public_state)(describe_goal(campaign))},
      {"turns_left",
       make_message_argument({turn_limit == 0         ? "turns-unlimited"_msg
                              : later_turn_count == 0 ? "turns-last"_msg
                                                      : "turns-left"_msg,
                              {{"turn", public_state.turn}, {"limit", turn_limit}, {"left", later_turn_count + 1}}})},
      {"is_score_secret", hooks.settings != nullptr && !is_ranked_by_score}};
}

Value PublicStandings::make_document(PlayerId viewer, std::size_t max_row_count) const {
  if (summary_.has_kind(Value::Kind::null)) return {};
  Value::Items rows = rows_ | std::views::take(max_row_count) | std::ranges::to<Value::Items>();
  if (const auto own = row_indexes_.find(viewer); own != row_indexes_.end())
    (own->second < rows.size() ? rows[own->second] : rows.emplace_back(rows_[own->second])).set("yours", true);
  Value document = summary_;
  document.set("more_rows", rows_.size() - rows.size());
  document.set("rows", std::move(rows));
  return document;
}

}  // namespace fieldpost
