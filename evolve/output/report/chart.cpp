#include "evolve/output/report/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "support/unicode.hpp"

namespace brood::report {
namespace {

/// The picture is as wide as a phone, so that its text is readable on one.
constexpr double chart_width = 360;
constexpr double chart_height = 240;
constexpr double plot_left = 44;
constexpr double plot_right = 346;
constexpr double plot_top = 22;
constexpr double plot_bottom = 204;
constexpr double letter_width = 7;
constexpr double line_height = 12;

std::string pixels(double number) { return fmt::format("{:.1f}", number); }

class Axis {
 public:
  Axis(double from, double to) : from_(from), to_(to) {}

  void include(double value) {
    if (std::isfinite(value)) {
      least_ = std::min(least_, value);
      most_ = std::max(most_, value);
    }
  }

  /// Call once all is included.
  void pad() {
    if (least_ > most_) {
      least_ = most_ = 0;
    }
    const double size = std::max(std::abs(least_), std::abs(most_));
    const double margin =
        most_ - least_ > 1e-9 * size ? (most_ - least_) * 0.06 : (size > 0 ? size / 10 : 0.5);
    least_ -= margin;
    most_ += margin;
  }

  /// A value beyond an end lies on it.
  [[nodiscard]] double place_of(double value) const {
    return from_ + (to_ - from_) * (std::clamp(value, least_, most_) - least_) / (most_ - least_);
  }
  [[nodiscard]] std::string at(double value, double shift = 0) const {
    return pixels(place_of(value) + shift);
  }

  /// Each with its text. The step is 1, 2 or 5 times a power of ten.
  [[nodiscard]] std::vector<std::pair<double, std::string>> ticks(bool whole) const {
    const double rough = (most_ - least_) / 7;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double factor =
        rough > 5 * power ? 10 : (rough > 2 * power ? 5 : (rough > 1.2 * power ? 2 : 1));
    const double step = std::max(power * factor, whole ? 1.0 : 0.0);
    const auto [unit, suffix] = step >= 1e6
                                    ? std::pair(1e6, "M")
                                    : (step >= 1e3 ? std::pair(1e3, "k") : std::pair(1.0, ""));
    std::vector<std::pair<double, std::string>> marks;
    for (auto count = std::llround(std::ceil(least_ / step));
         static_cast<double>(count) * step <= most_; ++count) {
      const double value = static_cast<double>(count) * step;
      marks.emplace_back(value, count == 0 ? "0" : fmt::format("{:.10g}{}", value / unit, suffix));
    }
    return marks;
  }

