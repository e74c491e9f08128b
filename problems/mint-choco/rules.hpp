// Codetree, mint-choco-milk: each day, groups of students pool their faith to spread their taste.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::mint_choco {

inline constexpr int kLongestSide = 50;
inline constexpr int kMostDays = 30;
inline constexpr int kMostFaith = 100;

/// A taste is a set of these bits.
inline constexpr int kMint = 1;
inline constexpr int kChoco = 2;
inline constexpr int kMilk = 4;
inline constexpr std::string_view kLetters = "TCM";  ///< In the order of the bits.

inline int letters_in(int taste) { return (taste & 1) + (taste >> 1 & 1) + (taste >> 2); }
inline Direction way_of(int faith) {
  constexpr std::array kWays = in_order("UDLR");
  return kWays[faith & 3];
}

struct Input {
  int days = 0;
  Grid<char> letters;
  Grid<int> faith;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

struct Conversion {
  Position at;
  int energy = 0;  ///< On reaching the student.
  int faith = 0;   ///< The student's, before.
  bool strong = false;
};

/// What one leader does in an evening.
struct Campaign {
  Position leader;
  int faith = 0;  ///< The leader's, before.
  int energy = 0;
  Direction way = Direction::north;
  Position reached;
  int passed = 0;
  std::vector<Conversion> conversions;
};

enum class Phase : std::uint8_t { start, morning, noon, skip, campaign, night };

struct Rules : RulesFor<Input> {
  Grid<int> taste = Grid<int>::from(input.faith.rows(), input.faith.cols(), [this](Position at) {
    return 1 << kLetters.find(input.letters[at]);
  });
  Grid<int> faith = input.faith;
  Grid<int> converted{faith.rows(), faith.cols()};  ///< 1 for those who may not act.
  int day = 0;

  // What has happened on this day.
  std::vector<Position> leaders;  ///< By the evening, in the order in which they act.
  Chosen<Position> closest_vote;  ///< The one that went deepest into the tie-break.
  Grid<int> noon_taste;
  Grid<int> noon_faith;
  int turn = 0;  ///< An index into `leaders`.
  Campaign campaign;

  Clause passes{run, "a student of the leader's taste is passed over"};
  Clause evenly_matched{run, "the energy equals the student's faith"};
  Clause used_up{run, "a strong conversion takes the last of the energy"};
  Clause nothing_new{run, "a weak conversion leaves the taste as it was"};
  Clause skipped{run, "a converted leader is skipped"};
  Preference<Position> best_leader{
      run,
      "leader",
      {{{"the greater faith", "신앙심이 더 큼"}, [this](Position at) { return -faith[at]; }},
       smaller_row(),
       smaller_column()}};
  Preference<Position> acting_order{
      run,
      "evening",
      {{{"fewer letters", "음식 가짓수가 더 적음"},
        [this](Position at) { return letters_in(noon_taste[at]); }},
       {{"the greater faith", "신앙심이 더 큼"}, [this](Position at) { return -noon_faith[at]; }},
       smaller_row(),
       smaller_column()}};

  Step<void(Position)> enlist = [this](Position leader) { leaders.push_back(leader); };
  Step<void()> forget_conversions = [this] { converted = {faith.rows(), faith.cols()}; };
  Step<Direction(int)> aim = [](int old_faith) { return way_of(old_faith); };
  Step<bool()> goes_on = [this] { return campaign.energy > 0; };
  Step<void(Position)> pass_over = [](Position) {};
  Step<bool(int, int)> is_strong = [](int energy, int resistance) { return energy > resistance; };
  Step<void(const Conversion&)> mark = [this](const Conversion& one) { converted[one.at] = 1; };

  void hold_vote(std::span<const Position> group) {
    Position leader = group.front();
    if (group.size() > 1) {
      Chosen<Position> vote = best_leader.pick(group);
      leader = vote.best;
      if (vote.rank > closest_vote.rank) closest_vote = std::move(vote);
    }
    for (const Position member : group) --faith[member];
    faith[leader] += static_cast<int>(group.size());
    enlist(leader);
  }

  void noon() {
    leaders.clear();
    closest_vote = {};
    visit_regions(taste, [this](std::span<const Position> group) { hold_vote(group); });
    noon_taste = taste;
    noon_faith = faith;
  }

  void convert(Position at) {
    int& energy = campaign.energy;
    const int offered = taste[campaign.leader];
    const Conversion conversion{at, energy, faith[at], is_strong(energy, faith[at])};
    evenly_matched.decides(energy == faith[at]);
    if (conversion.strong) {
      taste[at] = offered;
      energy -= ++faith[at];
      used_up.decides(energy == 0);
    } else {
      nothing_new.decides((taste[at] | offered) == taste[at]);
      taste[at] |= offered;
      faith[at] += std::exchange(energy, 0);
    }
    mark(conversion);
    campaign.conversions.push_back(conversion);
  }

  void act(Position leader) {
    const int old_faith = std::exchange(faith[leader], 1);
    campaign.conversions.clear();  // Its storage serves every leader.
    campaign = {.leader = leader,
                .faith = old_faith,
                .energy = old_faith - 1,
                .way = aim(old_faith),
                .reached = leader,
                .conversions = std::move(campaign.conversions)};
    while (goes_on() && faith.contains(step(campaign.reached, campaign.way))) {
      campaign.reached = step(campaign.reached, campaign.way);
      if (passes.decides(taste[campaign.reached] == taste[leader])) {
        ++campaign.passed;
        pass_over(campaign.reached);
      } else {
        convert(campaign.reached);
      }
    }
  }

  void evening() {
    forget_conversions();
    leaders = acting_order.sorted(std::move(leaders));
    for (turn = 0; turn < std::ssize(leaders); ++turn) {
      const bool acts = !skipped.decides(converted[leaders[turn]] != 0);
      if (acts) act(leaders[turn]);
      run.step([&] { return draw(acts ? Phase::campaign : Phase::skip); });
    }
  }

  void print_sums() {
    std::array<int, 8> sum{};
    for (const Position at : faith.positions()) sum[taste[at]] += faith[at];
    run.print(sum[kMint | kChoco | kMilk], sum[kMint | kChoco], sum[kMint | kMilk],
              sum[kChoco | kMilk], sum[kMilk], sum[kChoco], sum[kMint]);
  }

  void report(Phase phase) {
    if (phase == Phase::start || phase == Phase::night) run.board([&] { return board(); });
    run.step([&] { return draw(phase); });
  }

  void play() {
    report(Phase::start);
    for (day = 1; day <= input.days; ++day) {
      for (int& one : faith.cells()) ++one;
      report(Phase::morning);
      noon();
      report(Phase::noon);
      evening();
      print_sums();
      report(Phase::night);
    }
  }

  Frame draw(Phase phase) const;
  Board board() const;
};

}  // namespace gridwalk::mint_choco
