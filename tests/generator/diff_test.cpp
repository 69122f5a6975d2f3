// rdmaflags diff, on copies of the installed headers that are edited as no real release has been.
#include "fixtures.hpp"

using namespace testing;

namespace {

const std::string verbs = "new/include/infiniband/verbs.h";
const std::string ucp = "new/include/ucp/api/ucp.h";
const std::string uct = "new/include/uct/api/uct.h";

struct Upgrade : Sandbox {
    Upgrade() {
        copy_installed_headers(*this, "new");
        must("rdmaflags scan --prefix new -o old.json");
    }

    /// With each run of spaces as one, so that a test doesn't depend on the columns.
    [[nodiscard]] Outcome diff(const std::string& options = "") const {
        return run("set -o pipefail; rdmaflags diff old.json new " + options + " | tr -s ' '");
    }

    void edit(const std::string& file, const std::string& script) const {
        const std::string before = read(file);
        must("sed -i -E " + quote(script) + ' ' + file);
        REQUIRE((read(file) != before));
    }
};

}  // namespace

TEST_CASE("a moved declaration, a moved marker, a new spelling and a new comment are no change") {
    const Upgrade box;
    box.must("sed -n '/^enum ucp_cb_param_flags/,/^};/p' " + ucp + " >new/include/ucp/api/moved.h");
    box.edit(ucp, "/^enum ucp_cb_param_flags/,/^};/c #include \"moved.h\"");
    box.edit(verbs, "s/(IBV_XRCD_INIT_ATTR_RESERVED\\s*= 1 << )2/\\19 \\/* Moved. *\\//");
    box.edit(verbs, "s/uint32_t(\\s+qkey;)/unsigned\\1/");
    box.edit(ucp, "s|mt_workers_shared;|& /* Applies to every @ref ucp_feature. */|");
    const Outcome outcome = box.diff("--fail-on any");
    CHECK_THAT(outcome.out, has("No changes."));
    CHECK(outcome.status == 0);
}

TEST_CASE("additions exit 0, unless any change is to fail") {
    const Upgrade box;
    box.edit(verbs,
             "s/^enum ibv_send_flags \\{/enum ibv_colour { IBV_RED, IBV_BLUE };\\n"
             "enum ibv_new_flags { IBV_NEW_ONE = 1 << 0 };\\n& IBV_SEND_LATER = 1 << 20,/");
    const std::string ucp_def = "new/include/ucp/api/ucp_def.h";
    box.edit(ucp_def, "s/^enum ucp_mem_attr_field \\{/& UCP_MEM_ATTR_FIELD_AGE = UCS_BIT(30),/");
    box.edit(ucp_def, "s/^\\} ucp_mem_attr_t;/int age; &/");
    const Outcome outcome = box.diff();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out,
               has("member added IBV_SEND_LATER (ibv::SendFlag::Later): 0x100000") &&
                   has("set added ibv_new_flags (ibv::NewFlags)") &&
                   has("setter added ucp_mem_attr::age (ucp::MemAttr::age)") &&
                   has("newly skipped ibv_colour: its members are numbered in sequence") &&
                   has("6 changes, 0 breaking."));
    CHECK(box.diff("--fail-on any").status == 1);
}

