// A small real game, into which a test puts what it needs.
#pragma once

#include "tests/support/process.hpp"

namespace brood::test {

/// A game whose score rises with `x`. Its `misdeed`, in Lua, comes first; `spawns` counts its
/// starts.
inline void write_game(const Scratch& scratch, const std::string& misdeed,
                       const std::string& keys = "") {
  scratch.write("game.lua", R"lua(
    io.open("spawns", "a"):write("."):close()
    print('Engine 1.0\n{"log": "ready"}')
    for line in io.lines() do
      local request = require("dkjson").decode(line)
      local id, x, seed = request.id, request.genes.x, request.seed
      local score = x + seed % 7
      )lua" + misdeed + R"lua(
      print(('{"id":%d,"metrics":{"score":%s,"won":true}}'):format(id, score))
      io.flush()
    end)lua");
  scratch.write("game.toml",
                "budget = 400\nholdout = 20\ngoal.maximize = 'score'\ngenes.x = {min = 0, max = "
                "100, default = 10}\n"
                "[game]\ncommand = ['lua5.4', 'game.lua', 'marker" +
                    scratch.path().filename().string() + "']\n" + keys);
}

inline bool game_is_running(const Scratch& scratch) {
  return shell(scratch, "pgrep -f '[m]arker" + scratch.path().filename().string() + "'").status ==
         0;
}

}  // namespace brood::test
