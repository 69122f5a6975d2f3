rdmaflags_generate(my_flags APIS ucp)
