// What --fix and --diff change, what they leave, and how a file is written.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

using namespace testing;

namespace {

constexpr const char* one_fix = R"(#include <ucp/api/ucp.h>
void f(ucp_ep_h ep) {
    ucp_request_param_t p = {0};
    p.flags = UCP_EP_CLOSE_FLAG_FORCE;
    ucp_ep_close_nbx(ep, &p);
}
)";

/// Without each stretch from `open` to `close`, and without `other`.
std::string without_marks(std::string text, const std::string& open, const std::string& close,
                          const std::string& other) {
    for (std::size_t at = 0; (at = text.find(open, at)) != std::string::npos;) {
        text.erase(at, text.find(close, at) + close.size() - at);
    }
    for (std::size_t at = 0; (at = text.find(other, at)) != std::string::npos;) {
        text.erase(at, other.size());
    }
    return text;
}

/// In the source, "«old→new»" is what --fix and the patch of --diff must change, and nothing else.
/// A line with "// left: TEXT" must get a note with that text.
void check_fixes(const std::string& source, const std::string& file = "a case.c") {
    const Sandbox box;
    const std::string before = without_marks(source, "→", "»", "«");
    const std::string after = without_marks(source, "«", "→", "»");
    const std::string lint = "rdmaflags lint " + quote(file);
    const std::string options = " -- -include ucp/api/ucp.h -include string.h";
    box.write(file, before);
    CHECK(box.run(lint + " --diff" + options + " >fixes.patch").status == 1);
    CHECK(box.read(file) == before);
    if (after != before) {
        box.must("patch -p1 --fuzz=0 <fixes.patch");
        CHECK(box.read(file) == after);
        box.write(file, before);
    }
    const Outcome outcome = box.run(lint + " --fix" + options);
    CHECK(outcome.status == 1);
    CHECK(box.read(file) == after);
    const std::string mark = "// left: ";
    for (std::size_t at = 0; (at = before.find(mark, at)) != std::string::npos;) {
        at += mark.size();
        const auto line = 1 + std::count(before.data(), before.data() + at, '\n');
        box.write("out", outcome.out);
        CHECK_THAT(box.run("grep '^[^:]*:" + std::to_string(line) + ":.*there is no fix' out").out,
                   has(before.substr(at, before.find('\n', at) - at)));
    }
}

}  // namespace

TEST_CASE("a fix sets the bit beside the store") {
    check_fixes(R"(
#define CHECK(call) do { if ((call) != UCS_OK) return; } while (0)
void beside(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p;
    memset(&p, 0, sizeof(p));
    p.name = "w";  /* stays here */«→
    p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME;»
#ifndef WITHOUT_ID
    p.client_id = 1;«→
    p.field_mask |= UCP_WORKER_PARAM_FIELD_CLIENT_ID;»
#endif
    CHECK(ucp_worker_create(c, &p, w));
}
void in_branches(ucp_context_h c, ucp_worker_h* w, int fd) {
    ucp_worker_params_t p = {0};
    if (fd > 0) { p.event_fd = fd;«→ p.field_mask |= UCP_WORKER_PARAM_FIELD_EVENT_FD;» }
    else
        «→{ »p.name = "w";«→ p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME; }»
    ucp_worker_create(c, &p, w);
}
void mask_last(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p;
    p.name = "w";
    p.client_id = 1;
    p.field_mask = UCP_WORKER_PARAM_FIELD_CLIENT_ID;«→
    p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME;»
    ucp_worker_create(c, &p, w);
}
void initialised(ucp_context_h c, ucp_worker_h* w) {
    const ucp_worker_params_t p = {.field_mask = UCP_WORKER_PARAM_FIELD_CLIENT_ID«→ | UCP_WORKER_PARAM_FIELD_NAME»,
                                   .name = "w", .client_id = 1};
    ucp_worker_create(c, &p, w);
}
void in_parts(ucp_worker_h w, ucp_ep_h* ep, ucp_err_handler_cb_t failed, ucp_address_t* peer) {
    ucp_ep_params_t p;
    p.field_mask = UCP_EP_PARAM_FIELD_REMOTE_ADDRESS;
    p.address = peer;
    p.err_handler.cb = failed;
    p.err_handler.arg = w;«→
    p.field_mask |= UCP_EP_PARAM_FIELD_ERR_HANDLER;»
    ucp_ep_create(w, &p, ep);
}
)");
}

