#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// The only mutable access to a `Campaign`. It is destroyed after loading, so a callback that runs
// during play must capture the result of `get_campaign()`, never the builder.
class CampaignBuilder {
 public:
  CampaignBuilder(Value document, cctz::time_zone zone);
  CampaignBuilder(const CampaignBuilder&) = delete;
  CampaignBuilder& operator=(const CampaignBuilder&) = delete;

  Campaign* operator->() { return campaign_.get(); }
  const Campaign& get_campaign() const { return *campaign_; }
  std::shared_ptr<const Campaign> build() && { return std::move(campaign_); }

  // Reads the keys of `T` from campaign.yaml, once. The result lives as long as the campaign.
  template <Record T>
  const T& load_settings() {
    campaign_->settings_schemas.push_back(get_schema<T>);
    if (!campaign_->settings_.contains(&typeid(T))) {
      const auto settings = std::make_shared<T>();
      deserializer.read_known_keys(campaign_->rules.settings, *settings);
      deserializer.throw_if_errors();
      claimed_keys.append_range(record_keys<T>);
      campaign_->settings_[&typeid(T)] = settings;
    }
    return campaign_->get_settings<T>();
  }

  // Returns the callback lists `T`, by which other mechanics extend the one that declares `T`.
  template <class T>
  T& get_hooks() {
    std::any& entry = campaign_->hooks_[&typeid(T)];
    if (!entry.has_value()) entry = std::make_shared<T>();
    return *std::any_cast<const std::shared_ptr<T>&>(entry);
  }

  // Adds the error `reason` for the setting at the dotted path `key`, unless `condition` holds.
  void require_setting(bool condition, std::string_view key, MessageKey reason);
  void require_one_of(const std::vector<std::string>& choices, const std::string& value, std::string_view key);
  // Calls `require_one_of` for each of `values`.
  void require_each_of(const std::vector<std::string>& choices, const std::vector<std::string>& values,
                       std::string_view key);

  // Adds `rule`. `action` runs when one of its orders has been accepted.
  void add_order(OrderRule rule, Campaign::Action action = {});
  // Returns the rule that an earlier mechanic added for `verb`, to be extended.
  OrderRule& get_order_rule(std::string_view verb);
  RefereeCommand& add_referee_command(Verb verb, std::function<Message(TurnContext&, const Order&)> execute = {});

  Deserializer deserializer;
  std::vector<std::string_view> claimed_keys;
  // Run in order, after every mechanic has been declared.
  std::vector<std::function<void()>> deferred_actions;

 private:
  std::shared_ptr<Campaign> campaign_ = std::make_shared<Campaign>();
};

}  // namespace fieldpost
