// Text for the terminal.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "evolve/document/node.hpp"
#include "evolve/words/figures.hpp"
#include "evolve/words/shell_words.hpp"

namespace brood::cli {

void print(std::string_view text);
void print_json(const Node& node);

/// On standard error. A failure is ignored, so that a closed pipe does not end a run.
void tell(const std::string& text);
void print_note(const std::string& note);
void print_notes(const Names& notes);

/// Asks at the terminal. With no terminal, the answer is no.
bool user_agrees(const std::string& question);

/// Writes a file that the user has named, unless it is the `input` or part of a run, and says so.
void write_output(const std::filesystem::path& out, const std::filesystem::path& input,
                  std::string_view content);

/// Columns, indented. `alignment` has `l` or `r` for each.
std::string table_text(const std::vector<Names>& rows, std::string_view alignment);

/// Such as "3 min 20 s".
std::string duration_text(std::int64_t seconds);

}  // namespace brood::cli
