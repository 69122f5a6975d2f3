# cpack runs this. It names what the generator needs without linking it, which dpkg-shlibdeps
# can't see: libclang, the headers that every C header includes, and Python with Jinja2.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(depends python3 python3-jinja2 libc6-dev)
file(GLOB builtin_headers "${CPACK_RDMAFLAGS_LIBCLANG_INCLUDE_DIR}/../lib/clang/*/include/stddef.h")
foreach(file IN LISTS CPACK_RDMAFLAGS_LIBCLANG builtin_headers)
    get_filename_component(file "${file}" REALPATH)
    execute_process(COMMAND dpkg-query --search "${file}" OUTPUT_VARIABLE owner ERROR_QUIET)
    if(NOT owner MATCHES "^([a-z0-9.+-]+):")
        message(FATAL_ERROR "No Debian package holds ${file}, so a .deb can't depend on it. "
            "Build with Debian's libclang, or make only the tarball: cpack -G TGZ")
    endif()
    list(APPEND depends "${CMAKE_MATCH_1}")
endforeach()
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
