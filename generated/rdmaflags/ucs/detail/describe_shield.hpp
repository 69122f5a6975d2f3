// Written by rdmaflags generate, as rdmaflags/ucs/detail/describe_shield.hpp. Do not edit.
// A header includes this before its code, and again after it.
#ifndef RDMAFLAGS_DETAIL_SHIELDED
#define RDMAFLAGS_DETAIL_SHIELDED

#pragma GCC diagnostic push
// Only a program that uses a deprecated name should be warned.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// `void(int(NAME))` asks whether NAME is a type.
#pragma GCC diagnostic ignored "-Wparentheses"
// g++ thinks that a member can shadow a set of the same name.
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif

// Each word of the header, in case that the program has made a macro of it.
#if defined(Enum) || defined(Enumerator) || defined(Enumerators) || \
    defined(File) || defined(UCS_ASYNC_MODE_LAST) || defined(UCS_ASYNC_MODE_POLL) || \
    defined(UCS_ASYNC_MODE_SIGNAL) || defined(UCS_ASYNC_MODE_THREAD) || defined(UCS_ASYNC_MODE_THREAD_MUTEX) || \
    defined(UCS_ASYNC_MODE_THREAD_SPINLOCK) || defined(UCS_AUTO) || defined(UCS_CONFIG_ALLOW_LIST_ALLOW) || \
    defined(UCS_CONFIG_ALLOW_LIST_ALLOW_ALL) || defined(UCS_CONFIG_ALLOW_LIST_NEGATE) || defined(UCS_CONFIG_AUTO) || \
    defined(UCS_CONFIG_OFF) || defined(UCS_CONFIG_ON) || defined(UCS_CONFIG_ON_OFF_LAST) || \
    defined(UCS_ERR_ALREADY_EXISTS) || defined(UCS_ERR_BUFFER_TOO_SMALL) || defined(UCS_ERR_BUSY) || \
    defined(UCS_ERR_CANCELED) || defined(UCS_ERR_CONNECTION_RESET) || defined(UCS_ERR_ENDPOINT_TIMEOUT) || \
    defined(UCS_ERR_EXCEEDS_LIMIT) || defined(UCS_ERR_FIRST_ENDPOINT_FAILURE) || defined(UCS_ERR_FIRST_LINK_FAILURE) || \
    defined(UCS_ERR_INVALID_ADDR) || defined(UCS_ERR_INVALID_PARAM) || defined(UCS_ERR_IO_ERROR) || \
    defined(UCS_ERR_LAST) || defined(UCS_ERR_LAST_ENDPOINT_FAILURE) || defined(UCS_ERR_LAST_LINK_FAILURE) || \
    defined(UCS_ERR_MESSAGE_TRUNCATED) || defined(UCS_ERR_NOT_CONNECTED) || defined(UCS_ERR_NOT_IMPLEMENTED) || \
    defined(UCS_ERR_NO_DEVICE) || defined(UCS_ERR_NO_ELEM) || defined(UCS_ERR_NO_MEMORY) || \
    defined(UCS_ERR_NO_MESSAGE) || defined(UCS_ERR_NO_PROGRESS) || defined(UCS_ERR_NO_RESOURCE) || \
    defined(UCS_ERR_OUT_OF_RANGE) || defined(UCS_ERR_REJECTED) || defined(UCS_ERR_SHMEM_SEGMENT) || \
    defined(UCS_ERR_SOME_CONNECTS_FAILED) || defined(UCS_ERR_TIMED_OUT) || defined(UCS_ERR_UNREACHABLE) || \
    defined(UCS_ERR_UNSUPPORTED) || defined(UCS_HANDLE_ERROR_BACKTRACE) || defined(UCS_HANDLE_ERROR_DEBUG) || \
    defined(UCS_HANDLE_ERROR_FREEZE) || defined(UCS_HANDLE_ERROR_LAST) || defined(UCS_HANDLE_ERROR_NONE) || \
    defined(UCS_INPROGRESS) || defined(UCS_LOG_LEVEL_DEBUG) || defined(UCS_LOG_LEVEL_DIAG) || \
    defined(UCS_LOG_LEVEL_ERROR) || defined(UCS_LOG_LEVEL_FATAL) || defined(UCS_LOG_LEVEL_INFO) || \
    defined(UCS_LOG_LEVEL_LAST) || defined(UCS_LOG_LEVEL_PRINT) || defined(UCS_LOG_LEVEL_TRACE) || \
    defined(UCS_LOG_LEVEL_TRACE_ASYNC) || defined(UCS_LOG_LEVEL_TRACE_DATA) || defined(UCS_LOG_LEVEL_TRACE_FUNC) || \
    defined(UCS_LOG_LEVEL_TRACE_POLL) || defined(UCS_LOG_LEVEL_TRACE_REQ) || defined(UCS_LOG_LEVEL_WARN) || \
    defined(UCS_MEMORY_TYPE_CUDA) || defined(UCS_MEMORY_TYPE_CUDA_MANAGED) || defined(UCS_MEMORY_TYPE_GAUDI) || \
    defined(UCS_MEMORY_TYPE_HOST) || defined(UCS_MEMORY_TYPE_LAST) || defined(UCS_MEMORY_TYPE_RDMA) || \
    defined(UCS_MEMORY_TYPE_ROCM) || defined(UCS_MEMORY_TYPE_ROCM_MANAGED) || defined(UCS_MEMORY_TYPE_UNKNOWN) || \
    defined(UCS_MEMORY_TYPE_ZE_DEVICE) || defined(UCS_MEMORY_TYPE_ZE_HOST) || defined(UCS_MEMORY_TYPE_ZE_MANAGED) || \
    defined(UCS_NO) || defined(UCS_OK) || defined(UCS_STATS_FULL) || \
    defined(UCS_STATS_FULL_AGG) || defined(UCS_STATS_LAST) || defined(UCS_STATS_SUMMARY) || \
    defined(UCS_TERNARY_LAST) || defined(UCS_THREAD_MODE_LAST) || defined(UCS_THREAD_MODE_MULTI) || \
    defined(UCS_THREAD_MODE_SERIALIZED) || defined(UCS_THREAD_MODE_SINGLE) || defined(UCS_TRY) || \
    defined(UCS_YES) || defined(all) || defined(detail) || \
    defined(rdmaflags)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
