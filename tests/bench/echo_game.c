/* A game that does no work, so that all the time of an episode is Brood's and the pipes'.
 *
 *   echo_game [NAP [SLOWER [METRICS]]]
 *
 * It sleeps for NAP microseconds an episode, and SLOWER times as long in one episode of fifty. It
 * reports METRICS metrics beside its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static long argument(int count, char** words, int place, long usual) {
  return place < count ? strtol(words[place], NULL, 10) : usual;
}

int main(int count, char** words) {
  const long nap = argument(count, words, 1, 0);
  const long slower = argument(count, words, 2, 1);
  const long metrics = argument(count, words, 3, 0);
  char line[4096];
  while (fgets(line, sizeof line, stdin) != NULL) {
    const long id = strtol(strchr(line, ':') + 1, NULL, 10);
    const char* const request = strstr(line, "\"seed\":");
    const long seed = strtol(request + 7, NULL, 10);
    printf("{\"id\":%ld,\"metrics\":{\"score\":%ld.5,\"won\":true", id, seed % 1000);
    if (nap > 0) {
      /* A real game's noise and length differ between two genomes on one seed. */
      unsigned long luck = 0;
      for (const char* letter = request; *letter != 0; ++letter) {
        luck = (luck + (unsigned char)*letter) * 0x9E3779B97F4A7C15UL;
      }
      const long slept = (luck >> 32) % 50 == 0 ? slower * nap : nap;
      usleep((useconds_t)slept);
      printf(",\"luck\":%lu,\"slept\":%ld", (luck >> 48) % 1000, slept);
    }
    for (long metric = 0; metric < metrics; ++metric) {
      printf(",\"m%ld\":%ld", metric, metric);
    }
    printf("}}\n");
    fflush(stdout);
  }
  return 0;
}
