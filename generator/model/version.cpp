#include "model/version.hpp"

#include <fmt/format.h>

#include <charconv>

namespace rdmaflags::tool {
namespace {

constexpr std::int64_t version_radix = 1000;

}  // namespace

std::optional<std::int64_t> version_number(const std::string& release, std::size_t parts) {
    Strings texts = split(release, '.');
    texts.resize(parts);
    std::int64_t version = 0;
    for (const std::string& text : texts) {
        std::uint16_t number = 0;
        const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
        if (read.ec != std::errc() || number >= version_radix ||
            version > INT64_MAX / version_radix / version_radix) {
            return std::nullopt;
        }
        version = version * version_radix + number;
    }
    return version;
}

std::string version_expression(const Strings& macros) {
    std::string text;
    for (const std::string& macro : macros) {
        text = text.empty() ? macro : fmt::format("({} * {} + {})", text, version_radix, macro);
    }
    return text;
}

std::string condition_for(const LaterHeader& header, const Strings& version_macros) {
    std::string is_there = fmt::format("__has_include(<{}>)", header.name);
    const auto since = version_number(header.since, version_macros.size());
    if (version_macros.empty() || !since) {
        return is_there;
    }
    return fmt::format("{} >= {} && {}", version_expression(version_macros), *since, is_there);
}

}  // namespace rdmaflags::tool
