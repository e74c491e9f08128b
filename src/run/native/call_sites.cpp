#include "run/native/call_sites.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <map>
#include <set>
#include <span>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Address = std::int64_t;

constexpr std::string_view kBlockHook = "__sanitizer_cov_trace_pc";
constexpr int kInHeader = -1;
constexpr int kOnSeveralLines = -2;

std::optional<Address> address_in(std::string_view word) {
  if (word.starts_with("0x")) word.remove_prefix(2);
  Address address = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), address, 16);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return address;
}

bool is_hook(std::string_view symbol) {
  return symbol == kBlockHook || symbol.starts_with("__wrap_") || symbol.starts_with("gridwalk_") ||
         (symbol.starts_with("__tsan_") && contains_any(symbol, {"write", "func_", "_mem"}));
}

/// For a function of a library that was compiled without hooks.
bool may_write_to_array(std::string_view symbol) {
  if (symbol.starts_with("_ZNK") || symbol.starts_with("__tsan_")) return false;
  const bool changes_string =
      contains(symbol, "basic_string") && !contains_any(symbol, {"ixE", "basic_ostream"});
  return changes_string || contains_any(symbol, {"scanf", "gets", "read", "_ZNSi", "istream", "cpy",
                                                 "cat", "sprintf", "snprintf", "qsort", "bzero"});
}

/// The line of each address: 0 in a header, and none in code that was not compiled with the source.
class LineTable {
 public:
  /// Passes over anything but "FILE LINE ADDRESS", where a LINE of "-" ends a stretch of code.
  void read(std::string_view row, std::string_view source_name) {
    const std::string_view file = take_word(row);
    const std::string_view line = take_word(row);
    const std::string_view start = take_word(row);
    if (!start.starts_with("0x") || !address_in(start)) return;
    if (line == "-") {
      starts_.emplace(*address_in(start), std::nullopt);
    } else if (const std::optional<int> number = to_number<int>(line)) {
      starts_[*address_in(start)] = file.ends_with(source_name) ? *number : 0;
    }
  }

  std::optional<int> at(Address address) const {
    const auto after = starts_.upper_bound(address);
    return after == starts_.begin() ? std::nullopt : std::prev(after)->second;
  }

 private:
  std::map<Address, std::optional<int>> starts_;
};

/// Their addresses. Having lines is no sign of it, since MinGW's libraries come with theirs.
std::set<Address> functions_with_hooks(std::span<const std::string_view> rows) {
  std::set<Address> found;
  Address function = 0;
  for (std::string_view row : rows) {
    if (row.ends_with(">:")) {
      function = address_in(take_word(row)).value_or(0);
    } else if (row.ends_with('>') && contains_any(row, {kBlockHook, "<__tsan_func_entry>"})) {
      found.insert(function);
    }
  }
  return found;
}

class SiteFinder {
 public:
  SiteFinder(const LineTable& lines, std::set<Address> hooked)
      : lines_(lines), hooked_(std::move(hooked)) {}

  /// Takes "ADDRESS <SYMBOL>:" and "ADDRESS: INSTRUCTION".
  void read(std::string_view row) {
    const std::string_view first = take_word(row);
    if (row.ends_with(">:")) {
      entry_ = 0;
      if (symbol_in(row) == kBlockHook) anchor_ = address_in(first).value_or(0);
    } else if (first.ends_with(':')) {
      if (const auto address = address_in(first.substr(0, first.size() - 1)))
        read_instruction(*address, row);
    }
  }

  std::string table() const {
    if (anchor_ == 0 || sites_.empty()) return {};
    const Address lowest = sites_.front().address;
    std::string text = fmt::format("{} {}\n", lowest - anchor_, sites_.back().address - anchor_);
    for (const Site& site : sites_) {
      text += fmt::format("{} {} {} {}\n", site.address - lowest, site.entry - lowest, site.line,
                          site.unseen_line);
    }
    return text;
  }

 private:
  struct Site {
    Address address = 0;
    Address entry = 0;
    int line = 0;
    int unseen_line = 0;
  };

  static std::string_view symbol_in(std::string_view row) {
    const std::size_t start = row.find('<') + 1;
    return row.substr(start, row.rfind('>') - start);
  }

  void read_instruction(Address address, std::string_view instruction) {
    if (const std::optional<int> line = std::exchange(line_of_call_, std::nullopt)) {
      if (entry_ == 0) entry_ = address;
      sites_.push_back({address, entry_, *line});
    }
    const std::string_view operation = take_word(instruction);
    if (operation.starts_with("mov")) return;
    const bool has_exited = std::exchange(follows_exit_hook_, false);
    if (!is_one_of(operation, {"call", "callq", "bl"})) return;
    const std::optional<int> line = lines_.at(address);
    if (!line) return;
    const std::optional<Address> target = address_in(take_word(instruction));
    const std::string_view symbol = symbol_in(instruction);
    follows_exit_hook_ = symbol == "__tsan_func_exit";
    // GCC puts a block after the exit hook, when the tracer is back with the caller.
    if (has_exited && symbol == kBlockHook) return;
    if (is_hook(symbol) || (target && hooked_.contains(*target))) {
      line_of_call_ = line;
    } else if (entry_ != 0 && may_write_to_array(symbol)) {
      int& unseen = sites_.back().unseen_line;
      const int own = *line > 0 ? *line : kInHeader;
      unseen = unseen == 0 || unseen == own ? own : kOnSeveralLines;
    }
  }

  const LineTable& lines_;
  std::set<Address> hooked_;
  std::vector<Site> sites_;
  Address anchor_ = 0;
  Address entry_ = 0;                ///< Until the function has had a site.
  std::optional<int> line_of_call_;  ///< If the last instruction was one that makes a site.
  bool follows_exit_hook_ = false;
};

}  // namespace

std::string table_of_call_sites(std::string_view dump, std::string_view source_name) {
  const std::vector<std::string_view> rows = lines_of(dump);
  LineTable lines;
  for (const std::string_view row : rows) lines.read(row, source_name);
  SiteFinder finder(lines, functions_with_hooks(rows));
  for (const std::string_view row : rows) finder.read(row);
  return finder.table();
}

}  // namespace gridwalk