TEST_CASE("no bit is set where other code could see it, and the finding says what to write") {
    check_fixes(R"(
#define NAME(p) p.name = "w"
#ifdef VERBOSE
#define SHOW() show(&p)
#else
#define SHOW()
#endif
#define STORAGE
void in_a_macro(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {0};
    NAME(p);  // left: add UCP_WORKER_PARAM_FIELD_NAME to field_mask
    ucp_worker_create(c, &p, w);
}
void named_by_a_macro(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {0};
    p.name = "w";  // left: a macro uses the struct
    SHOW();
    ucp_worker_create(c, &p, w);
}
void maybe_static(ucp_context_h c, ucp_worker_h* w) {
    STORAGE ucp_worker_params_t p = {0};
    p.name = "w";  // left: may declare the struct otherwise
    ucp_worker_create(c, &p, w);
}
void other_configuration(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {0};
    p.name = "w";  // left: could see the bit too
#ifdef TWO
    ucp_worker_create(c, &p, w + 1);
#endif
    ucp_worker_create(c, &p, w);
}
int mask_is_read(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {0};
    p.name = "w";  // left: could see the bit too
    ucp_worker_create(c, &p, w);
    return p.field_mask == 0;
}
void split(ucp_context_h c, ucp_worker_h* w, int named) {
    ucp_worker_params_t p = {0};
#ifdef OPTIONAL
    if (named)
#endif
        p.name = "w";  // left: the preprocessor
    ucp_worker_create(c, &p, w);
}
static void name(ucp_worker_params_t* p) { p->name = "w"; }  // left: may share the struct
void in_a_helper(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {0};
    name(&p);
    ucp_worker_create(c, &p, w);
}
void half_filled(ucp_worker_h w, ucp_ep_h* ep, ucp_address_t* peer) {
    ucp_ep_params_t p;
    p.field_mask = UCP_EP_PARAM_FIELD_REMOTE_ADDRESS;
    p.address = peer;
    p.err_handler.arg = w;  // left: the bit guards more than is stored here
    ucp_ep_create(w, &p, ep);
}
)");
    check_fixes(R"(
template <class Context> void make(Context c, ucp_worker_h* w) {
    ucp_worker_params_t p{};
    p.name = "w";  // left: in a template
    ucp_worker_create(c, &p, w);
}
namespace app { struct Maker { void run(ucp_context_h c, ucp_worker_h* w) {
    make(c, w);
    ucp_worker_params_t p{};
    p.name = "w";«→
    p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME;»
    ucp_worker_create(c, &p, w);
} }; }
)",
                "case.cpp");
}

TEST_CASE("a fix makes the first |= an assignment, if it is always the first") {
    check_fixes(R"(
void first(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask «|=→=» UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    ucp_ep_close_nbx(ep, &p);
}
void either(ucp_ep_h ep, int fast) {
    ucp_request_param_t p;
    if (fast) p.op_attr_mask |= UCP_OP_ATTR_FLAG_FAST_CMPL;
    p.op_attr_mask |= UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    ucp_ep_close_nbx(ep, &p);
}
void configured(ucp_ep_h ep) {
    ucp_request_param_t p;
#ifdef FAST
    p.op_attr_mask = UCP_OP_ATTR_FLAG_FAST_CMPL;
#endif
    p.op_attr_mask |= UCP_OP_ATTR_FLAG_NO_IMM_CMPL;  // left: set op_attr_mask to 0
    ucp_ep_close_nbx(ep, &p);
}
)");
}

TEST_CASE("a fix shifts a bit's number, if only the test's truth is used") {
    check_fixes(R"(
int compared(const ucp_context_attr_t* a) {
    if (!(a->memory_types & «→(1ULL << »UCS_MEMORY_TYPE_HOST«→)»)) return 0;
    return (a->memory_types & «→(1ULL << »UCS_MEMORY_TYPE_CUDA«→)») == «→(1ULL << »UCS_MEMORY_TYPE_CUDA«→)»;
}
int kept(const ucp_context_attr_t* a) {
    const uint64_t found = a->memory_types & UCS_MEMORY_TYPE_ROCM;  // left: may depend on the value
    return found == UCS_MEMORY_TYPE_ROCM;
}
)");
    check_fixes(R"(
void store(ucp_context_attr_t* a) {
    a->memory_types = UCS_MEMORY_TYPE_CUDA;  // left: may read the value
}
int test(const ucp_context_attr_t* a) {
    return !(a->memory_types & UCS_MEMORY_TYPE_CUDA);  // left: other code stores
}
)");
}

