#include "parse/parse.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Attr.h>
#include <clang/Basic/Version.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include "fix/edits.hpp"
#include "parse/clang_compiler.hpp"
#include "parse/cuda_prelude.hpp"
#include "parse/reader.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

class FirstError : public clang::DiagnosticConsumer {
public:
    void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                          const clang::Diagnostic& diagnostic) override {
        if (level < clang::DiagnosticsEngine::Error || !text.empty()) {
            return;
        }
        if (diagnostic.hasSourceManager() && diagnostic.getLocation().isValid()) {
            const clang::SourceManager& sources = diagnostic.getSourceManager();
            const std::string place =
                sources.getFileLoc(diagnostic.getLocation()).printToString(sources);
            if (level != clang::DiagnosticsEngine::Fatal && !toolkit.empty() &&
                starts_with(place, toolkit)) {
                return;
            }
            text = place + ": ";
        }
        llvm::SmallString<128> message;
        diagnostic.FormatDiagnostic(message);
        text += message.str();
    }

    std::string text;
    /// A folder whose errors don't count.
    std::string toolkit;
};

/// CUDA's own headers are in nvcc's dialect, which clang can't read in full.
std::string cuda_folder(const clang::HeaderSearchOptions& search) {
    for (const clang::HeaderSearchOptions::Entry& entry : search.UserEntries) {
        const fs::path folder = entry.Path;
        if (std::error_code missing; fs::exists(folder / "cuda_runtime.h", missing) &&
                                     !fs::exists(folder / "stdio.h", missing)) {
            return folder / "";
        }
    }
    return {};
}

/// The prelude for nvcc makes annotations of __host__ and __device__.
bool is_for_device_alone(const clang::FunctionDecl& function) {
    const auto is_marked = [&](llvm::StringRef side) {
        return llvm::any_of(
            function.specific_attrs<clang::AnnotateAttr>(),
            [&](const clang::AnnotateAttr* mark) { return mark->getAnnotation() == side; });
    };
    return !function.hasAttr<clang::CUDAHostAttr>() && !is_marked("host") &&
           (function.hasAttr<clang::CUDAGlobalAttr>() ||
            function.hasAttr<clang::CUDADeviceAttr>() || is_marked("device"));
}

using UseTree = std::function<void(clang::ASTContext&, const Reader&)>;

class Consumer : public clang::ASTConsumer {
public:
    Consumer(Reader reader, const UseTree& use) : reader_(std::move(reader)), use_(use) {}

    /// A system header's template is kept, since it may be what instantiates the user's.
    bool shouldSkipFunctionBody(clang::Decl* decl) override {
        const clang::FunctionDecl* function = decl->getAsFunction();
        return function != nullptr &&
               (is_for_device_alone(*function) ||
                (!function->isDependentContext() && !function->isTemplateInstantiation() &&
                 decl->getASTContext().getSourceManager().isInSystemHeader(decl->getLocation())));
    }

    void HandleTranslationUnit(clang::ASTContext& context) override { use_(context, reader_); }

private:
    Reader reader_;
    const UseTree& use_;
};

class Action : public clang::ASTFrontendAction {
public:
    Action(const Criteria& criteria, UseTree use) : criteria_(criteria), use_(std::move(use)) {}

    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<Consumer>(
            make_reader(compiler.getPreprocessor(), criteria_.catalog, criteria_.checks), use_);
    }

private:
    const Criteria& criteria_;
    UseTree use_;
};

void give_text(clang::PreprocessorOptions& preprocessor, const std::string& file,
               std::string_view text) {
    preprocessor.addRemappedFile(file, llvm::MemoryBuffer::getMemBufferCopy(text, file).release());
}

/// CMake's precompiled header calls itself a system header, and so would hide all that it includes.
void expose_precompiled_headers(clang::PreprocessorOptions& preprocessor) {
    for (const std::string& file : preprocessor.Includes) {
        if (fs::path(file).stem() == "cmake_pch") {
            Strings lines = split(read_file(file, mebibyte), '\n');
            keep_if(lines, [](const std::string& line) { return !starts_with(line, "#pragma"); });
            give_text(preprocessor, file, join(lines, "\n"));
        }
    }
}

