// The calls that take one problem's input as values.
#include <gridwalk/gridwalk.hpp>
#include <stdexcept>

#include "dice/rules.hpp"
#include "dragon/rules.hpp"
#include "pipes/rules.hpp"

namespace gridwalk {
namespace {

std::int64_t checked(const Field& field, std::int64_t value) {
  if (field.solver.contains(value)) return value;
  throw std::invalid_argument(fmt::format("{}: found {}, expected {}", text_of_label(field.name).en,
                                          value, field.solver.text().en));
}

template <class T>
Grid<T> checked_grid(const std::vector<std::vector<int>>& rows, const Field& cell) {
  const auto height = checked({"rows", {1, kBillion}}, std::ssize(rows));
  const auto width = checked({"columns", {1, kBillion / height}}, std::ssize(rows.front()));
  for (const auto& row : rows) checked({"row length", {width, width}}, std::ssize(row));
  return Grid<T>::from(static_cast<int>(height), static_cast<int>(width),
                       [&](Position at) { return checked(cell, rows[at.row][at.col]); });
}

template <class T>
Position checked_position(const Grid<T>& grid, int row, int column) {
  checked({"row", {0, grid.rows() - 1}}, row);
  checked({"column", {0, grid.cols() - 1}}, column);
  return {row, column};
}

}  // namespace

std::vector<int> roll_die(const std::vector<std::vector<int>>& map, int row, int column,
                          const std::vector<int>& commands) {
  dice::Input input{checked_grid<std::uint16_t>(map, dice::kCell)};
  input.start = checked_position(input.map, row, column);
  for (const int command : commands) {
    input.commands.push_back(static_cast<int>(checked(dice::kCommand, command)));
  }
  return dice::top_faces(std::move(input));
}

std::int64_t count_dragon_squares(const std::vector<DragonCurve>& curves) {
  checked(dragon::kCurveCount, std::ssize(curves));
  dragon::Input input;
  std::int64_t segments = 0;
  for (const auto& [x, y, direction, generation] : curves) {
    checked(dragon::kX, x);
    checked(dragon::kY, y);
    checked(dragon::kDirection, direction);
    segments += std::int64_t{1} << checked(dragon::kGeneration, generation);
    input.curves.push_back({x, y, direction, generation});
  }
  checked({"segments in all", {0, dragon::kMostSegments}}, segments);
  return dragon::count_squares(input);
}

std::int64_t count_pipe_cells(const std::vector<std::vector<int>>& map, int row, int column,
                              std::int64_t hours) {
  pipes::Input input{checked_grid<std::uint8_t>(map, pipes::kPipe)};
  input.manhole = checked_position(input.map, row, column);
  input.hours = checked(pipes::kHours, hours);
  return pipes::count_cells(input);
}

}  // namespace gridwalk
