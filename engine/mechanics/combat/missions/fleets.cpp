// Fleets carry armies, land them and blockade ports. Their positions are public.

#include "engine/mechanics/combat/missions/fleets.hpp"

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/missions/army_missions.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct KnownFleet {
  PlayerId owner = no_player;
  std::string name;
  PlaceId location = no_place;
  PlaceId home_port = no_place;
  bool is_blockading = false;
  std::string army;
  FIELDPOST_RECORD("owner", owner, "name", name, "at", location, "home", home_port, "blockading", is_blockading, "army",
                   army)
};

struct KnownFleets {
  static constexpr std::string_view storage_key = "fleets";
  std::vector<KnownFleet> fleets;
  FIELDPOST_RECORD("fleets", fleets)
};

KnownFleet make_known_fleet(PlayerId player_id, const Army& army, const Force& fleet) {
  const auto& voyage = fleet.state.get<Voyage>();
  const Force* passenger_army = find_passenger(army, fleet);
  return {player_id,        fleet.name,           fleet.location,
          voyage.home_port, voyage.is_blockading, passenger_army ? passenger_army->name : ""};
}

Value get_fleet_arguments(const PublicState& public_state, const KnownFleet& fleet) {
  return {{"name", fleet.name},
          {"owner", public_state.get_player_name(fleet.owner)},
          {"at", public_state.map.get_name(fleet.location)},
          {"home", public_state.map.get_name(fleet.home_port)},
          {"blockading", fleet.is_blockading},
          {"in_port", fleet.location != no_place && !fleet.is_blockading},
          {"army", fleet.army}};
}

void publish_fleets(TurnContext& turn) {
  reconcile_fleets(turn);
  std::vector<KnownFleet> fleets;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& force : turn.get_army(player_id).forces) {
      if (is_fleet(turn.campaign, force))
        fleets.push_back(make_known_fleet(player_id, turn.get_army(player_id), force));
    }
  }
  turn.world.public_state.state.get_mutable<KnownFleets>().fleets = std::move(fleets);
}

void describe_naval_status(const Campaign& campaign, const View& view, const Force& force, Value& force_document) {
  const std::string& fleet_name = force.state.get<Passage>().fleet;
  force_document.set("aboard", force.location == no_place ? fleet_name : "");
  if (force.location == no_place && !fleet_name.empty())
    force_document.set("stance", make_message_argument({"army-aboard"_msg, {{"fleet", fleet_name}}}));
  if (!is_fleet(campaign, force) || !campaign.get_settings<FleetSettings>().has_fleets) return;
  const Value arguments = get_fleet_arguments(*view.public_state, make_known_fleet(view.player_id, view.army, force));
  force_document = merge_values(std::move(force_document), arguments);
  force_document.set("stance", make_message_argument({"fleet-stance"_msg, arguments}));
  if (is_in_port(force)) {
    add_form_line(campaign.rules, force_document, "sail", "with");
  } else {
    if (!arguments["army"].get_text().empty()) add_form_line(campaign.rules, force_document, "assault", "at");
    add_form_line(campaign.rules, force_document, "blockade", "at");
  }
  if (!view.public_state->orders_closed && !view.public_state->is_over)
    add_message(force_document, "details", {"hint-fleet"_msg, arguments});
}

void render_fleets(const Campaign& campaign, const View& view, Value& document) {
  const PublicState& public_state = *view.public_state;
  edit_force_documents(view, document, [&](const Force& force, Value& force_document) {
    describe_naval_status(campaign, view, force, force_document);
  });
  std::vector<Message> lines;
  Value::Items fleets;
  for (const KnownFleet& fleet : public_state.state.get<KnownFleets>().fleets) {
    const Value& arguments = fleets.emplace_back(get_fleet_arguments(public_state, fleet));
    if (fleet.owner != view.player_id) lines.push_back({"fleet-of-another"_msg, arguments});
    if (fleet.is_blockading && view.army.holds_place(fleet.location))
      add_message(document, "warnings", {"warn-blockaded"_msg, arguments});
  }
  add_panel(document, {"fleets-title"_msg}, lines);
  document.set("fleets", std::move(fleets));
  const auto& settings = campaign.get_settings<FleetSettings>();
  const std::vector<PlaceId> ports = find_free_ports(campaign, public_state, view.player_id, view.army);
  if (!settings.has_fleets || ports.empty()) return;
  add_message(document, "order_hints",
              {"hint-launch"_msg, {{"at", view.get_map().get_name(ports.front())}, {"price", settings.fleet_cost}}});
}

