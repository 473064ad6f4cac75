#include "roster/roster_json.hpp"

#include <nlohmann/json.hpp>

namespace fieldpost {
namespace {

using Json = nlohmann::ordered_json;

Json make_unit_json(const RosterUnit& unit) {
  Json item{{"name", unit.name}, {"models", unit.models}, {"points", unit.points}, {"category", unit.category}};
  if (!unit.custom_name.empty()) item["custom_name"] = unit.custom_name;
  if (unit.is_model_count_assumed) item["models_assumed"] = true;
  if (!unit.faction.empty()) item["faction"] = unit.faction;
  if (unit.wounds) item["wounds"] = *unit.wounds;
  if (unit.is_general) item["general"] = true;
  if (!unit.keywords.empty()) item["keywords"] = unit.keywords;
  return item;
}

}  // namespace

std::string format_roster_json(const Roster& roster) {
  Json document{{"format", get_format_id(roster.format)},
                {"title", roster.title},
                {"faction", roster.faction},
                {"points", roster.get_points()},
                {"stated_points", roster.stated_points ? Json(*roster.stated_points) : Json()},
                {"units", Json::array()},
                {"unread_lines", Json::array()}};
  for (const RosterUnit& unit : roster.units) document["units"].push_back(make_unit_json(unit));
  for (const auto& [line, text] : roster.unread_lines)
    document["unread_lines"].push_back({{"line", line}, {"text", text}});
  return document.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

}  // namespace fieldpost
