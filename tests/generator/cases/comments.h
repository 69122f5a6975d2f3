/* Each comment goes to its own declaration, and none can reach the code. */

/**
 * @ingroup DEMO_GROUP
 * @brief How to copy.
 *
 * See @ref demo_copy (@ref DEMO_COPY_FAST).
 */
enum demo_copy_flags {
    DEMO_COPY_FAST = 1 << 0, /* About FAST. */
    DEMO_COPY_BARE = 1 << 1,
    /* About SAFE. */
    DEMO_COPY_SAFE = 1 << 2,
    // One comment
    // on two lines, with */ and /* in it.
    DEMO_COPY_LINES = 1 << 3,
    DEMO_COPY_LATE = 1 << 4,
    /**< About LATE. */
    DEMO_COPY_SLASH = 1 << 5, /** Ends in a backslash \ */
    DEMO_COPY_TRIGRAPH = 1 << 6, /* Ends in a trigraph ??/ */
    DEMO_COPY_TEMPLATE = 1 << 7 /* {{ 1 / 0 }} {% raw %} "quoted" né */
};

/* A heading, and not about the macro. */

#define DEMO_SYNC_FLAG_BARE (1 << 0)
#define DEMO_SYNC_FLAG_DATA (1 << 1) /**< About DATA. */
