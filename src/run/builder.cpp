#include "run/builder.hpp"

#include "core/failure.hpp"
#include "core/system.hpp"
#include "os/environment.hpp"
#include "os/file.hpp"
#include "run/build_cache.hpp"
#include "run/limited_run.hpp"
#include "run/surroundings.hpp"
#include "text/strings.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

namespace {

constexpr Limits kToolLimits{.seconds = 60, .megabytes = 4096};

/// Changes when the program is upgraded or replaced.
std::string identity_of(const fs::path& program) {
  const fs::path real = fs::canonical(program);
  return fmt::format(
      "{} {} {}", real.string(), fs::file_size(real),
      static_cast<std::int64_t>(fs::last_write_time(real).time_since_epoch().count()));
}

std::string install_command(const Tool& tool) {
  return kOnWindows ? "winget install " + tool.winget_package : "sudo apt install " + tool.package;
}

Text how_to_get(const Tool& tool) {
  if (!kOnWindows) {
    return Text{"install it (Debian and Ubuntu: {}), or name it with --{}",
                "설치하거나(데비안, 우분투: {}) --{} 옵션으로 지정하세요"}
        .with(install_command(tool), tool.option);
  }
  Text usual =
      Text{"install it ({}), or name it with --{}", "설치하거나({}) --{} 옵션으로 지정하세요"}.with(
          install_command(tool), tool.option);
  if (!is_one_of(tool.option, {"cc", "cxx"})) return usual;
  return usual +
         Text{". With Visual Studio, build the program there and give it after --: ",
              ". Visual Studio를 쓴다면 거기서 빌드한 프로그램을 -- 뒤에 주세요: "} +
         Text::verbatim(R"(gridwalk check 14499 -- x64\Release\Project1.exe)");
}

}  // namespace

Builder::Builder(os::Supervisor& supervisor, fs::path folder, BuildRequest request,
                 AdaptedSource source)
    : supervisor_(supervisor),
      folder_(std::move(folder)),
      request_(std::move(request)),
      source_(std::move(source)),
      environment_(surroundings_of_source(folder_)) {
  os::make_folders(folder_);
}

bool Builder::is_chosen(const Tool& tool) const {
  const auto chosen = request_.tools.find(tool.option);
  return chosen != request_.tools.end() && !trimmed(chosen->second).empty();
}

CommandLine Builder::find(const Tool& tool) const {
  if (is_chosen(tool)) {
    const std::string& chosen = request_.tools.at(tool.option);
    if (const std::string whole = os::find_program(chosen); !whole.empty()) return {whole};
    const std::vector<std::string_view> words = words_of(chosen);
    CommandLine command(words.begin(), words.end());
    command.front() = os::find_program(command.front());
    if (!command.front().empty()) return command;
    throw Failure(Text{
        "cannot find '{}', which was chosen with --{} or the environment; to install the usual one: {}",
        "--{1} 옵션이나 환경 변수로 고른 '{0}'을 찾을 수 없습니다. 기본 도구 설치: {2}"}
                      .with(words.front(), tool.option, install_command(tool)));
  }
  for (const std::string& name : tool.programs) {
    if (const std::string path = os::find_tool(name); !path.empty()) return {path};
  }
  throw Failure(
      Text{"{} needs {}, which is not on PATH; {}",
           "{}을 실행하려면 {}이 필요한데 PATH에 없습니다. {}"}
          .with(request_.file.filename().string(), tool.programs.front(), how_to_get(tool)));
}

std::string Builder::place(const std::string& name, std::string_view text) const {
  os::write_file(folder_ / name, text);
  return (folder_ / name).string();
}

Execution Builder::run_tool(const CommandLine& command, const fs::path& folder) const {
  return run_limited(supervisor_,
                     {.command = command,
                      .folder = folder.empty() ? folder_ : folder,
                      .environment = environment_},
                     kToolLimits);
}

std::string Builder::ask(const Tool& tool, const CommandLine& command) const {
  const Execution answer = run_tool(command);
  if (answer.end != Execution::End::finished)
    fail_as_broken(tool, command, answer.errors + answer.output);
  return answer.output + answer.errors;
}

Builder::Result Builder::compile(const Step& step) const {
  const fs::path folder = folder_ / step.name;
  const fs::path products = folder / "out";
  os::make_folders(products);

  const BuildCache cache(os::cache_folder().empty() ? fs::path() : os::cache_folder() / "builds");
  std::string key = fmt::format("{}\n{}\n{}\n{}", identity_of(step.command.front()), step.version,
                                joined(step.command, "\n"), step.text);
  for (const auto& [name, text] : step.other_files) key.append(name).append(text);
  if (cache.restore(key, products)) return {products};

  os::write_file(folder / step.file, step.text);
  for (const auto& [name, text] : step.other_files) os::write_file(folder / name, text);
  const Execution execution = run_tool(step.command, folder);
  if (contains(execution.errors, "No space left on device"))
    throw Failure(Text{"cannot build: the disk is full", "디스크가 가득 차서 빌드할 수 없습니다"});
  if (execution.end == Execution::End::crashed)
    return {products, execution.errors + execution.output};
  if (execution.end != Execution::End::finished)
    return {products, "the compiler ran out of time or memory"};
  cache.store(key, products);
  return {products};
}

void fail_as_broken(const Tool& tool, const CommandLine& command, std::string_view said) {
  constexpr std::size_t kMostQuoted = 600;
  throw Failure(Text{
      "{} does not work, whatever the source; mend it, or name another with --{}{}{}",
      "{}이 소스와 상관없이 동작하지 않습니다. 고치거나 --{} 옵션으로 다른 것을 지정하세요{}{}"}
                    .with(command.front(), tool.option,
                          trimmed(said).empty() ? Text{} : Text{". It says:\n", ". 메시지:\n"},
                          trimmed(said).substr(0, kMostQuoted)));
}

}  // namespace gridwalk
