#include "parse/clang_compiler.hpp"

#include <clang/Basic/TokenKinds.h>
#include <clang/Basic/Version.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <dlfcn.h>
#include <llvm/Support/VirtualFileSystem.h>

#if CLANG_VERSION_MAJOR >= 22
#include <clang/Driver/CreateInvocationFromArgs.h>
#else
#include <clang/Frontend/Utils.h>
#endif

#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// The folder whose `include` has clang's stddef.h. It is looked for from the library that the
/// loader chose, so it is found wherever clang and rdmaflags have been moved.
fs::path find_resource_folder() {
    Dl_info library{};
    // A text of the library's. The address of a function might be that of a stub in this program.
    ::dladdr(clang::tok::getTokenName(clang::tok::eof), &library);
    const std::string release = std::to_string(CLANG_VERSION_MAJOR);
    for (fs::path folder = fs::canonical(library.dli_fname); folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const std::string& below : Strings{"lib", "lib64", "lib/llvm-" + release + "/lib"}) {
            fs::path resources = folder / below / "clang" / release;
            if (std::error_code missing; fs::exists(resources / "include/stddef.h", missing)) {
                return resources;
            }
        }
    }
    fail(
        "clang's own headers, such as lib/clang/{0}/include/stddef.h, are not beside {1}; install "
        "them (libclang-common-{0}-dev on Debian, clang-{0} on conda-forge)",
        release, library.dli_fname);
}

/// clang's omp.h is a package of its own, which a project that builds with gcc won't have.
void add_gcc_omp_header(clang::CompilerInvocation& invocation) {
    static const std::string file(
        trim(Process({"cc", "-print-file-name=include/omp.h"}).finish().value_or("")));
    if (!fs::path(file).is_absolute()) {
        return;
    }
    const std::string folder = "/rdmaflags-lint/include";
    const std::string text = fmt::format(
        "#define __malloc__(deallocator) __malloc__\n#include \"{}\"\n#undef __malloc__\n", file);
    invocation.getPreprocessorOpts().addRemappedFile(
        folder + "/omp.h", llvm::MemoryBuffer::getMemBufferCopy(text).release());
    invocation.getHeaderSearchOpts().AddPath(folder, clang::frontend::After, false, true);
}

}  // namespace

std::shared_ptr<clang::CompilerInvocation> make_invocation(const Strings& arguments,
                                                           clang::DiagnosticConsumer& errors) {
    static const fs::path resources = find_resource_folder();
    // The driver looks for a C++ library beside where it takes itself to be.
    const fs::path driver = (resources / "../../../bin/clang").lexically_normal();
    // Its default configuration is not the project's: conda's would hide /usr/include.
    std::vector<const char*> words = {driver.c_str(), "--no-default-config", "-resource-dir",
                                      resources.c_str()};
    for (const std::string& argument : arguments) {
        words.push_back(argument.c_str());
    }

    clang::CreateInvocationOptions options;
    options.RecoverOnError = true;
#if CLANG_VERSION_MAJOR >= 21
    clang::DiagnosticOptions settings;
#else
    auto* const settings = new clang::DiagnosticOptions;  // The engine owns it.
#endif
    options.Diags = clang::CompilerInstance::createDiagnostics(
#if CLANG_VERSION_MAJOR >= 20
        *llvm::vfs::getRealFileSystem(),
#endif
        settings, &errors, false);
    std::shared_ptr<clang::CompilerInvocation> invocation = clang::createInvocation(words, options);
    if (invocation != nullptr) {
        add_gcc_omp_header(*invocation);
    }
    return invocation;
}

std::unique_ptr<clang::CompilerInstance> make_compiler(
    std::shared_ptr<clang::CompilerInvocation> invocation, clang::DiagnosticConsumer& errors) {
#if CLANG_VERSION_MAJOR >= 21
    auto compiler = std::make_unique<clang::CompilerInstance>(std::move(invocation));
#else
    auto compiler = std::make_unique<clang::CompilerInstance>();
    compiler->setInvocation(std::move(invocation));
#endif
#if CLANG_VERSION_MAJOR >= 22
    compiler->createVirtualFileSystem(llvm::vfs::getRealFileSystem(), &errors);
    compiler->createDiagnostics(&errors, false);
#elif CLANG_VERSION_MAJOR >= 20
    compiler->createDiagnostics(*llvm::vfs::getRealFileSystem(), &errors, false);
#else
    compiler->createDiagnostics(&errors, false);
#endif
    return compiler;
}

}  // namespace rdmaflags::tool::lint
