# scripts/bench builds and runs these. They are no part of the usual build.
find_package(benchmark QUIET)
if(NOT (benchmark_FOUND AND TARGET rdmaflags::ucp AND TARGET rdmaflags::uct AND TARGET rdmaflags::ibv))
    return()
endif()

add_executable(rdmaflags_bench EXCLUDE_FROM_ALL allocations.cpp operators.cpp runtime.cpp send.cpp)
target_link_libraries(rdmaflags_bench PRIVATE
    rdmaflags::ucp rdmaflags::uct rdmaflags::ibv benchmark::benchmark_main)
# Two loops of the same instructions can otherwise differ, through where they happen to lie.
target_compile_options(rdmaflags_bench PRIVATE -O2 -falign-functions=64 -falign-loops=64)
set_target_properties(rdmaflags_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
rdmaflags_warnings(rdmaflags_bench)

find_package(magic_enum QUIET)
if(magic_enum_FOUND)
    target_sources(rdmaflags_bench PRIVATE text.cpp)
    target_link_libraries(rdmaflags_bench PRIVATE magic_enum::magic_enum)
endif()

# The driver reads the cache, and gives bindgen the generator's libclang.
find_package(Libclang QUIET)
set(RDMAFLAGS_BENCH_LIBCLANG "${Libclang_LIBRARY}" CACHE INTERNAL "")
