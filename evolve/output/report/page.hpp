// The frame of a page, with its list of contents.
#pragma once

#include "evolve/output/report/html.hpp"

namespace brood::report {

/// One with no content is left out.
struct Section {
  std::string title;
  Html content;
};

/// The whole file, with a stamp that any edit breaks. It has no script, and fetches nothing.
std::string page_text(const std::string& title, const Html& opening,
                      const std::vector<Section>& sections, const std::string& footer);

}  // namespace brood::report
