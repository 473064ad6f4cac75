// Units that leave the table before the end.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct FlightSettings {
  int min_flee_turn = 0;
  int scout_min_flee_turn = 0;
  FIELDPOST_RECORD("flee_from_game_turn", min_flee_turn, "scouts_flee_from_game_turn", scout_min_flee_turn)
};

void declare_flight(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<FlightSettings>();
  declare_claim(builder, {"fled", {}, {field::make_number("turn")}}, 3, [&](const Force& unit, Order& order) {
    const int earliest_turn = unit.has_trait("scout") ? settings.scout_min_flee_turn : settings.min_flee_turn;
    if (order.get_number("turn") < earliest_turn)
      reject_order("fled-too-early"_msg, {{"force", unit.name}, {"first", earliest_turn}});
    return Message{"will-fall-back"_msg};
  });
  builder->rules.battle_detail_writers.emplace_back([&](const PublicState&, const Battle&, Value& document) {
    const Value arguments{{"flee_from", settings.min_flee_turn}, {"scouts_flee_from", settings.scout_min_flee_turn}};
    document = merge_values(std::move(document), arguments);
    add_message(document, "table_rules", {"rules-of-flight"_msg, arguments});
    add_message(document, "columns", {"column-flight"_msg});
    add_item(document, "form_lines", "fled ___ turn ___");
  });
}

const Mechanic flight_mechanic("flight", declare_flight, {"table_battles"});

}  // namespace
}  // namespace fieldpost
