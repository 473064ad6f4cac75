// Messengers carry orders and news between a lord and their columns. An enemy on the road intercepts them.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/movement/roads/day.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

struct MessengerSettings {
  std::string messenger_type;
  FIELDPOST_RECORD("messenger_type", messenger_type)
};

// Carries either `orders` or `news`.
struct Messenger {
  PlayerId player_id = no_player;
  RoadPosition road_position;
  std::optional<OrderPacket> orders;
  std::optional<Dispatch> news;
  FIELDPOST_RECORD("seat", player_id, "spot", road_position, "orders", orders, "news", news)
};

struct ActiveMessengers {
  static constexpr std::string_view storage_key = "messengers";
  std::vector<Messenger> messengers;
  FIELDPOST_RECORD("riding", messengers)
};

// Stored in the lord's believed army: the last orders sent to each column.
struct SentOrders {
  static constexpr std::string_view storage_key = "sent_orders";
  std::map<std::string, OrderPacket> packets;
  FIELDPOST_RECORD("packets", packets)
};

// Returns the force with the lord, or else the first force of `army`.
const Force* find_headquarters(const Army& army) {
  for (const Force& force : army.forces) {
    if (has_figure_with(force, "lord")) return &force;
  }
  return army.forces.empty() ? nullptr : &army.forces.front();
}

Column* find_headquarters(Day& day, PlayerId player_id) {
  const Force* force = find_headquarters(day.turn.get_army(player_id));
  return force == nullptr ? nullptr : day.find_column(player_id, force->name);
}

// A messenger uses a boat only if `start` or `goal` requires one.
Traveller make_messenger_traveller(const MessengerSettings& settings, const Network& network, const RoadPosition& start,
                                   const RoadPosition& goal) {
  Traveller traveller{{settings.messenger_type}};
  const auto is_reachable_by_land = [&](PlaceId end) { return end == no_place || network.may_enter(end, traveller); };
  traveller.has_boats =
      !std::ranges::all_of(std::array{start.from, start.to, goal.from, goal.to}, is_reachable_by_land);
  return traveller;
}

bool is_with_lord(Day& day, const Column& column) {
  const Column* headquarters = find_headquarters(day, column.player_id);
  return headquarters == nullptr || headquarters->itinerary->road_position == column.itinerary->road_position;
}

bool send_orders(Day& day, OrderPacket& packet) {
  const Column* headquarters = find_headquarters(day, packet.player_id);
  const Column* column = day.find_column(packet.player_id, packet.column);
  if (headquarters == nullptr || (column != nullptr && is_with_lord(day, *column))) return false;
  if (auto& believed_army = day.turn.world.get_player(packet.player_id).believed_army)
    believed_army->state.get_mutable<SentOrders>().packets[packet.column] = packet;
  day.turn.world.state.get_mutable<ActiveMessengers>().messengers.push_back(
      {packet.player_id, headquarters->itinerary->road_position, packet});
  return true;
}

bool send_dispatch(Day& day, const Column& column, Dispatch& dispatch) {
  if (is_with_lord(day, column)) return false;
  day.turn.world.state.get_mutable<ActiveMessengers>().messengers.push_back(
      {column.player_id, column.itinerary->road_position, std::nullopt, std::move(dispatch)});
  return true;
}

std::string format_orders(const Rules& rules, const OrderPacket& packet) {
  std::vector<std::string> lines;
  for (const Order& order : packet.orders) lines.push_back(rules.format_order(order));
  return join(lines, "; ");
}

Message describe_contents(const Rules& rules, const PublicState& public_state, const Messenger& messenger) {
  Value arguments{{"player", public_state.get_player_name(messenger.player_id)}};
  if (messenger.orders) arguments.set("orders", format_orders(rules, *messenger.orders));
  if (!messenger.news) return {"road-message"_msg, std::move(arguments)};
  const Dispatch& dispatch = *messenger.news;
  arguments.set("sender", dispatch.column.name);
  arguments.set("figures", count_figures(dispatch.column));
  arguments.set("where", make_message_argument(dispatch.column.state.get<Itinerary>().position_text));
  arguments.set("sent", make_message_argument(dispatch.sent_time.to_message()));
  for (const Message& message : dispatch.news) {
    // The sender's own captures are omitted: they would reveal to a lord that their messenger was captured, and
    // messages would nest.
    if (message.key != "road-captured"_msg)
      add_message(arguments, "news", add_timestamp(message, dispatch.sent_time, dispatch.sent_time));
  }
  return {"road-message"_msg, std::move(arguments)};
}

