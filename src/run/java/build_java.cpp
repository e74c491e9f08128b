#include <algorithm>
#include <future>
#include <map>
#include <set>

#include "core/failure.hpp"
#include "core/system.hpp"
#include "os/environment.hpp"
#include "os/file.hpp"
#include "run/builder.hpp"
#include "run/embedded.hpp"
#include "run/java/java_outline.hpp"
#include "run/messages.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// Whether a fresh class loader is all that it takes to give this code a fresh start.
bool suits_warm_host(std::string_view code) {
  return !mentions_any(code, {"Runtime", "FileDescriptor", "ProcessBuilder", "setProperty",
                              "getProperties", "setDefault", "ClassLoader", "reflect", "console",
                              "inheritedChannel", "setDefaultUncaughtExceptionHandler"});
}

/// 17 for "javac 17.0.2", and 8 for `java version "1.8.0_292"`. 0 if it says neither.
int major_version(std::string_view said) {
  for (const std::string_view lead : {"javac ", "version \""}) {
    const std::size_t at = said.find(lead);
    if (at == std::string_view::npos) continue;
    std::string_view number = said.substr(at + lead.size());
    if (number.starts_with("1.")) number.remove_prefix(2);
    return to_number<int>(number.substr(0, number.find_first_not_of("0123456789"))).value_or(0);
  }
  return 0;
}

/// What `javac -version` would say, which takes a quarter of a second, from the `release` file of
/// the JDK that it is in. Empty for a version manager's shim, which is in none.
std::string installed_version(const std::filesystem::path& javac) {
  const std::filesystem::path real = std::filesystem::canonical(javac);
  const std::filesystem::path file = real.parent_path().parent_path() / "release";
  if (real.stem() != "javac" || !std::filesystem::is_regular_file(file)) return {};
  constexpr std::string_view kKey = "JAVA_VERSION=\"";
  const std::string facts = os::read_file(file);
  for (const std::string_view line : lines_of(facts)) {
    if (line.starts_with(kKey)) return "javac " + std::string(line.substr(kKey.size()));
  }
  return {};
}

std::string heap_flag(std::int64_t megabytes) {
  return fmt::format("-Xmx{}m", std::max<std::int64_t>(megabytes, 32));
}

