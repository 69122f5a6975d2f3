// Where a value is held.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "support/text.hpp"

namespace rdmaflags::tool::lint {

/// A variable, or something that it leads to.
struct Place {
    static constexpr int nowhere = -1;

    int variable = nowhere;
    /// A row of ".member", "*" for what a pointer points to, and "[]" for some element.
    std::string path;

    explicit operator bool() const { return variable != nowhere; }
    [[nodiscard]] Place operator+(std::string_view more) const {
        return {variable, path + std::string(more)};
    }
    [[nodiscard]] Place member(const std::string& name) const { return *this + ('.' + name); }
    /// Whether the other is this place, is in it, or is reached through it.
    [[nodiscard]] bool covers(const Place& other) const {
        return variable == other.variable && *this && starts_with(other.path, path) &&
               (other.path.size() == path.size() || !is_identifier_char(other.path[path.size()]));
    }
    /// The same, but not through a pointer.
    [[nodiscard]] bool holds(const Place& other) const {
        return covers(other) && other.path.find('*', path.size()) == std::string::npos;
    }
    [[nodiscard]] bool is_behind_pointer() const { return path.find('*') != std::string::npos; }
    /// The path from here to a place that this covers.
    [[nodiscard]] std::string_view path_to(const Place& inner) const {
        return std::string_view(inner.path).substr(path.size());
    }
    /// The struct that has this place at that path.
    [[nodiscard]] Place holder_of(const std::string& member) const {
        return {variable, path.substr(0, path.size() - member.size() - 1)};
    }
    /// Empty for a variable.
    [[nodiscard]] std::string_view last_member() const {
        const std::size_t dot = path.rfind('.');
        return dot == std::string::npos ? "" : std::string_view(path).substr(dot + 1);
    }

    friend bool operator==(const Place& a, const Place& b) {
        return a.variable == b.variable && a.path == b.path;
    }
    friend bool operator!=(const Place& a, const Place& b) { return !(a == b); }
    friend bool operator<(const Place& a, const Place& b) {
        return std::tie(a.variable, a.path) < std::tie(b.variable, b.path);
    }
};

/// Visits each entry whose place covers this one or is covered by it.
template <class Item, class Visit>
void visit_overlapping(const std::map<Place, Item>& items, const Place& place, Visit visit) {
    for (std::size_t end = 0; end < place.path.size();
         end = place.path.find_first_of(".*[", end + 1)) {
        if (const auto at = items.find({place.variable, place.path.substr(0, end)});
            at != items.end()) {
            visit(at->first, at->second);
        }
    }
    for (auto at = items.lower_bound(place);
         at != items.end() && at->first.variable == place.variable &&
         starts_with(at->first.path, place.path);
         ++at) {
        if (place.covers(at->first)) {
            visit(at->first, at->second);
        }
    }
}

/// A set of places that also answers for what is within or around them.
class Places {
public:
    /// Gives whether it is new.
    bool add(const Place& place) { return place && places_.emplace(place, true).second; }

    [[nodiscard]] bool overlap(const Place& place) const {
        bool found = false;
        visit_overlapping(places_, place, [&](const Place&, bool) { found = true; });
        return found;
    }
    [[nodiscard]] bool cover(const Place& place) const {
        bool found = false;
        visit_overlapping(places_, place,
                          [&](const Place& one, bool) { found |= one.covers(place); });
        return found;
    }

private:
    std::map<Place, bool> places_;
};

}  // namespace rdmaflags::tool::lint
