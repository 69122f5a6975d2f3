#include "scan/collector.hpp"

#include <future>
#include <unordered_map>

#include "scan/comments.hpp"
#include "scan/functions.hpp"
#include "scan/macro_values.hpp"
#include "scan/spelling.hpp"
#include "scan/types.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

class Collector {
public:
    Collector(const TranslationUnit& unit, const Interest& interest) : interest_(interest) {
        for (CXFile file : unit.included_files()) {
            if (files_.count(file) == 0) {
                Strings& paths = result_.files;
                paths.push_back(take(RDMAFLAGS_CLANG(getFileName)(file)));
                files_[file] = {paths.size() - 1, unit.contents(file),
                                interest.in_file(paths.back()), std::nullopt};
            }
        }
    }

    Declarations run(const std::vector<CXCursor>& cursors, const Evaluate& evaluate) {
        result_.includes.resize(files_.size());
        // Any declaration may need any macro and any typedef.
        for (const CXCursor& cursor : cursors) {
            if (cursor.kind == CXCursor_MacroDefinition) {
                note_macro(cursor);
            } else if (cursor.kind == CXCursor_TypedefDecl) {
                types_.note_typedef(cursor);
            } else if (cursor.kind == CXCursor_InclusionDirective) {
                note_inclusion(cursor);
            }
        }
        for (const auto& [name, extent] : macros_) {
            add_macro(name, extent);
        }
        // That is a second parse, and takes about as long as the rest of this function.
        auto evaluated = std::async([&, macros = result_.macros]() mutable {
            evaluate(macros, evaluable_macros_);
            return std::move(macros);
        });
        for (const CXCursor& cursor : cursors) {
            add(cursor);
        }
        // A macro hides a function of the same name, so it comes last.
        for (const auto& [name, extent] : call_macros_) {
            add_function(
                functions_.read_macro(std::string(name), text_of(extent).substr(name.size())),
                extent);
        }
        // Variables have been added after them.
        std::vector<Constant> macros = evaluated.get();
        std::move(macros.begin(), macros.end(), result_.macros.begin());
        return std::move(result_);
    }

private:
    struct File {
        std::size_t index = 0;
        std::string_view text;
        bool is_wanted = false;
        std::optional<CommentIndex> comments;
    };

    File* file_of(const Extent& extent) {
        const auto found = files_.find(extent.file);
        return found == files_.end() ? nullptr : &found->second;
    }

    std::string_view text_of(const Extent& extent) {
        const File* file = file_of(extent);
        return file == nullptr ? "" : file->text.substr(extent.begin, extent.end - extent.begin);
    }

    std::string comment_of(const Extent& extent) {
        File* file = file_of(extent);
        if (file == nullptr) {
            return {};
        }
        if (!file->comments) {
            file->comments.emplace(file->text);
        }
        return file->comments->comment_for(extent.begin, extent.end);
    }

    void note_inclusion(CXCursor cursor) {
        const File* from = file_of(extent_of(cursor));
        const File* to = file_of({RDMAFLAGS_CLANG(getIncludedFile)(cursor)});
        if (from != nullptr && to != nullptr) {
            result_.includes[from->index].push_back(to->index);
        }
    }

    void note_macro(CXCursor cursor) {
        const Extent extent = extent_of(cursor);
        const std::string_view text = text_of(extent);
        if (text.empty()) {
            return;
        }
        const std::string_view name = text.substr(0, end_of_token(text, 0));
        const std::string_view body = text.substr(name.size());
        spellings_.define(name, body);
        if (starts_with(body, "(") && interest_.in_name(name)) {
            call_macros_.emplace_back(name, extent);
        } else if (!body.empty() && body[0] != '(' &&
                   (file_of(extent)->is_wanted || interest_.in_name(name))) {
            // A later definition replaces an earlier one.
            const auto [position, is_new] = macro_positions_.try_emplace(name, macros_.size());
            (is_new ? macros_.emplace_back() : macros_[position->second]) = {name, extent};
        }
    }

    void add_macro(std::string_view name, const Extent& extent) {
        const Tokens body = tokens_of(text_of(extent).substr(name.size()));
        std::vector<Constant>& macros = result_.macros;
        if (is_self_contained(body)) {
            evaluable_macros_.push_back(macros.size());
        }
        macros.push_back(constant_at(std::string(name), body, extent));
    }

    Constant constant_at(std::string name, const Tokens& expression, const Extent& extent) {
        Constant constant;
        constant.name = std::move(name);
        constant.spelling = spellings_.read(expression);
        constant.comment = comment_of(extent);
        constant.file = file_of(extent)->index;
        return constant;
    }

