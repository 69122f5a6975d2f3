/* The mask is a call's parameter, and a rule names the members of the bit that guards two. */
enum demo_queue_attr_mask { DEMO_QUEUE_STATE = 1 << 0, DEMO_QUEUE_BACKUP = 1 << 1 };

struct demo_queue_attr {
    int queue_state;
    int spare_port;
    int spare_timeout;
};

int demo_modify_queue(int queue, struct demo_queue_attr* attr, int attr_mask);
