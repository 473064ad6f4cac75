#pragma once

#include "daemon/setup/sheet_columns.hpp"

namespace fieldpost {

// If `table` has timestamps, merges the responses of each person into their latest one, whose blank
// cells take the earlier values. The other rows become empty, and each gets a remark. Throws
// ValidationError if the timestamps do not show which response is the latest.
void merge_repeated_responses(Table& table, const Headings& headings);

}  // namespace fieldpost
