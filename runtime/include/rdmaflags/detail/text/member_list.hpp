// The members of a struct that are to be printed, in the order of their addresses.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rdmaflags::detail {

class MemberList {
public:
    /// A member without an address, such as a bit-field, has the size 0.
    struct Entry {
        std::string_view path;
        std::string text;
        std::size_t offset;
        std::size_t size;
    };

    /// Of the arms of a union, the first to be added stays.
    void add(Entry&& entry) {
        auto place = entries_.begin();
        for (auto old = entries_.begin(); old != entries_.end(); ++old) {
            if (old->path == entry.path) {
                return;
            }
            if (old->offset < entry.offset + entry.size && entry.offset < old->offset + old->size) {
                // Nothing tells cb.send from cb.recv, so the union's name is the true one.
                if (!parent_of(entry.path).empty() &&
                    parent_of(entry.path) == parent_of(old->path)) {
                    old->path = parent_of(old->path);
                }
                return;
            }
            place = old->offset <= entry.offset ? old + 1 : place;
        }
        entries_.insert(place, std::move(entry));
    }

    /// "name{path: text, path: text}".
    [[nodiscard]] std::string text(const char* name) const {
        std::string text = name + std::string("{");
        for (const Entry& entry : entries_) {
            text.append(&entry == entries_.data() ? "" : ", ");
            text.append(entry.path).append(": ").append(entry.text);
        }
        return text += '}';
    }

private:
    static std::string_view parent_of(std::string_view path) noexcept {
        const std::size_t dot = path.rfind('.');
        return path.substr(0, dot == std::string_view::npos ? 0 : dot);
    }

    std::vector<Entry> entries_;
};

}  // namespace rdmaflags::detail
