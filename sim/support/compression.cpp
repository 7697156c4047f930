#include "sim/support/compression.hpp"

#include <zstd.h>

#include <memory>
#include <stdexcept>

#include "sim/support/files.hpp"

namespace brood {
namespace {

std::size_t checked(std::size_t result) {
  if (ZSTD_isError(result) != 0) {
    throw std::runtime_error(ZSTD_getErrorName(result));
  }
  return result;
}

}  // namespace

std::string compress(std::string_view plain) {
  const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                        ZSTD_freeCCtx);
  checked(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1));
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  packed.resize(checked(
      ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size())));
  return packed;
}

std::string decompress(std::string_view packed, std::size_t limit) {
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
    throw std::runtime_error("it does not begin with a Zstandard frame of a stated size");
  }
  if (size > limit) {
    throw std::runtime_error("it would unpack to more than the limit of " +
                             std::to_string(limit / mebibyte) + " MiB");
  }
  std::string plain(size, '\0');
  checked(ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()));
  return plain;
}

}  // namespace brood
