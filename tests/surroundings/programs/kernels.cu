// Sets in device code. Each kernel stores one number, which the test finds in the PTX.
#include <rdmaflags/ibv/verify.hpp>

using rdmaflags::ibv::AccessFlag;
using rdmaflags::ibv::AccessFlags;

__global__ void operators(unsigned* out) {
    AccessFlags flags = AccessFlags::from_bits_retain(0x40000000) | AccessFlag::LocalWrite;
    flags |= {AccessFlag::RemoteWrite, IBV_ACCESS_REMOTE_READ};
    flags &= ~AccessFlag::LocalWrite;
    flags ^= AccessFlag::MwBind;
    flags -= AccessFlag::RemoteWrite;
    *out = ((flags ^ AccessFlag::ZeroBased) - AccessFlag::OnDemand).bits();  // 0x40000034
}

__global__ void questions(unsigned* out) {
    const AccessFlags flags = rdmaflags::supported<AccessFlags>() & AccessFlags::from_bits_truncate(7);
    unsigned walked = 0;
    for (const AccessFlag member : flags.with(AccessFlag::LocalWrite, false)) {
        walked += AccessFlags(member).bits();
    }
    const bool holds = flags.contains(AccessFlag::RemoteRead) && !flags.empty() && flags &&
                       flags.intersects(AccessFlags::all()) && flags.unknown_bits() == 0 &&
                       flags != AccessFlags::none() && flags == flags && AccessFlags() < flags;
    *out = holds ? 7000 + 100 * flags.count() + walked : 0;  // 7306
}

__global__ void parameter(AccessFlags flags, std::size_t* out) {
    *out = flags.insert(AccessFlag::MwBind).count() + (~flags).bits();
}
