#include "run/java/java_outline.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "run/source_text.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// Identifiers, with their dots, and single punctuation marks.
std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  for (std::string_view word : words_of(code)) {
    while (!word.empty()) {
      const auto* end = std::find_if(word.begin(), word.end(),
                                     [](char c) { return !is_name_part(c) && c != '.'; });
      tokens.push_back(word.substr(0, std::max<std::size_t>(1, end - word.begin())));
      word.remove_prefix(tokens.back().size());
    }
  }
  return tokens;
}

/// Follows declarations and braces, one token at a time.
class Outliner {
 public:
  /// `ahead` are the tokens after this one, of which there are at least three.
  void see(std::string_view token, std::span<const std::string_view> ahead) {
    const std::string next(ahead[0]);
    if (token == "package" && scopes_.empty()) outline_.package = next;
    if (token == "public") is_public_ = true;
    if (is_one_of(token, {"class", "interface", "enum"})) see_class(next);
    if (token == "extends" && !opening_.empty()) parents_.emplace(opening_, next);
    if (token == "static") is_static_ = true;
    const bool takes_strings = ahead[2] == "final" || contains(ahead[2], "String");
    if (token == "void" && next == "main" && ahead[1] == "(" && takes_strings && is_static_)
      outline_.main_classes.push_back(current_class());
    if (token == "{")
      scopes_.push_back(opening_.empty() ? current_class() : std::exchange(opening_, {}));
    if (token == "}" && !scopes_.empty()) scopes_.pop_back();
    if (is_one_of(token, {"{", "}", ";"})) is_public_ = is_static_ = false;
  }

  JavaOutline outline() {
    std::vector<std::string>& mains = outline_.main_classes;
    for (const auto& [name, parent] : parents_) {
      if (std::count(mains.begin(), mains.end(), parent) > 0) mains.push_back(name);
    }
    return outline_;
  }

 private:
  std::string current_class() const { return scopes_.empty() ? "" : scopes_.back(); }

  void see_class(const std::string& name) {
    opening_ = scopes_.empty() ? name : current_class() + "$" + name;
    if (is_public_ && scopes_.empty()) outline_.public_class = name;
  }

  JavaOutline outline_;
  std::vector<std::string> scopes_;  ///< The class that each open brace belongs to.
  std::map<std::string, std::string> parents_;
  std::string opening_;
  bool is_public_ = false;
  bool is_static_ = false;
};

}  // namespace

std::string JavaOutline::class_to_run(std::string_view wanted) const {
  for (const std::string_view name : {wanted, std::string_view(public_class)}) {
    if (std::count(main_classes.begin(), main_classes.end(), name) > 0) return std::string(name);
  }
  return main_classes.empty() ? "" : main_classes.front();
}

JavaOutline outline_java(std::string_view code) {
  Outliner outliner;
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (std::size_t i = 0; i + 3 < tokens.size(); ++i)
    outliner.see(tokens[i], std::span(tokens).subspan(i + 1));
  return outliner.outline();
}

}  // namespace gridwalk
