// Declarations, assignments and operators. The steps of a call are in calls.cpp.
#include "parse/steps.hpp"

#include <clang/AST/StmtCXX.h>
#include <clang/Lex/Lexer.h>

namespace rdmaflags::tool::lint {

using llvm::dyn_cast;
using llvm::isa;

Step& StepWriter::add(Step::Kind kind, const Place& place, clang::SourceRange range) {
    Step& step = steps_.emplace_back();
    step.kind = kind;
    step.place = place;
    step.site = unit_.site_of(range);
    if (place && place.path.empty()) {
        // Whatever else changes a pointer counts twice, so that it is never taken for a name.
        const bool changes = kind == Step::Kind::Assign || kind == Step::Kind::Lend ||
                             kind == Step::Kind::Share || kind == Step::Kind::Zero ||
                             kind == Step::Kind::Copy;
        unit_.program.variables[static_cast<std::size_t>(place.variable)].definitions +=
            kind == Step::Kind::Bind ? 1 : 2 * static_cast<int>(changes);
    }
    return step;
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
        if (value != nullptr && value->isPRValue() && !value->getType()->isPointerType()) {
            initialize(result_, value);
        }
    } else if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&statement);
               made != nullptr && !made->getConstructor()->isTrivial()) {
        add(Step::Kind::Barrier, {}, {});
    }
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

void StepWriter::initialize(const Place& place, const clang::Expr* value, const Field* field) {
    const clang::Expr* inner = bare(value);
    const clang::SourceRange range = value->getSourceRange();
    if (const auto* list = dyn_cast<clang::InitListExpr>(inner)) {
        if (list->getNumInits() == 1 && (list->isGLValue() || list->isTransparent())) {
            initialize(place, list->getInit(0), field);
        } else {
            add(Step::Kind::Zero, place, range);
            fill(place, *list, {});
        }
    } else if (isa<clang::ImplicitValueInitExpr, clang::CXXScalarValueInitExpr>(inner)) {
        add(Step::Kind::Zero, place, range);
    } else if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(inner)) {
        construct(place, *construction);
    } else if (value->getType()->isRecordType()) {
        const Place source = expressions_.place_of(value);
        Step& step = add(source ? Step::Kind::Copy : Step::Kind::Assign, place, range);
        step.source = source;
        step.field = field;
    } else if (const Place target = value->getType()->isPointerType() && place.path.empty()
                                        ? expressions_.target_of(value)
                                        : Place{}) {
        add(Step::Kind::Bind, place, range).source = target;
    } else {
        Term term = expressions_.term_of(value);
        Step& step = add(Step::Kind::Assign, place, range);
        step.value = std::move(term);
        step.field = field;
    }
}

