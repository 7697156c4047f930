#include "viewer/studio/studio.hpp"

#include <algorithm>

#include "viewer/panels/layout.hpp"
#include "viewer/studio/commands.hpp"
#include "viewer/studio/keys.hpp"
#include "viewer/studio/saving.hpp"

namespace brood::viewer {
namespace {

using namespace std::chrono_literals;

constexpr Time refresh_time = 500ms;  // between looks at whether a run's store has changed
constexpr Time collect_time = 100ms;  // and at the results of work in the background

Key key_of(Button button) { return button == Button::left ? Key::space : Key::shift; }

template <class Test>
const Spot* top_spot(const std::vector<Spot>& spots, std::optional<Point> pointer,
                     const Test& test) {
  const auto found = std::find_if(spots.rbegin(), spots.rend(), [&](const Spot& spot) {
    return pointer && spot.box.contains(*pointer) && test(spot);
  });
  return found == spots.rend() ? nullptr : &*found;
}

}  // namespace

Studio::Studio(Library library) : desk_(std::move(library)) { gather_results(); }

void Studio::press(Key key) {
  shift_ = shift_ || key == Key::shift;
  drag_ = nullptr;
  act([&] {
    if (desk_.bout) {
      if (!obey(playing_keys(), desk_, key, shift_)) {
        desk_.bout->pilot.press(key);
      }
    } else if (key == Key{'p'} && shift_) {
      save_screen(desk_, draw(size_));
    } else if (key != Key::shift && !std::exchange(desk_.help, false)) {
      obey(watching_keys(), desk_, key, shift_);
    }
  });
}

void Studio::release(Key key) {
  shift_ = shift_ && key != Key::shift;
  if (desk_.bout) {
    desk_.bout->pilot.release(key);
  }
}

void Studio::point(std::optional<Point> pointer) {
  pointer_ = pointer;
  aim_at_pointer();
  if (drag_ && pointer) {
    act([&] { drag_(*pointer); });
  }
}

void Studio::click(Button button) {
  if (desk_.bout && pointer_ && game_place_.contains(*pointer_)) {
    aim_at_pointer();
    return desk_.bout->pilot.press(key_of(button));
  }
  const Spot* const found =
      top_spot(spots(), pointer_, [](const Spot& spot) { return !!spot.act; });
  if (found != nullptr) {
    const auto deed = [own = found->act, button](Point at) { own(at, button); };
    drag_ = found->drags ? std::function<void(Point)>(deed) : nullptr;
    act([&] { deed(pointer_.value()); });
  }
}

void Studio::unclick(Button button) {
  drag_ = nullptr;
  if (desk_.bout) {
    desk_.bout->pilot.release(key_of(button));
  }
}

void Studio::scroll(int notches) {
  if (const Spot* found =
          top_spot(spots(), pointer_, [](const Spot& spot) { return !!spot.scroll; })) {
    act([own = found->scroll, notches] { own(notches); });
  }
}

void Studio::steer(const Pad& pad) {
  const bool was_held = std::exchange(start_held_, pad.start);
  if (desk_.bout) {
    desk_.bout->pilot.steer(pad);
    desk_.bout->paused ^= pad.start && !was_held;
  }
}

void Studio::drop(const std::filesystem::path& path) {
  drag_ = nullptr;
  desk_.help = false;
  act([&] { open_dropped(desk_, path); });
}

void Studio::ask_to_close() {
  act([&] { quit(desk_); });
}

void Studio::finish() {
  if (desk_.bout) {
    act([&] { hand_back(desk_); });
  }
  act([&] { desk_.filming.wait(); });
}

bool Studio::advance(Time elapsed) {
  const bool had_message = !desk_.message.text.empty();
  bool changed = had_message && (desk_.message.left -= elapsed) <= Time{0};
  if (changed) {
    desk_.message = {};
  }
  try {
    changed |= desk_.bout ? desk_.bout->advance(elapsed) : desk_.theatre.advance(elapsed);
    if (desk_.bout && desk_.bout->over()) {
      hand_back(desk_);
    }
    if ((since_refresh_ += elapsed) >= refresh_time) {
      since_refresh_ = {};
      changed |= desk_.theatre.refresh();
    }
    changed |= gather_results();
  } catch (const std::exception& error) {
    desk_.say(error.what(), true);
    changed = true;
  }
  if (changed) {
    spots_.reset();
  }
  return changed;
}

std::optional<Time> Studio::next_change() const {
  std::optional<Time> next =
      desk_.bout ? desk_.bout->next_change() : desk_.theatre.transport.next_change();
  const auto also = [&](bool due, Time time) {
    next = due ? std::min(next.value_or(time), time) : next;
  };
  also(!desk_.message.text.empty(), desk_.message.left);
  also(desk_.theatre.library().run.has_value(), refresh_time - since_refresh_);
  also(desk_.surveys.busy() || desk_.filming.busy(), collect_time);
  return next;
}

Screen Studio::draw(Size size) {
  size_ = size;
  Sheet sheet(size, pointer_);
  draw_desk(sheet, desk_);
  const Spot* const hinted = top_spot(sheet.spots, pointer_, [](const Spot&) { return true; });
  draw_status(sheet, desk_, hinted != nullptr ? hinted->hint : "");
  spots_ = std::move(sheet.spots);
  game_place_ = sheet.screen.panes[0].place;
  return std::move(sheet.screen);
}

std::string Studio::title() const {
  const Transport& transport = desk_.theatre.transport;
  std::string names = desk_.view(0).subject.name;
  if (desk_.sides() > 1) {
    names += " beside " + desk_.view(1).subject.name;
  }
  std::string state = transport.ended() ? "ended" : "paused";
  state = transport.moving() ? "playing" : state + " at tick " + std::to_string(transport.tick());
  return "Brood: " + desk_.theatre.library().arena + " " + names + ", " +
         (desk_.bout
              ? "you are the player, at " + std::to_string(whole_seconds(desk_.tick())) + " s"
              : state + ", speed " + transport.speed_text());
}

const std::vector<Spot>& Studio::spots() {
  if (!spots_) {
    draw(size_);
  }
  return spots_.value();
}

void Studio::act(const std::function<void()>& change) {
  try {
    change();
    gather_results();
  } catch (const std::exception& error) {
    desk_.say(error.what(), true);
    drag_ = nullptr;
  }
  spots_.reset();
}

bool Studio::gather_results() {
  bool news = desk_.surveys.update(desk_.theatre, desk_.heat);
  const std::optional<Assessment>& assessment = desk_.surveys.assessment(0);
  if (desk_.wanted_pick && assessment && assessment->picks) {
    const auto pick = static_cast<std::size_t>(*std::exchange(desk_.wanted_pick, std::nullopt));
    desk_.theatre.show_episode(assessment->picks->at(pick));
    desk_.surveys.update(desk_.theatre, desk_.heat);
    news = true;
  }
  if (desk_.filming.collect() && !desk_.filming.busy()) {
    desk_.say("Saved " + desk_.filming.result().value());
    news = true;
  }
  return news;
}

void Studio::aim_at_pointer() {
  if (desk_.bout) {
    const bool over_game = pointer_ && game_place_.contains(*pointer_);
    desk_.bout->pilot.point(over_game ? std::optional(pixel_of_pane(game_place_, *pointer_))
                                      : std::nullopt);
  }
}

}  // namespace brood::viewer
