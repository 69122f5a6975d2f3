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
class Callback {
public:
    virtual ~Callback() = default;
    /// What the function threw, if it did.
    virtual std::optional<std::string> call(Argument argument) noexcept = 0;
};

template <class Argument, class Function>
class CallbackOf final : public Callback<Argument> {
public:
    explicit CallbackOf(Function function) : function_(std::move(function)) {}

    std::optional<std::string> call(Argument argument) noexcept override {
#ifdef __cpp_exceptions
        try {
            function_(argument);
        } catch (const std::exception& thrown) {
            return thrown.what();
        } catch (...) {
            return "an exception of an unknown type";
        }
#else
        function_(argument);
#endif
        return std::nullopt;
    }

private:
    Function function_;
};

template <class Argument, class Function>
std::unique_ptr<Callback<Argument>> make_callback(Function function) {
    return std::make_unique<CallbackOf<Argument, Function>>(std::move(function));
}

}  // namespace rdmaflags::detail
