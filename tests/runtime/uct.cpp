#include <algorithm>
#include <chrono>
#include <cstring>
#include <optional>
#include <rdmaflags/uct/runtime.hpp>

#include "closings.hpp"
#include "results.hpp"

using namespace testing;
namespace uct = rdmaflags::uct;
using Mem = uct::MdMemFlag;

static_assert(is_move_only<uct::Interface> && is_move_only<uct::MemoryDomain> &&
              is_move_only<uct::MemoryRegion> && is_move_only<uct::Allocation>);

TEST_CASE("UCT lists the transports that need no hardware, and opens each") {
    const auto found = must(uct::list_resources());
    const std::string transport = GENERATE("self", "posix", "tcp");
    const auto resource = std::find_if(found.begin(), found.end(), [&](const uct::Resource& each) {
        return each.transport == transport && (transport != "tcp" || each.device == "lo");
    });
    REQUIRE(resource != found.end());
    CHECK(resource->component == transport);
    CHECK(resource->memory_domain == transport);

    const auto iface = must(uct::open_iface(transport, resource->device));
    uct_iface_attr_t raw{};
    REQUIRE(uct_iface_query(iface.get(), &raw) == UCS_OK);
    CHECK(iface.flags().bits() == raw.cap.flags);
    CHECK(iface.flags().contains(uct::IfaceFlag::AmShort | uct::IfaceFlag::ConnectToIface));
    CHECK(iface.attributes().cap.am.max_short == raw.cap.am.max_short);
    CHECK(iface.resource().device == resource->device);
    uct_md_attr_t raw_domain{};
    REQUIRE(uct_md_query(iface.memory_domain().get(), &raw_domain) == UCS_OK);
    CHECK(iface.memory_domain().flags().bits() == raw_domain.cap.flags);
}

TEST_CASE("an interface from open_iface carries a message, aligned as its parameters ask") {
    const auto iface = must(uct::open_iface("self", uct::IfaceParams{}.am_alignment(1024)));
    std::uintptr_t address = 1;
    const auto receive = [](void* argument, void* data, std::size_t, unsigned) {
        *static_cast<std::uintptr_t*>(argument) = reinterpret_cast<std::uintptr_t>(data);
        return UCS_OK;
    };
    REQUIRE(uct_iface_set_am_handler(iface.get(), 1, receive, &address, 0) == UCS_OK);
    std::vector<char> own(iface.attributes().iface_addr_len);
    auto* const own_address = reinterpret_cast<uct_iface_addr_t*>(own.data());
    REQUIRE(uct_iface_get_address(iface.get(), own_address) == UCS_OK);
    uct::EpParams params;
    params.iface(iface.get()).iface_addr(own_address).dev_addr(nullptr);
    uct_ep_h ep = nullptr;
    REQUIRE(uct_ep_create(params.get(), &ep) == UCS_OK);
    CHECK(uct_ep_am_short(ep, 1, 0, "text", 4) == UCS_OK);
    uct_ep_destroy(ep);
    CHECK(address % 1024 == 0);
}

TEST_CASE("an interface from open_iface receives under its worker's progress") {
    const std::string transport = GENERATE("posix", "sysv", "tcp");
    const auto iface = must(uct::open_iface(transport, transport == "tcp" ? "lo" : "memory"));
    bool received = false;
    const auto receive = [](void* argument, void*, std::size_t, unsigned) {
        *static_cast<bool*>(argument) = true;
        return UCS_OK;
    };
    REQUIRE(uct_iface_set_am_handler(iface.get(), 1, receive, &received, 0) == UCS_OK);
    std::vector<char> own(iface.attributes().iface_addr_len + iface.attributes().device_addr_len);
    auto* const address = reinterpret_cast<uct_iface_addr_t*>(own.data());
    auto* const device =
        reinterpret_cast<uct_device_addr_t*>(own.data() + iface.attributes().iface_addr_len);
    REQUIRE(uct_iface_get_address(iface.get(), address) == UCS_OK);
    REQUIRE(uct_iface_get_device_address(iface.get(), device) == UCS_OK);
    uct::EpParams params;
    params.iface(iface.get()).iface_addr(address).dev_addr(device);
    uct_ep_h ep = nullptr;
    REQUIRE(uct_ep_create(params.get(), &ep) == UCS_OK);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    bool sent = false;
    while (!received && std::chrono::steady_clock::now() < deadline) {
        sent = sent || uct_ep_am_short(ep, 1, 0, "text", 4) == UCS_OK;
        uct_worker_progress(iface.worker());
    }
    uct_ep_destroy(ep);
    CHECK(received);
}

