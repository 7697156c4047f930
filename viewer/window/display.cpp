#include "viewer/window/display.hpp"

#include <string_view>
#include <utility>

#include "viewer/window/window.hpp"

namespace brood::viewer {
namespace {

template <class Resource>
Owned<Resource> own(Resource* resource, void (*destroy)(Resource*)) {
  if (resource == nullptr) {
    throw NoDisplay(SDL_GetError());
  }
  return {resource, destroy};
}

SDL_Rect rect_of(Box box) { return {box.x, box.y, box.width, box.height}; }

/// Most of the desktop, and enough for panels of double size if it can be.
SDL_Window* new_window() {
  constexpr int title_bar = 40;
  SDL_Rect desktop{};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int width = std::min(std::max(desktop.w * 4 / 5, 2 * smallest_panels.width), desktop.w);
  return SDL_CreateWindow("Brood", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                          std::min(width * 5 / 8, desktop.h - title_bar),
                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

}  // namespace

Display::Video::Video() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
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

SDL_Texture* Display::Texture::sized(SDL_Renderer* renderer, Size wanted, int access) {
  if (std::exchange(size, wanted) != wanted) {
    handle =
        own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access, size.width, size.height),
            SDL_DestroyTexture);
    SDL_SetTextureScaleMode(handle.get(), access == SDL_TEXTUREACCESS_TARGET
                                              ? SDL_ScaleModeLinear
                                              : SDL_ScaleModeNearest);
  }
  return handle.get();
}

Display::Display()
    : window_(own(new_window(), SDL_DestroyWindow)),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1, 0), SDL_DestroyRenderer)) {
  SDL_SetWindowMinimumSize(window_.get(), smallest_panels.width, smallest_panels.height);
  SDL_StopTextInput();
}

// A window that has been forced below its least size shows a corner of the panels.
void Display::present(Application& show) {
  const Size output = output_size();
  const int scale = panel_scale(output);
  const Size size{std::max(output.width / scale, smallest_panels.width),
                  std::max(output.height / scale, smallest_panels.height)};
  const Screen screen = show.draw(size);
  SDL_Texture* const panels = upload(panels_, screen.panels);
  const auto draw_panels = [&](Box part) {
    const SDL_Rect from = rect_of(part);
    const SDL_Rect to = rect_of(part.times(scale));
    SDL_RenderCopy(renderer_.get(), panels, &from, &to);
  };
  SDL_RenderClear(renderer_.get());
  draw_panels({0, 0, size.width, size.height});
  for (const Pane& pane : screen.panes) {
    draw_pane(pane.picture, pane.place.times(scale));
  }
  std::for_each(screen.covers.begin(), screen.covers.end(), draw_panels);
  SDL_RenderPresent(renderer_.get());
  if (const std::string title = show.title(); std::exchange(title_, title) != title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
  }
}

void Display::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Point Display::pixel_at(Point point) const {
  Size points;
  SDL_GetWindowSize(window_.get(), &points.width, &points.height);
  return panel_pixel(point, points, output_size());
}

Size Display::output_size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

SDL_Texture* Display::upload(Texture& texture, const Picture& picture) {
  SDL_Texture* const handle = texture.sized(renderer_.get(), {picture.width(), picture.height()},
                                            SDL_TEXTUREACCESS_STREAMING);
  widen(picture, pixels_);
  SDL_UpdateTexture(handle, nullptr, pixels_.data(),
                    picture.width() * static_cast<int>(sizeof pixels_[0]));
  return handle;
}

// Pixels are enlarged by whole numbers, and only the last fraction is smoothed: so all of them are
// of one size, and their edges stay sharp.
void Display::draw_pane(const Picture& picture, Box place) {
  SDL_Renderer* const renderer = renderer_.get();
  const auto rounded_up = [](int size, int unit) { return (size + unit - 1) / unit * unit; };
  SDL_Texture* const enlarged = enlarged_.sized(
      renderer,
      {rounded_up(place.width, picture.width()), rounded_up(place.height, picture.height())},
      SDL_TEXTUREACCESS_TARGET);
  SDL_SetRenderTarget(renderer, enlarged);
  SDL_RenderCopy(renderer, upload(game_, picture), nullptr, nullptr);
  SDL_SetRenderTarget(renderer, nullptr);
  const SDL_Rect to = rect_of(place);
  SDL_RenderCopy(renderer, enlarged, nullptr, &to);
}

}  // namespace brood::viewer
