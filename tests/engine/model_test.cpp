#include "daemon/store/serialization.hpp"
#include "engine/model/calendar.hpp"
#include "engine/turn/dice.hpp"
#include "engine/turn/world.hpp"
#include "support/catch.hpp"

namespace fieldpost {
namespace {

std::vector<std::string> list_names(const Map& map, const std::vector<PlaceId>& places) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const PlaceId place : places) names.push_back(map.get_name(place));
  return names;
}

// `start` and the result are wall-clock times in London.
std::string compute_deadline(const std::string& start, std::string_view schedule, std::string_view holiday = "") {
  constexpr const char* format = "%Y-%m-%d %H:%M";
  Calendar calendar;
  REQUIRE(cctz::load_time_zone("Europe/London", &calendar.zone));
  if (const auto holiday_range = parse_holiday(holiday)) calendar.holidays.push_back(*holiday_range);
  Time time;
  REQUIRE(cctz::parse(format, start, calendar.zone, &time));
  return cctz::format(format, calendar.compute_deadline(parse_schedule(schedule).value_or(Schedule()), time),
                      calendar.zone);
}

TEST_CASE("hexes are flat-topped, and every second column sits half a hex lower") {
  const Map map{.columns = 30, .rows = 12};
  using Names = std::vector<std::string>;
  CHECK(list_names(map, map.get_neighbours(map.get_place("C4"))) == Names{"C3", "D3", "D4", "C5", "B4", "B3"});
  CHECK(list_names(map, map.get_neighbours(map.get_place("d4"))) == Names{"D3", "E4", "E5", "D5", "C5", "C4"});
  CHECK(list_names(map, map.get_neighbours(map.get_place("A1"))) == Names{"B1", "A2"});
  CHECK(map.get_column(map.get_place("AB12")) == 27);
  CHECK(map.get_name(map.get_place("ab12")) == "AB12");
  for (const char* invalid_name : {"AE1", "A13", "A0", "A", "4", "C4x", "", "ZZZZZZZZZZZZ99999999999999"})
    CHECK_FALSE(map.find_place(invalid_name));
}

TEST_CASE("hex distance equals the result of a graph search", "[H8]") {
  const Map hex_map{.columns = 7, .rows = 6};
  Map linked_map;
  for (int index = 0; index < 42; ++index) {
    Site& site = linked_map.sites.emplace_back();
    for (const PlaceId neighbour : hex_map.get_neighbours(PlaceId{index})) site.links.push_back({neighbour});
  }
  for (int pair_index = 0; pair_index < 42 * 42; ++pair_index) {
    const PlaceId from{pair_index / 42};
    const PlaceId to{pair_index % 42};
    REQUIRE(hex_map.get_distance(from, to) == linked_map.get_distance(from, to));
    REQUIRE(hex_map.find_next_step(from, to) == linked_map.find_next_step(from, to));
  }
  CHECK(hex_map.find_places_within(hex_map.get_place("D3"), 2).size() == 6 + 12);
}

TEST_CASE("deadlines keep their wall-clock hour across daylight saving", "[C9]") {
  CHECK(compute_deadline("2030-03-24 20:00", "14 days") == "2030-04-07 20:00");
  CHECK(compute_deadline("2030-10-26 20:00", "48 hours") == "2030-10-28 20:00");
  CHECK(compute_deadline("2030-03-24 20:00", "Sunday 20:00") == "2030-03-31 20:00");
  CHECK(compute_deadline("2030-03-31 00:30", "2 hours") == "2030-03-31 03:30");
}

TEST_CASE("an order window has its full length, excluding holidays", "[C9][C12]") {
  CHECK(compute_deadline("2030-01-08 09:00", "sundays at 20:00") == "2030-01-20 20:00");
  CHECK(compute_deadline("2030-01-08 21:00", "3 days at 20:00") == "2030-01-12 20:00");
  CHECK(compute_deadline("2030-12-15 20:00", "14 days", "2030-12-24 to 2030-12-26") == "2031-01-01 20:00");
  CHECK(compute_deadline("2030-12-15 20:00", "Sunday 20:00", "2030-12-22") == "2030-12-29 20:00");
  for (const char* invalid_text : {"Sunday", "soon", "0 days", "14", "Sunday 25:00"})
    CHECK_FALSE(parse_schedule(invalid_text));
  for (const char* invalid_text : {"01/02/2030", "2030-02-30", "2030-02-02 to 2030-02-01"})
    CHECK_FALSE(parse_holiday(invalid_text));
}

TEST_CASE("dice are fair, and depend on the secret and the label", "[C6]") {
  std::array<int, 6> face_counts{};
  for (int roll = 0; roll < 6'000; ++roll) ++face_counts.at(derive_number("secret", std::to_string(roll)) % 6);
  // Five standard deviations are 144.
  for (const int count : face_counts) CHECK(std::abs(count - 1'000) < 144);
  CHECK(derive_number("secret", "1 swap") != derive_number("other", "1 swap"));
  // RFC 4231, test case 2.
  CHECK(derive_number("Jefe", "what do ya want for nothing?") == 0x5bdcc146bf60754eU);
}

struct HoldingSubset {
  int renamed_member = 0;
  std::optional<int> unknown;
  FIELDPOST_RECORD("at", renamed_member, "unknown", unknown)
};

TEST_CASE("a stored key that nothing reads is an error") {
  CHECK_THROWS_WITH(unpack<Holding>(pack(HoldingSubset{7, 1})), Catch::Contains("\"unknown\""));
  Holding holding;
  CHECK_THROWS_WITH(stored::from_value({{"at", 7}, {"snce", 1}}, holding), Catch::Contains("\"snce\""));
  CHECK_THROWS_WITH(State({{"no such record", {{"at", 7}}}}), Catch::Contains("no such record"));
}

struct TextVerdict {
  std::string kind;
  FIELDPOST_RECORD("how", kind)
};

TEST_CASE("a named enum is stored as its spelling, and an unknown spelling is an error") {
  CHECK(unpack<Verdict>(pack(TextVerdict{"diced"})).method == VerdictKind::diced);
  CHECK(unpack<Verdict>(pack(TextVerdict{""})).method == VerdictKind::none);
  CHECK(stored::to_value(VerdictKind::forfeit).get_text() == "forfeit");
  CHECK_THROWS_AS(unpack<Verdict>(pack(TextVerdict{"dice"})), DamagedRecord);
}

TEST_CASE("a stored record is decoded with members added or renamed, but not when damaged") {
  Blob blob = pack(HoldingSubset{7});
  const auto holding = unpack<Holding>(blob);
  CHECK(holding.location == PlaceId{7});
  CHECK(holding.capture_turn == 0);
  blob.bytes[blob.bytes.size() / 2] ^= 1;
  CHECK_THROWS_AS(unpack<Holding>(blob), DamagedRecord);
}

}  // namespace
}  // namespace fieldpost
