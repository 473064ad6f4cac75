#include "engine/framework/composition.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"

namespace fieldpost {
namespace {

// A step whose replacement is detectable through a `weak_ptr`. It stays alive if a later mechanic wraps it.
struct TrackedStep {
  std::shared_ptr<const Campaign::Step> step;
  void operator()(TurnContext& turn) const { (*step)(turn); }
};

struct StepRequirements {
  struct Requirement {
    std::string mechanic;
    std::string verb;
    std::vector<std::string> steps;
  };
  std::vector<Requirement> requirements;
};

// Each step, and those that depend on its results. This applies wherever a turn lists both.
const std::vector<std::pair<std::string, std::vector<std::string>>>& get_step_dependents() {
  static const std::vector<std::pair<std::string, std::vector<std::string>>> table{
      {"orders",
       {"accounts", "alliances", "day", "draft", "launches", "levies", "marches", "mergers", "moves", "purchases",
        "raids", "reorganise", "reveal_plans", "scouts_leave", "tactics", "upgrades", "voyages"}},
      {"moves", {"contact", "engagements", "unstack"}},
      {"marches", {"advances", "engagements", "hardships", "occupation"}},
      {"contact", {"battles"}},
      {"engagements", {"battles", "conquests"}},
      {"battles", {"fates", "pursuit", "retreat_choices", "retreats", "spoils"}},
      {"retreat_choices", {"retreats"}},
      {"retreats", {"clear_battles"}},
      {"hardships", {"march_casualties"}},
      {"natives", {"dice_natives"}},
      {"occupation", {"conquest"}},
      {"scouts_leave", {"scouts_rejoin", "scouts_report"}},
      {"tactics", {"unused_tactics"}},
      {"upgrades", {"finish_upgrades"}},
      {"voyages", {"landings"}}};
  return table;
}

// A mechanic, and those that are incompatible with it although they share no step or verb.
struct Incompatibility {
  std::string mechanic;
  std::vector<std::string> incompatible_with;
  MessageKey error_key;
};

const std::vector<Incompatibility>& get_incompatibilities() {
  static const std::vector<Incompatibility> table{
      {"alliances", {"alternating_moves", "army_missions", "road_clock", "simultaneous_moves"}, "mechanics-ignore"_msg},
      {"impassable_ground", {"army_missions", "marches", "road_clock"}, "mechanics-ignore"_msg},
      {"tactic_points", {"army_fates", "fielding", "rolled_scenarios", "spoils"}, "mechanics-need-places"_msg}};
  return table;
}

class MechanicLoader {
 public:
  explicit MechanicLoader(CampaignBuilder& builder) : builder_(builder) {}

  void add_mechanic(const std::string& input_text, int line) {
    Deserializer& deserializer = builder_.deserializer;
    const std::string name =
        deserializer.match_choice("mechanics", input_text, get_keys(get_mechanic_registry()), line);
    deserializer.throw_if_errors();
    if (std::ranges::contains(declared_mechanics_, name)) return;
    const Mechanic& mechanic = *get_mechanic_registry().at(name);
    for (const std::string& dependency : mechanic.required_mechanics) {
      if (!std::ranges::contains(declared_mechanics_, dependency))
        deserializer.add_error(line, {"mechanic-needs"_msg, {{"mechanic", name}, {"need", dependency}}});
    }
    reject_incompatible(name, line);
    deserializer.throw_if_errors();
    const std::size_t order_count = builder_->rules.orders.size();
    const std::size_t command_count = builder_->referee_commands.size();
    try {
      mechanic.declare(builder_);
      deserializer.throw_if_errors();
    } catch (ValidationError& validation_error) {
      for (Diagnostic& diagnostic : validation_error.diagnostics) attribute_error(diagnostic, name, line);
      throw;
    }
    for (std::size_t index = order_count; index < builder_->rules.orders.size(); ++index)
      mechanic_by_verb_.emplace(builder_->rules.orders[index].verb.name, name);
    for (std::size_t index = command_count; index < builder_->referee_commands.size(); ++index)
      mechanic_by_verb_.emplace(builder_->referee_commands[index].verb.name, name);
    const std::vector<std::string> steps = register_steps(name, mechanic, line);
    const auto is_standing = [](const OrderRule& rule) { return rule.effect == OrderRule::Effect::standing; };
    const auto added_rules = std::span(builder_->rules.orders).subspan(order_count);
    if (const auto standing_rule = std::ranges::find_if(added_rules, is_standing); standing_rule != added_rules.end())
      require_step(name, standing_rule->verb.name, steps);
    for (const OrderRule& rule : added_rules) {
      if (is_standing(rule) && rule.verb.subject.type == Field::Type::name && rule.verb.subject.kind == "force")
        builder_.get_hooks<ForceOrders>().verbs_by_mechanic[name].push_back(rule.verb.name);
    }
    declared_mechanics_.push_back(name);
  }

 private:
  struct StepOwner {
    std::string mechanic;
    std::weak_ptr<const Campaign::Step> step;
  };