TEST_CASE("an unknown transport or device is an error that lists those that exist") {
    const std::string message = refusal(uct::open_iface("pigeon"), UCS_ERR_NO_DEVICE);
    CHECK_THAT(message, has("uct_iface_open(pigeon): no such transport; the transports are "));
    CHECK_THAT(message, has("self") && has("posix") && has("tcp"));
    CHECK_THAT(refusal(uct::open_iface("self", "disk"), UCS_ERR_NO_DEVICE),
               has("uct_iface_open(self/disk): no such device; its devices are memory"));
}

TEST_CASE("open_iface refuses the parameters that UCX would crash on or ignore") {
    const auto cause = [](const uct::IfaceParams& params) {
        return refusal(uct::open_iface("tcp", "lo", params), UCS_ERR_INVALID_PARAM);
    };
    CHECK(cause(uct::IfaceParams{}.am_alignment(24)) ==
          "uct_iface_open(tcp/lo, AmAlignment): am_alignment is not a power of two");
    CHECK_THAT(cause(uct::IfaceParams{}.am_alignment(0)), has("not a power of two"));
    CHECK_THAT(cause(uct::IfaceParams{}.am_align_offset(8)),
               has("AmAlignOffset needs AmAlignment"));
    CHECK_THAT(cause(uct::IfaceParams{}.device("tcp", nullptr)), has("a null name"));
    CHECK_THAT(cause(uct::IfaceParams{}.device("self", "lo")), has("another transport or device"));
    CHECK_THAT(cause(uct::IfaceParams{}.open_mode(uct::IfaceOpenMode::SockaddrClient)),
               has("only in the mode Device"));

    uct::IfaceParams complete;
    complete.open_mode(uct::IfaceOpenMode::Device).device("tcp", "lo");
    CHECK(must(uct::open_iface("tcp", complete)).resource().device == "lo");
}

TEST_CASE("UCT registers memory, and refuses what only some builds of UCX refuse") {
    const auto iface = must(uct::open_iface("self"));
    const uct::MemoryDomain& domain = iface.memory_domain();
    const Pages pages;
    const auto region = must(uct::register_memory(domain, pages.at(), 100, Mem::AccessRma));
    CHECK(region.get() != nullptr);
    CHECK(region.data() == pages.at());
    CHECK(region.size() == 100);

    const auto cause = [](const auto& result) { return refusal(result, UCS_ERR_INVALID_PARAM); };
    CHECK(cause(uct::register_memory(domain, pages.at(), 100, Mem::Nonblock)) ==
          "uct_md_mem_reg(Nonblock): it needs an access flag, such as AccessRma");
    CHECK_THAT(cause(uct::register_memory(domain, nullptr, 100, Mem::AccessAll)), has("is null"));
    CHECK_THAT(cause(uct::register_memory(domain, nullptr, SIZE_MAX, Mem::AccessAll)),
               has("is null"));
    CHECK_THAT(cause(uct::register_memory(domain, pages.at(), 0, Mem::AccessAll)), has("is zero"));
    CHECK_THAT(cause(uct::register_memory(nullptr, pages.at(), 1, Mem::AccessAll)),
               has("is empty"));
}

TEST_CASE("a memory domain that can't register or allocate says so") {
    const auto posix = must(uct::open_iface("posix"));
    const auto self = must(uct::open_iface("self"));
    char byte = 0;
    CHECK(refusal(uct::register_memory(posix.memory_domain(), &byte, 1, Mem::AccessRemotePut),
                  UCS_ERR_UNSUPPORTED) ==
          "uct_md_mem_reg(AccessRemotePut): the memory domain of posix lacks the capability Reg");
    CHECK_THAT(
        refusal(uct::allocate_memory(self.memory_domain(), 1, Mem::AccessAll), UCS_ERR_UNSUPPORTED),
        has("the memory domain of self lacks the capability Alloc"));
}

TEST_CASE("UCT allocates memory, and at an address only with Fixed") {
    const auto iface = must(uct::open_iface("posix"));
    const uct::MemoryDomain& domain = iface.memory_domain();
    const auto memory = must(uct::allocate_memory(domain, 5000, Mem::AccessRma));
    REQUIRE(memory.size() >= 5000);
    std::memset(memory.data(), 1, memory.size());

    const Pages pages;
    const auto cause = [&](uct::MdMemFlags flags, void* address) {
        return refusal(uct::allocate_memory(domain, 4096, flags, address), UCS_ERR_INVALID_PARAM);
    };
    const uct::MdMemFlags fixed = Mem::AccessRma | Mem::Fixed;
    CHECK_THAT(cause(Mem::AccessRma, pages.at()), has("would destroy the data"));
    CHECK_THAT(cause(fixed, nullptr), has("Fixed needs an address"));
    CHECK_THAT(cause(fixed, pages.at(8)), has("the start of a page"));
    CHECK_THAT(cause({}, nullptr), has("needs an access flag"));
    CHECK(must(uct::allocate_memory(domain, 4096, fixed, pages.at())).data() == pages.at());
}