 private:
  double from_;
  double to_;
  double least_ = HUGE_VAL;
  double most_ = -HUGE_VAL;
};

Html label(const std::string& x, const std::string& y, const char* anchor, const std::string& text,
           std::string_view element = "text") {
  return tag(element, text, {{"x", x}, {"y", y}, {"text-anchor", anchor}});
}

Html across(std::string_view element, const std::string& y) {
  return tag(element, {},
             {{"x1", pixels(plot_left)}, {"x2", pixels(plot_right)}, {"y1", y}, {"y2", y}});
}

double width_of(const std::string& text) {
  return letter_width * static_cast<double>(display_width(text));
}

std::vector<std::pair<double, std::string>> x_ticks(const Chart& chart, const Axis& x) {
  std::vector<std::pair<double, std::string>> ticks;
  for (const std::string& text : chart.x_labels) {
    if (width_of(text) > x.place_of(2) - x.place_of(1) && chart.x_labels.size() > 1) {
      return x.ticks(true);
    }
    ticks.emplace_back(static_cast<double>(ticks.size() + 1), text);
  }
  return ticks.empty() ? x.ticks(chart.whole_x) : ticks;
}

Html frame_of(const Chart& chart, const Axis& x, const Axis& y) {
  Html html;
  for (const auto& [value, text] : y.ticks(false)) {
    html += across("line.rule", y.at(value)) +
            label(pixels(plot_left - 5), y.at(value, 4), "end", text);
  }
  for (const auto& [value, text] : x_ticks(chart, x)) {
    html += label(x.at(value), pixels(plot_bottom + 14), "middle", text);
  }
  return html + label("0", "11", "start", chart.y_name) +
         label(pixels(plot_right), pixels(chart_height - 5), "end", chart.x_name);
}

Html dot_of(const Spot& spot, const Axis& x, const Axis& y) {
  const std::string middle = x.at(spot.x);
  const Html interval = tag("line.interval", {},
                            {{"x1", middle},
                             {"x2", middle},
                             {"y1", y.at(spot.y - spot.arms.below)},
                             {"y2", y.at(spot.y + spot.arms.above)}});
  return (spot.arms.below + spot.arms.above > 0 ? interval : Html()) +
         tag("circle", {},
             {{"cx", middle},
              {"cy", y.at(spot.y)},
              {"r", pixels(spot.label.empty() ? 1.5 + 1.5 * spot.strength : 4.5)},
              {"opacity", pixels(0.3 + 0.7 * spot.strength)}});
}

Html band_of(const Spot& spot, double left, double right, const Axis& y) {
  return tag("polygon.band", {},
             {{"points", fmt::format("{0},{2} {1},{2} {1},{3} {0},{3}", pixels(left), pixels(right),
                                     y.at(spot.y + spot.arms.above, -0.5),
                                     y.at(spot.y - spot.arms.below, 0.5))}});
}

Html ribbon_of(const std::vector<Spot>& spots, const Axis& x, const Axis& y) {
  std::string outline;
  for (const Spot& spot : spots) {
    outline += x.at(spot.x) + "," + y.at(spot.y + spot.arms.above) + " ";
  }
  std::for_each(spots.rbegin(), spots.rend(), [&](const Spot& spot) {
    outline += x.at(spot.x) + "," + y.at(spot.y - spot.arms.below) + " ";
  });
  return tag("polygon.band", {}, {{"points", outline}});
}

Html drawing_of(const Series& series, const Axis& x, const Axis& y) {
  const double half = std::clamp(60.0 / static_cast<double>(series.spots.size()), 1.0, 16.0);
  std::string middles;
  Html dots;
  Html bands;
  for (const Spot& spot : series.spots) {
    middles += x.at(spot.x) + "," + y.at(spot.y) + " ";
    dots += dot_of(series.form == Form::ribbon ? Spot{spot.x, spot.y} : spot, x, y);
    bands += band_of(spot, x.place_of(spot.x) - half, x.place_of(spot.x) + half, y);
  }
  const Html line = tag("polyline", {}, {{"points", middles}});
  switch (series.form) {
    case Form::line:
      return series.spots.size() == 1 ? dots : line;
    case Form::dots:
      return dots;
    case Form::joined_dots:
      return line + dots;
    case Form::ribbon:
      return ribbon_of(series.spots, x, y) + line + dots;
    case Form::level:
      return across("line.level", y.at(series.spots[0].y));
    case Form::upright:
      return tag("line.level", {},
                 {{"x1", x.at(series.spots[0].x)},
                  {"x2", x.at(series.spots[0].x)},
                  {"y1", pixels(plot_top)},
                  {"y2", pixels(plot_bottom)}});
    case Form::zone:
      return band_of(series.spots[0], plot_left, plot_right, y);
    case Form::bands:
      break;
  }
  return bands;
}

/// Puts each label on the side of its spot where it covers least.
class Labels {
 public:
  void keep_clear(double x, double y) { taken_.push_back({x - 5, y - 5, x + 5, y + 5}); }

  Html at(double x, double y, const std::string& text) {
    const double width = width_of(text);
    const auto box_at = [&](double left, double top) {
      return Box{left, top, left + width, top + line_height};
    };
    const std::array boxes{box_at(x + 7, y - 6),          box_at(x - 7 - width, y - 6),
                           box_at(x - width / 2, y - 19), box_at(x - width / 2, y + 7),
                           box_at(x + 4, y - 18),         box_at(x - 4 - width, y - 18),
                           box_at(x + 4, y + 6),          box_at(x - 4 - width, y + 6)};
    const Box best = *std::min_element(boxes.begin(), boxes.end(), [&](const Box& a, const Box& b) {
      return cost_of(a) < cost_of(b);
    });
    taken_.push_back(best);
    return label(pixels(best.left + width / 2), pixels(best.bottom - 2), "middle", text,
                 "text.name");
  }

 private:
  struct Box {
    double left, top, right, bottom;

