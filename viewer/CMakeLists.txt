find_package(SDL2 REQUIRED)

# What decides the picture needs no window, so that it can be tested without one.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|window)\\.cpp$")
add_library(brood_viewer STATIC ${sources})
target_link_libraries(brood_viewer PUBLIC brood_evolve PRIVATE brood_options)

add_executable(brood-viewer main.cpp window.cpp)
target_link_libraries(brood-viewer PRIVATE brood_viewer brood_options SDL2::SDL2)
