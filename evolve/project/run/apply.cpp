#include "evolve/project/run/apply.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "evolve/backends/bindings/data_copies.hpp"
#include "support/files.hpp"

namespace brood {
namespace {

constexpr std::size_t most_told = 10;

/// A personality, with its genes by their names in lower case.
struct BredValues {
  explicit BredValues(const Personality& own) : personality(&own) {
    for (const Gene* gene : own.declared.all()) {
      genes[lower_case(gene->name)] = gene;
    }
  }

  const Personality* personality;
  std::map<std::string, const Gene*> genes;
};

class EditFinder {
 public:
  EditFinder(const Bindings& bindings, const std::vector<Personality>& members)
      : bindings_(&bindings),
        sources_(members.begin(), members.end()),
        edits_(bindings.files.size()) {}

  /// The places of a file must come in its order.
  void add(const Gene& bound, const BoundValue& place, const DataValue& now) {
    std::optional<DataValue> wanted;
    for (const BredValues& source : sources_) {
      const auto gene = source.genes.find(lower_case(bound.name));
      if (!place.serves(source.personality->bred_as)) {
        continue;
      }
      if (gene == source.genes.end()) {
        lacking.insert(bound.name);
        continue;
      }
      const DataValue own =
          value_from(*gene->second, source.personality->genome, bound, place, now);
      if (wanted.value_or(own) != own) {
        throw InputError(
            fmt::format("the members differ in {}, which has one place in the files; choose one "
                        "with --member, or give each rung a place of its own with {{rung}}",
                        bound.name));
      }
      wanted = own;
    }
    served = served || wanted;
    if (wanted && *wanted != now) {
      const std::optional<std::string> bytes = place.slot.bytes_for(*wanted);
      if (!bytes) {
        throw InputError(place_of(place),
                         "this value cannot hold the text " + quoted_text(value_text(*wanted)));
      }
      edits_[place.file].push_back({place.slot.begin, place.slot.end, *bytes, bound.name});
    }
  }

  std::vector<FileEdits> files() && {
    std::vector<FileEdits> all;
    for (std::size_t file = 0; file < edits_.size(); ++file) {
      if (!edits_[file].empty()) {
        all.push_back({&bindings_->files[file], std::move(edits_[file])});
      }
    }
    return all;
  }

  Names stale;  // only the first few have their words
  std::set<std::string> lacking;
  std::set<std::string> otherwise_changed;  // files
  bool served = false;

 private:
  [[nodiscard]] Place place_of(const BoundValue& place) const {
    const BoundFile& file = bindings_->files[place.file];
    return place_in(file.path.string(), file.bytes, place.slot.begin);
  }

  // A value that is already the new one is not stale, so an apply that was cut short can be
  // repeated.
  DataValue value_from(const Gene& gene, const Genome& genome, const Gene& bound,
                       const BoundValue& place, const DataValue& now) {
    if (gene.scales != bound.scales || gene.one_number() != bound.one_number() ||
        gene.is_flag != bound.is_flag || gene.kind == TraitKind::table) {
      throw InputError(bound.name +
                       " is one kind of gene in the personality, and another in the config");
    }
    const std::optional<BredValue> bred = bred_value(gene, genome, place);
    if (!bred || (bred->was != now && bred->wanted != now)) {
      stale.push_back(stale.size() < most_told
                          ? fmt::format("{}: {} is {}, but was {}", place_of(place).text(),
                                        bound.name + (gene.scales ? " for " + place.label : ""),
                                        value_text(now), bred ? value_text(bred->was) : "not there")
                          : "");
    }
    if (gene.rest && gene.rest != bound.rest) {
      otherwise_changed.insert(bindings_->files[place.file].path.string());
    }
    return bred ? bred->wanted : now;
  }

  const Bindings* bindings_;
  std::vector<BredValues> sources_;
  std::vector<std::vector<Edit>> edits_;
};

/// The genes that a personality has changed, and that the config binds to no file.
Names unwritten_genes(const Job& job, const std::vector<Personality>& members) {
  std::set<std::string> bound;
  for (const Binding& binding : job.backend->bindings()->genes) {
    bound.insert(lower_case(binding.gene));
  }
  Names names;
  for (const Personality& member : members) {
    for (const Gene* gene : member.declared.changed_in(member.genome)) {
      if (bound.insert(lower_case(gene->name)).second) {
        names.push_back(gene->name);
      }
    }
  }
  return names;
}

}  // namespace

std::vector<FileEdits> edits_to_apply(const Job& job, const std::vector<Personality>& members,
                                      bool forced, Names& notes) {
  const Bindings& bindings = *job.backend->bindings();
  EditFinder finder(bindings, members);
  for (const std::vector<Patch>& file : patches_of(bindings, job.genes())) {
    for (const auto& [gene, place, now] : file) {
      finder.add(*gene, *place, now);
    }
  }
  if (!finder.served) {
    throw InputError(
        "the personality has a value for none of the genes that the config binds to files");
  }
  if (!finder.stale.empty() && !forced) {
    throw InputError(
        "the files have changed since the run, so its result may not hold for them, and nothing "
        "was written:\n" +
        joined(first_few(finder.stale, most_told, "and "), '\n') +
        "\nTune them as they are now, or write the run's values over them with --force");
  }
  if (!finder.otherwise_changed.empty()) {
    notes.push_back(
        "warning: other values have changed since the run, so its result may not hold; brood check "
        "tells. They are in " +
        listed(first_few({finder.otherwise_changed.begin(), finder.otherwise_changed.end()},
                         most_told, "and ")));
  }
  if (!finder.lacking.empty()) {
    notes.push_back(
        "these genes are not in the personality, and stay as they are: " +
        listed(first_few({finder.lacking.begin(), finder.lacking.end()}, most_told, "and ")));
  }
  if (const Names unwritten = unwritten_genes(job, members); !unwritten.empty()) {
    notes.push_back(
        "warning: these genes have changed too, but are bound to no file, so the game still needs "
        "them from brood export: " +
        listed(first_few(unwritten, most_told, "and ")));
  }
  return std::move(finder).files();
}

void write_edits(const std::vector<FileEdits>& files) {
  std::vector<Replacement> replacements;
  replacements.reserve(files.size());
  for (const auto& [file, edits] : files) {
    replacements.push_back({file->path, file->bytes, edited(file->bytes, edits)});
  }
  replace_files(replacements);
}

}  // namespace brood
