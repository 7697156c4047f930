#include "evolve/output/export/own_output.hpp"

#include "evolve/output/export/csv.hpp"
#include "evolve/project/personality/personality_file.hpp"
#include "support/document/json.hpp"
#include "support/document/stamp.hpp"
#include "support/files.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

constexpr std::size_t largest_output = 256 * mebibyte;

/// Release 1.0.0 stamped nothing, so its code and reports are known by how they begin and end.
bool is_unstamped_code_or_report(std::string_view text) {
  if (text.starts_with("<!DOCTYPE html>\n<html lang=\"en\"><head>")) {
    return text.find("<title>Brood report: ") < text.find("<body>") && text.ends_with("</html>\n");
  }
  const std::string_view first_line = text.substr(0, text.find('\n'));
  const auto is_headed = [&](const std::string& opening, const std::string& closing) {
    return first_line == opening + " Tuned by Brood." + closing ||
           (first_line.starts_with(opening + " Tuned by Brood in its ") &&
            first_line.ends_with(" of a second." + closing));
  };
  const auto ends_at_first = [&](std::string_view ending) {
    return text.ends_with(ending) && text.find(ending) == text.size() - ending.size();
  };
  return (is_headed("/*", " */") && ends_at_first("\n\n#endif\n")) ||
         ((is_headed("//", "") || is_headed("#", "") || is_headed("--", "")) &&
          ends_at_first("\n}\n"));
}

/// Its personalities are known by their keys, their layout and the checksum of their traits. Throws
/// InputError if `text` is not one, or has a key of the user's.
bool is_unstamped_personality(const std::filesystem::path& path, const std::string& text) {
  const std::vector<Personality> members = load_personalities(path);
  for (const Personality& member : members) {
    member.origin.allow_only({"seed", "budget", "holdout", "explain", "search", "goal", "world",
                              "allowance", "coevolution", "member", "rules_version", "result",
                              "lessons", "tested", "agreement", "saved_from", "tuned_by_hand_from",
                              "checksum"});
  }
  return json_text(personalities_node(members)) == text;
}

Authorship broods_if(bool own) { return own ? Authorship::broods : Authorship::users; }

Authorship authorship_of_document(const std::filesystem::path& path, std::string_view bytes) {
  std::string text(without_byte_order_mark(bytes));
  std::erase(text, '\r');
  if (is_csv_export(text)) {
    return Authorship::unverified;
  }
  if (const Stamp stamp = stamp_of(text); stamp != Stamp::absent) {
    return broods_if(stamp == Stamp::intact);
  }
  const bool has_the_form = text.starts_with('{') ? is_unstamped_personality(path, text)
                                                  : is_unstamped_code_or_report(text);
  return has_the_form ? Authorship::unverified : Authorship::users;
}

}  // namespace

Authorship authorship_of(const std::filesystem::path& path, std::optional<OutputKind> kind,
                         std::string_view replacement) {
  try {
    const std::string bytes = read_file(path, std::max(largest_output, replacement.size()));
    if (bytes == replacement || !kind) {
      return broods_if(bytes == replacement);
    }
    switch (*kind) {
      case OutputKind::document:
        return authorship_of_document(path, bytes);
      case OutputKind::png:
        return broods_if(bytes.starts_with("\x89PNG\r\n\x1A\n"));
      case OutputKind::gif:
        return broods_if(bytes.starts_with("GIF89a") || bytes.starts_with("GIF87a"));
    }
  } catch (const InputError&) {
    // What Brood cannot read is not its own.
  }
  return Authorship::users;
}

}  // namespace brood
