// Makes a PreparedLevel of a game. The game is two types, and functions found beside them:
//
//   Setup(level)                       the prepared level
//   World(setup, parameters, seed)     one episode's state, with over()
//   model_input(world)                 the player model's move
//   play_tick(world, input, observer)  one tick, for Unobserved and for TickRecorder
//   outcome_of(world), scene_of(world, recorder), ending_of(world)
#pragma once

#include <memory>
#include <type_traits>

#include "sim/arena/arena.hpp"
#include "sim/arena/observer.hpp"

namespace brood {

template <class World>
class GameMatch final : public Match {
 public:
  explicit GameMatch(const World& world) : world_(world) {}

  [[nodiscard]] bool over() const override { return world_.over(); }
  void step(const std::optional<Input>& input) override {
    recorder_.events.clear();
    play_tick(world_, input ? *input : model_input(world_), recorder_);
  }
  [[nodiscard]] Scene scene() const override { return scene_of(world_, recorder_); }
  [[nodiscard]] Outcome outcome() const override { return outcome_of(world_); }
  [[nodiscard]] std::string ending() const override { return ending_of(world_); }
  [[nodiscard]] const std::vector<Lesson>& lessons() const override { return recorder_.lessons; }

 private:
  World world_;
  TickRecorder recorder_;
};

template <class Setup, class World>
class PreparedGame final : public PreparedLevel {
  static_assert(std::is_trivially_copyable_v<World>, "an episode's state is bounded and copyable");

 public:
  explicit PreparedGame(const Level& level) : setup_(level) {}

  static std::unique_ptr<PreparedLevel> prepare(const Level& level) {
    return std::make_unique<PreparedGame>(level);
  }

  [[nodiscard, gnu::flatten]] Outcome play(Parameters parameters, Seed seed) const override {
    World world(setup_, parameters, seed);
    Unobserved nobody;
    while (!world.over()) {
      play_tick(world, model_input(world), nobody);
    }
    return outcome_of(world);
  }

  [[nodiscard]] std::unique_ptr<Match> start(Parameters parameters, Seed seed) const override {
    return std::make_unique<GameMatch<World>>(World(setup_, parameters, seed));
  }

 private:
  Setup setup_;
};

}  // namespace brood
