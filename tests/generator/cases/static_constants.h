/* Flags above bit 31 are often variables, of a type whose name says flags. */
typedef unsigned long long demo_stage_flags;
static const demo_stage_flags DEMO_STAGE_FLAG_TOP = 0x1ULL;
static const demo_stage_flags DEMO_STAGE_FLAG_END = 0x100000000ULL;

struct demo_barrier {
    demo_stage_flags after;
};
