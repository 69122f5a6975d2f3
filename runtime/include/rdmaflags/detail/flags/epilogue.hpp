// Undoes prologue.hpp.

#pragma GCC diagnostic pop

#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("check")
#pragma pop_macro("Debug")
#pragma pop_macro("I")
#pragma pop_macro("Success")
#pragma pop_macro("Status")
#pragma pop_macro("None")
#pragma pop_macro("KeepAlive")
#pragma pop_macro("Data")
#pragma pop_macro("Bool")
