/* "mask" and FLAGS are only part of a feature's name here. */
#define demo_ext_sample_mask_cover 1
#define DEMO_EXT_CHECK_FLAGS_SPEC_VERSION 2
#define DEMO_HAVE_FLAG_NAMES 1
