// No CSV library tells where a cell is written, so this reads RFC 4180 itself, as spreadsheets save
// it: with any separator, blank rows, and a title above the header.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "evolve/data/formats/readers.hpp"
#include "evolve/data/number_text.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

/// The separator and the header are chosen by so many rows.
constexpr std::size_t rows_sampled = 200;

/// With its quotes, and without the blanks around it.
using CsvCell = std::string_view;

class CsvRows {
 public:
  CsvRows(std::string_view text, char separator) : text_(text), separator_(separator) {}

  /// Passes over blank rows, and leaves out the empty cells at a row's end. It gives false at the
  /// end of the file, or at a quote that is never closed.
  bool next(std::vector<CsvCell>& cells) {
    cells.clear();
    while (cells.empty() && at_ < text_.size()) {
      do {
        cells.push_back(cell());
      } while (at_ < text_.size() && text_[at_++] == separator_);
      width_ = cells.size();
      while (!cells.empty() && (cells.back().empty() || cells.back() == "\"\"")) {
        cells.pop_back();
      }
    }
    return !cells.empty() && unclosed_ == nullptr;
  }

  /// Of the last row, with its empty cells.
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] const char* unclosed() const { return unclosed_; }

 private:
  [[nodiscard]] bool is_blank(char byte) const {
    return byte == ' ' || (byte == '\t' && separator_ != '\t');
  }

  CsvCell cell() {
    while (at_ < text_.size() && is_blank(text_[at_])) {
      ++at_;
    }
    const std::size_t begin = at_;
    while (at_ < text_.size() && text_[at_] == '"') {
      const std::size_t closing = text_.find('"', at_ + 1);
      unclosed_ = closing == std::string_view::npos ? &text_[begin] : unclosed_;
      at_ = std::min(closing, text_.size() - 1) + 1;
    }
    while (at_ < text_.size() && text_[at_] != separator_ && text_[at_] != '\n' &&
           text_[at_] != '\r') {
      ++at_;
    }
    std::size_t end = at_;
    while (end > begin && is_blank(text_[end - 1])) {
      --end;
    }
    return text_.substr(begin, end - begin);
  }

  std::string_view text_;
  char separator_;
  std::size_t at_ = 0;
  std::size_t width_ = 0;
  const char* unclosed_ = nullptr;
};

/// The width that most rows have, beyond a single cell.
struct CsvShape {
  char separator = ',';
  std::size_t width = 0;
  std::size_t rows = 0;    // that have that width
  std::size_t filled = 0;  // the least cells that a header has, up to its last that is not empty
};

CsvShape shape_of(std::string_view text, char separator) {
  std::map<std::size_t, std::size_t> by_width;
  std::map<std::size_t, std::size_t> by_filled;
  CsvRows rows(text, separator);
  std::vector<CsvCell> cells;
  for (std::size_t row = 0; row < rows_sampled && rows.next(cells); ++row) {
    by_width[rows.width()] += cells.size() > 1 ? 1 : 0;
    by_filled[cells.size()] += cells.size() > 1 ? 1 : 0;
  }
  CsvShape shape{separator};
  for (const auto& [width, count] : by_width) {
    shape.width = count > shape.rows ? width : shape.width;
    shape.rows = std::max(shape.rows, count);
  }
  std::size_t most = 1;
  for (const auto& [filled, count] : by_filled) {
    shape.filled = count > most || (count == most && shape.filled == 0) ? filled : shape.filled;
    most = std::max(most, count);
  }
  return shape;
}

class CsvTable {
 public:
  explicit CsvTable(DataTree& tree)
      : tree_(&tree), text_(std::string_view(tree.bytes()).substr(tree.start())) {}

  void read() {
    const CsvShape shape = choose_shape();
    tree_->separator = shape.separator;
    tree_->marks =
        DecimalMarks(shape.separator == ',' ? DecimalMarks::Reach::key : DecimalMarks::Reach::file);
    CsvRows rows(text_, shape.separator);
    std::vector<CsvCell> cells;
    while (rows.next(cells)) {
      if (is_header(cells, rows.width(), shape)) {
        take_header(cells, rows.width());
      } else if (!headers_.empty()) {
        add_row(cells, rows.width());
        header_is_doubtful_ = false;
      }
    }
    if (rows.unclosed() != nullptr) {
      throw InputError(tree_->place_at(offset_of(rows.unclosed())),
                       "this is not valid CSV: a quote is never closed");
    }
    if (headers_.empty()) {
      throw InputError(
          {tree_->name(), 1},
          "expected a header of two or more columns, parted by commas, semicolons or tabs");
    }
    drop_totals();
  }

 private:
  [[nodiscard]] std::size_t offset_of(const char* byte) const {
    return byte - tree_->bytes().data();
  }

  // Commas come last, since they also stand in text and in numbers.
  CsvShape choose_shape() {
    if (constexpr std::string_view hint = "sep=";
        text_.starts_with(hint) && text_.size() > hint.size()) {
      const char separator = text_[hint.size()];
      text_.remove_prefix(hint.size() + 1);
      return shape_of(text_, separator);
    }
    CsvShape best;
    for (const char separator : {'\t', ';', '|', ','}) {
      const CsvShape shape = shape_of(text_, separator);
      best = shape.rows > best.rows ? shape : best;
    }
    return best;
  }

