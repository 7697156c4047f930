// What ranks send each other: rows of plain values, each after its length.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "evolve/backends/cluster/transport.hpp"
#include "support/system/interrupt.hpp"

namespace brood {

/// Each parcel begins with one.
enum class Topic : std::uint8_t {
  job,      // to a rank: its config and levels
  ready,    // from it: its threads, and its metrics for the probe
  play,     // to it: candidates and scenarios
  played,   // from it: their metrics, and what the game printed
  trouble,  // from it, in place of either answer: the cause
  stop,     // to it
};

/// Values go as they lie in memory, so all ranks must be of one build.
class Message {
 public:
  explicit Message(Topic topic) : bytes_(1, static_cast<char>(topic)) {}
  explicit Message(std::string bytes) : bytes_(std::move(bytes)) {}

  [[nodiscard]] Topic topic() const { return static_cast<Topic>(bytes_.at(0)); }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] bool spent() const { return read_ == bytes_.size(); }

  template <class Row>
  Message& put(const Row& row) {
    const std::span values(row);
    const auto size = static_cast<std::uint32_t>(values.size_bytes());
    bytes_.append(reinterpret_cast<const char*>(&size), sizeof size);
    bytes_.append(reinterpret_cast<const char*>(values.data()), size);
    return *this;
  }

  template <class Row = std::string>
  Row take() {
    std::uint32_t size = 0;
    read(&size, sizeof size);
    Row row;
    row.resize(std::min<std::size_t>(size, bytes_.size()) / sizeof(typename Row::value_type));
    read(row.data(), row.size() * sizeof(typename Row::value_type));
    return row;
  }

 private:
  void read(void* into, std::size_t size) {
    if (size > bytes_.size() - read_) {
      throw std::runtime_error("a rank's message is cut short; do all ranks run the same Brood?");
    }
    std::copy_n(bytes_.data() + read_, size, static_cast<char*>(into));
    read_ += size;
  }

  std::string bytes_;
  std::size_t read_ = 1;
};

/// Waits for a letter. MPI's own wait would spin, and take a core from the episodes; this one
/// sleeps for a sixteenth of the time that it has waited. Throws Interrupted on a signal.
inline Post::Delivery await_letter(Post& post) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  for (const Clock::time_point began = Clock::now();;) {
    if (std::optional<Post::Delivery> delivery = post.poll()) {
      return std::move(*delivery);
    }
    throw_if_signalled();
    std::this_thread::sleep_for(
        std::clamp<Clock::duration>((Clock::now() - began) / 16, 20us, 10ms));
  }
}

}  // namespace brood
