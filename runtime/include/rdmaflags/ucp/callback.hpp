// A caller's function, made safe to call from C.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace rdmaflags::detail {

/// Unlike std::function, it takes a function that can only be moved, and it lets nothing be thrown.
template <class Argument>
struct Callback {
    std::shared_ptr<void> function;
    /// Gives what the function threw, if it did.
    std::optional<std::string> (*call)(void* function, Argument argument) noexcept = nullptr;

    template <class Function>
    static Callback of(Function given) {
        return {std::make_shared<Function>(std::move(given)), call_as<Function>};
    }

    template <class Function>
    static std::optional<std::string> call_as(void* given, Argument argument) noexcept {
#ifdef __cpp_exceptions
        try {
            (*static_cast<Function*>(given))(argument);
        } catch (const std::exception& thrown) {
            return thrown.what();
        } catch (...) {
            return "an exception of an unknown type";
        }
#else
        (*static_cast<Function*>(given))(argument);
#endif
        return std::nullopt;
    }
};

}  // namespace rdmaflags::detail
