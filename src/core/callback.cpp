#include "core/callback.hpp"

#include <cstring>

namespace gridwalk {

Closure::Closure(const void* callable, std::size_t size)
    : Closure(operator new(size), [](void* bytes) { operator delete(bytes); }) {
  std::memcpy(get(), callable, size);
}

Closure::Closure(void* callable, void (*destroy)(void*)) : callable_(callable, destroy) {}
Closure::Closure(const Closure& other) = default;
Closure& Closure::operator=(const Closure& other) = default;
Closure::~Closure() = default;

}  // namespace gridwalk
