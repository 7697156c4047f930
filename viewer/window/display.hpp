#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "viewer/screen/application.hpp"

namespace brood::viewer {

template <class Resource>
using Owned = std::unique_ptr<Resource, void (*)(Resource*)>;

/// A window, and putting a show's screen into it. Its constructor throws NoDisplay.
class Display {
 public:
  Display();

  void present(Application& show);
  void toggle_full_screen();
  /// The pixel of the panels under a point of the window, as SDL's events give one.
  [[nodiscard]] Point pixel_at(Point point) const;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  /// A texture that is made again whenever another size is asked of it.
  struct Texture {
    SDL_Texture* sized(SDL_Renderer* renderer, Size wanted, int access);

    Owned<SDL_Texture> handle{nullptr, SDL_DestroyTexture};
    Size size;
  };

  /// In real pixels, of which a high-DPI window has more than points.
  [[nodiscard]] Size output_size() const;
  SDL_Texture* upload(Texture& texture, const Picture& picture);
  void draw_pane(const Picture& picture, Box place);

  Video video_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Texture panels_;
  Texture game_;
  Texture enlarged_;
  std::vector<std::uint32_t> pixels_;
  std::string title_;
};

}  // namespace brood::viewer
