/* The header for rules.toml, which uses every key of format 1. */
#include <stdint.h>
#include <ucs/memory/memory_type.h>

#define SAMPLE_MAJOR 2
#define SAMPLE_MINOR 5

#define SAMPLE_FAST (1 << 0)
#define SAMPLE_SAFE (1 << 1)
#define SAMPLE_DEBUG_FLAG_TRACE (1 << 0)

enum sample_lane { SAMPLE_LANE_LEFT, SAMPLE_LANE_RIGHT };
enum sample_part_flags { SAMPLE_PART_HEAD = 1 << 0, SAMPLE_PART_LAST = 1 << 1 };
enum sample_present { SAMPLE_HAS_RANGE = 1 << 0, SAMPLE_HAS_HURRY = 1 << 1 };

struct sample_job {
    uint32_t present;
    int low;
    int high;
    uint16_t lanes;
    uint64_t memory;
    unsigned odd_flags;
};
