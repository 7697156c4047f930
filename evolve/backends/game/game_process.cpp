#include "evolve/backends/game/game_process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <system_error>
#include <utility>

#include "support/document/json.hpp"
#include "support/files.hpp"
#include "support/system/this_process.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_printed = 8 * mebibyte;  // in one episode
constexpr std::size_t end_kept = 600;               // of each stream, for a failure to quote
constexpr std::size_t longest_error = 4000;
constexpr const char* reply_file = "reply.json";

/// Engines print banners, and some log in JSON.
bool is_reply(std::string_view line) {
  line = without_byte_order_mark(line);
  const std::size_t first = line.find_first_not_of(" \t");
  return first != std::string_view::npos && line[first] == '{' &&
         line.find("\"metrics\"") != std::string_view::npos;
}

std::string ending_text(std::int64_t status) {
  // Windows ends a program that crashes with a status that is known by its hex digits.
  if (status > INT32_MAX) {
    return fmt::format("it crashed with status 0x{:X}", status);
  }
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

/// A game is no rank of an MPI job, and it has its own request, number and folders.
bool is_inherited(std::string_view setting) {
  constexpr std::array withheld{
      "BROOD_REQUEST=", "BROOD_REPLY=", "BROOD_WORKER=", "BROOD_DATA=", "BROOD_GUARD=", "TMPDIR=",
      "TMP=",           "TEMP=",        "PWD=",          "OMPI_",       "PMIX_",        "PMI_"};
  return std::none_of(withheld.begin(), withheld.end(),
                      [&](const char* start) { return setting.starts_with(start); });
}

/// Empties the worker's temporary `folder`, and with `once` puts the request there.
ChildProcess::Launch launch_in(const fs::path& folder,
                               const GameProcess::Surroundings& surroundings, int worker,
                               const std::string& request) {
  const Command& command = surroundings.game->command;
  std::error_code ignored;
  if (!fs::is_directory(command.folder, ignored)) {
    throw EpisodeFailure("its folder " + command.folder.string() + " does not exist");
  }
  fs::remove_all(folder, ignored);
  fs::create_directory(folder);
  Names settings = environment_settings();
  std::erase_if(settings, [](const std::string& setting) { return !is_inherited(setting); });
  settings.insert(settings.end(),
                  {"BROOD_WORKER=" + std::to_string(worker), "TMPDIR=" + folder.string(),
                   "TMP=" + folder.string(), "TEMP=" + folder.string(),
                   "PWD=" + command.folder.string(), surroundings.guard->mark()});
  if (surroundings.game->patches_files) {
    settings.push_back("BROOD_DATA=" + data_folder(*surroundings.guard, worker).string());
  }
  if (surroundings.game->protocol == Game::Protocol::once) {
    if (!(std::ofstream(folder / "request.json") << request << std::flush)) {
      throw std::runtime_error("cannot write a request in " + folder.string());
    }
    settings.insert(settings.end(), {"BROOD_REQUEST=" + (folder / "request.json").string(),
                                     "BROOD_REPLY=" + (folder / reply_file).string()});
  }
  return {command.words, command.folder, settings};
}

// A lack of files, processes or memory is never the game's fault, so it ends the run.
ChildProcess started(EventLoop& loop, ChildProcess::Launch launch, std::function<void()> on_news) {
  try {
    return {loop, std::move(launch), std::move(on_news)};
  } catch (const std::system_error& error) {
    if (is_shortage(error.code())) {
      throw std::runtime_error(
          error.what() +
          std::string("; this machine has no room for so many processes, so try fewer --threads"));
    }
    throw EpisodeFailure(error.what());
  }
}

}  // namespace

GameProcess::GameProcess(const Surroundings& surroundings, int worker, const std::string& request,
                         std::function<void()> on_news)
    : surroundings_(surroundings),
      folder_(surroundings.guard->folder() / std::to_string(worker)),
      child_(started(*surroundings.loop, launch_in(folder_, surroundings, worker, request),
                     std::move(on_news))) {
  surroundings.guard->watch(child_.id());
  if (by_lines()) {
    ask(request);
  } else {
    close();
  }
}

void GameProcess::ask(std::string request) {
  printed_ = 0;
  child_.send(std::move(request));
}

