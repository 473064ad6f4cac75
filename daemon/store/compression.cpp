#include "daemon/store/compression.hpp"

#include <zstd.h>

#include <memory>

namespace fieldpost {

Blob compress(std::string_view bytes) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string compressed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), compressed.data(), compressed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw StoreError(ZSTD_getErrorName(size));
  return {compressed.substr(0, size)};
}

std::string decompress(const Blob& blob) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  constexpr unsigned long long max_size = 1ULL << 31U;
  const auto size = ZSTD_getFrameContentSize(blob.bytes.data(), blob.bytes.size());
  if (size > max_size) throw DamagedRecord();
  std::string bytes(size, '\0');
  if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, blob.bytes.data(), blob.bytes.size()) != size) {
    throw DamagedRecord();
  }
  return bytes;
}

}  // namespace fieldpost
