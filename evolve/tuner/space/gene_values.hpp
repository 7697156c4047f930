// A gene's values in a TOML or JSON document, in the gene's unit.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "evolve/tuner/space/gene_set.hpp"
#include "support/document/node.hpp"

namespace brood {

/// One number of the gene. Throws InputError, naming the gene, if it is out of range.
std::int32_t read_number(const Gene& gene, const Node& node);

/// All of the gene's values. Throws InputError, naming the gene, if they are not valid for it.
std::vector<std::int32_t> read_values(const Gene& gene, const Node& node);

/// Reads a gene's `ladder` key from its settings, if it is there.
void read_trend(Gene& gene, const Node& setting);
/// Adds that key.
void describe_trend(const Gene& gene, Node& setting);

Node number_node(const Gene& gene, std::int32_t value);
Node values_node(const Gene& gene, std::span<const std::int32_t> values);

/// Every gene by name, nested by role if there are several.
Node genome_node(const GeneSet& set, const Genome& genome);

/// What a table of genes gives for each of `set.all()`, or null. Genes may nest by role or be
/// dotted. Throws InputError at a name that is no gene.
std::vector<const Node*> match_genes(const GeneSet& set, const Node& table, std::string_view what);

/// Sets the genes that a table gives, and returns the names of the rest.
Names read_genome(const GeneSet& set, const Node& table, std::string_view what, Genome& genome);

}  // namespace brood
