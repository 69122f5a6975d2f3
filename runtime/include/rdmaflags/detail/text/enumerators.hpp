// The names of a plain C enum, with the values that the installed header gives them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace rdmaflags::detail {

/// As a template argument, it gives each source file a copy of its own. So the linker can't hand
/// one release's names or layouts to code that was compiled against another.
namespace {  // NOLINT(cert-dcl59-cpp,google-build-namespaces,misc-anonymous-namespace-in-header)
struct ThisFile;
}  // namespace

struct Enumerator {
    /// Null if the installed header lacks it.
    const char* c_name;
    std::int64_t value;
};

template <class Enum, class Probe>
constexpr Enumerator enumerator([[maybe_unused]] const char* c_name,
                                [[maybe_unused]] Probe probe) noexcept {
    if constexpr (std::is_invocable_v<Probe, Enum>) {
        return {c_name, static_cast<std::int64_t>(probe(Enum{}))};
    } else {
        return {nullptr, 0};
    }
}

/// Specialised by <rdmaflags/API/describe.hpp>. An enum is known by one of its enumerators, so it
/// may be anonymous, or missing from the installed release.
template <class Enum, class File, class = void>
struct Enumerators {};

template <class T, class File, class = void>
inline constexpr bool has_enumerators = false;
template <class T, class File>
inline constexpr bool has_enumerators<T, File, std::void_t<decltype(Enumerators<T, File>::all)>> =
    true;

/// The first name that has the value, or an empty one.
template <class File, class Enum>
constexpr std::string_view find_name([[maybe_unused]] Enum value) noexcept {
    if constexpr (has_enumerators<Enum, File>) {
        for (const Enumerator& one : Enumerators<Enum, File>::all) {
            if (one.value == static_cast<std::int64_t>(value) && one.c_name != nullptr) {
                return one.c_name;
            }
        }
    }
    return "";
}

}  // namespace rdmaflags::detail

/// For use inside a specialisation of `Enumerators`.
#define RDMAFLAGS_DETAIL_ENUMERATOR(NAME) \
    enumerator<Enum>(#NAME, [](auto e) -> decltype(decltype(e)::NAME) { return decltype(e)::NAME; })
