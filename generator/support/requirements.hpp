#pragma once

#include <cstddef>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// The APIs, followed by those that they require, at any depth. `required_by(name)` gives those
/// that one API requires itself.
template <class RequiredBy>
Strings with_required(Strings apis, RequiredBy required_by) {
    for (std::size_t i = 0; i < apis.size(); ++i) {
        add_missing(apis, required_by(apis[i]));
    }
    return apis;
}

}  // namespace rdmaflags::tool
