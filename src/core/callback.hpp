#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace gridwalk {

/// Owns a callable of any type. Copies share it.
class Closure {
 public:
  /// Copies the bytes of one that is trivial.
  Closure(const void* callable, std::size_t size);
  Closure(void* callable, void (*destroy)(void*));
  Closure(const Closure& other);
  Closure& operator=(const Closure& other);
  ~Closure();

  void* get() const { return callable_.get(); }

 private:
  std::shared_ptr<void> callable_;
};

template <class Signature>
class Callback;

/// A std::function that makes the compiler write two functions for a lambda, not a dozen. Each
/// problem has some forty lambdas, and with std::function they were a quarter of its build.
template <class Result, class... Args>
class Callback<Result(Args...)> {
 public:
  template <class F>
  requires requires(F callable, Args... args) { callable(static_cast<Args&&>(args)...); }
  Callback(F callable) : closure_(own(callable)), call_(call<F>) {}

  Result operator()(Args... args) const {
    return call_(closure_.get(), static_cast<Args&&>(args)...);
  }

 private:
  template <class F>
  static Closure own(F& callable) {
    if constexpr (std::is_trivially_copyable_v<F>) {
      return {&callable, sizeof callable};
    } else {
      return {new F(static_cast<F&&>(callable)), [](void* old) { delete static_cast<F*>(old); }};
    }
  }

  template <class F>
  static Result call(void* callable, Args... args) {
    return (*static_cast<F*>(callable))(static_cast<Args&&>(args)...);
  }

  Closure closure_;
  Result (*call_)(void*, Args...);
};

}  // namespace gridwalk
