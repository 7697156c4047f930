find_package(fmt 9 REQUIRED)
find_package(pagmo REQUIRED)

add_executable(brood_contest contest/course.cpp contest/cube.cpp contest/main.cpp contest/peers.cpp)
target_link_libraries(brood_contest PRIVATE brood_evolve brood_options fmt::fmt Pagmo::pagmo)
brood_group_by_folder(brood_contest)
