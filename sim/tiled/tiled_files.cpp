#include "sim/tiled/tiled_files.hpp"

#include <algorithm>

#include "support/files.hpp"

namespace brood::tiled {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_link = 4;
constexpr std::size_t most_bytes_copied = 256 * mebibyte;

bool is_json(const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".json" || extension == ".tmj" || extension == ".tsj" || extension == ".tj";
}

/// The same for every spelling of a path.
fs::path identity_of(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

std::size_t bytes_of(const Object& object) {
  std::size_t bytes =
      object.name.size() + object.own_class.size() + object.points.size() * sizeof(Position);
  for (const Property& property : object.properties) {
    bytes += sizeof property + property.name.size();
  }
  return bytes;
}

Names projects_in(const fs::path& folder) {
  Names files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (lower_case(entry->path().extension().string()) == ".tiled-project") {
      files.push_back(entry->path().string());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

Map read_map(const fs::path& path) {
  LinkedFiles linked;
  return (is_json(path) ? read_tmj : read_tmx)(path, linked);
}

std::shared_ptr<const Tileset> LinkedFiles::tileset(const fs::path& path) {
  const fs::path identity = identity_of(path);
  if (const auto known = tilesets_.find(identity); known != tilesets_.end()) {
    return known->second;
  }
  // A collision shape may come from a template, which may name a tileset in turn.
  if (open_tilesets_ == deepest_link) {
    throw InputError({path.string()}, "tilesets and templates name each other in a circle");
  }
  Tileset found;
  ++open_tilesets_;
  try {
    found = (is_json(path) ? read_tsj : read_tsx)(path, *this);
  } catch (const InputError& error) {
    found.failure = error.what();
  }
  --open_tilesets_;
  return tilesets_[identity] = std::make_shared<const Tileset>(std::move(found));
}

const Object& LinkedFiles::template_object(const fs::path& path) {
  const fs::path identity = identity_of(path);
  auto known = templates_.find(identity);
  if (known == templates_.end()) {
    known = templates_.emplace(identity, (is_json(path) ? read_tj : read_tx)(path, *this)).first;
  }
  bytes_copied_ += bytes_of(known->second);
  if (bytes_copied_ > most_bytes_copied) {
    throw InputError({path.string()},
                     "the instances of templates together are over the limit of 256 MiB");
  }
  return known->second;
}

Classes read_object_types(const fs::path& path) {
  return (is_json(path) ? read_json_object_types : read_xml_object_types)(path);
}

Project find_project(const fs::path& map) {
  Project project;
  for (fs::path folder = identity_of(map); project.files.empty() && folder.has_relative_path();) {
    folder = folder.parent_path();
    project.files = projects_in(folder);
  }
  if (!project.files.empty()) {
    project.classes = read_project(project.files[0]);
  }
  return project;
}

}  // namespace brood::tiled