/// A compiler and a runtime that are known to start, and to suit each other.
class Jdk {
 public:
  explicit Jdk(const Builder& builder) : builder_(builder) {
    javac_ = builder.find(compiler_) +
             CommandLine{"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"};
    // gridwalk reads its messages, which it would word and encode by the system's language.
    if (kOnWindows)
      javac_ = javac_ + CommandLine{"-J-Duser.language=en", "-J-Dfile.encoding=UTF-8"};
    Tool runtime{"java", {"java"}, compiler_.package, compiler_.winget_package};
    // The java on PATH there is often an old runtime that came with something else.
    if (kOnWindows) {
      runtime.programs.insert(
          runtime.programs.begin(),
          std::filesystem::path(javac_.front()).replace_filename("java").string());
    }
    java_ = builder.find(runtime) +
            CommandLine{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms32m", "-Dfile.encoding=UTF-8"};
    for (const std::string_view symbol : symbols_for(builder.judge()))
      java_.push_back(fmt::format("-D{}=1", symbol));

    const CommandLine starting{heap_flag(builder.request().allowance.limits.megabytes), "-version"};
    auto said =
        std::async(std::launch::async, [&] { return builder.ask(runtime, java_ + starting); });
    version_ = installed_version(javac_.front());
    if (version_.empty()) version_ = builder.ask(compiler_, javac_ + CommandLine{"-version"});
    if (const int older = major_version(said.get()); older != 0 && older < release()) {
      throw Failure(Text{
          "{} is Java {}, older than {}, which is Java {}; name the java of the same JDK with --java",
          "{}은 Java {}이라 {}의 Java {}보다 낮습니다. --java 옵션으로 같은 JDK의 java를 지정하세요"}
                        .with(java_.front(), older, javac_.front(), release()));
    }
  }

  const CommandLine& java() const { return java_; }
  int release() const { return major_version(version_); }

  /// The judge's releases that it can build for, and then its own.
  std::vector<int> releases() const {
    std::vector<int> all = builder_.judge().java_releases;
    std::erase_if(all, [this](int wanted) { return wanted > release(); });
    if (std::count(all.begin(), all.end(), release()) == 0) all.push_back(release());
    return all;
  }

  Builder::Result compile(const std::string& name, int wanted, const std::string& file,
                          std::string_view text) const {
    CommandLine command = javac_ + CommandLine{"-encoding",  "UTF-8", "-nowarn", "-Xlint:-options",
                                               "-proc:none", "-cp",   "out",     "-d",
                                               "out",        "-g",    file};
    const bool chosen =
        contains_any(joined(javac_, " "), {" -source", " --source", " -target", " --release"});
    if (wanted != release() && !chosen)
      command = command + CommandLine{"--release", std::to_string(wanted)};
    return builder_.compile({name, command, version_, file, text});
  }

  /// With string concatenation by plain calls, which starts sooner.
  Builder::Result compile_trace_host() const {
    Builder::Step step{"tracer",
                       javac_ + CommandLine{"-XDstringConcat=inline", "-proc:none", "-cp", ".",
                                            "-d", "out", "TraceHost.java"},
                       version_, "TraceHost.java", embedded::kTraceHostJava};
    step.other_files = {{"TraceCode.java", embedded::kTraceCodeJava},
                        {"TraceConstants.java", embedded::kTraceConstantsJava},
                        {"TraceHooks.java", embedded::kTraceHooksJava},
                        {"TraceLog.java", embedded::kTraceLogJava},
                        {"TraceRewriter.java", embedded::kTraceRewriterJava},
                        {"TraceVariable.java", embedded::kTraceVariableJava}};
    return builder_.compile(step);
  }

  /// Before the source is blamed.
  void require_working() const {
    if (const auto error = compile("trivial", releases().front(), "A.java", "class A {}").error)
      fail_as_broken(compiler_, javac_, *error);
  }

 private:
  Builder builder_;
  Tool compiler_{"javac", {"javac"}, "default-jdk-headless", "EclipseAdoptium.Temurin.17.JDK"};
  CommandLine javac_;
  CommandLine java_;
  std::string version_;
};

/// The oldest of the judge's releases that takes what `release` takes, or else `release` itself.
int on_judge(int release, const JudgeProfile& judge) {
  const std::set<int> offered(judge.java_releases.begin(), judge.java_releases.end());
  const auto found = offered.lower_bound(release);
  return found == offered.end() ? release : *found;
}

/// The classes for the first release that takes the source, or else the errors of the judge's
/// newest.
Builder::Result compile_source(const Builder& builder, const Jdk& jdk, std::string_view text,
                               Program& program) {
  std::map<int, std::string> errors;
  const auto deciding_error = [&](int needed) {
    // That of the newest release before the one that is needed.
    const auto after = errors.lower_bound(needed);
    return (after == errors.begin() ? after : std::prev(after))->second;
  };
  for (const int release : jdk.releases()) {
    Builder::Result result =
        jdk.compile(fmt::format("classes-{}", release), release, program.copy_name, text);
    if (result.error) {
      errors[release] = *result.error;
      continue;
    }
    if (errors.empty()) return result;
    const Complaint complaint = first_complaint(deciding_error(release), program.copy_name);
    // --release hides the JDK's internal packages, which an IDE imports by accident.
    if (!contains_any(complaint.message, {"package sun.", "package com.sun."}))
      program.advice.push_back(
          builder.objections().java_release(on_judge(release, builder.judge()), complaint));
    return result;
  }
  jdk.require_working();
  const std::vector<int>& offered = builder.judge().java_releases;
  return {.error = deciding_error(
              offered.empty() ? 0 : *std::max_element(offered.begin(), offered.end()) + 1)};
}

void object_to_names(const Builder& builder, const JavaOutline& outline,
                     const std::string& main_class, Program& program) {
  const std::string_view wanted = builder.judge().java_class;
  if (!outline.package.empty())
    program.advice.push_back(builder.objections().java_package(outline.package));
  if (wanted.empty()) return;
  if (main_class != wanted) {
    program.advice.push_back(builder.objections().java_class(main_class));
  } else if (!outline.public_class.empty() && outline.public_class != wanted) {
    program.advice.push_back(builder.objections().java_public_class(outline.public_class));
  }
}

/// Java takes its arguments in the system's legacy encoding, which may have no Hangul.
AdaptedSource with_names_that_fit(AdaptedSource source, const JavaOutline& outline,
                                  const std::string& main_class) {
  for (const auto& [name, other] : {std::pair(outline.package, "gridwalk"),
                                    {outline.public_class, "GridwalkPublic"},
                                    {main_class, "GridwalkMain"}}) {
    if (!os::fits_legacy_encoding(name)) replace_word(source, name, other);
  }
  return source;
}

/// `program` is the class folder and the main class.
Tracer build_java_tracer(const Jdk& jdk, const CommandLine& program, bool takes_batches) {
  const Builder::Result host = jdk.compile_trace_host();
  if (host.error) return {};
  // The rewritten classes have no stack maps to be verified by.
  const CommandLine flags{"-XX:+UnlockDiagnosticVMOptions",
                          "-XX:-BytecodeVerificationRemote",
                          "-XX:TieredStopAtLevel=1",
                          "-Xss64m",
                          heap_flag(2048),
                          "-cp",
                          host.products.string(),
                          "TraceHost"};
  return {.command = jdk.java() + flags + program,
          .takes_batches = takes_batches,
          .seconds_to_start = 0.3};
}

}  // namespace

