/* Named, typedef'd and anonymous enums. */
#define DEMO_BIT(i) (1ul << (i))

enum demo_open_flags { DEMO_OPEN_READ = 1, DEMO_OPEN_WRITE = 1 << 1 };

typedef enum { DEMO_CLOSE_FLAG_FORCE = DEMO_BIT(0) } demo_close_flags_t;

typedef enum demo_event_types { DEMO_EVENT_IN = DEMO_BIT(0) } demo_event_t;

enum { DEMO_MAP_LAZY = DEMO_BIT(0), DEMO_MAP_FIXED = DEMO_BIT(1) };

enum { DEMO_PORT_FLAG_LINK_UP = DEMO_BIT(0), DEMO_PORT_FLAG_LINK_FAST = DEMO_BIT(1) };

struct demo_holder {
    enum demo_inner_flags { DEMO_INNER_ON = 1 << 0 } inner;
};

#define DEMO_LISTED(name, bit) DEMO_LISTED_##name = 1 << (bit)
enum demo_listed { DEMO_LISTED(LEFT, 0), DEMO_LISTED(RIGHT, 1) };
