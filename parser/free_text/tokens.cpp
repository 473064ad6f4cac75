#include "parser/free_text/tokens.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace fieldpost::free_text {
namespace {

bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

bool is_letter(char32_t character) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 &&
         !u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_VARIATION_SELECTOR);
}

bool is_apostrophe(char32_t character) { return std::u32string_view(U"'’‘`´").contains(character); }

bool is_dash(char32_t character) { return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DASH) != 0; }

// Returns the stem of "second" for "2nd", and any other `key` unchanged.
std::string spell_ordinal(const std::string& key) {
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"};
  const bool is_ordinal = key.size() == 3 && key[0] >= '1' && key[0] <= '9' && std::string_view("tdh").contains(key[2]);
  return is_ordinal ? ordinals.at(static_cast<std::size_t>(key[0] - '1')) : key;
}

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text) {
    for (std::size_t offset = 0; offset < text.size();) {
      offsets_.push_back(offset);
      characters_ += decode_character(text, offset);
    }
    offsets_.push_back(text.size());
  }

  std::vector<Token> read_tokens() {
    for (std::size_t index = 0; index < characters_.size();) index = read_token(index);
    return std::move(tokens_);
  }

 private:
  // Both return a space outside the text.
  char32_t get_character(std::size_t index) const { return index < characters_.size() ? characters_[index] : U' '; }
  char32_t get_previous(std::size_t index) const { return get_character(index - 1); }

  std::string_view get_text(std::size_t begin, std::size_t end) const {
    return text_.substr(offsets_[begin], offsets_[end] - offsets_[begin]);
  }

  std::size_t add_token(Token::Kind kind, std::size_t begin, std::size_t end, std::string key) {
    std::string stem = kind == Token::Kind::word ? get_stem(key) : spell_ordinal(key);
    tokens_.push_back({kind, offsets_[begin], offsets_[end], std::move(key), std::move(stem),
                       u_isupper(static_cast<UChar32>(characters_[begin])) != 0});
    return end;
  }

  std::size_t read_token(std::size_t index) {
    const char32_t character = characters_[index];
    if (!is_letter(character) && !is_digit(character)) return read_symbol(index);
    if (const std::size_t end = find_address_end(index); end > index)
      return add_token(Token::Kind::address, index, end, std::string(get_text(index, end)));
    return is_digit(character) ? read_number(index, index) : read_word(index);
  }

  // Returns `begin` unless an email address starts there.
  std::size_t find_address_end(std::size_t begin) const {
    constexpr std::u32string_view symbols = U"@.+-_";
    if (symbols.contains(get_previous(begin)) || is_digit(get_previous(begin)) || is_letter(get_previous(begin)))
      return begin;
    std::size_t end = begin;
    while (is_letter(get_character(end)) || is_digit(get_character(end)) || symbols.contains(get_character(end))) ++end;
    while (symbols.contains(get_previous(end))) --end;
    const std::string_view text = get_text(begin, end);
    return text.contains('@') && text.substr(text.find('@')).contains('.') ? end : begin;
  }

  std::size_t read_word(std::size_t begin) {
    std::size_t end = begin + 1;
    // "x2" is a count.
    const bool is_multiplier = characters_[begin] == 'x' && is_digit(get_character(end));
    std::string letters(get_text(begin, end));
    for (; !is_multiplier; ++end) {
      if (is_letter(get_character(end)) || is_digit(get_character(end))) {
        letters += get_text(end, end + 1);
      } else if (!is_apostrophe(get_character(end)) || !is_letter(get_character(end + 1))) {
        break;
      }
    }
    add_token(Token::Kind::word, begin, end, remove_accents(fold_case(letters)));
    Token& token = tokens_.back();
    if (end - begin > 2 && is_apostrophe(characters_[end - 2]) && token.key.ends_with('s') && token.key != "its" &&
        token.key != "hes") {
      token.is_possessive = true;
      token.stem = get_stem(token.key.substr(0, token.key.size() - 1));
    }
    return end;
  }

  // `begin` precedes `first_digit` if the number has a sign.
  std::size_t read_number(std::size_t begin, std::size_t first_digit) {
    std::string key = begin == first_digit ? "" : characters_[begin] == '+' ? "+" : "-";
    bool is_quantity = true;
    std::size_t end = first_digit;
    for (;; ++end) {
      const char32_t character = get_character(end);
      if (is_digit(character)) {
        key += static_cast<char>(character);
      } else if (character == ',' && is_digit_group(end + 1)) {
        continue;
      } else if ((std::u32string_view(U":./").contains(character) || is_dash(character)) &&
                 is_digit(get_character(end + 1))) {
        key += is_dash(character) ? '-' : static_cast<char>(character);
        is_quantity = false;
      } else {
        break;
      }
    }
    if (end + 2 <= characters_.size() && !is_letter(get_character(end + 2))) {
      const std::string suffix = fold_case(get_text(end, end + 2));
      if (std::ranges::contains(std::array{"st", "nd", "rd", "th", "am", "pm"}, suffix))
        return add_token(Token::Kind::numeral, begin, end + 2, key + suffix);
    }
    return add_token(is_quantity ? Token::Kind::number : Token::Kind::numeral, begin, end, key);
  }

  bool is_digit_group(std::size_t index) const {
    return is_digit(get_character(index)) && is_digit(get_character(index + 1)) && is_digit(get_character(index + 2)) &&
           !is_digit(get_character(index + 3));
  }

  std::size_t read_symbol(std::size_t index) {
    const char32_t character = characters_[index];
    const char32_t next = get_character(index + 1);
    const auto add_word = [&](const char* key) { return add_token(Token::Kind::word, index, index + 1, key); };
    if ((character == '+' || character == '-' || character == U'−') && is_digit(next) &&
        (is_space(get_previous(index)) || get_previous(index) == '('))
      return read_number(index, index + 1);
    if (std::u32string_view(U">→⇒➡➔➜").contains(character)) return add_word("to");
    if (std::u32string_view(U"👍👌✅✔✓").contains(character)) return add_word("ok");
    if (std::u32string_view(U"👎❌✖✗🚫⛔").contains(character)) return add_word("no");
    if (character == '&' || character == '+') return add_word("and");
    if (character == '@') return add_word("at");
    if (character == U'×') return add_word("x");
    const char punctuation = get_punctuation(index);
    // A run such as "!!!" or "..." is one token.
    const bool is_repeated =
        punctuation != '"' && !tokens_.empty() && tokens_.back().is_one_of(std::string_view(&punctuation, 1));
    if (punctuation == 0 || is_repeated) return index + 1;
    return add_token(Token::Kind::punctuation, index, index + 1, std::string(1, punctuation));
  }

  // Returns the ASCII punctuation for the character at `index`, or 0 if it is to be dropped.
  char get_punctuation(std::size_t index) const {
    const char32_t character = characters_[index];
    const char32_t next = get_character(index + 1);
    if ((is_dash(character) || character == '=') && (next == '>' || is_dash(next))) return 0;
    if (is_dash(character)) {
      const bool joins_words =
          character != U'—' && is_letter(get_previous(index)) && (is_letter(next) || is_digit(next));
      return joins_words ? 0 : '-';
    }
    if (std::u32string_view(U"\"“”„").contains(character)) return '"';
    if (character == U'…') return ',';
    if (character == '=') return ':';
    if (character == '|') return ';';
    return std::u32string_view(U",;:.!?()/\n").contains(character) ? static_cast<char>(character) : '\0';
  }

  std::string_view text_;
  std::u32string characters_;
  std::vector<std::size_t> offsets_;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text) { return Tokenizer(text).read_tokens(); }

