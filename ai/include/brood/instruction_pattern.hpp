// Instruction patterns: orders to a vehicle, which mean the same whichever way it faces.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "brood/angle.hpp"
#include "brood/detail/pattern_text.hpp"

namespace brood {

/// In the order of `instruction_alphabet`.
enum class Instruction : std::int32_t { end, turn_right, turn_left, forward, backward, sit, fire };

inline constexpr std::string_view instruction_alphabet = ".rlfbsx";

/// Unused places hold `Instruction::end`.
using InstructionPattern = std::array<Instruction, 12>;

constexpr std::optional<InstructionPattern> parse_instructions(std::string_view text) {
  return detail::parse_pattern<InstructionPattern>(text, instruction_alphabet);
}

/// A step that also carries the game's own number for an animation or a sound. A `Sequencer` plays
/// an array of these as it does a plain pattern.
struct CuedInstruction {
  Instruction instruction = Instruction::end;
  std::int32_t cue = 0;

  friend constexpr bool operator==(CuedInstruction, CuedInstruction) = default;
};

struct Manoeuvre {
  Vec2 step;
  Angle course;
  bool fire = false;

  friend constexpr bool operator==(const Manoeuvre&, const Manoeuvre&) = default;
};

/// One tick of an instruction, for a vehicle on `course` that turns by `turn` a tick.
constexpr Manoeuvre carry_out(Instruction instruction, Angle course, Fixed speed, Angle turn) {
  switch (instruction) {
    case Instruction::turn_right:
      return {{}, course + turn};
    case Instruction::turn_left:
      return {{}, course - turn};
    case Instruction::forward:
      return {toward(course, speed), course};
    case Instruction::backward:
      return {-toward(course, speed), course};
    case Instruction::fire:
    case Instruction::sit:
    case Instruction::end:
      break;
  }
  return {{}, course, instruction == Instruction::fire};
}

}  // namespace brood