    void add_static_const(CXCursor cursor) {
        const Extent extent = extent_of(cursor);
        const Variable variable =
            types_.describe(name_of(cursor), RDMAFLAGS_CLANG(getCursorType)(cursor));
        if (!variable.is_const || variable.width == 0 || file_of(extent) == nullptr ||
            (!file_of(extent)->is_wanted && !interest_.in_name(variable.name))) {
            return;
        }
        Tokens tokens = tokens_of(text_of(extent));
        // One declaration may have several variables, and the extent of each starts with the first.
        const auto name = std::find(tokens.begin(), tokens.end(), variable.name);
        const auto equals = std::find(name, tokens.end(), "=");
        tokens.erase(tokens.begin(), equals == tokens.end() ? equals : equals + 1);
        Constant constant = constant_at(variable.name, tokens, extent);
        constant.deprecated = is_deprecated(cursor);
        constant.type = identifiers_in(variable.type).back();
        read_value(cursor, constant);
        if (constant.value) {
            result_.macros.push_back(std::move(constant));
        }
    }

    void add(CXCursor cursor) {
        const auto is_definition = [&] { return RDMAFLAGS_CLANG(isCursorDefinition)(cursor) != 0; };
        if (cursor.kind == CXCursor_EnumDecl && is_definition()) {
            add_enumeration(cursor);
        } else if ((cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl) &&
                   is_definition()) {
            add_record(cursor);
        } else if (cursor.kind == CXCursor_VarDecl) {
            add_static_const(cursor);
        } else if (cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_TypedefDecl) {
            std::string name = name_of(cursor);
            if (cursor.kind == CXCursor_FunctionDecl) {
                functions_.note_function(name, cursor);
            }
            if (interest_.in_name(name)) {
                std::optional<Function> function = functions_.read(std::move(name), cursor);
                if (function) {
                    function->deprecated = is_deprecated(cursor);
                }
                add_function(std::move(function), extent_of(cursor));
            }
        }
    }

    void add_enumeration(CXCursor cursor) {
        const Extent extent = extent_of(cursor);
        const File* file = file_of(extent);
        if (file == nullptr) {
            return;
        }
        Enumeration decl{types_.name_of(cursor),
                         types_.typedefs_of(cursor),
                         {},
                         width_of(RDMAFLAGS_CLANG(getCursorType)(cursor)),
                         {},
                         file->index};
        decl.is_signed = is_signed(RDMAFLAGS_CLANG(getEnumDeclIntegerType)(cursor));
        const bool deprecated = is_deprecated(cursor);
        bool is_wanted = file->is_wanted || interest_.in_name(decl.name);
        for (const CXCursor& child : children_of(cursor)) {
            if (child.kind != CXCursor_EnumConstantDecl) {
                continue;
            }
            Constant& member = decl.members.emplace_back();
            member.name = name_of(child);
            // libclang's signed getter turns bit 31 into a negative number.
            member.value = RDMAFLAGS_CLANG(getEnumConstantDeclUnsignedValue)(child);
            member.width = decl.width;
            member.file = file->index;
            member.deprecated = deprecated || is_deprecated(child);
            const Extent place = extent_of(child);
            member.spelling = spellings_.read(initialiser_of(child, member.name, place));
            is_wanted = is_wanted || interest_.in_name(member.name);
            member.comment = is_wanted ? comment_of(place) : "";
        }
        // Only the comment above is the enum's own: one after the closing brace is rarely about it.
        decl.comment = is_wanted ? comment_of({extent.file, extent.begin, extent.begin}) : "";
        result_.enumerations.push_back(std::move(decl));
    }

    Tokens initialiser_of(CXCursor enumerator, const std::string& name, const Extent& place) {
        Tokens tokens = tokens_of(text_of(place));
        if (!tokens.empty() && tokens[0] == name) {
            const auto equals = std::find(tokens.begin(), tokens.end(), "=");
            tokens.erase(tokens.begin(), equals == tokens.end() ? equals : equals + 1);
            return tokens;
        }
        // A macro made the whole enumerator, so the use of that macro stands for the initialiser.
        const File* file = file_of(place);
        if (file == nullptr || children_of(enumerator).empty()) {
            return {};
        }
        const std::string_view rest = file->text.substr(place.begin);
        tokens = tokens_of(rest.substr(
            0, std::max<std::size_t>(place.end - place.begin, rest.substr(0, 256).find(')') + 1)));
        tokens.emplace_back("=");  // It is more than names and bars, whatever it looks like.
        return tokens;
    }

