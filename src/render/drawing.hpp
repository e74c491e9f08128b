// Panels as SVG. The SVG file and the HTML player both place these sprites, so they cannot differ.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "picture/frame.hpp"

namespace gridwalk {

/// Numbers each distinct string.
class StringTable {
 public:
  int add(const std::string& text);
  const std::vector<std::string>& strings() const { return strings_; }
  std::size_t bytes() const { return bytes_; }

 private:
  std::unordered_map<std::string, int> numbers_;
  std::vector<std::string> strings_;
  std::size_t bytes_ = 0;
};

/// A sprite at a place. Sorting puts them in painting order.
struct Placement {
  enum Layer : int { kGround, kCells, kFaintPaths, kPaths, kDifferences, kMarkers };

  int layer = kGround;
  int y = 0;
  int x = 0;
  int sprite = 0;

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

struct Drawing {
  int width = 0;
  int height = 0;
  std::vector<Placement> placements;  ///< Sorted, and distinct.
};

class Painter {
 public:
  static constexpr int kSampleSize = 22;

  explicit Painter(Language language) : language_(language) {}

  Drawing draw(const Panel& panel);
  /// The markup for a legend's sample, kSampleSize square.
  static std::string sample(const Key& key, const Panel& panel);
  int sample_sprite(const Key& key, const Panel& panel) { return sprites_.add(sample(key, panel)); }
  /// The markup of every sprite so far, by number.
  const StringTable& sprites() const { return sprites_; }

 private:
  int cell_sprite(const Cell& cell, int unit, bool has_note);

  Language language_;
  StringTable sprites_;
  std::unordered_map<std::string, int> cell_sprites_;
};

}  // namespace gridwalk
