#include "sim/replay/scene_numbers.hpp"

#include <stdexcept>

namespace brood {
namespace {

constexpr std::int32_t farthest = 32767;  // px

class Writer {
 public:
  template <class Number>
  void number(Number value, std::int32_t /*low*/, std::int32_t /*high*/) {
    numbers.push_back(static_cast<std::int32_t>(value));
  }
  template <class Item>
  void count(const std::vector<Item>& items) {
    number(items.size(), 0, 0);
  }

  std::vector<std::int32_t> numbers;
};

class Reader {
 public:
  template <class Number>
  void number(Number& value, std::int32_t low, std::int32_t high) {
    if (rest.empty() || rest[0] < low || rest[0] > high) {
      throw std::out_of_range("a scene is cut short, or holds a number out of range");
    }
    value = static_cast<Number>(rest[0]);
    rest = rest.subspan(1);
  }
  template <class Item>
  void count(std::vector<Item>& items) {
    std::size_t size = 0;
    number(size, 0, static_cast<std::int32_t>(rest.size()));
    items.resize(size);
  }

  std::span<const std::int32_t> rest;
};

template <class Transfer, class Pair>
void transfer_place(Transfer& io, Pair& place, std::int32_t limit = farthest) {
  io.number(place.x, -limit, limit);
  io.number(place.y, -limit, limit);
}

template <class Transfer>
void transfer_figure(Transfer& io, Figure& figure, std::int32_t states) {
  io.number(figure.sprite, 0, sprite_count - 1);
  transfer_place(io, figure.at);
  std::int32_t facing = figure.facing.raw();
  io.number(facing, 0, Angle::raw_turn - 1);
  figure.facing = Angle::from_raw(facing);
  io.number(figure.tint, 0, 15);
  io.number(figure.id, -1, INT32_MAX);
  if (figure.id < 0) {
    return;
  }
  io.number(figure.state, -1, states - 1);
  io.number(figure.health, -1, 100);
  io.number(figure.sight_radius, 0, 1024);
  io.number(figure.field_of_view, 0, 360);
  bool attends = figure.thought.attends.has_value();
  io.number(attends, 0, 1);
  if (attends) {
    Point place = figure.thought.attends.value_or(Point{});
    transfer_place(io, place);
    figure.thought.attends = place;
  }
  for (std::int32_t& odds : figure.thought.odds) {
    io.number(odds, INT32_MIN, INT32_MAX);
  }
}

/// The one description of the row, which both writing and reading follow.
template <class Transfer>
void transfer_scene(Transfer& io, Scene& scene, std::int32_t states) {
  transfer_place(io, scene.focus);
  io.count(scene.figures);
  for (Figure& figure : scene.figures) {
    transfer_figure(io, figure, states);
  }
  for (std::vector<Cell>* prints : {&scene.footprints, &scene.noise_prints}) {
    io.count(*prints);
    for (Cell& cell : *prints) {
      transfer_place(io, cell, farthest / cell_size);
    }
  }
  io.count(scene.ground);
  for (Point& point : scene.ground) {
    transfer_place(io, point);
  }
  io.count(scene.events);
  for (Event& event : scene.events) {
    io.number(event.kind, 0, event_kind_count - 1);
    transfer_place(io, event.at);
  }
  io.count(scene.gauges);
  for (std::int32_t& gauge : scene.gauges) {
    io.number(gauge, INT32_MIN, INT32_MAX);
  }
}

}  // namespace

std::vector<std::int32_t> numbers_of(Scene scene) {
  Writer writer;
  transfer_scene(writer, scene, 0);
  return writer.numbers;
}

Scene scene_from(std::span<const std::int32_t> numbers, const Legend& legend) {
  Reader reader{numbers};
  Scene scene;
  transfer_scene(reader, scene, static_cast<std::int32_t>(legend.states.size()));
  if (!reader.rest.empty() || scene.gauges.size() != legend.gauges.size()) {
    throw std::out_of_range("a scene does not fit its legend");
  }
  return scene;
}

}  // namespace brood
