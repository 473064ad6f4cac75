# Install rules, and the CPack settings for the Debian package.

install(TARGETS fieldpost DESTINATION bin)
# Debian 12's libstdc++ and libgcc_s are older than the compiler's, so the program gets private
# copies. Static linking would put two of each in the process, since Debian's C++ libraries load
# the shared ones.
set_target_properties(fieldpost PROPERTIES
  INSTALL_RPATH "$ORIGIN/../lib/fieldpost" BUILD_WITH_INSTALL_RPATH ON)
foreach(name libstdc++.so.6 libgcc_s.so.1)
  unset(library)
  find_file(library ${name} PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
            NO_DEFAULT_PATH NO_CACHE REQUIRED)
  list(APPEND runtime_libraries ${library})
endforeach()
install(FILES cmake/gcc-runtime.copyright DESTINATION share/doc/fieldpost)
install(DIRECTORY campaigns data schemas templates DESTINATION share/fieldpost)
install(DIRECTORY docs DESTINATION share/doc/fieldpost)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/fieldpost)
install(FILES LICENSE DESTINATION share/doc/fieldpost RENAME copyright)
install(FILES systemd/fieldpost.sysusers DESTINATION lib/sysusers.d RENAME fieldpost.conf)
install(CODE "
  set(program \"$<TARGET_FILE:fieldpost>\")
  set(runtime_libraries \"${runtime_libraries}\")
  set(strip \"${CMAKE_STRIP}\")
  set(source \"${PROJECT_SOURCE_DIR}\")
  set(temp_directory \"${PROJECT_BINARY_DIR}/installing\")
  include(\"${CMAKE_CURRENT_LIST_DIR}/InstallGenerated.cmake\")")

set(CPACK_GENERATOR DEB)
# By component, so as not to write install_manifest.txt, which may be root's.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} fieldpost Unspecified /)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The fieldpost authors <fieldpost@example.org>" CACHE STRING
    "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "runs tabletop wargame campaigns by email")
set(CPACK_PACKAGE_DESCRIPTION "\
Players reply to their reports with orders. fieldpost checks them, holds them
until the deadline, resolves the turn, and mails each player only what they
can see. It needs one ordinary mailbox.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, fonts-dejavu-core, tzdata, systemd | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
