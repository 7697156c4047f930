#include "evolve/backends/bindings/bound_genes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "evolve/backends/bindings/bound_values.hpp"
#include "evolve/tuner/space/declarations.hpp"

namespace brood {
namespace {

/// Alone, `file` and `at` are two constants. So are a `range` and a `scale` that are no tables, and
/// a `range` with bounds is a gene.
bool is_bound(const Node& setting) {
  const Node* const file = setting.is_table() ? setting.find("file") : nullptr;
  if (file == nullptr || file->is_table() || setting.find("at") == nullptr) {
    return false;
  }
  const Node* const range = setting.find("range");
  const Node* const scale = setting.find("scale");
  const auto has = [&](std::string_view key) {
    return setting.find(key) != nullptr && !setting.at(key).is_table();
  };
  return has("min") || has("max") || has("choices") || has("probabilities") ||
         setting.find("per") != nullptr ||
         (range != nullptr && range->is_table() && range->find("min") == nullptr &&
          range->find("choices") == nullptr) ||
         (scale != nullptr && scale->is_table() && scale->find("choices") == nullptr);
}

/// As a personality keeps it.
std::string held_text(const Node& declaration, const BoundValue& place) {
  const Slot& slot = place.slot;
  const Node& value = declaration.at("default");
  if (value.is_number()) {
    return number_with_decimals(slot.number().value().value,
                                declaration.find("scales") != nullptr ? place.decimals : 0);
  }
  return value.kind() == Node::Kind::boolean ? value_text(slot.flag().value()) : slot.text;
}

/// The checksum of all the values that are not bound, in the files of one gene.
std::int64_t rest_of(const Bindings& bindings, const Binding& binding) {
  std::set<std::uint32_t> rests;
  for (const BoundValue& value : binding.values) {
    rests.insert(bindings.files[value.file].rest);
  }
  return std::accumulate(rests.begin(), rests.end(), std::uint32_t{0});
}

/// The matches of one setting, by level and then by rung.
using Grid = std::vector<std::vector<std::vector<DataMatch>>>;

class Binder {
 public:
  Binder(const DataAccess& access, const Names& levels, const Names& rungs, Names& notes)
      : access_(&access),
        levels_(&levels),
        rungs_(&rungs),
        notes_(&notes),
        matcher_(access, notes) {}

  Node bind_all(const Names& above, const Node& table) {
    Node bound = Node::table();
    bound.set_place(table.place());
    for (const Node& setting : table.members()) {
      Names path = above;
      path.push_back(setting.key());
      if (is_bound(setting)) {
        Setting(*this, path, setting).add_to(bound);
      } else {
        warn_if_meant_to_bind(joined(path, '.'), setting);
        bound.append(setting.key(), is_gene_group(setting) ? bind_all(path, setting) : setting);
      }
    }
    return bound;
  }

  /// Only once every setting is bound is it known which values of a file are left over.
  BoundGenes finish(Node declarations) && {
    Bindings bindings{matcher_.files(), std::move(genes_)};
    for (std::size_t gene = 0; gene < bindings.genes.size(); ++gene) {
      keys_[gene].emplace_back("rest");
      declarations.set_nested(keys_[gene], rest_of(bindings, bindings.genes[gene]));
    }
    return {std::move(declarations), std::move(bindings)};
  }

 private:
  void warn_if_meant_to_bind(const std::string& name, const Node& setting) {
    const Node* const file =
        setting.is_table() && setting.find("at") != nullptr ? setting.find("file") : nullptr;
    if (std::error_code ignored;
        file != nullptr && file->kind() == Node::Kind::text && access_->folder_of &&
        std::filesystem::is_regular_file(access_->folder_of(*file) / file->text(), ignored)) {
      notes_->push_back(
          fmt::format("warning: {} is a group of constants, and is not bound to {}; for that it "
                      "needs min and max, choices, a scale, or a range such as {{ percent = 30 }}",
                      name, file->text()));
    }
  }

  /// One setting with a file, and the genes that it makes.
  class Setting {
   public:
    Setting(Binder& binder, Names path, const Node& given)
        : binder_(&binder),
          path_(std::move(path)),
          name_(joined(path_, '.')),
          given_(&given),
          levels_(names_for("{level}", *binder.levels_, "world.levels")),
          rungs_(names_for("{rung}", *binder.rungs_, "[[ladder]]")),
          scales_(given.find("scale") != nullptr),
          is_family_(given.find("per") != nullptr || (mentions(given, "{level}") && !scales_)) {
      if (is_family_) {
        if (!mentions(given, "{level}")) {
          throw InputError(
              given.place(),
              name_ + " has a value for each level, so its file or its at needs {level}");
        }
        expect_family(name_, given, levels_);
      }
      for (const std::string& level : levels_) {
        grid_.emplace_back();
        for (const std::string& rung : rungs_) {
          grid_.back().push_back(binder.matcher_.matches_of(name_, given, level, rung));
        }
      }
    }

