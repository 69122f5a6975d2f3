/* The numbers of the bits have the flags' stem, and are no flags. */
#define DEMO_BIT(i) (1u << (i))

#define DEMO_FLAG_READ_NR 1
#define DEMO_FLAG_WRITE_NR 2
#define DEMO_FLAG_READ (1 << DEMO_FLAG_READ_NR)
#define DEMO_FLAG_WRITE DEMO_BIT(DEMO_FLAG_WRITE_NR)
#define DEMO_FLAG_SHIFT 4
#define DEMO_FLAG_COUNT 2