void StepWriter::construct(const Place& place, const clang::CXXConstructExpr& construction) {
    const clang::CXXConstructorDecl* constructor = construction.getConstructor();
    const clang::SourceRange range = construction.getSourceRange();
    if (!constructor->isTrivial()) {
        add(Step::Kind::Lend, place, range);
    } else if (constructor->isCopyOrMoveConstructor()) {
        initialize(place, construction.getArg(0));
    } else {
        add(construction.requiresZeroInitialization() ? Step::Kind::Zero : Step::Kind::Declare,
            place, range);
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
    const auto fill_one = [&](const Place& part, const clang::Expr* value, const Within& inner) {
        if (value == nullptr || isa<clang::ImplicitValueInitExpr>(value)) {
            return;
        }
        const auto* nested = dyn_cast<clang::InitListExpr>(bare(value));
        if (nested != nullptr && nested->getType()->isAggregateType() && !nested->isTransparent()) {
            fill(part, *nested, inner);
        } else {
            initialize(part, value, inner.shape ? inner.shape->field_at(inner.path) : nullptr);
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
        if (next == list.getNumInits() || member->isUnnamedBitField() ||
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
                     {within.shape, within.path.empty() ? name : within.path + '.' + name});
        }
    }
}

Spelling StepWriter::spelling_of(const clang::BinaryOperator& assignment, const FieldUse& use) {
    Spelling spelling;
    spelling.assignment_operator = unit_.site_of(assignment.getOperatorLoc());
    if (use.field == nullptr || assignment.getBeginLoc().isMacroID()) {
        return spelling;
    }
    spelling.object = unit_.site_of({assignment.getBeginLoc(), use.first->getOperatorLoc()});
    const clang::Stmt* parent = parents_.getParent(&assignment);
    const auto* branch = llvm::dyn_cast_or_null<clang::IfStmt>(parent);
    spelling.is_in_braces = llvm::isa_and_nonnull<clang::CompoundStmt>(parent);
    if (spelling.is_in_braces || llvm::isa_and_nonnull<clang::SwitchCase>(parent) ||
        (branch && (branch->getThen() == &assignment || branch->getElse() == &assignment))) {
        const auto next = clang::Lexer::findNextToken(
            assignment.getEndLoc(), unit_.context.getSourceManager(), unit_.context.getLangOpts());
        if (next && next->is(clang::tok::semi)) {
            spelling.statement = unit_.site_of({assignment.getBeginLoc(), next->getLocation()});
        }
    }
    return spelling;
}

void StepWriter::assign(const clang::BinaryOperator& assignment) {
    const clang::Expr* target = assignment.getLHS();
    const Place place = expressions_.place_of(target);
    const FieldUse use = expressions_.field_of(target);
    const clang::BinaryOperatorKind opcode = assignment.getOpcode();
    if (!place) {
        add(Step::Kind::Barrier, {}, {});
        return;
    }
    if (opcode == clang::BO_Assign) {
        initialize(place, assignment.getRHS(), use.field);
    } else {
        Term value;
        if (opcode == clang::BO_OrAssign || opcode == clang::BO_AndAssign) {
            value.kind = opcode == clang::BO_OrAssign ? Term::Kind::Or : Term::Kind::And;
            value.operands = {expressions_.load_of(target),
                              expressions_.term_of(assignment.getRHS())};
        }
        Step& step = add(Step::Kind::Assign, place, {});
        step.is_update = !value.operands.empty();
        step.value = std::move(value);
        step.field = use.field;
    }
    if (Step& step = steps_.back(); step.place == place) {
        step.site = unit_.site_of(target->getSourceRange());
        step.spelling = spelling_of(assignment, use);
    }
    // The value of `a = b = &x` goes on to somewhere else.
    if (steps_.back().kind == Step::Kind::Bind && parents_.isConsumedExpr(&assignment)) {
        add(Step::Kind::Share, place + "*", {});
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
        Term both;
        both.kind = Term::Kind::And;
        both.operands = {expressions_.term_of(operation.getLHS()),
                         expressions_.term_of(operation.getRHS())};
        add(Step::Kind::Test, {}, operation.getSourceRange()).value = std::move(both);
    }
}

void StepWriter::cast(const clang::CastExpr& conversion) {
    const clang::Expr* operand = conversion.getSubExpr();
    const clang::CastKind kind = conversion.getCastKind();
    if (kind == clang::CK_ToVoid || kind == clang::CK_PointerToBoolean) {
        expressions_.understand(operand);
    } else if (kind == clang::CK_LValueToRValue && !conversion.getType()->isRecordType()) {
        const Place place = expressions_.place_of(operand);
        if (isa<clang::MemberExpr, clang::ArraySubscriptExpr>(bare(operand))) {
            const Field* field = expressions_.field_of(operand).field;
            add(Step::Kind::Read, place, operand->getSourceRange()).field = field;
        }
    }
}

void StepWriter::share_if_loose(const clang::Expr& expr) {
    if (bare(&expr) != &expr || expressions_.is_understood(&expr)) {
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
