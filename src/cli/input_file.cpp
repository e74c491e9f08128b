#include "cli/input_file.hpp"

#include <atomic>
#include <gridwalk/error.hpp>

#include "os/file.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

std::string name_of(const Options& options) {
  if (options.example) return "<example>";
  return options.file == "-" ? "<stdin>" : printable_line(options.file);
}

}  // namespace

class FileSource final : public Source {
 public:
  explicit FileSource(const std::string& path) : file_(path), size_(file_.size()) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = file_.read(buffer);
    bytes_read_ += count;
    return count;
  }
  std::optional<std::uint64_t> size() const override { return size_; }
  bool interactive() const override { return file_.is_terminal(); }
  /// May be called from another thread, to show progress.
  std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  os::FileReader file_;
  std::optional<std::uint64_t> size_;
  std::atomic<std::uint64_t> bytes_read_ = 0;
};

InputFile::InputFile(const Problem& problem, const Options& options, const Console& console,
                     ReadFor purpose)
    : console_(console),
      reader_(open(problem, options), {.name = name_of(options), .purpose = purpose}) {}

std::unique_ptr<Source> InputFile::open(const Problem& problem, const Options& options) {
  if (options.example) return std::make_unique<MemorySource>(problem.facts().example);
  auto file = std::make_unique<FileSource>(options.file);
  if (file->interactive()) {
    console_.note(
        Text{"type or paste the input for {}", "{} 문제의 입력을 치거나 붙여 넣으세요"}.with(
            problem.name()));
  }
  file_ = file.get();
  return file;
}

Status InputFile::status() const {
  if (file_ == nullptr || file_->interactive()) return {};
  const std::uint64_t done = file_->bytes_read();
  const std::uint64_t size = file_->size().value_or(0);
  if (size == 0)
    return {console_.say(Text{"working, {} MB read", "{} MB 읽음"}.with(done >> 20)), {}};
  if (done >= size) return {console_.say({"solving", "푸는 중"}), {}};
  return {console_.say({"reading", "읽는 중"}),
          static_cast<double>(done) / static_cast<double>(size)};
}

void InputFile::process(const std::function<void(Reader&, StatusLine&)>& work) {
  try {
    StatusLine progress([this] { return status(); }, std::chrono::seconds(1));
    work(reader_, progress);
  } catch (const InputError&) {
    // A line that was skipped as a title may be what the error is really about.
    print_remarks();
    throw;
  }
  print_remarks();
}

void InputFile::print_remarks() const {
  for (const Remark& note : findings().notes) console_.remark(located(note, {"note", "참고"}));
  for (const Remark& warning : findings().warnings)
    console_.remark(located(warning, {"warning", "경고"}));
}

void InputFile::note_if_unofficial() const {
  const std::vector<Remark>& violations = findings().violations;
  if (violations.empty()) return;
  const Remark& first = violations.front();
  const Text rest{" (`gridwalk validate` lists the rest)",
                  " (나머지는 `gridwalk validate`로 보세요)"};
  const Text text = Text{"outside the official limits: ", "문제의 제한을 벗어납니다. "} +
                    first.text + (violations.size() > 1 ? rest : Text{});
  console_.remark(located({first.place, text}, {"note", "참고"}));
}

std::string InputFile::located(const Remark& remark, const Text& kind) const {
  return fmt::format("{}:{}:{}: {}: {}", name(), remark.place.line, remark.place.column,
                     console_.say(kind), console_.say(remark.text));
}

}  // namespace gridwalk::cli
