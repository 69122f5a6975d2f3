#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("wrong-operator finds an operator that makes flags constant or meaningless") {
    check_marks("wrong-operator", R"(
void stores(struct ibv_send_wr* wr) {
    wr->send_flags = IBV_SEND_SIGNALED & IBV_SEND_INLINE;  // warns: have no bit in common
    wr->send_flags = IBV_SEND_SIGNALED || IBV_SEND_INLINE;  // warns: | joins flags
    wr->send_flags &= !IBV_SEND_SIGNALED;  // warns: ~ gives the other bits
    wr->send_flags &= ~IBV_SEND_SIGNALED | IBV_SEND_FENCE;  // warns: write ~(A | B)
}
void tests(const struct ibv_wc* wc, const uct_iface_attr_t* a) {
    use(wc->wc_flags && IBV_WC_WITH_IMM);  // warns: & tests a flag
    use((wc->wc_flags | IBV_WC_GRH) ? 1 : 0);  // warns: is always true
    use((wc->wc_flags & IBV_WC_WITH_INV) == 1);  // warns: is never 1
    use(wc->wc_flags & IBV_WC_WITH_INV == IBV_WC_WITH_INV);  // warns: == comes before &
    use(!wc->wc_flags & IBV_WC_WITH_INV);  // warns: is 0 or 1
    use(a->cap.flags && UCT_IFACE_FLAG_AM_SHORT);  // warns: takes UCT_IFACE_FLAG_AM_SHORT as true
    use(UCP_PARAM_FIELD_FEATURES & UCP_FEATURE_TAG);  // warns: are of two sets
}
)");
}

TEST_CASE("wrong-operator is silent about constants that a program asks about on purpose") {
    check_marks("wrong-operator", R"(
#define USUAL (IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ)
#define SIGNALS(flags) ((flags) & IBV_SEND_SIGNALED)
void right(struct ibv_send_wr* wr, const struct ibv_wc* wc) {
    use(USUAL & IBV_ACCESS_REMOTE_WRITE);
    use(SIGNALS(IBV_SEND_FENCE));
    use((IBV_SEND_FENCE & IBV_SEND_INLINE) == 0);
    use((wc->wc_flags & IBV_WC_GRH) == IBV_WC_GRH || (wc->wc_flags & IBV_WC_GRH) == 1);
    use((wr->send_flags | IBV_SEND_FENCE) == wr->send_flags);
    use(wc->byte_len > 0 && IBV_ACCESS_RELAXED_ORDERING);
    wr->send_flags &= ~(IBV_SEND_SIGNALED | IBV_SEND_SOLICITED) & ~IBV_SEND_FENCE;
}
)");
}