void add_fleet_markers(const PublicState& public_state, const View* /*view*/, std::vector<MapMarker>& markers) {
  for (const KnownFleet& fleet : public_state.state.get<KnownFleets>().fleets) {
    if (fleet.location != no_place) markers.push_back({fleet.location, "fleet", "", fleet.owner});
    if (fleet.is_blockading) markers.push_back({fleet.location, "blockade", "", fleet.owner});
  }
}

struct FleetSetup {
  bool is_at_sea = false;
  int line = 0;
  FIELDPOST_RECORD("at_sea", is_at_sea)
};

void set_up_fleet(const SetupContext& setup_context, PlayerId /*player_id*/, Force& force,
                  const FleetSetup& fleet_setup) {
  const Campaign& campaign = setup_context.campaign;
  if (!is_fleet(campaign, force)) return;
  if (!campaign.get_settings<FleetSettings>().has_fleets)
    setup_context.deserializer.add_error(fleet_setup.line, {"fleets-are-off"_msg, {{"force", force.name}}});
  if (force.location == no_place)
    setup_context.deserializer.add_error(fleet_setup.line, {"key-missing"_msg, {{"key", "at"}}});
  force.state.get_mutable<Voyage>().home_port = force.location;
  if (fleet_setup.is_at_sea) force.location = no_place;
}

void declare_fleets(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<FleetSettings>();
  std::vector<std::string> off_map_types;
  for (const auto& [name, type] : builder->tables.types) {
    if (type.is_summoned) off_map_types.push_back(name);
  }
  builder.require_one_of(off_map_types, settings.fleet_type, "fleet_type");
  builder->tables.allows_unplaced_forces = true;
  builder.get_hooks<SetupKeys>().force_keys.add_keys<FleetSetup>(set_up_fleet);
  if (settings.has_fleets) declare_fleet_orders(builder);
  builder->steps["moorings"] = publish_fleets;
  builder->steps["launches"] = [](TurnContext& turn) {
    reconcile_fleets(turn);
    execute_all_orders(turn, stage::launching, stage::launching);
  };
  builder->steps["voyages"] = begin_voyages;
  builder->steps["landings"] = end_voyages;
  builder.get_hooks<MissionHooks>().evacuation_hooks.emplace_back(reembark_army);
  builder.get_hooks<TerritoryHooks>().income_modifiers.emplace_back(
      [](const PublicState& public_state, const Army&, PlaceId place, int& value) {
        for (const KnownFleet& fleet : public_state.state.get<KnownFleets>().fleets) {
          if (fleet.is_blockading && fleet.location == place) value = 0;
        }
      });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_fleets(campaign, view, document); });
  builder->rules.force_detail_writers.emplace_back([&](const Force& force, Value& document) {
    if (!is_fleet(campaign, force)) return;
    document.set("strength", make_message_argument(
                                 {"size-of-fleet"_msg, {{"points", force.get_points()}, {"faction", force.faction}}}));
  });
  builder->rules.marker_providers.emplace_back(add_fleet_markers);
}

const Mechanic fleets_mechanic("fleets", declare_fleets, {"army_missions"});

}  // namespace

bool is_fleet(const Campaign& campaign, const Force& force) {
  return force.type == campaign.get_settings<FleetSettings>().fleet_type;
}

bool is_in_port(const Force& fleet) { return fleet.location != no_place && !fleet.state.get<Voyage>().is_blockading; }

bool is_port(const Campaign& campaign, const PublicState& public_state, PlaceId place) {
  return get_support(campaign, public_state, place, campaign.get_settings<FleetSettings>().fleet_type) > 0;
}

const Force* find_passenger(const Army& army, const Force& fleet) {
  for (const Force& force : army.forces) {
    if (force.location == no_place && force.state.get<Passage>().fleet == fleet.name) return &force;
  }
  return nullptr;
}

std::vector<PlaceId> find_free_ports(const Campaign& campaign, const PublicState& public_state, PlayerId player_id,
                                     const Army& army) {
  const std::string& type = campaign.get_settings<FleetSettings>().fleet_type;
  std::vector<PlaceId> ports = find_bases(campaign, public_state, player_id, type);
  std::erase_if(ports, [&](PlaceId port) {
    return std::ranges::count_if(army.forces, [&](const Force& force) {
             return force.state.get<Voyage>().home_port == port;
           }) >= get_support(campaign, public_state, port, type);
  });
  return ports;
}

}  // namespace fieldpost
