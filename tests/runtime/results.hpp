// For tests of calls that return a Result.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <rdmaflags/error.hpp>
#include <string>
#include <type_traits>
#include <utility>

#include "support/catch.hpp"

namespace testing {

/// The value. An error fails the test, where `*result` would abort the program.
template <class T>
T must(rdmaflags::Result<T> result) {
    if (!result) {
        FAIL(result.error().message());
    }
    return std::move(result).value();
}

/// The message of an error, which must have this code.
template <class T>
std::string refusal(const rdmaflags::Result<T>& result, int code) {
    REQUIRE_FALSE(result.has_value());
    INFO(result.error());
    CHECK(result.error().code() == code);
    return result.error().message();
}

/// What `work` writes to standard error.
template <class Work>
std::string standard_error_of(Work work) {
    const int real = ::dup(STDERR_FILENO);
    const int file = ::memfd_create("stderr", 0);
    ::dup2(file, STDERR_FILENO);
    work();
    ::dup2(real, STDERR_FILENO);
    char text[1024] = {};
    CHECK(::pread(file, text, sizeof(text) - 1, 0) >= 0);
    ::close(file);
    ::close(real);
    return text;
}

template <class T>
inline constexpr bool is_move_only =
    std::is_nothrow_move_constructible_v<T>&& std::is_nothrow_move_assignable_v<T> &&
    !std::is_copy_constructible_v<T> && !std::is_copy_assignable_v<T>;

/// Zeroed memory that starts on a page, and that an allocation with Fixed may replace.
class Pages {
public:
    static constexpr std::size_t size = 65536;

    Pages()
        : data_(::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
        REQUIRE(data_ != MAP_FAILED);
    }
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages() { ::munmap(data_, size); }

    [[nodiscard]] void* at(std::size_t offset = 0) const { return bytes() + offset; }
    [[nodiscard]] char* bytes() const { return static_cast<char*>(data_); }

private:
    void* data_;
};

}  // namespace testing
