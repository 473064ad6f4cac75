// Where prices come from: the setup, the referee's `price`, and each player's first list.

#include "base/text.hpp"
#include "engine/mechanics/economy/prices/price_list.hpp"
#include "engine/mechanics/economy/prices/price_lists.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/mechanics/forces/first_lists/first_lists.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_hooks.hpp"

namespace fieldpost {
namespace {

struct PriceSetup {
  std::string name;
  std::optional<std::string> faction;
  std::optional<int> models;
  std::optional<int> cost;
  std::optional<int> points;
  bool is_wargear = false;
  std::optional<std::string> type;
  std::optional<std::string> slot;
  std::optional<int> wounds;
  std::vector<std::string> traits;
  std::optional<std::string> monster;
  std::optional<int> min_models;
  int line = 0;
  FIELDPOST_RECORD("name", name, "faction", faction, "models", models, "cost", cost, "points", points, "wargear",
                   is_wargear, "type", type, "slot", slot, "wounds", wounds, "traits", traits, "monster", monster,
                   "least", min_models)
};

struct PricesSetup {
  Value prices;  // one `PriceSetup` or a list of them; the daemon has replaced each file name with its entries
  FIELDPOST_RECORD("prices", prices)
};

// On a force of a first list whose points are below its public price. Such a list is never accepted.
struct ListedPrice {
  static constexpr std::string_view storage_key = "listed_price";
  Points points = 0;
  FIELDPOST_RECORD("points", points)
};

// Each army chooses its own general, so an entry is only a character.
void replace_general_trait(const Tables& tables, PriceEntry& entry) {
  if (std::erase(entry.traits, "general") > 0 && std::ranges::contains(tables.traits, "character"))
    append_unique(entry.traits, "character");
}

PriceEntry build_price_entry(const Tables& tables, const PriceSetup& setup, Deserializer& deserializer) {
  const auto match_choice = [&](std::string_view key, const std::optional<std::string>& text,
                                const std::vector<std::string>& choices) {
    return text ? deserializer.match_choice(key, *text, choices, setup.line) : "";
  };
  PriceEntry entry{.name = normalize_name(setup.name),
                   .faction = normalize_name(setup.faction.value_or("")),
                   .models = setup.models.value_or(1),
                   .is_wargear = setup.is_wargear,
                   .type = match_choice("type", setup.type, get_keys(tables.types)),
                   .slot = match_choice("slot", setup.slot, tables.slots),
                   .wounds = setup.wounds.value_or(0),
                   .monster = normalize_name(setup.monster.value_or("")),
                   .min_models = setup.min_models.value_or(0)};
  for (const std::string& trait : setup.traits)
    append_unique(entry.traits, match_choice("traits", trait, tables.traits));
  replace_general_trait(tables, entry);
  const Points total_cost = Points{setup.cost.value_or(0)} * entry.models;
  entry.points = setup.points ? *setup.points : total_cost;
  const Value arguments{{"force", entry.name},
                        {"models", entry.models},
                        {"cost", setup.cost.value_or(0)},
                        {"points", entry.points},
                        {"most", max_number}};
  if (!setup.points && !setup.cost) {
    deserializer.add_error(setup.line, {"cost-missing"_msg, arguments});
  } else if (setup.cost && total_cost != entry.points) {
    deserializer.add_error(setup.line, {"cost-contradicts-points"_msg, arguments});
  } else if (entry.models < 1 || entry.points < 1 || entry.points > max_number ||
             (entry.is_wargear && entry.models > 1)) {
    deserializer.add_error(setup.line, {"price-out-of-range"_msg, arguments});
  }
  return entry;
}

void read_public_prices(const SetupContext& setup_context, const PricesSetup& setup) {
  if (setup.prices.has_kind(Value::Kind::null)) return;
  Deserializer& deserializer = setup_context.deserializer;
  if (setup.prices.get_items().size() > max_price_entries)
    return deserializer.add_error(setup.prices.line, {"too-many-prices"_msg, {{"most", max_price_entries}}});
  std::vector<PriceSetup> entry_setups;
  deserializer.read_value(setup.prices, "prices", entry_setups);
  if (!deserializer.is_valid()) return;
  PriceTable& table = setup_context.world.public_state.state.get_mutable<PublicPrices>().entries;
  for (const PriceSetup& entry_setup : entry_setups) {
    PriceEntry entry = build_price_entry(setup_context.campaign.tables, entry_setup, deserializer);
    std::vector<PriceEntry>& entries = table[make_price_key(entry.name)];
    const auto duplicate =
        std::ranges::find_if(entries, [&](const PriceEntry& other) { return entry.has_same_subject(other); });
    if (duplicate == entries.end()) {
      entries.push_back(std::move(entry));
    } else if (duplicate->points != entry.points) {
      deserializer.add_error(
          entry_setup.line,
          {"price-twice"_msg,
           {{"name", entry.name}, {"models", entry.models}, {"points", entry.points}, {"other", duplicate->points}}});
    }
  }
}

// A new size or price keeps the description that the unit already has, where the command gives none.
void inherit_description(const PriceEntry& existing, PriceEntry& entry) {
  if (entry.type.empty()) entry.type = existing.type;
  if (entry.slot.empty()) entry.slot = existing.slot;
  if (entry.wounds == 0) entry.wounds = existing.wounds;
  if (entry.traits.empty()) entry.traits = existing.traits;
  entry.monster = existing.monster;
  entry.min_models = existing.min_models;
}

// Returns the entries of `entries` that the `price` command `order` refers to. An omitted field matches any value.
std::vector<PriceEntry> find_named_entries(const std::vector<PriceEntry>& entries, const Order& order) {
  std::vector<PriceEntry> matches;
  std::ranges::copy_if(entries, std::back_inserter(matches), [&](const PriceEntry& entry) {
    return (entry.is_wargear || !order.has_field("wargear")) &&
           (!order.has_field("faction") || make_price_key(entry.faction) == make_price_key(order.get_text("faction")));
  });
  return matches;
}

Message remove_public_price(TurnContext& turn, const Order& order) {
  PriceTable& table = turn.world.public_state.state.get_mutable<PublicPrices>().entries;
  const std::string key = make_price_key(order.subject);
  std::size_t removed_count = 0;
  for (const PriceEntry& match : find_named_entries(table[key], order)) {
    if (order.get_number("models", match.models) != match.models) continue;
    removed_count += std::erase_if(table[key], [&](const PriceEntry& entry) { return entry.has_same_subject(match); });
  }
  if (removed_count == 0) reject_order("no-such-price"_msg, {{"name", order.subject}});
  if (table[key].empty()) table.erase(key);
  const Message message{"price-removed"_msg, {{"name", order.subject}, {"faction", order.get_text("faction")}}};
  turn.publish_event(message);
  return message;
}

Message set_public_price(TurnContext& turn, const Order& order) {
  if (order.has_field("remove")) return remove_public_price(turn, order);
  PriceTable& table = turn.world.public_state.state.get_mutable<PublicPrices>().entries;
  std::vector<PriceEntry>& entries = table[make_price_key(order.subject)];
  const std::vector<PriceEntry> matches = find_named_entries(entries, order);
  // The faction and the size may be omitted if the existing entries agree on them.
  Value fields{{"name", order.subject}};
  if (!matches.empty()) {
    const PriceEntry& first = matches.front();
    for (const PriceEntry& match : matches) {
      if (make_price_key(match.faction) != make_price_key(first.faction))
        reject_order("price-needs-field"_msg, {{"name", first.name}, {"field", "faction"}});
      if (match.models != first.models && !order.has_field("models"))
        reject_order("price-needs-field"_msg, {{"name", first.name}, {"field", "models"}});
    }
    fields = {{"name", first.name}, {"models", first.models}, {"wargear", first.is_wargear}};
    if (!first.faction.empty()) fields.set("faction", first.faction);
  }
  for (const auto& [keyword, value] : order.fields.get_members()) fields.set(keyword, value);
  Deserializer deserializer;
  PriceSetup setup;
  deserializer.read_value(fields, "price", setup);
  PriceEntry entry = build_price_entry(turn.campaign.tables, setup, deserializer);
  deserializer.throw_if_errors();
  if (!matches.empty()) inherit_description(matches.front(), entry);
  std::erase_if(entries, [&](const PriceEntry& other) { return entry.has_same_subject(other); });
  entries.push_back(entry);
  std::size_t entry_count = 0;
  for (const auto& named_entries : table) entry_count += named_entries.second.size();
  if (entry_count > max_price_entries) reject_order("too-many-prices"_msg, {{"most", max_price_entries}});
  const Message message{"price-set"_msg, {{"line", make_message_argument(describe_price(entry))}}};
  turn.publish_event(message);
  return message;
}

Verb make_price_verb(const Tables& tables) {
  Verb verb{"price",
            field::make_new_name("", "entry"),
            {field::make_number("points"), field::make_number("cost"), field::make_number("models"),
             field::make_new_name("faction", "faction"), field::make_choice("type", get_keys(tables.types)),
             field::make_choice("slot", tables.slots), field::make_number("wounds"),
             field::mark_list(field::make_choice("traits", tables.traits)), field::make_flag("wargear"),
             field::make_flag("remove")}};
  std::erase_if(verb.fields, [](const Field& field_spec) {
    return field_spec.type == Field::Type::choice && field_spec.choices.empty();
  });
  for (Field& field_spec : verb.fields) field_spec.required = false;
  return verb;
}

// Compares `unit`, of a first list, with the public list. Where wargear has an allowance, any excess is wargear.
void compare_listed_unit(const SetupContext& setup_context, PlayerId player_id, Force& unit) {
  const std::string& faction =
      unit.faction.empty() ? setup_context.world.get_player(player_id).army.faction : unit.faction;
  const std::string& entry_name = get_roster_entry(unit).entry;
  const PriceMatches matches =
      find_public_prices(setup_context.world.public_state, entry_name.empty() ? unit.name : entry_name, faction);
  if (matches.empty() || unit.get_model_points(unit.models) == 0) return;
  const Points price = select_size(matches, unit.models).front()->get_price(unit.models);
  const Points excess = unit.get_model_points(unit.models) - price;
  if (excess < 0) unit.state.get_mutable<ListedPrice>().points = price;
  if (excess > 0 && setup_context.campaign.rules.settings.find("wargear_allowance") != nullptr)
    move_points_to_wargear(unit, excess);
}

void check_listed_prices(const Army& army, std::vector<Message>& errors) {
  const auto check_unit = [&](const Force& unit) {
    const Points price = unit.state.get<ListedPrice>().points;
    if (price == 0) return;
    errors.push_back({"listed-below-price"_msg,
                      {{"force", unit.name},
                       {"models", unit.models},
                       {"listed", price},
                       {"stated", unit.get_model_points(unit.models)}}});
  };
  for (const Force& force : army.forces) {
    check_unit(force);
    std::ranges::for_each(force.units, check_unit);
  }
}

void add_own_price(const Tables& tables, const Force* unit, PriceTable& table) {
  if (unit == nullptr || unit->get_model_points(unit->models) == 0) return;
  const RosterEntry& roster_entry = get_roster_entry(*unit);
  PriceEntry entry{
      .name = roster_entry.entry.empty() ? std::string(remove_number_suffix(unit->name)) : roster_entry.entry,
      .faction = unit->faction,
      .models = unit->models,
      .points = unit->get_model_points(unit->models),
      .type = unit->type,
      .slot = unit->slot,
      .wounds = unit->full_wounds > 1 ? unit->full_wounds : 0,
      .traits = unit->traits,
      .monster = roster_entry.monster,
      .min_models = roster_entry.min_models};
  replace_general_trait(tables, entry);
  std::vector<PriceEntry>& entries = table[make_price_key(entry.name)];
  const auto is_duplicate = [&](const PriceEntry& other) {
    return entry.has_same_subject(other) && entry.points == other.points;
  };
  if (!std::ranges::any_of(entries, is_duplicate)) entries.push_back(std::move(entry));
}

// Only a unit that is given by `points`, as every imported one is, becomes a price.
void price_setup_army(const SetupContext& setup_context, PlayerId player_id, const PlayerSetup& player_setup) {
  Army& army = setup_context.world.get_player(player_id).army;
  PriceTable table;
  const auto price_unit = [&](const ForceSetup& unit_setup, Force& unit) {
    if (setup_context.check_initial_lists) compare_listed_unit(setup_context, player_id, unit);
    if (unit_setup.points) add_own_price(setup_context.campaign.tables, &unit, table);
  };
  for (auto [force_setup, force] : std::views::zip(player_setup.forces, army.forces)) {
    price_unit(force_setup, force);
    for (auto [unit_setup, unit] : std::views::zip(force_setup.units, force.units)) price_unit(unit_setup, unit);
  }
  if (!table.empty()) army.state.get_mutable<OwnPrices>().entries = std::move(table);
}

// Replaces the own prices of a player whose first list is pending, so that a cancelled line leaves no price.
void price_mailed_list(TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  if (!is_army_list_pending(army)) return;
  const std::vector<Order>& lines = army.state.get<NewPlayerState>().army_list;
  PriceTable table;
  try {
    const Army listed_army = build_listed_army(turn, player_id, lines);
    for (const Order& line : lines) {
      if (line.has_field("points"))
        add_own_price(turn.campaign.tables, listed_army.find_force_or_unit(line.subject), table);
    }
  } catch (const ValidationError&) {
    // An amendment has invalidated the list, which therefore prices nothing.
    table.clear();
  }
  army.state.get_mutable<OwnPrices>().entries = std::move(table);
}

}  // namespace

void declare_price_sources(CampaignBuilder& builder) {
  auto& setup_keys = builder.get_hooks<SetupKeys>();
  setup_keys.game_keys.add_keys<PricesSetup>(read_public_prices);
  auto& setup_hooks = builder.get_hooks<SetupHooks>();
  setup_hooks.on_army_built.emplace_back(price_setup_army);
  // A setup's forces are built before its prices are read, so this sees only the lists that come by mail.
  setup_hooks.on_force_built.emplace_back(compare_listed_unit);
  builder->initial_list_checks.emplace_back(check_listed_prices);
  builder->on_submit.emplace_back(price_mailed_list);
  builder.add_referee_command(make_price_verb(builder->tables), set_public_price).access = {
      CommandAccess::Scope::whole_game, CommandAccess::Announcement::change};
}

}  // namespace fieldpost
