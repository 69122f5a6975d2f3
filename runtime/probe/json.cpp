#include <nlohmann/json.hpp>

#include "report.hpp"

namespace probe {

std::string as_json(const Report& report) {
    using Json = nlohmann::ordered_json;
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json entries = Json::array();
    for (const Entry& entry : report.entries) {
        Json capabilities = Json::object();
        for (const Capability& capability : entry.capabilities) {
            capabilities[capability.name] = capability.flags;
        }
        entries.push_back({{"api", entry.api},
                           {"transport", or_null(entry.transport)},
                           {"device", entry.device},
                           {"memory_domain", or_null(entry.memory_domain)},
                           {"opened", entry.opened},
                           {"memory", entry.memory},
                           {"capabilities", capabilities},
                           {"errors", entry.errors}});
    }
    const Json whole{{"format", 1}, {"entries", entries}, {"notes", report.notes}};
    // A device's name need not be UTF-8.
    return whole.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace probe
