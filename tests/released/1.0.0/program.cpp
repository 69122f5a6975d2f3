// Uses each kind of public name of rdmaflags 1.0.0. It prints what fails, and exits 0 if nothing
// does.
#define FMT_HEADER_ONLY
#include <rdmaflags/error.hpp>
#include <rdmaflags/flags.hpp>
#include <rdmaflags/fmt.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/ibv/runtime.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/ibv/verify.hpp>
#include <rdmaflags/parse.hpp>
#include <rdmaflags/result.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/ucp/runtime.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <rdmaflags/ucp/verify.hpp>
#include <rdmaflags/ucs.hpp>
#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/ucs/structs.hpp>
#include <rdmaflags/ucs/verify.hpp>
#include <rdmaflags/uct.hpp>
#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/uct/runtime.hpp>
#include <rdmaflags/uct/structs.hpp>
#include <rdmaflags/uct/verify.hpp>
#include <rdmaflags/verify.hpp>

#if __cplusplus >= 202002L && __has_include(<format>)
#include <rdmaflags/std_format.hpp>
#define HAS_STD_FORMAT
#endif

#include <cstdio>
#include <iterator>
#include <set>
#include <sstream>
#include <unordered_set>
#include <vector>

using namespace rdmaflags;

// Defined in library.c, under their linker names.
unsigned takes_set(ibv::AccessFlags access);
unsigned takes_member(const ucp::Features& features, ucp::Feature feature);
uct::IfaceFlags gives_set();

