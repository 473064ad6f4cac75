#include "daemon/tables/workbook.hpp"

#include <cstdint>
#include <cstdlib>

#include "support/workbook_writer.hpp"

// Any XML is read or rejected, as an .xlsx worksheet with its strings and as .ods tables, and no
// row passes the limit on columns.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fieldpost;
  const std::string xml(reinterpret_cast<const char*>(data), size);
  for (const std::string& bytes : {test::make_zip(test::make_xlsx_entries({{"One", xml}}, xml)), test::make_ods(xml)}) {
    try {
      for (const Table& table : read_workbook(bytes)) {
        for (const TableRow& row : table.rows) {
          if (row.size() > max_table_columns) std::abort();
        }
      }
    } catch (const ValidationError&) {
      continue;
    }
  }
  return 0;
}
