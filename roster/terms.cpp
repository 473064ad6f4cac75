#include "roster/terms.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "base/text.hpp"

namespace fieldpost::roster_terms {
namespace {

// `terms` is a list in which "|" precedes and follows every term.
bool contains_term(std::string_view terms, std::string_view term) {
  if (term.empty() || term.contains('|')) return false;
  for (std::size_t offset = terms.find(term); offset != std::string_view::npos; offset = terms.find(term, offset + 1)) {
    if (terms[offset - 1] == '|' && terms[offset + term.size()] == '|') return true;
  }
  return false;
}

}  // namespace

bool is_points_word(std::string_view folded) {
  return contains_term("|pts|pt|points|point|point(s)|pnts|punkte|pkte|pkt|puntos|ptos|punti|p.ti|", folded);
}

bool is_general_mark(std::string_view folded) {
  return contains_term(
             "|warlord|general|army general|the general|général|generale|seigneur de guerre|"
             "kriegsherr|señor de la guerra|signore della guerra|condottiero|",
             folded) ||
         folded.starts_with("leader (");  // BattleScribe's Middle-earth data
}

bool is_category(std::string_view folded) {
  constexpr std::string_view categories =
      "|hq|troop|elite|fast|fast attack|heavy|heavy support|flyer|lord of war|lords of war|"
      "fortification|transport|dedicated transport|character|epic hero|battleline|other|"
      "other datasheet|infantry|mounted|vehicle|monster|beast|swarm|cavalry|artillery|war machine|"
      "lord|hero|heroes|leader|core|special|rare|mercenaries|ally|allies|allied|";
  if (contains_term(categories, folded)) return true;
  for (const std::string_view suffix : {"s", " unit", " units", " choice", " choices"}) {
    if (folded.ends_with(suffix) && contains_term(categories, folded.substr(0, folded.size() - suffix.size())))
      return true;
  }
  return false;
}

bool is_battle_size(std::string_view folded) {
  return folded.starts_with("battle size") ||
         contains_term(
             "|combat patrol|incursion|strike force|onslaught|force de frappe|offensive|"
             "einsatzverband|fuerza de choque|incursión|forza d'attacco|incursione|",
             folded);
}

bool is_total_label(std::string_view folded) {
  return contains_term(
      "|total|totals|total points|total pts|points total|total army points|army total|grand total|"
      "total cost|list total|in total|points|sum|gesamt|summe|totale|",
      folded);
}

bool is_upgrade_label(std::string_view folded) {
  return contains_term("|enhancement|enhancements|optimisation|verbesserung|mejora|upgrade|upgrades|wargear|relic|",
                       folded);
}

bool is_export_footer(std::string_view folded) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"created with ", "exported with ", "exporté avec ", "exportiert mit ",
                                              "exportado con ", "esportato con ", "erstellt mit ", "créé avec ",
                                              "creado con ", "creato con "},
      [&](std::string_view prefix) { return folded.starts_with(prefix); });
}

bool is_sentence(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  for (const auto [index, word] : std::views::enumerate(words)) {
    if (contains_term("|my|is|are|was|have|has|it|you|we|that|this|but|so|if|will|left|comes|about|"
                      "only|spent|spare|remaining|unspent|limit|lost|killed|scored|won|",
                      word) ||
        contains_term("|i'm|i've|i'll|i'd|it's|that's|here's|here|hi|hello|thanks|ps|", fold_case(word)))
      return true;
    const bool precedes_lower_case =
        index + 1 < std::ssize(words) && std::islower(static_cast<unsigned char>(words[index + 1].front())) != 0;
    if (index == 0 && precedes_lower_case && contains_term("|I|i|My|We|It|", word)) return true;
  }
  return false;
}

std::string get_faction_name(std::string_view catalogue_name) {
  std::string catalogue = truncate_text(catalogue_name, 200);
  for (std::size_t offset = 0; (offset = catalogue.find("–", offset)) != std::string::npos;)
    catalogue.replace(offset, std::string_view("–").size(), "-");
  // Warhammer 40,000 catalogues go from the alliance to the faction; others add a variant after it.
  for (const std::string_view alliance : {"Imperium - ", "Chaos - ", "Xenos - ", "Aeldari - "}) {
    if (catalogue.starts_with(alliance)) return catalogue.substr(catalogue.rfind(" - ") + 3);
  }
  return catalogue.substr(0, catalogue.find(" - "));
}

std::vector<std::string_view> split_words(std::string_view text) {
  const auto is_word_byte = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '\'' || byte >= 0x80; };
  std::vector<std::string_view> words;
  for (auto end = text.begin();;) {
    const auto begin = std::find_if(end, text.end(), is_word_byte);
    if (begin == text.end()) return words;
    end = std::find_if_not(begin, text.end(), is_word_byte);
    words.emplace_back(begin, end);
  }
}

}  // namespace fieldpost::roster_terms