TEST_CASE("each kind of breaking change exits 1") {
    const auto [file, script, line] = GENERATE(table<std::string, std::string, std::string>({
        {verbs, "/^\\s*IBV_SEND_FENCE\\s*=/d",
         "member removed IBV_SEND_FENCE (ibv::SendFlag::Fence): was 0x1"},
        {verbs, "s/(IBV_SEND_INLINE\\s*= 1 << )3/\\121/",
         "member renumbered IBV_SEND_INLINE (ibv::SendFlag::Inline): 0x8 to 0x200000"},
        {uct, "s/(UCT_MD_MEM_ACCESS_RMA\\s*= \\()/\\1UCT_MD_MEM_FLAG_LOCK|/",
         "combination changed UCT_MD_MEM_ACCESS_RMA (uct::MdMemFlag::AccessRma): 0x360 to 0x364"},
        {verbs, "s/unsigned int(\\s+send_flags;)/uint64_t\\1/",
         "width changed ibv_send_flags (ibv::SendFlags): 32 to 64 bits"},
        {verbs, "s/enum ibv_ops_flags \\{/enum ibv_ops_bits {/",
         "set renamed ibv_ops_flags (ibv::OpsFlags): OpsFlag and OpsFlags are now OpsBit and "
         "OpsBits"},
        {verbs, "/^enum ibv_tm_cap_flags/,/^\\};/d",
         "set removed ibv_tm_cap_flags (ibv::TmCapFlags)"},
        {ucp, "/^\\s*unsigned\\s+prot;/d",
         "setter removed ucp_mem_map_params::prot (ucp::MemMapParams::prot)"},
        {verbs, "s/uint32_t(\\s+qkey;)/uint16_t\\1/",
         "setter changed ibv_qp_attr::qkey (ibv::QpAttr::qkey): (32-bit qkey) with IBV_QP_QKEY to "
         "(16-bit qkey)"},
        {ucp, "/^typedef struct ucp_params /,/^\\}/s/ field_mask;/ comp_mask;/",
         "builder changed ucp_params (ucp::Params): its mask was field_mask, and is comp_mask"},
        {verbs,
         "/^struct ibv_values_ex/,/^\\};/s/comp_mask;/comp_mask_, other;/;/values->comp_mask/d",
         "builder removed ibv_values_ex (ibv::ValuesEx)"},
    }));
    const Upgrade box;
    box.edit(file, script);
    const Outcome outcome = box.diff();
    CHECK_THAT(outcome.out.substr(0, outcome.out.find("Compatible:")),
               has("Breaking:") && has(line));
    CHECK(outcome.status == 1);
}

TEST_CASE("a changed C++ name is breaking") {
    const Upgrade box;
    box.write("names.toml",
              "format = 1\napi = 'ibv'\n[names]\nIBV_SEND_FENCE = 'Barrier'\nibv_qp_attr = 'Qp'\n");
    const Outcome outcome = box.diff("--rules names.toml");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out,
               has("member renamed IBV_SEND_FENCE (ibv::SendFlag::Fence): now Barrier") &&
                   has("builder renamed ibv_qp_attr (ibv::QpAttr): now Qp") &&
                   has("2 changes, 2 breaking."));
}

TEST_CASE("an API that a prefix lacks is not compared, but one that a model lost is removed") {
    const Upgrade box;
    box.must("rm -r new/include/infiniband && rdmaflags scan --prefix new -o new.json");
    CHECK_THAT(box.must("rdmaflags diff old.json new").out,
               has("Not compared, since one side lacks them: ibv\n"));
    CHECK(box.run("rdmaflags diff old.json new.json").status == 1);
    box.must(
        "rdmaflags diff old.json new.json --api ucp,uct && rdmaflags scan --api ibv -o ibv.json");
    check_refused(box, "rdmaflags diff ibv.json new", {"no API in common"});
}

TEST_CASE("the uses of a diff are each place that names something broken, in every format") {
    const Upgrade box;
    box.edit(verbs, "/^\\s*IBV_SEND_FENCE\\s*=/d");
    box.edit(uct, "s/(UCT_EP_PARAM_FIELD_USER_DATA\\s*= UCS_BIT\\()1/\\140/");
    box.edit(ucp, "/^\\s*unsigned\\s+prot;/d");
    box.write("src/a.c",
              "int a = IBV_SEND_FENCE | IBV_SEND_FENCE; // `x`\r\n"
              "int b = IBV_SEND_FENCE_NOT; /* IBV_SEND_FENCE\r\n */ int c = other.prot;\r\n");
    box.write("src/deep/b c.HPP",
              "auto a = ibv::SendFlag ::\n    Fence;\n"
              "auto b = Mine::Fence; // SendFlag::Fence\n"
              "using F = rdmaflags::ibv::SendFlag; auto c = 1'000 ? F::Fence : 0;\n"
              "auto d = ucp::EpParamsField::UserData;\n"
              "auto e = uct::EpParamsField::UserData;\n"
              "auto f = ucp::MemMapParams{}.prot(p);\n");
    box.write("src/.git/c.c", "IBV_SEND_FENCE");
    box.write("src/notes.txt", "IBV_SEND_FENCE");
    box.must("rdmaflags generate --model old.json -o src/vendored");

    CHECK(box.diff("--uses src | grep '^    src/' | cut -d: -f1,2").out ==
          " src/a.c:1\n src/deep/b c.HPP:2\n src/deep/b c.HPP:4\n src/deep/b c.HPP:6\n src/deep/b "
          "c.HPP:7\n");
    CHECK_THAT(
        box.diff("--uses src --format Markdown").out,
        has("| member removed | `IBV_SEND_FENCE` | `ibv::SendFlag::Fence` | was 0x1 |\n") &&
            has(R"(| `src/a.c:1` | `IBV_SEND_FENCE` | int a = IBV\_SEND\_FENCE \| IBV\_SEND\_FENCE; // \`x\` |)"));
    box.write("read.py",
              "import json, sys\nreport = json.load(sys.stdin)\nfirst = report['changes'][0]\n"
              "print(report['breaking'], first['kind'], first['breaking'], [u['line'] for u in "
              "first['uses']])\n");
    CHECK(box.diff("--uses src --format json | python3 read.py").out ==
          "3 member-removed True [1, 2, 4]\n");
}

