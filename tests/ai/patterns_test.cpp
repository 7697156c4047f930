#include "brood/letter_pattern.hpp"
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

}  // namespace brood::test