  void reject_incompatible(const std::string& name, int line) {
    for (const Incompatibility& incompatibility : get_incompatibilities()) {
      for (const std::string& other_mechanic : incompatibility.incompatible_with) {
        if ((name == incompatibility.mechanic && std::ranges::contains(declared_mechanics_, other_mechanic)) ||
            (name == other_mechanic && std::ranges::contains(declared_mechanics_, incompatibility.mechanic)))
          builder_.deserializer.add_error(
              line, {incompatibility.error_key, {{"one", incompatibility.mechanic}, {"other", other_mechanic}}});
      }
    }
  }

  // Attributes `diagnostic` to the mechanic `name`, if it has no location of its own.
  void attribute_error(Diagnostic& diagnostic, const std::string& name, int line) {
    const Value arguments = diagnostic.cause.arguments;
    if (diagnostic.cause.key == "two-mechanics-one-verb"_msg) {
      diagnostic = {
          {"mechanics-share-verb"_msg,
           {{"one", mechanic_by_verb_[arguments["verb"].get_text()]}, {"other", name}, {"verb", arguments["verb"]}}},
          line};
    } else if (diagnostic.cause.key == "key-missing"_msg && diagnostic.line == builder_->rules.settings.line) {
      diagnostic = {{"mechanic-needs-setting"_msg, {{"mechanic", name}, {"key", arguments["key"]}}}, line};
    } else if (diagnostic.line == 0) {
      diagnostic.line = line;
    }
  }

  // Requires the turn to have one of `steps`, or orders with `verb` would be accepted and never executed.
  void require_step(const std::string& name, const std::string& verb, const std::vector<std::string>& steps) {
    if (!steps.empty()) builder_.get_hooks<StepRequirements>().requirements.push_back({name, verb, steps});
  }

  // Returns the steps that `mechanic` has added.
  std::vector<std::string> register_steps(const std::string& name, const Mechanic& mechanic, int line) {
    std::vector<std::string> added_steps;
    for (auto& [key, step] : builder_->steps) {
      if (step.target<TrackedStep>() != nullptr) continue;
      StepOwner& owner = step_owners_[key];
      // A mechanic may replace the step of one that it depends on.
      if (!owner.mechanic.empty() && owner.step.expired() &&
          !std::ranges::contains(mechanic.required_mechanics, owner.mechanic)) {
        builder_.deserializer.add_error(
            line, {"mechanics-share-step"_msg, {{"one", owner.mechanic}, {"other", name}, {"step", key}}});
      }
      if (owner.mechanic.empty()) added_steps.push_back(key);
      const TrackedStep tracked_step{std::make_shared<const Campaign::Step>(std::move(step))};
      owner = {name, tracked_step.step};
      step = tracked_step;
    }
    builder_.deserializer.throw_if_errors();
    return added_steps;
  }

  CampaignBuilder& builder_;
  std::vector<std::string> declared_mechanics_;
  std::map<std::string, std::string> mechanic_by_verb_;
  std::map<std::string, StepOwner> step_owners_;
};

}  // namespace

int get_item_line(const Value& list, std::size_t index) {
  return index < list.get_items().size() ? list.get_items()[index].line : list.line;
}

void check_steps(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const std::vector<std::string>& turn_steps = builder->turn_steps;
  const Value& turn_setting = builder->rules.settings["turn"];
  for (const auto& [prerequisite, dependents] : get_step_dependents()) {
    const auto prerequisite_position = std::ranges::find(turn_steps, prerequisite);
    for (const std::string& step : dependents) {
      const auto dependent_position = std::ranges::find(turn_steps, step);
      if (prerequisite_position == turn_steps.end() || dependent_position > prerequisite_position ||
          std::find(prerequisite_position, turn_steps.end(), step) != turn_steps.end())
        continue;
      builder.deserializer.add_error(get_item_line(turn_setting, dependent_position - turn_steps.begin()),
                                     {"step-too-early"_msg, {{"step", step}, {"first", prerequisite}}});
    }
  }
  for (const auto& requirement : builder.get_hooks<StepRequirements>().requirements) {
    const auto is_scheduled = [&](const std::string& step) {
      return std::ranges::contains(turn_steps, step) || std::ranges::contains(campaign.refresh_steps, step);
    };
    if (std::ranges::any_of(requirement.steps, is_scheduled)) continue;
    builder.deserializer.add_error(
        turn_setting.line,
        {"step-for-orders-missing"_msg,
         {{"mechanic", requirement.mechanic}, {"verb", requirement.verb}, {"steps", join(requirement.steps, ", ")}}});
  }
  builder.require_setting(
      !std::ranges::contains(turn_steps, "contact") || std::ranges::contains(turn_steps, "clear_battles"), "turn",
      "step-for-battles-missing"_msg);
}

void declare_mechanics(CampaignBuilder& builder, const std::vector<std::string>& mechanic_names) {
  MechanicLoader loader(builder);
  for (std::size_t index = 0; index < mechanic_names.size(); ++index)
    loader.add_mechanic(mechanic_names[index], get_item_line(builder->rules.settings["mechanics"], index));
}

}  // namespace fieldpost
