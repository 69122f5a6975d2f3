// The README's first example. Its two blocks are lines of this file.
#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/ucp/runtime.hpp>
#include <sstream>

#include "support/catch.hpp"

namespace ucp = rdmaflags::ucp;

TEST_CASE("the README's C is silently wrong, and its C++ is right") {
    auto owner = ucp::Context::create(ucp::Params{}.features(ucp::Feature::Rma));
    REQUIRE(owner);
    ucp_context_h context = owner->get();
    const std::size_t size = 4096;
    ucp_mem_h memh = nullptr;
    {
        // NOLINTBEGIN(bugprone-suspicious-enum-usage): the mistake is the example.
        // clang-format off
        ucp_mem_map_params_t p = {};
        p.field_mask = UCP_MEM_MAP_PARAM_FIELD_LENGTH | UCP_MEM_MAP_PARAM_FIELD_FLAGS;
        p.length     = size;
        p.flags      = UCP_MEM_MAP_ALLOCATE | UCP_MEM_MAP_PROT_LOCAL_READ;  /* another set's bit */
        p.prot       = UCP_MEM_MAP_PROT_LOCAL_READ;                         /* ignored: no mask bit */
        ucp_mem_map(context, &p, &memh);                                    /* UCS_OK */
        // clang-format on
        // NOLINTEND(bugprone-suspicious-enum-usage)
        CHECK(rdmaflags::view(p).flags() ==
              (ucp::MemMapFlag::Allocate | ucp::MemMapFlag::Nonblock));
        CHECK_FALSE(rdmaflags::view(p).prot());
        REQUIRE(memh != nullptr);
        CHECK(ucp_mem_unmap(context, std::exchange(memh, nullptr)) == UCS_OK);
    }
    std::ostringstream log;
    // clang-format off
    ucp::MemMapParams p;  // Each setter sets its mask bit, and takes only its own flags.
    p.length(size).flags(ucp::MemMapFlag::Allocate).prot(ucp::MemMapProt::LocalRead);
    ucp::mem_map(context, p, &memh);
    log << p;             // Length | Flags | Prot
    // clang-format on
    CHECK(log.str() == "Length | Flags | Prot");
    REQUIRE(memh != nullptr);
    CHECK(ucp_mem_unmap(context, memh) == UCS_OK);
}
