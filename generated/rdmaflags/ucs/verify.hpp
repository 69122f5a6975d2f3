// Written by rdmaflags generate, as rdmaflags/ucs/verify.hpp. Do not edit.
// Checks each flag of ucs (UCX 1.12.1 to 1.22.0) against the installed C header.
#pragma once

#include <ucs/config/types.h>
#include <ucs/datastruct/callbackq.h>
#include <ucs/memory/memory_type.h>
#include <ucs/sys/event_set.h>

#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/verify.hpp>

// Each C constant that exists hides its placeholder. <rdmaflags/verify.hpp> gives the reason.
#ifndef UCS_CALLBACKQ_FLAG_FAST
struct UCS_CALLBACKQ_FLAG_FAST;
#endif
#ifndef UCS_CALLBACKQ_FLAG_ONESHOT
struct UCS_CALLBACKQ_FLAG_ONESHOT;
#endif
#ifndef UCS_CONFIG_PRINT_CONFIG
struct UCS_CONFIG_PRINT_CONFIG;
#endif
#ifndef UCS_CONFIG_PRINT_HEADER
struct UCS_CONFIG_PRINT_HEADER;
#endif
#ifndef UCS_CONFIG_PRINT_DOC
struct UCS_CONFIG_PRINT_DOC;
#endif
#ifndef UCS_CONFIG_PRINT_HIDDEN
struct UCS_CONFIG_PRINT_HIDDEN;
#endif
#ifndef UCS_CONFIG_PRINT_COMMENT_DEFAULT
struct UCS_CONFIG_PRINT_COMMENT_DEFAULT;
#endif
#ifndef UCS_EVENT_SET_EVREAD
struct UCS_EVENT_SET_EVREAD;
#endif
#ifndef UCS_EVENT_SET_EVWRITE
struct UCS_EVENT_SET_EVWRITE;
#endif
#ifndef UCS_EVENT_SET_EVERR
struct UCS_EVENT_SET_EVERR;
#endif
#ifndef UCS_EVENT_SET_EDGE_TRIGGERED
struct UCS_EVENT_SET_EDGE_TRIGGERED;
#endif
#ifndef UCS_MEM_FLAG_REGISTRABLE
struct UCS_MEM_FLAG_REGISTRABLE;
#endif
#ifndef UCS_MEMORY_TYPE_HOST
struct UCS_MEMORY_TYPE_HOST;
#endif
#ifndef UCS_MEMORY_TYPE_CUDA
struct UCS_MEMORY_TYPE_CUDA;
#endif
#ifndef UCS_MEMORY_TYPE_CUDA_MANAGED
struct UCS_MEMORY_TYPE_CUDA_MANAGED;
#endif
#ifndef UCS_MEMORY_TYPE_ROCM
struct UCS_MEMORY_TYPE_ROCM;
#endif
#ifndef UCS_MEMORY_TYPE_ROCM_MANAGED
struct UCS_MEMORY_TYPE_ROCM_MANAGED;
#endif
#ifndef UCS_MEMORY_TYPE_RDMA
struct UCS_MEMORY_TYPE_RDMA;
#endif
#ifndef UCS_MEMORY_TYPE_ZE_HOST
struct UCS_MEMORY_TYPE_ZE_HOST;
#endif
#ifndef UCS_MEMORY_TYPE_ZE_DEVICE
struct UCS_MEMORY_TYPE_ZE_DEVICE;
#endif
#ifndef UCS_MEMORY_TYPE_ZE_MANAGED
struct UCS_MEMORY_TYPE_ZE_MANAGED;
#endif
#ifndef UCS_MEMORY_TYPE_GAUDI
struct UCS_MEMORY_TYPE_GAUDI;
#endif

