// Each fills a tree that has only its root, and throws InputError if the file is malformed.
#pragma once

#include "evolve/data/data_tree.hpp"

namespace brood {

void read_json_data(DataTree& tree);
void read_toml_data(DataTree& tree);
/// Unity's assets too. The keys at the top of all documents are the root's.
void read_yaml_data(DataTree& tree);
/// An attribute's key begins with @.
void read_xml_data(DataTree& tree);
/// Each row is a table under its first cell, with the headers as keys.
void read_csv_data(DataTree& tree);
void read_ini_data(DataTree& tree);
/// A section's key is the first word of its heading, and the rest are labels that begin with @.
void read_godot_data(DataTree& tree);

}  // namespace brood
