#include "scan/libclang.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

constexpr const char* source_name = "rdmaflags-scan.c";

void* load_libclang() {
    const char* const chosen = std::getenv("RDMAFLAGS_LIBCLANG");
    const bool is_chosen = chosen != nullptr && *chosen != '\0';
    if (void* const library =
            ::dlopen(is_chosen ? chosen : RDMAFLAGS_LIBCLANG_SONAME, RTLD_LAZY | RTLD_LOCAL)) {
        return library;
    }
    fail("reading headers needs libclang: {}; install it, or set RDMAFLAGS_LIBCLANG to its file",
         ::dlerror());
}

using Cursors = std::vector<CXCursor>;

}  // namespace

void* find_in_libclang(const char* function) {
    static void* const library = load_libclang();
    void* const address = ::dlsym(library, function);
    if (address == nullptr) {
        fail("this is not libclang 13 or later: {}", ::dlerror());
    }
    return address;
}

std::string take(CXString text) {
    const char* const chars = RDMAFLAGS_CLANG(getCString)(text);
    std::string copy = chars == nullptr ? "" : chars;
    RDMAFLAGS_CLANG(disposeString)(text);
    return copy;
}

std::string name_of(CXCursor cursor) { return take(RDMAFLAGS_CLANG(getCursorSpelling)(cursor)); }

std::vector<CXCursor> children_of(CXCursor parent) {
    Cursors children;
    const auto collect = [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
        static_cast<Cursors*>(list)->push_back(child);
        return CXChildVisit_Continue;
    };
    RDMAFLAGS_CLANG(visitChildren)(parent, collect, &children);
    return children;
}

std::vector<CXCursor> fields_of(CXType record) {
    Cursors fields;
    const auto collect = [](CXCursor field, CXClientData list) {
        static_cast<Cursors*>(list)->push_back(field);
        return CXVisit_Continue;
    };
    RDMAFLAGS_CLANG(Type_visitFields)(record, collect, &fields);
    return fields;
}

Extent extent_of(CXCursor cursor) {
    const CXSourceRange range = RDMAFLAGS_CLANG(getCursorExtent)(cursor);
    const auto locate = RDMAFLAGS_CLANG(getExpansionLocation);
    Extent extent;
    CXFile end_file = nullptr;
    locate(RDMAFLAGS_CLANG(getRangeStart)(range), &extent.file, nullptr, nullptr, &extent.begin);
    locate(RDMAFLAGS_CLANG(getRangeEnd)(range), &end_file, nullptr, nullptr, &extent.end);
    if (end_file != extent.file || extent.end < extent.begin) {
        extent.end = extent.begin;
    }
    return extent;
}

TranslationUnit::TranslationUnit(const std::string& source, const Strings& arguments, Macros macros)
    : index_(RDMAFLAGS_CLANG(createIndex)(0, 0), RDMAFLAGS_CLANG(disposeIndex)),
      unit_(nullptr, RDMAFLAGS_CLANG(disposeTranslationUnit)) {
    std::vector<const char*> argv;
    for (const std::string& argument : arguments) {
        argv.push_back(argument.c_str());
    }
    CXUnsavedFile file{source_name, source.data(), source.size()};
    unsigned options = CXTranslationUnit_SkipFunctionBodies;
    if (macros == Macros::Record) {
        options |= CXTranslationUnit_DetailedPreprocessingRecord;
    }
    CXTranslationUnit unit = nullptr;
    const CXErrorCode status = RDMAFLAGS_CLANG(parseTranslationUnit2)(
        index_.get(), source_name, argv.data(), static_cast<int>(argv.size()), &file, 1, options,
        &unit);
    unit_.reset(unit);
    if (status != CXError_Success) {
        fail("libclang could not run with these arguments: {}", join(arguments, " "));
    }
}

CXCursor TranslationUnit::root() const {
    return RDMAFLAGS_CLANG(getTranslationUnitCursor)(unit_.get());
}

std::vector<Diagnostic> TranslationUnit::errors() const {
    std::vector<Diagnostic> errors;
    const unsigned count = RDMAFLAGS_CLANG(getNumDiagnostics)(unit_.get());
    for (unsigned i = 0; i < count; ++i) {
        CXDiagnostic diagnostic = RDMAFLAGS_CLANG(getDiagnostic)(unit_.get(), i);
        if (RDMAFLAGS_CLANG(getDiagnosticSeverity)(diagnostic) >= CXDiagnostic_Error) {
            CXFile file = nullptr;
            unsigned line = 0;
            RDMAFLAGS_CLANG(getExpansionLocation)
            (RDMAFLAGS_CLANG(getDiagnosticLocation)(diagnostic), &file, &line, nullptr, nullptr);
            const bool in_source = ends_with(take(RDMAFLAGS_CLANG(getFileName)(file)), source_name);
            const unsigned place = CXDiagnostic_DisplaySourceLocation | CXDiagnostic_DisplayColumn;
            errors.push_back(
                {take(RDMAFLAGS_CLANG(formatDiagnostic)(diagnostic, in_source ? 0 : place)),
                 in_source ? line : 0});
        }
        RDMAFLAGS_CLANG(disposeDiagnostic)(diagnostic);
    }
    return errors;
}

std::vector<CXFile> TranslationUnit::included_files() const {
    std::vector<CXFile> files;
    const auto collect = [](CXFile file, CXSourceLocation* /*stack*/, unsigned depth,
                            CXClientData list) {
        if (depth > 0) {
            static_cast<std::vector<CXFile>*>(list)->push_back(file);
        }
    };
    RDMAFLAGS_CLANG(getInclusions)(unit_.get(), collect, &files);
    return files;
}

std::string_view TranslationUnit::contents(CXFile file) const {
    std::size_t size = 0;
    const char* const text = RDMAFLAGS_CLANG(getFileContents)(unit_.get(), file, &size);
    return text == nullptr ? std::string_view() : std::string_view(text, size);
}

}  // namespace rdmaflags::tool
