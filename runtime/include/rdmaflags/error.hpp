// Why a call of the runtime failed.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <iosfwd>
#include <rdmaflags/result.hpp>
#include <string>
#include <utility>

namespace rdmaflags {

class Error {
public:
    Error(std::string message, int code) noexcept : message_(std::move(message)), code_(code) {}

    /// The C call, its flags and the cause: `ibv_reg_mr(Hugetlb): Hugetlb needs OnDemand`.
    [[nodiscard]] const std::string& message() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return message_;
    }
    /// A `ucs_status_t`, which is negative, or for verbs an `errno`, which is positive.
    [[nodiscard]] int code() const noexcept { return code_; }

    template <class Traits>
    friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                        const Error& error) {
        return out << error.message_;
    }

private:
    std::string message_;
    int code_;
};

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
