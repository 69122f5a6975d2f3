#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("number-as-mask finds a bit's number where its mask is meant") {
    check_marks("number-as-mask", R"(
int tested(const ucp_context_attr_t* a) {
    return a->memory_types & UCS_MEMORY_TYPE_CUDA;  // warns: so this tests the bit of UCS_MEMORY_TYPE_HOST
}
int zero(const ucp_context_attr_t* a) {
    return a->memory_types & UCS_MEMORY_TYPE_HOST;  // warns: so this tests no flag at all
}
void stored(uct_md_attr_t* a) {
    a->cap.reg_mem_types = UCS_MEMORY_TYPE_CUDA;  // warns: write 1ULL << UCS_MEMORY_TYPE_CUDA
}
int right(const ucp_context_attr_t* a, ucp_mem_map_params_t* p, ucs_memory_type_t type) {
    p->memory_type = UCS_MEMORY_TYPE_CUDA;
    return (a->memory_types & UCS_BIT(UCS_MEMORY_TYPE_CUDA)) || (a->memory_types & (1 << type)) ||
           ((a->memory_types >> UCS_MEMORY_TYPE_CUDA) & 1);
}
)");
}
