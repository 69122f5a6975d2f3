/* Macros give public names to the enumerators of another library. */
enum kernel_tunnel_flags { KERNEL_TUNNEL_PLAIN = 0 << 0, KERNEL_TUNNEL_CRYPT = 1 << 0 };
enum kernel_advice { KERNEL_ADVICE_READ, KERNEL_ADVICE_WRITE };

#define DEMO_TUNNEL_FLAGS_PLAIN KERNEL_TUNNEL_PLAIN
#define DEMO_TUNNEL_FLAGS_CRYPT KERNEL_TUNNEL_CRYPT
#define DEMO_ADVICE_WRITE KERNEL_ADVICE_WRITE
