// Declares the membership verbs that the daemon handles, because they concern addresses and mail.

#include "engine/commands/membership/membership.hpp"

#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {
namespace {

struct PlayingReferee {
  bool is_referee = false;
  FIELDPOST_RECORD("referee", is_referee)
};

struct SecondReferee {
  std::optional<std::string> second_referee;
  FIELDPOST_RECORD("second_referee", second_referee)
};

std::string format_day_after_deadline(const View& view) {
  return cctz::format("%Y-%m-%d", view.public_state->deadline + std::chrono::days(1), cctz::utc_time_zone());
}

std::string make_sample_address(const std::string& name, const View& view) {
  return name + std::to_string(to_index(view.player_id)) + "@example.org";
}

void declare_account_commands(CampaignBuilder& builder) {
  const auto add_request = [&](Verb verb, std::function<std::string(const View&)> make_subject) {
    const auto make_samples = [name = verb.name, make_subject = std::move(make_subject)](const View& view) {
      return std::vector{make_order(name, make_subject(view))};
    };
    builder.add_order({.verb = std::move(verb),
                       .effect = OrderRule::Effect::request,
                       .bot_probability_percent = 1,
                       .make_samples = make_samples});
  };
  // A prose field consumes the rest of a line, so these are separate fields only in YAML.
  const std::vector period_fields{field::mark_optional(field::make_prose("from")),
                                  field::mark_optional(field::make_prose("until"))};
  add_request({"away", field::mark_optional(field::make_prose("")), period_fields},
              [](const View& view) { return "until " + format_day_after_deadline(view); });
  add_request({"back"}, [](const View&) { return ""; });
  add_request({"deputy", field::make_prose(""), period_fields}, [](const View& view) {
    return make_sample_address("deputy", view) + " until " + format_day_after_deadline(view);
  });
  for (const char* verb : {"address", "add-address", "drop-address"})
    add_request({verb, field::make_prose("")}, [](const View& view) { return make_sample_address("spare", view); });
}

void declare_referees(CampaignBuilder& builder) {
  auto& keys = builder.get_hooks<SetupKeys>();
  keys.player_keys.add_keys<PlayingReferee>(
      [](const SetupContext& setup_context, PlayerId player_id, const PlayingReferee& setup_keys) {
        if (setup_keys.is_referee)
          setup_context.world.state.get_mutable<InitialReferees>().playing_referees.push_back(player_id);
      });
  keys.game_keys.add_keys<SecondReferee>([](const SetupContext& setup_context, const SecondReferee& setup_keys) {
    if (setup_keys.second_referee)
      setup_context.world.state.get_mutable<InitialReferees>().second_referee = *setup_keys.second_referee;
  });
  builder.add_referee_command({"referee-plays", field::make_name("", "player")});
  builder.add_referee_command({"second-referee", field::make_prose("")}).make_samples = [](const World&) {
    return std::vector{make_order("second-referee", "second@example.org")};
  };
}

}  // namespace

void declare_membership(CampaignBuilder& builder) {
  builder.load_settings<MembershipSettings>();
  declare_account_commands(builder);
  declare_late_join(builder);
  declare_referees(builder);
}

}  // namespace fieldpost
