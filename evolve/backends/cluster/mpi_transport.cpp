#include <cstdlib>
#include <list>
#include <set>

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
class MpiTransport final : public Transport {
 public:
  MpiTransport() {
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

  void send(int to, std::string bytes) override {
    Transfer& transfer = sending_.emplace_back(Transfer{to, std::move(bytes)});
    MPI_Isend(transfer.bytes.data(), static_cast<int>(transfer.bytes.size()), MPI_BYTE, to, 0,
              MPI_COMM_WORLD, &transfer.request);
  }

  std::optional<Delivery> poll() override {
    sending_.remove_if([](Transfer& transfer) { return transfer.done(); });
    begin_receiving();
    std::set<int> unfinished;  // whose later messages must wait
    for (auto transfer = receiving_.begin(); transfer != receiving_.end(); ++transfer) {
      if (!unfinished.contains(transfer->other_rank) && transfer->done()) {
        Delivery delivery{transfer->other_rank, std::move(transfer->bytes)};
        receiving_.erase(transfer);
        return delivery;
      }
      unfinished.insert(transfer->other_rank);
    }
    return std::nullopt;
  }

  void close() override {
    for (Transfer& transfer : sending_) {
      MPI_Wait(&transfer.request, MPI_STATUS_IGNORE);
    }
    MPI_Finalize();
  }

  void abort(int status) override { MPI_Abort(MPI_COMM_WORLD, status); }

 private:
  struct Transfer {
    int other_rank = 0;
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;

    bool done() {
      int ended = 0;
      MPI_Test(&request, &ended, MPI_STATUS_IGNORE);
      return ended != 0;
    }
  };

  void begin_receiving() {
    int found = 0;
    MPI_Status status{};
    // Open MPI's first probe may only fetch what the second then finds.
    for (int probe = 0; probe < 2 && found == 0; ++probe) {
      MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, &status);
    }
    if (found != 0) {
      int size = 0;
      MPI_Get_count(&status, MPI_BYTE, &size);
      Transfer& transfer =
          receiving_.emplace_back(Transfer{status.MPI_SOURCE, std::string(size, '\0')});
      MPI_Irecv(transfer.bytes.data(), size, MPI_BYTE, transfer.other_rank, 0, MPI_COMM_WORLD,
                &transfer.request);
    }
  }

  std::list<Transfer> sending_;
  std::list<Transfer> receiving_;
  int rank_ = 0;
  int ranks_ = 1;
  int neighbours_ = 1;
};

std::unique_ptr<Transport> open_transport() { return std::make_unique<MpiTransport>(); }

#else

std::unique_ptr<Transport> open_transport() {
  throw InputError(
      "this Brood was built without MPI, so its ranks cannot share a job; install libopenmpi-dev "
      "and build it again");
}

#endif

}  // namespace

std::unique_ptr<Transport> join_ranks() {
  return launched_with_others() ? open_transport() : nullptr;
}

}  // namespace brood
