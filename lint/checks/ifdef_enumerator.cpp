#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/subject.hpp"

namespace rdmaflags::tool::lint {

void check_ifdef_enumerator(const Written& unit) {
    for (const Question& question : unit.program.questions) {
        const std::string message = fmt::format(
            "{} is an enumerator, which the preprocessor can't see, so {}", question.enumerator,
            question.is_hidden ? "it is replaced by 0 though this release has it"
                               : "this takes it to be missing though this release has it");
        unit.verdicts.fault(question.enumerator, {question.site, message});
    }
}

}  // namespace rdmaflags::tool::lint
