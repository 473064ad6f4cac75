#include "daemon/setup/map_generator.hpp"

#include <format>

#include "daemon/setup/map_draft.hpp"
#include "daemon/setup/positions.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

std::string make_position_name(std::size_t index) { return std::format("Player {}", index + 1); }

std::vector<std::string> get_personal_keys() {
  return {"name", "email", "team", "faction", "timezone", "report_format"};
}

// Returns the player with the smallest home, because each new player gets a copy of it.
std::size_t choose_model_player(const SetupAnalysis& sample) {
  std::optional<std::size_t> model_player;
  for (std::size_t index = 0; index < sample.get_setup().players.size(); ++index) {
    const std::size_t home_size = sample.get_home(index).size();
    if (home_size > 0 && (!model_player || home_size < sample.get_home(*model_player).size())) model_player = index;
  }
  if (!model_player) reject_order("map-sample-has-no-starts"_msg);
  return *model_player;
}

// Converts a `MapDraft` to a setup document.
class DraftWriter {
 public:
  DraftWriter(const SetupAnalysis& sample, MapDraft draft) : sample_(sample), draft_(std::move(draft)) {
    for (std::size_t player_index = 0; player_index < draft_.copies.size(); ++player_index) {
      for (const auto& copy : draft_.copies[player_index]) players_by_place_[copy.second] = player_index;
    }
  }

  Value make_document(bool include_armies) const {
    Value setup = apply_renaming(remove_keys(sample_.get_document(), {"map", "players"}), make_renaming(std::nullopt));
    setup.set("map", make_map_section());
    const std::vector<std::size_t> order = interleave_teams(sample_.get_setup());
    Value::Items players;
    for (std::size_t index = 0; index < draft_.copies.size(); ++index) {
      const std::size_t source_player = order[index % order.size()];
      Value& player = players.emplace_back(make_position(index, sample_.get_setup().players[source_player]));
      if (include_armies) player = add_army(remove_keys(player, {"start"}), index, source_player, index / order.size());
    }
    setup.set("players", std::move(players));
    return setup;
  }

 private:
  // Returns a renaming that maps the names of the model player and their places to those of `player_index`, and removes
  // all other names.
  Renaming make_renaming(std::optional<std::size_t> player_index) const {
    const auto rename_place = [this, player_index](PlaceId original) {
      const bool is_copied = player_index && draft_.copies[*player_index].contains(original);
      return is_copied ? draft_.map.get_name(draft_.copies[*player_index].at(original)) : "";
    };
    return sample_.make_renaming(rename_place, [this, player_index](std::size_t original) {
      return player_index && original == draft_.model_player ? make_position_name(*player_index) : "";
    });
  }

  Value make_position(std::size_t index, const PlayerSetup& player_setup) const {
    Value player{{"name", make_position_name(index)}};
    if (player_setup.team) player.set("team", *player_setup.team);
    if (player_setup.faction) player.set("faction", *player_setup.faction);
    const PlaceId start = draft_.copies[index].at(sample_.get_home(draft_.model_player).front());
    player.set("start", draft_.map.get_name(start));
    const Value other_keys =
        remove_keys(remove_keys(sample_.get_player(draft_.model_player), get_personal_keys()), {"forces"});
    return merge_values(std::move(player), apply_renaming(other_keys, make_renaming(index)));
  }

  // Adds the forces of the sample's `source_player`, and those of their keys that name no place.
  Value add_army(Value player, std::size_t index, std::size_t source_player, std::size_t copy_index) const {
    const std::vector<PlaceId>& source_home = sample_.get_home(source_player);
    const std::vector<PlaceId>& model_home = sample_.get_home(draft_.model_player);
    const std::set<std::string> force_names = get_force_names(sample_.get_setup().players[source_player]);
    const Renaming relocation_renaming = [&](const std::string& text) -> std::optional<std::string> {
      if (force_names.contains(text)) return add_copy_number(text, copy_index);
      const auto place = sample_.get_map().find_place(text);
      if (!place || !std::ranges::contains(source_home, *place)) return std::nullopt;
      const std::size_t rank = std::ranges::find(source_home, *place) - source_home.begin();
      return draft_.map.get_name(draft_.copies[index].at(model_home[rank < model_home.size() ? rank : 0]));
    };
    const Value source_keys = remove_keys(sample_.get_player(source_player), get_personal_keys());
    for (const auto& [key, value] : source_keys.get_members()) {
      const Value renamed_value = apply_renaming(value, relocation_renaming);
      if (renamed_value == value || player.find(key) == nullptr) player.set(key, renamed_value);
    }
    return player;
  }

