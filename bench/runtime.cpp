// Registering memory and opening an interface, through the runtime and by the C calls alone. Each
// round also releases what it made.
#include <benchmark/benchmark.h>

#include <cstring>
#include <rdmaflags/ibv/runtime.hpp>
#include <rdmaflags/ucp/runtime.hpp>
#include <rdmaflags/uct/runtime.hpp>
#include <string>

namespace {

namespace ibv = rdmaflags::ibv;
namespace ucp = rdmaflags::ucp;
namespace uct = rdmaflags::uct;

alignas(4096) char buffer[65536];

/// `open` makes the parent. `ours` and `c` each take it, and say whether their round succeeded.
template <class Open, class Ours, class C>
void add_pair(const std::string& work, Open open, Ours ours, C c) {
    const auto add = [&](const char* side, auto round) {
        const std::string name = "runtime/" + work + "/" + side;
        benchmark::RegisterBenchmark(name.c_str(), [open, round](benchmark::State& state) {
            const auto parent = open();
            for ([[maybe_unused]] const auto& iteration : state) {
                if (!round(parent)) {
                    state.SkipWithError("a call failed");
                    break;
                }
            }
        });
    };
    add("rdmaflags", ours);
    add("c", c);
}

/// What the runtime is given as the parent: our handle, which it keeps alive, or the raw one.
const auto own_handle = [](const auto& parent) -> const auto& { return parent; };
const auto raw_handle = [](const auto& parent) { return parent.get(); };

template <class Pass>
void add_uct_registration(const std::string& work, const char* transport, Pass pass) {
    add_pair(
        work, [transport] { return *uct::open_iface(transport); },
        [pass](const uct::Interface& iface) {
            return uct::register_memory(pass(iface.memory_domain()), buffer, sizeof(buffer),
                                        uct::MdMemFlag::AccessRma)
                .has_value();
        },
        [](const uct::Interface& iface) {
            uct_md_h md = iface.memory_domain().get();
            uct_mem_h memory = nullptr;
            return uct_md_mem_reg(md, buffer, sizeof(buffer), UCT_MD_MEM_ACCESS_RMA, &memory) ==
                       UCS_OK &&
                   uct_md_mem_dereg(md, memory) == UCS_OK;
        });
}

void add_uct_allocation() {
    add_pair(
        "uct_allocate_posix", [] { return *uct::open_iface("posix"); },
        [](const uct::Interface& iface) {
            return uct::allocate_memory(iface.memory_domain(), sizeof(buffer),
                                        uct::MdMemFlag::AccessRma)
                .has_value();
        },
        [](const uct::Interface& iface) {
            uct_md_h md = iface.memory_domain().get();
            uct_mem_alloc_params_t params{};
            params.field_mask = UCT_MEM_ALLOC_PARAM_FIELD_FLAGS | UCT_MEM_ALLOC_PARAM_FIELD_MDS;
            params.flags = UCT_MD_MEM_ACCESS_RMA;
            params.mds = {&md, 1};
            const uct_alloc_method_t method = UCT_ALLOC_METHOD_MD;
            uct_allocated_memory_t memory;
            return uct_mem_alloc(sizeof(buffer), &method, 1, &params, &memory) == UCS_OK &&
                   uct_mem_free(&memory) == UCS_OK;
        });
}

template <class Pass>
void add_ucp_mapping(const std::string& work, Pass pass) {
    add_pair(
        work, [] { return *ucp::Context::create(ucp::Params{}.features(ucp::Feature::Rma)); },
        [pass](const ucp::Context& context) {
            return ucp::map_memory(pass(context),
                                   ucp::MemMapParams{}.address(buffer).length(sizeof(buffer)))
                .has_value();
        },
        [](const ucp::Context& context) {
            ucp_mem_map_params_t params{};
            params.field_mask = UCP_MEM_MAP_PARAM_FIELD_ADDRESS | UCP_MEM_MAP_PARAM_FIELD_LENGTH;
            params.address = buffer;
            params.length = sizeof(buffer);
            ucp_mem_h memory = nullptr;
            return ucp_mem_map(context.get(), &params, &memory) == UCS_OK &&
                   ucp_mem_unmap(context.get(), memory) == UCS_OK;
        });
}

void add_verbs_registration() {
    add_pair(
        "verbs_register", [] { return *ibv::ProtectionDomain::create(*ibv::Device::open()); },
        [](const ibv::ProtectionDomain& domain) {
            return ibv::register_memory(domain, buffer, sizeof(buffer), ibv::AccessFlag::LocalWrite)
                .has_value();
        },
        [](const ibv::ProtectionDomain& domain) {
            ibv_mr* const region =
                ibv_reg_mr(domain.get(), buffer, sizeof(buffer), unsigned{IBV_ACCESS_LOCAL_WRITE});
            return region != nullptr && ibv_dereg_mr(region) == 0;
        });
}

/// The shortest way in C, for a transport whose component and only domain have its name.
bool open_iface_in_c(const char* transport) {
    uct_component_h* components = nullptr;
    unsigned count = 0;
    if (uct_query_components(&components, &count) != UCS_OK) {
        return false;
    }
    uct_component_h component = nullptr;
    for (unsigned i = 0; i < count && component == nullptr; ++i) {
        uct_component_attr_t attr{};
        attr.field_mask = UCT_COMPONENT_ATTR_FIELD_NAME;
        if (uct_component_query(components[i], &attr) == UCS_OK &&
            std::strcmp(attr.name, transport) == 0) {
            component = components[i];
        }
    }

    uct_md_config_t* md_config = nullptr;
    uct_md_h md = nullptr;
    uct_tl_resource_desc_t* resources = nullptr;
    ucs_async_context_t* async = nullptr;
    uct_worker_h worker = nullptr;
    uct_iface_config_t* iface_config = nullptr;
    if (component == nullptr ||
        uct_md_config_read(component, nullptr, nullptr, &md_config) != UCS_OK ||
        uct_md_open(component, transport, md_config, &md) != UCS_OK ||
        uct_md_query_tl_resources(md, &resources, &count) != UCS_OK ||
        ucs_async_context_create(UCS_ASYNC_MODE_THREAD_SPINLOCK, &async) != UCS_OK ||
        uct_worker_create(async, UCS_THREAD_MODE_SINGLE, &worker) != UCS_OK ||
        uct_md_iface_config_read(md, transport, nullptr, nullptr, &iface_config) != UCS_OK) {
        return false;
    }
    uct_iface_params_t params{};
    params.field_mask = UCT_IFACE_PARAM_FIELD_OPEN_MODE | UCT_IFACE_PARAM_FIELD_DEVICE;
    params.open_mode = UCT_IFACE_OPEN_MODE_DEVICE;
    params.mode.device = {resources->tl_name, resources->dev_name};
    uct_iface_h iface = nullptr;
    uct_iface_attr_t attr;
    if (uct_iface_open(md, worker, &params, iface_config, &iface) != UCS_OK ||
        uct_iface_query(iface, &attr) != UCS_OK) {
        return false;
    }
    uct_iface_progress_enable(iface, UCT_PROGRESS_SEND | UCT_PROGRESS_RECV);
    uct_config_release(iface_config);
    uct_release_tl_resource_list(resources);
    uct_config_release(md_config);
    uct_release_component_list(components);
    uct_iface_close(iface);
    uct_worker_destroy(worker);
    ucs_async_context_destroy(async);
    uct_md_close(md);
    return true;
}

void add_opening(const char* transport) {
    add_pair(
        std::string("uct_open_") + transport, [transport] { return transport; },
        [](const char* name) { return uct::open_iface(name).has_value(); }, open_iface_in_c);
}

[[maybe_unused]] const bool added = [] {
    add_opening("self");
    add_opening("posix");
    add_uct_allocation();
    add_uct_registration("uct_register_self", "self", own_handle);
    add_uct_registration("uct_register_self_raw_handle", "self", raw_handle);
    add_ucp_mapping("ucp_map", own_handle);
    add_ucp_mapping("ucp_map_raw_handle", raw_handle);
    if (!ibv::Device::list().value_or({}).empty()) {
        add_verbs_registration();
        add_uct_registration("uct_register_rc_verbs", "rc_verbs", own_handle);
        add_uct_registration("uct_register_rc_verbs_raw_handle", "rc_verbs", raw_handle);
    }
    return true;
}();

}  // namespace
