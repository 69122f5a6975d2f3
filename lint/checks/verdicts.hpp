// What the checks say about one function.
#pragma once

#include <optional>
#include <set>

#include "flow/graph.hpp"
#include "report/finding.hpp"

namespace rdmaflags::tool::lint {

struct Fault {
    struct Note {
        Site site;
        std::string text;
        /// If it is not the fault's, more notes show the calls between the two.
        const Frame* frame = nullptr;
    };

    Fault(const Site& where, std::string text) : site(where), message(std::move(text)) {}
    Fault(const Node& node, std::string text)
        : site(node.step.site), message(std::move(text)), frame(node.frame) {}

    /// The node may be null.
    Fault& note(const Node* node, std::string text) {
        if (node != nullptr) {
            notes.push_back({node->step.site, std::move(text), node->frame});
        }
        return *this;
    }

    Site site;
    std::string message;
    const Frame* frame = nullptr;
    std::vector<Note> notes;
    Proposal proposal;
    /// The call and the mask bit that it is about, if any. Only the first fault with a cause is
    /// reported, since one missing bit may break a call's rule too.
    std::optional<std::pair<Site, std::string>> cause;
};

Remark remark_at(const Site& site, std::string message);

/// A helper is seen once for each call, and a template once for each instance. What is written
/// there is a fault only if it is one every time, so the checks also say what they find in order.
class Verdicts {
public:
    /// A check, a site, and what tells apart that check's faults there.
    using Key = std::tuple<std::string_view, Site, std::string>;

    struct Entry {
        Key key;
        Finding finding;
        std::optional<std::pair<Site, std::string>> cause;
        /// If it has been moved out of helpers, those. `origin` is from before.
        std::vector<const Function*> helpers;
        Key origin;
    };

    /// What follows comes from this check.
    void begin(std::string_view check) { check_ = check; }
    void fault(const std::string& about, const Fault& fault);
    /// For a fault in what a call is given. Within a helper, it goes to the helper's call. It is
    /// dropped later if a helper has that fault whatever its caller does.
    void fault_of_caller(const std::string& about, Fault fault);
    void in_order(const Site& site, const std::string& about);

    std::vector<Entry> faults;
    std::set<Key> orderly;

private:
    std::string_view check_;
};

}  // namespace rdmaflags::tool::lint
