#include "core/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations_so_far = 0;
}  // namespace

std::size_t testing::allocation_count() { return allocations_so_far; }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations_so_far;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
