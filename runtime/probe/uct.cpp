#include <rdmaflags/uct/runtime.hpp>

#include "report.hpp"

namespace probe {
namespace {

namespace uct = rdmaflags::uct;

void try_memory(const uct::MemoryDomain& domain, Entry& entry) {
    const auto record = [&entry](const auto& result, const char* success) {
        if (result) {
            entry.memory.emplace_back(success);
        } else {
            entry.errors.push_back(result.error().message());
        }
    };
    std::vector<char> buffer(4096);
    const auto flags = uct::MdMemFlag::AccessRma;
    const auto attributes = rdmaflags::view(domain.attributes());
    // A GPU's domain can't take this buffer, and that is no fault.
    const auto host = rdmaflags::ucs::MemoryType::Host;
    if (domain.flags().contains(uct::MdFlag::Reg) &&
        attributes.cap_reg_mem_types().contains(host)) {
        record(uct::register_memory(domain, buffer.data(), buffer.size(), flags), "registered");
    }
    if (domain.flags().contains(uct::MdFlag::Alloc) &&
        attributes.cap_alloc_mem_types().contains(host)) {
        record(uct::allocate_memory(domain, buffer.size(), flags), "allocated");
    }
}

Entry probe_resource(const uct::Resource& resource) {
    Entry entry;
    entry.api = "uct";
    entry.transport = resource.transport;
    entry.memory_domain = resource.memory_domain;
    entry.device = resource.device;
    const auto iface = uct::open_iface(resource.transport, resource.device);
    if (!iface) {
        entry.errors.push_back(iface.error().message());
        return entry;
    }
    entry.opened = true;
    const auto attributes = rdmaflags::view(iface->attributes());
    entry.capabilities = {
        capability("interface", iface->flags()),
        capability("events", attributes.cap_event_flags()),
        capability("atomic32", attributes.cap_atomic32_op_flags()),
        capability("fetch32", attributes.cap_atomic32_fop_flags()),
        capability("atomic64", attributes.cap_atomic64_op_flags()),
        capability("fetch64", attributes.cap_atomic64_fop_flags()),
        capability("domain", iface->memory_domain().flags()),
    };
    try_memory(iface->memory_domain(), entry);
    return entry;
}

}  // namespace

void probe_uct(const Devices& devices, Report& report) {
    std::vector<rdmaflags::Error> failures;
    const auto resources = uct::list_resources(failures);
    if (!resources) {
        failures.push_back(resources.error());
    }
    for (const rdmaflags::Error& failure : failures) {
        report.notes.push_back(failure.message());
    }
    for (const uct::Resource& resource : resources.value_or({})) {
        if (wanted(devices, resource.device)) {
            report.entries.push_back(probe_resource(resource));
        }
    }
}

}  // namespace probe
