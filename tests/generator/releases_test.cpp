// The generator and the portable tree, on real releases from scripts/install-releases.
#include "fixtures.hpp"

using namespace testing;

namespace {

const fs::path portable_model = source_dir() / "generated/model.json";

/// Asserts that supported() gives, for each set, just the bits that a scan of the release finds.
std::string supported_checks(const tool::Model& scanned) {
    const tool::Model portable = tool::read_model(portable_model);
    std::string source;
    for (const tool::Api& api : scanned.apis) {
        source += "#include <rdmaflags/" + api.name + ".hpp>\n";
        const std::string runtime = "rdmaflags/" + api.name + "/runtime.hpp";
        if (fs::exists(source_dir() / "runtime/include" / runtime)) {
            source += "#include <" + runtime + ">\n";
        }
    }
    for (const tool::Set& set : portable.sets) {
        std::uint64_t bits = 0;
        for (const tool::Set& found : scanned.sets) {
            for (const tool::Member& member : found.members) {
                bits |= qualified_name(found) == qualified_name(set) ? member.value : 0;
            }
        }
        if (tool::find_api(scanned, set.api) != nullptr) {
            source += "static_assert(rdmaflags::supported<rdmaflags::" + qualified_name(set) +
                      ">().bits() == " + tool::hex(bits) + "U);\n";
        }
    }
    return source;
}

/// Reads each member that the release has through its builder or view, and writes it back.
std::string accessor_uses(const tool::Model& scanned) {
    std::string source;
    for (const tool::Struct& owner : scanned.structs) {
        source += "void use([[maybe_unused]] " + owner.c_name + "& c) {\n";
        source +=
            !owner.has_builder ? "" : "(void)rdmaflags::" + qualified_name(owner) + "{}.get();\n";
        for (const tool::Accessor& accessor : owner.accessors) {
            if (accessor.slots.size() == 1 && !accessor.slots[0].is_array && !accessor.is_chooser) {
                const tool::Slot& slot = accessor.slots[0];
                source +=
                    "rdmaflags::edit(c)." + accessor.name + '(' +
                    (slot.sets.empty() ? "c." + slot.path
                                       : "rdmaflags::" + qualified_name(slot.sets[0]) + "{}") +
                    ");\n";
            }
        }
        source += "}\n";
    }
    return source;
}

void check_portable_tree(const std::string& prefix, const std::string& compiler) {
    const Sandbox box;
    const std::string ucx = "ucp,uct,ucs,ucm,rcache";
    const std::string verbs = "ibv,rdma,mlx5dv,efadv";
    const bool is_ucx = fs::exists(fs::path(prefix) / "include/ucp");
    const tool::Model scanned = scan(
        box, prefix.empty() ? " --api " + ucx + ',' + verbs
                            : " --api " + (is_ucx ? ucx : verbs) + " --prefix " + quote(prefix));
    CHECK(scanned.unlinked.empty());

    // The committed model holds all that a scan finds, under today's rules.
    INFO("Run scripts/add-release --all.");
    CHECK((box.must("rdmaflags scan --no-docs --api " + ucx + ',' + verbs + " --model " +
                    quote(portable_model) + " --prefix " + quote(prefix.empty() ? "/usr" : prefix))
               .out == read_file(portable_model)));

    box.write("use.cpp", supported_checks(scanned) + accessor_uses(scanned));
    box.must(strict_compile(compiler) + "-fsyntax-only -fno-exceptions -fno-rtti " +
             include_options() + (prefix.empty() ? "" : " -isystem " + quote(prefix + "/include")) +
             " use.cpp");
}

/// How many lines of the diff have the text.
int count_in(const std::string& report, const std::string& text) {
    const tool::Strings lines = tool::split(report, '\n');
    return static_cast<int>(std::count_if(lines.begin(), lines.end(), [&](const std::string& line) {
        return line.find(text) != std::string::npos;
    }));
}

/// Debian 12's is the only source of rdma-core 44.
bool has_debian_12_releases() {
    const tool::Model installed = scan(Sandbox());
    if (tool::find_api(installed, "ibv")->releases[0] != "44.0" ||
        tool::find_api(installed, "ucp")->releases[0] != "1.13.1") {
        skip("the installed releases are not Debian 12's");
        return false;
    }
    return true;
}

}  // namespace

TEST_CASE("the portable tree serves Debian's releases") {
    if (has_debian_12_releases()) {
        check_portable_tree("", "clang++");
    }
}

TEST_CASE("the portable tree serves each release") {
    const std::string name =
        GENERATE("ucx-1.12.1", "ucx-1.13.1", "ucx-1.14.1", "ucx-1.16.0", "ucx-1.18.1", "ucx-1.20.1",
                 "ucx-1.22.0", "rdma-core-28.9", "rdma-core-53.0", "rdma-core-65.0");
    INFO(name);
    if (const auto prefix = release_or_skip(name)) {
        check_portable_tree(*prefix, "g++");
    }
}

