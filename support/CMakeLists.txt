find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(b64 b64 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv>=1.41)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(brood_support STATIC ${sources})
target_link_libraries(brood_support
  PRIVATE brood_options fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc PkgConfig::uv
          PkgConfig::zstd tomlplusplus::tomlplusplus ZLIB::ZLIB "${b64}")
brood_compile_as_one(brood_support)
brood_optimise(brood_support -O1)
