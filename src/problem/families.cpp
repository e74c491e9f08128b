#include "problem/families.hpp"

namespace gridwalk {

void AnyFamilies::add_maker(Purpose purpose, std::string_view name,
                            const Callback<std::any(Random&)>& make, int repeats) {
  families_.push_back({purpose, std::string(name), make, repeats});
}

void AnyFamilies::add_value(Purpose purpose, std::string_view name, std::any input) {
  const auto same = [input = std::move(input)](Random&) { return input; };
  add_maker(purpose, name, same, 1);
}

void AnyFamilies::add_text(Purpose purpose, std::string_view name, std::string_view text) {
  const auto parse = [read = read_, kept = std::string(text)](Random&) {
    Reader in(kept);
    return read(in);
  };
  add_maker(purpose, name, parse, 1);
}

}  // namespace gridwalk
