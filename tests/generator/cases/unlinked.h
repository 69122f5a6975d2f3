/* Nothing is guessed. "zone" gets no setter, since it may be what MYSTERY guards. */
enum demo_job_attr_mask { DEMO_JOB_ATTR_SIZE = 1 << 0, DEMO_JOB_ATTR_MYSTERY = 1 << 1 };
enum demo_orphan_mask { DEMO_ORPHAN_SIZE = 1 << 0 };

struct demo_job_attr {
    int owner;
    unsigned comp_mask;
    int zone;
    int size;
};

struct demo_status {
    unsigned odd_flags;
    unsigned limit; /* Only with DEMO_ORPHAN_SIZE */
};
