// Collects what the checks say about a translation unit.
#pragma once

#include <map>
#include <optional>

#include "flow/program.hpp"
#include "report/finding.hpp"

namespace rdmaflags::tool::lint {

struct Fault {
    Site site;
    std::string message;
    Site other_site;
    std::string note;
    Proposal proposal;
    /// The call and the mask bit that it is about, if any. Only the first fault with a cause is
    /// reported, since one missing bit may break a call's rule too.
    std::optional<std::pair<Site, std::string>> cause;
};

/// A helper is seen once for each call, and a template once for each instance. What is written
/// there is a fault only if it is one every time, so the checks also say what they find in order.
class Verdicts {
public:
    /// What follows comes from this check.
    void begin(std::string_view check) { check_ = check; }
    /// `about` tells apart the faults at one site.
    void fault(const std::string& about, Fault fault);
    void in_order(const Site& site, const std::string& about);

    [[nodiscard]] std::vector<Finding> findings() const;

private:
    using Key = std::tuple<std::string_view, const SourceFile*, unsigned, std::string>;

    std::string_view check_;
    std::vector<std::pair<Key, Fault>> faults_;
    /// True for what is in order, and false for a fault.
    std::map<Key, bool> is_in_order_;
};

}  // namespace rdmaflags::tool::lint
