#include "evolve/data/data_file.hpp"

#include <algorithm>
#include <array>

#include "evolve/data/formats/readers.hpp"
#include "support/files.hpp"

namespace brood {
namespace {

struct DataFormat {
  std::string_view name;
  void (*read)(DataTree&);
  std::string_view extensions;  // each is followed by a space
};

constexpr std::array data_formats{
    DataFormat{"json", read_json_data, ".json .jsonc "},
    DataFormat{"csv", read_csv_data, ".csv .tsv "},
    DataFormat{"yaml", read_yaml_data, ".yaml .yml .asset .prefab .unity "},
    DataFormat{"toml", read_toml_data, ".toml "},
    DataFormat{"ini", read_ini_data, ".ini .cfg .conf .properties .ruleset "},
    DataFormat{"xml", read_xml_data, ".xml "},
    DataFormat{"godot", read_godot_data, ".tres .tscn .godot "},
};

const DataFormat& format_of(const std::filesystem::path& path, const Node* named) {
  if (named != nullptr) {
    return data_formats.at(named->choice(names_of(data_formats), "format"));
  }
  const std::string extension = lower_case(path.extension().string());
  for (const DataFormat& format : data_formats) {
    if (!extension.empty() && format.extensions.find(extension + " ") != std::string_view::npos) {
      return format;
    }
  }
  throw InputError({path.string()},
                   "the extension tells no format that Brood reads; beside the gene's file, give "
                   "format as one of: " +
                       listed(names_of(data_formats)));
}

}  // namespace

std::unique_ptr<DataTree> parse_data_file(const std::filesystem::path& path, std::string bytes,
                                          const Node* format) {
  const DataFormat& own = format_of(path, format);
  auto tree = std::make_unique<DataTree>(path.string(), std::move(bytes));
  if (const std::size_t zero = tree->bytes().find('\0'); zero != std::string::npos) {
    throw InputError(
        tree->place_at(zero),
        "this file holds a zero byte, as UTF-16 and binary files do; save it as text in UTF-8");
  }
  own.read(*tree);
  return tree;
}

std::unique_ptr<DataTree> read_data_file(const std::filesystem::path& path, const Node* format) {
  return parse_data_file(path, read_file(path, largest_data_file), format);
}

}  // namespace brood
