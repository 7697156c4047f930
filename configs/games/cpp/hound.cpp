// Tunes, inside this program, a hound that must catch a hare before it tires.
#include <brood/random.hpp>
#include <brood/tune.hpp>

int main() {
  const auto* const config = R"(
    budget = 20_000
    goal.maximize = "caught"
    genes.sprint_at = { min = 0, max = 100, default = 90, unit = "m" }
    genes.trot = { min = 4.0, max = 9.0, default = 8.0, unit = "m/s" }
  )";
  brood::tune(config, [](brood::Episode& episode) {
    brood::Random random(episode.seed(), 0);
    double gap = random.between(40, 100);
    for (double wind = 100; gap > 0 && wind > 0;) {
      const double speed = gap < episode.number("sprint_at") ? 14 : episode.number("trot");
      gap += (gap < 20 ? random.between(6, 12) : random.between(2, 6)) - speed;
      wind -= speed * speed * speed / 200;
    }
    episode.report("caught", gap <= 0 ? 1 : 0);
  });
}
