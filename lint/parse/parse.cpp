#include "parse/parse.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include "parse/reader.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

// nvcc declares these itself. The code of a device is skipped, so no more of CUDA is needed.
constexpr const char* cuda_prelude_name = "/rdmaflags-lint/cuda.h";
constexpr const char* cuda_prelude = R"(
#pragma clang system_header
#include <stddef.h>
#if __has_include(<cuda_runtime.h>)
#include <cuda_runtime.h>
#else
struct dim3 { unsigned x, y, z; dim3(unsigned = 1, unsigned = 1, unsigned = 1); };
#endif
#undef __host__
#undef __device__
#undef __global__
#undef __shared__
#undef __constant__
#undef __managed__
#undef __forceinline__
#undef __launch_bounds__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__
#define __forceinline__ inline
#define __launch_bounds__(...)
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, void* = 0);
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void* = 0);
)";

// clang's omp.h is a package of its own, which a project that builds with gcc won't have.
constexpr const char* last_include_folder = "/rdmaflags-lint/include";
constexpr const char* gcc_omp_header =
    "#define __malloc__(deallocator) __malloc__\n"
    "#include \"" RDMAFLAGS_OMP_HEADER
    "\"\n"
    "#undef __malloc__\n";

class FirstError : public clang::DiagnosticConsumer {
public:
    void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                          const clang::Diagnostic& diagnostic) override {
        if (level < clang::DiagnosticsEngine::Error || !text.empty()) {
            return;
        }
        llvm::SmallString<128> message;
        diagnostic.FormatDiagnostic(message);
        if (diagnostic.hasSourceManager() && diagnostic.getLocation().isValid()) {
            const clang::SourceManager& sources = diagnostic.getSourceManager();
            text = sources.getFileLoc(diagnostic.getLocation()).printToString(sources) + ": ";
        }
        text += message.str();
    }

    std::string text;
};

using Use = std::function<void(const FileReport&)>;

class Consumer : public clang::ASTConsumer {
public:
    Consumer(Reader reader, const Use& use) : reader_(std::move(reader)), use_(use) {}

    bool shouldSkipFunctionBody(clang::Decl* decl) override {
        const clang::FunctionDecl* function = decl->getAsFunction();
        return function != nullptr && !function->hasAttr<clang::CUDAHostAttr>() &&
               (function->hasAttr<clang::CUDAGlobalAttr>() ||
                function->hasAttr<clang::CUDADeviceAttr>());
    }

    void HandleTranslationUnit(clang::ASTContext& context) override {
        if (context.getDiagnostics().hasErrorOccurred()) {
            return;
        }
        use_(reader_(context));
    }

private:
    Reader reader_;
    const Use& use_;
};

class Action : public clang::ASTFrontendAction {
public:
    Action(const Catalog& catalog, const Checks& checks, const Use& use)
        : catalog_(catalog), checks_(checks), use_(use) {}

    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<Consumer>(
            make_reader(compiler.getPreprocessor(), catalog_, checks_), use_);
    }

private:
    const Catalog& catalog_;
    const Checks& checks_;
    const Use& use_;
};

}  // namespace

void parse(const Strings& arguments, const Catalog& catalog, const Checks& checks, const Use& use) {
    // The driver finds clang's own headers from where it takes itself to be.
    std::vector<const char*> words = {RDMAFLAGS_CLANG_ROOT "/bin/clang"};
    for (const std::string& argument : arguments) {
        words.push_back(argument.c_str());
    }
    // The driver's errors are about options that only another compiler knows.
    FirstError driver_error;
    clang::CreateInvocationOptions options;
    options.RecoverOnError = true;
    options.Diags = clang::CompilerInstance::createDiagnostics(new clang::DiagnosticOptions,
                                                               &driver_error, false);
    std::shared_ptr<clang::CompilerInvocation> invocation = clang::createInvocation(words, options);
    if (invocation == nullptr) {
        fail("{}", driver_error.text);
    }
    invocation->getDiagnosticOpts().ShowCarets = false;
    clang::PreprocessorOptions& preprocessor = invocation->getPreprocessorOpts();
    preprocessor.addRemappedFile(std::string(last_include_folder) + "/omp.h",
                                 llvm::MemoryBuffer::getMemBuffer(gcc_omp_header).release());
    invocation->getHeaderSearchOpts().AddPath(last_include_folder, clang::frontend::After, false,
                                              true);
    if (invocation->getLangOpts().CUDA) {
        invocation->getFrontendOpts().SkipFunctionBodies = true;
        preprocessor.addRemappedFile(cuda_prelude_name,
                                     llvm::MemoryBuffer::getMemBuffer(cuda_prelude).release());
        preprocessor.Includes.insert(preprocessor.Includes.begin(), cuda_prelude_name);
    }

    FirstError error;
    clang::CompilerInstance compiler;
    compiler.setInvocation(std::move(invocation));
    compiler.createDiagnostics(&error, false);
    Action action(catalog, checks, use);
    compiler.ExecuteAction(action);
    if (!error.text.empty()) {
        fail("{}", error.text);
    }
}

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
