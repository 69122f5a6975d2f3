#include <rdmaflags/ibv/runtime.hpp>

#include "report.hpp"

namespace probe {
namespace {

namespace ibv = rdmaflags::ibv;

template <class T>
bool succeeded(const rdmaflags::Result<T>& result, Entry& entry) {
    if (!result) {
        entry.errors.push_back(result.error().message());
    }
    return result.has_value();
}

void read_capabilities(const ibv::Device& device, Entry& entry) {
    const auto found = ibv::query_device(device);
    if (!succeeded(found, entry)) {
        return;
    }
    entry.capabilities = {
        capability("device", found->flags),
        capability("on_demand", rdmaflags::view(found->attributes.odp_caps).general_caps()),
    };
    for (unsigned number = 1; number <= found->attributes.orig_attr.phys_port_cnt; ++number) {
        const auto port = ibv::query_port(device, static_cast<std::uint8_t>(number));
        if (succeeded(port, entry)) {
            const std::string name = "port" + std::to_string(number);
            entry.capabilities.push_back(capability(name, port->flags));
            entry.capabilities.push_back(capability(name + "_flags2", port->flags2));
        }
    }
}

void try_memory(const ibv::Device& device, Entry& entry) {
    using Flag = ibv::AccessFlag;
    std::vector<char> buffer(4096);
    const auto domain = ibv::ProtectionDomain::create(device);
    if (succeeded(domain, entry) &&
        succeeded(ibv::register_memory(*domain, buffer.data(), buffer.size(),
                                       Flag::LocalWrite | Flag::RemoteWrite | Flag::RemoteRead),
                  entry)) {
        entry.memory.emplace_back("registered");
    }
}

Entry probe_device(const std::string& name) {
    Entry entry;
    entry.api = "verbs";
    entry.device = name;
    const auto device = ibv::Device::open(name);
    entry.opened = succeeded(device, entry);
    if (entry.opened) {
        read_capabilities(*device, entry);
        try_memory(*device, entry);
    }
    return entry;
}

}  // namespace

void probe_verbs(const Devices& devices, Report& report) {
    const auto names = ibv::Device::list();
    if (!names || names->empty()) {
        report.notes.push_back(names ? "This machine has no verbs device."
                                     : names.error().message());
        return;
    }
    for (const std::string& name : *names) {
        if (wanted(devices, name)) {
            report.entries.push_back(probe_device(name));
        }
    }
}

}  // namespace probe
