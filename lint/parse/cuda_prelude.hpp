#pragma once

#include <string_view>

namespace rdmaflags::tool::lint {

/// What nvcc declares by itself before a .cu file. Code for the device alone is skipped.
///
/// nvcc doesn't tell functions apart by their side, as clang does. So for nvcc, the sides are mere
/// annotations, and the toolkit's headers declare the device's functions as they do for it.
inline constexpr std::string_view cuda_prelude = R"(
#pragma clang system_header
#include <stddef.h>
#ifdef __NVCC__
#undef __CUDA__
#define __CUDACC__ 1
#define __CUDA_ARCH_LIST__ 750
#define __NV_NO_HOST_COMPILER_CHECK 1
#define __rdmaflags_side(side) __attribute__((annotate(#side)))
#else
#define __rdmaflags_side(side) __attribute__((side))
#endif

#if __has_include(<cuda_runtime.h>) && defined(__NVCC__)
#include <host_defines.h>
#undef __location__
#define __location__(side) __rdmaflags_side(side)
#include <cuda_runtime_api.h>
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#include <cuda_runtime.h>
#else
#if __has_include(<cuda_runtime.h>)
#include <cuda_runtime.h>
#else
struct dim3 { unsigned x, y, z; dim3(unsigned = 1, unsigned = 1, unsigned = 1); };
template <class A, class B> auto min(A a, B b) -> decltype(a + b);
template <class A, class B> auto max(A a, B b) -> decltype(a + b);
#endif
#define __CUDACC__ 1
#define __host__ __rdmaflags_side(host)
#define __device__ __rdmaflags_side(device)
#define __shared__ __rdmaflags_side(shared)
#define __constant__ __rdmaflags_side(constant)
#define __managed__
#define __forceinline__ inline
#define __launch_bounds__(...)
extern const __device__ dim3 threadIdx, blockIdx, blockDim, gridDim;
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void* = 0);
#endif

#define __global__ __attribute__((global))
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, void* = 0);
)";

}  // namespace rdmaflags::tool::lint
