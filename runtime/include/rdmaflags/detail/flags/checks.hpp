// Reports a mistake that is in a value, and not in a type. docs/checks.md describes the levels.
//
// Files of one program may have different levels. So each function that checks, and each of ours
// that calls one, is always_inline, and leaves the linker no copy to choose from.
#pragma once

#include <cstdint>
#include <cstdio>
#include <rdmaflags/detail/flags/inlining.hpp>
#include <rdmaflags/detail/flags/installed.hpp>

#ifndef RDMAFLAGS_CHECKS
#ifdef __OPTIMIZE__
#define RDMAFLAGS_CHECKS 1
#else
#define RDMAFLAGS_CHECKS 2
#endif
#elif RDMAFLAGS_CHECKS < 0 || RDMAFLAGS_CHECKS > 2
#error "RDMAFLAGS_CHECKS must be 0, 1 or 2"
#endif

// RDMAFLAGS_DETAIL_WARNING declares a function whose call is a warning, unless the optimiser has
// removed it. RDMAFLAGS_DETAIL_WARN_BY makes such a call, and RDMAFLAGS_DETAIL_WARN does both.
#if defined(__clang__) || defined(__NVCC__)
#define RDMAFLAGS_DETAIL_WARNING(NAME, TEXT)                                       \
    [[gnu::warning(TEXT), gnu::noinline, gnu::const]] static int NAME() noexcept { \
        int opaque = 0;                                                            \
        __asm__("" : "+r"(opaque));                                                \
        return opaque;                                                             \
    }
#define RDMAFLAGS_DETAIL_WARN_BY(CALL) __asm__ volatile("" : : "r"(CALL))
#define RDMAFLAGS_DETAIL_WARN(TEXT, NUMBER)   \
    struct Mistake {                          \
        RDMAFLAGS_DETAIL_WARNING(found, TEXT) \
    };                                        \
    RDMAFLAGS_DETAIL_WARN_BY(Mistake::found())
#else
// g++ warns of a call as it starts to choose instructions. Only then does it learn this number,
// which is never so high, and it drops the call again. So the function needs no body, which g++
// would leave in the object even where nothing is wrong.
extern "C" [[gnu::const]] unsigned __builtin_dwarf_sp_column();
#define RDMAFLAGS_DETAIL_WARNING(NAME, TEXT) \
    [[gnu::warning(TEXT), gnu::const]] static int NAME() noexcept;
#define RDMAFLAGS_DETAIL_WARN_BY(CALL)      \
    if (__builtin_dwarf_sp_column() == ~0U) \
    __asm__ volatile("" : : "r"(CALL))