    void add_record(CXCursor cursor) {
        for (const CXCursor& child : children_of(cursor)) {
            add(child);  // In C, an enum or a struct declared inside another is global.
        }
        Structure decl;
        decl.name = types_.name_of(cursor);
        if (cursor.kind == CXCursor_StructDecl && interest_.in_name(decl.name)) {
            const Extent extent = extent_of(cursor);
            decl.file = file_of(extent) == nullptr ? 0 : file_of(extent)->index;
            decl.tagged = types_.goes_by_tag(cursor);
            decl.typedefs = types_.typedefs_of(cursor);
            decl.deprecated = types_.is_name_deprecated(cursor);
            decl.members = members_of(RDMAFLAGS_CLANG(getCursorType)(cursor), decl.name + "::");
            decl.comment = comment_of({extent.file, extent.begin, extent.begin});
            decl.is_union = cursor.kind == CXCursor_UnionDecl;
            result_.structures.push_back(std::move(decl));
        }
    }

    /// `scope` starts the name of each member that can be called.
    std::vector<Variable> members_of(CXType record, const std::string& scope) {
        std::vector<Variable> members;
        std::optional<Extent> previous;
        for (const CXCursor& field : fields_of(record)) {
            const CXType type = RDMAFLAGS_CLANG(getCursorType)(field);
            // From libclang 16 on, an anonymous struct or union is spelt as its type.
            const std::string name = name_of(field);
            Variable member =
                types_.describe(name.find('(') == std::string::npos ? name : "", type);
            member.deprecated = is_deprecated(field);
            if (member.shape == Variable::Shape::UnnamedStruct ||
                member.shape == Variable::Shape::UnnamedUnion) {
                member.members =
                    members_of(RDMAFLAGS_CLANG(getCanonicalType)(type),
                               member.name.empty() ? scope : scope + member.name + '.');
            } else if (member.name.empty() || type.kind == CXType_IncompleteArray) {
                continue;  // Padding, or an array that a builder has no room for.
            }
            if (RDMAFLAGS_CLANG(Cursor_isBitField)(field) != 0) {
                member.bit_width =
                    static_cast<unsigned>(RDMAFLAGS_CLANG(getFieldDeclBitWidth)(field));
            }
            const Extent extent = extent_of(field);
            if (previous && previous->begin == extent.begin && previous->end == extent.end) {
                member.is_from_macro = members.back().is_from_macro = true;
            }
            previous = extent;
            member.comment = comment_of(extent);
            // One such as _compat_query_device is the library's own business.
            if (!starts_with(member.name, "_")) {
                add_function(functions_.read(scope + member.name, field), extent);
            }
            members.push_back(std::move(member));
        }
        return members;
    }

    /// The first declaration counts, unless a macro hides it or it leaves a parameter unnamed.
    void add_function(std::optional<Function> function, const Extent& extent) {
        if (!function || file_of(extent) == nullptr) {
            return;
        }
        function->file = file_of(extent)->index;
        std::vector<Function>& functions = result_.functions;
        const auto [position, is_new] =
            function_positions_.try_emplace(function->name, functions.size());
        if (is_new) {
            functions.push_back(std::move(*function));
        } else if (function->kind == CallKind::Macro ||
                   any_of(functions[position->second].parameters,
                          [](const Variable& parameter) { return parameter.name.empty(); })) {
            functions[position->second] = std::move(*function);
        }
    }

    const Interest& interest_;
    std::unordered_map<CXFile, File> files_;
    std::vector<std::pair<std::string_view, Extent>> macros_;
    std::unordered_map<std::string_view, std::size_t> macro_positions_;
    std::vector<std::pair<std::string_view, Extent>> call_macros_;
    std::unordered_map<std::string, std::size_t> function_positions_;
    SpellingReader spellings_;
    TypeNames types_{interest_.in_name};
    FunctionReader functions_{types_, [this](CXCursor cursor) {
                                  const Extent extent = extent_of(cursor);
                                  return comment_of({extent.file, extent.begin, extent.begin});
                              }};
    Declarations result_;
    std::vector<std::size_t> evaluable_macros_;
};

}  // namespace

Declarations collect(const TranslationUnit& unit, const Interest& interest,
                     const Evaluate& evaluate) {
    return Collector(unit, interest).run(children_of(unit.root()), evaluate);
}

}  // namespace rdmaflags::tool
