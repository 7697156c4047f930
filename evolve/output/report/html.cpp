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

Html paragraph(const std::string& text, std::string_view name) {
  return text.empty() ? Html() : tag(name, text);
}

Html breakable(const std::string& text) {
  Html html;
  for (std::size_t first = 0, end = 0; first < text.size(); first = end) {
    end = std::min(text.find_first_of("_/", first), text.size() - 1) + 1;
    html += Html(text.substr(first, end - first)) + Html::raw(end < text.size() ? "<wbr>" : "");
  }
  const std::string sign = " ± ";
  std::string code = html.code();
  for (std::size_t at = 0; (at = code.find(sign, at)) != std::string::npos;) {
    code.replace(at, sign.size(), "&nbsp;±&nbsp;");
  }
  return Html::raw(code);
}

Html cell_of(const TableCell& cell) {
  return (cell.status ? tag("b.status." + status_name(*cell.status), cell.text)
                      : breakable(cell.text)) +
         (cell.aside.empty() ? Html() : " " + tag("small", breakable(cell.aside)));
}

Html table_of(const std::vector<std::vector<Html>>& rows) {
  Html body;
  for (const std::vector<Html>& row : rows) {
    Html cells;
    for (const Html& cell : row) {
      cells += tag(&row == rows.data() || &cell == row.data() ? "th" : "td", cell);
    }
    body += tag("tr", cells) + "\n";
  }
  return rows.empty() ? Html() : tag("div.scroll", tag("table", body), {{"tabindex", "0"}});
}

Html table(const Table& rows) {
  std::vector<std::vector<Html>> made;
  for (const TableRow& row : rows) {
    std::transform(row.begin(), row.end(), std::back_inserter(made.emplace_back()), cell_of);
  }
  return table_of(made);
}

Html details(const std::string& title, const Html& content, bool open) {
  if (content.empty()) {
    return {};
  }
  const Html inside = tag("summary", title) + content;
  return open ? tag("details", inside, {{"open", ""}}) : tag("details", inside);
}

}  // namespace brood::report
