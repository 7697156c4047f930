// Telling what Brood wrote from what someone else wrote or edited.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace brood {

enum class OutputKind : std::uint8_t {
  document,  // an export, a personality or a report
  png,
  gif
};

enum class Authorship : std::uint8_t {
  users,
  broods,
  unverified  // it has the form of Brood's, but no checksum that would show an edit
};

/// Of the regular file at `path`, to an output of this kind: a document may replace an unedited one
/// of Brood's, and a picture any picture of its kind. Line endings and a byte-order mark, which
/// version control may change, are not edits. With no `kind`, only a file that already holds the
/// `replacement` is Brood's.
Authorship authorship_of(const std::filesystem::path& path, std::optional<OutputKind> kind,
                         std::string_view replacement);

}  // namespace brood
