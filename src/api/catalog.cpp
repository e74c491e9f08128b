// The calls that serve any problem.
#include "problem/catalog.hpp"

#include <gridwalk/gridwalk.hpp>
#include <ostream>

#include "core/failure.hpp"

namespace gridwalk {

std::string_view version() noexcept { return GRIDWALK_VERSION; }

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const CatalogEntry& entry : catalog()) names.emplace_back(entry.name);
  return names;
}

void solve(std::string_view problem, std::istream& input, std::ostream& output) {
  const Problem& found = find_problem(problem);
  Reader in(std::make_unique<StreamSource>(input));
  Output out([&](std::string_view text) {
    if (!output.write(text.data(), std::ssize(text)).flush())
      throw Failure("cannot write the answer");
  });
  found.solve(in, out);
}

}  // namespace gridwalk
