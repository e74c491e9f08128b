#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/objections.hpp"
#include "run/build.hpp"
#include "run/source_text.hpp"

namespace gridwalk {

/// A compiler or interpreter, and how to get it.
struct Tool {
  std::string option;  ///< Its name in BuildRequest::tools and on the command line.
  std::vector<std::string> programs;
  std::string package;  ///< Debian's.
  std::string winget_package;
};

/// What building has in common across languages. Safe to use from several threads, and to copy
/// for a build that is put off.
class Builder {
 public:
  struct Step {
    std::string name;  ///< Of its folder. The command is to leave its products in "out" there.
    CommandLine command;
    /// What the compiler says of itself. A version manager's shim is one file for all versions.
    std::string version;
    std::string file;
    std::string_view text;
    std::map<std::string, std::string_view> other_files;
  };
  struct Result {
    std::filesystem::path products;
    std::optional<std::string> error;
  };

  Builder(os::Supervisor& supervisor, std::filesystem::path folder, BuildRequest request,
          AdaptedSource source);

  const std::filesystem::path& folder() const { return folder_; }
  const BuildRequest& request() const { return request_; }
  const AdaptedSource& source() const { return source_; }
  const JudgeProfile& judge() const { return profile_of(request_.judge); }
  Objections objections() const { return Objections(judge()); }
  const std::vector<std::string>& environment() const { return environment_; }

  /// Throws Failure, with how to get it, if it is not there.
  CommandLine find(const Tool& tool) const;
  bool is_chosen(const Tool& tool) const;
  /// Writes a file into the build folder and returns its path.
  std::string place(const std::string& name, std::string_view text) const;
  /// Runs in the build folder, unless another is given.
  Execution run_tool(const CommandLine& command, const std::filesystem::path& folder = {}) const;
  /// All that a command prints which no source could make fail. Throws Failure if it fails.
  std::string ask(const Tool& tool, const CommandLine& command) const;
  /// Runs a compiler, unless the cache has what it would make.
  Result compile(const Step& step) const;

 private:
  os::Supervisor& supervisor_;
  std::filesystem::path folder_;
  BuildRequest request_;
  AdaptedSource source_;
  std::vector<std::string> environment_;
};

/// Throws Failure for a tool that is there but does not work, quoting what it `said`.
[[noreturn]] void fail_as_broken(const Tool& tool, const CommandLine& command,
                                 std::string_view said);

// One for each folder beside this file.
void build_native(const Builder& builder, Program& program);
void build_java(const Builder& builder, Program& program);
void build_python(const Builder& builder, Program& program);
void build_javascript(const Builder& builder, Program& program);

}  // namespace gridwalk
