#include "brood/instruction_pattern.hpp"
#include "brood/letter_pattern.hpp"
#include "brood/number_pattern.hpp"
#include "brood/offset_pattern.hpp"
#include "brood/sequencer.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("Letters move, wait and end") {
  using enum Letter;
  CHECK(parse_letters("rludx.") == LetterPattern{right, left, up, down, wait});
  CHECK(direction_of(right) == Angle::degrees(0));
  CHECK(direction_of(down) == Angle::degrees(90));
  CHECK(direction_of(left) == Angle::degrees(180));
  CHECK(direction_of(up) == Angle::degrees(270));
  CHECK_FALSE(direction_of(wait));
}

TEST_CASE("Text that is no pattern of letters is refused") {
  CHECK_FALSE(parse_letters("rq"));
  CHECK_FALSE(parse_letters("r.l"));
  CHECK_FALSE(parse_letters("rrrrrrrrrrrrr"));
}

TEST_CASE("A sequencer holds each step, then begins the chosen pattern, at once if interrupted") {
  const std::array patterns{parse_letters("rd").value(), parse_letters("lu").value()};
  Sequencer sequencer;
  int choices = 0;
  std::string played;
  for (int tick = 0; tick < 9; ++tick) {
    if (tick == 5) {
      sequencer.interrupt();
    }
    const Letter letter =
        sequencer.next([&](int i) -> const LetterPattern& { return patterns.at(i); }, 2,
                       [&] { return choices++ % 2; });
    played += letter_alphabet[static_cast<std::size_t>(letter)];
  }
  CHECK(played == "rrddlrrdd");
}

TEST_CASE("Numbers step 10 px once a second, and the facing follows") {
  const NumberPattern pattern = number_pattern({1, 2, 3, 4, 4, -1}).value();
  NumberWalker walker;
  std::vector<std::array<int, 4>> hops;
  for (Ticks tick = 0; tick < 100; ++tick) {
    if (const Vec2 step = walker.hop(pattern); step != Vec2{}) {
      hops.push_back(
          {tick, step.x.rounded(), step.y.rounded(), walker.facing().raw() * 360 / 65536});
    }
  }
  CHECK(hops == std::vector<std::array<int, 4>>{{0, 10, 0, 0},
                                                {18, 0, 10, 90},
                                                {36, -10, 0, 180},
                                                {54, 0, -10, 270},
                                                {72, 0, -10, 270},
                                                {90, 10, 0, 0}});
  CHECK_FALSE(number_pattern({1, 5}));
  CHECK_FALSE(number_pattern({1, -1, 2}));
}

TEST_CASE("A table of sixteen offsets is played in order, and repeats") {
  OffsetPattern<> pattern{};
  pattern[1] = Vec2::whole(3, -4);
  CHECK(offset_at(pattern, 0) == Vec2{});
  CHECK(offset_at(pattern, 17) == Vec2::whole(3, -4));
  CHECK(offset_at(pattern, 9, 5) == Vec2::whole(3, -4));
  CHECK(offset_at(pattern, 10, 5) == Vec2{});
}

TEST_CASE("Instructions turn, drive, sit and fire, whichever way the vehicle faces") {
  Manoeuvre now{{}, half_turn};
  Vec2 position;
  std::vector<Vec2> shots;
  const InstructionPattern pattern = parse_instructions("ffrfxsllbx.").value();
  for (const Instruction instruction : pattern) {
    now = carry_out(instruction, now.course, Fixed::whole(10), quarter_turn);
    position += now.step;
    if (now.fire) {
      shots.push_back(position);
    }
  }
  CHECK(shots == std::vector{Vec2::whole(-20, -10), Vec2::whole(-20, -20)});
  CHECK(now.course == quarter_turn);
  CHECK_FALSE(parse_instructions("fu"));
}

TEST_CASE("A step can carry a cue") {
  const std::array<CuedInstruction, 4> pattern{{{Instruction::forward, 0}, {Instruction::fire, 7}}};
  Sequencer sequencer;
  std::vector<int> cues(4);
  std::generate(cues.begin(), cues.end(), [&] { return sequencer.next(pattern, 1).cue; });
  CHECK(cues == std::vector{0, 7, 0, 7});
}

}  // namespace brood::test
