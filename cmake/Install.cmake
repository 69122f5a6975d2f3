# What `cmake --install` puts where. No file names the prefix, so an install can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(rdmaflags_install_program program)
    if(TARGET ${program})
        # A library outside the system's folders, such as a cluster's UCX, is then still found.
        set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${program} COMPONENT programs ${ARGN})
    endif()
endfunction()

rdmaflags_install_program(rdmaflags_generator)
rdmaflags_install_program(rdmaflags_probe)
# The quickstart doesn't build it.
rdmaflags_install_program(rdmaflags_lint OPTIONAL)

# Installed into the prefix of their clang, such as a conda environment, these two move with it.
file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_PREFIX}/lib")
foreach(program IN ITEMS rdmaflags_generator rdmaflags_lint)
    if(TARGET ${program})
        set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
        # CMake would keep room for that with empty entries, which stand for the working folder.
        set_target_properties(${program} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
    endif()
endforeach()

# The generator tries the system's Python without being told.
if(TARGET rdmaflags_generator AND NOT Jinja2_PYTHON STREQUAL "/usr/bin/python3")
    cmake_path(SET share NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/rdmaflags")
    install(FILES "${PROJECT_BINARY_DIR}/share/rdmaflags/python" DESTINATION "${share}")
endif()

foreach(folder IN LISTS header_folders)
    install(DIRECTORY "${folder}/rdmaflags" TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
endforeach()

# The CMake and pkg-config files find the rest by relative paths.
foreach(kind IN ITEMS BINDIR INCLUDEDIR)
    file(RELATIVE_PATH config_to_${kind}
        "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/rdmaflags" "${CMAKE_INSTALL_FULL_${kind}}")
endforeach()
file(RELATIVE_PATH pkgconfig_to_INCLUDEDIR
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

set(staged "${PROJECT_BINARY_DIR}/package-files")
configure_file(cmake/rdmaflags-config.cmake.in "${staged}/rdmaflags-config.cmake" @ONLY)
write_basic_package_version_file("${staged}/rdmaflags-config-version.cmake"
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES
    "${staged}/rdmaflags-config.cmake"
    "${staged}/rdmaflags-config-version.cmake"
    cmake/rdmaflags-apis.txt
    cmake/rdmaflags-compiler.cmake
    cmake/rdmaflags-generate.cmake
    cmake/rdmaflags-releases.cmake
    cmake/rdmaflags-step.cmake
    cmake/rdmaflags-targets.cmake
    cmake/rdmaflags-usage.cmake
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/rdmaflags")

function(rdmaflags_install_pc name template)
    configure_file("${template}" "${staged}/${name}.pc" @ONLY)
    install(FILES "${staged}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

rdmaflags_install_pc(rdmaflags cmake/rdmaflags.pc.in)
_rdmaflags_built_in_apis(apis "")
foreach(api IN LISTS apis)
    _rdmaflags_api_facts(${api})
    # rdma-core's modules require libibverbs only privately, but its inline functions call it.
    if(package STREQUAL "ibverbs" AND NOT module STREQUAL "libibverbs")
        string(APPEND module ", libibverbs")
    endif()
    rdmaflags_install_pc(rdmaflags-${api} cmake/rdmaflags-runtime.pc.in)
endforeach()
