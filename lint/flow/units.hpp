// The translation units of a build, for finding a function's definition and its callers.
#pragma once

#include <unordered_map>

#include "flow/archive.hpp"

namespace rdmaflags::tool::lint {

/// A unit's program is unpacked only when something needs it. A build may have no units at all.
class Units {
public:
    explicit Units(const Catalog& catalog) : catalog_(catalog) {}

    /// The bytes must outlive it. Units are numbered from 0, as they are added.
    void add(std::string_view bytes);

    [[nodiscard]] const Ties& ties(std::size_t unit) const { return units_[unit].ties; }
    const Program& program(std::size_t unit);
    /// Whether another unit has a definition or a caller that this one asks for.
    [[nodiscard]] bool has_more_for(std::size_t unit) const;
    /// Null unless it is defined in just one place, since a build may make many programs.
    const Function* definition(const std::string& symbol);
    /// In other units than its own.
    std::vector<const Function*> callers(const std::string& symbol);

private:
    struct Part {
        std::string_view bytes;
        Ties ties;
        std::unique_ptr<Program> program;
        std::unordered_map<std::string_view, const Function*> definitions;
        std::unordered_map<std::string_view, std::vector<const Function*>> callers;
    };

    const Catalog& catalog_;
    std::deque<Part> units_;
    /// For each symbol, a unit for each place where it is defined.
    std::unordered_map<std::string_view, std::map<std::string_view, std::size_t>> definers_;
    std::unordered_map<std::string_view, std::vector<std::size_t>> callers_;
};

}  // namespace rdmaflags::tool::lint
