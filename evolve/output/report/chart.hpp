// Plots, as SVG that takes its colours from the page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "evolve/output/report/html.hpp"

namespace brood::report {

struct Spot {
  double x = 0;
  double y = 0;
  double ci95 = 0;        // of y
  std::string mark = {};  // a character or two, written on it
  double strength = 1;    // 0 to 1, shown by size and shade
};

struct Series {
  enum class Form : std::uint8_t { line, dots, joined_dots, level, bands };

  std::string name;  // for the legend, if it is to be there
  int colour = 0;    // 0 to 2, or -1 for grey
  Form form = Form::line;
  std::vector<Spot> spots = {};  // a level has one, whose x is ignored
};

struct Chart {
  std::string title;
  std::string x_name;
  std::string y_name;
  std::vector<Series> series = {};
  std::string note = {};
  bool whole_x = false;  // whether only whole numbers may be marked along x
};

Html chart_card(Chart chart);

}  // namespace brood::report