  // A place's keys can name only its own player and the adjacent places.
  Value rename_place_keys(PlaceId place, const Value& keys) const {
    const auto owner = players_by_place_.find(place);
    const Renaming owner_renaming =
        make_renaming(owner == players_by_place_.end() ? std::nullopt : std::optional(owner->second));
    const Value renamed_keys = apply_renaming(keys, [&](const std::string& text) -> std::optional<std::string> {
      const auto name = owner_renaming(text);
      const auto has_name = [&](PlaceId neighbour) { return draft_.map.get_name(neighbour) == name; };
      if (name && sample_.get_map().find_place(text) &&
          !std::ranges::any_of(draft_.map.get_neighbours(place), has_name))
        return "";
      return name;
    });
    Value::Members members = renamed_keys.get_members();
    std::erase_if(members, [](const Value::Member& member) { return member.second == Value(Value::Items()); });
    return members;
  }

  // Each link is written at one end only.
  Value make_site(PlaceId place) const {
    const Site& draft_site = draft_.map.sites[to_index(place)];
    Value site_value{{"name", draft_site.name}, {"x", draft_site.x}, {"y", draft_site.y}};
    Value borders;
    Value roads;
    for (const Link& link : draft_site.links) {
      if (link.to < place) continue;
      if (link.miles > 0) {
        roads.set(draft_.map.get_name(link.to), link.miles);
      } else {
        borders.push_back(draft_.map.get_name(link.to));
      }
    }
    if (!borders.get_items().empty()) site_value.set("borders", std::move(borders));
    if (!roads.get_members().empty()) site_value.set("roads", std::move(roads));
    return site_value;
  }

  Value make_map_section() const {
    Value::Items places;
    Value::Members terrain;
    Value::Members details;
    for (std::size_t index = 0; index < draft_.models.size(); ++index) {
      const auto place = static_cast<PlaceId>(index);
      if (draft_.models[index] == no_place) continue;
      const PlaceContent content = sample_.get_content(draft_.models[index]);
      if (content.terrain != sample_.get_map().default_terrain)
        terrain.emplace_back(draft_.map.get_name(place), content.terrain);
      const Value keys = rename_place_keys(place, content.keys);
      if (!draft_.map.is_grid()) {
        places.push_back(keys.get_members().empty() ? make_site(place) : merge_values(make_site(place), keys));
      } else if (!keys.get_members().empty()) {
        details.emplace_back(draft_.map.get_name(place), keys);
      }
    }
    Value map = draft_.map.is_grid() ? Value{{"hexes", {{"columns", draft_.map.columns}, {"rows", draft_.map.rows}}}}
                                     : Value{{"places", std::move(places)}};
    if (!terrain.empty()) map.set("terrain", std::move(terrain));
    if (!details.empty()) map.set("details", std::move(details));
    return map;
  }

  const SetupAnalysis& sample_;
  MapDraft draft_;
  std::map<PlaceId, std::size_t> players_by_place_;
};

}  // namespace

Value make_map(const SetupAnalysis& sample, int player_count, std::string_view seed, bool include_armies) {
  if (sample.get_map().layout.shape == CellShape::square)
    throw ValidationError(Diagnostic{{"map-sample-has-squares"_msg}});
  RandomGenerator random(derive_number(seed, "map"));
  const auto generate_draft = sample.get_map().is_grid() ? generate_hex_map : generate_site_map;
  return DraftWriter(sample, generate_draft(sample, choose_model_player(sample), player_count, random))
      .make_document(include_armies);
}

}  // namespace fieldpost
