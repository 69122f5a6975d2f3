#include <cstdio>
#include <rdmaflags/widget.hpp>

int main() { std::puts(rdmaflags::text(rdmaflags::widget::OpenFlags::all()).c_str()); }
