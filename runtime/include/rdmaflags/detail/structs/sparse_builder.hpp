// A builder that costs what C does when it writes only the mask and the members that it sets.
#pragma once

#include <cstdint>
#include <rdmaflags/structs.hpp>

namespace rdmaflags::detail {

/// Has the accessors of `Operation`. A member that no setter has stored is not initialised, unless
/// the rules say that the library reads it without its bit. `Style` is as in StructRef.
template <class C, template <class, class> class Operation, std::uint64_t = struct_fingerprint<C>,
          class = Style>
class SparseBuilder;

template <class C, template <class, class> class Operation, std::uint64_t Fingerprint, class Lookup>
class SparseBuilder : public Operation<C, SparseBuilder<C, Operation, Fingerprint, Lookup>> {
public:
    using c_type = C;
    using mask_type = MaskFlags<C>;
    static constexpr bool has_mask = true;

    SparseBuilder() noexcept {
        // No instruction. g++ can't always see that a member is read only under its bit, and warns.
        __asm__("" : "=m"(c_));
        set_mask(*this, mask_type());
        this->zero_unguarded();
    }

    /// The struct, for the C call. It lasts as long as the builder.
    [[nodiscard]] C* get() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return &c_; }
    [[nodiscard]] const C* get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return &c_; }

private:
    C c_;
};

}  // namespace rdmaflags::detail
