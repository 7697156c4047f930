#include <algorithm>
#include <cstdlib>

#include "evolve/backends/cluster/transport.hpp"
#include "support/input_error.hpp"

#ifdef BROOD_HAS_MPI
#include <mpi.h>
#endif

namespace brood {
namespace {

// Starting MPI is slow beside most commands, so it is started only under a launcher.
bool launched_with_others() {
  const auto is_several = [](const char* name) {
    const char* const count = std::getenv(name);
    return count != nullptr && std::atoi(count) > 1;
  };
  return is_several("OMPI_COMM_WORLD_SIZE") || is_several("PMI_SIZE") ||
         (std::getenv("PMIX_RANK") != nullptr && is_several("SLURM_STEP_NUM_TASKS"));
}

#ifdef BROOD_HAS_MPI

// MPI's default is to end the whole job on any error, so no call's status is read.
class MpiPost final : public Post {
 public:
  MpiPost() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
    MPI_Comm machine{};
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours_);
    MPI_Comm_free(&machine);
  }

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int ranks() const override { return ranks_; }
  [[nodiscard]] int neighbours() const override { return neighbours_; }

  void send(int to, std::string_view bytes) override {
    MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, to, 0, MPI_COMM_WORLD);
  }

  std::optional<Delivery> poll() override {
    int found = 0;
    MPI_Status status{};
    // Open MPI's first probe may only fetch what the second then finds.
    for (int probe = 0; probe < 2 && found == 0; ++probe) {
      MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, &status);
    }
    if (found == 0) {
      return std::nullopt;
    }
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Delivery delivery{status.MPI_SOURCE, std::string(size, '\0')};
    MPI_Recv(delivery.bytes.data(), size, MPI_BYTE, delivery.from, 0, MPI_COMM_WORLD, &status);
    return delivery;
  }

  void close() override { MPI_Finalize(); }

 private:
  int rank_ = 0;
  int ranks_ = 1;
  int neighbours_ = 1;
};

std::unique_ptr<Post> open_post() { return std::make_unique<MpiPost>(); }

#else

std::unique_ptr<Post> open_post() {
  throw InputError(
      "this Brood was built without MPI, so its ranks cannot share a job; install libopenmpi-dev "
      "and build it again");
}

#endif

}  // namespace

std::unique_ptr<Post> join_ranks() { return launched_with_others() ? open_post() : nullptr; }

}  // namespace brood
