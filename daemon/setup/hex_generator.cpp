#include <numeric>
#include <utility>

#include "daemon/map_image/map_layout.hpp"
#include "daemon/setup/fairness.hpp"
#include "daemon/setup/map_draft.hpp"

namespace fieldpost {
namespace {

constexpr double gap_tolerance = 0.04;  // the accepted relative gap between the smallest and the largest share

// Axial hex coordinates, in which rotation and translation are simple. `q` is the column.
struct Axial {
  int q = 0;
  int r = 0;

  // A sample of pointy hexes is read with its axes exchanged, which keeps every distance.
  static Axial from_place(const Map& map, PlaceId hex) {
    auto [column, row] = map.get_cell(hex);
    if (map.layout.shape == CellShape::pointy_hex) std::swap(column, row);
    return {column, row - get_row_offset(map, column)};
  }
  static int get_row_offset(const Map& map, int column) { return (column + (map.layout.is_first_shifted ? 1 : 0)) / 2; }
  Axial operator+(Axial other) const { return {q + other.q, r + other.r}; }
  Axial operator-(Axial other) const { return {q - other.q, r - other.r}; }
  int get_length() const { return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2; }
  // Rotates by `sixths` of a turn.
  Axial rotate_clockwise(int sixths) const {
    return sixths == 0 ? *this : Axial{-r, q + r}.rotate_clockwise(sixths - 1);
  }
  map_image::Point to_point() const { return {1.5 * q, cell_pitch * (r + q / 2.0)}; }
  PlaceId to_place(const Map& map) const {
    Cell cell{q, r + get_row_offset(map, q)};
    if (map.layout.shape == CellShape::pointy_hex) std::swap(cell.column, cell.row);
    const bool is_inside = cell.column >= 0 && cell.column < map.columns && cell.row >= 0 && cell.row < map.rows;
    return is_inside ? PlaceId{cell.column * map.rows + cell.row} : no_place;
  }
};

std::vector<Axial> make_hex_ring(int radius) {
  if (radius == 0) return {{}};
  std::vector<Axial> ring;
  for (int side = 0; side < 6; ++side) {
    for (int step = 0; step < radius; ++step) ring.push_back(Axial{step, -radius}.rotate_clockwise(side));
  }
  return ring;
}

// Returns `player_count` starts on the smallest ring on which every start has the same distance, at least
// `min_distance`, to its nearest neighbour.
std::vector<Axial> choose_ring_starts(int player_count, int min_distance, RandomGenerator& random) {
  const std::size_t ring_offset = random.generate_index(1'000'000);
  for (int radius = 1;; ++radius) {
    const std::vector<Axial> ring = make_hex_ring(radius);
    std::vector<Axial> starts;
    for (int index = 0; index < player_count; ++index) {
      starts.push_back(ring[(ring_offset + index * ring.size() / player_count) % ring.size()]);
    }
    std::set<int> neighbour_distances;
    for (int index = 0; index < player_count; ++index) {
      neighbour_distances.insert(
          std::min((starts[index] - starts[(index + 1) % player_count]).get_length(),
                   (starts[index] - starts[(index + player_count - 1) % player_count]).get_length()));
    }
    if (neighbour_distances.size() == 1 && *neighbour_distances.begin() >= min_distance) return starts;
  }
}

class HexMapGenerator {
 public:
  HexMapGenerator(const SetupAnalysis& sample, std::size_t model_player, RandomGenerator& random)
      : sample_(sample), random_(random), home_(sample.get_home(model_player)) {
    draft_.model_player = model_player;
    for (const PlaceId place : sample.get_unowned_places()) {
      if (sample.is_water(place)) {
        water_model_ = place;
      } else if (!is_coastal(place) || sample.get_content(place).keys.get_members().empty()) {
        land_models_.push_back(place);
      }
    }
    if (land_models_.empty()) land_models_.push_back(no_place);
    for (const PlaceId place : home_)
      home_radius_ = std::max(home_radius_, sample.get_map().get_distance(home_.front(), place));
  }

  // Returns the relative gap between the smallest and the largest share, from 0 to 1.
  double get_gap() const { return gap_; }

