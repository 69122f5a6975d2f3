#include "flow/units.hpp"

namespace rdmaflags::tool::lint {

void Units::add(std::string_view bytes) {
    const std::size_t number = units_.size();
    Part& unit = units_.emplace_back();
    unit.bytes = bytes;
    unit.ties = unpack_ties(bytes, catalog_);
    for (const auto& [symbol, where] : unit.ties.defined) {
        definers_[symbol].emplace(where, number);
    }
    for (const auto& [symbol, name] : unit.ties.called) {
        callers_[symbol].push_back(number);
    }
}

const Program& Units::program(std::size_t unit) {
    Part& part = units_[unit];
    if (part.program != nullptr) {
        return *part.program;
    }
    part.program = unpack_program(part.bytes, catalog_);
    for (const Function& function : part.program->functions) {
        if (function.symbol != nullptr) {
            part.definitions[*function.symbol] = &function;
        }
        function.visit_steps([&](const Step& step) {
            if (step.callee.symbol != nullptr) {
                std::vector<const Function*>& all = part.callers[*step.callee.symbol];
                if (all.empty() || all.back() != &function) {
                    all.push_back(&function);
                }
            }
        });
    }
    return *part.program;
}

bool Units::has_more_for(std::size_t unit) const {
    return any_of(ties(unit).wanted, [&](const auto& one) { return definers_.count(one.first); }) ||
           any_of(ties(unit).offered, [&](const auto& one) { return callers_.count(one.first); });
}

const Function* Units::definition(const std::string& symbol) {
    const auto found = definers_.find(symbol);
    if (found == definers_.end() || found->second.size() != 1) {
        return nullptr;
    }
    const std::size_t unit = found->second.begin()->second;
    program(unit);
    return units_[unit].definitions.at(symbol);
}

std::vector<const Function*> Units::callers(const std::string& symbol) {
    std::vector<const Function*> all;
    for (const std::size_t unit :
         callers_.count(symbol) != 0 ? callers_.at(symbol) : std::vector<std::size_t>{}) {
        program(unit);
        const std::vector<const Function*>& some = units_[unit].callers.at(symbol);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace rdmaflags::tool::lint
