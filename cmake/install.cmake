# What `cmake --install` and the .deb hold.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/brood")
install(TARGETS brood_ai brood_c brood_tune EXPORT brood FILE_SET HEADERS)
install(EXPORT brood NAMESPACE brood:: FILE broodConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(broodConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/broodConfigVersion.cmake" DESTINATION "${package_folder}")

install(TARGETS brood)
if(BROOD_VIEWER)
  install(TARGETS brood-viewer)
endif()
install(DIRECTORY configs DESTINATION "${CMAKE_INSTALL_DATADIR}/brood" PATTERN *.exe EXCLUDE)
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES evolve/cli/completion.bash RENAME brood
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Brood authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3)
include(CPack)
