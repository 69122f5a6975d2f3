/* Stands for a user's library that was compiled with 1.0.0: its functions have the linker names
 * that they got then, and take and return a set as they did then. program.cpp declares them. */
#include <stdint.h>

/* unsigned takes_set(ibv::AccessFlags) */
unsigned _Z9takes_setN9rdmaflags5FlagsINS_3ibv10AccessFlagEEE(uint32_t access) { return access; }

/* unsigned takes_member(const ucp::Features&, ucp::Feature) */
unsigned _Z12takes_memberRKN9rdmaflags5FlagsINS_3ucp7FeatureEEES2_(const uint64_t* features,
                                                                   uint64_t feature) {
    return (unsigned)(*features | feature);
}

/* uct::IfaceFlags gives_set() */
uint64_t _Z9gives_setv(void) { return 0x1; }
