# Writes OUTPUT, a source file that holds the text of FILES, each named by its path under ROOT.
set(entries "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name "${ROOT}" "${path}")
  file(READ "${path}" text)
  string(APPEND entries "  if (path == \"${name}\") {\n    return R\"brood(${text})brood\";\n  }\n")
endforeach()

file(WRITE "${OUTPUT}" "#include <stdexcept>
#include <string>
#include <string_view>

namespace brood {

std::string_view ready_file(std::string_view path) {
${entries}  throw std::logic_error(\"no built-in file \" + std::string(path));
}

}  // namespace brood
")