namespace {

int failures = 0;

bool expect(bool holds, int line, const char* condition) {
    if (!holds) {
        std::printf("program.cpp:%d: %s\n", line, condition);
        ++failures;
    }
    return holds;
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__, #__VA_ARGS__)

template <class T>
std::string streamed(const T& value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

using Access = ibv::AccessFlag;
using Accesses = ibv::AccessFlags;
constexpr Accesses writes = Access::LocalWrite | Access::RemoteWrite;
constexpr Accesses from_driver = Accesses::from_bits_retain(0x40000001);

static_assert(std::is_same_v<Accesses, Flags<Access>>);
static_assert(std::is_same_v<Accesses::enum_type, Access>);
static_assert(std::is_same_v<Accesses::bits_type, std::uint32_t>);
static_assert(std::is_same_v<std::iterator_traits<Accesses::iterator>::value_type, Access>);
static_assert(std::is_trivially_copyable_v<Accesses> && sizeof(Accesses) == 4);
static_assert(Accesses{} == Accesses::none() && Accesses::all().contains(writes));
static_assert(Accesses{Access::LocalWrite, IBV_ACCESS_REMOTE_WRITE} == writes);
static_assert(Accesses::from_bits(3) == writes && !Accesses::from_bits(0x40000000));
static_assert(Accesses::from_bits_truncate(0x40000003) == writes && writes.bits() == 3);
static_assert((writes & Access::LocalWrite) == IBV_ACCESS_LOCAL_WRITE);
static_assert((writes ^ Access::LocalWrite) == writes - Access::LocalWrite);
static_assert((from_driver & ~Access::LocalWrite).bits() == 0x40000000);
static_assert(writes != from_driver && writes < from_driver);
static_assert(writes && !writes.empty() && writes.intersects(from_driver));
static_assert(from_driver.count() == 2 && from_driver.unknown_bits() == 0x40000000);
static_assert(writes.with(Access::RemoteWrite, false).with(Access::MwBind).bits() == 0x11);
static_assert(ucs::MemoryTypes{UCS_MEMORY_TYPE_CUDA} == ucs::MemoryType::Cuda);
static_assert(uct::IfaceFlags::from_bits_retain(UCT_IFACE_FLAG_AM_SHORT) ==
              uct::IfaceFlag::AmShort);
static_assert(uct::MdMemFlags{uct::MdMemFlag::AccessAll}.contains(uct::MdMemFlag::AccessRma));
static_assert((supported<Accesses>() & (writes | Access::FlushGlobal)).contains(writes));
static_assert(supported<ucp::Feature>().contains(ucp::Feature::Tag));
static_assert(ibv::check_access(writes));
static_assert(ibv::check_access(Access::RemoteWrite).missing() == Access::LocalWrite);

void linker_names() {
    EXPECT(takes_set(writes) == 3);
    EXPECT(takes_member(ucp::Feature::Tag, ucp::Feature::Rma) == 3);
    EXPECT(gives_set() == uct::IfaceFlag::AmShort);
}

void sets() {
    Accesses access = {IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_MW_BIND};
    access |= IBV_ACCESS_REMOTE_READ;
    access &= ~Access::MwBind;
    access ^= writes;
    access -= Access::RemoteRead;
    EXPECT(access == Access::RemoteWrite);
    access.insert(Access::MwBind).remove(Access::MwBind).toggle(writes).set(writes, true);
    std::vector<Access> members;
    for (const Access member : access) {
        members.push_back(member);
    }
    EXPECT(members == std::vector<Access>(writes.begin(), writes.end()) && members.size() == 2);
    EXPECT(std::set<Accesses>{writes, access, from_driver}.size() == 2);
    EXPECT(std::unordered_set<Accesses>{writes, access, from_driver}.size() == 2);
}

void printing() {
    EXPECT(to_string(from_driver) == "LocalWrite | 0x40000000");
    EXPECT(to_string(Access::MwBind, Style::C) == "IBV_ACCESS_MW_BIND");
    EXPECT(to_string(writes, Style::Debug) == "ibv::AccessFlags(0x3: LocalWrite | RemoteWrite)");
    EXPECT(streamed(Accesses{}) == "0" && streamed(text(Access::MwBind)) == "MwBind");
    EXPECT(std::string(text(Access::MwBind).c_str()) == "MwBind");

    const auto buffer = rdmaflags::text(Access::MwBind, Style::Cpp);
    const std::string_view converted = buffer;
    EXPECT(buffer.view() == "MwBind" && converted == std::string(buffer.data(), buffer.size()));

    char chars[6];
    const std::to_chars_result written = to_chars(chars, chars + 6, Access::MwBind);
    EXPECT(written.ptr == chars + 6 && std::string(chars, 6) == "MwBind");
    EXPECT(to_chars(chars, chars + 6, writes, Style::C).ec == std::errc::value_too_large);

    const char* const formatted = "  MwBind IBV_ACCESS_MW_BIND ibv::AccessFlags(0x10: MwBind) 0x10";
    EXPECT(fmt::format("{0:>8} {0:c} {0:?} {0:#x}", Access::MwBind) == formatted);
#ifdef HAS_STD_FORMAT
    EXPECT(std::format("{0:>8} {0:c} {0:?} {0:#x}", Access::MwBind) == formatted);
#endif
}

void parsing() {
    EXPECT(*parse<Accesses>("LocalWrite | RemoteWrite") == writes);
    EXPECT(parse<Access>("ibv_access_local_write, 0x40000000\r\n").value() == from_driver);
    EXPECT(*parse<Accesses>(to_string(from_driver, Style::Debug)) == from_driver);
    const Result<Accesses, ParseError> wrong = parse<Accesses>("local_write, remote_writ");
    if (EXPECT(!wrong)) {
        EXPECT(wrong.error().word() == "remote_writ" && wrong.error().position() == 13);
        EXPECT(wrong.error().message().find("did you mean RemoteWrite?") != std::string::npos);
    }
}

void on_sent(void* /*request*/, ucs_status_t /*status*/, void* /*user_data*/) {}

template <class Params>
bool import_memory(Params& params, [[maybe_unused]] const void* buffer) {
    constexpr bool can_import =
        supported<ucp::MemMapParamsFields>().contains(ucp::MemMapParamsField::ExportedMemhBuffer);
    if constexpr (can_import) {
        params.exported_memh_buffer(buffer);
    }
    return can_import;
}

static_assert(std::is_same_v<ucp::MemMapParams::c_type, ucp_mem_map_params_t>);
static_assert(std::is_same_v<ucp::MemMapParams::mask_type, ucp::MemMapParamsFields>);
static_assert(std::is_same_v<ucp::MemMapParams, Builder<ucp_mem_map_params_t>>);

void builders() {
    ucp::MemMapParams map;
    EXPECT(import_memory(map, "") != map.mask().empty());
    map = {};
    map.length(8).flags({UCP_MEM_MAP_ALLOCATE, ucp::MemMapFlag::Nonblock}).add_prot({});
    map.memory_type(UCS_MEMORY_TYPE_HOST);
    const std::optional<std::size_t> length = map.length();
    const std::optional<ucp::MemMapFlags> flags = map.flags();
    EXPECT(length == 8U && flags->count() == 2 && !map.address() && map.get()->address == nullptr);
    EXPECT(*map.length() == 8 && map.address().value_or(&map) == &map && map.prot().has_value());
    EXPECT(map.memory_type() == UCS_MEMORY_TYPE_HOST && map.flags().value().count() == 2);
    EXPECT(to_string(map) == "Length | Flags | Prot | MemoryType");
    EXPECT(streamed(map) == fmt::format("{}", map));
    EXPECT(ucp::MemAttr{ucp::MemAttrField::Length}.mask() == UCP_MEM_ATTR_FIELD_LENGTH);

    ucp::RequestParam request;
    request.cb_send(on_sent).no_imm_cmpl(true).flags(ucp::EpCloseFlag::Force);
    EXPECT(request.cb_send() == &on_sent && request.no_imm_cmpl());
    EXPECT(request.flags<ucp::EpCloseFlags>() == ucp::EpCloseFlag::Force);

    const auto iface = uct::IfaceParams{}.device("self", "memory");
    const uct_iface_params_t* const c_iface = iface.get();
    // As released: EXPECT(c_iface->field_mask == UCT_IFACE_PARAM_FIELD_DEVICE);
    // That result was wrong, since UCX reads the device only if open_mode names it. The setter now
    // sets that member and its bit too. docs/upgrading.md has it as an upgrade step.
    EXPECT((c_iface->field_mask & UCT_IFACE_PARAM_FIELD_DEVICE) != 0);

    ibv_ah_attr address{};
    address.dlid = 5;
    ibv::QpAttr qp;
    qp.qp_state(IBV_QPS_INIT).qp_access_flags(writes).ah_attr(address).cap({1, 2, 3, 4, 5});
    qp.alt_path(address, 0, 1, 14).alt_port_num(2);
    const std::optional<ibv_ah_attr> read_back = qp.ah_attr();
    EXPECT(read_back->dlid == 5 && qp.ah_attr()->dlid == 5 && qp.cap()->max_recv_wr == 2);
    EXPECT(qp.mask().bits() ==
           (IBV_QP_STATE | IBV_QP_ACCESS_FLAGS | IBV_QP_AV | IBV_QP_CAP | IBV_QP_ALT_PATH));
}

void views() {
    ibv_send_wr wr{};
    edit(wr).send_flags(ibv::SendFlag::Signaled).add_send_flags(IBV_SEND_INLINE);
    const ibv::SendFlags flags = view(wr).send_flags();
    EXPECT(flags.bits() == wr.send_flags && flags.count() == 2 && view(wr).get() == &wr);

    ibv_qp_attr attr{};
    int c_mask = IBV_QP_STATE;
    ibv::QpAttrMask mask;
    edit(attr, c_mask).port_num(1);
    edit(attr, mask).pkey_index(2);
    edit(attr).timeout(14);
    const std::uint8_t timeout = view(attr).timeout();
    EXPECT(c_mask == (IBV_QP_STATE | IBV_QP_PORT) && mask == IBV_QP_PKEY_INDEX && timeout == 14);
    EXPECT(view(attr, mask).pkey_index() == 2 && !view(attr, mask).port_num());

    uct_component_attr_t component{};
    component.field_mask = UCT_COMPONENT_ATTR_FIELD_NAME;
    component.name[0] = 'x';
    const std::optional<std::string_view> name = view(component).name();
    EXPECT(name == "x" && to_string(view(component)) == "Name");
}

void results() {
    Result<int> good = 1;
    const Result<int> bad = Error("cause", 22);
    const Result<void> nothing;
    nothing.value();
    EXPECT(good && good.has_value() && *good == 1 && good.value() == 1 && nothing);
    EXPECT(!bad && bad.value_or(2) == 2 && bad.error().code() == 22);
    EXPECT(bad.error().message() == "cause" && streamed(bad.error()) == "cause");
    static_assert(std::is_same_v<Result<int>::error_type, Error>);
    static_assert(std::is_same_v<Result<int>::value_type, int>);
}

/// Without a device, most of this is only compiled.
void verbs_runtime() {
    EXPECT(ibv::check_access(Access::RemoteWrite).message() == "RemoteWrite needs LocalWrite");
    std::vector<char> buffer(4096);
    EXPECT(!ibv::register_memory(ibv::ProtectionDomain{}, buffer.data(), buffer.size(), writes));
    const Result<std::vector<std::string>> names = ibv::Device::list();
    const Result<ibv::Device> device = ibv::Device::open();
    if (!device) {
        return;
    }
    EXPECT(device->name() == names->front() && ibv::Device::open(device->name()));
    const ibv::DeviceCapabilities capabilities = *ibv::query_device(*device);
    EXPECT(capabilities.flags.contains(view(capabilities.attributes).device_cap_flags_ex()));
    const ibv::PortCapabilities port = *ibv::query_port(device->get(), 1);
    EXPECT(port.flags.bits() == port.attributes.port_cap_flags);
    EXPECT(port.flags2.bits() == port.attributes.port_cap_flags2);
    const auto domain = ibv::ProtectionDomain::create(*device);
    ibv::MemoryRegion region = *ibv::register_memory(*domain, buffer.data(), buffer.size(), writes);
    EXPECT(region.lkey() == region.get()->lkey && region.rkey() == region.get()->rkey);
    EXPECT(region.data() == buffer.data() && region.size() == 4096 && region.access() == writes);
    EXPECT(region.iova() != 0 && ibv_dereg_mr(region.release()) == 0);
}

void uct_runtime() {
    std::vector<Error> unopened;
    EXPECT(uct::list_resources()->size() == uct::list_resources(unopened)->size());
    const uct::Interface self = *uct::open_iface("self");
    const uct::Resource& resource = self.resource();
    EXPECT(resource.component == "self" && resource.memory_domain == "self");
    EXPECT(resource.transport == "self" && uct::open_iface("self", resource.device));
    EXPECT(resource.device_type == UCT_DEVICE_TYPE_SELF);
    EXPECT(self.flags() == view(self.attributes()).cap_flags());
    EXPECT(uct::query_iface(self.get())->cap.flags == self.flags().bits());

    const uct::MemoryDomain& domain = self.memory_domain();
    EXPECT(uct::open_iface(domain, self.worker(), "self"));
    EXPECT(uct::query_memory_domain(domain.get())->cap.flags == domain.attributes().cap.flags);
    EXPECT(domain.flags().contains(uct::MdFlag::Reg));
    char buffer[64];
    const uct::MemoryRegion region =
        *uct::register_memory(domain, buffer, sizeof(buffer), uct::MdMemFlag::AccessRma);
    EXPECT(region && region.data() == buffer && region.size() == sizeof(buffer));

    const auto posix = uct::open_iface("posix", uct::IfaceParams{}.rx_headroom(16));
    const uct::Allocation memory =
        *uct::allocate_memory(posix->memory_domain(), 4096, uct::MdMemFlag::AccessRma);
    EXPECT(memory.size() >= 4096 && memory.data() == memory.allocated().address);
}

void active_messages(const ucp::Context& context) {
    ucp::Worker worker =
        *ucp::Worker::create(context, ucp::WorkerParams{}.thread_mode(UCS_THREAD_MODE_SINGLE));
    EXPECT(worker && ucp::Worker::borrow(worker.get()).get() == worker.get());
    std::vector<ucp::KeptMessage> kept;
    worker.on_error([](const Error& error) { expect(false, __LINE__, error.message().c_str()); });
    EXPECT(worker.on_legacy_message(6, [](ucp::Message&) {}));
    const auto keep = [&kept](ucp::Message& message) {
        EXPECT(message.header() == "h" && message.reply_ep() != nullptr);
        EXPECT(message.bytes().data() == message.data() && message.size() == 4);
        EXPECT(message.attributes().contains(ucp::AmRecvAttr::Data));
        EXPECT(message.flags() == ucp::CbParamFlag::Data);
        kept.push_back(message.keep());
    };
    const Result<void> set = worker.on_message(7, keep, ucp::AmCbFlag::PersistentData);
    EXPECT(set);

    ucp::WorkerAttr attr{ucp::WorkerAttrField::Address};
    EXPECT(ucp_worker_query(worker.get(), attr.get()) == UCS_OK);
    ucp_ep_h ep = nullptr;
    EXPECT(ucp_ep_create(worker.get(), ucp::EpParams{}.address(*attr.address()).get(), &ep) ==
           UCS_OK);
    ucp_worker_release_address(worker.get(), *attr.address());
    const auto wait_for = [&worker](ucs_status_ptr_t request) {
        if (UCS_PTR_IS_PTR(request)) {
            while (ucp_request_check_status(request) == UCS_INPROGRESS) {
                worker.progress();
            }
            ucp_request_free(request);
        }
    };
    wait_for(ucp_am_send_nbx(ep, 7, "h", 1, "data", 4,
                             ucp::RequestParam{}.flags(ucp::SendAmFlag::Reply).get()));
    wait_for(ucp_ep_close_nbx(ep, ucp::RequestParam{}.get()));
    for (int i = 0; i < 1000000 && kept.empty(); ++i) {
        worker.progress();
    }
    worker.remove_handler(7);
    if (EXPECT(kept.size() == 1)) {
        EXPECT(kept[0].bytes() == "data" && kept[0].size() == 4 && kept[0].data() != nullptr);
    }
    kept.clear();
    ucp_worker_destroy(ucp::Worker::create(context.get())->release());
}

void ucp_runtime() {
    EXPECT(ucp::Context::create(ucp::Params{}, nullptr).error().code() == UCS_ERR_INVALID_PARAM);
    const ucp::Context context = *ucp::Context::create(ucp::Params{}.features(ucp::Feature::Am));
    EXPECT(context.features() == ucp::Feature::Am);
    const ucp::Memory memory =
        *ucp::map_memory(context, ucp::MemMapParams{}.length(64).flags(ucp::MemMapFlag::Allocate));
    EXPECT(memory.query(ucp::MemAttrField::Length)->length() == memory.size());
    EXPECT(ucp::query_memory(memory.get(), ucp::MemAttrField::Address)->address() == memory.data());
    active_messages(context);
}

}  // namespace

int main() {
    linker_names();
    sets();
    printing();
    parsing();
    builders();
    views();
    results();
    verbs_runtime();
    uct_runtime();
    ucp_runtime();
    return failures == 0 ? 0 : 1;
}
