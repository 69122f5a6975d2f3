// The part of libclang that the scan uses.
#pragma once

#include <clang-c/Index.h>

#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// Fails if libclang can't be loaded, or lacks the function.
void* find_in_libclang(const char* function);

/// Calls a function of libclang, which is loaded on first use. Linking it instead would slow the
/// start of every command by more than most of them take, and need it where only models are read.
#define RDMAFLAGS_CLANG(function)                                                                \
    [] {                                                                                         \
        static const auto address =                                                              \
            reinterpret_cast<decltype(&clang_##function)>(find_in_libclang("clang_" #function)); \
        return address;                                                                          \
    }()

/// Copies the string, and frees it.
std::string take(CXString text);
std::string name_of(CXCursor cursor);

/// Collected first, so that no exception has to pass through libclang.
std::vector<CXCursor> children_of(CXCursor parent);
/// Unlike the children, these include anonymous structs and unions.
std::vector<CXCursor> fields_of(CXType record);

/// Where a declaration stands in a file. For one that a macro made, where the macro was used.
struct Extent {
    CXFile file = nullptr;
    unsigned begin = 0;
    unsigned end = 0;
};
Extent extent_of(CXCursor cursor);

struct Diagnostic {
    /// With the place, as the compiler would print it. Errors in our own source have no place.
    std::string text;
    /// Its line in our own source, or 0 if it is elsewhere.
    unsigned source_line = 0;
};

/// Some C source, parsed without function bodies.
class TranslationUnit {
public:
    enum class Macros { Skip, Record };

    TranslationUnit(const std::string& source, const Strings& arguments, Macros macros);

    [[nodiscard]] CXCursor root() const;
    /// libclang carries on after an error, and leaves out what it didn't understand.
    [[nodiscard]] std::vector<Diagnostic> errors() const;
    [[nodiscard]] std::vector<CXFile> included_files() const;
    [[nodiscard]] std::string_view contents(CXFile file) const;

private:
    std::unique_ptr<void, void (*)(CXIndex)> index_;
    std::unique_ptr<std::remove_pointer_t<CXTranslationUnit>, void (*)(CXTranslationUnit)> unit_;
};

}  // namespace rdmaflags::tool