TEST_CASE("a fix keeps line ends and a byte order mark") {
    check_fixes(
        "\xEF\xBB\xBFvoid f(ucp_ep_h ep) {\r\n\tucp_request_param_t p = {0};\r\n"
        "\tp.user_data = ep;\r\n«→\tp.op_attr_mask |= UCP_OP_ATTR_FIELD_USER_DATA;\r\n»"
        "\tucp_ep_close_nbx(ep, &p);\r\n}");
}

TEST_CASE("a fix is tried on each entry that reads its file, before it is written") {
    const Sandbox box;
    box.write("a.c", one_fix);
    box.replace("a.c", "{0}", "{0};\n    p.op_attr_mask = MASK");
    box.write("b.c", "#define MASK UCP_OP_ATTR_FIELD_FLAGS\n#include \"a.c\"\n");
    box.write("c.c", one_fix);
    box.replace("c.c", "void f", "#pragma GCC poison UCP_OP_ATTR_FIELD_FLAGS\nvoid f");
    box.write("d.c", one_fix);
    box.write("compile_commands.json",
              R"([{"directory": ".", "file": "a.c", "command": "cc -DMASK=0"},
{"directory": ".", "file": "b.c", "command": "cc"}, {"directory": ".", "file": "c.c", "command": "cc"},
{"directory": ".", "file": "d.c", "command": "cc"}])");
    const Outcome outcome = box.run("rdmaflags lint -p . a.c c.c d.c --fix");
    CHECK_THAT(outcome.out, has("a.c:5:5: note: there is no fix, since another entry") &&
                                has("c.c:5:5: note: there is no fix, since the result would not") &&
                                has("d.c:4:5: note: fixed"));
    CHECK_THAT(outcome.err, has("3 findings in 3 files, 1 fixed"));
}

TEST_CASE("a fixed file keeps its owner, mode and links, or is left whole") {
    const Sandbox box;
    const std::string source = one_fix + std::string(4000, '\n');
    box.write("real/a.c", source);
    box.must("chmod 750 real/a.c && ln -s real/a.c link.c && ln real/a.c hard.c");
    CHECK_THAT(box.run("rdmaflags lint link.c --fix").err,
               has("not fixed: it has other hard links"));
    box.must(R"sh(rm hard.c; [ "$(id -u)" != 0 ] || chown 1234:1234 real/a.c)sh");
    const Outcome failed = box.run("ulimit -f 3; rdmaflags lint link.c --fix");
    CHECK(failed.status == 2);
    CHECK_THAT(failed.err, has("real/a.c: not fixed: cannot write") && has("0 fixed"));
    CHECK(box.snapshot("real").size() == 1);
    CHECK(box.read("real/a.c") == source);

    const std::string status = "test -L link.c && stat -c '%u:%g %a' real/a.c";
    const std::string before = box.must(status).out;
    CHECK_THAT(box.run("rdmaflags lint link.c --fix").err, has("1 fixed"));
    CHECK(box.must("rdmaflags lint real && " + status).out == before);
}

TEST_CASE("a run that is killed leaves the file whole, and no copy that others can read") {
    const Sandbox box;
    box.write("src/a.c", one_fix);
    box.must("chmod 600 src/a.c && g++ -shared -fPIC -o killer.so " +
             quote(source_dir() / "tests/generator/killer.cpp"));
    CHECK(box.run("KILL_AT_RENAME=1 LD_PRELOAD=./killer.so rdmaflags-lint src --fix; echo $? >&2")
              .err.find("137") != std::string::npos);
    CHECK(box.read("src/a.c") == one_fix);
    CHECK(box.must("find src -type f -perm /077").out.empty());
}

TEST_CASE("in generated programs, only the reported calls see a fix") {
    Sandbox().must("python3 " + quote(source_dir() / "tests/lint/fix_property.py"));
}
