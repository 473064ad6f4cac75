#include "base/name_words.hpp"

#include "base/text.hpp"

namespace fieldpost {

std::vector<std::string> split_name_words(std::string_view name) {
  const auto is_lower = [](char character) { return character >= 'a' && character <= 'z'; };
  const auto is_upper = [](char character) { return character >= 'A' && character <= 'Z'; };
  std::vector<std::string> words;
  char previous = ' ';
  for (const char character : name) {
    const bool is_letter = is_lower(character) || is_upper(character) || static_cast<unsigned char>(character) > 0x7F;
    if (is_letter && (previous == ' ' || (is_lower(previous) && is_upper(character)))) words.emplace_back();
    if (is_letter) words.back() += character;
    previous = is_letter ? character : ' ';
  }
  for (std::string& word : words) word = fold_case(word);
  return words;
}

}  // namespace fieldpost
