// Building a page. A string is always taken as text, so nothing that a user wrote can become
// markup.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "evolve/output/words/table.hpp"

namespace brood::report {

class Html {
 public:
  Html() = default;
  Html(const std::string& text);
  Html(const char* text) : Html(std::string(text)) {}
  /// For Brood's own markup.
  static Html raw(std::string code);

  Html& operator+=(const Html& more) {
    code_ += more.code_;
    return *this;
  }
  friend Html operator+(Html first, const Html& second) {
    first += second;
    return first;
  }

  [[nodiscard]] bool empty() const { return code_.empty(); }
  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  std::string code_;
};

using Attributes = std::initializer_list<std::pair<std::string_view, Html>>;

/// `name` may end in classes, as "p.note".
Html tag(std::string_view name, const Html& content, Attributes attributes = {});
/// An element with no content and no end.
Html lone_tag(std::string_view name, Attributes attributes);

/// Text whose lines may end inside a name such as player_win_rate, but not beside a ±.
Html breakable(const std::string& text);

/// Nothing if the text is empty.
Html paragraph(const std::string& text, std::string_view name = "p");

/// The first row and the first column are headings. It scrolls sideways if it must, and then says
/// so. Nothing if there are no rows.
Html table(const Table& rows);
/// The same from cells that are already made.
Html table_of(const std::vector<std::vector<Html>>& rows);
Html cell_of(const TableCell& cell);

/// Folded away unless it is `open`. Nothing if there is no content.
Html details(const std::string& title, const Html& content, bool open = false);

}  // namespace brood::report
