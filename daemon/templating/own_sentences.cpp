#include "daemon/templating/own_sentences.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <string>
#include <vector>

#include "daemon/templating/embedded_files.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t short_run_word_count = 4;
constexpr std::size_t long_run_word_count = 7;

// Returns a hash of each run of `run_word_count` words in `text`. A word is a sequence of ASCII letters.
std::vector<std::uint64_t> hash_word_runs(std::string_view text, std::size_t run_word_count) {
  constexpr std::string_view alphabet = "etaoinshrdlucmfwypvbgkjqxzETAOINSHRDLUCMFWYPVBGKJQXZ";
  std::vector<std::uint64_t> words;
  for (std::size_t start = text.find_first_of(alphabet); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_not_of(alphabet, start);
    words.push_back(std::hash<std::string_view>()(text.substr(start, end - start)));
    start = text.find_first_of(alphabet, end);
  }
  std::vector<std::uint64_t> runs;
  for (const auto run : std::views::slide(words, run_word_count))
    runs.push_back(std::ranges::fold_left(run, std::uint64_t{}, [](auto hash, auto word) { return hash * 31 + word; }));
  return runs;
}

template <std::size_t run_word_count>
bool is_template_run(std::uint64_t run) {
  static const std::vector<std::uint64_t> index = [] {
    std::vector<std::uint64_t> runs;
    for (const auto& [path, text] : get_embedded_files()) {
      if (path.starts_with("templates/") || path.ends_with("/RULES.md"))
        runs.append_range(hash_word_runs(text, run_word_count));
    }
    std::ranges::sort(runs);
    return runs;
  }();
  return std::ranges::binary_search(index, run);
}

bool is_template_heading(std::string_view line) {
  if (line.empty() || line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ ") != std::string_view::npos) return false;
  const std::string heading = "\n" + std::string(line) + "\n";
  return std::ranges::any_of(get_embedded_files(), [&](const auto& file) {
    return file.first.ends_with(".txt") && file.second.contains(heading);
  });
}

}  // namespace

bool has_template_words(std::string_view line, bool is_own_mail_likely) {
  if (!is_own_mail_likely)
    return std::ranges::any_of(hash_word_runs(line, long_run_word_count), is_template_run<long_run_word_count>);
  return is_template_heading(line) ||
         std::ranges::any_of(hash_word_runs(line, short_run_word_count), is_template_run<short_run_word_count>);
}

}  // namespace fieldpost
