// How the runtime words its errors. What asks a tree or a release is static; see apart.hpp.
#pragma once

#include <rdmaflags/detail/runtime/apart.hpp>
#include <rdmaflags/error.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/verify.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace rdmaflags::detail {

[[gnu::cold]] inline Error call_error(std::string_view call, std::string_view arguments,
                                      std::string_view cause, int code) {
    std::string message(call);
    message.append("(").append(arguments).append("): ").append(cause);
    return {std::move(message), code};
}

template <class Enum>
[[gnu::cold]] static Error call_error(std::string_view call, Flags<Enum> flags,
                                      std::string_view cause, int code) {
    return call_error(call, rdmaflags::text(flags).view(), cause, code);
}

/// The members that the installed header lacks, which its library might ignore silently. A bit
/// without a name is not among them: it may belong to a newer release, or to a vendor's.
template <class Enum>
static constexpr Flags<Enum> lacking(Flags<Enum> flags) noexcept {
    return flags & (Flags<Enum>::all() - supported<Enum>());
}

template <class Enum>
[[gnu::cold]] static Error lacking_error(std::string_view call, Flags<Enum> flags,
                                         std::string_view library, int code) {
    std::string cause = "the installed ";
    cause.append(library).append(" lacks ").append(rdmaflags::text(lacking(flags)).view());
    cause.append(" (").append(rdmaflags::text(lacking(flags), Style::C).view()).append(")");
    return call_error(call, flags, cause, code);
}

/// "a, b, c", or "none".
inline std::string comma_list(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list.empty() ? "none" : list;
}

}  // namespace rdmaflags::detail
