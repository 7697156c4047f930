#include "viewer/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

namespace brood::viewer {
namespace {

using Clock = std::chrono::steady_clock;

template <class Resource>
using Owned = std::unique_ptr<Resource, void (*)(Resource*)>;

template <class Resource>
Owned<Resource> own(Resource* resource, void (*destroy)(Resource*)) {
  if (resource == nullptr) {
    throw NoDisplay(SDL_GetError());
  }
  return {resource, destroy};
}

class Video {
 public:
  Video() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
      throw NoDisplay(SDL_GetError());
    }
    // With no display, SDL settles for a driver whose windows no one can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "offscreen" || driver == "dummy") {
      SDL_Quit();
      throw NoDisplay("there is no display");
    }
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_Quit(); }
};

/// The largest 4:3 rectangle in the middle of an area, as a monitor of the day showed mode 13h.
SDL_Rect four_by_three(int width, int height) {
  const int unit = std::max(std::min(width / 4, height / 3), 1);
  return {(width - 4 * unit) / 2, (height - 3 * unit) / 2, 4 * unit, 3 * unit};
}

/// The largest multiple of 320 by 240 that leaves room on the desktop.
int first_scale() {
  SDL_Rect desktop{};
  SDL_GetDisplayUsableBounds(0, &desktop);
  return std::clamp(std::min(desktop.w / 360, desktop.h / 270), 1, 5);
}

class Window {
 public:
  explicit Window(int scale)
      : window_(own(
            SDL_CreateWindow("Brood", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 320 * scale,
                             240 * scale, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
            SDL_DestroyWindow)),
        renderer_(own(SDL_CreateRenderer(window_.get(), -1, 0), SDL_DestroyRenderer)),
        screen_(texture(SDL_TEXTUREACCESS_STREAMING, 1, 1, SDL_ScaleModeNearest)) {
    SDL_SetWindowMinimumSize(window_.get(), 320, 240);
  }

  // Pixels are enlarged by whole numbers, and only the last fraction is smoothed: so all of them
  // are of one size, and their edges stay sharp.
  void present(const Show& show) {
    upload(show.picture());
    SDL_Renderer* const renderer = renderer_.get();
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    const SDL_Rect place = four_by_three(width, height);
    const SDL_Point factors{(place.w - 1) / screen_width + 1, (place.h - 1) / screen_height + 1};
    if (factors.x != factors_.x || factors.y != factors_.y) {
      factors_ = factors;
      enlarged_ = texture(SDL_TEXTUREACCESS_TARGET, factors.x, factors.y, SDL_ScaleModeLinear);
    }
    SDL_SetRenderTarget(renderer, enlarged_.get());
    SDL_RenderCopy(renderer, screen_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer, nullptr);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, enlarged_.get(), nullptr, &place);
    SDL_RenderPresent(renderer);
    SDL_SetWindowTitle(window_.get(), show.title().c_str());
  }

 private:
  [[nodiscard]] Owned<SDL_Texture> texture(int access, int across, int down,
                                           SDL_ScaleMode mode) const {
    Owned<SDL_Texture> made = own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, access,
                                                    screen_width * across, screen_height * down),
                                  SDL_DestroyTexture);
    SDL_SetTextureScaleMode(made.get(), mode);
    return made;
  }

  void upload(const Picture& picture) {
    std::vector<std::uint32_t> pixels(picture.pixels().size());
    std::transform(picture.pixels().begin(), picture.pixels().end(), pixels.begin(),
                   [&palette = display_palette()](Colour c) {
                     return palette[c][0] << 16 | palette[c][1] << 8 | palette[c][2];
                   });
    SDL_UpdateTexture(screen_.get(), nullptr, pixels.data(), screen_width * sizeof pixels[0]);
  }

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> screen_;
  Owned<SDL_Texture> enlarged_{nullptr, SDL_DestroyTexture};
  SDL_Point factors_{};
};

std::optional<Key> key_of(SDL_Keycode code) {
  switch (code) {
    case SDLK_LEFT:
      return Key::left;
    case SDLK_RIGHT:
      return Key::right;
    case SDLK_UP:
      return Key::up;
    case SDLK_DOWN:
      return Key::down;
    case SDLK_HOME:
      return Key::home;
    case SDLK_END:
      return Key::end;
    default:
      return code >= SDLK_TAB && code <= SDLK_z ? std::optional(static_cast<Key>(code))
                                                : std::nullopt;
  }
}

/// Returns false if the event closes the window.
bool handle(const SDL_Event& event, Show& show) {
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) {
    return event.type != SDL_QUIT;
  }
  const SDL_Keycode code = event.key.keysym.sym;
  const std::optional<Key> key = key_of(code);
  if (key && event.type == SDL_KEYUP) {
    show.release(*key);
  } else if (key && (event.key.repeat == 0 || *key <= Key::down)) {
    show.press(*key);
  }
  return event.type == SDL_KEYUP || (code != SDLK_ESCAPE && code != SDLK_q);
}

}  // namespace

void open_window(Show& show) {
  const Video video;
  Window window(first_scale());
  for (Clock::time_point then = Clock::now();;) {
    window.present(show);
    int wait = -1;  // ms; for ever
    if (const std::optional<Time> change = show.next_change()) {
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(then + *change - Clock::now());
      wait = std::max(static_cast<int>(left.count()), 1);
    }
    SDL_Event event;
    bool pending = SDL_WaitEventTimeout(&event, wait) != 0;
    const Clock::time_point now = Clock::now();
    show.advance(std::chrono::duration_cast<Time>(now - then));
    then = now;
    for (; pending; pending = SDL_PollEvent(&event) != 0) {
      if (!handle(event, show)) {
        return;
      }
    }
  }
}

}  // namespace brood::viewer
