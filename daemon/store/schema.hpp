#pragma once

#include "daemon/store/database.hpp"

namespace fieldpost {

inline constexpr int store_format = 3;

// Migrates `database`, which is empty or has an earlier format, to `store_format` in one transaction.
void migrate_schema(Database& database);

}  // namespace fieldpost