void GameProcess::listen() {
  const std::string output = child_.take_output();
  const std::string errors = child_.take_errors();
  printed_ += output.size() + errors.size();
  unread_ += output;
  surroundings_.log->output(errors);
  note(end_of_errors_, errors);
}

void GameProcess::note(std::string& kept, std::string_view more) {
  const std::string& error_text = surroundings_.game->error_text;
  if (!error_text.empty() && first_error_.empty() && !more.empty()) {
    const std::string text = kept + std::string(more);
    first_error_ = text.substr(std::min(text.find(error_text), text.size()), end_kept / 2);
  }
  keep_end(kept, more);
}

void GameProcess::log_output(std::string_view text) {
  surroundings_.log->output(text);
  note(end_of_output_, text);
}

void GameProcess::take_output() {
  listen();
  log_output(std::exchange(unread_, {}));
  searched_ = 0;
}

std::optional<Node> GameProcess::take_reply(std::int64_t id) {
  by_lines() ? listen() : take_output();
  if (printed_ > most_printed) {
    throw failure("it printed over the limit of 8 MiB in one episode");
  }
  std::optional<Node> reply = reply_in_lines(id);
  if (!first_error_.empty()) {
    throw failure("it printed an error: " + first_error_.substr(0, first_error_.find('\n')));
  }
  const std::optional<std::int64_t> status = child_.status();
  if (reply || !status) {
    return reply;
  }
  return by_lines() ? throw failure(ending_text(*status) + " before it replied")
                    : reply_in_file(id, *status);
}

std::optional<Node> GameProcess::reply_in_lines(std::int64_t id) {
  std::size_t start = 0;
  for (std::size_t end = unread_.find('\n', searched_); end != std::string::npos;
       end = unread_.find('\n', start)) {
    if (is_reply(std::string_view(unread_).substr(start, end - start))) {
      // An adapter ends any line of the game's own before it replies. Mostly there is none.
      log_output(std::string_view(unread_).substr(
          0, unread_.find_first_not_of("\r\n") < start ? start : 0));
      const std::string line = unread_.substr(start, end - start);
      unread_.erase(0, end + 1);
      searched_ = 0;
      return metrics_in(line, id);
    }
    start = end + 1;
  }
  log_output(std::string_view(unread_).substr(0, start));
  searched_ = unread_.erase(0, start).size();
  return std::nullopt;
}

Node GameProcess::reply_in_file(std::int64_t id, std::int64_t status) const {
  const fs::path reply = folder_ / reply_file;
  if (status != 0 || !fs::is_regular_file(reply)) {
    throw failure(ending_text(status) +
                  (status == 0 ? " without writing the file BROOD_REPLY" : ""));
  }
  if (fs::file_size(reply) > most_printed) {
    throw failure("its reply is over the limit of 8 MiB");
  }
  return metrics_in(read_file(reply, most_printed), id);
}

Node GameProcess::metrics_in(std::string_view text, std::int64_t id) const {
  try {
    const Node reply = parse_reply_json(text, "the reply");
    if (reply.at("id").whole() != id) {
      throw reply.at("id").wrong(std::to_string(id));
    }
    const Node& metrics = reply.at("metrics");
    // An exception may have left the game in any state, so its process is not used again.
    if (const Node* const error = reply.find("error");
        error != nullptr && error->kind() == Node::Kind::text && metrics.is_table() &&
        metrics.members().empty()) {
      const std::string& said = error->text();
      throw failure("it reported an error: " + trimmed(said.substr(0, longest_error)));
    }
    return metrics.is_table() ? metrics : throw metrics.wrong("an object");
  } catch (const InputError& error) {
    throw failure("it replied " + quoted_text(text.substr(0, text.find_last_not_of("\r\n") + 1)) +
                  ": " + error.what());
  }
}

EpisodeFailure GameProcess::timed_out(double seconds) const {
  return failure(fmt::format(
      "it gave no reply in {:.3g} s; {}", seconds,
      by_lines() ? "a reply is one flushed line that begins with { and holds \"metrics\""
                 : "does it quit when it has written its reply?"));
}

EpisodeFailure GameProcess::failure(const std::string& cause) const {
  std::string output = end_of_output_;
  keep_end(output, unread_);
  return EpisodeFailure{cause + quoted_end("output", output) + quoted_end("error", end_of_errors_)};
}

}  // namespace brood
