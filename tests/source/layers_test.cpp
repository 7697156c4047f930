// Which code may use which.
#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "tests/source/code.hpp"

namespace brood::test {
namespace {

/// A file, and one that it includes, each by its path in the project.
using Includes = std::vector<std::pair<std::string, std::string>>;

/// Each layer, with those that it may use. It may also use all that they may.
const std::map<std::string, std::vector<std::string>> layers{
    {"ai/", {}},
    {"support/", {}},
    {"sim/", {"ai/", "support/"}},
    {"evolve/tuner/", {"ai/", "support/"}},
    {"evolve/data/", {"support/"}},
    {"evolve/backends/", {"evolve/tuner/", "evolve/data/", "sim/"}},
    {"evolve/project/", {"evolve/backends/"}},
    {"evolve/output/", {"evolve/project/"}},
    {"evolve/cli/", {"evolve/output/"}},
    {"evolve/include/", {}},
    {"evolve/library/", {"evolve/output/", "evolve/include/"}},
    {"viewer/", {"evolve/output/"}},
};

Includes project_includes() {
  static const std::regex include(R"re(#include "([^"]+)")re");
  Includes includes;
  for (const auto& [file, code] : code_under({"ai", "support", "sim", "evolve", "viewer"})) {
    for (std::sregex_iterator found(code.begin(), code.end(), include);
         found != std::sregex_iterator(); ++found) {
      std::string header = (*found)[1];
      if (header.starts_with("brood/")) {
        header.insert(0, header == "brood/tune.hpp" ? "evolve/include/" : "ai/include/");
      }
      const std::filesystem::path own = file.lexically_relative(source_folder);
      includes.emplace_back(own, header.find('/') != std::string::npos
                                     ? header
                                     : (own.parent_path() / header).string());
    }
  }
  return includes;
}

bool may_use(const std::string& layer, const std::string& header) {
  const std::vector<std::string>& below = layers.at(layer);
  return header.starts_with(layer) ||
         std::any_of(below.begin(), below.end(),
                     [&](const std::string& other) { return may_use(other, header); });
}

Includes against_the_layers(Includes includes) {
  std::erase_if(includes, [](const auto& include) {
    return std::any_of(layers.begin(), layers.end(), [&](const auto& layer) {
      return include.first.starts_with(layer.first) && may_use(layer.first, include.second);
    });
  });
  return includes;
}

/// An include joins the two folders or files at which its paths part, however deep that is. This
/// gives those of them that lie on a cycle, or lead to one.
std::set<std::string> in_cycles(const Includes& includes) {
  std::map<std::string, std::set<std::string>> uses;
  for (const auto& [file, header] : includes) {
    const auto parting = static_cast<std::size_t>(
        std::mismatch(file.begin(), file.end(), header.begin(), header.end()).first - file.begin());
    uses[file.substr(0, file.find('/', parting))].insert(
        header.substr(0, header.find('/', parting)));
  }
  const auto leads_nowhere = [&](const auto& user) {
    return std::none_of(user.second.begin(), user.second.end(),
                        [&](const std::string& used) { return uses.contains(used); });
  };
  while (std::erase_if(uses, leads_nowhere) > 0) {
  }
  std::set<std::string> left;
  for (const auto& [user, used] : uses) {
    left.insert(user);
  }
  return left;
}

}  // namespace

TEST_CASE("No include goes against the layers") {
  CHECK(against_the_layers({{"evolve/tuner/a.cpp", "sim/b.hpp"},
                            {"evolve/library/a.cpp", "evolve/cli/b.hpp"},
                            {"evolve/new/a.cpp", "ai/b.hpp"},
                            {"evolve/cli/a.cpp", "sim/b.hpp"}})
            .size() == 3);
  for (const auto& [file, header] : against_the_layers(project_includes())) {
    FAIL_CHECK(file << " includes " << header);
  }
}

TEST_CASE("No folders or headers include each other, at any depth") {
  CHECK(in_cycles({{"x/a/b/f.cpp", "x/a/c/g.hpp"},
                   {"x/a/c/h.cpp", "x/a/d/i.hpp"},
                   {"x/a/d/j.cpp", "x/a/b/k.hpp"}}) ==
        std::set<std::string>{"x/a/b", "x/a/c", "x/a/d"});
  CHECK(in_cycles({{"x/a.hpp", "x/b.hpp"}, {"x/b.hpp", "x/a.hpp"}}).size() == 2);
  CHECK(in_cycles(project_includes()) == std::set<std::string>{});
}

}  // namespace brood::test
