#include "term/player.hpp"

#include <algorithm>
#include <array>

#include "render/text_scene.hpp"
#include "term/keyboard.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

constexpr std::array kStepsPerSecond{1, 2, 4, 10, 30, 100};

class Player {
 public:
  Player(const Trace& trace, std::int64_t first, std::int64_t last, const Console& console)
      : trace_(trace),
        first_(first),
        last_(last),
        step_(std::clamp(trace.opening, first, last)),
        console_(console) {}

  void run(Keyboard keyboard) {
    using Clock = std::chrono::steady_clock;
    while (true) {
      if (!keyboard.has_pending_keys()) draw();
      const std::chrono::milliseconds pause(1000 / kStepsPerSecond[speed_]);
      const Clock::time_point due = Clock::now() + pause;
      const Keypress key = keyboard.wait_for_key(playing_ ? std::optional(pause) : std::nullopt);
      if (key == Keypress::quit) return;
      if (key != Keypress::none) {
        obey(key);
      } else if (playing_ && Clock::now() >= due) {
        playing_ = ++step_ < last_;
      }
    }
  }

 private:
  void obey(Keypress key) {
    const std::int64_t page = std::max<std::int64_t>(10, (last_ - first_) / 20);
    switch (key) {
      case Keypress::back: return go_to(step_ - 1);
      case Keypress::forward: return go_to(step_ + 1);
      case Keypress::page_back: return go_to(step_ - page);
      case Keypress::page_forward: return go_to(step_ + page);
      case Keypress::first: return go_to(first_);
      case Keypress::last: return go_to(last_);
      case Keypress::parting: return go_to(trace_.parting.value_or(step_));
      case Keypress::faster: speed_ = std::min(speed_ + 1, kStepsPerSecond.size() - 1); return;
      case Keypress::slower: speed_ = std::max<std::size_t>(speed_, 1) - 1; return;
      case Keypress::play:
        if (step_ == last_) step_ = first_;
        playing_ = !playing_ && step_ < last_;
        return;
      case Keypress::none:
      case Keypress::quit: return;
    }
  }

  void go_to(std::int64_t step) {
    step_ = std::clamp(step, first_, last_);
    playing_ = false;
  }

  void draw() const {
    const auto [rows, cols] = os::terminal_size().value_or(Position{24, 80});
    const TextStyle style{console_.language(), console_.has_colour(), cols, std::max(1, rows - 1)};
    std::vector<std::string> lines = draw_text(trace_, step_, trace_.scene(step_), style);
    lines.resize(rows - 1);
    const bool holds_parting = trace_.parting >= first_ && trace_.parting <= last_;
    const Text keys =
        Text{"q quit  ←→ step  {}space {}  Home End jump  +- speed ({}/s)",
             "q 종료  ←→ 이동  {}스페이스 {}  Home End 처음/끝  +- 속도 (초당 {})"}
            .with(holds_parting ? Text{"d parting  ", "d 갈린 곳  "} : Text{},
                  playing_ ? Text{"pause", "정지"} : Text{"play", "재생"}, kStepsPerSecond[speed_]);
    std::string frame = "\x1b[H";
    for (const std::string& line : lines) frame += "\x1b[2K" + line + "\r\n";
    console_.print(frame + "\x1b[2K" +
                   console_.styled(Style::faint, clipped(console_.say(keys), cols)));
  }

  const Trace& trace_;
  std::int64_t first_;
  std::int64_t last_;
  std::int64_t step_;
  const Console& console_;
  bool playing_ = false;
  std::size_t speed_ = 2;
};

}  // namespace

bool play_on_terminal(const Trace& trace, std::int64_t first, std::int64_t last,
                      const Console& console) {
  const auto terminal = console.is_terminal() ? os::RawTerminal::open() : nullptr;
  if (!terminal) return false;
  Player(trace, first, last, console).run(Keyboard(*terminal));
  return true;
}

}  // namespace gridwalk