void build_java(const Builder& builder, Program& program) {
  const Jdk jdk(builder);
  std::future<Builder::Result> hosting;
  if (builder.request().warm && suits_warm_host(builder.source().code)) {
    hosting = std::async(std::launch::async, [&] {
      return jdk.compile("host", jdk.release(), "WarmHost.java", embedded::kWarmHostJava);
    });
  }
  const JavaOutline written = outline_java(builder.source().code);
  const std::string written_main = written.class_to_run(builder.judge().java_class);
  const AdaptedSource source = with_names_that_fit(builder.source(), written, written_main);
  const JavaOutline outline = outline_java(source.code);
  const std::string main_class = outline.class_to_run(builder.judge().java_class);
  program.copy_name =
      (outline.public_class.empty() ? "GridwalkSource" : outline.public_class) + ".java";
  const Builder::Result classes = compile_source(builder, jdk, source.text, program);
  program.compile_error = classes.error;
  if (!classes.error && main_class.empty()) {
    program.compile_error =
        program.copy_name +
        ": no main method: expected a class with `public static void main(String[] args)`";
  }
  if (program.compile_error) return;
  object_to_names(builder, written, written_main, program);

  const std::string name =
      outline.package.empty() ? main_class : outline.package + "." + main_class;
  program.build_tracer = [=, shares_jvm = suits_warm_host(builder.source().code)] {
    return build_java_tracer(jdk, {classes.products.string(), name}, shares_jvm);
  };
  const Builder::Result host =
      hosting.valid() ? hosting.get() : Builder::Result{.error = "unwanted"};
  const Limits limits = program.usual.limits;
  const auto start_with_stack = [&](int megabytes) {
    const CommandLine java = jdk.java() + CommandLine{fmt::format("-Xss{}m", megabytes)};
    Start start{
        java + CommandLine{heap_flag(limits.megabytes), "-cp", classes.products.string(), name},
        {},
        limits};
    if (host.error) return start;
    // A case that needs much memory is to fail here, and be judged in a process of its own.
    start.warm_host = java + CommandLine{heap_flag(limits.megabytes / 4),
                                         "-XX:TieredStopAtLevel=1",
                                         "-cp",
                                         host.products.string(),
                                         "WarmHost",
                                         classes.products.string(),
                                         name};
    return start;
  };
  constexpr int kUsualStack = 64;
  const std::optional<int> small_stack = builder.judge().stack_megabytes;
  program.usual = start_with_stack(small_stack.value_or(kUsualStack));
  if (!small_stack) return;
  program.lenient = {start_with_stack(kUsualStack),
                     [too_deep = builder.objections().stack_too_deep()](const Execution& crash) {
                       return contains(crash.errors, "StackOverflowError") ? std::optional(too_deep)
                                                                           : std::nullopt;
                     }};
}

}  // namespace gridwalk
