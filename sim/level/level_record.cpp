#include "sim/level/level_record.hpp"

#include <algorithm>
#include <locale>
#include <sstream>

#include "sim/level/text_level.hpp"

namespace brood {
namespace {

constexpr std::string_view sectors_line = "\n;sectors ";
constexpr std::string_view reject_line = "\n;reject ";

/// Pairs of a value and how often it repeats.
template <class Values>
std::string runs_of(const Values& values) {
  std::string text;
  for (auto first = values.begin(); first != values.end();) {
    const auto end = std::find_if(first, values.end(), [&](auto value) { return value != *first; });
    const std::int32_t value = sizeof *first == 1 ? *first & 0xFF : *first;
    text += " " + std::to_string(value) + " " + std::to_string(end - first);
    first = end;
  }
  return text;
}

std::istringstream line_after(std::string_view text, std::string_view start) {
  text.remove_prefix(std::min(text.find(start), text.size()));
  text.remove_prefix(std::min(start.size(), text.size()));
  std::istringstream line{std::string(text.substr(0, text.find('\n')))};
  line.imbue(std::locale::classic());
  return line;
}

template <class Values>
void read_runs(std::istream& line, std::size_t limit, Values& values) {
  std::int32_t value = 0;
  for (std::size_t count = 0; line >> value >> count && count <= limit - values.size();) {
    values.insert(values.end(), count, static_cast<typename Values::value_type>(value));
  }
}

}  // namespace

std::string level_record(const Level& level) {
  std::string text = level_text(level);
  if (!level.sectors.empty()) {
    text += std::string(sectors_line) + std::to_string(level.sector_count) + runs_of(level.sectors);
    text += std::string(reject_line) + runs_of(level.reject) + "\n";
  }
  return text;
}

Level parse_level_record(std::string_view text, const std::string& name) {
  Level level = parse_text_level(text, name);
  if (std::istringstream sectors = line_after(text, sectors_line); sectors >> level.sector_count) {
    read_runs(sectors, level.floor.size(), level.sectors);
    std::istringstream reject = line_after(text, reject_line);
    read_runs(reject, largest_reject, level.reject);
    bool whole = level.sectors.size() == level.floor.size();
    for (std::size_t i = 0; whole && i < level.floor.size(); ++i) {
      whole =
          level.sectors[i] < level.sector_count && (level.floor[i] == 0 || level.sectors[i] >= 0);
    }
    if (!whole) {
      throw InputError({name}, "the stored level's sectors are damaged");
    }
  }
  return level;
}

}  // namespace brood