TEST_CASE("a call that is added, removed or changed is reported, with its callers") {
    const Demo box(R"(
        enum demo_open_flags { DEMO_OPEN_READ = 1 << 0 };
        typedef void (*demo_done_t)(int status);
        int demo_open(const char* path, unsigned flags);
        int demo_close(int file);
        int demo_seek(int file, int offset);
        int demo_write(int file, char* text);
        int demo_sync(int file, unsigned flags);)");
    box.must("rdmaflags scan -o old.json" + Demo::input);
    box.write("demo/include/demo.h", R"(
        enum demo_open_flags { DEMO_OPEN_READ = 1 << 0 };
        enum demo_sync_flags { DEMO_SYNC_DATA = 1 << 0 };
        typedef void (*demo_done_t)(long status);
        int demo_open(const char* path, unsigned flags, int mode);
        int demo_seek(int descriptor, long offset);
        int demo_write(int file, const char* text);
        int demo_sync(int file, unsigned flags);
        int demo_tell(int file);)");
    box.write("src/main.cpp",
              "int file = demo::open(\"a\", {});\n"
              "int other = open(\"b\", 0);\n"
              "int done = demo_close(file);\n"
              "int at = demo_seek(file, 0);\n");
    const Outcome outcome = box.run(
        "set -o pipefail; rdmaflags diff old.json demo --rules demo.toml --uses src | tr -s ' '");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, has(R"(Breaking:
 call removed demo_close
 src/main.cpp:3: int done = demo_close(file);
 call changed demo_done_t: void (int status) to void (long status)
 call changed demo_open (demo::open): int (const char *path, unsigned int flags) to int (const char *path, unsigned int flags, int mode)
 src/main.cpp:1: int file = demo::open("a", {});

Compatible:)"));
    CHECK_THAT(
        outcome.out,
        has("call changed demo_seek: int (int file, int offset) to int (int descriptor, long") &&
            has("call changed demo_write: int (int file, char *text) to") &&
            has("call changed demo_sync (demo::sync): demo_sync(flags) was untyped, and is "
                "demo::SyncFlags") &&
            has("call added demo_tell"));
}

TEST_CASE("a model of format 1 knows no calls, so none counts as added") {
    const Demo box("int demo_tell(int file);");
    box.write("old.json", R"({"format": 1, "apis": [{"name": "demo"}], "sets": []})");
    CHECK_THAT(box.must("rdmaflags diff old.json demo --rules demo.toml --fail-on any").out,
               has("No changes."));
}

TEST_CASE("diff --fail-on used fails only for a breaking change that the sources use") {
    const Upgrade box;
    box.edit(verbs, "/IBV_SEND_IP_CSUM/d");
    box.write("src/a.c", "int flags = IBV_SEND_INLINE;  // Not IBV_SEND_IP_CSUM.\n");
    CHECK(box.diff("--uses src").status == 1);
    CHECK(box.diff("--uses src --fail-on used").status == 0);
    box.write("src/b.c", "int more = IBV_SEND_IP_CSUM;\n");
    CHECK(box.diff("--uses src --fail-on used").status == 1);
    check_refused(box, "rdmaflags diff old.json new --fail-on used", {"needs --uses DIR"});
}

TEST_CASE("a model that gives no width for a bit-field doesn't differ from its header") {
    const Demo box(read_file(cases / "masks.h"));
    box.must("rdmaflags scan -o old.json" + Demo::input);
    box.replace("old.json", R"("type":"unsigned int","width":32,"bit_width":3)",
                R"("type":"unsigned int")");
    CHECK_THAT(box.must("rdmaflags diff old.json demo --rules demo.toml").out, has("No changes."));
    box.replace("demo/include/demo.h", "unsigned get", "unsigned long get");
    CHECK(box.run("rdmaflags diff old.json demo --rules demo.toml").status == 1);
}