void prepare_for_cuda(clang::CompilerInvocation& invocation) {
    clang::PreprocessorOptions& preprocessor = invocation.getPreprocessorOpts();
    const std::string prelude = "/rdmaflags-lint/cuda.h";
    give_text(preprocessor, prelude, cuda_prelude);
    preprocessor.Includes.insert(preprocessor.Includes.begin(), prelude);
    invocation.getDiagnosticOpts().ErrorLimit = 0;
    // These would add the device's side to the C++ library.
    keep_if(invocation.getHeaderSearchOpts().UserEntries,
            [](const auto& entry) { return !ends_with(entry.Path, "/cuda_wrappers"); });
}

}  // namespace

void parse(const Strings& arguments, const Overlay& overlay, const Criteria& criteria,
           const UseReport& use) {
    // The driver's errors are about options that only another compiler knows.
    FirstError driver_error;
    std::shared_ptr<clang::CompilerInvocation> invocation =
        make_invocation(arguments, driver_error);
    if (invocation == nullptr) {
        fail("{}", driver_error.text);
    }
    invocation->getDiagnosticOpts().ShowCarets = false;
    invocation->getFrontendOpts().SkipFunctionBodies = true;
    expose_precompiled_headers(invocation->getPreprocessorOpts());
    for (const auto& [file, text] : overlay) {
        give_text(invocation->getPreprocessorOpts(), file, text);
    }
    FirstError error;
    if (invocation->getLangOpts().CUDA && !invocation->getLangOpts().HIP) {
        prepare_for_cuda(*invocation);
        error.toolkit = cuda_folder(invocation->getHeaderSearchOpts());
    }

    Action action(criteria, [&](clang::ASTContext& context, const Reader& read) {
        if (error.text.empty()) {
            FileReport report = read(context);
            work_out_fixes(report.findings, context, criteria.model);
            use(report, project_files(context));
        }
    });
    make_compiler(std::move(invocation), error)->ExecuteAction(action);

    // gcc knows processors that clang doesn't.
    Strings plainer = arguments;
    keep_if(plainer, [](const std::string& word) {
        return !starts_with(word, "-march") && !starts_with(word, "-mcpu");
    });
    if (starts_with(error.text, "unknown target CPU") && plainer != arguments) {
        parse(plainer, overlay, criteria, use);
    } else if (!error.text.empty()) {
        fail("{}", error.text);
    }
}

Strings default_folders() {
    FirstError error;
    const auto invocation = make_invocation({"-fsyntax-only", "-x", "c++", "-"}, error);
    if (invocation == nullptr) {
        fail("clang cannot start: {}", error.text);
    }
    Strings folders;
    for (const auto& entry : invocation->getHeaderSearchOpts().UserEntries) {
        folders.push_back(entry.Path);
    }
    return folders;
}

std::string complaint_about(Strings options) {
    options.insert(options.end(), {"-fsyntax-only", "-x", "c++", "-"});
    FirstError error;
    make_invocation(options, error);
    return starts_with(error.text, "unknown argument") ? error.text : "";
}

bool is_target(const std::string& name) {
    return name.find('-') != std::string::npos &&
           llvm::Triple(name).getArch() != llvm::Triple::UnknownArch;
}

std::string clang_release() { return CLANG_VERSION_STRING; }

Strings split_command(std::string_view text) {
    llvm::BumpPtrAllocator memory;
    llvm::StringSaver saver(memory);
    llvm::SmallVector<const char*> words;
    llvm::StringRef rest(text);
    rest.consume_front("\xEF\xBB\xBF");
    llvm::cl::TokenizeGNUCommandLine(rest, saver, words);
    return {words.begin(), words.end()};
}

}  // namespace rdmaflags::tool::lint
