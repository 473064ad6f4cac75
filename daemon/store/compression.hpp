#pragma once

#include <string>
#include <string_view>

#include "daemon/store/database.hpp"
#include "engine/model/stored.hpp"

namespace fieldpost {

// Returns `bytes` as a Zstandard frame with a checksum.
Blob compress(std::string_view bytes);
// Returns the bytes that were compressed into `blob`. Throws DamagedRecord if `blob` is corrupt.
std::string decompress(const Blob& blob);

}  // namespace fieldpost
