#include "source/texts.hpp"

#include <algorithm>

#include "support/files.hpp"

namespace rdmaflags::tool::lint {

Text::Text(std::string bytes) : bytes_(std::move(bytes)) {
    for (std::size_t at = 0; at < bytes_.size();) {
        starts_.push_back(at);
        at = std::min(bytes_.find('\n', at), bytes_.size()) + 1;
    }
}

std::size_t Text::start_of(unsigned line) const {
    return line - 1 < starts_.size() ? starts_[line - 1] : bytes_.size();
}

unsigned Text::line_at(std::size_t offset) const {
    return static_cast<unsigned>(std::upper_bound(starts_.begin(), starts_.end(), offset) -
                                 starts_.begin());
}

std::string_view Text::line(unsigned number) const {
    const std::string_view rest = std::string_view(bytes_).substr(start_of(number));
    return rest.substr(0, rest.find_first_of("\r\n"));
}

const Text& Texts::of(const std::string& file) {
    const auto known = texts_.find(file);
    return known != texts_.end()
               ? known->second
               : texts_.emplace(file, read_start(file, 1024 * mebibyte)).first->second;
}

std::size_t characters_in(std::string_view text) {
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    }));
}

}  // namespace rdmaflags::tool::lint
