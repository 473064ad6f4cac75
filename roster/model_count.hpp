#pragma once

#include <span>

#include "roster/roster.hpp"
#include "roster/text_line.hpp"

namespace fieldpost::roster_text {

// How the lines below a unit distinguish models from wargear. It is the same throughout a list.
enum class DetailLayout {
  models_only,    // every "• Nx" line is a model
  nested,         // a model has wargear under it, by indentation or by another bullet
  first_bullets,  // indentation was lost; only a model and its first wargear line have a bullet
  flat,           // indentation was lost, and nothing distinguishes them
};

using DetailLines = std::vector<const TextLine*>;

// Returns the layout of a list in `format`, given the detail lines of each of its units.
DetailLayout detect_detail_layout(std::span<const DetailLines> units, RosterFormat format);

// Sets the model count of `unit`, whose own line gives none, from its `details`.
void count_models(const DetailLines& details, DetailLayout layout, RosterUnit& unit);

}  // namespace fieldpost::roster_text
