// The text of the files that have findings.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rdmaflags::tool::lint {

class Text {
public:
    explicit Text(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] unsigned lines() const { return static_cast<unsigned>(starts_.size()); }
    /// Lines count from 1. Past the last, this is the size.
    [[nodiscard]] std::size_t start_of(unsigned line) const;
    [[nodiscard]] unsigned line_at(std::size_t offset) const;
    /// Without its end. Empty if there is no such line.
    [[nodiscard]] std::string_view line(unsigned number) const;

private:
    std::string bytes_;
    std::vector<std::size_t> starts_;
};

/// Reads each file once. One that can't be read is empty.
class Texts {
public:
    const Text& of(const std::string& file);

private:
    std::map<std::string, Text> texts_;
};

/// Of UTF-8.
std::size_t characters_in(std::string_view text);

}  // namespace rdmaflags::tool::lint
