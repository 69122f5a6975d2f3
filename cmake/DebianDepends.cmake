# cpack runs this. It names what the programs need without linking it, which dpkg-shlibdeps can't
# see: libclang, the headers that every C header includes, and Python with Jinja2.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(depends python3 python3-jinja2 libc6-dev)
set(files ${CPACK_RDMAFLAGS_NEEDED_FILES})
# The package has lint only if it was built.
if(EXISTS "${CPACK_RDMAFLAGS_LINT}")
    list(APPEND files "${CPACK_RDMAFLAGS_LINT_STDDEF}")
endif()
foreach(file IN LISTS files)
    get_filename_component(file "${file}" REALPATH)
    execute_process(COMMAND dpkg-query --search "${file}" OUTPUT_VARIABLE owner ERROR_QUIET)
    if(NOT owner MATCHES "^([a-z0-9.+-]+):")
        message(FATAL_ERROR "No Debian package holds ${file}, so a .deb can't depend on it. "
            "Build with Debian's clang, or make only the tarball: cpack -G TGZ")
    endif()
    list(APPEND depends "${CMAKE_MATCH_1}")
endforeach()
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
