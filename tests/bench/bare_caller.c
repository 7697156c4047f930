/* Asks a game for COUNT episodes and does nothing else: the cost of the round trip alone. */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char** argv) {
  static const char request[] = "{\"id\":1,\"seed\":123,\"genes\":{}}\n";
  int requests[2];
  int replies[2];
  char reply[4096];
  if (argc != 3 || pipe(requests) != 0 || pipe(replies) != 0) {
    return 2;
  }
  if (fork() == 0) {
    dup2(requests[0], STDIN_FILENO);
    dup2(replies[1], STDOUT_FILENO);
    close(requests[1]);
    return execl(argv[1], argv[1], (char*)NULL);
  }
  for (long left = strtol(argv[2], NULL, 10); left > 0; --left) {
    if (write(requests[1], request, sizeof request - 1) < 0 ||
        read(replies[0], reply, sizeof reply) <= 0) {
      return 1;
    }
  }
  return 0;
}
