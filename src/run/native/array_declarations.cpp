#include "run/native/array_declarations.hpp"

#include <fmt/core.h>

#include <cctype>
#include <map>
#include <span>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

using Tokens = std::span<const std::string_view>;

bool is_identifier(std::string_view token) {
  return is_name_part(token.front()) && std::isdigit(static_cast<unsigned char>(token[0])) == 0;
}

/// Removes and returns a name, a number or a single mark; empty when none is left.
std::string_view take_token(std::string_view& code) {
  code.remove_prefix(std::min(code.find_first_not_of(" \t\n\f\v"), code.size()));
  std::size_t size = 0;
  while (size < code.size() && is_name_part(code[size])) ++size;
  const std::string_view token = code.substr(0, std::max<std::size_t>(size, 1));
  code.remove_prefix(token.size());
  return token;
}

int nesting_of(std::string_view token, bool angles) {
  if (is_one_of(token, {"(", "[", "{"}) || (angles && token == "<")) return 1;
  return is_one_of(token, {")", "]", "}"}) || (angles && token == ">") ? -1 : 0;
}

/// The index of the first of `marks` outside any brackets, or else the size.
std::size_t find_outside(Tokens tokens, std::initializer_list<std::string_view> marks,
                         bool angles = false) {
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (depth == 0 && is_one_of(tokens[at], marks)) return at;
    depth += nesting_of(tokens[at], angles);
  }
  return tokens.size();
}

std::vector<Tokens> split_at_commas(Tokens tokens, bool angles) {
  std::vector<Tokens> parts;
  while (!tokens.empty()) {
    parts.push_back(tokens.first(find_outside(tokens, {","}, angles)));
    tokens = tokens.subspan(std::min(parts.back().size() + 1, tokens.size()));
  }
  return parts;
}

struct Declarator {
  std::string_view name;
  int brackets = 0;
  int dimensions = 0;  ///< With those of its type.
};

/// Knows how many dimensions the names of types have, which is all that it knows of C++.
class DeclarationReader {
 public:
  /// For `#define NAME ...` and `using NAME = ...`.
  void define(std::string_view name, Tokens type) {
    if (const int count = dimensions_of(type); count > 0) dimensions_[name] = count;
  }

  /// The variables that a statement declares, other than pointers, references and constants.
  std::vector<Declarator> read(Tokens statement) {
    if (statement.size() > 3 && statement[0] == "using") define(statement[1], statement.subspan(2));
    const std::size_t after_name =
        find_outside(statement, {"[", "=", "(", "{", ",", "*", "&"}, true);
    if (after_name < 2 || !is_type(statement.first(after_name - 1))) return {};
    const bool has_star =
        after_name < statement.size() && is_one_of(statement[after_name], {"*", "&"});
    const Tokens type = statement.first(has_star ? after_name : after_name - 1);

    std::vector<Declarator> found;
    for (const Tokens part : split_at_commas(statement.subspan(type.size()), false)) {
      if (!is_variable(part)) continue;
      const int brackets = count_brackets(part.subspan(1));
      found.push_back({part[0], brackets, brackets + dimensions_of(type)});
    }
    if (statement[0] != "typedef") return found;
    for (const Declarator& alias : found) dimensions_[alias.name] = alias.dimensions;
    return {};
  }

 private:
  int dimensions_of(Tokens type) const {
    int count = 0;
    for (const std::string_view token : type) {
      if (const auto known = dimensions_.find(token); known != dimensions_.end())
        count += known->second;
    }
    return count;
  }

  static bool is_type(Tokens tokens) {
    int depth = 0;
    for (const std::string_view token : tokens) {
      if (depth == 0 && !is_identifier(token) && !is_one_of(token, {":", "<"})) return false;
      if (is_one_of(token, {"return", "else", "do", "case", "default", "goto", "throw", "delete",
                            "using", "extern", "template", "const", "constexpr"}))
        return false;
      depth += nesting_of(token, true);
    }
    return depth == 0 && tokens.back() != ":";
  }

  bool is_variable(Tokens part) const {
    if (part.empty() || !is_identifier(part[0])) return false;
    if (part.size() == 1 || is_one_of(part[1], {"[", "=", "{"})) return true;
    const bool is_function =
        part.size() < 4 || dimensions_.contains(part[2]) ||
        is_one_of(part[2], {"int", "char", "bool", "long", "void", "const", "std", "pair"}) ||
        (is_identifier(part[2]) && (is_identifier(part[3]) || part[3] == "&"));
    return part[1] == "(" && !is_function;
  }

