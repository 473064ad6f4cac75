#include <array>

#include "base/text.hpp"
#include "daemon/setup/map_draft.hpp"

namespace fieldpost {

std::string generate_place_name(RandomGenerator& random, const std::vector<std::string>& used_names) {
  static constexpr std::array onsets{"B", "Br", "C", "D", "Dr", "F", "G",  "Gl", "H", "K", "L", "M",
                                     "N", "P",  "R", "S", "St", "T", "Th", "V",  "W", "Y", "Z"};
  static constexpr std::array vowels{"a", "e", "i", "o", "u"};
  static constexpr std::array codas{"l", "r", "n", "m", "s", "v"};
  static constexpr std::array suffixes{"ford", "moor", "dale", "holt", "mere", "wold", "fell", "by",  "ton",
                                       "wick", "gard", "heim", "ara",  "eth",  "ion",  "ora",  "und", "essa"};
  while (true) {
    std::string name = random.pick_item(onsets);
    name += random.pick_item(vowels);
    name += random.pick_item(codas);
    const std::string suffix = random.pick_item(suffixes);
    // "Dorv" needs a vowel after it.
    if (name.back() == 'v' && std::string_view("aeiou").find(suffix[0]) == std::string::npos) name += 'e';
    name += suffix;
    if (find_closest(name, used_names).empty()) return name;
  }
}

}  // namespace fieldpost
