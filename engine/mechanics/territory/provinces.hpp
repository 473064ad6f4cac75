#pragma once

#include "engine/turn/turn.hpp"

// Territories have a public size, and a yield and a battlefield that only their holder knows.
namespace fieldpost {

struct ProvinceSettings {
  std::vector<std::string> picks;
  FIELDPOST_RECORD("picks", picks)
};

// Picks are counted in halves.
using Picks = std::map<std::string, int>;
// Parses `text` such as "2" or "0.5" into a count of halves.
std::optional<int> parse_halves(std::string_view text);
std::string format_halves(int halves);

struct Province {
  int size = 0;
  bool natives = false;
  bool capital = false;
  FIELDPOST_RECORD("size", size, "natives", natives, "capital", capital)
};

struct PrivateProvinceData {
  int points = 0;
  Picks picks;
  std::string battlefield;
  FIELDPOST_RECORD("points", points, "picks", picks, "battlefield", battlefield)

  Message describe_yield() const;
};

Province get_province(const PublicState& public_state, PlaceId place);
PrivateProvinceData get_private_province_data(const World& world, PlaceId place);
// Returns the picks from all provinces that `army` holds.
Picks sum_picks(const Army& army);

}  // namespace fieldpost
