// Declarations, assignments and operators. The steps of a call are in calls.cpp.
#include "parse/steps.hpp"

#include <clang/AST/StmtCXX.h>

namespace rdmaflags::tool::lint {

using llvm::dyn_cast;
using llvm::isa;

Step& StepWriter::add(Step::Kind kind, const Place& place, clang::SourceLocation location) {
    Step& step = steps_.emplace_back();
    step.kind = kind;
    step.place = place;
    step.site = unit_.site_of(location);
    if (place && place.path.empty()) {
        if (kind == Step::Kind::Bind) {
            ++unit_.program.variables[static_cast<std::size_t>(place.variable)].definitions;
        } else if (kind != Step::Kind::Declare && kind != Step::Kind::Read) {
            note_change(place);
        }
    }
    return step;
}

void StepWriter::note_change(const Place& place) {
    // It counts twice, so that a pointer which it is is never taken for a name.
    if (place && place.path.empty()) {
        unit_.program.variables[static_cast<std::size_t>(place.variable)].definitions += 2;
    }
}

void StepWriter::write(const clang::Stmt& statement) {
    if (const auto* declarations = dyn_cast<clang::DeclStmt>(&statement)) {
        for (const clang::Decl* decl : declarations->decls()) {
            if (const auto* variable = dyn_cast<clang::VarDecl>(decl)) {
                declare(*variable);
            }
        }
    } else if (const auto* operation = dyn_cast<clang::BinaryOperator>(&statement)) {
        binary(*operation);
    } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&statement)) {
        if (unary->isIncrementDecrementOp()) {
            add(Step::Kind::Lend, expressions_.place_of(unary->getSubExpr()), {});
        } else if (unary->getOpcode() == clang::UO_LNot) {
            expressions_.understand(unary->getSubExpr());
        }
    } else if (const auto* conversion = dyn_cast<clang::CastExpr>(&statement)) {
        cast(*conversion);
    } else if (const auto* called = dyn_cast<clang::CallExpr>(&statement)) {
        call(*called);
    } else if (const auto* literal = dyn_cast<clang::CompoundLiteralExpr>(&statement)) {
        initialize(expressions_.temporary(literal), literal->getInitializer());
    } else if (const auto* temporary = dyn_cast<clang::MaterializeTemporaryExpr>(&statement)) {
        initialize(expressions_.temporary(temporary), temporary->getSubExpr());
    } else if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&statement)) {
        capture(*lambda);
    } else if (const auto* returned = dyn_cast<clang::ReturnStmt>(&statement)) {
        const clang::Expr* value = returned->getRetValue();
        if (value != nullptr && value->isPRValue() &&
            (!value->getType()->isPointerType() || unit_.is_handle(value->getType()))) {
            initialize(result_, value);
        }
    } else if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&statement);
               made != nullptr && !made->getConstructor()->isTrivial()) {
        run_constructor(*made);
    }
}

void StepWriter::write(const clang::CXXCtorInitializer& initializer) {
    const Place object = expressions_.this_pointer() + "*";
    const clang::FieldDecl* member = initializer.getAnyMember();
    if (member == nullptr) {
        initialize(object, initializer.getInit());
    } else if (!member->getType()->isReferenceType()) {
        initialize(object.member(member->getName().str()), initializer.getInit(),
                   {nullptr, unit_.home_of(*member)});
    }
}

void StepWriter::choose(const clang::ConditionalOperator& choice, const clang::Expr& arm) {
    Term value = expressions_.term_of(&arm);
    add(Step::Kind::Assign, expressions_.temporary(&choice), {}).value = std::move(value);
}

void StepWriter::declare(const clang::VarDecl& variable) {
    const Place place = expressions_.place_of(&variable);
    const clang::Expr* value = variable.getInit();
    if (!variable.hasLocalStorage()) {
        return;
    }
    if (value == nullptr) {
        add(Step::Kind::Declare, place, variable.getLocation());
    } else if (isa<clang::LambdaExpr>(bare(value))) {
        expressions_.understand(value);
    } else if (variable.getType()->isReferenceType()) {
        const Place target = expressions_.place_of(value);
        add(target ? Step::Kind::Bind : Step::Kind::Assign, {place.variable, ""}, {}).source =
            target;
    } else {
        initialize(place, value);
    }
}

