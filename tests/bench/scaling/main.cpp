// One measure of how Brood scales, on one thread, as a line of JSON.
//
//   brood_scaling job ARENA BUDGET STORE   a whole ready job, saved in a new file STORE
//   brood_scaling population EPISODES      a generation of the size that follows so many episodes
//   brood_scaling creatures COUNT          a tick of the dungeon with so many monsters
#include <fmt/format.h>
#include <sys/resource.h>

#include <chrono>
#include <fstream>
#include <iostream>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/backends/threads/thread_evaluator.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/store/background_saver.hpp"
#include "sim/arena/observer.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/level/text_level.hpp"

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
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times the part of a job that threads can share.
class Stopwatch final : public Evaluator {
 public:
  explicit Stopwatch(Evaluator& evaluator) : evaluator_(&evaluator) {}

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    std::optional<Results> results;
    const double spent = seconds_for([&] { results = evaluator_->play(candidates, scenarios); });
    const std::int64_t episodes = std::ssize(candidates) * std::ssize(scenarios);
    seconds += spent;
    // The cores take an episode each, and all wait for the last.
    const std::int64_t waves = (episodes + cores - 1) / cores;
    seconds_on_all_cores += spent / static_cast<double>(episodes) * static_cast<double>(waves);
    batches.push_back(episodes);
    return std::move(*results);
  }

  static constexpr std::int64_t cores = 64;

  double seconds = 0;
  double seconds_on_all_cores = 0;
  std::vector<std::int64_t> batches;  // of the generation in play

 private:
  Evaluator* evaluator_;
};

void measure_job(const std::string& arena, std::int64_t budget, const std::string& path) {
  Job job = ready_job(find_arena(arena));
  job.plan.budget = budget;
  job.plan.explain = 0;
  const PreparedLevels stages(job);
  const std::unique_ptr<Evaluator> evaluator = stages.evaluator(1);
  Stopwatch playing(*evaluator);
  std::vector<std::int64_t> last_batches;
  const double all = seconds_for([&] {
    RunStore::create(path, job);
    RunStore store(path, Access::write);
    store.begin_writing(job);
    BackgroundSaver saver(store);
    Hooks hooks;
    hooks.save = [&](const Checkpoint& checkpoint, const Generation& generation) {
      saver.save(checkpoint, generation);
      last_batches = std::exchange(playing.batches, {});
    };
    const RunResult result = evolve(job.plan, playing, hooks);
    saver.wait();
    store.save(result, true);
  });
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds_of = [](const rusage& used) {
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
  };
  rusage own{};
  getrusage(RUSAGE_THREAD, &own);
  const double serial = all - playing.seconds;
  fmt::print(
      R"({{"seconds":{},"serial":{},"saving":{},"speedup":{},"batches":[{}],"kibibytes":{}}})"
      "\n",
      all, serial, seconds_of(usage) - seconds_of(own),
      all / (serial + playing.seconds_on_all_cores), fmt::join(last_batches, ","),
      peak_kibibytes());
}

// The game is free and has no noise, so all of the time is the search's own.
void measure_population(std::int64_t episodes) {
  constexpr int generations = 64;
  const Problem problem = ready_job(find_arena("dungeon")).plan.problem;
  const std::unique_ptr<Search> search = all_algorithms()[0].start(problem);
  const auto evaluator = thread_evaluator(
      [](const Genome& genome, Scenario, std::span<double> metrics) { metrics[0] = genome[0]; },
      problem.metrics, 1);
  std::size_t population = 0;
  const auto play = [&](const Counters& position) {
    for (search->begin(position); !search->done();) {
      const Batch batch = search->ask();
      search->tell(evaluator->play(batch.candidates, std::vector<Scenario>(batch.episodes)));
    }
    population = search->finish().size();
  };
  play({});  // which finds that there is no noise
  const double seconds = seconds_for([&] {
    for (std::int64_t generation = 1; generation <= generations; ++generation) {
      play({generation, episodes});
    }
  });
  fmt::print(R"({{"size":{},"seconds":{}}})"
             "\n",
             population, seconds / generations);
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

int main(int count, char** words) {
  try {
    brood::scaling::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << "brood_scaling: " << error.what() << '\n';
    return 1;
  }
}
