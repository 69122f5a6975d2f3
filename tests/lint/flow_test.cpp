// What the checks share: wrappers, other files, and helpers beyond number.
#include <map>

#include "lint/cases.hpp"

using namespace testing;

namespace {

/// A build of these files, each of which starts with the header that they share.
void write_build(const Sandbox& box, const std::map<std::string, std::string>& files,
                 const std::string& header) {
    box.write("shared.h", "#include <infiniband/verbs.h>\n#include <ucp/api/ucp.h>\n" + header);
    std::string entries;
    for (const auto& [name, text] : files) {
        box.write(name, "#include \"shared.h\"" + text);
        entries.append(entries.empty() ? "[" : ",").append(R"({"directory": ".", "file": ")");
        entries.append(name).append(R"(", "command": "cc -c )").append(name).append("\"}");
    }
    box.write("compile_commands.json", entries + "]");
}

}  // namespace

TEST_CASE("lint sees a call through a wrapper or a pointer that has its name and parameters") {
    check_marks("wrong-set", R"(
int wrap_ibv_reg_mr(struct ibv_mr** made, struct ibv_pd* pd, void* start, size_t size, int access);
struct ibv_mr* (*IbvRegMr)(struct ibv_pd*, void*, size_t, int);
struct table { struct ibv_mr* (*reg_mr)(struct ibv_pd*, void*, size_t, int); };
void wrappers(struct ibv_pd* pd, struct table* loaded, struct ibv_mr** made) {
    wrap_ibv_reg_mr(made, pd, pd, 1, IBV_SEND_FENCE);  // warns: access of ibv_reg_mr
    IbvRegMr(pd, pd, 1, IBV_SEND_FENCE);  // warns: access of ibv_reg_mr
    loaded->reg_mr(pd, pd, 1, IBV_SEND_FENCE);  // warns: access of ibv_reg_mr
}
int log_ibv_reg_mr(const char* text, int flags);
int my_reg_mr(struct ibv_pd* pd, void* start, size_t size, int send_flags);
static struct ibv_mr* safe_ibv_reg_mr(struct ibv_pd* pd, void* start, size_t size, int access) {
    return ibv_reg_mr(pd, start, size, access | IBV_ACCESS_LOCAL_WRITE);
}
void no_wrappers(struct ibv_pd* pd) {
    log_ibv_reg_mr("", IBV_SEND_FENCE);
    my_reg_mr(pd, pd, 1, IBV_SEND_FENCE);
    safe_ibv_reg_mr(pd, pd, 1, IBV_ACCESS_REMOTE_WRITE);
}
)");
}

TEST_CASE("lint follows flags and structs across files, and gives a file the same findings alone") {
    const Sandbox box;
    write_build(box,
                {{"caller.c", R"(
void start(struct ibv_pd* pd, ucp_context_h c, ucp_worker_h* w) {
    pin(pd, IBV_ACCESS_REMOTE_WRITE);
    ucp_worker_params_t p = {0};
    fill(&p);
    ucp_worker_create(c, &p, w);
})"},
                 {"helpers.c", R"(
void pin(struct ibv_pd* pd, int rights) { reg(pd, rights); }
void fill(ucp_worker_params_t* p) { p->name = "w"; p->client_id = 1; }
)"},
                 {"inner.c", R"(
void reg(struct ibv_pd* pd, int rights) { ibv_reg_mr(pd, pd, 1, rights); })"},
                 {"other_caller.c", R"(
void restart(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.field_mask = UCP_WORKER_PARAM_FIELD_CLIENT_ID};
    fill(&p);
    ucp_worker_create(c, &p, w);
})"}},
                "void pin(struct ibv_pd*, int), reg(struct ibv_pd*, int);\n"
                "void fill(ucp_worker_params_t*);\n");
    const std::string caller = box.run("rdmaflags lint -p . caller.c").out;
    CHECK_THAT(caller, has("caller.c:3:5: warning: ") && has("[call-rule]") &&
                           has("helpers.c:2:43: note: reg is called here") &&
                           has("inner.c:2:43: note: "));
    const std::string helpers = box.run("rdmaflags lint -p . helpers.c").out;
    CHECK_THAT(helpers, has("helpers.c:3:37: warning: name is stored") && !has("client_id is") &&
                            has("caller.c:5:5: note: fill is called here"));
    CHECK(box.run("rdmaflags lint -p .").out == caller + helpers);
}

TEST_CASE("lint takes a helper that is called too often by its summary") {
    std::string source =
        "static void h0(ucp_worker_params_t* p) { p->field_mask |= UCP_WORKER_PARAM_FIELD_NAME; "
        "}\n";
    for (int depth = 1; depth <= 12; ++depth) {
        source += "static void h" + std::to_string(depth) + "(ucp_worker_params_t* p) {";
        for (int call = 0; call < 10; ++call) {
            source += " h" + std::to_string(depth - 1) + "(p);";
        }
        source += " }\n";
    }
    check_marks("member-without-bit", source + R"(
void start(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.name = "w"};
    p.client_id = 1;  // warns: client_id is stored
    h12(&p);
    ucp_worker_create(c, &p, w);
}
)",
                "case.c");
}

TEST_CASE("lint names the file in which a struct goes through too many helpers") {
    const Sandbox box;
    std::string source = "\nstatic void h0(ucp_params_t* p) { p->field_mask = 0; }\n";
    for (int depth = 1; depth <= 40; ++depth) {
        source += "static void h" + std::to_string(depth) + "(ucp_params_t* p) { h" +
                  std::to_string(depth - 1) + "(p); }\n";
    }
    write_build(box, {{"deep.c", source + "void start(void) { ucp_params_t p; h40(&p); }"}}, "");
    const Outcome outcome = box.run("rdmaflags lint -p .");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, has("deep.c") && has("too many helpers"));
}
