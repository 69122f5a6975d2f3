#include "model/dangling.hpp"

#include <unordered_map>
#include <unordered_set>

namespace rdmaflags::tool {
namespace {

class Unlinker {
public:
    explicit Unlinker(Model& model) : model_(model) {
        for (const Set& set : model.sets) {
            sets_.emplace(qualified_name(set), &set);
        }
    }

    void run() {
        const std::size_t reported = model_.unlinked.size();
        keep_if(model_.structs, [&](Struct& c_struct) { return prune(c_struct); });
        if (model_.unlinked.size() != reported) {
            sort_model(model_);
        }
    }

private:
    /// Null unless it is a set of the struct's API, or of one that this requires.
    [[nodiscard]] const Set* find_set(const std::string& name, const Struct& user) const {
        const auto found = sets_.find(name);
        const bool is_usable =
            found != sets_.end() &&
            (found->second->api == user.api ||
             contains(find_api(model_, user.api)->required_apis, found->second->api));
        return is_usable ? found->second : nullptr;
    }

    /// False if the whole struct must go.
    bool prune(Struct& c_struct) {
        const auto is_whole = [&](const std::string& c_name, const Strings& missing,
                                  const Releases& releases) {
            if (!missing.empty()) {
                model_.unlinked.push_back({c_struct.api, c_name,
                                           "it needs \"" + missing[0] + "\", which the model lacks",
                                           releases});
            }
            return missing.empty();
        };
        bits_.clear();
        if (const Set* mask = find_set(c_struct.mask_set, c_struct)) {
            for (const Member& member : mask->members) {
                bits_.insert(member.c_name);
            }
        } else if (!c_struct.mask_set.empty()) {
            return is_whole(c_struct.c_name, {c_struct.mask_set}, c_struct.releases);
        }
        keep_if(c_struct.accessors, [&](const Accessor& accessor) {
            return is_whole(c_struct.c_name + "::" + accessor.name, missing_for(accessor, c_struct),
                            accessor.releases);
        });
        return true;
    }

    [[nodiscard]] Strings missing_for(const Accessor& accessor, const Struct& owner) const {
        Strings missing;
        if ((accessor.slots.empty() || !accessor.bit.empty()) && bits_.count(accessor.bit) == 0) {
            missing.push_back(accessor.bit);
        }
        std::copy_if(accessor.displaces.begin(), accessor.displaces.end(),
                     std::back_inserter(missing),
                     [&](const std::string& bit) { return bits_.count(bit) == 0; });
        for (const Slot& slot : accessor.slots) {
            std::copy_if(slot.sets.begin(), slot.sets.end(), std::back_inserter(missing),
                         [&](const std::string& set) { return find_set(set, owner) == nullptr; });
        }
        return missing;
    }

    Model& model_;
    std::unordered_map<std::string, const Set*> sets_;
    /// Of the mask of the struct at hand.
    std::unordered_set<std::string_view> bits_;
};

}  // namespace

void unlink_dangling(Model& model) { Unlinker(model).run(); }

}  // namespace rdmaflags::tool
