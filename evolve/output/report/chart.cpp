#include "evolve/output/report/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace brood::report {
namespace {

/// The picture is as wide as a phone, so that its text is readable on one.
constexpr double chart_width = 360;
constexpr double chart_height = 240;
constexpr double plot_left = 44;
constexpr double plot_right = 346;
constexpr double plot_top = 22;
constexpr double plot_bottom = 204;

std::string pixels(double number) { return fmt::format("{:.1f}", number); }

class Axis {
 public:
  Axis(double from, double to) : from_(from), to_(to) {}

  void include(double value) {
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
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

  [[nodiscard]] std::string at(double value, double shift = 0) const {
    return pixels(from_ + (to_ - from_) * (value - least_) / (most_ - least_) + shift);
  }

  /// Each with its text. The step is 1, 2 or 5 times a power of ten.
  [[nodiscard]] std::vector<std::pair<double, std::string>> ticks(bool whole) const {
    const double rough = (most_ - least_) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double factor = rough > 5 * power ? 10 : (rough > 2 * power ? 5 : 2);
    const double step = std::max(power * factor, whole ? 1.0 : 0.0);
    const auto [unit, suffix] = step >= 1e6
                                    ? std::pair(1e6, "M")
                                    : (step >= 1e3 ? std::pair(1e3, "k") : std::pair(1.0, ""));
    std::vector<std::pair<double, std::string>> marks;
    for (auto count = std::llround(std::ceil(least_ / step));
         static_cast<double>(count) * step <= most_; ++count) {
      const double value = static_cast<double>(count) * step;
      marks.emplace_back(value, count == 0 ? "0" : fmt::format("{:g}{}", value / unit, suffix));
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

Html frame_of(const Chart& chart, const Axis& x, const Axis& y) {
  Html html;
  for (const auto& [value, text] : y.ticks(false)) {
    html += across("line.rule", y.at(value)) +
            label(pixels(plot_left - 5), y.at(value, 4), "end", text);
  }
  for (const auto& [value, text] : x.ticks(chart.whole_x)) {
    html += label(x.at(value), pixels(plot_bottom + 14), "middle", text);
  }
  return html + label("0", "11", "start", chart.y_name) +
         label(pixels(plot_right), pixels(chart_height - 5), "end", chart.x_name);
}

Html dot_of(const Spot& spot, const Axis& x, const Axis& y) {
  const std::string middle = x.at(spot.x);
  Html html;
  if (spot.ci95 > 0) {
    html += tag("line.interval", {},
                {{"x1", middle},
                 {"x2", middle},
                 {"y1", y.at(spot.y - spot.ci95)},
                 {"y2", y.at(spot.y + spot.ci95)}});
  }
  html += tag("circle", {},
              {{"cx", middle},
               {"cy", y.at(spot.y)},
               {"r", pixels(spot.mark.empty() ? 2 + 1.5 * spot.strength : 7.5)},
               {"opacity", pixels(0.3 + 0.7 * spot.strength)}});
  return spot.mark.empty()
             ? html
             : html + label(middle, y.at(spot.y, 3.5), "middle", spot.mark, "text.mark");
}

Html drawing_of(const Series& series, const Axis& x, const Axis& y) {
  if (series.form == Series::Form::level) {
    return across("line.level", y.at(series.spots[0].y));
  }
  if (series.form == Series::Form::bands) {
    const double half = std::clamp(100.0 / static_cast<double>(series.spots.size() + 1), 1.0, 9.0);
    Html bands;
    for (const Spot& spot : series.spots) {
      const std::string top = y.at(spot.y + spot.ci95, -0.5);
      const std::string bottom = y.at(spot.y - spot.ci95, 0.5);
      bands += tag("polygon.band", {},
                   {{"points", fmt::format("{0},{2} {1},{2} {1},{3} {0},{3}", x.at(spot.x, -half),
                                           x.at(spot.x, half), top, bottom)}});
    }
    return bands;
  }
  std::string points;
  Html dots;
  for (const Spot& spot : series.spots) {
    points += x.at(spot.x) + "," + y.at(spot.y) + " ";
    dots +=
        series.form != Series::Form::line || series.spots.size() == 1 ? dot_of(spot, x, y) : Html();
  }
  return series.form == Series::Form::dots ? dots
                                           : tag("polyline", {}, {{"points", points}}) + dots;
}

}  // namespace

Html chart_card(Chart chart) {
  // A personality whose episodes nearly all failed has no mean, or no ends to its interval.
  for (Series& series : chart.series) {
    std::erase_if(series.spots,
                  [](const Spot& spot) { return !std::isfinite(spot.x + spot.y + spot.ci95); });
  }
  std::erase_if(chart.series, [](const Series& series) {
    return series.spots.empty() && series.form == Series::Form::level;
  });
  Axis x(plot_left, plot_right);
  Axis y(plot_bottom, plot_top);
  for (const Series& series : chart.series) {
    for (const Spot& spot : series.spots) {
      y.include(spot.y - spot.ci95);
      y.include(spot.y + spot.ci95);
      if (series.form != Series::Form::level) {
        x.include(spot.x);
      }
    }
  }
  x.pad();
  y.pad();
  Html drawing = frame_of(chart, x, y);
  Html legend;
  for (const Series& series : chart.series) {
    const std::string colour = series.colour < 0 ? ".plain" : ".c" + std::to_string(series.colour);
    drawing += tag("g" + colour, drawing_of(series, x, y));
    if (!series.name.empty()) {
      constexpr std::array marks{"— ", "● ", "— ", "- - ", "■ "};
      legend += tag("span" + colour, marks.at(static_cast<std::size_t>(series.form)) + series.name);
    }
  }
  return tag("figure.card",
             tag("h3", chart.title) +
                 tag("svg", drawing,
                     {{"viewBox", fmt::format("0 0 {} {}", chart_width, chart_height)},
                      {"role", "img"},
                      {"aria-label", chart.y_name + " by " + chart.x_name}}) +
                 tag("div.legend", legend) + tag("p.note", chart.note));
}

}  // namespace brood::report
