#include "fix/edits.hpp"

#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>

#include "fix/body.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// A file has one id for each time that it is included.
using FileIds = std::map<std::string, std::vector<clang::FileID>>;

FileIds ids_of_project(const clang::SourceManager& sources) {
    FileIds ids;
    for (unsigned i = 0; i < sources.local_sloc_entry_size(); ++i) {
        const clang::SrcMgr::SLocEntry& entry = sources.getLocalSLocEntry(i);
        if (!entry.isFile() || clang::SrcMgr::isSystem(entry.getFile().getFileCharacteristic())) {
            continue;
        }
        const clang::FileID id =
            sources.getFileID(clang::SourceLocation::getFromRawEncoding(entry.getOffset()));
        if (const auto file = sources.getFileEntryRefForID(id)) {
            ids[sources.getFileManager().getCanonicalName(*file).str()].push_back(id);
        }
    }
    return ids;
}

void add_macros(const Lexed& lexed, Macros& macros) {
    for (std::size_t i = 0; i + 2 < lexed.tokens.size(); ++i) {
        if (!lexed.tokens[i].starts_directive() || lexed.at(i + 1) != "define") {
            continue;
        }
        const std::string_view name = lexed.at(i + 2);
        std::set<std::string_view>& names = macros[name];
        std::set<std::string_view> parameters;
        bool is_in_parameters =
            lexed.at(i + 3) == "(" && lexed.at(i + 3).data() == name.data() + name.size();
        for (std::size_t j = i + 3; j < lexed.tokens.size() && !lexed.tokens[j].starts_line; ++j) {
            if (is_in_parameters) {
                parameters.insert(lexed.at(j));
                is_in_parameters = lexed.at(j) != ")";
            } else if (parameters.count(lexed.at(j)) == 0 &&
                       !is_any_of(lexed.at(j - 1), {".", "->"})) {
                names.insert(lexed.at(j));
            }
        }
    }
}

class Fixer {
public:
    explicit Fixer(clang::ASTContext& context)
        : context_(context), sources_(context.getSourceManager()), ids_(ids_of_project(sources_)) {
        for (const auto& [file, ids] : ids_) {
            add_macros(lexed_[file] = lex(sources_.getBufferData(ids.front())), macros_);
        }
        add_functions(*context.getTranslationUnitDecl());
    }

    const Body& body_at(const Remark& remark) {
        const clang::FunctionDecl* found = nullptr;
        clang::FileID found_in;
        for (const clang::FileID id : ids_[remark.file]) {
            const clang::SourceLocation place =
                sources_.translateLineCol(id, remark.line, remark.column);
            for (const auto& [range, function] : functions_[id]) {
                if (range.getBegin() <= place && place <= range.getEnd()) {
                    require(found == nullptr, "the file is included more than once");
                    found = function;
                    found_in = id;
                }
            }
        }
        require(found != nullptr, "it is in a template, or is not in a plain function");
        return bodies_.try_emplace(found, context_, *found, found_in, lexed_[remark.file], macros_)
            .first->second;
    }

private:
    /// A template is no DeclContext, so its functions are not found.
    void add_functions(const clang::DeclContext& scope) {
        for (const clang::Decl* decl : scope.decls()) {
            if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(decl)) {
                if (function->doesThisDeclarationHaveABody() && function->getBody() != nullptr &&
                    !function->isDependentContext() && !function->isTemplateInstantiation()) {
                    const clang::SourceRange range =
                        sources_.getExpansionRange(function->getBody()->getSourceRange())
                            .getAsRange();
                    functions_[sources_.getFileID(range.getBegin())].emplace_back(range, function);
                }
            } else if (const auto* inner = llvm::dyn_cast<clang::DeclContext>(decl)) {
                add_functions(*inner);
            }
        }
    }

    clang::ASTContext& context_;
    const clang::SourceManager& sources_;
    FileIds ids_;
    std::map<std::string, Lexed> lexed_;
    Macros macros_;
    std::map<clang::FileID, std::vector<std::pair<clang::SourceRange, const clang::FunctionDecl*>>>
        functions_;
    std::map<const clang::FunctionDecl*, Body> bodies_;
};

}  // namespace

Strings project_files(const clang::ASTContext& context) {
    Strings files;
    for (const auto& [file, ids] : ids_of_project(context.getSourceManager())) {
        files.push_back(file);
    }
    return files;
}

void work_out_fixes(std::vector<Finding>& findings, clang::ASTContext& context,
                    const Model& model) {
    std::optional<Fixer> fixer;
    for (Finding& finding : findings) {
        const Proposal::Kind kind = finding.proposal.kind;
        if (kind == Proposal::Kind::None) {
            continue;
        }
        try {
            const Body& body = (fixer ? *fixer : fixer.emplace(context)).body_at(finding.remark);
            finding.fix.edits = kind == Proposal::Kind::AddBit   ? add_bit(body, finding, model)
                                : kind == Proposal::Kind::Assign ? assign_first(body, finding)
                                                                 : shift_number(body, finding);
            finding.fix.file_hash = std::hash<std::string_view>()(body.text);
        } catch (const Failure& obstacle) {
            finding.fix.withdraw(obstacle.what());
        }
    }
}

}  // namespace rdmaflags::tool::lint
