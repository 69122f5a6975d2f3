#include "checks/verdicts.hpp"

#include <set>

namespace rdmaflags::tool::lint {
namespace {

Remark remark_at(const Site& site, const std::string& message) {
    const std::string_view text = site.file->text.substr(0, site.begin);
    const std::string_view start = text.substr(text.find_last_of("\r\n") + 1);
    return {site.file->path, site.line, static_cast<unsigned>(start.size() + 1), message};
}

}  // namespace

void Verdicts::fault(const std::string& about, Fault fault) {
    Key key(check_, fault.site.file, fault.site.begin, about);
    if (fault.site.file != nullptr && is_in_order_.try_emplace(key, false).second) {
        faults_.emplace_back(std::move(key), std::move(fault));
    }
}

void Verdicts::in_order(const Site& site, const std::string& about) {
    is_in_order_[{check_, site.file, site.begin, about}] = true;
}

std::vector<Finding> Verdicts::findings() const {
    std::vector<Finding> findings;
    std::map<std::tuple<const SourceFile*, unsigned, std::string>, std::string_view> causes;
    for (const auto& [key, fault] : faults_) {
        const std::string_view check = std::get<0>(key);
        if (is_in_order_.at(key)) {
            continue;
        }
        if (fault.cause) {
            const auto& [call, bit] = *fault.cause;
            if (causes.try_emplace({call.file, call.begin, bit}, check).first->second != check) {
                continue;
            }
        }
        Finding& finding = findings.emplace_back(
            Finding{std::string(check), remark_at(fault.site, fault.message), {}, fault.proposal});
        if (fault.other_site.file != nullptr) {
            finding.notes.push_back(remark_at(fault.other_site, fault.note));
            finding.proposal.call = finding.notes.back();
        }
    }
    return findings;
}

}  // namespace rdmaflags::tool::lint
