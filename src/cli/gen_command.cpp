#include <array>

#include "cli/commands.hpp"
#include "problem/catalog.hpp"
#include "problem/generator.hpp"

namespace gridwalk::cli {

ExitCode gen_command(const Options& options, Console& console) {
  const Generator generator(find_problem(options.problem));
  if (options.list_families) {
    const std::array<Text, 3> purposes{{{"edge", "경계"}, {"load", "부하"}, {"random", "무작위"}}};
    for (const auto& family : generator.families()) {
      console.print(fmt::format("{:36} {}\n", family.name,
                                console.say(purposes[static_cast<int>(family.purpose)])));
    }
    return kDone;
  }
  const auto& family = options.family.empty() ? generator.random_family(options.seed)
                                              : generator.family(options.family);
  console.print(generator.generate(family, options.seed));
  return kDone;
}

}  // namespace gridwalk::cli
