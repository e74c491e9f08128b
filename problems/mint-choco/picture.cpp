#include "mint-choco/rules.hpp"

namespace gridwalk::mint_choco {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

std::string spelled(int taste) {
  std::string letters;
  for (std::size_t bit = 0; bit < kLetters.size(); ++bit) {
    if ((taste >> bit & 1) != 0) letters += kLetters[bit];
  }
  return letters;
}

Text describe_noon(const Rules& game) {
  const Chosen<Position>& vote = game.closest_vote;
  if (vote.rank == 0) {
    return {"noon: everyone is a group of one, so no faith moves.",
            "점심: 모든 그룹이 한 명뿐이라 신앙심은 그대로입니다."};
  }
  const Text tie = vote.rank > 1 ? Text{" in a tie", "동률이라 "} : Text{};
  return Text{"noon: each member gives the leader 1 faith. {} leads its group, chosen{} for {}.",
              "점심: 그룹원이 대표자에게 신앙심을 1씩 줍니다. {} 학생이 대표자입니다({}{})."}
      .with(name_of(vote.best), tie, vote.reason);
}

/// Whose turn it is, and why it comes before the next one's.
Text describe_turn(const Rules& game) {
  const Position leader = game.leaders[game.turn];
  if (game.turn + 1 == std::ssize(game.leaders))
    return Text{"evening: {} is last.", "저녁: 마지막은 {}입니다."}.with(name_of(leader));
  const Position next = game.leaders[game.turn + 1];
  return Text{"evening: {} precedes {} for {}.", "저녁: {} 차례입니다({}보다 {})."}.with(
      name_of(leader), name_of(next), game.acting_order.choose({leader, next}).reason);
}

/// Of several it tells of the last, as only that can end a campaign.
Text describe_conversions(const std::vector<Conversion>& conversions) {
  if (conversions.empty()) return {};
  const Conversion& last = conversions.back();
  const std::int64_t others = std::ssize(conversions) - 1;
  const Text earlier = others == 0 ? Text{}
                                   : Text{" After {0},", " {1}명에게 전파한 뒤"}.with(
                                         counted(others, "conversion"), others);
  const Text how = last.strong ? Text{"strongly", "강한"} : Text{"weakly", "약한"};
  return earlier +
         Text{" {} is converted {}, by {} against {}.", " {}에 {} 전파를 합니다({} 대 {})."}.with(
             name_of(last.at), how, last.energy, last.faith);
}

Text describe_campaign(const Campaign& campaign) {
  Text text =
      Text{" Faith {0} ({1} mod 4) sends energy {2} {3}.",
           " 신앙심은 {0}(4로 나눈 나머지 {1})이고, 간절함 {2}를 {3}으로 보냅니다."}
          .with(campaign.faith, campaign.faith & 3, campaign.faith - 1, screen_name(campaign.way));
  if (campaign.passed > 0) {
    text = text + Text{" It passes {} of its own taste.", " 음식이 같은 {}명은 지나칩니다."}.with(
                      campaign.passed);
  }
  text = text + describe_conversions(campaign.conversions);
  if (campaign.energy <= 0) return text;
  return text + Text{" Lost over the edge: {}.", " 남은 간절함 {}은 격자 밖으로 사라집니다."}.with(
                    campaign.energy);
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start)
    return {"Every student starts with one letter.", "처음에는 모두 음식 하나만 신봉합니다."};
  const Text day = Text{"Day {}, ", "{}일째 "}.with(game.day);
  if (phase == Phase::morning)
    return day + Text{"morning: every faith rises by 1.", "아침: 모두 신앙심이 1 오릅니다."};
  if (phase == Phase::noon) return day + describe_noon(game);
  if (phase == Phase::campaign) return day + describe_turn(game) + describe_campaign(game.campaign);
  if (phase == Phase::skip) {
    return day + describe_turn(game) +
           Text{" It is marked as converted, so it is skipped.",
                " 전파당했다고 표시되어 있어 건너뜁니다."};
  }
  return day +
         Text{"night: after {0}, faith is summed by taste: TCM, TC, TM, CM, M, C, T.",
              "밤: 대표자 {1}명의 차례가 끝나 TCM, TC, TM, CM, M, C, T 순으로 신앙심을 합합니다."}
             .with(counted(std::ssize(game.leaders), "turn"), game.leaders.size());
}

void highlight(Panel& panel, const Rules& game, Phase phase) {
  if (phase == Phase::noon) {
    for (const Position leader : game.leaders) panel.cells[leader].role = Role::counted;
  }
  if (phase != Phase::skip && phase != Phase::campaign) return;
  const Position leader = game.leaders[game.turn];
  panel.cells[leader].role = Role::actor;
  panel.focus = leader;
  if (phase == Phase::skip) return;
  panel.cells[leader].shape = arrow(game.campaign.way);
  for (const Conversion& one : game.campaign.conversions)
    panel.cells[one.at].role = one.strong ? Role::changed : Role::item;
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Panel tastes = board_panel({"Taste", "신봉 음식"}, taste, [&](Position at) {
    return Cell{.label = spelled(taste[at]), .shade = taste[at]};
  });
  tastes.origin = kOrigin;
  highlight(tastes, *this, phase);
  Panel faiths = tastes;
  faiths.title = {"Faith", "신앙심"};
  for (const Position at : faith.positions()) faiths.cells[at].label = std::to_string(faith[at]);

  Frame frame{.caption = describe(*this, phase)};
  frame.panels.push_back(std::move(tastes));
  frame.panels.push_back(std::move(faiths));
  const auto key = [&](Role role, const char* english, const char* korean) {
    frame.legend.push_back({Cell{role, "n"}, {english, korean}});
  };
  key(Role::counted, "leader", "대표자");
  key(Role::actor, "whose turn it is", "차례인 대표자");
  key(Role::changed, "strongly converted", "강한 전파");
  key(Role::item, "weakly converted", "약한 전파");
  return frame;
}

/// One for the whole day. A noon that is always wrong would pass for one that the program does not
/// show, and the evening would get the blame.
Board Rules::board() const {
  return {.cells = Board::Cells::from(faith),
          .phase = day == 0 ? Board::kStart : 1,
          .step_name = Text{"day {}", "{}일째 하루"}.with(day),
          .settles_answer = false};  // The tastes are not on it.
}

}  // namespace gridwalk::mint_choco
