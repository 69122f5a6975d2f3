#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("wrong-set finds another set's constant in stores, arguments and tests") {
    check_marks("wrong-set", R"(
void stored(ucp_mem_map_params_t* p) {
    p->flags = UCP_MEM_MAP_ALLOCATE | UCP_MEM_MAP_PROT_LOCAL_READ;  // warns: UCP_MEM_MAP_PROT_LOCAL_READ is of
    p->field_mask |= UCP_PARAM_FIELD_FEATURES;  // warns: the library reads it as UCP_MEM_MAP_PARAM_FIELD_ADDRESS
}
void passed(struct ibv_pd* pd, int signals) {
    int access = IBV_ACCESS_LOCAL_WRITE;
    if (signals)
        access |= IBV_SEND_SIGNALED;  // warns: the library reads it as IBV_ACCESS_REMOTE_WRITE
    ibv_reg_mr(pd, pd, 1, access);
}
int tested(const struct ibv_wc* wc) {
    return wc->wc_flags & IBV_SEND_INLINE;  // warns: so this tests IBV_WC_WITH_INV
}
struct ibv_send_wr global = {.send_flags = IBV_WC_GRH};  // warns: IBV_WC_GRH is of ibv_wc_flags
)");
}

TEST_CASE("wrong-set is silent about constants that it does not know, and about translations") {
    check_marks("wrong-set", R"(
enum { OUR_ACCESS = IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ, OUR_BIT = 1 << 30 };
void own(struct ibv_pd* pd) { ibv_reg_mr(pd, pd, 1, OUR_ACCESS | OUR_BIT | 4); }
void translated(struct ibv_send_wr* wr, const struct ibv_wc* wc) {
    wr->send_flags = wc->wc_flags & IBV_WC_GRH ? IBV_SEND_FENCE : 0;
}
void reused(struct ibv_pd* pd, struct ibv_send_wr* wr) {
    int flags = IBV_ACCESS_LOCAL_WRITE;
    ibv_reg_mr(pd, pd, 1, flags);
    flags = IBV_SEND_SIGNALED;
    wr->send_flags = flags;
}
void chosen_twice(struct ibv_pd* pd, struct ibv_send_wr* wr, int registers) {
    int flags = registers ? (int)IBV_ACCESS_LOCAL_WRITE : (int)IBV_SEND_SIGNALED;
    if (registers) ibv_reg_mr(pd, pd, 1, flags);
    else wr->send_flags = flags;
}
void one_of_several_sets(ucp_request_param_t* p) { p->flags = UCP_AM_SEND_FLAG_REPLY; }
)");
}

TEST_CASE("wrong-set follows a flag through helpers and members, and sees two sets together") {
    check_marks("wrong-set", R"(
static struct ibv_mr* pin(struct ibv_pd* pd, int rights) { return ibv_reg_mr(pd, pd, 1, rights); }
static int chosen(void) { return IBV_SEND_FENCE; }  // warns: access of ibv_reg_mr takes
static const int usual = IBV_WC_GRH;  // warns: IBV_WC_GRH is of
void through_helpers(struct ibv_pd* pd) {
    pin(pd, IBV_QP_ACCESS_FLAGS);  // warns: IBV_QP_ACCESS_FLAGS is of ibv_qp_attr_mask
    pin(pd, chosen());
    pin(pd, usual);
}
struct sender { int flags; int other; };
void set_up(struct sender* s) { s->flags = IBV_WC_WITH_IMM; }  // warns: but sender::flags takes ibv_send_flags
void fill(const struct sender* s, struct ibv_send_wr* wr) { wr->send_flags = s->flags; }
void together(struct sender* s, int more) {
    s->other = IBV_SEND_FENCE | IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ;  // warns: IBV_SEND_FENCE is of ibv_send_flags, but is or-ed with
    int flags = UCP_FEATURE_TAG;
    if (more) flags |= UCP_WAKEUP_RX;  // warns: is or-ed with UCP_FEATURE_TAG
    use(flags);
}
)");
}
