#pragma once

#include <map>
#include <string>
#include <vector>

namespace fieldpost::test {

using ZipEntries = std::map<std::string, std::string>;  // content by path

std::string make_zip(const ZipEntries& entries);

// Returns the files of an .xlsx workbook. `worksheets` has the XML content of each worksheet by
// name, and `shared_strings` is a series of `si` elements.
ZipEntries make_xlsx_entries(const std::map<std::string, std::string>& worksheets,
                             const std::string& shared_strings = "");

// Returns the XML content of a worksheet whose cells are inline strings.
std::string make_worksheet(const std::vector<std::vector<std::string>>& rows);

// Returns an .xlsx file with one worksheet.
std::string make_xlsx(const std::vector<std::vector<std::string>>& rows);

// Returns an .ods file. `tables` is a series of `table:table` elements.
std::string make_ods(const std::string& tables);

}  // namespace fieldpost::test
