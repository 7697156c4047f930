#include "sim/replay/replay_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "sim/level/level_record.hpp"
#include "sim/replay/scene_numbers.hpp"
#include "support/bounded_json.hpp"
#include "support/codecs.hpp"
#include "support/files.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

using Json = nlohmann::json;

constexpr int format = 1;
constexpr std::size_t largest_unpacked = 256 * mebibyte;

InputError damaged(const Place& place, const std::exception& cause) {
  return {place, std::string("this is not a replay, or it is damaged: ") + cause.what()};
}

Json recipe_json(const Recipe& recipe) {
  Json inputs = Json::array();
  for (const std::optional<Input>& input : recipe.inputs) {
    inputs.push_back(input ? Json{input->heading.raw(), input->aim.raw(), input->move, input->fire,
                                  input->fire_loud}
                           : Json());
  }
  return {{"arena", recipe.arena},
          {"rules_version", recipe.rules_version},
          {"level_name", recipe.level.name},
          {"level", level_record(recipe.level)},
          {"traits", recipe.traits},
          {"seed", recipe.seed},
          {"inputs", inputs}};
}

Recipe recipe_from(const Json& json) {
  Recipe recipe;
  json.at("arena").get_to(recipe.arena);
  json.at("rules_version").get_to(recipe.rules_version);
  recipe.level = parse_level_record(json.at("level").get<std::string>(), json.at("level_name"));
  json.at("traits").get_to(recipe.traits);
  json.at("seed").get_to(recipe.seed);
  if (recipe.seed > INT32_MAX) {
    throw std::out_of_range("its seed has more than 31 bits");
  }
  for (const Json& input : json.at("inputs")) {
    std::optional<Input>& own = recipe.inputs.emplace_back();
    if (!input.is_null()) {
      own = {Angle::from_raw(input.at(0).get<int>()), Angle::from_raw(input.at(1).get<int>()),
             input.at(2), input.at(3), input.at(4)};
    }
  }
  return recipe;
}

Json legend_json(const Legend& legend) {
  Json json{{"backdrop", legend.backdrop}, {"states", legend.states}, {"gauges", legend.gauges},
            {"kinds", legend.kinds},       {"cues", Json::array()},   {"readouts", Json::array()}};
  for (const Cue& cue : legend.cues) {
    json["cues"].push_back({{"sense", cue.sense}, {"name", cue.name}});
  }
  for (const Readout& readout : legend.readouts) {
    json["readouts"].push_back({{"title", readout.title},
                                {"labels", readout.labels},
                                {"full", readout.full},
                                {"scale", readout.scale}});
  }
  return json;
}

int number_below(const Json& json, int low, int end) {
  const int number = json;
  return number >= low && number < end
             ? number
             : throw std::out_of_range("its legend holds a number out of range");
}

Legend legend_from(const Json& json) {
  Legend legend{static_cast<Backdrop>(number_below(json.at("backdrop"), 0, backdrop_count)),
                json.at("states"),
                json.at("gauges"),
                json.at("kinds"),
                {},
                {}};
  for (const Json& cue : json.at("cues")) {
    legend.cues.push_back(
        {static_cast<Sense>(number_below(cue.at("sense"), 0, sense_count)), cue.at("name")});
  }
  for (const Json& readout : json.at("readouts")) {
    legend.readouts.push_back({readout.at("title"), readout.at("labels"),
                               number_below(readout.at("full"), 1, INT32_MAX),
                               number_below(readout.at("scale"), 1, INT32_MAX)});
  }
  return legend;
}

Replay replay_from(const Json& json) {
  Replay replay;
  replay.recipe = recipe_from(json.at("recipe"));
  json.at("title").get_to(replay.title);
  json.at("ending").get_to(replay.ending);
  replay.legend = legend_from(json.at("legend"));
  for (const Json& scene : json.at("scenes")) {
    replay.scenes.push_back(scene_from(scene.get<std::vector<std::int32_t>>(), replay.legend));
  }
  for (const Json& checksum : json.at("checksums")) {
    replay.checksums.push_back(std::stoull(checksum.get<std::string>(), nullptr, 16));
  }
  if (replay.scenes.empty() || replay.scenes.size() != replay.checksums.size()) {
    throw std::out_of_range("its parts do not fit together");
  }
  return replay;
}

}  // namespace

std::string replay_text(const Replay& replay) {
  Json json{{"format", format},
            {"recipe", recipe_json(replay.recipe)},
            {"title", replay.title},
            {"ending", replay.ending},
            {"legend", legend_json(replay.legend)}};
  for (const Scene& scene : replay.scenes) {
    json["scenes"].push_back(numbers_of(scene));
  }
  for (const std::uint64_t checksum : replay.checksums) {
    json["checksums"].push_back(hex_text(checksum));
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Replay parse_replay(std::string_view text, const Place& place) {
  int stored_format = 0;
  try {
    expect_few(text, "[{\"", 1, "brackets and quotes");
    Json json = Json::parse(text);
    each_real(json, [](Json&) { throw std::out_of_range("it holds a number that is not whole"); });
    json.at("format").get_to(stored_format);
    if (stored_format <= format) {
      return replay_from(json);
    }
  } catch (const std::exception& error) {
    throw damaged(place, error);
  }
  throw newer_format(place, "replay", stored_format, format);
}

void save_replay(const std::filesystem::path& path, const Replay& replay) {
  write_file(path, compress(replay_text(replay)));
}

Replay load_replay(const std::filesystem::path& path) {
  const std::string packed = read_file(path, largest_unpacked);
  std::string text;
  try {
    text = decompress(packed, largest_unpacked);
  } catch (const std::runtime_error& error) {
    throw damaged({path.string()}, error);
  }
  return parse_replay(text, {path.string()});
}

}  // namespace brood