TEST_CASE("a tree generated from one release compiles with the runtime") {
    if (const auto prefix = release_or_skip(GENERATE("ucx-1.12.1", "rdma-core-28.9", "newest"))) {
        const Sandbox box;
        box.must("rdmaflags generate -o out --with-core --prefix " + quote(*prefix));
        box.must(
            "cd out && ls rdmaflags/*/runtime.hpp | sed 's/.*/#include <&>/' >../use.cpp && test "
            "-s ../use.cpp");
        box.must(strict_compile() + "-fsyntax-only -Iout -isystem " + quote(*prefix / "include") +
                 " use.cpp");
    }
}

TEST_CASE("the diff from UCX 1.13.1 to 1.22.0 breaks only the calls of a callback queue") {
    const auto before = release_or_skip("ucx-1.13.1");
    const auto after = release_or_skip("ucx-1.22.0");
    if (before && after) {
        const std::string report =
            Sandbox().run("rdmaflags diff " + quote(*before) + ' ' + quote(*after)).out;
        CHECK_THAT(report, has(", 5 breaking."));
        CHECK(count_in(report.substr(0, report.find("Compatible:")), "  ucs_callbackq_") == 5);
        CHECK(count_in(report, "set added") == 10);
        // 31 are flags of sets that were there, 5 are memory types, and 27 are in the new sets.
        CHECK(count_in(report, "member added") == 31 + 5 + 27);
        CHECK_THAT(report, has("newly skipped        UCT_MD_FLAG_LAST"));
        CHECK(count_in(report, "UCS_MEMORY_TYPE_LAST") == 0);
    }
}

TEST_CASE("the diff from UCX 1.9 finds the combination that changed") {
    const auto before = release_or_skip("ucx-1.9.0");
    const auto after = release_or_skip("ucx-1.12.1");
    if (before && after) {
        const Sandbox box;
        const Outcome outcome = box.run("rdmaflags diff " + quote(*before) + ' ' + quote(*after));
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.out,
                   has("UCT_MD_MEM_ACCESS_ALL (uct::MdMemFlag::AccessAll): 0xe0 to 0x3e0"));
        check_refused(
            box,
            "rdmaflags generate -o out --prefix " + quote(*before) + " --prefix " + quote(*after),
            {"0xe0 in UCX 1.9.0", "0x3e0 in UCX 1.12.1"});
    }
}

TEST_CASE("the diffs of rdma-core 28, 44 and 65") {
    const auto oldest = release_or_skip("rdma-core-28.9");
    const auto newest = release_or_skip("rdma-core-65.0");
    if (oldest && newest && has_debian_12_releases()) {
        const Sandbox box;
        const Outcome first = box.run("rdmaflags diff " + quote(*oldest) + " /usr");
        CHECK(first.status == 1);
        CHECK_THAT(first.out, has("removed       IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK") &&
                                  has("removed       IBV_REREG_MR_KEEP_VALID") &&
                                  has(", 2 breaking."));
        const std::string second = box.must("rdmaflags diff /usr " + quote(*newest)).out;
        CHECK(count_in(second, "set added") == 6);
        // 8 are in sets that were there.
        CHECK(count_in(second, "member added") == 8 + 21);
    }
}

TEST_CASE("each installed header of UCX with flags is scanned, or the manual says why not") {
    const auto prefix = release_or_skip(GENERATE("ucx-1.13.1", "ucx-1.22.0"));
    if (!prefix) {
        return;
    }
    const Sandbox box;
    box.must("rdmaflags generate -o out --depfile inputs --api ucp,uct,ucm,rcache --prefix " +
             quote(*prefix));
    const std::string inputs = box.read("inputs");
    const std::string manual = read_file(source_dir() / "docs/commands.md");
    const std::string with_flags =
        box.must("cd " + quote(*prefix / "include") +
                 R"( && grep -rlE '_FLAG\w* +=? *UCS_BIT|= UCS_BIT\([0-9]' uc*)")
            .out;
    REQUIRE_THAT(with_flags, has("ucp/api/ucp.h\n"));
    for (const std::string& header : tool::split(tool::trim(with_flags), '\n')) {
        INFO(header);
        const std::string folder = fs::path(header).parent_path();
        CHECK((count_in(inputs, header) + count_in(manual, '`' + header + '`') +
               count_in(manual, '`' + folder + "/*`")) > 0);
    }
}

TEST_CASE("UCP's device API has builders, and an older UCX never reads a newer one's header") {
    const auto older = release_or_skip("ucx-1.18.1");
    const auto newer = release_or_skip("ucx-1.22.0");
    if (!older || !newer) {
        return;
    }
    const Sandbox box;
    const std::string command = strict_compile() + include_options() + " -isystem ";
    box.write("a.cpp", R"(#include <rdmaflags/ucp/calls.hpp>
        int main() {
            const auto element = rdmaflags::ucp::DeviceMemListElem{}.remote_addr(4096);
            return element.get()->field_mask == UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR ? 0 : 1;
        })");
    box.must(command + quote(*newer / "include") + " a.cpp && ./a.out");
    box.write("b.cpp", "#include <rdmaflags/ucp.hpp>\n");
    CHECK_THAT(box.must(command + quote(*older / "include") + " -isystem " +
                        quote(*newer / "include") + " -M b.cpp")
                   .out,
               has("ucp.h") && !has("ucp_host.h"));
}
