# The tarball and the .deb, which `cpack` builds.

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VERSION "${PROJECT_VERSION}")
set(CPACK_PACKAGE_FILE_NAME "rdmaflags-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The rdmaflags project")
set(CPACK_PACKAGE_DESCRIPTION
    "C++17 headers with flag classes, struct builders and a small runtime,\nand their generator.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libibverbs-dev, librdmacm-dev, libucx-dev")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TARGET rdmaflags_generator)
    get_directory_property(CPACK_RDMAFLAGS_LIBCLANG DIRECTORY generator DEFINITION Libclang_FILE)
    get_directory_property(CPACK_RDMAFLAGS_LIBCLANG_INCLUDE_DIR
        DIRECTORY generator DEFINITION Libclang_INCLUDE_DIR)
    set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/DebianDepends.cmake")
endif()

include(CPack)