  static int count_brackets(Tokens rest) {
    int count = 0;
    for (; !rest.empty() && rest[0] == "["; ++count)
      rest = rest.subspan(std::min(find_outside(rest.subspan(1), {"]"}) + 2, rest.size()));
    return count;
  }

  std::map<std::string_view, int> dimensions_{{"vector", 1}, {"array", 1}, {"string", 1}};
};

/// Walks a source statement by statement, and copies it.
class WatchInserter {
 public:
  WatchInserter(const AdaptedSource& source, bool cpp, bool locals)
      : source_(source), rest_(source.code), cpp_(cpp), locals_(locals) {}

  std::string result() {
    for (std::string_view token = take_token(rest_); !token.empty(); token = take_token(rest_))
      read(token);
    return result_ + source_.text.substr(copied_);
  }

 private:
  struct Block {
    bool is_class = false;
    std::string_view function;  ///< Empty outside any.
  };

  void read(std::string_view token) {
    if (token == "#") return read_directive();
    if (nesting_ > 0 || !is_one_of(token, {";", "{", "}"}) ||
        (token == "{" && is_in_expression())) {
      nesting_ = std::max(0, nesting_ + nesting_of(token, false));
      statement_.push_back(token);
      return;
    }
    if (token == "{") open_block();
    if (token == "}" && blocks_.size() > 1) blocks_.pop_back();
    if (token == ";" && !blocks_.back().is_class) {
      for (const Declarator& declarator : declarations_.read(statement_)) watch(declarator);
    }
    statement_.clear();
  }

  void read_directive() {
    std::size_t end = rest_.find('\n');
    while (end != std::string_view::npos && end > 0 && rest_[end - 1] == '\\')
      end = rest_.find('\n', end + 1);
    std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(line.size());
    std::vector<std::string_view> tokens;
    for (auto token = take_token(line); !token.empty(); token = take_token(line))
      tokens.push_back(token);
    if (tokens.size() > 2 && tokens[0] == "define")
      declarations_.define(tokens[1], Tokens(tokens).subspan(2));
  }

  bool has(std::initializer_list<std::string_view> marks) const {
    return find_outside(statement_, marks) < statement_.size();
  }

  /// Whether a "{" here starts an initialiser or a lambda.
  bool is_in_expression() const {
    if (statement_.empty() || has({"operator"})) return false;
    return has({"=", "return"}) ||
           !(has({"(", "struct", "class", "union", "enum", "namespace", "extern"}) ||
             is_one_of(statement_.back(), {"else", "do", "try", ":"}));
  }

  void open_block() {
    const Tokens head = statement_;
    const std::size_t bracket = find_outside(head, {"("});
    const bool has_bracket = bracket > 0 && bracket < head.size();
    Block block{!has_bracket && has({"struct", "class", "union", "enum"}), blocks_.back().function};
    const bool starts_function = has_bracket && (block.function.empty() || blocks_.back().is_class);
    if (starts_function) block.function = head[bracket - 1];
    blocks_.push_back(block);
    if (!starts_function) return;

    const Tokens after = head.subspan(bracket + 1);
    for (const Tokens parameter : split_at_commas(after.first(find_outside(after, {")"})), true)) {
      // With brackets it is a pointer, to an array that is watched where it is declared.
      for (const Declarator& copy : declarations_.read(parameter)) {
        if (copy.brackets == 0) watch(copy, true);
      }
    }
  }

  void watch(const Declarator& array, bool is_parameter = false) {
    const std::string_view function = blocks_.back().function;
    const bool is_flat = !cpp_ || array.brackets == 2;
    if (array.dimensions != 2 || (!function.empty() && !locals_) || (is_parameter && is_flat))
      return;
    const std::size_t here = source_.code.size() - rest_.size();
    result_ += source_.text.substr(copied_, here - copied_);
    copied_ = here;
    if (is_flat && function.empty()) {
      result_ += fmt::format(" GRIDWALK_GLOBAL({}, {})", ++count_, array.name);
    } else {
      result_ += fmt::format(R"( GRIDWALK_{}({}, {}, "{}"))", is_flat ? "LOCAL" : "NESTED",
                             ++count_, array.name, function);
    }
  }

  const AdaptedSource& source_;
  std::string_view rest_;
  bool cpp_;
  bool locals_;
  DeclarationReader declarations_;
  std::vector<Block> blocks_{1};
  std::vector<std::string_view> statement_;
  int nesting_ = 0;
  std::string result_;
  std::size_t copied_ = 0;
  int count_ = 0;
};

}  // namespace

std::string with_watches(const AdaptedSource& source, bool cpp, bool locals) {
  return WatchInserter(source, cpp, locals).result();
}

}  // namespace gridwalk
