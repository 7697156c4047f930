#include "evolve/backends/game/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/document/json.hpp"
#include "support/files.hpp"
#include "support/system/interrupt.hpp"

namespace brood {
namespace {

constexpr std::size_t most_printed = 8 * mebibyte;  // in one episode
constexpr std::size_t end_kept = 600;               // of each stream, for a failure to quote
constexpr std::chrono::milliseconds glance(100);

/// Engines print banners, and some log in JSON.
bool is_reply(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t\xEF\xBB\xBF");
  return first != std::string_view::npos && line[first] == '{' &&
         line.find("\"metrics\"") != std::string_view::npos;
}

std::string ending_text(int status) {
  return status < 0 ? fmt::format("it was killed by signal {}", -status)
                    : fmt::format("it exited with status {}", status);
}

void keep_end(std::string& kept, std::string_view more) {
  kept += more.substr(more.size() - std::min(more.size(), end_kept));
  kept.erase(0, kept.size() - std::min(kept.size(), end_kept));
}

std::string quoted_end(const std::string& stream, const std::string& text) {
  const std::string said = text.substr(0, text.find_last_not_of("\r\n") + 1);
  return said.empty() ? "" : "\nThe end of its standard " + stream + ":\n" + said;
}

}  // namespace

Node Session::ask_by_line(const std::string& request, std::int64_t id, double timeout) {
  begin(timeout);
  child_.send(request);
  while (true) {
    for (std::size_t end = out_.find('\n'); end != std::string::npos;
         end = out_.find('\n', taken_)) {
      const std::string_view line = std::string_view(out_).substr(taken_, end + 1 - taken_);
      taken_ = end + 1;
      if (is_reply(line)) {
        Node metrics = metrics_in(line, id);
        out_.erase(0, std::exchange(taken_, 0));
        return metrics;
      }
      note(line);
    }
    out_.erase(0, std::exchange(taken_, 0));
    if (const std::optional<int> status =
            listen("; a reply is one flushed line that begins with { and holds \"metrics\"")) {
      throw failure(ending_text(*status) + " before it replied");
    }
  }
}

Node Session::ask_by_file(const std::filesystem::path& reply, std::int64_t id, double timeout) {
  begin(timeout);
  child_.close_input();
  std::optional<int> status;
  while (!status) {
    status = listen("; does it quit when it has written its reply?");
    note(std::exchange(out_, {}));
  }
  if (*status != 0 || !std::filesystem::exists(reply)) {
    throw failure(ending_text(*status) +
                  (*status == 0 ? " without writing the file BROOD_REPLY" : ""));
  }
  if (std::filesystem::file_size(reply) > most_printed) {
    throw failure("its reply is over the limit of 8 MiB");
  }
  return metrics_in(read_file(reply, most_printed), id);
}

void Session::note(std::string_view output) {
  log_->output(output);
  keep_end(printed_text_, output);
}

void Session::begin(double timeout) {
  timeout_ = timeout;
  deadline_ = Clock::now() +
              std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(timeout));
  printed_ = 0;
}

std::optional<int> Session::listen(const char* hint) {
  throw_if_interrupted();
  const Clock::time_point now = Clock::now();
  if (now > deadline_) {
    throw failure(fmt::format("it gave no reply in {:.3g} s{}", timeout_, hint));
  }
  const std::size_t before = out_.size();
  std::string errors;
  open_ = child_.exchange(
      std::min(deadline_, now + (open_ ? glance : std::chrono::milliseconds(1))), out_, errors);
  const std::size_t heard = out_.size() - before + errors.size();
  if (!errors.empty()) {
    log_->output(errors);
    keep_end(errors_, errors);
  }
  if ((printed_ += heard) > most_printed) {
    throw failure("it printed over the limit of 8 MiB in one episode");
  }
  // It may have spoken just before it ended, so an end counts only after one more silence.
  const std::optional<int> ended = heard == 0 ? ended_ : std::nullopt;
  ended_ = heard == 0 ? child_.status() : ended_;
  return ended;
}

Node Session::metrics_in(std::string_view text, std::int64_t id) const {
  try {
    const Node reply = parse_reply_json(text, "the reply");
    if (reply.at("id").whole() != id) {
      throw reply.at("id").wrong(std::to_string(id));
    }
    const Node& metrics = reply.at("metrics");
    return metrics.is_table() ? metrics : throw metrics.wrong("an object");
  } catch (const InputError& error) {
    throw failure("it replied " + quoted_text(text.substr(0, text.find_last_not_of("\r\n") + 1)) +
                  ": " + error.what());
  }
}

EpisodeFailure Session::failure(const std::string& cause) const {
  std::string output = printed_text_;
  keep_end(output, std::string_view(out_).substr(taken_));
  return EpisodeFailure{cause + quoted_end("output", output) + quoted_end("error", errors_)};
}

}  // namespace brood
