/* A call's first words don't tie it to a set whose comments name only other calls. */
enum demo_link_flags {
    DEMO_LINK_ALONE = 1 << 0 /* Only for demo_link_attach. */
};
int demo_link_init_ex(unsigned flags);
int demo_link_attach(const char* where);

/* For demo_port_init_ex and demo_link_attach. */
enum demo_port_flags { DEMO_PORT_SHARED = 1 << 0 };
int demo_port_init_ex(unsigned flags);
