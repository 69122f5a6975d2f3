#include "parse/reader.hpp"

#include "parse/lower.hpp"
#include "parse/questions.hpp"

namespace rdmaflags::tool::lint {

Reader make_reader(clang::Preprocessor& preprocessor, const Catalog& catalog,
                   const Checks& checks) {
    auto listener = std::make_unique<Questions>(preprocessor);
    const Questions* questions = listener.get();
    preprocessor.addPPCallbacks(std::move(listener));
    return [questions, &catalog, &checks](clang::ASTContext& context) {
        Unit unit(context, catalog);
        questions->add_to(unit);
        Survey survey(unit);
        for (std::size_t index = 0; !unit.waiting.empty(); ++index) {
            Function function = lower(unit, survey, *unit.waiting.front());
            function.program = &unit.program;
            unit.program.functions[index] = std::move(function);
            unit.waiting.pop_front();
        }
        return report_on(unit.program, catalog, checks);
    };
}

}  // namespace rdmaflags::tool::lint
