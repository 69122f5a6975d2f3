add_subdirectory(rdmaflags)
