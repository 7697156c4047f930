# Writes OUTPUT, a source file that holds the text of FILES, each named by its path under ROOT.
set(entries "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name "${ROOT}" "${path}")
  file(READ "${path}" text)
  string(APPEND entries "      {\"${name}\", R\"brood(${text})brood\"},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include <map>
#include <string_view>

namespace brood {

std::string_view ready_file(std::string_view path) {
  static const std::map<std::string_view, std::string_view> files{
${entries}  };
  return files.at(path);
}

}  // namespace brood
")
