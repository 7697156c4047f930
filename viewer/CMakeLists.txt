find_package(fmt 9 REQUIRED)
find_package(SDL2 REQUIRED)

# What decides the picture needs no window, so that it can be tested without one.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/viewer/(main|window/[^/]*)\\.cpp$")
add_library(brood_viewer STATIC ${sources})
target_link_libraries(brood_viewer PUBLIC brood_evolve PRIVATE brood_options fmt::fmt)
brood_group_by_folder(brood_viewer)

file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
add_library(brood_window STATIC ${sources})
target_link_libraries(brood_window PUBLIC brood_viewer SDL2::SDL2 PRIVATE brood_options)
brood_group_by_folder(brood_window)

add_executable(brood-viewer main.cpp)
target_link_libraries(brood-viewer PRIVATE brood_window brood_options)
