// How the ranks of a job reach each other, whatever carries the messages.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace brood {

/// Messages between two ranks keep their order. Only the thread that made it may use it.
class Transport {
 public:
  struct Delivery {
    int from = 0;
    std::string bytes;
  };

  virtual ~Transport() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int ranks() const = 0;
  /// How many ranks share this one's machine, itself included.
  [[nodiscard]] virtual int neighbours() const = 0;

  /// Neither of these waits for another rank, which may have frozen.
  virtual void send(int to, std::string bytes) = 0;
  virtual std::optional<Delivery> poll() = 0;

  /// Every rank calls this last, unless the job is being killed. It waits for all the others.
  virtual void close() = 0;
  /// Ends every rank at once, with this exit status for the job.
  virtual void abort(int status) = 0;
};

/// Nothing, unless a launcher such as mpirun has started this process as one of several. Throws
/// InputError if it has, and Brood was built without MPI. Only the `brood` program links it.
std::unique_ptr<Transport> join_ranks();

}  // namespace brood
