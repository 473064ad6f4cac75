#pragma once

#include <string_view>
#include <vector>

#include "daemon/tables/table.hpp"

namespace fieldpost {

// Limits the XML that is unpacked, and separately the text of all cells.
inline constexpr std::size_t max_workbook_bytes = 32'000'000;
// Counts rows, and each row's cells up to its last value.
inline constexpr std::size_t max_workbook_cells = 2'000'000;

// Returns the visible worksheets of an .xlsx or .ods file. A formula gives its saved result, a date
// gives ISO 8601 (.ods) or its serial number (.xlsx), and a cell that is merged downwards repeats
// its value. Throws ValidationError if the file is damaged or past a limit.
std::vector<Table> read_workbook(std::string_view bytes);

}  // namespace fieldpost