  MapDraft make_draft(int player_count) {
    const std::vector<Axial> starts = choose_ring_starts(player_count, 2 * home_radius_ + 1, random_);
    set_grid_size(starts);
    const std::map<PlaceId, PlaceId> local_models = choose_local_models();
    std::vector<PlaceId> start_places;
    for (const Axial start : starts) {
      copy_surroundings(start, local_models);
      start_places.push_back((centre_ + start).to_place(draft_.map));
    }
    balance_shares(start_places, fill_remaining_hexes(starts.front().get_length()));
    return std::move(draft_);
  }

 private:
  bool is_coastal(PlaceId place) const {
    return std::ranges::any_of(sample_.get_map().get_neighbours(place),
                               [&](PlaceId neighbour) { return sample_.is_water(neighbour); });
  }

  // Sets the smallest grid that contains every hex within `home_radius_` of a start.
  void set_grid_size(const std::vector<Axial>& starts) {
    const auto [left, right] = std::ranges::minmax(starts, {}, &Axial::q);
    centre_.q = home_radius_ - left.q;
    std::set<int> rows;
    for (const Axial start : starts) {
      for (const Axial offset : make_hex_ring(home_radius_)) {
        const Axial hex = centre_ + start + offset;
        rows.insert(hex.r + hex.q / 2);
      }
    }
    centre_.r = -*rows.begin();
    draft_.map = {right.q - left.q + 2 * home_radius_ + 1, *rows.rbegin() - *rows.begin() + 1};
    draft_.models.assign(draft_.map.size(), no_place);
    is_fixed_.assign(draft_.map.size(), false);
  }

  // Returns a model for each place within `home_radius_` of the model player's start. The home and its coast are
  // unchanged, and the other places are randomized.
  std::map<PlaceId, PlaceId> choose_local_models() {
    std::map<PlaceId, PlaceId> models;
    const std::vector<PlaceId> unowned_places = sample_.get_unowned_places();
    for (const PlaceId place : sample_.get_map().find_places_within(home_.front(), home_radius_)) {
      const bool is_near_water = std::ranges::any_of(sample_.get_map().get_neighbours(place), [&](PlaceId neighbour) {
        return sample_.is_water(neighbour) && sample_.get_map().get_distance(neighbour, home_.front()) <= home_radius_;
      });
      const bool is_shore = sample_.is_water(place) || (is_near_water && std::ranges::contains(unowned_places, place));
      models[place] = is_shore ? place : random_.pick_item(land_models_);
    }
    for (const PlaceId place : home_) models[place] = place;
    return models;
  }

  // Copies `local_models` to the hexes around `start`, rotated to face the centre as the model player's home does.
  void copy_surroundings(Axial start, const std::map<PlaceId, PlaceId>& local_models) {
    const Map& sample_map = sample_.get_map();
    const Axial origin = Axial::from_place(sample_map, home_.front());
    const Axial outward_direction = origin + origin - Axial::from_place(sample_map, PlaceId{0}) -
                                    Axial::from_place(sample_map, static_cast<PlaceId>(sample_map.size() - 1));
    const int sixths = std::ranges::max(std::array{0, 1, 2, 3, 4, 5}, {}, [&](int turns) {
      return std::lround(outward_direction.rotate_clockwise(turns).to_point().dot_product(start.to_point()) * 100);
    });
    auto& copies = draft_.copies.emplace_back();
    for (int ring_radius = 0; ring_radius <= home_radius_ + 1; ++ring_radius) {
      for (const Axial offset : make_hex_ring(ring_radius)) {
        const PlaceId from = (origin + offset).to_place(sample_map);
        const PlaceId to = (centre_ + start + offset.rotate_clockwise(sixths)).to_place(draft_.map);
        if (to == no_place) continue;
        if (ring_radius <= home_radius_) {
          draft_.models[to_index(to)] = from == no_place ? water_model_ : local_models.at(from);
          if (std::ranges::contains(home_, from)) copies[from] = to;
          is_fixed_[to_index(to)] = true;
        } else if (from != no_place && sample_.is_water(from) && !is_fixed_[to_index(to)]) {
          draft_.models[to_index(to)] = from;
          is_fixed_[to_index(to)] = true;
        }
      }
    }
  }

