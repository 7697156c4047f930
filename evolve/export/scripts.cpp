#include "evolve/export/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace brood {
namespace {

std::string unicode_literal(const std::string& text) {
  std::string literal = string_literal(text, [](unsigned char byte) {
    return byte == '"' || byte == '\\' ? std::string{'\\', static_cast<char>(byte)}
                                       : fmt::format("\\u{:04x}", byte);
  });
  // C# takes these for the ends of lines.
  for (const auto& [raw, escaped] : {std::pair<std::string, std::string>{"\u0085", "\\u0085"},
                                     {"\u2028", "\\u2028"},
                                     {"\u2029", "\\u2029"}}) {
    for (std::size_t at = literal.find(raw); at != std::string::npos; at = literal.find(raw, at)) {
      literal.replace(at, raw.size(), escaped);
    }
  }
  return literal;
}

std::string lua_literal(const std::string& text) {
  return string_literal(text, [](unsigned char byte) { return fmt::format("\\{:03}", byte); });
}

std::string pascal_case(const std::string& words) {
  std::string name = words[0] < 'A' ? "_" : "";
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] != '_') {
      name += i == 0 || words[i - 1] == '_' ? upper_case(words.substr(i, 1)) : words.substr(i, 1);
    }
  }
  return name;
}

/// How a language writes a dictionary.
struct Dictionary {
  std::string (*literal)(const std::string&);
  std::string_view key_start;
  std::string_view key_end;
  std::string_view comment;
  std::string_view indent;

  /// The fields whose paths begin with `prefix`, one level down.
  [[nodiscard]] std::string text(const std::vector<Field>& fields, const Names& prefix = {}) const {
    std::string margin;
    for (std::size_t i = 0; i < prefix.size(); ++i) {
      margin += indent;
    }
    std::string body = "{\n";
    Names done;
    for (const Field& field : fields) {
      if (field.path.size() <= prefix.size() ||
          !std::equal(prefix.begin(), prefix.end(), field.path.begin()) ||
          std::count(done.begin(), done.end(), field.path[prefix.size()]) > 0) {
        continue;
      }
      Names path = prefix;
      path.push_back(done.emplace_back(field.path[prefix.size()]));
      const std::string remark = path.size() == field.gene_depth ? remark_on(*field.gene) : "";
      body += remark.empty() ? "" : fmt::format("{}{}{} {}\n", margin, indent, comment, remark);
      const std::string value = field.is_text ? literal(field.text) : field.text;
      body += fmt::format("{}{}{}{}{}{},\n", margin, indent, key_start, literal(path.back()),
                          key_end, path == field.path ? value : text(fields, path));
    }
    return body + margin + "}";
  }
};

/// A spreadsheet would run text that begins like a formula, unless a quote comes first.
std::string csv_cell(const std::string& text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) {
    cell += c == '"' ? "\"\"" : std::string(1, c);
  }
  return cell + "\"";
}

}  // namespace

std::string csharp_class(const Shipment& shipment, const std::string& name) {
  const std::vector<Field>& fields = shipment.fields;
  const Names identifiers = identifiers_of(fields);
  const std::string type = pascal_case(name) + "Traits";
  std::string text =
      fmt::format("// {}\npublic static class {}\n{{\n", provenance_of(shipment), type);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    if (const std::string remark = remark_on(*field.gene);
        !remark.empty() && (i == 0 || fields[i - 1].gene != field.gene)) {
      text += "    // " + remark + "\n";
    }
    const std::string member = pascal_case(identifiers[i]);
    const bool inherited = member == "Equals" || member == "ToString" || member == "GetType" ||
                           member == "GetHashCode";
    const std::string_view number = field.gene->fractional() ? "double" : "int";
    text += fmt::format("    public const {} {}{} = {};\n", field.is_text ? "string" : number,
                        member, member == type || inherited ? "_" : "",
                        field.is_text ? unicode_literal(field.text) : field.text);
  }
  return text + "}\n";
}

std::string gdscript_file(const Shipment& shipment, const std::string& /*name*/) {
  return fmt::format("# {}\nconst TRAITS = {}\n", provenance_of(shipment),
                     Dictionary{unicode_literal, "", ": ", "#", "\t"}.text(shipment.fields));
}

std::string lua_file(const Shipment& shipment, const std::string& /*name*/) {
  return fmt::format("-- {}\nreturn {}\n", provenance_of(shipment),
                     Dictionary{lua_literal, "[", "] = ", "--", "  "}.text(shipment.fields));
}

std::string csv_file(const Shipment& shipment, const std::string& /*name*/) {
  std::string text = "trait,value,unit,meaning\r\n";
  for (const Field& field : shipment.fields) {
    text += fmt::format("{},{},{},{}\r\n", csv_cell(fmt::format("{}", fmt::join(field.path, "."))),
                        field.is_text ? csv_cell(field.text) : field.text,
                        csv_cell(field.gene->unit), csv_cell(field.gene->meaning));
  }
  return text;
}

}  // namespace brood
