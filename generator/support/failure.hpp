#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace rdmaflags::tool {

/// A wrong call or bad input. Its text names the place, the cause and, if there is one, the remedy.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
    throw Failure(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace rdmaflags::tool
