// These tests need a verbs device, which on-verbs-device provides.
#include <cstdint>
#include <filesystem>
#include <rdmaflags/ibv/runtime.hpp>
#include <rdmaflags/uct/runtime.hpp>

#include "queue_pairs.hpp"
#include "support/sandbox.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;
namespace uct = rdmaflags::uct;
using Access = ibv::AccessFlag;

namespace {

std::uint64_t& first_word(const Pages& pages) { return *static_cast<std::uint64_t*>(pages.at()); }

std::ptrdiff_t open_files() {
    return std::distance(fs::directory_iterator("/proc/self/fd"), fs::directory_iterator());
}

}  // namespace

TEST_CASE("a device opens by name, and gives its capabilities as sets") {
    const auto names = must(ibv::Device::list());
    REQUIRE_FALSE(names.empty());
    CHECK(must(ibv::Device::open()).name() == names.front());
    const auto device = must(ibv::Device::open(names.back()));
    CHECK(device.name() == names.back());
    CHECK_THAT(refusal(ibv::Device::open("nic9"), ENODEV),
               has("this machine has " + names.front()));

    ibv_device_attr raw{};
    REQUIRE(ibv_query_device(device.get(), &raw) == 0);
    const ibv::DeviceCapFlags flags = must(ibv::query_device(device)).flags;
    CHECK(static_cast<unsigned>(flags.bits()) == raw.device_cap_flags);
    CHECK(flags.contains(ibv::DeviceCapFlag::RcRnrNakGen));

    ibv_port_attr raw_port{};
    REQUIRE(ibv_query_port(device.get(), 1, &raw_port) == 0);
    const auto port = must(ibv::query_port(device.get()));
    CHECK(port.flags.bits() == raw_port.port_cap_flags);
    CHECK(port.flags2.bits() == raw_port.port_cap_flags2);
    CHECK(port.flags.contains(ibv::PortCapFlag::CmSup));
    CHECK_THAT(refusal(ibv::query_port(device, 200), EINVAL), has(", port 200): Invalid argument"));

    ibv_gid raw_gid{};
    REQUIRE(ibv_query_gid(device.get(), 1, 0, &raw_gid) == 0);
    CHECK(must(ibv::query_gid(device, 1, 0)).global.interface_id == raw_gid.global.interface_id);
    CHECK_THAT(refusal(ibv::query_gid(device, 1, raw_port.gid_tbl_len - 1), ENODATA),
               has("the port has no GID there"));
    CHECK_FALSE(ibv::query_gid(device, 200, 0).has_value());
}

TEST_CASE("a write, a read and an atomic each need their own access flag") {
    struct Case {
        ibv_wr_opcode opcode;
        Access flag;
        std::uint64_t local_after;
        std::uint64_t remote_after;
    };
    const Case each = GENERATE(Case{IBV_WR_RDMA_WRITE, Access::RemoteWrite, 1, 1},
                               Case{IBV_WR_RDMA_READ, Access::RemoteRead, 20, 20},
                               Case{IBV_WR_ATOMIC_FETCH_AND_ADD, Access::RemoteAtomic, 20, 25});
    const bool allowed = GENERATE(true, false);
    const ibv::AccessFlags remote_rights =
        Access::RemoteWrite | Access::RemoteRead | Access::RemoteAtomic;
    const ibv::AccessFlags access =
        Access::LocalWrite | (allowed ? each.flag : remote_rights - each.flag);
    CAPTURE(each.opcode, to_string(access));

    const auto domain = new_domain();
    const Pages here;
    const Pages there;
    first_word(here) = 1;
    first_word(there) = 20;
    const auto local = must(ibv::register_memory(domain, here.at(), 8, Access::LocalWrite));
    const auto remote = must(ibv::register_memory(domain, there.at(), 8, access));
    CHECK(QueuePairs(domain.get()).run(each.opcode, local, remote) ==
          (allowed ? IBV_WC_SUCCESS : IBV_WC_REM_ACCESS_ERR));
    CHECK(first_word(here) == (allowed ? each.local_after : 1));
    CHECK(first_word(there) == (allowed ? each.remote_after : 20));
}

