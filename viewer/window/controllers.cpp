#include "viewer/window/controllers.hpp"

namespace brood::viewer {
namespace {

constexpr int dead_zone = 30;  // of 100

int percent_of(SDL_GameController* controller, SDL_GameControllerAxis axis) {
  return SDL_GameControllerGetAxis(controller, axis) * 100 / SDL_JOYSTICK_AXIS_MAX;
}

Point stick_of(SDL_GameController* controller, SDL_GameControllerAxis across,
               SDL_GameControllerAxis down) {
  const Point lean{percent_of(controller, across), percent_of(controller, down)};
  return lean.x * lean.x + lean.y * lean.y > dead_zone * dead_zone ? lean : Point{};
}

void add_to(Pad& pad, SDL_GameController* controller) {
  const auto held = [&](SDL_GameControllerButton button) {
    return SDL_GameControllerGetButton(controller, button) != 0;
  };
  const auto way = [&](SDL_GameControllerButton less, SDL_GameControllerButton more) {
    return (held(more) ? 100 : 0) - (held(less) ? 100 : 0);
  };
  const auto first_of = [](Point a, Point b) { return a != Point{} ? a : b; };
  const Point cross{way(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
                    way(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
  pad.move = first_of(first_of(pad.move, cross),
                      stick_of(controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY));
  pad.aim = first_of(pad.aim,
                     stick_of(controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY));
  pad.fire = pad.fire || held(SDL_CONTROLLER_BUTTON_A) ||
             percent_of(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > dead_zone;
  pad.fire_loud = pad.fire_loud || held(SDL_CONTROLLER_BUTTON_B) ||
                  percent_of(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > dead_zone;
  pad.start = pad.start || held(SDL_CONTROLLER_BUTTON_START);
}

}  // namespace

Controllers::~Controllers() {
  open_.clear();
  if (started_) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  }
}

// One that has been unplugged reads as let go.
bool Controllers::handle(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* const controller = SDL_GameControllerOpen(event.cdevice.which)) {
      open_.emplace_back(controller, SDL_GameControllerClose);
    }
  }
  return event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED;
}

Pad Controllers::pad() const {
  Pad pad;
  for (const auto& controller : open_) {
    add_to(pad, controller.get());
  }
  return pad;
}

}  // namespace brood::viewer
