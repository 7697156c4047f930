#include "evolve/output/report/html.hpp"

#include <algorithm>

#include "support/unicode.hpp"

namespace brood::report {

Html::Html(const std::string& text) {
  for (const char letter : printable(text)) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    code_ += special ? "&#" + std::to_string(int{letter}) + ";" : std::string(1, letter);
  }
}

Html Html::raw(std::string code) {
  Html html;
  html.code_ = std::move(code);
  return html;
}

Html lone_tag(std::string_view name, Attributes attributes) {
  const std::size_t dot = name.find('.');
  std::string code = "<" + std::string(name.substr(0, dot));
  if (dot != std::string_view::npos) {
    std::string classes(name.substr(dot + 1));
    std::replace(classes.begin(), classes.end(), '.', ' ');
    code += " class=\"" + classes + "\"";
  }
  for (const auto& [key, value] : attributes) {
    code += " " + std::string(key) + "=\"" + value.code() + "\"";
  }
  return Html::raw(code + ">");
}

Html tag(std::string_view name, const Html& content, Attributes attributes) {
  return lone_tag(name, attributes) + content +
         Html::raw("</" + std::string(name.substr(0, name.find('.'))) + ">");
}

Html table(const std::vector<Row>& rows) {
  Html body;
  for (const Row& row : rows) {
    Html cells;
    for (const Html& cell : row) {
      cells += tag(&row == rows.data() || &cell == row.data() ? "th" : "td", cell);
    }
    body += tag("tr", cells) + "\n";
  }
  return tag("div.scroll", tag("table", body), {{"tabindex", "0"}});
}

Html section(const std::string& title, const Html& content) {
  return content.code().empty() ? Html() : tag("section", tag("h2", title) + content) + "\n";
}

Html details(const std::string& title, const Html& content, bool open) {
  const Html inside = tag("summary", title) + content;
  return open ? tag("details", inside, {{"open", ""}}) : tag("details", inside);
}

}  // namespace brood::report