std::string get_stem(std::string word) {
  constexpr std::size_t min_stem_length = 3;
  const auto remove_suffix = [&](std::string_view suffix) {
    if (!word.ends_with(suffix) || word.size() < min_stem_length + suffix.size()) return false;
    word.resize(word.size() - suffix.size());
    return true;
  };
  if (word == "goes" || word == "going") return "go";
  if (word == "men") return "man";
  if (remove_suffix("ies") || remove_suffix("ied")) return word + 'y';
  if (!word.ends_with("ss")) remove_suffix("s");
  if (!remove_suffix("ing")) remove_suffix("ed");
  while (remove_suffix("e")) continue;
  // "stopp" from "stopping". "loss" must stay distinct from "lose".
  const std::size_t size = word.size();
  if (size > min_stem_length && word[size - 1] == word[size - 2] && word.back() >= 'a' && word.back() != 's')
    word.pop_back();
  return word;
}

bool is_misspelling(std::string_view input, std::string_view target) {
  const std::size_t length = std::max(input.size(), target.size());
  const std::size_t max_edits = length < 4 ? 0 : length < 7 ? 1 : 2;
  if (length - std::min(input.size(), target.size()) > max_edits || input.empty() || target.empty()) return false;
  // People rarely mistype a first letter, except by swapping it with the second.
  if (input[0] != target[0] && length < 7 && !std::ranges::is_permutation(input, target)) return false;
  return compute_edit_distance(std::u32string(input.begin(), input.end()),
                               std::u32string(target.begin(), target.end())) <= max_edits;
}

}  // namespace fieldpost::free_text
