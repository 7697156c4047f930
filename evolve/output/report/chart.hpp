// Plots, as SVG that takes its colours from the page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "evolve/output/report/html.hpp"
#include "evolve/output/words/metric_figures.hpp"

namespace brood::report {

struct Spot {
  double x = 0;
  double y = 0;
  Arms arms = {};          // of y's interval, or of a band, which may be open at one end
  std::string label = {};  // written beside it
  double strength = 1;     // 0 to 1, shown by size and shade

  /// In the units that `figures` show.
  static Spot of(double x, const Estimate& y, const MetricFigures& figures);
  static Spot of(double x, const Constraint& aim, const MetricFigures& figures);
};

struct Series {
  enum class Form : std::uint8_t {
    line,
    dots,
    joined_dots,
    ribbon,   // a line within the band of its intervals
    level,    // across the chart; it has one spot, whose x is ignored
    zone,     // likewise, between the ends of the arms
    upright,  // up the chart, at the x of its one spot
    bands,    // a short zone at each spot
  };
  enum class Colour : std::uint8_t { blue, orange, green, grey };

  std::string name;  // for the legend, if it is to be there
  Colour colour = Colour::blue;
  Form form = Form::line;
  std::vector<Spot> spots = {};
};

using Form = Series::Form;
using Colour = Series::Colour;

struct Chart {
  std::string title;
  std::string x_name;
  std::string y_name;
  std::vector<Series> series = {};
  std::string note = {};
  bool whole_x = false;  // whether only whole numbers may be marked along x
  Names x_labels = {};   // in place of the numbers from 1, if they fit
  /// For x and for y, whether more is better. That corner is then marked.
  std::optional<std::pair<bool, bool>> better = {};
};

/// With its legend and its note, but no frame or title.
Html plot_of(Chart chart);
Html chart_card(const Chart& chart);

}  // namespace brood::report
