/* ALL is not every member. STANDARD sits in an anonymous enum of its own. */
enum demo_mem_flags {
    DEMO_MEM_FLAG_NONE = 0,
    DEMO_MEM_FLAG_LOCK = 1 << 0,
    DEMO_MEM_ACCESS_PUT = 1 << 5,
    DEMO_MEM_ACCESS_GET = 1 << 6,
    DEMO_MEM_ACCESS_ALL = DEMO_MEM_ACCESS_PUT | DEMO_MEM_ACCESS_GET,
    DEMO_MEM_FLAG_PIN = DEMO_MEM_FLAG_LOCK
};

enum { DEMO_MEM_STANDARD = DEMO_MEM_FLAG_LOCK | DEMO_MEM_ACCESS_GET };
