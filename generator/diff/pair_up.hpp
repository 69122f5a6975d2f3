#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// Calls `visit(old, new)` for each pair, with null for one that has no partner. `keys_of` gives an
/// item's identities, and the first that finds a free partner counts.
template <class T, class KeysOf, class Visit>
void pair_up(const std::vector<T>& olds, const std::vector<T>& news, KeysOf keys_of, Visit visit) {
    std::unordered_map<std::string, const T*> by_key;
    for (const T& item : news) {
        for (std::string& key : keys_of(item)) {
            by_key.emplace(std::move(key), &item);
        }
    }
    std::vector<const T*> partners(olds.size());
    std::unordered_set<const T*> taken;
    // Everyone's first key goes before anyone's others.
    for (const bool first_only : {true, false}) {
        for (std::size_t i = 0; i < olds.size(); ++i) {
            for (const std::string& key : partners[i] == nullptr ? keys_of(olds[i]) : Strings()) {
                const auto found = by_key.find(key);
                if (found != by_key.end() && taken.insert(found->second).second) {
                    partners[i] = found->second;
                }
                if (first_only || partners[i] != nullptr) {
                    break;
                }
            }
        }
    }
    for (std::size_t i = 0; i < olds.size(); ++i) {
        visit(&olds[i], partners[i]);
    }
    for (const T& item : news) {
        if (taken.count(&item) == 0) {
            visit(nullptr, &item);
        }
    }
}

}  // namespace rdmaflags::tool