    [[nodiscard]] double overlap(const Box& other) const {
      return std::max(std::min(right, other.right) - std::max(left, other.left), 0.0) *
             std::max(std::min(bottom, other.bottom) - std::max(top, other.top), 0.0);
    }
  };

  [[nodiscard]] double cost_of(const Box& box) const {
    double cost = 4 * (box.overlap(box) -
                       box.overlap({plot_left, plot_top - 8, chart_width, plot_bottom + 3}));
    for (const Box& other : taken_) {
      cost += box.overlap(other) * (other.right - other.left > 10 ? 1 : 4);  // a spot counts most
    }
    return std::round(cost);
  }

  std::vector<Box> taken_;
};

Html labels_of(const Chart& chart, const Axis& x, const Axis& y) {
  std::vector<const Spot*> named;
  Labels labels;
  for (const Series& series : chart.series) {
    for (const Spot& spot : series.spots) {
      if (!spot.label.empty()) {
        named.push_back(&spot);
        labels.keep_clear(x.place_of(spot.x), y.place_of(spot.y));
      }
    }
  }
  Html html;
  if (chart.better) {
    const auto [right, up] = *chart.better;
    constexpr std::array arrows{"↙ better", "better ↘", "↖ better", "better ↗"};
    html += tag("g.green", labels.at(right ? plot_right + 7 : plot_left - 4,
                                     up ? plot_top + 4 : plot_bottom - 4,
                                     arrows.at((up ? 2 : 0) + (right ? 1 : 0))));
  }
  for (const Spot* spot : named) {
    html += labels.at(x.place_of(spot->x), y.place_of(spot->y), spot->label);
  }
  return html;
}

}  // namespace

Spot Spot::of(double x, const Estimate& y, const MetricFigures& figures) {
  return {x, figures.scaled(y.mean), {figures.scaled(y.arms.below), figures.scaled(y.arms.above)}};
}

Spot Spot::of(double x, const Constraint& aim, const MetricFigures& figures) {
  const Interval band = aim.band();
  const double edge = band.low > -unbounded ? band.low : band.high;
  return of(x, Estimate{edge, {edge - band.low, band.high - edge}}, figures);
}

Html plot_of(Chart chart) {
  // A personality whose episodes nearly all failed has no mean.
  for (Series& series : chart.series) {
    std::erase_if(series.spots, [](const Spot& spot) { return !std::isfinite(spot.x + spot.y); });
  }
  std::erase_if(chart.series, [](const Series& series) { return series.spots.empty(); });
  Axis x(plot_left, plot_right);
  Axis y(plot_bottom, plot_top);
  for (const Series& series : chart.series) {
    for (const Spot& spot : series.spots) {
      for (const double height : {spot.y, spot.y - spot.arms.below, spot.y + spot.arms.above}) {
        y.include(height);
      }
      if (series.form != Series::Form::level && series.form != Series::Form::zone) {
        x.include(spot.x);
      }
    }
  }
  if (!chart.x_labels.empty()) {
    x.include(0.7);
    x.include(static_cast<double>(chart.x_labels.size()) + 0.3);
  }
  x.pad();
  y.pad();
  Html drawing = frame_of(chart, x, y);
  Html legend;
  for (const Series& series : chart.series) {
    constexpr std::array colours{".blue", ".orange", ".green", ".grey"};
    constexpr std::array marks{"— ", "● ", "— ", "— ", "- - ", "■ ", "¦ ", "■ "};
    const std::string colour = colours.at(static_cast<std::size_t>(series.colour));
    drawing += tag("g" + colour, drawing_of(series, x, y));
    if (!series.name.empty()) {
      legend += tag("span" + colour, marks.at(static_cast<std::size_t>(series.form)) + series.name);
    }
  }
  return tag("svg", drawing + labels_of(chart, x, y),
             {{"viewBox", fmt::format("0 0 {} {}", chart_width, chart_height)},
              {"role", "img"},
              {"aria-label", chart.y_name + " by " + chart.x_name}}) +
         tag("div.legend", legend) + paragraph(chart.note, "p.note");
}

Html chart_card(const Chart& chart) {
  return tag("figure.card", paragraph(chart.title, "h3") + plot_of(chart));
}

}  // namespace brood::report
