#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {
namespace {

class Meetings {
public:
    explicit Meetings(const Subject& subject) : subject_(subject) {}

    std::vector<Meeting> run() && {
        for (const Node& node : subject_.graph.nodes()) {
            const Step& step = node.step;
            if (step.kind == Step::Kind::Assign && step.field != nullptr) {
                meet(step.is_update ? step.value.operands.back() : step.value, node,
                     {nullptr, &step.field->sets, step.field->path, step.site});
            } else if (step.kind == Step::Kind::Test) {
                test(step.value.operands[0], step.value.operands[1], node);
                test(step.value.operands[1], step.value.operands[0], node);
            }
            for (std::size_t i = 0; i < step.arguments.size(); ++i) {
                const Parameter& parameter = step.call->parameters[i];
                const std::string name =
                    parameter.name.empty() ? "argument " + std::to_string(i + 1) : parameter.name;
                meet(step.arguments[i].value, node,
                     {nullptr, &parameter.sets, name + " of " + step.call->c_name, step.site});
            }
        }
        return std::move(meetings_);
    }

private:
    void test(const Term& carrier, const Term& other, const Node& node) {
        if (carrier.field != nullptr) {
            meet(other, node,
                 {nullptr, &carrier.field->sets, carrier.field->path, carrier.site, true});
        } else if (carrier.call != nullptr) {
            meet(other, node,
                 {nullptr, &carrier.call->result.sets, "the result of " + carrier.call->c_name,
                  node.step.site, true});
        } else if (carrier.kind == Term::Kind::And && other.kind != Term::Kind::Load) {
            // As in (flags & A) == A.
            for (const Term& operand : carrier.operands) {
                test(operand, other, node);
            }
        }
    }

    void meet(const Term& term, const Node& node, Meeting meeting) {
        if (meeting.sets->empty()) {
            return;
        }
        if (term.constant != nullptr) {
            meeting.constant = &term;
            meetings_.push_back(meeting);
        } else if (term.kind == Term::Kind::Load && term.field == nullptr) {
            meeting.is_direct = false;
            for (const Term* constant : subject_.values.of(term, node).constants) {
                meeting.constant = constant;
                meetings_.push_back(meeting);
            }
        } else if (term.kind != Term::Kind::And) {
            // In `x & A`, the constant is about x, and what is made of the bit is the writer's own.
            for (const Term& operand : term.operands) {
                meet(operand, node, meeting);
            }
        }
    }

    const Subject& subject_;
    std::vector<Meeting> meetings_;
};

}  // namespace

std::vector<Meeting> meetings_in(const Subject& subject) { return Meetings(subject).run(); }

std::string meaning_of(Bits number, const SetRefs& sets, const Catalog& catalog) {
    Strings names;
    for (const SetRef& set : sets) {
        for (const Member& member : catalog.set(set).members) {
            if ((member.kind == Kind::Bit || member.kind == Kind::Index) &&
                (member.value & number) != 0) {
                names.push_back(member.kind == Kind::Bit ? member.c_name
                                                         : "the bit of " + member.c_name);
            }
        }
    }
    return names.empty() ? "no flag at all" : join(names, sets.size() == 1 ? " and " : " or ");
}

}  // namespace rdmaflags::tool::lint
