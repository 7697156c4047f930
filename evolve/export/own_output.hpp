// Telling what Brood wrote from what someone else wrote or edited.
#pragma once

#include <cstdint>
#include <filesystem>

namespace brood {

enum class OutputKind : std::uint8_t {
  document,  // an export, a personality or a report
  png,
  gif
};

/// Whether an output of this kind may replace the regular file at `path`: a document replaces an
/// unedited one of Brood's, and a picture any picture of its kind. Line endings and a byte-order
/// mark, which version control may change, are not edits.
bool is_own_output(const std::filesystem::path& path, OutputKind kind);

}  // namespace brood
