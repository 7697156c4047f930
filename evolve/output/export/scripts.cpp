#include "evolve/output/export/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "evolve/output/export/identifiers.hpp"
#include "support/document/stamp.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

std::string unicode_literal(const std::string& text) {
  return string_literal(text, [](char32_t character) {
    return character == '"' || character == '\\' ? "\\" + utf8_text({&character, 1})
                                                 : unicode_escape(character);
  });
}

std::string lua_literal(const std::string& text) {
  return string_literal(text, [](char32_t character) {
    std::string escapes;
    for (const char byte : utf8_text({&character, 1})) {
      escapes += fmt::format("\\{:03}", static_cast<unsigned char>(byte));
    }
    return escapes;
  });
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
      const std::string value =
          field.is_text && !field.gene->is_flag ? literal(field.text) : field.text;
      body += fmt::format("{}{}{}{}{}{},\n", margin, indent, key_start, literal(path.back()),
                          key_end, path == field.path ? value : text(fields, path));
    }
    return body + margin + "}";
  }
};

}  // namespace

// C# assigns no double to a float, which is what most engines take. So the fractions are floats in
// one class, and doubles in its twin.
std::string csharp_class(const ExportSet& exported, const std::string& name) {
  const std::vector<Field>& fields = exported.fields;
  const Names identifiers = identifiers_of(fields);
  const std::string type = pascal_case(name) + "Traits";
  const Names reserved{type,      type + "Exact", "Equals",          "ToString",
                       "GetType", "GetHashCode",  "ReferenceEquals", "MemberwiseClone"};
  std::string floats;
  std::string doubles;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    if (const std::string remark = remark_on(*field.gene);
        !remark.empty() && (i == 0 || fields[i - 1].gene != field.gene)) {
      floats += "    // " + remark + "\n";
    }
    std::string member = pascal_case(identifiers[i]);
    member += std::count(reserved.begin(), reserved.end(), member) > 0 ? "_" : "";
    const auto constant = [&](std::string_view kind, const std::string& value) {
      return fmt::format("    public const {} {} = {};\n", kind, member, value);
    };
    if (field.is_text || !field.gene->fractional()) {
      const std::string line = field.is_text && !field.gene->is_flag
                                   ? constant("string", unicode_literal(field.text))
                                   : constant(field.gene->is_flag ? "bool" : "int", field.text);
      floats += line;
      doubles += line;
    } else {
      floats += constant("float", field.text + "f");
      doubles += constant("double", field.text);
    }
  }
  return stamped(
      fmt::format("// {0}\npublic static class {1}\n{{\n{2}}}\n\n"
                  "// The same values, with doubles in place of floats.\n"
                  "public static class {1}Exact\n{{\n{3}}}\n",
                  provenance_of(exported), type, floats, doubles));
}

std::string gdscript_file(const ExportSet& exported, const std::string& /*name*/) {
  return stamped(
      fmt::format("# {}\nconst TRAITS = {}\n", provenance_of(exported),
                  Dictionary{unicode_literal, "", ": ", "#", "\t"}.text(exported.fields)));
}

std::string lua_file(const ExportSet& exported, const std::string& /*name*/) {
  return stamped(
      fmt::format("-- {}\nreturn {}\n", provenance_of(exported),
                  Dictionary{lua_literal, "[", "] = ", "--", "  "}.text(exported.fields)));
}

}  // namespace brood
