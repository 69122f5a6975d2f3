// The scan of the installed headers, against tests/census.
#include <map>
#include <set>

#include "fixtures.hpp"

using namespace testing;

namespace {

using Rows = std::vector<tool::Strings>;

Rows rows_of(const std::string& file) {
    Rows rows;
    for (const std::string& line :
         tool::split(read_file(source_dir() / "tests/census" / file), '\n')) {
        if (!line.empty()) {
            rows.push_back(tool::split(line, '\t'));
        }
    }
    rows.erase(rows.begin());
    return rows;
}

class Census {
public:
    Census() : model(scan(Sandbox(), "--no-docs")) {
        is_installed = tool::find_api(model, "ucp")->releases[0] == "1.13.1" &&
                       tool::find_api(model, "ibv")->releases[0] == "44.0";
        if (!is_installed) {
            skip("the census is of UCX 1.13.1 and rdma-core 44");
            return;
        }
        for (const tool::Strings& row : rows_of("members.tsv")) {
            if (row[4] != "marker") {
                sets.emplace(row[1], &set_holding(model, row[2]));
            }
        }
    }

    [[nodiscard]] bool is_skipped(const std::string& name) const {
        return tool::any_of(model.skipped, [&](const tool::Omission& one) {
            return one.c_name == name && !one.reason.empty();
        });
    }

    tool::Model model;
    bool is_installed = false;
    /// By the census's name.
    std::map<std::string, const tool::Set*> sets;
};

unsigned width_of(const std::string& c_type) {
    static const std::map<std::string, unsigned> widths = {
        {"uint8_t", 8}, {"ucs_event_set_types_t", 8}, {"uint16_t", 16}, {"uint32_t", 32},
        {"int", 32},    {"unsigned int", 32},         {"uint64_t", 64}};
    return widths.at(c_type);
}

}  // namespace

TEST_CASE("the scan finds every set and member of the census, and no other") {
    const Census census;
    if (!census.is_installed) {
        return;
    }
    for (const tool::Strings& row : rows_of("members.tsv")) {
        INFO(row[2]);
        if (row[4] == "marker") {
            CHECK(census.is_skipped(row[2]));
            continue;
        }
        const tool::Member& member = member_named(census.model, row[2]);
        CHECK(&set_holding(census.model, row[2]) == census.sets.at(row[1]));
        CHECK(census.sets.at(row[1])->api == row[0]);
        CHECK(tool::hex(member.value) == row[3]);
        CHECK(tool::name_of(member.kind) == row[4]);
    }
    CHECK_THAT(tool::summary(census.model), has("106 sets, 512 members, 59 builders"));
    CHECK(census.sets.size() == 106);
    CHECK(census.model.unlinked.empty());
}

TEST_CASE("all that the census says is not a set is skipped, with a reason") {
    const Census census;
    for (const tool::Strings& row : census.is_installed ? rows_of("not-flags.tsv") : Rows()) {
        INFO(row[0]);
        CHECK((census.is_skipped(row[0]) || census.is_skipped(row[1])));
    }
}

TEST_CASE("each set has the carriers of the census, and the width of the widest") {
    const Census census;
    const auto carriers = tool::carriers_by_set(census.model);
    std::map<const tool::Set*, unsigned> widths;
    for (const tool::Strings& row : census.is_installed ? rows_of("carriers.tsv") : Rows()) {
        for (const std::string& name : tool::split(row[3], '|')) {
            const tool::Set* set = census.sets.at(name);
            widths[set] = std::max(widths[set], width_of(row[2]));
            INFO(row[0]);
            CHECK(tool::contains(carriers.at(ref_to(*set)), row[0]));
        }
    }
    for (const auto& [set, width] : widths) {
        CHECK(set->c_name + ' ' + std::to_string(set->width) ==
              set->c_name + ' ' + std::to_string(width));
    }
}

TEST_CASE("each mask bit guards the members that the census gives") {
    const Census census;
    const auto& structs = census.model.structs;
    for (const tool::Strings& row : census.is_installed ? rows_of("field-masks.tsv") : Rows()) {
        INFO(row[1]);
        const auto owner =
            std::find_if(structs.begin(), structs.end(),
                         [&](const tool::Struct& one) { return one.c_name == row[2]; });
        REQUIRE(owner != structs.end());
        CHECK(owner->mask_set == ref_to(*census.sets.at(row[0])));

        const tool::Strings expected = tool::split(row[3], ',');
        std::set<std::string> guarded;
        for (const tool::Accessor& accessor : owner->accessors) {
            if (accessor.bit == row[1] && accessor.slots.empty()) {
                guarded.insert("-");
            }
            for (const tool::Slot& slot :
                 accessor.bit == row[1] ? accessor.slots : std::vector<tool::Slot>()) {
                // The census names a union or a struct, and the model its members.
                const auto holder =
                    std::find_if(expected.begin(), expected.end(), [&](const std::string& path) {
                        return tool::starts_with(slot.path, path + '.');
                    });
                guarded.insert(holder != expected.end() ? *holder : slot.path);
            }
        }
        CHECK(guarded == std::set<std::string>(expected.begin(), expected.end()));
    }
}
