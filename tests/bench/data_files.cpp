// What data files cost, and how often a check is right. Each command prints a table in Markdown.
//
//   brood_data_files speed FOLDER
//   brood_data_files checks RUNS
#include <fmt/core.h>

#include "evolve/backends/bindings/data_copies.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/project/run/config_file.hpp"
#include "support/files.hpp"
#include "support/system/stopwatch.hpp"
#include "tests/bed/checks.hpp"
#include "tests/bench/bench_main.hpp"

namespace brood::test {
namespace {

/// A file of units, each with the number # and a few values.
struct UnitFile {
  std::string extension;
  std::string head;
  std::string unit;
  std::string foot;
  std::string path;

  [[nodiscard]] static std::string numbered(const std::string& text, int number) {
    const Names parts = split(text, '#');
    return parts.at(0) + std::to_string(number) + parts.at(1);
  }
};

const std::vector<UnitFile> unit_files{
    {"json", "{\"units\": [\n",
     "{\"name\": \"u#\", \"hp\": 20, \"speed\": 1.5, \"armour\": 3, \"cry\": \"for the horde\"},\n",
     "{}]}", "units[name=u#]/hp"},
    {"csv", "name,hp,speed,armour,cry\n", "u#,20,1.5,3,for the horde\n", "", "u#/hp"},
    {"yaml", "", "u#:\n  hp: 20\n  speed: 1.5\n  armour: 3\n  cry: for the horde\n", "", "u#/hp"},
    {"toml", "", "[u#]\nhp = 20\nspeed = 1.5\narmour = 3\ncry = \"for the horde\"\n", "", "u#/hp"},
    {"ini", "", "[u#]\nhp = 20\nspeed = 1.5\narmour = 3\ncry = for the horde\n", "", "u#/hp"},
    {"xml", "<units>\n",
     "<unit name=\"u#\" hp=\"20\" speed=\"1.5\"><armour>3</armour><cry>for the "
     "horde</cry></unit>\n",
     "</units>", "unit[name=u#]/@hp"},
    {"tscn", "[gd_scene format=3]\n",
     "[node name=\"u#\" parent=\".\"]\nhp = 20\nposition = Vector2(1.5, 3)\ncry = \"for the "
     "horde\"\n",
     "", "node[name=u#]/hp"},
};

struct DataCost {
  double read_seconds = 0;
  double patch_milliseconds = 0;
};

DataCost cost_of(const UnitFile& format, std::size_t bytes, int values,
                 const std::filesystem::path& folder) {
  constexpr int episodes = 50;
  std::string text = format.head;
  int units = 0;
  while (text.size() < bytes) {
    text += UnitFile::numbered(format.unit, units++);
  }
  write_file(folder / ("units." + format.extension), text + format.foot);
  std::string config = "game = {command = ['none'], patch_files = true}\ngoal.maximize = 'x'\n";
  for (int value = 0; value < values; ++value) {
    config +=
        fmt::format("genes.g{} = {{file = 'units.{}', at = '{}', min = 1, max = 99}}\n", value,
                    format.extension, UnitFile::numbered(format.path, value * (units / values)));
  }
  write_file(folder / "job.toml", config);

  const Stopwatch reading;
  const Job job = load_job(folder / "job.toml");
  const double read_seconds = reading.seconds();
  const Patcher patcher(*job.backend->bindings(), job.genes());
  const Stopwatch patching;
  for (int episode = 0; episode < episodes; ++episode) {
    patcher.write_bound(folder / "copies", Genome(values, 21 + episode));
  }
  return {read_seconds, 1000 * patching.seconds() / episodes};
}

void print_speeds(const std::filesystem::path& folder) {
  fmt::print(
      "| Format | Seconds to read 10 MB | Milliseconds to patch 100 values in 50 kB | 1,000 in 10 "
      "MB |\n|---|--:|--:|--:|\n");
  for (const UnitFile& format : unit_files) {
    const DataCost large = cost_of(format, 10'000'000, 1000, folder);
    fmt::print("| `.{}` | {:.2f} | {:.2f} | {:.1f} |\n", format.extension, large.read_seconds,
               cost_of(format, 50'000, 100, folder).patch_milliseconds, large.patch_milliseconds);
  }
}

void print_checks(int runs) {
  fmt::print(
      "| Aims | The true rate | Missed | Met | Median episodes an aim |\n|--:|---|--:|--:|--:|\n");
  for (const int aims : {1, 20}) {
    for (const auto& [rate, on_all] :
         {std::pair(0.5, true), {0.53, true}, {0.55, false}, {0.6, false}}) {
      std::vector<double> rates(aims, on_all ? rate : 0.5);
      rates[0] = rate;
      const CheckTrials trials = try_checks(rates, runs);
      fmt::print("| {} | {}{} | {:.1f}% | {:.1f}% | {} |\n", aims, rate,
                 aims == 1 ? "" : (on_all ? " on all levels" : " on one level"),
                 100.0 * trials.missed / runs, 100.0 * trials.met / runs,
                 grouped(trials.median_episodes / aims));
    }
  }
}

void run(const Names& words) {
  words.at(0) == "speed" ? print_speeds(words.at(1)) : print_checks(std::stoi(words.at(1)));
}

}  // namespace
}  // namespace brood::test

int main(int count, char** words) { return brood::bench_main(brood::test::run, count, words); }
