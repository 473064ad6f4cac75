#include "engine/commands/wording_settings.hpp"

#include <set>

namespace fieldpost {
namespace {

// The free-text reader takes these from `Rules::settings`.
struct CampaignWording {
  std::map<std::string, std::vector<std::string>> synonyms;
  std::vector<std::string> fillers;
  std::vector<std::string> confirm_first;
  FIELDPOST_RECORD("synonyms", synonyms, "fillers", fillers, "confirm_first", confirm_first)
};

struct WordingSettings {
  std::optional<CampaignWording> wording;
  FIELDPOST_RECORD("wording", wording)
};

void validate_wording(CampaignBuilder& builder, const CampaignWording& wording) {
  std::set<std::string> verbs;
  std::set<std::string> words;
  const auto add_verb = [&](const Verb& verb) {
    verbs.insert(verb.name);
    words.insert(verb.name);
    words.insert_range(verb.subject.choices);
    for (const Field& field : verb.fields) {
      if (!field.keyword.empty()) words.insert(field.keyword);
      words.insert_range(field.choices);
    }
  };
  for (const OrderRule& rule : builder->rules.orders) add_verb(rule.verb);
  for (const RefereeCommand& command : builder->referee_commands) add_verb(command.verb);
  builder.require_each_of({words.begin(), words.end()}, get_keys(wording.synonyms), "wording.synonyms");
  builder.require_each_of({verbs.begin(), verbs.end()}, wording.confirm_first, "wording.confirm_first");
}

}  // namespace

void declare_wording_settings(CampaignBuilder& builder) {
  const auto& wording = builder.load_settings<WordingSettings>().wording;
  if (wording) builder.deferred_actions.emplace_back([&] { validate_wording(builder, *wording); });
}

}  // namespace fieldpost
