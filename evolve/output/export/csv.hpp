#pragma once

#include <string>
#include <string_view>

#include "evolve/output/export/fields.hpp"

namespace brood {

/// Text in quotes. A spreadsheet would run text that begins like a formula, so an apostrophe comes
/// first.
std::string csv_cell(const std::string& text);

/// A row for each value: trait, value, unit and meaning.
std::string csv_file(const ExportSet& exported, const std::string& name);

/// Whether `text`, with LF for each line's end, has that header and those columns, quoted as
/// `csv_file` quotes them. CSV has no comments, so it cannot carry a stamp.
bool is_csv_export(std::string_view text);

}  // namespace brood