// Moves `messenger` for one minute. Returns true if it has arrived, has been captured or cannot continue.
bool advance_messenger(const MessengerSettings& settings, Day& day, Messenger& messenger) {
  const Column* goal = messenger.orders ? day.find_column_or_absorber(messenger.player_id, messenger.orders->column)
                                        : find_headquarters(day, messenger.player_id);
  if (goal == nullptr) return true;
  std::vector<RoadPosition> route{goal->itinerary->road_position};
  const Stride stride = day.network.travel(
      messenger.road_position, route,
      make_messenger_traveller(settings, day.network, messenger.road_position, goal->itinerary->road_position));
  if (messenger.road_position == goal->itinerary->road_position || day.network.find_crossing(stride, goal->stride)) {
    if (messenger.orders) day.clock.delivered_packets.push_back(*messenger.orders);
    if (messenger.news) receive_dispatch(day, *messenger.news);
    return true;
  }
  for (Column& enemy : day.columns) {
    if (day.turn.world.public_state.are_allied(enemy.player_id, messenger.player_id) || enemy.itinerary->is_fleeing ||
        enemy.stride.start == stride.start || !day.network.find_crossing(stride, enemy.stride))
      continue;
    const Message captured_message = describe_contents(day.turn.campaign.rules, day.turn.world.public_state, messenger);
    enemy.add_news({"road-captured"_msg, {{"message", make_message_argument(captured_message)}}});
    return true;
  }
  return !stride.has_moved;
}

void predict_delivery_time(const Campaign& campaign, const View& view, const Force& force, Value& arguments) {
  const Network network(campaign, view.get_map());
  const RoadPosition start = get_road_position(network, *find_headquarters(view.army));
  const RoadPosition goal = get_road_position(network, force);
  const auto journey = network.plan_journey(
      start, {goal}, make_messenger_traveller(campaign.get_settings<MessengerSettings>(), network, start, goal));
  if (!journey || journey->minutes == 0) return;
  arguments.set("ride", journey->minutes);
  arguments.set("errand", make_message_argument({"road-errand"_msg, {{"minutes", journey->minutes}}}));
}

void render_unacknowledged_orders(const Rules& rules, const View& view, Value& document) {
  std::vector<Message> lines;
  Value::Items unacknowledged_orders;
  for (const auto& [name, packet] : view.army.state.get<SentOrders>().packets) {
    const Force* column = view.army.find_force(name);
    if (column == nullptr || column->state.get<Itinerary>().last_order_day >= packet.day) continue;
    unacknowledged_orders.push_back({{"name", name}, {"day", packet.day}, {"orders", format_orders(rules, packet)}});
    lines.push_back({"road-unanswered"_msg, unacknowledged_orders.back()});
  }
  document.set("unanswered", std::move(unacknowledged_orders));
  add_panel(document, {"road-unanswered-title"_msg}, lines);
}

void render_messengers(const Campaign& campaign, const World& world, Value& document) {
  const Network network(campaign, world.public_state.map);
  Value::Items items;
  std::vector<Message> lines;
  for (const Messenger& messenger : world.state.get<ActiveMessengers>().messengers) {
    items.push_back(
        {{"where", make_message_argument(network.describe_position(messenger.road_position))},
         {"message", make_message_argument(describe_contents(campaign.rules, world.public_state, messenger))}});
    lines.push_back({"road-rider"_msg, items.back()});
  }
  document.set("messengers", std::move(items));
  add_panel(document, {"road-riders-title"_msg}, lines);
}

void declare_messengers(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<MessengerSettings>();
  builder.require_one_of(get_keys(builder->tables.types), settings.messenger_type, "messenger_type");
  builder->steps["roll_call"] = [base_step = builder->steps.at("roll_call")](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) {
      Player& lord = turn.world.get_player(player_id);
      if (!lord.believed_army) lord.believed_army = lord.army;
    }
    base_step(turn);
  };
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.defer_orders = send_orders;
  hooks.defer_news = send_dispatch;
  hooks.is_with_lord = is_with_lord;
  hooks.on_dawn.emplace_back([](Day& day) {
    for (Player& lord : day.turn.world.players) {
      if (!lord.believed_army) continue;
      for (Force& force : lord.believed_army->forces) force.path.clear();
    }
  });
  hooks.after_moving.emplace_back([&](Day& day) {
    std::vector<Messenger>& messengers = day.turn.world.state.get_mutable<ActiveMessengers>().messengers;
    for (auto iterator = messengers.begin(); iterator != messengers.end();)
      iterator = advance_messenger(settings, day, *iterator) ? messengers.erase(iterator) : iterator + 1;
  });
  hooks.first_step_argument_hooks.emplace_back([&](const View& view, const Force& force, Value& arguments) {
    predict_delivery_time(campaign, view, force, arguments);
  });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_unacknowledged_orders(campaign.rules, view, document); });
  builder->referee_section_writers.emplace_back(
      [&](const World& world, Value& document) { render_messengers(campaign, world, document); });
}

const Mechanic messengers_mechanic("messengers", declare_messengers, {"road_clock"});

}  // namespace
}  // namespace fieldpost::roads
