#include "daemon/cli/prices_command.hpp"

#include <iostream>

#include "daemon/game_service/new_game.hpp"
#include "daemon/game_service/price_files.hpp"
#include "engine/loader/loader.hpp"
#include "engine/mechanics/economy/prices/price_list.hpp"

namespace fieldpost {
namespace {

int run_prices_command(const Invocation& invocation) {
  const CampaignFiles campaign_files = open_campaign(invocation.require_option("campaign"));
  const auto campaign = load_campaign(campaign_files.load_settings(), cctz::utc_time_zone());
  for (const Value& fields : read_price_file(*campaign, invocation.get_operand(0), "")) {
    PriceEntry entry;
    stored::from_value(fields, entry);
    std::cout << Templates::get_default()->render_message(describe_price(entry)) << "\n";
  }
  return 0;
}

}  // namespace

Subcommand make_prices_command() {
  return {
      "prices",
      "FILE --campaign NAME|DIR",
      1,
      1,
      "Read a price list, and print its entries\nFILE is a CSV, .xlsx or .ods sheet, or an army list. A setup names "
      "it with “prices: FILE”.",
      {{"campaign", "NAME|DIR", "see “fieldpost campaign list”"}},
      run_prices_command};
}

}  // namespace fieldpost