TEST_CASE("a ZeroBased region is reached by offset") {
    const auto domain = new_domain();
    const Pages here;
    const Pages there;
    first_word(there) = 20;
    const ibv::AccessFlags access = Access::RemoteRead | Access::ZeroBased;
    CHECK_THAT(refusal(ibv::register_memory(domain, there.at(8), 8, access), EINVAL),
               has("ZeroBased needs an address at the start of a page"));
    const auto local = must(ibv::register_memory(domain, here.at(), 8, Access::LocalWrite));
    const auto remote = must(ibv::register_memory(domain, there.at(), 8, access));
    CHECK(remote.iova() == 0);
    CHECK(QueuePairs(domain.get()).run(IBV_WR_RDMA_READ, local, remote) == IBV_WC_SUCCESS);
    CHECK(first_word(here) == 20);
}

TEST_CASE("all 512 combinations of access flags agree with ibv_reg_mr, or with its manual page") {
    const auto domain = new_domain();
    const Pages pages;
    int accepted = 0;
    for (unsigned combination = 0; combination < 512; ++combination) {
        const unsigned bits = (combination & 0xffU) |
                              (combination > 0xff ? unsigned{IBV_ACCESS_RELAXED_ORDERING} : 0);
        const auto access = ibv::AccessFlags::from_bits(bits).value();
        CAPTURE(to_string(access));
        // ZeroBased must make no difference, even where the kernel refuses the bit.
        const unsigned plain = bits & ~unsigned{IBV_ACCESS_ZERO_BASED};
        ibv_mr* const raw = ibv_reg_mr(domain.get(), pages.at(), 4096, plain);
        const int code = raw == nullptr ? errno : ibv_dereg_mr(raw);
        const auto ours = ibv::register_memory(domain, pages.at(), 4096, access);

        if ((bits & (IBV_ACCESS_HUGETLB | IBV_ACCESS_ON_DEMAND)) == IBV_ACCESS_HUGETLB) {
            CHECK_THAT(refusal(ours, EINVAL), has("Hugetlb needs OnDemand"));
        } else {
            CHECK((ours ? 0 : ours.error().code()) == code);
        }
        CHECK((!ours || (ibv::check_access(access) && ours->access() == access)));
        accepted += ours ? 1 : 0;
    }
    // At the least, 5 ways to write, with and without RemoteRead, RelaxedOrdering and ZeroBased.
    CHECK(accepted >= 40);
}

TEST_CASE("a region that is refused gets its cause") {
    const auto domain = new_domain();
    const Pages pages;
    const auto with = [&](void* data, std::size_t size, ibv::AccessFlags access) {
        return ibv::register_memory(domain, data, size, access);
    };
    CHECK(refusal(with(pages.at(), 8, Access::RemoteWrite), EINVAL) ==
          "ibv_reg_mr(RemoteWrite): RemoteWrite needs LocalWrite");
    CHECK(refusal(with(pages.at(), 0, {}), EINVAL) == "ibv_reg_mr(0): the size is zero");
    CHECK(refusal(with(nullptr, 8, {}), EFAULT) == "ibv_reg_mr(0): the address is null");
    CHECK_THAT(refusal(with(nullptr, SIZE_MAX, Access::OnDemand | Access::Hugetlb), EINVAL),
               has("Hugetlb needs an address"));

    const auto caps = must(ibv::query_device(domain.get()->context)).attributes.odp_caps;
    const auto on_demand = with(pages.at(), 8, Access::OnDemand);
    if (caps.general_caps == 0) {
        REQUIRE_FALSE(on_demand.has_value());
        CHECK_THAT(on_demand.error().message(), has("the device does not support OnDemand"));
    }
    REQUIRE(::mprotect(pages.at(), Pages::size, PROT_READ) == 0);
    CHECK_THAT(refusal(with(pages.at(), 8, Access::LocalWrite), EFAULT), has("not writable"));
}

TEST_CASE("a region keeps its domain and its device open, and then they close") {
    const Pages pages;
    static_cast<void>(new_domain());
    const std::ptrdiff_t files = open_files();
    auto region = must(ibv::register_memory(new_domain(), pages.at(), 8, Access::LocalWrite));
    CHECK(open_files() > files);
    CHECK(region.data() == pages.at());
    CHECK(region.size() == 8);
    {
        const auto other =
            must(ibv::register_memory(region.get()->pd, pages.at(8), 8, Access::RemoteRead));
        pages.bytes()[8] = 3;
        CHECK(QueuePairs(region.get()->pd).run(IBV_WR_RDMA_READ, region, other) == IBV_WC_SUCCESS);
        CHECK(pages.bytes()[0] == 3);
    }
    region = {};
    CHECK(open_files() == files);
}

