// Some places sell goods from a stock, and buy at a discount.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/economy/goods/goods.hpp"
#include "engine/rules/rulebook_values.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost::roads {
namespace {

struct MarketSettings {
  std::map<std::string, WholeUnitGoods> markets;  // initial stock, by terrain
  std::vector<std::string> currencies;            // goods accepted as payment, the default first
  int market_pays_percent = 0;
  FIELDPOST_RECORD("markets", markets, "money", currencies, "market_pays_percent", market_pays_percent)
};

struct MarketKeys {
  std::optional<WholeUnitGoods> initial_stock;
  int line = 0;
  FIELDPOST_RECORD("sells", initial_stock)
};

struct Transaction {
  bool is_purchase = false;
  std::string good;
  int count = 0;
  std::string currency;
  Points price = 0;  // in halves

  Value to_arguments() const {
    return {
        {"buys", is_purchase}, {"good", good}, {"count", count}, {"money", currency}, {"price", format_halves(price)}};
  }
};

// The price is rounded once, in the market's favour: to whole units, or to half units for ore.
Transaction price_transaction(const Campaign& campaign, const Order& order, int count) {
  const auto& settings = campaign.get_settings<MarketSettings>();
  if (order.has_field("buy") == order.has_field("sell")) reject_order("goods-buy-or-sell"_msg);
  Transaction transaction{order.has_field("buy"), order.get_text(order.has_field("buy") ? "buy" : "sell"), count,
                          order.has_field("for") ? order.get_text("for") : settings.currencies.front()};
  if (transaction.good == transaction.currency) reject_order("goods-same-for-same"_msg, {{"good", transaction.good}});
  const auto [numerator, denominator] = campaign.get_settings<GoodsList>().get_exchange_rate(
      transaction.good, transaction.currency, transaction.is_purchase ? 100 : settings.market_pays_percent);
  const int rounding_step = transaction.currency == "ore" ? 1 : halves_per_unit;
  const Points divisor = denominator * rounding_step;
  transaction.price =
      (numerator * count * halves_per_unit + (transaction.is_purchase ? divisor - 1 : 0)) / divisor * rounding_step;
  return transaction;
}

bool execute_trade(Day& day, Column& column, const Order& order) {
  const Campaign& campaign = day.turn.campaign;
  require_terrain(day.turn.get_map(), get_column_terrain(day, column),
                  get_keys(campaign.get_settings<MarketSettings>().markets), "goods-no-market"_msg);
  Goods& stock = day.turn.world.state.get_mutable<Stores>().for_sale[column.get_place()];
  const Transaction requested_transaction = price_transaction(campaign, order, order.get_number("count", 1));
  const int available_amount = requested_transaction.is_purchase
                                   ? get_amount(stock, requested_transaction.good)
                                   : get_available_amount(day, column, requested_transaction.good);
  if (available_amount < halves_per_unit)
    reject_order(requested_transaction.is_purchase ? "goods-sold-out"_msg : "goods-none-to-sell"_msg,
                 requested_transaction.to_arguments());
  const Transaction transaction =
      price_transaction(campaign, order, std::min(requested_transaction.count, available_amount / halves_per_unit));
  std::pair payment(transaction.good, Points{transaction.count} * halves_per_unit);
  std::pair proceeds(transaction.currency, transaction.price);
  if (transaction.is_purchase) std::swap(payment, proceeds);
  Goods new_baggage = get_baggage(column);
  add_goods(new_baggage, payment.first, -payment.second);
  add_goods(new_baggage, proceeds.first, proceeds.second);
  require_capacity(campaign, *column.force, new_baggage);
  const auto cost = static_cast<int>(std::min<Points>(payment.second, max_number * halves_per_unit * 2 + 1));
  spend_goods(day, column, {{payment.first, cost}});
  add_goods(get_baggage(column), proceeds.first, proceeds.second);
  add_goods(stock, payment.first, payment.second);
  add_goods(stock, proceeds.first, -proceeds.second);
  column.add_news({"goods-traded"_msg, transaction.to_arguments()});
  return true;
}

void stock_market(const MarketSettings& settings, const SetupContext& setup_context, PlaceId place,
                  const MarketKeys& setup_keys) {
  const auto default_stock = settings.markets.find(setup_context.world.public_state.map.get_terrain(place));
  if (default_stock == settings.markets.end()) return;
  for (const auto& [name, amount] : setup_keys.initial_stock.value_or(default_stock->second)) {
    add_goods(setup_context.world.state.get_mutable<Stores>().for_sale[place],
              setup_context.deserializer.match_choice(
                  "sells", name, setup_context.campaign.get_settings<GoodsList>().get_names(), setup_keys.line),
              amount * halves_per_unit);
  }
}

// Adds `man_days` and the unit `prices` in each currency to each entry of `wares` in `settings`.
void add_ware_prices(const Campaign& campaign, Value& settings) {
  const auto& goods_list = campaign.get_settings<GoodsList>();
  Value computed_values;
  for (const std::string& name : get_keys(goods_list.wares)) {
    Value prices;
    for (const std::string& currency : campaign.get_settings<MarketSettings>().currencies) {
      if (currency == name) continue;
      const Order purchase = make_order("trade", "", {{"buy", name}, {"for", currency}});
      prices.set(currency, format_halves(price_transaction(campaign, purchase, 1).price));
    }
    computed_values.set(name,
                        {{"man_days", format_halves(goods_list.get_work_days(name))}, {"prices", std::move(prices)}});
  }
  settings.set("wares", merge_values(settings["wares"], computed_values));
}

void declare_markets(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<MarketSettings>();
  const std::vector<std::string> goods = builder->get_settings<GoodsList>().get_names();
  builder.require_setting(!settings.currencies.empty(), "money", "setting-empty"_msg);
  builder.require_setting(settings.market_pays_percent <= 100, "market_pays_percent", "setting-not-percent"_msg);
  builder.require_each_of(goods, settings.currencies, "money");
  for (const auto& [terrain, stock] : settings.markets) {
    builder.require_one_of(get_keys(builder->tables.terrain), terrain, "markets");
    validate_goods(builder, stock, "markets");
  }
  builder.get_hooks<RulebookHooks>().value_writers.emplace_back(std::bind_front(add_ware_prices, std::cref(campaign)));
  builder.get_hooks<SetupKeys>().place_keys.add_keys<MarketKeys>(
      [&](const SetupContext& setup_context, PlaceId place, const MarketKeys& setup_keys) {
        stock_market(settings, setup_context, place, setup_keys);
      });
  add_step(builder,
           {"trade",
            {field::mark_optional(field::make_name("buy", "good")),
             field::mark_optional(field::make_name("sell", "good")), field::mark_optional(field::make_number("count")),
             field::mark_optional(field::make_choice("for", settings.currencies))},
            {"goods-help-trade"_msg},
            40,
            [&](const PredictedColumn& predicted_column, const Order& order) -> Message {
              require_terrain(predicted_column.view.get_map(), predicted_column.get_terrain(),
                              get_keys(settings.markets), "goods-no-market"_msg);
              return {"goods-will-trade"_msg,
                      price_transaction(campaign, order, order.get_number("count", 1)).to_arguments()};
            },
            [&](const PredictedColumn& predicted_column) {
              std::vector<Value> samples;
              if (!settings.markets.contains(predicted_column.get_terrain())) return samples;
              for (const auto& entry : settings.markets.at(predicted_column.get_terrain()))
                samples.push_back({{"buy", entry.first}});
              return samples;
            },
            execute_trade});
  builder.get_hooks<ClockHooks>().survey_hooks.emplace_back([](const World& world, PlayerId, Survey& survey) {
    const auto& stocks = world.state.get<Stores>().for_sale;
    if (!stocks.contains(survey.place)) return;
    survey.arguments.set("for_sale", serialize_amounts(stocks.at(survey.place)));
    survey.lines.push_back({"goods-for-sale"_msg, {{"goods", format_goods(stocks.at(survey.place))}}});
  });
}

const Mechanic markets_mechanic("markets", declare_markets, {"baggage"});

}  // namespace
}  // namespace fieldpost::roads
