#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "cli/options.hpp"
#include "problem/problem.hpp"
#include "term/console.hpp"
#include "term/status_line.hpp"

namespace gridwalk::cli {

class FileSource;

/// The input that a command line names: a file, standard input or the example.
class InputFile {
 public:
  InputFile(const Problem& problem, const Options& options, const Console& console,
            ReadFor purpose = ReadFor::solving);

  /// Calls `work` with progress on display, then prints the reader's notes and warnings.
  void process(const std::function<void(Reader&, StatusLine&)>& work);
  /// Adds one line if the judge would never give this input.
  void note_if_unofficial() const;

  const Findings& findings() const { return reader_.findings(); }
  /// "FILE:LINE:COLUMN: kind: text".
  std::string located(const Remark& remark, const Text& kind) const;
  const std::string& name() const { return reader_.name(); }

 private:
  std::unique_ptr<Source> open(const Problem& problem, const Options& options);
  Status status() const;
  void print_remarks() const;

  const Console& console_;
  const FileSource* file_ = nullptr;  ///< Owned by the reader. Null for the example.
  Reader reader_;
};

}  // namespace gridwalk::cli
