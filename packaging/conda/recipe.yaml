# For rattler-build. scripts/check-conda builds it and tries the result.
context:
  version: 1.2.0
  clang: 22

recipe:
  name: rdmaflags
  version: ${{ version }}

source:
  path: ../..

build:
  number: 0

outputs:
  - package:
      name: rdmaflags-headers
    build:
      noarch: generic
      script:
        - cmake --preset headers -G Ninja -DCMAKE_INSTALL_LIBDIR=lib
        - cmake --install build-headers --prefix "$PREFIX"
    requirements:
      build:
        # CMake asks for one, though nothing is compiled.
        - ${{ compiler('cxx') }}
        - cmake >=3.21
        - ninja
      ignore_run_exports:
        from_package:
          - ${{ compiler('cxx') }}
    tests:
      - package_contents:
          files:
            - include/rdmaflags/ucp/calls.hpp
            - lib/cmake/rdmaflags/rdmaflags-config.cmake
            - lib/pkgconfig/rdmaflags.pc
    about:
      summary: Typed C++17 flags, builders and calls for UCX and libibverbs, as headers only

  - package:
      name: rdmaflags
    build:
      script:
        env:
          MORE_CXXFLAGS: ${{ env.get("RDMAFLAGS_CXXFLAGS", default="") }}
        content:
          - cmake --preset package -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX="$PREFIX"
            -DCMAKE_PREFIX_PATH="$PREFIX" -DRDMAFLAGS_CLANG_ROOT="$PREFIX"
            -DJinja2_PYTHON="$BUILD_PREFIX/bin/python3"
            -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG $MORE_CXXFLAGS"
          - cmake --build --preset package --parallel "$CPU_COUNT"
          - cmake --install build-package --component programs --strip
    requirements:
      build:
        - ${{ compiler('cxx') }}
        - ${{ stdlib('c') }}
        - cmake >=3.21
        - ninja
        - python >=3.9
        - jinja2
      host:
        - clangdev ${{ clang }}.*
        - llvmdev ${{ clang }}.*
        - libllvm${{ clang }}
        - libclang ${{ clang }}.*
        - libclang-cpp ${{ clang }}.*
        - cli11
        - fmt >=8,<13
        - nlohmann_json >=3.9
        - tomlplusplus >=3
        # No UCX: the probe would tie the package to one release of it, as UCT has no stable ABI.
        - rdma-core 53.*
      run:
        - ${{ pin_subpackage('rdmaflags-headers', exact=True) }}
        # It holds clang's own headers, such as stddef.h.
        - clang-${{ clang }}
        - libllvm${{ clang }}
        - python >=3.9
        - jinja2
    tests:
      - package_contents:
          bin:
            - rdmaflags
            - rdmaflags-lint
            - rdmaflags-probe
    about:
      summary: The generator of rdmaflags' headers, its linter, and a probe of verbs devices
