# All that it takes to build rdmaflags without root. See docs/installing.md.
name: rdmaflags
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Every clang that lint takes can read the C++ library of this g++.
  - gxx =14
  - binutils
  - cmake >=3.21
  - make
  - pkg-config
  - clangdev >=18,<23
  - python >=3.9
  - jinja2
  - cli11
  - fmt >=8,<13
  - nlohmann_json >=3.9
  - tomlplusplus >=3
  - ucx >=1.12
  - rdma-core
  # For the tests.
  - catch2
