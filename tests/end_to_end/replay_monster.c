/* Feeds a stalker the births, senses and rewards in the file "senses", and prints its decisions. */
#include <brood/brood.h>
#include <stdio.h>

#include "dungeon.h"

int main(void) {
  const brood_monster champion = dungeon_monster();
  FILE* const file = fopen("senses", "r");
  brood_mind mind;
  char kind = 0;
  int n[14];
  while (fscanf(file, " %c", &kind) == 1) {
    for (int i = 0; i < (kind == 's' ? 14 : 2); ++i) {
      if (fscanf(file, "%d", &n[i]) != 1) {
        return 1;
      }
    }
    if (kind == 'b') {
      const brood_birth birth = {(uint64_t)n[0], 2, BROOD_NATIVE_RATE, (brood_angle)n[1]};
      brood_monster_start(&mind, &champion, BROOD_PREDATOR, birth);
    } else if (kind == 'r') {
      brood_monster_reward(&mind, n[0], n[1]);
    } else {
      const brood_monster_senses senses = {{n[0], {n[1], n[2]}, {n[3], n[4]}},
                                           {n[5], {n[6], n[7]}, {0, 0}},
                                           {n[8], (brood_angle)n[9]},
                                           n[10],
                                           n[11],
                                           n[12],
                                           n[13]};
      const brood_decision d = brood_monster_decide(&mind, &senses);
      printf("%d %d %d %d %d\n", d.step.x, d.step.y, d.facing, d.attack ? d.aim : -1, d.state);
    }
  }
  return fclose(file);
}
