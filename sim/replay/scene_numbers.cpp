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

template <class Item>
std::int32_t last_of(const std::vector<Item>& items) {
  return static_cast<std::int32_t>(items.size()) - 1;
}

template <class Transfer>
void transfer_thought(Transfer& io, Thought& thought, const Legend& legend) {
  bool attends = thought.attends.has_value();
  io.number(attends, 0, 1);
  if (attends) {
    Point place = thought.attends.value_or(Point{});
    transfer_place(io, place);
    thought.attends = place;
  }
  io.count(thought.percepts);
  for (Percept& percept : thought.percepts) {
    io.number(percept.cue, 0, last_of(legend.cues));
    transfer_place(io, percept.at);
    io.number(percept.strength, 1, farthest);
  }
  io.count(thought.readings);
  for (std::int32_t& reading : thought.readings) {
    io.number(reading, -INT32_MAX, INT32_MAX);
  }
}

template <class Transfer>
void transfer_figure(Transfer& io, Figure& figure, const Legend& legend) {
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
  io.number(figure.kind, 0, last_of(legend.kinds));
  io.number(figure.state, -1, last_of(legend.states));
  io.number(figure.health, -1, 100);
  io.number(figure.sight_radius, 0, 1024);
  io.number(figure.field_of_view, 0, 360);
  io.number(figure.hearing_radius, 0, 1024);
  transfer_thought(io, figure.thought, legend);
}

/// The one description of the row, which both writing and reading follow.
template <class Transfer>
void transfer_scene(Transfer& io, Scene& scene, const Legend& legend) {
  transfer_place(io, scene.focus);
  io.count(scene.figures);
  for (Figure& figure : scene.figures) {
    transfer_figure(io, figure, legend);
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
  transfer_scene(writer, scene, {});
  return writer.numbers;
}

Scene scene_from(std::span<const std::int32_t> numbers, const Legend& legend) {
  Reader reader{numbers};
  Scene scene;
  transfer_scene(reader, scene, legend);
  if (!reader.rest.empty() || scene.gauges.size() != legend.gauges.size()) {
    throw std::out_of_range("a scene does not fit its legend");
  }
  return scene;
}

}  // namespace brood