void StepWriter::initialize(const Place& place, const clang::Expr* value, const Target& target) {
    const clang::Expr* inner = bare(value);
    const clang::QualType type = value->getType();
    const auto write = [&](Step::Kind kind) -> Step& {
        Step& step = add(kind, place, value->getBeginLoc());
        step.shape = unit_.shape_of(type);
        step.home = target.home;
        step.field =
            kind == Step::Kind::Assign || kind == Step::Kind::Copy ? target.field : nullptr;
        return step;
    };
    if (const auto* list = dyn_cast<clang::InitListExpr>(inner)) {
        if (list->getNumInits() == 1 &&
            (list->isGLValue() || type->isScalarType() || list->isTransparent())) {
            initialize(place, list->getInit(0), target);
        } else {
            write(Step::Kind::Zero);
            fill(place, *list, {});
        }
    } else if (isa<clang::ImplicitValueInitExpr, clang::CXXScalarValueInitExpr>(inner)) {
        write(Step::Kind::Zero);
    } else if (const auto* made = dyn_cast<clang::CXXConstructExpr>(inner)) {
        if (!made->getConstructor()->isTrivial()) {
            write(Step::Kind::Copy).source = expressions_.temporary(made);
        } else if (made->getConstructor()->isCopyOrMoveConstructor()) {
            initialize(place, made->getArg(0), target);
        } else {
            write(made->requiresZeroInitialization() ? Step::Kind::Zero : Step::Kind::Declare);
        }
    } else if (type->isRecordType()) {
        const Place source = expressions_.place_of(value);
        write(source ? Step::Kind::Copy : Step::Kind::Assign).source = source;
    } else if (const Place pointee =
                   type->isPointerType() && place.path.empty() && !unit_.is_handle(type)
                       ? expressions_.target_of(value)
                       : Place{}) {
        write(Step::Kind::Bind).source = pointee;
    } else {
        Term term = expressions_.term_of(value);
        if (term.kind == Term::Kind::Load && type->isPointerType()) {
            expressions_.understand(value);
        }
        write(Step::Kind::Assign).value = std::move(term);
    }
}

void StepWriter::fill(const Place& place, const clang::InitListExpr& list, Within within) {
    const clang::InitListExpr* written = list.getSyntacticForm();
    if (written != nullptr && written->getNumInits() == 1) {
        // `{0}` zeroes a struct, and stores no member in particular.
        const auto* only = dyn_cast<clang::IntegerLiteral>(written->getInit(0)->IgnoreImpCasts());
        if (only != nullptr && only->getValue() == 0) {
            return;
        }
    }
    if (const Shape* shape = unit_.shape_of(list.getType())) {
        within = {shape, ""};
    }
    const auto fill_one = [&](const Place& part, const clang::Expr* value, const Within& inner,
                              Name home = nullptr) {
        if (value == nullptr || isa<clang::ImplicitValueInitExpr>(value)) {
            return;
        }
        const auto* nested = dyn_cast<clang::InitListExpr>(bare(value));
        if (nested != nullptr && nested->getType()->isAggregateType() && !nested->isTransparent()) {
            fill(part, *nested, inner);
        } else {
            initialize(part, value,
                       {inner.shape ? inner.shape->field_at(inner.path) : nullptr, home});
        }
    };
    const clang::RecordDecl* record = list.getType()->getAsRecordDecl();
    if (record == nullptr) {
        for (const clang::Expr* element : list.inits()) {
            fill_one(place + "[]", element, {});
        }
        return;
    }
    unsigned next = 0;
    if (const auto* derived = dyn_cast<clang::CXXRecordDecl>(record)) {
        for (; next < derived->getNumBases() && next < list.getNumInits(); ++next) {
            fill_one(place, list.getInit(next), within);
        }
    }
    for (const clang::FieldDecl* member : record->fields()) {
        if (next == list.getNumInits() ||
            (member->isBitField() && member->getIdentifier() == nullptr) ||
            (record->isUnion() && member != list.getInitializedFieldInUnion())) {
            continue;
        }
        const clang::Expr* value = list.getInit(next++);
        const std::string name = member->getName().str();
        if (member->getType()->isReferenceType()) {
            add(Step::Kind::Lend, place.member(name), {});
        } else if (name.empty()) {
            fill_one(place, value, within);
        } else {
            fill_one(place.member(name), value,
                     {within.shape, within.path.empty() ? name : within.path + '.' + name},
                     unit_.home_of(*member));
        }
    }
}

