// JSON that is too large for a Node, such as a level editor's. This header is heavy, so no other
// header includes it.
#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/bounded_json.hpp"
#include "support/files.hpp"
#include "support/input_error.hpp"

namespace brood {

using Json = nlohmann::json;

/// Gives `read()`. What that finds wrong with the JSON of the file, or too large, is an InputError.
template <class Read>
auto blaming_file(const std::filesystem::path& path, const std::string& editor, const Read& read) {
  try {
    return read();
  } catch (const std::length_error& error) {
    throw InputError({path.string()}, error.what());
  } catch (const Json::exception& error) {
    throw InputError({path.string()}, "this is not " + editor + "'s JSON, or it is cut short: " +
                                          std::string(error.what()).substr(0, 240));
  }
}

/// Gives `read(json)`, for a file of at most `limit` bytes. `expect_small(text)` may refuse it
/// first, by std::length_error.
template <class ExpectSmall, class Read>
auto with_json_file(const std::filesystem::path& path, std::size_t limit, const std::string& editor,
                    const ExpectSmall& expect_small, const Read& read) {
  return blaming_file(path, editor, [&] {
    const std::string text = read_file(path, limit);
    expect_small(text);
    Json json = Json::parse(text);
    each_real(json, [](Json& real) { real = std::clamp(real.get<double>(), -1e15, 1e15); });
    return read(json);
  });
}

/// Empty if the key is missing.
inline const Json& list_in(const Json& json, const char* key) {
  static const Json none = Json::array();
  return json.contains(key) ? json[key] : none;
}

}  // namespace brood
