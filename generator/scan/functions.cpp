#include "scan/functions.hpp"

#include <utility>

#include "scan/spelling.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

/// The text of a function's "@param name ..." paragraph, or of "@name: ..." as the kernel has it.
std::string parameter_comment(const Strings& lines, const std::string& name) {
    std::string found;
    bool inside = false;
    for (const std::string& line : lines) {
        if (starts_with(line, "@param") || line.empty() || starts_with(line, "@return")) {
            const auto words = identifiers_in(line);
            const auto named = std::find_if(words.begin(), words.end(), [](std::string_view word) {
                return !is_any_of(word, {"param", "in", "out", "inout"});
            });
            inside = named != words.end() && *named == name;
        } else if (starts_with(line, "@") && line.find(':') != std::string::npos) {
            inside = starts_with(line, '@' + name + ':');
        }
        if (inside) {
            found += line + '\n';
        }
    }
    return found;
}

/// The type of the function that is declared there, or that what is declared there points to.
std::optional<CXType> function_type_of(CXCursor cursor) {
    CXType type = cursor.kind == CXCursor_TypedefDecl
                      ? RDMAFLAGS_CLANG(getTypedefDeclUnderlyingType)(cursor)
                      : RDMAFLAGS_CLANG(getCursorType)(cursor);
    if (type.kind == CXType_Pointer) {
        type = RDMAFLAGS_CLANG(getPointeeType)(type);
    }
    const bool is_spelled_out = type.kind != CXType_Typedef && type.kind != CXType_Elaborated;
    const CXTypeKind real = RDMAFLAGS_CLANG(getCanonicalType)(type).kind;
    if ((real == CXType_FunctionProto || real == CXType_FunctionNoProto) &&
        (is_spelled_out || cursor.kind == CXCursor_FunctionDecl)) {
        return type;
    }
    return std::nullopt;
}

CallKind kind_of(CXCursor cursor) {
    if (cursor.kind == CXCursor_FunctionDecl) {
        return RDMAFLAGS_CLANG(Cursor_isFunctionInlined)(cursor) != 0 ? CallKind::Inline
                                                                      : CallKind::Function;
    }
    return cursor.kind == CXCursor_TypedefDecl ? CallKind::Callback : CallKind::Member;
}

/// What stands between the commas, from the bracket at `at` to its partner, which `at` ends after.
std::vector<Tokens> list_at(const Tokens& tokens, std::size_t& at) {
    std::vector<Tokens> items(1);
    for (int depth = 0; at < tokens.size();) {
        const std::string_view token = tokens[at++];
        depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
        if (depth == 0) {
            break;
        }
        if (token == "," && depth == 1) {
            items.emplace_back();
        } else if (token != "(" && token != ")") {
            items.back().push_back(token);
        }
    }
    return items.size() == 1 && items[0].empty() ? std::vector<Tokens>() : items;
}

}  // namespace

std::optional<Function> FunctionReader::read(std::string name, CXCursor cursor) const {
    const std::optional<CXType> type = function_type_of(cursor);
    if (!type) {
        return std::nullopt;
    }
    Function function;
    function.name = std::move(name);
    function.kind = kind_of(cursor);
    function.result = types_.describe("", RDMAFLAGS_CLANG(getResultType)(*type));
    function.is_variadic = RDMAFLAGS_CLANG(getCanonicalType)(*type).kind == CXType_FunctionProto &&
                           RDMAFLAGS_CLANG(isFunctionTypeVariadic)(*type) != 0;

    // A result that points to a function has parameters too, and those come first.
    std::vector<CXCursor> declared = children_of(cursor);
    keep_if(declared, [](const CXCursor& child) { return child.kind == CXCursor_ParmDecl; });
    const auto count = static_cast<unsigned>(std::max(RDMAFLAGS_CLANG(getNumArgTypes)(*type), 0));
    const Strings comment = count == 0 ? Strings() : split(comment_above_(cursor), '\n');
    for (unsigned i = 0; i < count; ++i) {
        Variable parameter = types_.describe(
            declared.size() < count ? "" : name_of(declared[declared.size() - count + i]),
            RDMAFLAGS_CLANG(getArgType)(*type, i));
        if (parameter.width != 0 || !parameter.pointee.empty()) {
            parameter.comment = parameter_comment(comment, parameter.name);
        }
        function.parameters.push_back(std::move(parameter));
    }
    return function;
}

std::optional<Function> FunctionReader::read_macro(std::string name,
                                                   std::string_view definition) const {
    const Tokens tokens = tokens_of(definition);
    std::size_t at = 0;
    const std::vector<Tokens> parameters = list_at(tokens, at);
    const auto is_bracket = [&](std::string_view bracket) {
        return at < tokens.size() && tokens[at] == bracket;
    };
    while (is_bracket("(")) {
        ++at;
    }
    const auto callee =
        at < tokens.size() ? functions_.find(std::string(tokens[at++])) : functions_.end();
    if (callee == functions_.end() || !is_bracket("(")) {
        return std::nullopt;
    }
    const std::vector<Tokens> arguments = list_at(tokens, at);
    while (is_bracket(")")) {
        ++at;
    }
    std::optional<Function> function = read(std::move(name), callee->second);
    if (at != tokens.size() || !function) {
        return std::nullopt;
    }
    const std::vector<Variable> taken = std::exchange(function->parameters, {});
    for (const Tokens& parameter : parameters) {
        const auto position = static_cast<std::size_t>(
            std::find(arguments.begin(), arguments.end(), parameter) - arguments.begin());
        if (parameter.size() != 1 || position >= std::min(arguments.size(), taken.size())) {
            return std::nullopt;
        }
        function->parameters.push_back(taken[position]);
        function->parameters.back().name = parameter[0];
    }
    function->kind = CallKind::Macro;
    function->is_variadic = false;
    return function;
}

}  // namespace rdmaflags::tool
