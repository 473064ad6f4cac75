#include "daemon/setup/form_questions.hpp"

#include <algorithm>
#include <ranges>

#include "base/name_words.hpp"
#include "base/text.hpp"

namespace fieldpost {
namespace {

class QuestionWords {
 public:
  // Ignores an explanation in brackets, or after the question mark or the first line.
  explicit QuestionWords(std::string_view heading)
      : words_(split_name_words(fold_case(heading.substr(0, heading.find_first_of("([?\n"))))) {}

  // `list` is words separated by spaces.
  bool has_any(std::string_view list) const {
    return std::ranges::any_of(words_, [&](const std::string& word) { return is_in(word, list); });
  }
  bool has_only(std::string_view list) const {
    return !words_.empty() && std::ranges::all_of(words_, [&](const std::string& word) { return is_in(word, list); });
  }

 private:
  static bool is_in(std::string_view word, std::string_view list) {
    return std::ranges::any_of(list | std::views::split(' '),
                               [&](auto entry) { return std::string_view(entry) == word; });
  }

  std::vector<std::string> words_;
};

// Returns the key of a question about the player's own name, or null.
const char* find_name_key(const QuestionWords& words) {
  if (!words.has_only("what whats is s are your you please enter type tell us give the of and or a player "
                      "players full real preferred first last given family christian name names firstname "
                      "lastname surname forename nickname who should shall can do we i call be called like "
                      "would to want go by in game campaign commander"))
    return nullptr;
  const bool has_name = words.has_any("name names");
  const bool is_first = words.has_any("forename firstname") || (has_name && words.has_any("first given christian"));
  const bool is_last = words.has_any("surname lastname") || (has_name && words.has_any("last family"));
  if (is_first != is_last && !words.has_any("and")) return is_first ? first_name_key : last_name_key;
  const bool asks_who = words.has_any("who call called") && words.has_any("you");
  return has_name || is_first || asks_who || words.has_any("nickname") ? "name" : nullptr;
}

bool is_timestamp_heading(const QuestionWords& words) {
  return words.has_any("timestamp zeitstempel horodateur horodatage tijdstempel") ||
         (words.has_any("stamp completion completed submitted submission submit") &&
          words.has_only("stamp completion completed submitted submission submit time date at on"));
}

}  // namespace

bool is_side_question(std::string_view heading) {
  return trim(heading).starts_with('#') ||
         QuestionWords(heading).has_any(
             "note notes comment comments remarks second nd backup alternative avoid against "
             "opponent opponents previous previously before favourite favorite why describe about "
             "background lore story emergency parent guardian ally allied allies other else "
             "colour colours color colors");
}

std::vector<std::string> find_question_keys(std::string_view heading) {
  const QuestionWords words(heading);
  if (is_side_question(heading)) return {};
  if (is_timestamp_heading(words)) return {timestamp_key};
  if (words.has_any("email mail")) return {"email"};
  if (const char* key = find_name_key(words)) return {key};
  if (words.has_any("list roster")) return {"list"};
  std::vector<std::string> keys;
  // "What is your army called?" does not ask for a faction.
  if (words.has_any("faction factions") || (words.has_any("army race codex nation clan") &&
                                            !words.has_any("name called how size warlord general leader leads")))
    keys.emplace_back("faction");
  if (words.has_any("team side alliance")) keys.emplace_back("team");
  if (words.has_any("start starting begin") && words.has_any("where hex square position location place territory"))
    keys.emplace_back("start");
  if (words.has_any("timezone") || (words.has_any("time") && words.has_any("zone"))) keys.emplace_back("timezone");
  for (const char* key : {"capital", "treasury"}) {
    if (words.has_any(key)) keys.emplace_back(key);
  }
  return keys;
}

}  // namespace fieldpost
