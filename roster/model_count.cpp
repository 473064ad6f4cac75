#include "roster/model_count.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "roster/terms.hpp"

namespace fieldpost::roster_text {
namespace {

struct DetailItem {
  std::optional<int> count;
  std::string_view name;  // folded
  std::size_t level = 0;  // greater for an item that is under another
  bool has_bullet = false;
};

// Returns the models and wargear among `details`, without properties such as "Attached as: Leader".
std::vector<DetailItem> parse_items(const DetailLines& details) {
  std::vector<DetailItem> items;
  for (const TextLine* line : details) {
    DetailItem item{.name = line->folded, .has_bullet = !line->bullet.empty()};
    item.count = consume_count(item.name);
    if (!item.count && (!item.has_bullet || item.name.contains(':'))) continue;
    const bool is_second_level = line->bullet == "◦" || line->bullet == "○" || line->bullet == "o";
    item.level = line->indent + (is_second_level ? 1 : 0);
    items.push_back(item);
  }
  return items;
}

// Returns the bulleted items at the outermost level that have a bulleted item under them.
std::vector<DetailItem> find_parent_items(std::vector<DetailItem> items) {
  std::erase_if(items, [](const DetailItem& item) { return !item.has_bullet; });
  std::vector<DetailItem> parents;
  if (items.empty()) return parents;
  const std::size_t top_level = std::ranges::min(items, {}, &DetailItem::level).level;
  for (const auto& [item, next] : std::views::pairwise(items)) {
    if (item.level == top_level && next.level > top_level) parents.push_back(item);
  }
  return parents;
}

// Returns true if `item` has a word of `unit_words`, in the singular or plural.
bool shares_word(const DetailItem& item, std::span<const std::string_view> unit_words) {
  constexpr std::size_t stem_length = 5;
  return std::ranges::any_of(roster_terms::split_words(item.name), [&](std::string_view word) {
    return word.size() > 2 && word != "with" && word != "the" &&
           std::ranges::any_of(unit_words, [&](std::string_view unit_word) {
             return unit_word.starts_with(word.substr(0, stem_length));
           });
  });
}

std::vector<DetailItem> select_models(std::vector<DetailItem> items, DetailLayout layout, const RosterUnit& unit) {
  if (layout == DetailLayout::nested) return find_parent_items(std::move(items));
  std::erase_if(items, [](const DetailItem& item) { return !item.has_bullet || !item.count; });
  if (items.empty()) return items;
  std::vector<DetailItem> models;
  if (layout == DetailLayout::first_bullets) {
    // Wargear of the whole unit comes before its models.
    for (std::size_t index = items.size() % 2; index < items.size(); index += 2) models.push_back(items[index]);
    return models;
  }
  if (layout == DetailLayout::models_only) {
    const std::size_t top_level = std::ranges::min(items, {}, &DetailItem::level).level;
    // A command group is an upgrade of models that are already counted.
    std::erase_if(items, [&](const DetailItem& item) {
      return item.level > top_level || item.name.starts_with("standard bearer") || item.name.starts_with("musician");
    });
    return items;
  }
  const std::string unit_name = fold_case(truncate_text(unit.name, 100));
  const auto unit_words = roster_terms::split_words(unit_name);
  // The last item is wargear, since every model has some.
  for (const DetailItem& item : items | std::views::take(items.size() - 1)) {
    if (shares_word(item, unit_words)) models.push_back(item);
  }
  if (std::ranges::all_of(models, [](const DetailItem& item) { return item.count == 1; })) return {};
  // A leader comes first, and need not be named after the unit.
  if (items.front().count == 1 && !shares_word(items.front(), unit_words)) models.push_back(items.front());
  return models;
}

}  // namespace

DetailLayout detect_detail_layout(std::span<const DetailLines> units, RosterFormat format) {
  if (format == RosterFormat::new_recruit_text) return DetailLayout::models_only;
  bool has_item_without_bullet = false;
  bool has_indentation = false;
  for (const DetailLines& details : units) {
    const std::vector<DetailItem> items = parse_items(details);
    if (!find_parent_items(items).empty()) return DetailLayout::nested;
    for (const DetailItem& item : items) {
      // As in "• 4 Troopers with Lasgun".
      if (item.has_bullet && item.count && item.name.contains(" with ") && format == RosterFormat::plain_text)
        return DetailLayout::models_only;
      has_item_without_bullet = has_item_without_bullet || !item.has_bullet;
      has_indentation = has_indentation || item.level > 1;
    }
  }
  const bool lists_models = format == RosterFormat::warhammer_app || format == RosterFormat::new_recruit_tournament;
  if (!lists_models) return DetailLayout::nested;
  if (has_item_without_bullet && format == RosterFormat::warhammer_app) return DetailLayout::first_bullets;
  return has_indentation ? DetailLayout::nested : DetailLayout::flat;
}

void count_models(const DetailLines& details, DetailLayout layout, RosterUnit& unit) {
  std::int64_t count = 0;
  const std::vector<DetailItem> items = parse_items(details);
  for (const DetailItem& model : select_models(items, layout, unit)) count += model.count.value_or(1);
  unit.models = static_cast<int>(std::clamp<std::int64_t>(count, 1, max_roster_unit_models + 1));
  // Other list builders write models without a bullet, or after a full stop and without a count.
  const bool is_unknown_layout =
      !items.empty() && (std::ranges::none_of(items, &DetailItem::has_bullet) || details.front()->bullet == ".");
  unit.is_model_count_assumed = is_unknown_layout || (layout == DetailLayout::flat &&
                                                      (count > 1 || !fold_case(unit.category).contains("character")));
}

}  // namespace fieldpost::roster_text