  // Assigns a model to each hex that is not fixed, and returns the randomized hexes. If the sample has water, the land
  // ends at the ring of `radius`, and a wide ring encloses an inland sea.
  std::vector<std::size_t> fill_remaining_hexes(int radius) {
    std::vector<std::size_t> random_hexes;
    for (std::size_t index = 0; index < is_fixed_.size(); ++index) {
      if (is_fixed_[index]) continue;
      const int centre_distance = (Axial::from_place(draft_.map, static_cast<PlaceId>(index)) - centre_).get_length();
      const bool is_sea =
          water_model_ != no_place && (centre_distance > radius || centre_distance < radius - home_radius_ - 2);
      draft_.models[index] = is_sea ? water_model_ : random_.pick_item(land_models_);
      if (!is_sea) random_hexes.push_back(index);
    }
    return random_hexes;
  }

  int get_model_value(PlaceId model) const {
    return sample_.estimate_value(model == no_place ? PlaceContent{sample_.get_map().default_terrain}
                                                    : sample_.get_content(model));
  }

  // Reassigns `random_hexes` wherever that reduces the variance of the players' shares.
  void balance_shares(const std::vector<PlaceId>& starts, const std::vector<std::size_t>& random_hexes) {
    const auto nearest_starts = find_nearest_starts(draft_.map, starts);
    std::vector<double> shares(starts.size());
    const auto add_share = [&](std::size_t hex, int value) {
      for (const std::size_t start : nearest_starts[hex]) shares[start] += 1.0 * value / nearest_starts[hex].size();
    };
    for (std::size_t hex = 0; hex < draft_.models.size(); ++hex) add_share(hex, get_model_value(draft_.models[hex]));
    const auto get_variance = [&] {
      const double mean = std::accumulate(shares.begin(), shares.end(), 0.0) / shares.size();
      return std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0) / shares.size() - mean * mean;
    };
    const auto replace_model = [&](std::size_t hex, PlaceId model) {
      add_share(hex, get_model_value(model) - get_model_value(draft_.models[hex]));
      return std::exchange(draft_.models[hex], model);
    };
    for (std::size_t attempt_count = 0;; ++attempt_count) {
      const auto [min_share, max_share] = std::ranges::minmax(shares);
      gap_ = 1 - min_share / max_share;
      if (gap_ <= gap_tolerance || attempt_count == 30 * random_hexes.size()) return;
      const std::size_t first_hex = random_.pick_item(random_hexes);
      const std::size_t other_hex = random_.pick_item(random_hexes);
      const double previous_variance = get_variance();
      // Swaps come first, because they preserve the terrain distribution.
      const bool should_swap = attempt_count < 15 * random_hexes.size();
      const PlaceId previous_model =
          replace_model(first_hex, should_swap ? draft_.models[other_hex] : random_.pick_item(land_models_));
      const PlaceId other_previous_model =
          should_swap ? replace_model(other_hex, previous_model) : draft_.models[other_hex];
      if (get_variance() < previous_variance - 1e-6) continue;
      replace_model(other_hex, other_previous_model);
      replace_model(first_hex, previous_model);
    }
  }

  const SetupAnalysis& sample_;
  RandomGenerator& random_;
  const std::vector<PlaceId>& home_;
  std::vector<PlaceId> land_models_;  // the models for unowned land
  PlaceId water_model_ = no_place;    // the model for the sea, if the sample has any
  int home_radius_ = 2;
  double gap_ = 0;
  Axial centre_;
  std::vector<bool> is_fixed_;
  MapDraft draft_;
};

}  // namespace

MapDraft generate_hex_map(const SetupAnalysis& sample, std::size_t model_player, int player_count,
                          RandomGenerator& random) {
  // Some rotations of the ring give one player a corner that no assignment can compensate for.
  MapDraft best_draft;
  double min_gap = 2;
  for (int attempt = 0; attempt < 12 && min_gap > gap_tolerance; ++attempt) {
    HexMapGenerator generator(sample, model_player, random);
    MapDraft draft = generator.make_draft(player_count);
    if (generator.get_gap() >= min_gap) continue;
    min_gap = generator.get_gap();
    best_draft = std::move(draft);
  }
  return best_draft;
}

}  // namespace fieldpost
