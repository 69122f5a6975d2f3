enum demo_slot_field {
    DEMO_SLOT_FIELD_FLAGS = 1 << 0,
    DEMO_SLOT_FIELD_LANE = 1 << 1,
    DEMO_SLOT_FIELD_DEPTH = 1 << 2
};
enum demo_slot_flags { DEMO_SLOT_FLAG_BUSY = 1 << 0, DEMO_SLOT_FLAG_LAST = 1 << 4 };
struct demo_slot {
    int field_mask : 3;
    int flags : 5;
    unsigned lane : 4;
    unsigned : 4;
    unsigned depth : 16;
};