namespace rdmaflags::detail {

RDMAFLAGS_DETAIL_VERIFY(UCS_CALLBACKQ_FLAG_FAST, ucs::CallbackqFlag::Fast);
RDMAFLAGS_DETAIL_VERIFY(UCS_CALLBACKQ_FLAG_ONESHOT, ucs::CallbackqFlag::Oneshot);
template <class Lazy>
struct Installed<ucs::CallbackqFlag, Lazy> {
    static constexpr CConstant constants[] = {
        c_constant<UCS_CALLBACKQ_FLAG_FAST>(),
        c_constant<UCS_CALLBACKQ_FLAG_ONESHOT>(),
    };
};

RDMAFLAGS_DETAIL_VERIFY(UCS_CONFIG_PRINT_CONFIG, ucs::ConfigPrintFlag::Config);
RDMAFLAGS_DETAIL_VERIFY(UCS_CONFIG_PRINT_HEADER, ucs::ConfigPrintFlag::Header);
RDMAFLAGS_DETAIL_VERIFY(UCS_CONFIG_PRINT_DOC, ucs::ConfigPrintFlag::Doc);
RDMAFLAGS_DETAIL_VERIFY(UCS_CONFIG_PRINT_HIDDEN, ucs::ConfigPrintFlag::Hidden);
RDMAFLAGS_DETAIL_VERIFY(UCS_CONFIG_PRINT_COMMENT_DEFAULT, ucs::ConfigPrintFlag::CommentDefault);
template <class Lazy>
struct Installed<ucs::ConfigPrintFlag, Lazy> {
    static constexpr CConstant constants[] = {
        c_constant<UCS_CONFIG_PRINT_CONFIG>(),
        c_constant<UCS_CONFIG_PRINT_HEADER>(),
        c_constant<UCS_CONFIG_PRINT_DOC>(),
        c_constant<UCS_CONFIG_PRINT_HIDDEN>(),
        c_constant<UCS_CONFIG_PRINT_COMMENT_DEFAULT>(),
    };
};

RDMAFLAGS_DETAIL_VERIFY(UCS_EVENT_SET_EVREAD, ucs::EventSetType::Evread);
RDMAFLAGS_DETAIL_VERIFY(UCS_EVENT_SET_EVWRITE, ucs::EventSetType::Evwrite);
RDMAFLAGS_DETAIL_VERIFY(UCS_EVENT_SET_EVERR, ucs::EventSetType::Everr);
RDMAFLAGS_DETAIL_VERIFY(UCS_EVENT_SET_EDGE_TRIGGERED, ucs::EventSetType::EdgeTriggered);
template <class Lazy>
struct Installed<ucs::EventSetType, Lazy> {
    static constexpr CConstant constants[] = {
        c_constant<UCS_EVENT_SET_EVREAD>(),
        c_constant<UCS_EVENT_SET_EVWRITE>(),
        c_constant<UCS_EVENT_SET_EVERR>(),
        c_constant<UCS_EVENT_SET_EDGE_TRIGGERED>(),
    };
};

RDMAFLAGS_DETAIL_VERIFY(UCS_MEM_FLAG_REGISTRABLE, ucs::MemFlag::Registrable);
template <class Lazy>
struct Installed<ucs::MemFlag, Lazy> {
    static constexpr CConstant constants[] = {
        c_constant<UCS_MEM_FLAG_REGISTRABLE>(),
    };
};

RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_HOST, ucs::MemoryType::Host);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_CUDA, ucs::MemoryType::Cuda);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_CUDA_MANAGED, ucs::MemoryType::CudaManaged);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_ROCM, ucs::MemoryType::Rocm);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_ROCM_MANAGED, ucs::MemoryType::RocmManaged);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_RDMA, ucs::MemoryType::Rdma);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_ZE_HOST, ucs::MemoryType::ZeHost);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_ZE_DEVICE, ucs::MemoryType::ZeDevice);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_ZE_MANAGED, ucs::MemoryType::ZeManaged);
RDMAFLAGS_DETAIL_VERIFY(UCS_MEMORY_TYPE_GAUDI, ucs::MemoryType::Gaudi);
template <class Lazy>
struct Installed<ucs::MemoryType, Lazy> {
    static constexpr CConstant constants[] = {
        c_constant<UCS_MEMORY_TYPE_HOST>(),
        c_constant<UCS_MEMORY_TYPE_CUDA>(),
        c_constant<UCS_MEMORY_TYPE_CUDA_MANAGED>(),
        c_constant<UCS_MEMORY_TYPE_ROCM>(),
        c_constant<UCS_MEMORY_TYPE_ROCM_MANAGED>(),
        c_constant<UCS_MEMORY_TYPE_RDMA>(),
        c_constant<UCS_MEMORY_TYPE_ZE_HOST>(),
        c_constant<UCS_MEMORY_TYPE_ZE_DEVICE>(),
        c_constant<UCS_MEMORY_TYPE_ZE_MANAGED>(),
        c_constant<UCS_MEMORY_TYPE_GAUDI>(),
    };
};

}  // namespace rdmaflags::detail
