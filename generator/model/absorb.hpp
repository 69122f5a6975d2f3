// What the parts of a merge share. An item of a newer release absorbs the same item of an older
// one.
#pragma once

#include <unordered_map>

#include "model/model.hpp"

namespace rdmaflags::tool {

inline void add_releases(Releases& releases, const Releases& more) {
    add_missing(releases, more);
    std::sort(releases.begin(), releases.end(), is_older);
}

/// Adds `more` to `items`. Of two with the same key, the newer stays and `absorb` gets the older.
template <class T, class Key, class Absorb>
void merge_items(std::vector<T>& items, std::vector<T>& more, Key key, Absorb absorb) {
    std::unordered_map<std::string, std::size_t> positions;
    for (std::size_t i = 0; i < items.size(); ++i) {
        positions.emplace(key(items[i]), i);
    }
    for (T& other : more) {
        const auto found = positions.find(key(other));
        if (found == positions.end()) {
            items.push_back(std::move(other));
            continue;
        }
        T& kept = items[found->second];
        if (!kept.releases.empty() && is_older(kept.releases.back(), other.releases.back())) {
            std::swap(kept, other);
        }
        absorb(kept, other);
        add_releases(kept.releases, other.releases);
    }
}

inline void fill_if_empty(std::string& kept, std::string& older) {
    if (kept.empty()) {
        kept = std::move(older);
    }
}

void absorb_struct(Struct& kept, Struct& older);
void absorb_call(Call& kept, Call& older);

}  // namespace rdmaflags::tool
