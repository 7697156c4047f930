#include "evolve/output/export/c_header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "evolve/output/export/identifiers.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "support/document/stamp.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

using Row = std::span<const std::int32_t>;

std::string octal_escapes(char32_t character) {
  std::string escapes;
  for (const char byte : utf8_text({&character, 1})) {
    escapes += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return escapes;
}

std::string macros(const std::string& prefix, const std::vector<Field>& fields) {
  const Names identifiers = identifiers_of(fields);
  std::string text;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    if (const std::string remark = remark_on(*field.gene);
        i == 0 || fields[i - 1].gene != field.gene) {
      text += remark.empty() ? "\n" : "\n/* " + remark + " */\n";
    }
    std::string value = field.text[0] == '-' ? "(" + field.text + ")" : field.text;
    if (field.gene->is_flag) {
      value = field.text == flag_text(true) ? "1" : "0";
    } else if (field.is_text) {
      value = string_literal(field.text, octal_escapes);
    }
    const std::string name = macro_case(prefix + "_" + identifiers[i]);
    text += fmt::format("#define {} {}\n", name, value);
    if (field.gene->kind == TraitKind::choice && !field.gene->is_flag) {
      text += fmt::format("#define {}_INDEX {}\n", name, field.value);
    }
  }
  return text;
}

std::string field_name(const Gene& gene) { return gene.path.back(); }

std::string field(const Gene& gene) {
  std::string shape = gene.size() > 1 ? fmt::format("[{}]", gene.size()) : "";
  if (!gene.rows.empty()) {
    shape = fmt::format("[{}][{}]", gene.rows.size(), gene.labels.size());
  }
  std::string note = detail::in_thousandths(gene.kind) ? " /* 16.16 fixed point */" : "";
  if (gene.kind == TraitKind::pattern) {
    note = fmt::format(" /* places in \"{}\" */", gene.alphabet);
  }
  return fmt::format("  int32_t {}{};{}\n", field_name(gene), shape, note);
}

std::string initialiser(const Gene& gene, Row values) {
  std::vector<std::int32_t> held(values.begin(), values.end());
  for (std::int32_t& value : held) {
    value = detail::in_thousandths(gene.kind) ? Fixed::thousandths(value).raw() : value;
  }
  if (gene.rows.empty()) {
    return fmt::format(fmt::runtime(held.size() > 1 ? "{{{}}}" : "{}"), fmt::join(held, ", "));
  }
  Names rows;
  for (auto row = held.begin(); row != held.end(); row += std::ssize(gene.labels)) {
    rows.push_back(fmt::format("{{{}}}", fmt::join(row, row + std::ssize(gene.labels), ", ")));
  }
  return fmt::format("{{{}}}", fmt::join(rows, ",\n       "));
}

/// The type has a guard of its own, so that several exports can share one source file.
std::string structure(const std::string& function, std::string_view kind, const GeneGroup& group,
                      const Genome& genome) {
  std::string fields;
  std::string values;
  for (const Gene& gene : group.genes) {
    fields += field(gene);
    values +=
        fmt::format("      {}, /* {} */\n", initialiser(gene, gene.in(genome)), field_name(gene));
  }
  return fmt::format(
      "\n#ifndef {guard}\n#define {guard}\ntypedef struct {type} {{\n{fields}}} {type};\n#endif\n"
      "\nstatic inline {type} {function}(void) {{\n  const {type} personality = {{\n{values}  }};\n"
      "  return personality;\n}}\n",
      fmt::arg("guard", upper_case(fmt::format("brood_{}_defined", kind))),
      fmt::arg("type", fmt::format("brood_{}", kind)), fmt::arg("fields", fields),
      fmt::arg("function", function), fmt::arg("values", values));
}

}  // namespace

std::string c_header(const ExportSet& exported, const std::string& name) {
  const Arena* const arena = exported.members[0].arena;
  std::string text =
      fmt::format("/* {} */\n#ifndef {guard}\n#define {guard}\n\n#include <stdint.h>\n",
                  provenance_of(exported), fmt::arg("guard", upper_case("brood_export_" + name)));
  text += macros(name, exported.fields);
  const Names members = member_identifiers(exported);
  for (std::size_t member = 0; member < members.size() && arena != nullptr; ++member) {
    const std::string prefix =
        lower_case(name) + "_" + members[member] + (members[member].empty() ? "" : "_");
    for (std::size_t role = 0; role < arena->enemies.size(); ++role) {
      const GeneGroup& group = exported.genes[member].groups[role];
      text += structure(prefix + group.role, arena->enemies[role].kind, group,
                        exported.members[member].genome);
    }
  }
  return stamped(text + "\n#endif\n");
}

}  // namespace brood
