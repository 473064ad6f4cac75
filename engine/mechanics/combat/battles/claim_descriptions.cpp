#include "engine/mechanics/combat/battles/claim_descriptions.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace fieldpost {
namespace {

// The campaign names the kinds of vehicle hit, so they are the fields that are not known here.
Value list_vehicle_hits(const Order& losses) {
  constexpr std::array known_fields{"of", "models", "wounds", "points", "fallen", "none", "destroyed", "immobilised"};
  Value::Items hits;
  for (const auto& [keyword, value] : losses.fields.get_members()) {
    if (!std::ranges::contains(known_fields, keyword)) hits.push_back({{"hit", keyword}, {"roll", value}});
  }
  return hits;
}

Message describe_claim(const Rules& rules, const PublicState& public_state, const Battle& battle, const Claim& claim) {
  const Order& statement = claim.statement;
  Value arguments = merge_values(
      statement.fields, {{"owner", public_state.get_player_name(claim.unit_owner)}, {"force", statement.subject}});
  if (statement.verb == "result") return {"claim-result"_msg, statement.fields};
  if (statement.verb == "fled") return {"claim-fled"_msg, arguments};
  if (statement.verb == "seized") return {"claim-seized"_msg, arguments};
  if (statement.verb == "kill") return {"claim-kill"_msg, arguments};
  if (statement.verb != "losses") return {"claim-other"_msg, {{"line", rules.format_order(statement)}}};
  if (statement.subject == battle.name && statement.has_field("none")) {
    arguments.set("others", std::ranges::any_of(battle.claims, [&](const Claim& other) {
                    return other.unit_owner == claim.unit_owner && other.statement.verb == "losses" &&
                           other.statement.subject != battle.name;
                  }));
    return {"claim-no-losses"_msg, arguments};
  }
  arguments.set("hits", list_vehicle_hits(statement));
  arguments.set("fallen", join(statement.get_list("fallen"), ", "));
  return {"claim-losses"_msg, arguments};
}

}  // namespace

Value describe_reports(const Rules& rules, const PublicState& public_state, const Battle& battle) {
  Value::Items reports;
  for (const Side& side : battle.sides) {
    for (const bool is_accepted : {false, true}) {
      Value::Items sentences;
      for (const Claim& claim : battle.claims) {
        if (claim.claimant != side.player || claim.is_accepted != is_accepted) continue;
        sentences.insert(claim.unit_owner == no_player ? sentences.begin() : sentences.end(),
                         make_message_argument(describe_claim(rules, public_state, battle, claim)));
      }
      if (sentences.empty()) continue;
      reports.push_back({{"by", public_state.get_player_name(side.player)},
                         {"stands", is_accepted},
                         {"sentences", std::move(sentences)}});
    }
  }
  return reports;
}

}  // namespace fieldpost
