/* None of these may vanish, take another's value, or spoil the macros after it. */
#define DEMO_OPEN_BRACKET (
#define DEMO_JOB_FLAG_UNDEFINED BIT(3)
#define DEMO_JOB_FLAG_UNBALANCED ((1 << 4)
#define DEMO_JOB_FLAG_SWALLOWS DEMO_OPEN_BRACKET 1 << 5
#define DEMO_JOB_FLAG_FIRST (1 << 0)
#define DEMO_JOB_FLAG_MISSPELT (1 << DEMO_JOB_FLAG_FIRS)
#define DEMO_JOB_FLAG_BLOCK { 1 << 6; }
#define DEMO_JOB_FLAG_SECOND (1 << 1)
#define DEMO_JOB_FLAG_REDEFINED (1 << 2)
#undef DEMO_JOB_FLAG_REDEFINED
#define DEMO_JOB_FLAG_REDEFINED (1 << 7)