TEST_CASE("a region is deregistered with its handle, unless it was released") {
    const auto device = must(ibv::Device::open());
    const Pages pages;
    ibv_pd* const domain = must(ibv::ProtectionDomain::create(device.get())).release();
    CHECK(ibv::register_memory(domain, pages.at(), 8, {}).has_value());
    ibv_mr* const region = must(ibv::register_memory(domain, pages.at(), 8, {})).release();
    CHECK(ibv_dealloc_pd(domain) == EBUSY);
    CHECK(ibv_dereg_mr(region) == 0);
    CHECK(ibv_dealloc_pd(domain) == 0);
}

TEST_CASE("a domain or a region that can't be closed says so") {
    const auto device = must(ibv::Device::open());
    auto domain = must(ibv::ProtectionDomain::create(device));
    ibv_pd* const raw_domain = domain.get();
    const Pages pages;
    auto region =
        must(ibv::register_memory(raw_domain, pages.at(), 8, {Access::LocalWrite, Access::MwBind}));
    ibv_mr* const raw_region = region.get();
    ibv_mw* const window = ibv_alloc_mw(raw_domain, IBV_MW_TYPE_2);
    REQUIRE(window != nullptr);
    {
        QueuePairs pairs(raw_domain);
        ibv_send_wr bind{};
        bind.opcode = IBV_WR_BIND_MW;
        bind.send_flags = IBV_SEND_SIGNALED;
        bind.bind_mw = {window,
                        ibv_inc_rkey(window->rkey),
                        {raw_region, region.iova(), 8, IBV_ACCESS_REMOTE_READ}};
        REQUIRE(pairs.run(bind) == IBV_WC_SUCCESS);
        CHECK_THAT(standard_error_of([&] { region = {}; }),
                   has("rdmaflags: ibv_dereg_mr: ") && has(", so the memory region stays open\n"));
        CHECK(standard_error_of([&] { domain = {}; }) ==
              "rdmaflags: ibv_dealloc_pd: Device or resource busy, so the protection domain stays "
              "open\n");
        CHECK(ibv_dealloc_mw(window) == 0);
    }
    CHECK(ibv_dereg_mr(raw_region) == 0);
    CHECK(ibv_dealloc_pd(raw_domain) == 0);
    CHECK(standard_error_of([&] {
              must(ibv::register_memory(new_domain(), pages.at(), 8, {}));
          }).empty());
}

TEST_CASE("UCT opens the device's transports, and registers memory on them") {
    const auto iface = must(uct::open_iface(GENERATE("rc_verbs", "ud_verbs")));
    CHECK(iface.resource().component == "ib");
    CHECK(iface.flags().contains(uct::IfaceFlag::AmBcopy | uct::IfaceFlag::ConnectToEp));
    CHECK(iface.memory_domain().flags().contains(uct::MdFlag::Reg | uct::MdFlag::NeedRkey));
    const Pages pages;
    const auto region = must(uct::register_memory(iface.memory_domain(), pages.at(), Pages::size,
                                                  uct::MdMemFlag::AccessRma));
    std::vector<char> key(iface.memory_domain().attributes().rkey_packed_size);
    CHECK(uct_md_mkey_pack(iface.memory_domain().get(), region.get(), key.data()) == UCS_OK);
}

TEST_CASE("the example connects two queue pairs, and sends, writes and adds") {
    CHECK(Sandbox().must(quote(build_dir() / "examples/verbs_connection")).out ==
          "IBV_WC_SEND: IBV_WC_SUCCESS\n"
          "IBV_WC_RECV: IBV_WC_SUCCESS\n"
          "IBV_WC_RDMA_WRITE: IBV_WC_SUCCESS\n"
          "IBV_WC_FETCH_ADD: IBV_WC_SUCCESS\n"
          "the server has hello world, and its counter went from 40 to 42\n");
}

TEST_CASE("the probe shows the device, through verbs and through UCT") {
    const std::string name = must(ibv::Device::list()).at(0);
    const Sandbox sandbox;
    sandbox.must("rdmaflags-probe --device " + name + " " + name + ":1 >table");
    INFO(sandbox.read("table"));
    sandbox.must("grep -E '^verbs +- +" + name + " +- +registered$' table");
    sandbox.must("grep -E '^uct +rc_verbs +" + name + ":1 +" + name + " +registered' table");
    CHECK_THAT(sandbox.read("table"), has("RcRnrNakGen") && has("CmSup") && !has("error"));
}