#define RDMAFLAGS_DETAIL_WARN(TEXT, NUMBER) RDMAFLAGS_DETAIL_WARN_AS(TEXT, NUMBER)
#define RDMAFLAGS_DETAIL_WARN_AS(TEXT, NUMBER)                                           \
    [[gnu::warning(TEXT), gnu::const]] extern int rdmaflags_mistake_##NUMBER() noexcept; \
    RDMAFLAGS_DETAIL_WARN_BY(rdmaflags_mistake_##NUMBER())
#endif

/// Whether the optimiser knows the variable to be true. nvcc would answer before the optimiser has
/// run, except in a constexpr function.
#if defined(__NVCC__) && defined(__OPTIMIZE__)
#define RDMAFLAGS_DETAIL_IS_SURELY(VARIABLE) ::rdmaflags::detail::is_surely(VARIABLE)
#else
#define RDMAFLAGS_DETAIL_IS_SURELY(VARIABLE) (__builtin_constant_p(VARIABLE) && (VARIABLE))
#endif

/// A statement. If the optimiser finds WRONG to be true, the literal WARNING is a warning. At level
/// 2, if it is true at run time, the C string LINE is printed. Neither may have a side effect.
#define RDMAFLAGS_DETAIL_CHECK(WRONG, WARNING, LINE)         \
    do {                                                     \
        if constexpr (RDMAFLAGS_CHECKS > 0) {                \
            const bool is_wrong = (WRONG);                   \
            if (RDMAFLAGS_DETAIL_IS_SURELY(is_wrong)) {      \
                RDMAFLAGS_DETAIL_WARN(WARNING, __COUNTER__); \
            }                                                \
            if (RDMAFLAGS_CHECKS > 1 && is_wrong) {          \
                ::rdmaflags::detail::report_once(LINE);      \
            }                                                \
        }                                                    \
    } while (false)

/// Follows a function's parameters. clang then warns at each call whose arguments make WRONG true
/// as a constant expression, even without optimising.
#if RDMAFLAGS_CHECKS > 0 && defined(__clang__) && !defined(__NVCC__)
#define RDMAFLAGS_DETAIL_WARN_IF(WRONG, WARNING) \
    __attribute__((diagnose_if(WRONG, WARNING, "warning")))
#else
#define RDMAFLAGS_DETAIL_WARN_IF(WRONG, WARNING)
#endif

#define RDMAFLAGS_DETAIL_LACKS \
    "the installed release lacks a flag that is given here, and may ignore it"

/// Follows the parameters of a function that calls `check_flags<Sets...>(VALUE)`.
#define RDMAFLAGS_DETAIL_CHECKS_FLAGS(VALUE, ...)                                    \
    RDMAFLAGS_DETAIL_WARN_IF((::rdmaflags::detail::any_lacking<__VA_ARGS__>(VALUE)), \
                             RDMAFLAGS_DETAIL_LACKS)

namespace rdmaflags::detail {

RDMAFLAGS_DETAIL_INLINED constexpr bool is_surely(bool condition) noexcept {
    return __builtin_constant_p(condition) != 0 && condition;
}

/// It has no address unless some file of the program includes <rdmaflags/check_handler.hpp>.
[[gnu::weak, gnu::visibility("default")]] extern void (*check_handler)(const char*);

/// Reports a line unless it has been reported before, or too many others have. It is hidden, since
/// g++ would otherwise make the table a unique symbol, which keeps a plugin from being unloaded.
[[gnu::cold, gnu::visibility("hidden")]] inline void report_once(const char* line) noexcept {
    static std::uint64_t printed[256];
    std::uint64_t hash = 1;
    for (const char* c = line; *c != '\0'; ++c) {
        hash = mix(hash, static_cast<unsigned char>(*c));
    }
    for (std::uint64_t& slot : printed) {
        std::uint64_t seen = 0;
        if (__atomic_compare_exchange_n(&slot, &seen, hash, false, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED)) {
            const auto handler = &check_handler == nullptr
                                     ? nullptr
                                     : __atomic_load_n(&check_handler, __ATOMIC_ACQUIRE);
            if (handler != nullptr) {
                handler(line);
            } else {
                static_cast<void>(std::fprintf(stderr, "rdmaflags: %s\n", line));
            }
            return;
        }
        if (seen == hash) {
            return;
        }
    }
}

/// The named bits that the installed release lacks. None, if that is not known.
template <class Enum, class = void>
inline constexpr std::uint64_t lacking_bits = 0;
template <class Enum>
inline constexpr std::uint64_t lacking_bits<Enum, IfVerified<Enum>> =
    named_bits<Enum> & ~installed_bits<Enum>;

template <class Set, class... OtherSets, class T>
constexpr bool any_lacking([[maybe_unused]] T value) noexcept {
    if constexpr (std::is_convertible_v<T, Set>) {
        return (Set(value).bits() & lacking_bits<typename Set::enum_type>) != 0;
    } else {
        return (any_lacking<OtherSets>(value) || ...);
    }
}

template <class Enum>
constexpr std::size_t index_of_bit(std::uint64_t bit) noexcept {
    std::size_t index = 0;
    while (Description<Enum>::members[index].value != bit) {
        ++index;
    }
    return index;
}

/// Single spaces part the words. The compiler reads one string far faster than an array of them.
constexpr const char* word_at(const char* words, std::size_t index) noexcept {
    for (; index != 0; ++words) {
        index -= *words == ' ' ? 1 : 0;
    }
    return words;
}

/// `release` ends at a space, and is "?" if it is unknown.
[[gnu::cold]] inline void report_lacking(const char* package, const char* name, const char* c_name,
                                         const char* release) noexcept {
    char line[512];
    const int size =
        std::snprintf(line, sizeof(line), "the installed %s lacks %s (%s), and may ignore it",
                      package, name, c_name);
    const auto length = static_cast<int>(__builtin_strcspn(release, " ?"));
    if (const auto used = static_cast<std::size_t>(size); length != 0 && used < sizeof(line)) {
        static_cast<void>(std::snprintf(line + used, sizeof(line) - used, "; %s %.*s has it",
                                        package, length, release));
    }
    report_once(line);
}

/// A class, so that the warning shows the flag's name.
template <auto Flag>
struct Lacking {
    RDMAFLAGS_DETAIL_WARNING(flag, RDMAFLAGS_DETAIL_LACKS)
};

template <class Enum, std::uint64_t Lacked>
RDMAFLAGS_DETAIL_INLINED inline void check_each([[maybe_unused]] std::uint64_t bits) noexcept {
    if constexpr (Lacked != 0) {
        constexpr std::uint64_t bit = Lacked & (0 - Lacked);
        const bool is_given = (bits & bit) != 0;
        if (RDMAFLAGS_DETAIL_IS_SURELY(is_given)) {
            RDMAFLAGS_DETAIL_WARN_BY(Lacking<static_cast<Enum>(bit)>::flag());
        }
        if (RDMAFLAGS_CHECKS > 1 && is_given) {
            // Constants, so that the program refers to no table.
            constexpr std::size_t index = index_of_bit<Enum>(bit);
            constexpr const char* package = Installed<Enum>::package;
            constexpr const char* name = Description<Enum>::members[index].name;
            constexpr const char* c_name = Description<Enum>::members[index].c_name;
            constexpr const char* release = word_at(Installed<Enum>::first_releases, index);
            report_lacking(package, name, c_name, release);
        }
        check_each<Enum, Lacked - bit>(bits);
    }
}

/// Reports each flag of `value` that the installed release lacks. It is of one of the sets.
template <class Set, class... OtherSets, class T>
RDMAFLAGS_DETAIL_INLINED inline void check_flags([[maybe_unused]] T value) noexcept {
    if constexpr (!std::is_convertible_v<T, Set>) {
        (check_flags<OtherSets>(value), ...);
    } else if constexpr (RDMAFLAGS_CHECKS > 0) {
        using Enum = typename Set::enum_type;
        check_each<Enum, lacking_bits<Enum>>(Set(value).bits());
    }
}

}  // namespace rdmaflags::detail
