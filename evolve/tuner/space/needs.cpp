#include "evolve/tuner/space/needs.hpp"

#include <algorithm>

#include "evolve/tuner/space/gene_values.hpp"

namespace brood {
namespace {

class NeedsReader {
 public:
  NeedsReader(GeneSet& set, std::span<const Node> whens)
      : names_(set.names()), whens_(whens), done_(whens.size()) {
    for (GeneGroup& group : set.groups) {
      for (Gene& gene : group.genes) {
        genes_.push_back(&gene);
      }
    }
  }

  /// Reads the genes on which it depends first.
  void read(std::size_t index) {
    const Node& when = whens_[index];
    if (done_[index] || when.kind() == Node::Kind::null) {
      return;
    }
    if (const auto first = std::find(open_.begin(), open_.end(), names_[index]);
        first != open_.end()) {
      std::string circle;
      std::for_each(first, open_.end(),
                    [&](const std::string& name) { circle += name + " depends on "; });
      throw InputError(when.place(), "when goes round in a circle: " + circle + names_[index]);
    }
    open_.push_back(names_[index]);
    read_table(*genes_[index], "", when);
    open_.pop_back();
    done_[index] = true;
  }

 private:
  void read_table(Gene& gene, const std::string& prefix, const Node& table) {
    if (!table.is_table() || table.members().empty()) {
      throw table.wrong("other genes with their values, such as { enrage = true }, for " +
                        gene.name);
    }
    for (const Node& member : table.members()) {
      if (member.is_table()) {
        read_table(gene, prefix + member.key() + ".", member);
      } else {
        read_condition(gene, index_for(gene, prefix + member.key(), member.place()), member);
      }
    }
  }

  /// The name of a family stands for its gene on the same level.
  [[nodiscard]] std::size_t index_for(const Gene& gene, const std::string& name,
                                      const Place& place) const {
    bool is_family = false;
    for (std::size_t index = 0; index < genes_.size(); ++index) {
      const Gene& other = *genes_[index];
      if (other.level && lower_case(joined(other.request_path(), '.')) == lower_case(name)) {
        if (other.level == gene.level) {
          return index;
        }
        is_family = true;
      }
    }
    if (is_family) {
      throw InputError(place, name + " has a value for each level, so " + gene.name +
                                  " can depend on it only if it has one too");
    }
    return index_of_name(names_, name, "gene", place);
  }

  void read_condition(Gene& gene, std::size_t index, const Node& given) {
    const Gene& other = *genes_[index];
    if (other.kind != TraitKind::choice && !other.one_number()) {
      throw InputError(given.place(), gene.name + " can depend only on a choice or a number, and " +
                                          other.name + " is neither");
    }
    read(index);
    Gene::Need need{other.offset, {}};
    for (const Node& value : given.one_or_many()) {
      need.values.push_back(read_values(other, value)[0]);
    }
    add(gene, need, given);
    for (const Gene::Need& inherited : other.needs) {
      add(gene, inherited, given);
    }
  }

  static void add(Gene& gene, Gene::Need need, const Node& given) {
    need.declared = true;
    auto same = std::find_if(gene.needs.begin(), gene.needs.end(), [&](const Gene::Need& other) {
      return other.declared && other.offset == need.offset;
    });
    same = same != gene.needs.end() ? same : gene.needs.insert(same, need);
    std::erase_if(same->values, [&](std::int32_t value) {
      return std::count(need.values.begin(), need.values.end(), value) == 0;
    });
    if (same->values.empty()) {
      throw InputError(given.place(), "the when of " + gene.name + " can never hold");
    }
  }

  Names names_;
  std::span<const Node> whens_;
  std::vector<Gene*> genes_;
  std::vector<bool> done_;
  Names open_;  // the genes that are being read, each for the one before
};

}  // namespace

void read_needs(GeneSet& set, std::span<const Node> whens) {
  NeedsReader reader(set, whens);
  for (std::size_t index = 0; index < whens.size(); ++index) {
    reader.read(index);
  }
}

void describe_needs(const GeneSet& set, const Gene& gene, Node& setting) {
  Node when = Node::table();
  for (const Gene::Need& need : gene.needs) {
    for (const Gene* other : need.declared ? set.all() : std::vector<const Gene*>()) {
      if (other->offset == need.offset) {
        Node& values = when.add(other->name, Node::list());
        for (const std::int32_t value : need.values) {
          values.push(values_node(*other, {&value, 1}));
        }
      }
    }
  }
  if (!when.members().empty()) {
    setting.add("when", when);
  }
}

}  // namespace brood
