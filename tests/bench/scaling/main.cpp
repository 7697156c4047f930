// One measure of how Brood scales, on one thread, as a line of JSON.
//
//   brood_scaling job ARENA BUDGET RUN     a whole ready job, saved in a new folder RUN
//   brood_scaling population EPISODES      a generation of the size that follows so many episodes
//   brood_scaling creatures COUNT          a tick of the dungeon with so many monsters
#include <fmt/format.h>
#include <sys/resource.h>

#include <fstream>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/run/run.hpp"
#include "sim/arena/observer.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/level/text_level.hpp"
#include "support/system/stopwatch.hpp"
#include "tests/bench/bench_main.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::scaling {
namespace {

// `getrusage` would count the program that started this one.
std::int64_t peak_kibibytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  std::int64_t peak = 0;
  status >> peak;
  return peak;
}

template <class Work>
double seconds_for(const Work& work) {
  const Stopwatch stopwatch;
  work();
  return stopwatch.seconds();
}

double cpu_seconds(__rusage_who whose) {
  rusage used{};
  getrusage(whose, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/// Another backend, of which only the playing of episodes is timed.
class TimedBackend final : public Backend {
 public:
  explicit TimedBackend(std::shared_ptr<Backend> inner)
      : inner_(std::move(inner)), levels_(*inner_) {
    name = inner_->name;
    metrics = inner_->metrics;
    players = inner_->players;
    maps = inner_->maps;
    exact = inner_->exact;
  }

  void describe(const Plan& plan, Node& config) const override { inner_->describe(plan, config); }
  [[nodiscard]] Names level_names() const override { return inner_->level_names(); }
  [[nodiscard]] const Arena* arena() const override { return inner_->arena(); }

  [[nodiscard]] std::unique_ptr<WorkerPool> start(const Plan& /*plan*/, WorkerCount /*workers*/,
                                                  GameLog& /*log*/) const override {
    return tbb_pool(
        [this](EpisodeRecord& episode) {
          seconds += seconds_for(
              [&] { episode.metrics = levels_.measure(*episode.genome, episode.scenario); });
        },
        1);
  }

  mutable double seconds = 0;

 private:
  std::shared_ptr<Backend> inner_;
  PreparedLevels levels_;
};

void measure_job(const std::string& arena, std::int64_t budget, const std::string& folder) {
  Job job = ready_job(find_arena(arena));
  job.plan.budget = budget;
  job.plan.explain = 0;
  const auto timed = std::make_shared<TimedBackend>(job.backend);
  job.backend = timed;
  const double all = seconds_for([&] { Run(job, folder).finish({}); });
  fmt::print(R"({{"seconds":{},"serial":{},"saving":{},"kibibytes":{}}})"
             "\n",
             all, all - timed->seconds, cpu_seconds(RUSAGE_SELF) - cpu_seconds(RUSAGE_THREAD),
             peak_kibibytes());
}

// The game is free and has no noise, so all of the time is the search's own.
void measure_population(std::int64_t episodes) {
  constexpr int generations = 64;
  Problem problem = ready_job(find_arena("dungeon")).plan.problem;
  problem.restarts = false;
  const std::unique_ptr<Search> search =
      all_algorithms()[0].start(problem, Scenarios(1, Scenarios::Use::search, 1));
  const auto scheduler =
      test::toy_scheduler([](const Genome& genome, const Scenario&,
                             std::span<double> metrics) { metrics[0] = genome[0]; },
                          problem.metrics);
  std::int64_t played = 0;
  const auto play_generation = [&] {
    search->begin();
    scheduler->run([&] { return search->ask(); },
                   [&](const EpisodeRecord& episode) {
                     search->tell(episode);
                     ++played;
                   });
  };
  Node state = Serializer::save(*search);
  Node deme = state.at("archipelago").at("demes").items()[0];
  deme.set("island.episodes", episodes);
  Node demes = Node::list();
  demes.push(deme);
  state.set("archipelago.demes", demes);
  Serializer::load(state, *search);
  const double seconds = seconds_for([&] {
    for (int generation = 0; generation < generations; ++generation) {
      play_generation();
    }
  });
  fmt::print(R"({{"size":{},"seconds":{}}})"
             "\n",
             played / generations, seconds / generations);
}

/// A hall four cells high, with a monster in every second column.
Level hall_of(int monsters) {
  std::vector<std::string> rows(4, std::string(2 * monsters + 4, '.'));
  for (int i = 0; i < monsters; ++i) {
    rows[i % 4][2 * i + 3] = "BGS"[i % 3];
  }
  rows[0][0] = 'P';
  rows[3].back() = 'E';
  return parse_text_level(fmt::format("{}\n", fmt::join(rows, "\n")), "hall");
}

// All are woken, and play goes on for as long whatever becomes of the player.
void measure_creatures(int monsters) {
  constexpr int episodes = 1000;
  constexpr int ticks = 200;
  const Arena& arena = find_arena("dungeon");
  const dungeon::Setup setup(hall_of(monsters));
  const Values enemies = arena.hand_set();
  std::int64_t agent_ticks = 0;
  double seconds = 0;
  for (Seed seed = 0; seed < episodes; ++seed) {
    dungeon::World world(setup, {enemies, arena.player_models[1].values}, seed);
    for (const dungeon::Monster& monster : world.monsters) {
      world.raise_alarm(setup.rooms.at(monster.cell));
    }
    Unobserved nobody;
    seconds += seconds_for([&] {
      while (world.tick < ticks) {
        play_tick(world, model_input(world), nobody);
      }
    });
    agent_ticks += world.tally.agent_ticks;
  }
  fmt::print(R"({{"size":{},"seconds":{}}})"
             "\n",
             static_cast<double>(agent_ticks) / episodes / ticks, seconds / episodes / ticks);
}

void run(const Names& words) {
  if (words.at(0) == "job") {
    measure_job(words.at(1), std::stoll(words.at(2)), words.at(3));
  } else if (words[0] == "population") {
    measure_population(std::stoll(words.at(1)));
  } else {
    measure_creatures(std::stoi(words.at(1)));
  }
}

}  // namespace
}  // namespace brood::scaling

int main(int count, char** words) { return brood::bench_main(brood::scaling::run, count, words); }
