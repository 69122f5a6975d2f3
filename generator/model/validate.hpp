// What makes a model safe to render. Every model passes here, whether scanned, read or merged.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/model.hpp"

namespace rdmaflags::tool {

inline constexpr std::size_t api_limit = 256;
inline constexpr std::size_t release_limit = 256;
inline constexpr std::size_t name_limit = 255;
inline constexpr std::size_t member_limit = 4096;
/// As many as detail::highest_rank can order.
inline constexpr std::size_t c_enumerator_limit = 16;

/// `origin` starts each message.
void validate(const Model& model, const std::string& origin);

/// Refuses a version of a file's format that was never released, and says so if it is a later one.
void check_format(std::uint64_t found, std::uint64_t known, const std::string& file);

// The rules reader uses these too, since it can name the line.
bool is_width(std::uint64_t width);
bool is_cpp_name(std::string_view name);
/// Whether it can name a typed call, beside the functions that each API's namespace has.
bool is_call_name(std::string_view name);
/// Whether it can be a namespace and a header beside the core's.
bool is_api_name(std::string_view name);
bool is_header_name(std::string_view name);
/// For a package or a release, which go into string literals.
bool is_label(std::string_view text);

}  // namespace rdmaflags::tool
