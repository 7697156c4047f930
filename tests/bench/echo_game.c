/* A game that does no work, so that all the time of an episode is Brood's and the pipes'. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  char line[4096];
  while (fgets(line, sizeof line, stdin) != NULL) {
    const long id = strtol(strchr(line, ':') + 1, NULL, 10);
    const long seed = strtol(strstr(line, "\"seed\":") + 7, NULL, 10);
    printf("{\"id\":%ld,\"metrics\":{\"score\":%ld.5,\"won\":true}}\n", id, seed % 1000);
    fflush(stdout);
  }
  return 0;
}
