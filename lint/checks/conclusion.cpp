#include "checks/conclusion.hpp"

namespace rdmaflags::tool::lint {

Conclusion conclude(const std::vector<FileReport>& reports, const Catalog& /*catalog*/,
                    const Checks& /*checks*/) {
    Conclusion conclusion;
    for (const FileReport& report : reports) {
        conclusion.findings.insert(conclusion.findings.end(), report.findings.begin(),
                                   report.findings.end());
    }
    return conclusion;
}

}  // namespace rdmaflags::tool::lint