    void add_to(Node& table) {
      const std::size_t genes = scales_ ? 1 : grid_[0][0].size();
      if (genes * (is_family_ ? levels_.size() : 1) + binder_->genes_.size() > most_genes) {
        throw InputError(given_->place(),
                         fmt::format("{} matches {} values, and the genes are over the limit of "
                                     "{}; narrow its path, or give them one scale",
                                     name_, genes, most_genes));
      }
      for (std::size_t index = 0; index < genes; ++index) {
        for (std::size_t level = 0; level < (is_family_ ? levels_.size() : 1); ++level) {
          add_gene(scales_ ? Names() : grid_[0][0][index].words, level, table);
        }
      }
    }

   private:
    /// With no such placeholder, there is one empty name.
    [[nodiscard]] Names names_for(std::string_view placeholder, const Names& names,
                                  std::string_view key) const {
      if (mentions(*given_, placeholder) && names.empty()) {
        throw InputError(given_->place(), fmt::format("{} uses {}, but the config has no {}", name_,
                                                      placeholder, key));
      }
      return mentions(*given_, placeholder) ? names : Names{""};
    }

    /// Those with these words, or all if it scales.
    [[nodiscard]] std::vector<DataMatch> matches_for(const Names& words, std::size_t level,
                                                     std::size_t rung) const {
      const std::vector<DataMatch>& all = grid_[level][rung];
      if (scales_) {
        return all;
      }
      const auto same = std::find_if(all.begin(), all.end(),
                                     [&](const DataMatch& match) { return match.words == words; });
      if (same == all.end() || all.size() != grid_[0][0].size()) {
        throw InputError(
            given_->place(),
            fmt::format(
                "{} must match the same names on each level and rung, but {} differs from {}",
                name_, binder_->matcher_.where(all[0]), binder_->matcher_.where(grid_[0][0][0])));
      }
      return {*same};
    }

    void add_gene(const Names& words, std::size_t level, Node& table) {
      Names keys{path_.back()};
      keys.insert(keys.end(), words.begin(), words.end());
      keys.insert(keys.end(), is_family_ ? 1 : 0, levels_[level]);
      Names path(path_.begin(), path_.end() - 1);
      path.insert(path.end(), keys.begin(), keys.end());

      BoundGene gene{
          joined(path, '.'), is_family_ ? setting_on_level(levels_, level, *given_) : *given_, {}};
      for (const std::string_view key : {"file", "at", "format"}) {
        if (const Node* const own = gene.setting.find(key)) {
          gene.setting.erase(std::string(own->key()));
        }
      }
      Binding binding{gene.name, {}};
      for (std::size_t own = level; own < (is_family_ ? level + 1 : levels_.size()); ++own) {
        for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
          gene.present = lower_case(rungs_[rung]) == lower_case(binder_->access_->rung)
                             ? gene.matches.size()
                             : gene.present;
          for (const DataMatch& match : matches_for(words, own, rung)) {
            Names label{levels_[own], rungs_[rung], scales_ ? joined(match.words, '.') : ""};
            std::erase(label, "");
            binding.values.push_back(
                {match.file, match.slot, joined(label, '.'), rungs_[rung], match.decimals});
            gene.matches.push_back(match);
          }
        }
      }
      Node declaration = declaration_of(std::move(gene), binder_->matcher_,
                                        binder_->access_->as_it_is, *binder_->notes_);
      Node held = Node::list();
      for (const BoundValue& value : binding.values) {
        held.push(Node::list({value.label, held_text(declaration, value)}));
      }
      declaration.set("held", held);
      declaration.set("path", Node::list(path));
      if (is_family_) {
        declaration.set("level", static_cast<int>(level));
      }
      table.append(joined(keys, '.'), std::move(declaration));
      binder_->genes_.push_back(std::move(binding));
      binder_->keys_.emplace_back(path_).back() = joined(keys, '.');
    }

    Binder* binder_;
    Names path_;
    std::string name_;
    const Node* given_;
    Names levels_;
    Names rungs_;
    bool scales_;
    bool is_family_;
    Grid grid_;
  };

  const DataAccess* access_;
  const Names* levels_;
  const Names* rungs_;
  Names* notes_;
  Matcher matcher_;
  std::vector<Binding> genes_;
  std::vector<Names> keys_;  // that lead to the declaration of each
};

}  // namespace

BoundGenes bind_genes(const Node& genes, const DataAccess& access, const Names& levels,
                      const Names& rungs, Names& notes) {
  constexpr std::size_t most_notes = 8;
  Names own;
  Binder binder(access, levels, rungs, own);
  Node declarations = binder.bind_all({}, genes);
  for (const std::string& note : first_few(own, most_notes, "there are ", " notes like those")) {
    notes.push_back(note);
  }
  return std::move(binder).finish(std::move(declarations));
}

}  // namespace brood