  bool is_number(CsvCell cell) {
    return read_number_text(text_of(cell), DecimalMark::unknown).has_value();
  }

  /// It is the first row that is as long as most are, and is no comment. But one with a gap or a
  /// number may be a title, and gives way to a next row that has neither.
  bool is_header(const std::vector<CsvCell>& cells, std::size_t width, const CsvShape& shape) {
    const bool is_comment = cells[0].starts_with('#') && width != shape.width;
    if (cells.size() < std::max<std::size_t>(shape.filled, 2) || is_comment) {
      return false;
    }
    return headers_.empty() || (header_is_doubtful_ && !is_doubtful(cells));
  }

  /// Its first cell may be empty, as above the names of the rows.
  bool is_doubtful(const std::vector<CsvCell>& cells) {
    const auto first =
        std::find_if(cells.begin(), cells.end(), [](CsvCell cell) { return !cell.empty(); });
    return first + 1 == cells.end() || std::any_of(first, cells.end(), [this](CsvCell cell) {
             return cell.empty() || is_number(cell);
           });
  }

  void take_header(const std::vector<CsvCell>& cells, std::size_t width) {
    headers_.clear();
    for (const CsvCell cell : cells) {
      headers_.push_back(text_of(cell));
    }
    width_ = width;
    header_is_doubtful_ = is_doubtful(cells);
  }

  std::string_view text_of(CsvCell cell) {
    if (cell.size() < 2 || cell.front() != '"' || cell.back() != '"') {
      return cell;
    }
    std::string text;
    for (std::size_t at = 1; at + 1 < cell.size(); at += cell[at] == '"' ? 2 : 1) {
      text += cell[at];
    }
    return tree_->kept(trimmed(text), offset_of(cell.data()) + 1);
  }

  [[nodiscard]] double number_at(DataNode::Index cell) const {
    const DataNode& node = (*tree_)[cell];
    return read_number_text(node.text, tree_->marks.mark_for(node.key))
        .value_or(WrittenNumber())
        .value;
  }

  /// A spreadsheet's last row is no data if it is named as a total, and sums a column.
  void drop_totals() {
    const std::vector<DataNode::Index> rows = tree_->children(DataNode::root);
    const std::string name = rows.size() > 2 ? lower_case((*tree_)[rows.back()].key) : "";
    if (name.find("total") == std::string::npos && !name.starts_with("sum")) {
      return;
    }
    std::map<std::string_view, double> sums;
    for (DataNode::Index cell = 1; cell < rows.back(); ++cell) {
      sums[(*tree_)[cell].key] += number_at(cell);
    }
    const std::vector<DataNode::Index> totals = tree_->children(rows.back());
    const auto is_sum = [&](DataNode::Index cell) {
      return std::abs(number_at(cell) - sums[(*tree_)[cell].key]) <
             1e-6 * std::abs(number_at(cell));
    };
    if (std::any_of(totals.begin(), totals.end(), is_sum)) {
      tree_->drop_last_child(DataNode::root);
    }
  }

  // A row that is too long has an unquoted separator in it, and its values stand in the wrong
  // columns.
  void add_row(const std::vector<CsvCell>& cells, std::size_t width) {
    const std::size_t begin = offset_of(cells[0].data());
    const bool is_comment = cells[0].starts_with('#') && cells[0].find_first_of("0123456789") != 1;
    if (is_comment || (cells.size() == 1 && width < width_)) {
      return;
    }
    if (cells.size() > width_) {
      throw InputError(
          tree_->place_at(begin),
          fmt::format(
              "this row has {} cells, but the header has {}; put a cell that holds {} in quotes",
              cells.size(), width_, quoted_text(std::string(1, tree_->separator))));
    }
    std::size_t first = 0;
    while (first + 1 < std::min(cells.size(), headers_.size()) && cells[first].empty() &&
           headers_[first].empty()) {
      ++first;
    }
    const DataNode::Index row =
        tree_->add(DataNode::root, text_of(cells[first]), DataNode::Kind::table, begin);
    for (std::size_t column = first; column < std::min(cells.size(), headers_.size()); ++column) {
      const std::size_t at = offset_of(cells[column].data());
      DataNode& node = (*tree_)[tree_->add(
          row, headers_[column], column == first ? DataNode::Kind::label : DataNode::Kind::value,
          at, at + cells[column].size())];
      node.text = text_of(cells[column]);
      tree_->marks.note(node.key, column == first ? "" : node.text);
    }
  }

  DataTree* tree_;
  std::string_view text_;
  std::vector<std::string_view> headers_;
  std::size_t width_ = 0;
  bool header_is_doubtful_ = false;
};

}  // namespace

void read_csv_data(DataTree& tree) {
  tree.syntax = Syntax::csv;
  CsvTable(tree).read();
}

}  // namespace brood