void StepWriter::assign(const clang::BinaryOperator& assignment) {
    const clang::Expr* left = assignment.getLHS();
    const Place place = expressions_.place_of(left);
    const Target target{expressions_.field_of(left), expressions_.home_of(left)};
    const clang::BinaryOperatorKind opcode = assignment.getOpcode();
    if (!place) {
        return;
    }
    if (opcode == clang::BO_Assign) {
        initialize(place, assignment.getRHS(), target);
    } else {
        Term value;
        if (opcode == clang::BO_OrAssign || opcode == clang::BO_AndAssign) {
            value = combine(opcode == clang::BO_OrAssign ? Term::Kind::Or : Term::Kind::And,
                            expressions_.load_of(left), expressions_.term_of(assignment.getRHS()));
        }
        Step& step = add(Step::Kind::Assign, place, {});
        step.is_update = !value.operands.empty();
        step.value = std::move(value);
        step.field = target.field;
        step.home = target.home;
    }
    if (Step& step = steps_.back(); step.place == place) {
        step.site = unit_.site_of(left->getBeginLoc());
    }
    // The value of `a = b = &x` goes on to somewhere else.
    if (steps_.back().kind == Step::Kind::Bind) {
        parents_ = parents_ ? std::move(parents_) : std::make_unique<clang::ParentMap>(body_);
        if (parents_->isConsumedExpr(&assignment)) {
            add(Step::Kind::Share, place + "*", {});
        }
    }
}

void StepWriter::binary(const clang::BinaryOperator& operation) {
    if (operation.isAssignmentOp()) {
        assign(operation);
    } else if (operation.getLHS()->getType()->isPointerType() ||
               operation.getRHS()->getType()->isPointerType()) {
        if (operation.isComparisonOp() || operation.isLogicalOp()) {
            expressions_.understand(operation.getLHS());
            expressions_.understand(operation.getRHS());
        }
    } else if (operation.isEqualityOp() || operation.getOpcode() == clang::BO_And) {
        Term both = combine(Term::Kind::And, expressions_.term_of(operation.getLHS()),
                            expressions_.term_of(operation.getRHS()));
        bool has_carrier = false;
        both.visit([&](const Term& part) {
            has_carrier |= part.home != nullptr || (part.call && !part.call->result.sets.empty());
        });
        if (has_carrier) {
            add(Step::Kind::Test, {}, operation.getBeginLoc()).value = std::move(both);
        }
    }
}

void StepWriter::cast(const clang::CastExpr& conversion) {
    const clang::Expr* operand = conversion.getSubExpr();
    const clang::CastKind kind = conversion.getCastKind();
    if (kind == clang::CK_ToVoid || kind == clang::CK_PointerToBoolean) {
        expressions_.understand(operand);
    } else if (kind == clang::CK_LValueToRValue && !conversion.getType()->isRecordType()) {
        const Place place = expressions_.place_of(operand);
        if (is_in_shape(operand)) {
            const Field* field = expressions_.field_of(operand);
            add(Step::Kind::Read, place, operand->getBeginLoc()).field = field;
        } else if (place && conversion.getType()->isIntegralOrEnumerationType()) {
            add(Step::Kind::Read, place, {});
        }
    }
}

bool StepWriter::is_in_shape(const clang::Expr* lvalue) {
    lvalue = lvalue->IgnoreParenImpCasts();
    if (const auto* element = dyn_cast<clang::ArraySubscriptExpr>(lvalue)) {
        return is_in_shape(element->getBase());
    }
    const auto* member = dyn_cast<clang::MemberExpr>(lvalue);
    return member != nullptr && (unit_.shape_behind(member->getBase()->getType()) != nullptr ||
                                 (!member->isArrow() && is_in_shape(member->getBase())));
}

void StepWriter::share_if_loose(const clang::Expr& expr) {
    if (bare(&expr) != &expr || expressions_.is_understood(&expr) ||
        (expr.isPRValue() && isa<clang::CallExpr>(expr))) {
        return;
    }
    if (const auto* closure = expr.getType()->getAsCXXRecordDecl();
        closure != nullptr && closure->isLambda()) {
        for (const Argument& captured : captured_by_reference(*closure)) {
            add(Step::Kind::Share, captured.object, {});
        }
    }
    const bool is_object = expr.isGLValue() || expr.getType()->isRecordType();
    if (is_object || expr.getType()->isPointerType()) {
        if (const Place place =
                is_object ? expressions_.place_of(&expr) : expressions_.target_of(&expr)) {
            add(Step::Kind::Share, place, {});
        }
    }
}

}  // namespace rdmaflags::tool::lint
