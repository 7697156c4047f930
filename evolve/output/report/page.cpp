#include "evolve/output/report/page.hpp"

#include <fmt/core.h>

#include "evolve/output/report/style.hpp"
#include "support/document/stamp.hpp"

namespace brood::report {
namespace {

Html head_of(const std::string& title) {
  return tag(
      "head",
      lone_tag("meta", {{"charset", "utf-8"}}) +
          lone_tag("meta",
                   {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
          lone_tag("meta",
                   {{"http-equiv", "Content-Security-Policy"},
                    {"content", "default-src 'none'; img-src data:; style-src 'unsafe-inline'"}}) +
          lone_tag("link", {{"rel", "icon"}, {"href", "data:,"}}) + tag("title", title) +
          tag("style", Html::raw(std::string(style_sheet))));
}

}  // namespace

std::string page_text(const std::string& title, const Html& opening,
                      const std::vector<Section>& sections, const std::string& footer) {
  Html contents = tag("b", "Contents");
  Html body;
  int number = 0;
  for (const auto& [heading, content] : sections) {
    if (!content.empty()) {
      const std::string id = fmt::format("part-{}", ++number);
      contents += tag("a", heading, {{"href", "#" + id}});
      body += tag("section", tag("h2", heading) + content, {{"id", id}}) + "\n";
    }
  }
  const Html page = tag("header", tag("p.note", title) + opening) + tag("nav", contents) + body +
                    tag("footer", footer);
  return stamped(fmt::format("<!DOCTYPE html>\n<!-- {} -->\n", blank_stamp) +
                 tag("html", head_of(title) + "\n" + tag("body", page), {{"lang", "en"}}).code() +
                 "\n");
}

}  // namespace brood::report
