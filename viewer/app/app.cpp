#include "viewer/app/app.hpp"

#include <algorithm>

#include "viewer/panels/layout.hpp"
#include "viewer/ui/commands.hpp"
#include "viewer/ui/keys.hpp"
#include "viewer/ui/saving.hpp"

namespace brood::viewer {
namespace {

using namespace std::chrono_literals;

constexpr Time refresh_time = 500ms;  // between looks at whether a run's store has changed
constexpr Time collect_time = 100ms;  // and at the results of work in the background

Key key_of(Button button) { return button == Button::left ? Key::space : Key::shift; }

template <class Test>
const HitBox* top_hit_box(const std::vector<HitBox>& hit_boxes, std::optional<Point> pointer,
                          const Test& test) {
  const auto found = std::find_if(hit_boxes.rbegin(), hit_boxes.rend(), [&](const HitBox& hit_box) {
    return pointer && hit_box.box.contains(*pointer) && test(hit_box);
  });
  return found == hit_boxes.rend() ? nullptr : &*found;
}

}  // namespace

App::App(Library library) : ui_(std::move(library)) { gather_results(); }

void App::press(Key key) {
  shift_ = shift_ || key == Key::shift;
  drag_ = nullptr;
  act([&] {
    if (ui_.live_match) {
      if (!obey(playing_keys(), ui_, key, shift_)) {
        ui_.live_match->player_input.press(key);
      }
    } else if (key == Key{'p'} && shift_) {
      save_screen(ui_, draw(size_));
    } else if (key != Key::shift && !std::exchange(ui_.help, false)) {
      obey(watching_keys(), ui_, key, shift_);
    }
  });
}

void App::release(Key key) {
  shift_ = shift_ && key != Key::shift;
  if (ui_.live_match) {
    ui_.live_match->player_input.release(key);
  }
}

void App::point(std::optional<Point> pointer) {
  pointer_ = pointer;
  aim_at_pointer();
  if (drag_ && pointer) {
    act([&] { drag_(*pointer); });
  }
}

void App::click(Button button) {
  if (ui_.live_match && pointer_ && game_place_.contains(*pointer_)) {
    aim_at_pointer();
    return ui_.live_match->player_input.press(key_of(button));
  }
  const HitBox* const found =
      top_hit_box(hit_boxes(), pointer_, [](const HitBox& hit_box) { return !!hit_box.act; });
  if (found != nullptr) {
    const auto deed = [own = found->act, button](Point at) { own(at, button); };
    drag_ = found->drags ? std::function<void(Point)>(deed) : nullptr;
    act([&] { deed(pointer_.value()); });
  }
}

void App::unclick(Button button) {
  drag_ = nullptr;
  if (ui_.live_match) {
    ui_.live_match->player_input.release(key_of(button));
  }
}

void App::scroll(int notches) {
  if (const HitBox* found = top_hit_box(hit_boxes(), pointer_,
                                        [](const HitBox& hit_box) { return !!hit_box.scroll; })) {
    act([own = found->scroll, notches] { own(notches); });
  }
}

void App::steer(const Pad& pad) {
  const bool was_held = std::exchange(start_held_, pad.start);
  if (ui_.live_match) {
    ui_.live_match->player_input.steer(pad);
    ui_.live_match->paused ^= pad.start && !was_held;
  }
}

void App::drop(const std::filesystem::path& path) {
  drag_ = nullptr;
  ui_.help = false;
  act([&] { open_dropped(ui_, path); });
}

void App::ask_to_close() {
  act([&] { quit(ui_); });
}

void App::finish() {
  if (ui_.live_match) {
    act([&] { hand_back(ui_); });
  }
  act([&] { ui_.filming.wait(); });
}

bool App::advance(Time elapsed) {
  const bool had_message = !ui_.message.text.empty();
  bool changed = had_message && (ui_.message.left -= elapsed) <= Time{0};
  if (changed) {
    ui_.message = {};
  }
  try {
    changed |= ui_.live_match ? ui_.live_match->advance(elapsed) : ui_.playback.advance(elapsed);
    if (ui_.live_match && ui_.live_match->over()) {
      hand_back(ui_);
    }
    if ((since_refresh_ += elapsed) >= refresh_time) {
      since_refresh_ = {};
      changed |= ui_.playback.refresh();
    }
    changed |= gather_results();
  } catch (const std::exception& error) {
    ui_.say(error.what(), true);
    changed = true;
  }
  if (changed) {
    hit_boxes_.reset();
  }
  return changed;
}

std::optional<Time> App::next_change() const {
  std::optional<Time> next =
      ui_.live_match ? ui_.live_match->next_change() : ui_.playback.playhead.next_change();
  const auto also = [&](bool due, Time time) {
    next = due ? std::min(next.value_or(time), time) : next;
  };
  also(!ui_.message.text.empty(), ui_.message.left);
  also(ui_.playback.library().run.has_value(), refresh_time - since_refresh_);
  also(ui_.measurements.busy() || ui_.filming.busy(), collect_time);
  return next;
}

Screen App::draw(Size size) {
  size_ = size;
  Canvas canvas(size, pointer_);
  draw_ui(canvas, ui_);
  const HitBox* const hinted =
      top_hit_box(canvas.hit_boxes, pointer_, [](const HitBox&) { return true; });
  draw_status(canvas, ui_, hinted != nullptr ? hinted->hint : "");
  hit_boxes_ = std::move(canvas.hit_boxes);
  game_place_ = canvas.screen.panes[0].place;
  return std::move(canvas.screen);
}

std::string App::title() const {
  const Playhead& playhead = ui_.playback.playhead;
  std::string names = ui_.view(0).subject.name;
  if (ui_.sides() > 1) {
    names += " beside " + ui_.view(1).subject.name;
  }
  std::string state = playhead.ended() ? "ended" : "paused";
  state = playhead.moving() ? "playing" : state + " at tick " + std::to_string(playhead.tick());
  return "Brood: " + ui_.playback.library().arena + " " + names + ", " +
         (ui_.live_match
              ? "you are the player, at " + std::to_string(whole_seconds(ui_.tick())) + " s"
              : state + ", speed " + playhead.speed_text());
}

const std::vector<HitBox>& App::hit_boxes() {
  if (!hit_boxes_) {
    draw(size_);
  }
  return hit_boxes_.value();
}

void App::act(const std::function<void()>& change) {
  try {
    change();
    gather_results();
  } catch (const std::exception& error) {
    ui_.say(error.what(), true);
    drag_ = nullptr;
  }
  hit_boxes_.reset();
}

bool App::gather_results() {
  bool news = ui_.measurements.update(ui_.playback, ui_.heat);
  const std::optional<Assessment>& assessment = ui_.measurements.assessment(0);
  if (ui_.wanted_pick && assessment && assessment->picks) {
    const auto pick = static_cast<std::size_t>(*std::exchange(ui_.wanted_pick, std::nullopt));
    ui_.playback.show_episode(assessment->picks->at(pick));
    ui_.measurements.update(ui_.playback, ui_.heat);
    news = true;
  }
  if (ui_.filming.collect() && !ui_.filming.busy()) {
    ui_.say("Saved " + ui_.filming.result().value());
    news = true;
  }
  return news;
}

void App::aim_at_pointer() {
  if (ui_.live_match) {
    const bool over_game = pointer_ && game_place_.contains(*pointer_);
    ui_.live_match->player_input.point(
        over_game ? std::optional(pixel_of_pane(game_place_, *pointer_)) : std::nullopt);
  }
}

}  // namespace brood::viewer
