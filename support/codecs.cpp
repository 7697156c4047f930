#include "support/codecs.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>
#include <stdexcept>

#include "support/files.hpp"

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace brood {
namespace {

std::size_t checked(std::size_t result) {
  if (ZSTD_getErrorCode(result) == ZSTD_error_srcSize_wrong) {
    throw std::runtime_error("it is cut short");
  }
  if (ZSTD_isError(result) != 0) {
    throw std::runtime_error(ZSTD_getErrorName(result));
  }
  return result;
}

}  // namespace

std::uint32_t crc_of(std::string_view bytes, std::uint32_t so_far) {
  return static_cast<std::uint32_t>(
      crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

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
    throw std::runtime_error("it does not begin as one does");
  }
  if (size > limit) {
    throw std::runtime_error("it would unpack to more than the limit of " +
                             std::to_string(limit / mebibyte) + " MiB");
  }
  return unpack_zstd(packed, size);
}

std::string unpack_zstd(std::string_view packed, std::size_t size) {
  std::string plain(size, '\0');
  plain.resize(checked(ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size())));
  return plain;
}

std::string unpack_zlib(std::string_view packed, std::size_t size) {
  constexpr int either_header = 32;
  std::string plain(size, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_out = static_cast<uInt>(size);
  inflateInit2(&stream, MAX_WBITS + either_header);
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status != Z_STREAM_END) {
    throw std::runtime_error(zError(status));
  }
  plain.resize(stream.total_out);
  return plain;
}

std::string base64_text(std::string_view bytes) {
  std::string text(2 * bytes.size() + 8, '\0');
  base64_encodestate state{};
  base64_init_encodestate(&state);
  const int length =
      base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
  text.resize(length + base64_encode_blockend(text.data() + length, &state));
  std::erase(text, '\n');
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() + 1, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(
      base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
  return bytes;
}

}  // namespace brood
