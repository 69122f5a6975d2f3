#include "support/built_in_apis.hpp"

#include <sstream>

#include "support/embedded.hpp"

namespace rdmaflags::tool {

Strings apis_on_request() {
    Strings apis;
    for (const std::string& line : split(embedded_api_list().at(0).text, '\n')) {
        std::istringstream columns(line);
        std::string api;
        std::string taken;
        if (columns >> api >> taken && taken == "on-request") {
            apis.push_back(api);
        }
    }
    return apis;
}

}  // namespace rdmaflags::tool
