#include "engine/mechanics/combat/aftermath/spoils.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct SpoilsSettings {
  std::string draw_retreat_side;
  int draw_retreat_max_roll = 0;         // on a D6; on a higher roll the other side retreats
  std::string major_defeat_description;  // the criterion for a major defeat, printed on the battle sheet
  FIELDPOST_RECORD("leaves_drawn_field", draw_retreat_side, "leaves_up_to", draw_retreat_max_roll, "major_defeat",
                   major_defeat_description)
};

bool was_drawn(const Battle& battle) {
  return battle.verdict && battle.verdict->was_fought() && battle.verdict->winner == no_player;
}

int roll_for_draw(const TurnContext& turn, const Battle& battle) { return turn.roll_die("draw " + battle.name, 6); }

const std::string& get_retreating_side(const TurnContext& turn, const Battle& battle) {
  const auto& settings = turn.campaign.get_settings<SpoilsSettings>();
  return roll_for_draw(turn, battle) <= settings.draw_retreat_max_roll
             ? settings.draw_retreat_side
             : turn.campaign.get_settings<TwoSides>().get_other_side(settings.draw_retreat_side);
}

void capture_battlefields(TurnContext& turn) {
  assign_drawn_battlefields(turn);
  for (const auto& [name, battle] : turn.world.battles) {
    if (was_drawn(battle)) {
      turn.publish_event(
          {"battle-field-left"_msg,
           {{"at", name}, {"side", get_retreating_side(turn, battle)}, {"roll", roll_for_draw(turn, battle)}}});
    }
    const std::vector<PlayerId> holders = get_battlefield_holders(turn, battle);
    if (!holders.empty() && !turn.world.public_state.are_allied(get_holder(turn.world, battle.location), holders[0]))
      capture_place(turn, holders[0], battle.location);
  }
}

Field make_defeat_field() { return field::mark_optional(field::make_choice("defeat", {"minor", "major"})); }

void add_defeat_to_results(OrderRule& result_rule) {
  result_rule.verb.fields.push_back(make_defeat_field());
  result_rule.verb.help = {"help-graded-result"_msg};
  result_rule.dry_run_order = [base_handler = result_rule.dry_run_order](View& view, Order& order) {
    const Battle& battle = *find_by(view.battles, &Battle::name, order.subject);
    if (order.has_field("draw") && order.has_field("defeat")) reject_order("draw-has-no-defeat"_msg);
    if (battle.verdict && order.has_field("defeat") && is_major_defeat(battle) != (order.get_text("defeat") == "major"))
      reject_order("already-settled"_msg, {{"battle", battle.name}});
    if (order.has_field("winner") && !order.has_field("defeat") && !battle.verdict) order.fields.set("defeat", "minor");
    return base_handler(view, order);
  };
}

// A defeat's grade is stored in the accepted result, so a major defeat is entered as the winner's claim, agreed by all.
Message apply_graded_ruling(TurnContext& turn, const std::string& name, Order ruling,
                            const std::function<Message(const Order&)>& base_handler) {
  if (!ruling.has_field("defeat")) return base_handler(ruling);
  if (!ruling.has_field("winner") || ruling.has_field("forfeit")) reject_order("defeat-needs-winner"_msg);
  const Order result_order =
      make_order("result", name, {{"winner", ruling.get_text("winner")}, {"defeat", ruling.get_text("defeat")}});
  Value::Members other_fields = ruling.fields.get_members();
  std::erase_if(other_fields, [](const Value::Member& member) { return member.first == "defeat"; });
  ruling.fields = std::move(other_fields);
  Message ruling_result = base_handler(ruling);
  if (result_order.get_text("defeat") != "major") return ruling_result;
  Battle& battle = turn.world.battles.at(name);
  Claim claim{.claimant = battle.verdict->winner, .statement = result_order, .is_accepted = true};
  for (const Side& side : battle.sides) claim.agreed_by.push_back(side.player);
  battle.claims.push_back(std::move(claim));
  notify_sides(turn, battle, {"defeat-ruled-major"_msg});
  return ruling_result;
}

void add_defeat_to_rulings(CampaignBuilder& builder) {
  RefereeCommand& settle_command =
      *std::ranges::find(builder->referee_commands, "settle",
                         [](const RefereeCommand& referee_command) { return referee_command.verb.name; });
  // The reason takes the rest of the line, so it stays last.
  settle_command.verb.fields.insert(settle_command.verb.fields.end() - 1, make_defeat_field());
  settle_command.execute = [base_handler = settle_command.execute](TurnContext& turn, const Order& order) {
    const Battle* open_battle = find_open_battle(turn.world, order);
    if (open_battle == nullptr) return base_handler(turn, order);
    return apply_graded_ruling(turn, open_battle->name, order,
                               [&](const Order& base_order) { return base_handler(turn, base_order); });
  };
  for (auto& [kind, rule] : builder->question_rules) {
    if (kind != "dispute" && kind != "unplayed") continue;
    rule.ruling_fields.push_back(make_defeat_field());
    rule.on_ruling = [base_handler = rule.on_ruling](TurnContext& turn, const Question& question, const Order& ruling) {
      return apply_graded_ruling(turn, question.subject, ruling,
                                 [&](const Order& base_order) { return base_handler(turn, question, base_order); });
    };
  }
}

void declare_spoils(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<SpoilsSettings>();
  builder.require_one_of(builder->get_settings<TwoSides>().sides, settings.draw_retreat_side, "leaves_drawn_field");
  builder->steps["spoils"] = capture_battlefields;
  add_defeat_to_results(builder.get_order_rule("result"));
  add_defeat_to_rulings(builder);
  builder->rules.battle_detail_writers.emplace_back([&](const PublicState&, const Battle&, Value& document) {
    add_item(document, "result_blanks", "defeat ___");
    add_message(document, "form_hints", {"hint-defeat"_msg});
    add_message(document, "table_rules", {"rules-of-defeat"_msg, {{"when", settings.major_defeat_description}}});
  });
}

const Mechanic spoils_mechanic("spoils", declare_spoils, {"table_battles", "two_sides", "capital_race"});

}  // namespace

void assign_drawn_battlefields(TurnContext& turn) {
  for (auto& entry : turn.world.battles) {
    Battle& battle = entry.second;
    if (!was_drawn(battle)) continue;
    battle.holder = no_player;
    for (const Side* side : get_team_leaders(battle)) {
      if (side->team != get_retreating_side(turn, battle)) battle.holder = side->player;
    }
  }
}

bool is_major_defeat(const Battle& battle) {
  const Order* result_claim = battle.find_accepted_claim("result", no_player, battle.name);
  return result_claim != nullptr && result_claim->get_text("defeat") == "major";
}

std::vector<PlayerId> get_battlefield_holders(const TurnContext& turn, const Battle& battle) {
  std::vector<PlayerId> holders;
  if (!battle.verdict) return holders;
  const PlayerId holder = was_drawn(battle) ? battle.holder : battle.verdict->winner;
  std::vector<std::string> names;
  std::vector<Points> points;
  for (const Side* side : get_present_sides(battle)) {
    if (!battle.are_allied(side->player, holder) || turn.world.is_eliminated(side->player)) continue;
    holders.push_back(side->player);
    names.push_back(turn.get_player_name(side->player));
    points.push_back(side->get_points());
  }
  if (!holders.empty()) std::swap(holders[0], holders[turn.pick_highest("take " + battle.name, names, points)]);
  return holders;
}

}  // namespace fieldpost
