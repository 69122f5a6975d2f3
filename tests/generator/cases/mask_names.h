/* A set is named after its struct and the mask. "mask" alone needs a set that says "field". */
#include <stdint.h>

enum demo_dm_comp_mask { DEMO_DM_MASK_REMOTE_VA = 1 << 0 };
struct demo_dm {
    void* buf;
    uint64_t comp_mask;
    uint64_t remote_va;
};

enum demo_team_params_field { DEMO_TEAM_PARAM_FIELD_RANK = 1 << 0 };
typedef struct demo_team_params {
    uint64_t mask;
    int rank;
} demo_team_params_t;

struct demo_filter {
    uint32_t value;
    uint32_t mask;
};
