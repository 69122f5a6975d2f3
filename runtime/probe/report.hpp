// What the probe found, and its two layouts.
#pragma once

#include <rdmaflags/format.hpp>
#include <set>
#include <string>
#include <vector>

namespace probe {

/// One flag set, by name.
struct Capability {
    std::string name;
    /// Bits without a name come last, as one hex number.
    std::vector<std::string> flags;
};

template <class Enum>
Capability capability(std::string name, rdmaflags::Flags<Enum> flags) {
    Capability result{std::move(name), {}};
    for (const Enum flag : flags) {
        result.flags.push_back(rdmaflags::to_string(flag));
    }
    if (const auto unnamed = flags - decltype(flags)::all()) {
        result.flags.push_back(rdmaflags::to_string(unnamed));
    }
    return result;
}

/// A UCT transport on one device, or a verbs device.
struct Entry {
    std::string api;
    /// These two are empty for verbs.
    std::string transport;
    std::string memory_domain;
    std::string device;
    bool opened = false;
    /// What was done with a buffer: "registered" and "allocated".
    std::vector<std::string> memory;
    std::vector<Capability> capabilities;
    std::vector<std::string> errors;
};

struct Report {
    std::vector<Entry> entries;
    /// Why a whole library or memory domain has no entry.
    std::vector<std::string> notes;
};

/// The names of the devices to open. If it is empty, all are.
using Devices = std::set<std::string>;

inline bool wanted(const Devices& devices, const std::string& name) {
    return devices.empty() || devices.count(name) != 0;
}

/// Each of these is in the program only if its library is installed.
void probe_uct(const Devices& devices, Report& report);
void probe_verbs(const Devices& devices, Report& report);

std::string as_table(const Report& report);
std::string as_json(const Report& report);

}  // namespace probe
