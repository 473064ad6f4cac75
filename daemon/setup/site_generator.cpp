#include <numbers>

#include "daemon/map_image/map_layout.hpp"
#include "daemon/setup/map_draft.hpp"

namespace fieldpost {
namespace {

constexpr double site_distance = 100;  // in the setup's units

struct Polar {
  double radius = 0;  // in units of `site_distance`
  double angle = 0;   // as a fraction of one sector
};

// Returns the sites of one sector, in rings from the inside out. With many players the first ring is wide, and leaves
// an inland sea.
std::vector<Polar> generate_sector(int player_count, std::size_t min_count, std::size_t target_count,
                                   RandomGenerator& random) {
  constexpr double full_turn = 2 * std::numbers::pi;
  std::vector<Polar> sites;
  double radius = std::max(1.0, player_count / full_turn);
  for (int ring = 0;; ++ring, radius += 0.92) {
    const int ring_site_count = std::max(1, static_cast<int>(std::lround(full_turn * radius / player_count)));
    if (ring >= 2 && sites.size() >= min_count && sites.size() + ring_site_count / 2 >= target_count) return sites;
    for (int index = 0; index < ring_site_count; ++index) {
      const double radial_jitter = random.generate_signed_fraction() * 0.13;
      sites.push_back(
          {radius + radial_jitter, (index + 0.5 * ring + random.generate_signed_fraction() * 0.16) / ring_site_count});
    }
  }
}

class SiteMapGenerator {
 public:
  SiteMapGenerator(const SetupAnalysis& sample, std::size_t model_player, int player_count, RandomGenerator& random)
      : sample_(sample), random_(random), home_(sample.get_home(model_player)), player_count_(player_count) {
    draft_.model_player = model_player;
    const std::size_t sample_count = sample.get_map().size() / sample.get_setup().players.size();
    // Fewer sites per player in a larger game, so that the map still fits a phone.
    const std::size_t target_count =
        std::clamp<std::size_t>(std::min<std::size_t>(sample_count, 40 / player_count), 4, 12);
    sector_ = generate_sector(player_count, home_.size() + 1, target_count, random);
    has_hub_ = sector_.front().radius < 1.6;
  }

  MapDraft make_draft() {
    place_sites();
    link_neighbours();
    fill_sectors();
    return std::move(draft_);
  }

 private:
  // Returns the image of `site` when the map is rotated by `sectors`.
  PlaceId rotate_site(PlaceId site, int sector_count) const {
    const std::size_t site_count = sector_.size() * player_count_;
    if (to_index(site) == site_count) return site;
    return static_cast<PlaceId>((to_index(site) + sector_count * sector_.size()) % site_count);
  }

  void place_sites() {
    const double outer_radius = sector_.back().radius + 1;
    const double rotation = random_.generate_signed_fraction();
    std::vector<std::string> names;
    const auto add_site = [&](double radius, double turns) {
      const map_image::Point position =
          map_image::make_polygon({outer_radius, outer_radius}, radius, 1, turns).front() * site_distance;
      names.push_back(generate_place_name(random_, names));
      draft_.map.sites.push_back({names.back(), static_cast<int>(position.x), static_cast<int>(position.y)});
    };
    for (int player_index = 0; player_index < player_count_; ++player_index) {
      for (const Polar site : sector_) add_site(site.radius, (player_index + site.angle + rotation) / player_count_);
    }
    if (has_hub_) add_site(0, 0);
  }

  // Returns the length of a road from `first` to `second`, scaled so that the average matches the sample's. Returns 0
  // if the sample has only borders.
  int get_road_miles(PlaceId first, PlaceId second) const {
    double total_miles = 0;
    int link_count = 0;
    for (const Site& site : sample_.get_map().sites) {
      for (const Link& link : site.links) {
        total_miles += link.miles;
        ++link_count;
      }
    }
    if (total_miles == 0) return 0;
    const Site& from = draft_.map.sites[to_index(first)];
    const Site& to = draft_.map.sites[to_index(second)];
    return static_cast<int>(
        std::ceil(total_miles / link_count * std::hypot(to.x - from.x, to.y - from.y) / site_distance));
  }

  // Territories are linked where they will be drawn touching. The first sector's links are copied to all.
  void link_neighbours() {
    const Map unlinked_map = draft_.map;
    const map_image::Plane plane(unlinked_map, nullptr, false);
    for (std::size_t index = 0; index < sector_.size(); ++index) {
      const auto site = static_cast<PlaceId>(index);
      for (const auto& [neighbour, edge] : plane.compute_region(site).shared_edges) {
        const int miles = get_road_miles(site, neighbour);
        const double min_border_length = map_image::Plane::site_spacing * (miles > 0 ? 0.45 : 0.2);
        if ((edge.second - edge.first).get_length() < min_border_length) continue;
        for (int player_index = 0; player_index < player_count_; ++player_index) {
          link_sites(draft_.map, rotate_site(site, player_index), rotate_site(neighbour, player_index), miles);
        }
      }
    }
  }

  void fill_sectors() {
    // The start is in the middle of the outermost ring, and the home is as near to it as possible.
    const auto outer_count =
        std::ranges::count_if(sector_, [&](Polar site) { return site.radius > sector_.back().radius - 0.5; });
    const auto start = static_cast<PlaceId>(sector_.size() - 1 - outer_count / 2);
    const std::vector<int> distances = compute_distances(draft_.map, {start});
    std::vector<PlaceId> order;
    for (std::size_t index = 0; index < sector_.size(); ++index) order.push_back(static_cast<PlaceId>(index));
    std::ranges::stable_sort(order, {}, [&](PlaceId site) { return distances[to_index(site)]; });

    std::vector<PlaceId> unowned_places = sample_.get_unowned_places();
    std::erase_if(unowned_places,
                  [&](PlaceId place) { return sample_.is_impassable(sample_.get_map().get_terrain(place)); });
    std::vector<PlaceId> pool;
    const auto pick_model = [&] {
      if (pool.empty()) pool = unowned_places.empty() ? home_ : unowned_places;
      std::swap(pool[random_.generate_index(pool.size())], pool.back());
      const PlaceId picked_place = pool.back();
      pool.pop_back();
      return picked_place;
    };
    draft_.models.resize(draft_.map.size());
    draft_.copies.resize(player_count_);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
      const PlaceId model = rank < home_.size() ? home_[rank] : pick_model();
      for (int player_index = 0; player_index < player_count_; ++player_index) {
        draft_.models[to_index(rotate_site(order[rank], player_index))] = model;
        draft_.copies[player_index].emplace(model, rotate_site(order[rank], player_index));
      }
    }
    if (has_hub_) draft_.models.back() = pick_model();
  }

  const SetupAnalysis& sample_;
  RandomGenerator& random_;
  const std::vector<PlaceId>& home_;
  int player_count_;
  std::vector<Polar> sector_;
  bool has_hub_ = false;  // there is a site at the centre, which has the last index
  MapDraft draft_;
};

}  // namespace

MapDraft generate_site_map(const SetupAnalysis& sample, std::size_t model_player, int player_count,
                           RandomGenerator& random) {
  return SiteMapGenerator(sample, model_player, player_count, random).make_draft();
}

}  // namespace fieldpost
