// How the ranks of a job reach each other, whatever carries the letters.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace brood {

/// Letters between two ranks keep their order. Only the thread that made it may use it.
class Post {
 public:
  struct Delivery {
    int from = 0;
    std::string bytes;
  };

  virtual ~Post() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int ranks() const = 0;
  /// How many ranks share this one's machine, itself included.
  [[nodiscard]] virtual int neighbours() const = 0;

  /// It may wait until the other rank looks for letters.
  virtual void send(int to, std::string_view bytes) = 0;
  /// It never waits.
  virtual std::optional<Delivery> poll() = 0;
  /// Every rank calls this last, unless the job is being killed.
  virtual void close() = 0;
};

/// Nothing, unless a launcher such as mpirun has started this process as one of several. Throws
/// InputError if it has, and Brood was built without MPI. Only the `brood` program links it.
std::unique_ptr<Post> join_ranks();

}  // namespace brood
