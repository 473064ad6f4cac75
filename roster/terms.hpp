#pragma once

#include <string>
#include <string_view>
#include <vector>

// The fixed terms of list builders, in the languages that they export. Each `folded` parameter is
// a result of `fold_case`.
namespace fieldpost::roster_terms {

// "pts", "points", "Punkte".
bool is_points_word(std::string_view folded);
// "Warlord", "General".
bool is_general_mark(std::string_view folded);
// "Troops", "Core Units", "Fast Attack".
bool is_category(std::string_view folded);
// "Strike Force", whose points are a limit.
bool is_battle_size(std::string_view folded);
// "Total", "Total army points".
bool is_total_label(std::string_view folded);
// "Enhancement", whose points are included in the unit above.
bool is_upgrade_label(std::string_view folded);
// "Created with ...", "Exported with ...".
bool is_export_footer(std::string_view folded);
// Returns true if `text`, which is not folded, has a word that occurs in sentences and not in
// names.
bool is_sentence(std::string_view text);

// Returns "Orks" for the catalogue "Xenos - Orks".
std::string get_faction_name(std::string_view catalogue_name);

// Returns the runs of letters, digits and apostrophes in `text`. Any non-ASCII byte is a letter.
std::vector<std::string_view> split_words(std::string_view text);

}  // namespace fieldpost::roster_terms
