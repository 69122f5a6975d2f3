#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {
namespace {

class Meetings {
public:
    explicit Meetings(const Subject& subject) : subject_(subject) {}

    std::vector<Meeting> run() && {
        for (const Node& node : subject_.graph.nodes()) {
            const Step& step = node.step;
            if (const SetRefs* sets = sets_of(step); sets && step.kind == Step::Kind::Assign) {
                meet(step.is_update ? step.value.operands.back() : step.value,
                     {nullptr, sets, name_of(step), step.site, &node});
            } else if (step.kind == Step::Kind::Test) {
                test(step.value.operands[0], step.value.operands[1], node);
                test(step.value.operands[1], step.value.operands[0], node);
            }
            for (std::size_t at = 0; at < step.arguments.size(); ++at) {
                const Call& call = *step.callee.call;
                if (const Parameter& parameter = call.parameters[at]; !parameter.sets.empty()) {
                    const std::string name = parameter.name.empty()
                                                 ? "argument " + std::to_string(at + 1)
                                                 : parameter.name;
                    meet(step.arguments[at].value,
                         {nullptr, &parameter.sets, name + " of " + call.c_name, step.site, &node});
                }
            }
        }
        return std::move(meetings_);
    }

private:
    /// Of what a step stores in, or a term loads. Null if it carries none.
    template <class Access>
    [[nodiscard]] const SetRefs* sets_of(const Access& access) const {
        if (access.field != nullptr) {
            return access.field->sets.empty() ? nullptr : &access.field->sets;
        }
        const auto found = subject_.homes.find(access.home);
        return found == subject_.homes.end() ? nullptr : &found->second;
    }

    template <class Access>
    static const std::string& name_of(const Access& access) {
        return access.field != nullptr ? access.field->path : *access.home;
    }

    void test(const Term& carrier, const Term& other, const Node& node) {
        if (const SetRefs* sets = sets_of(carrier)) {
            meet(other, {nullptr, sets, name_of(carrier), carrier.site, &node, true});
        } else if (carrier.call != nullptr && !carrier.call->result.sets.empty()) {
            meet(other, {nullptr, &carrier.call->result.sets,
                         "the result of " + carrier.call->c_name, node.step.site, &node, true});
        } else if (carrier.kind == Term::Kind::And && other.kind != Term::Kind::Load) {
            // As in (flags & A) == A.
            for (const Term& operand : carrier.operands) {
                test(operand, other, node);
            }
        }
    }

    void meet(const Term& term, Meeting meeting) {
        if (term.flag != nullptr) {
            meeting.flag = &term;
            meetings_.push_back(meeting);
        } else if (term.kind == Term::Kind::Load && term.field == nullptr) {
            meeting.is_direct = false;
            for (const Term* flag : subject_.values.of(term, *meeting.node).flags) {
                meeting.flag = flag;
                meetings_.push_back(meeting);
            }
        } else if (term.kind != Term::Kind::And) {
            // In `x & A`, the flag is about x, and what is made of the bit is the writer's own.
            for (const Term& operand : term.operands) {
                meet(operand, meeting);
            }
        }
    }

    const Subject& subject_;
    std::vector<Meeting> meetings_;
};

}  // namespace

std::vector<Meeting> meetings_in(const Subject& subject) { return Meetings(subject).run(); }

Homes homes_in(const Program& program) {
    Homes homes;
    const auto carry = [&](const Term& term, const SetRefs& sets) {
        term.visit_parts([&](const Term& part) {
            if (part.home != nullptr && part.field == nullptr && !sets.empty()) {
                add_sets(homes[part.home], sets);
            }
        });
    };
    for (const Function& function : program.functions) {
        function.visit_steps([&](const Step& step) {
            if (step.kind == Step::Kind::Assign && step.field != nullptr) {
                carry(step.value, step.field->sets);
            }
            const Call* call = step.callee.call;
            for (std::size_t at = 0; call != nullptr && at < call->parameters.size(); ++at) {
                carry(step.arguments.at(step.callee.first_argument + at).value,
                      call->parameters[at].sets);
            }
        });
    }
    return homes;
}

}  // namespace rdmaflags::tool::lint
