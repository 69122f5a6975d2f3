#include "scan/macro_values.hpp"

#include <fmt/format.h>

#include <set>

#include "scan/libclang.hpp"
#include "scan/types.hpp"
#include "support/bits.hpp"

namespace rdmaflags::tool {
namespace {

constexpr std::string_view probe_prefix = "rdmaflags_probe_";

}  // namespace

void read_value(CXCursor declaration, Constant& constant) {
    const Variable variable = TypeNames().describe("", RDMAFLAGS_CLANG(getCursorType)(declaration));
    CXEvalResult result = RDMAFLAGS_CLANG(Cursor_Evaluate)(declaration);
    if (result == nullptr) {
        return;
    }
    if (variable.width != 0 && RDMAFLAGS_CLANG(EvalResult_getKind)(result) == CXEval_Int) {
        constant.width = variable.width;
        // A negative int comes with its sign spread over the upper half.
        constant.value =
            RDMAFLAGS_CLANG(EvalResult_getAsUnsigned)(result) & all_bits_of(constant.width);
    }
    RDMAFLAGS_CLANG(EvalResult_dispose)(result);
}

void evaluate_macros(std::vector<Constant>& macros, const std::vector<std::size_t>& chosen,
                     const std::string& includes, const Strings& arguments) {
    std::vector<std::size_t> pending = chosen;
    const auto first_line = 1 + std::count(includes.begin(), includes.end(), '\n');
    while (!pending.empty()) {
        std::string source = includes;
        for (std::size_t i = 0; i < pending.size(); ++i) {
            source += fmt::format("static const __typeof__(({0})) {1}{2} = ({0});\n",
                                  macros[pending[i]].name, probe_prefix, i);
        }
        source += fmt::format("int {}{};\n", probe_prefix, pending.size());
        const TranslationUnit unit(source, arguments, TranslationUnit::Macros::Skip);

        // clang may give a value to an expression that it has repaired.
        std::set<std::size_t> broken;
        for (const Diagnostic& error : unit.errors()) {
            if (error.source_line >= first_line) {
                broken.insert(static_cast<std::size_t>(error.source_line - first_line));
            }
        }
        std::size_t reached = 0;
        for (const CXCursor& cursor : children_of(unit.root())) {
            const std::string name = cursor.kind == CXCursor_VarDecl ? name_of(cursor) : "";
            if (starts_with(name, probe_prefix)) {
                reached = std::stoul(name.substr(probe_prefix.size()));
                if (reached < pending.size() && broken.count(reached) == 0) {
                    read_value(cursor, macros[pending[reached]]);
                }
            }
        }
        // A macro that opens a bracket through another one swallows the rest. Go on after it.
        const auto culprit = broken.lower_bound(reached);
        const std::size_t done = culprit == broken.end() ? pending.size() : *culprit + 1;
        pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(
                                                             std::min(done, pending.size())));
    }
}

}  // namespace rdmaflags::tool