TEST_CASE("UCT refuses by name what the installed release lacks, and passes unnamed bits") {
    const auto iface = must(uct::open_iface("self"));
    char byte = 0;
    const auto with = [&](uct::MdMemFlags flag) {
        return uct::register_memory(iface.memory_domain(), &byte, 1, Mem::AccessLocalRead | flag);
    };
    CHECK(with(uct::MdMemFlags::from_bits_retain(1U << 30)).has_value());
    if (rdmaflags::supported<Mem>().contains(Mem::SymmetricRkey)) {
        CHECK(with(Mem::SymmetricRkey).has_value());
    } else {
        CHECK(refusal(with(Mem::SymmetricRkey), UCS_ERR_UNSUPPORTED) ==
              "uct_md_mem_reg(AccessLocalRead | SymmetricRkey): the installed UCX lacks "
              "SymmetricRkey (UCT_MD_MEM_SYMMETRIC_RKEY)");
    }

    const auto feature = uct::IfaceFeature::FlushRemote;
    const auto opened = uct::open_iface("self", uct::IfaceParams{}.features(feature));
    if (rdmaflags::supported<uct::IfaceFeature>().contains(feature)) {
        CHECK(opened.has_value());
    } else {
        CHECK_THAT(refusal(opened, UCS_ERR_UNSUPPORTED), has("lacks FlushRemote"));
    }
}

// `self` would survive a wrong order, and `posix` would not.
TEST_CASE("UCT's handles close from child to parent, whatever order they go in") {
    auto iface = must(uct::open_iface("posix"));
    auto memory = must(uct::allocate_memory(iface.memory_domain(), 4096, Mem::AccessRma));
    closings();
    SECTION("the parent first") {
        iface = {};
        CHECK(closings() == Calls{"uct_iface_close", "uct_worker_destroy"});
        std::memset(memory.data(), 1, memory.size());
        memory = {};
        CHECK(closings() == Calls{"uct_mem_free", "uct_md_close"});
    }
    SECTION("the child first, after a move") {
        std::optional<uct::Allocation> moved(std::move(memory));
        memory = {};
        CHECK(closings().empty());
        moved.reset();
        iface = {};
        CHECK(closings() ==
              Calls{"uct_mem_free", "uct_iface_close", "uct_worker_destroy", "uct_md_close"});
    }
    SECTION("released, for the caller to close") {
        uct_iface_close(iface.release());
        CHECK(memory.release() != nullptr);
        CHECK(uct_mem_free(&memory.allocated()) == UCS_OK);
        iface = {};
        memory = {};
        CHECK(closings() ==
              Calls{"uct_iface_close", "uct_mem_free", "uct_worker_destroy", "uct_md_close"});
    }
}

TEST_CASE("UCT's calls take the caller's raw handles, and leave them open") {
    const auto owner = must(uct::open_iface("self"));
    uct_md_h domain = owner.memory_domain().get();
    closings();
    {
        char byte = 0;
        const auto iface = must(uct::open_iface(domain, owner.worker(), "self"));
        CHECK(iface.worker() == owner.worker());
        CHECK(iface.memory_domain().get() == domain);
        CHECK(must(uct::query_iface(iface.get())).cap.flags == owner.flags().bits());
        CHECK(uct::register_memory(domain, &byte, 1, Mem::AccessAll).has_value());
    }
    CHECK(closings() == Calls{"uct_md_mem_dereg", "uct_iface_close"});
    CHECK_THAT(refusal(uct::open_iface(domain, nullptr, "posix"), UCS_ERR_NO_DEVICE),
               has("the transports are self"));
    CHECK_THAT(refusal(uct::query_iface(nullptr), UCS_ERR_INVALID_PARAM), has("is empty"));
}

TEST_CASE("10,000 registrations with UCT are each released once") {
    const auto iface = must(uct::open_iface("self"));
    const Pages pages;
    closings();
    uct::MemoryRegion region;
    for (std::size_t size = 1; size <= 10000; ++size) {
        region =
            must(uct::register_memory(iface.memory_domain(), pages.at(), size, Mem::AccessRma));
    }
    region = {};
    CHECK((closings() == Calls(10000, "uct_md_mem_dereg")));
}
