#include "scan/types.hpp"

#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

CXType canonical(CXType type) { return RDMAFLAGS_CLANG(getCanonicalType)(type); }

CXCursor declaration_of(CXType type) { return RDMAFLAGS_CLANG(getTypeDeclaration)(type); }

std::string spelling_of(CXType type) { return take(RDMAFLAGS_CLANG(getTypeSpelling)(type)); }

/// Only a typedef can say so, and it may stand behind others.
bool is_big_endian(CXType type) {
    for (CXCursor decl = declaration_of(type); decl.kind == CXCursor_TypedefDecl;
         decl = declaration_of(RDMAFLAGS_CLANG(getTypedefDeclUnderlyingType)(decl))) {
        const Words words = words_of_type(name_of(decl));
        if (!words.empty() && means(words.back(), Meaning::BigEndian)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool is_signed(CXType integer) {
    const CXTypeKind kind = canonical(integer).kind;
    return kind >= CXType_Char_S && kind <= CXType_Int128;
}

bool is_deprecated(CXCursor cursor) {
    return RDMAFLAGS_CLANG(getCursorAvailability)(cursor) == CXAvailability_Deprecated;
}

unsigned width_of(CXType type) {
    return 8 * static_cast<unsigned>(std::max(RDMAFLAGS_CLANG(Type_getSizeOf)(type), 0LL));
}

bool has_tag(CXCursor declaration) {
    // From libclang 16 on, a cursor without a tag is spelt as its typedef. Its type never is
    // spelt "struct name".
    const Strings words = split(spelling_of(RDMAFLAGS_CLANG(getCursorType)(declaration)), ' ');
    return words.size() == 2 && is_identifier(words[1]);
}

std::size_t TypeNames::Hash::operator()(const CXCursor& cursor) const {
    return RDMAFLAGS_CLANG(hashCursor)(cursor);
}

bool TypeNames::Equal::operator()(const CXCursor& a, const CXCursor& b) const {
    return RDMAFLAGS_CLANG(equalCursors)(a, b) != 0;
}

void TypeNames::note_typedef(CXCursor cursor) {
    const CXType type = canonical(RDMAFLAGS_CLANG(getTypedefDeclUnderlyingType)(cursor));
    if (type.kind == CXType_Enum || type.kind == CXType_Record) {
        typedefs_[declaration_of(type)].push_back(tool::name_of(cursor));
        if (is_deprecated(cursor)) {
            deprecated_typedefs_.insert(tool::name_of(cursor));
        }
    }
}

bool TypeNames::goes_by_tag(CXCursor declaration) const {
    const auto found = typedefs_.find(declaration);
    return has_tag(declaration) &&
           (declaration.kind != CXCursor_StructDecl || found == typedefs_.end() || !is_of_api_ ||
            is_of_api_(tool::name_of(declaration)) || !is_of_api_(found->second.front()));
}

std::string TypeNames::name_of(CXCursor declaration) const {
    if (goes_by_tag(declaration)) {
        return tool::name_of(declaration);
    }
    const auto found = typedefs_.find(declaration);
    return found == typedefs_.end() ? "" : found->second.front();
}

bool TypeNames::is_name_deprecated(CXCursor declaration) const {
    return is_deprecated(declaration) ||
           (!goes_by_tag(declaration) && deprecated_typedefs_.count(name_of(declaration)) != 0);
}

Strings TypeNames::typedefs_of(CXCursor declaration) const {
    const auto found = typedefs_.find(declaration);
    Strings names = found == typedefs_.end() ? Strings() : found->second;
    names.erase(std::remove(names.begin(), names.end(), name_of(declaration)), names.end());
    return names;
}

Variable TypeNames::describe(std::string name, CXType type) const {
    Variable variable;
    variable.name = std::move(name);
    const CXType real = canonical(type);
    variable.is_const = RDMAFLAGS_CLANG(isConstQualifiedType)(real) != 0;
    const auto is_integer = [](CXType one) {
        return one.kind > CXType_Bool && one.kind < CXType_Int128 && one.kind != CXType_UInt128;
    };
    if (is_integer(real)) {
        variable.width = width_of(real);
        variable.big_endian = is_big_endian(type);
    } else if (real.kind == CXType_Enum) {
        variable.width = width_of(real);
        variable.enum_name = name_of(declaration_of(real));
    } else if (real.kind == CXType_ConstantArray) {
        variable.shape = Variable::Shape::Array;
    } else if (real.kind == CXType_Pointer) {
        const CXType pointee = RDMAFLAGS_CLANG(getPointeeType)(real);
        variable.pointee = pointee.kind == CXType_Record ? name_of(declaration_of(pointee)) : "";
        variable.points_to_const = RDMAFLAGS_CLANG(isConstQualifiedType)(pointee) != 0;
        variable.points_to_integer = is_integer(pointee);
    } else if (real.kind == CXType_Record && name_of(declaration_of(real)).empty()) {
        variable.shape = declaration_of(real).kind == CXCursor_UnionDecl
                             ? Variable::Shape::UnnamedUnion
                             : Variable::Shape::UnnamedStruct;
    } else if (real.kind == CXType_Record) {
        variable.record = name_of(declaration_of(real));
    }
    // The spelling of an unnamed type has the path of its header.
    variable.type = spelling_of(type);
    if (variable.type.find(" at ") != std::string::npos) {
        variable.type = "unnamed";
    }
    return variable;
}

}  // namespace rdmaflags::tool
