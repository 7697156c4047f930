#include "sim/picture/sprite_art.hpp"

#include <array>

namespace brood {
namespace {

// clang-format off
constexpr std::array<SpriteArt, sprite_count> gallery{{
    // hero
    {Turning::mirrored, 12, 2,
     "....kkkk...." "....kkkk...."
     "...kaaaak..." "...kaaaak..."
     "..kaAAAAak.." "..kaAAAAak.."
     "..kaAssssk.." "..kaAssssk.."
     "..kaAsksks.." "..kaAsksks.."
     "...kassssk.." "...kassssk.."
     "..kbBBBBbk.." "..kbBBBBbk.."
     ".kbBBggBBbk." ".kbBBggBBbk."
     ".ksbBBBBbsk." ".ksbBBBBbsk."
     "..kbeeeebk.." "..kbeeeebk.."
     "..keekkeek.." "...keeeek..."
     "..kkk..kkk.." "...kkkkkk..."},
    // bat
    {Turning::mirrored, 14, 2,
     ".k..........k." ".............."
     "kVk..k..k..kVk" ".....k..k....."
     "kVVkkvkkvkkVVk" "....kvkkvk...."
     "kvVVvVVVVvVVvk" "..kkvVVVVvkk.."
     ".kvVvyVVyvVvk." ".kVVvyVVyvVVk."
     "..kkvVVVVvkk.." "kVVvvVVVVvvVVk"
     "....kwvvwk...." "kVvkkwvvwkkvVk"
     ".....kkkk....." ".kk..kkkk..kk."},
    // guard
    {Turning::mirrored, 14, 2,
     "..w........w.." "..w........w.."
     "..ww.kkkk.ww.." "..ww.kkkk.ww.."
     "...wkRRRRkw..." "...wkRRRRkw..."
     "...kRRRRRRk..." "...kRRRRRRk..."
     "...kRRyRRyk..." "...kRRyRRyk..."
     "..kkrRRRRRkk.." "..kkrRRRRRkk.."
     ".kRRrwkwkwRRk." ".kRRrwkwkwRRk."
     "kRRrrrrrrrrRRk" "kRRrrrrrrrrRRk"
     "kRrkaAAAAakrRk" "kRrkaAAAAakrRk"
     ".kkkaAggAakkk." ".kkkaAggAakkk."
     "...kaaaaaak..." "...kaaaaaak..."
     "...krrkkrrk..." "....krrrrk...."
     "...kkk..kkk..." "....kkkkkk...."},
    // stalker
    {Turning::mirrored, 14, 2,
     ".......k..k..." ".......k..k..."
     "......kNkkNk.." "......kNkkNk.."
     ".k....kNNNNNk." "......kNNNNNk."
     "kNk.kkNNyNyNNk" ".k..kkNNyNyNNk"
     "kNkkNNnNNNNNNk" "kNkkNNnNNNNNNk"
     ".kNNNNNnnwkwk." "kNNNNNNnnwkwk."
     ".knNNNNNnnnk.." ".knNNNNNnnnk.."
     "..knnnnnnnk..." "..knnnnnnnk..."
     ".knkknk.knkk.." "..knknkknkk..."
     ".kk..kk..kwk.." "...kkkk.kwk..."},
    // bones
    {Turning::mirrored, 12, 1,
     "......kkkk.."
     ".k...kwwwwk."
     "kwk.kwkwkwk."
     ".kwkkwwwwwk."
     "k.kwkkwkwk.."
     "wkkkwkkkk.r."
     "kwwwwwkrrrr."
     ".kkkkk..r..."},
    // gem
    {Turning::none, 9, 2,
     "..kkkkk.." "..kkkkk.."
     ".kCWCCck." ".kCCWCck."
     "kCWCCCcck" "kCCWWCcck"
     "kcccccbbk" "kcccWcbbk"
     ".kCCCcbk." ".kCCCcbk."
     "..kCcbk.." "..kCcbk.."
     "...kck..." "...kck..."
     "....k...." "....k...."},
    // shells
    {Turning::none, 10, 1,
     ".k..k..k.."
     "kRkkRkkRk."
     "kRkkRkkRk."
     "kgkkgkkgkk"
     "kEEEEEEEEk"
     "keegggeeek"
     "keeeeeeeek"
     "kkkkkkkkkk"},
    // exit_shut
    {Turning::none, 14, 1,
     "aaaaaaaaaaaaaa"
     "akkkkkkkkkkkka"
     "akEEeEEeEEeEka"
     "akEEeEEeEEeEka"
     "akaaaaaaaaaaka"
     "akEEeEggEEeEka"
     "akEEegkkgEeEka"
     "akEEeggggEeEka"
     "akEEegkggEeEka"
     "akaaaaaaaaaaka"
     "akEEeEEeEEeEka"
     "akEEeEEeEEeEka"
     "akkkkkkkkkkkka"
     "aaaaaaaaaaaaaa"},
    // exit_open
    {Turning::none, 14, 1,
     "gggggggggggggg"
     "gkkkkkkkkkkkkg"
     "gkyyyyyyyyyykg"
     "gkggggggggggkg"
     "gkkkkkkkkkkkkg"
     "gkkggggggggkkg"
     "gkkEEEEEEEEkkg"
     "gkkkkkkkkkkkkg"
     "gkkkEEEEEEkkkg"
     "gkkkeeeeeekkkg"
     "gkkkkkkkkkkkkg"
     "gkkkkeeeekkkkg"
     "gkkkkkkkkkkkkg"
     "gggggggggggggg"},
    // bolt
    {Turning::rotated, 7, 1,
     "......."
     "ggyyWWW"
     "......."},
    // spit
    {Turning::none, 5, 1,
     ".nNn."
     "nNyNn"
     "NyWyN"
     "nNyNn"
     ".nNn."},
    // marauder
    {Turning::rotated, 13, 2,
     ".kkk........." ".kkk........."
     "kRRRkkk......" "kRRRkkk......"
     ".krRRRRk....." ".krRRRRk....."
     "..krrRRRkk..." "..krrRRRkk..."
     ".okarrrRRRkk." "oykarrrRRRkk."
     "oykAAryyrRRWk" ".okAAryyrRRWk"
     ".okarrrRRRkk." "oykarrrRRRkk."
     "..krrRRRkk..." "..krrRRRkk..."
     ".krRRRRk....." ".krRRRRk....."
     "kRRRkkk......" "kRRRkkk......"
     ".kkk........." ".kkk........."},
    // trader
    {Turning::rotated, 13, 2,
     "..kkkk......." "..kkkk......."
     ".kBBBBk......" ".kBBBBk......"
     "..kbBBBkk...." "..kbBBBkk...."
     ".okkAAAAAkk.." "oykkAAAAAkk.."
     "oykAAAACCAAk." ".okAAAACCAAk."
     ".okAAAACCAAWk" "oykAAAACCAAWk"
     "oykAAAACCAAk." ".okAAAACCAAk."
     ".okkAAAAAkk.." "oykkAAAAAkk.."
     "..kbBBBkk...." "..kbBBBkk...."
     ".kBBBBk......" ".kBBBBk......"
     "..kkkk......." "..kkkk......."},
    // freighter
    {Turning::rotated, 13, 2,
     "..kkkkkkkk..." "..kkkkkkkk..."
     ".okgEkgEkakk." "oykgEkgEkakk."
     "oykgEkgEkaAAk" ".okgEkgEkaAAk"
     ".okaaaaaaaCAk" "oykaaaaaaaCAk"
     "..kAAAAAAACAk" "..kAAAAAAACAk"
     ".okaaaaaaaCAk" "oykaaaaaaaCAk"
     "oykgEkgEkaAAk" ".okgEkgEkaAAk"
     ".okgEkgEkakk." "oykgEkgEkakk."
     "..kkkkkkkk..." "..kkkkkkkk..."},
    // mine
    {Turning::none, 21, 1,
     "........oEEEE........"
     ".....ooooooEEEEE....."
     "....oooooooEEEEEE...."
     "...oooooooooEEEEEe..."
     "..ooooooooooEeEEEEe.."
     ".oooooeoooooeeeEEEee."
     ".ooooeeeooooEeEEEEee."
     ".oooeeeeeoooEEEEEEee."
     "EEoooeeeoooEEEEEEEeee"
     "EEooooeooooEEEEEEEeee"
     "EEEEoooooEEEEEEEEEeee"
     "EEEEEEEEEEEEeeeEEeeee"
     "EEEEEEEEEEEeeeeeEeeee"
     ".EEEEEEEEEEeeeeeeeee."
     ".EEEEEeEEEEeeeekeeee."
     ".EEEEeeeEEEEeekeeeee."
     "..EEEEeEEEEEEeeeeee.."
     "...eEEEEEEEeeeeeee..."
     "....eeeeeeeeeeeee...."
     ".....eeeeeeeeeee....."
     "........eeeee........"},
    // market
    {Turning::none, 29, 1,
     "............NNNNN............"
     "..........BBNNNNNNB.........."
     "........BBBBBNNNBBBBb........"
     ".......BBBBBBBBBBBBBbb......."
     ".......BBBBBBBBBBBBBBb......."
     "......BBBBBBBBBBBBBBBbbEEEEE."
     "......BBBBBBBBBBNBBBBbb..EEEE"
     ".....BBBBBBBBBNNNNNBBbbb.EEE."
     ".....BBBBBBBBNNNNNNBBbbbEEE.."
     "....gBBBBBBBNNNNNNBBbbbEE...."
     "..gggNNBBBBBNNNNNNBBbEEb....."
     ".ggg.NNNBBBBBNNNBBEEbbbb....."
     "gggg..NBBBBBBBgggBBbbbb......"
     ".ggggggggggggBBBBBbbbbb......"
     ".......BBBBBBBBBBbbbbb......."
     ".......bbBBBBBbbnbbbbb......."
     "........bbbbbbnnnnnbb........"
     "..........bbbnnnnnn.........."
     "............nnnnn............"},
    // bullet
    {Turning::rotated, 5, 1,
     "..oy."
     "ooyWW"
     "..oy."},
    // corsair
    {Turning::rotated, 13, 2,
     "....kkkkkk..." "....kkkkkk..."
     "..kkVVVVVVWk." "..kkVVVVVVWk."
     ".kvVVkkkkkk.." ".kvVVkkkkkk.."
     ".kvvVVk......" ".kvvVVk......"
     ".okavvVVkk..." "oykavvVVkk..."
     "oykAAvNNVVk.." ".okAAvNNVVk.."
     ".okavvVVkk..." "oykavvVVkk..."
     ".kvvVVk......" ".kvvVVk......"
     ".kvVVkkkkkk.." ".kvVVkkkkkk.."
     "..kkVVVVVVWk." "..kkVVVVVVWk."
     "....kkkkkk..." "....kkkkkk..."},
    // eater
    {Turning::rotated, 13, 2,
     "...kkkkk....." "...kkkkk....."
     "..kCCCCCkk..." "..kCCCCCkk..."
     ".kCCCCCCCCkk." ".kCCCCCCCCk.."
     "kcCCCWkCCWkWk" "kcCCCWkCCCCk."
     "kcCCCCCCkk..." "kcCCCCCCCCCCk"
     "kccCCCkk....." "kccCCCCWCWCWk"
     "kccCCkr......" "kccCCkkkkkkkk"
     "kccCCCkk....." "kccCCCCWCWCWk"
     "kcCCCCCCkk..." "kcCCCCCCCCCCk"
     "kcCCCWkCCWkWk" "kcCCCWkCCCck."
     ".kcccccccckk." ".kcccccccck.."
     "..kccccckk..." "..kccccckk..."
     "...kkkkk....." "...kkkkk....."},
    // ghost
    {Turning::mirrored, 12, 2,
     "....uuTT...." "....uuTT...."
     "..uuTTTTTT.." "..uuTTTTTT.."
     ".uTTTTTTTTt." ".uTTTTTTTTt."
     ".uTTkkTTkkt." ".uTTkkTTkkt."
     "uTTTkyTTkyTt" "uTTTkyTTkyTt"
     "uTTTTTTTTTTt" "uTTTTTTTTTTt"
     "uTTTTkkkkTTt" "uTTTTkkkkTTt"
     ".TTTTTkkTTt." ".TTTTTkkTTt."
     ".TTTTTTTTtt." ".TTTTTTTTtt."
     "tTTTTTTttt.." "..TTTTTttt.."
     ".ttTTttt...." "tTTTtttt...."
     "...tt......." ".ttt........"},
    // scared_ghost
    {Turning::mirrored, 12, 2,
     "....bbbb...." "....bbbb...."
     "..bb....bb.." "..bb....bb.."
     ".b........b." ".b........b."
     ".b..WW..WWb." ".b..WW..WWb."
     "b...WW..WW.b" "b...WW..WW.b"
     "b..........b" "b..........b"
     "b....CCCC..b" "b....CCCC..b"
     ".b..C....Cb." ".b..C....Cb."
     ".b........b." ".b........b."
     "b.......bb.." "..b.....bb.."
     ".bb..bbb...." "bb..bbbb...."
     "...bb......." ".bbb........"},
    // dot
    {Turning::none, 2, 1,
     "ww"
     "ww"},
    // pill
    {Turning::none, 7, 2,
     "..ggg.." "......."
     ".gyyyg." "..ggg.."
     "gyWWyyg" ".gWyyg."
     "gyWyyyg" ".gyyyg."
     "gyyyyyg" ".gyyyg."
     ".gyyyg." "..ggg.."
     "..ggg.." "......."},
    // tank
    {Turning::rotated, 13, 2,
     "kkkkkkkkkkkkk" "kkkkkkkkkkkkk"
     "kakakakakakak" "kkakakakakakk"
     "kkkkkkkkkkkkk" "kkkkkkkkkkkkk"
     ".kttTTTTTTTk." ".kttTTTTTTTk."
     ".ktkTTTTTTTyk" ".ktkTTTTTTTyk"
     ".kttTTTTTTTTk" ".kttTTTTTTTTk"
     ".ktkTTTTTTTTk" ".ktkTTTTTTTTk"
     ".kttTTTTTTTTk" ".kttTTTTTTTTk"
     ".ktkTTTTTTTyk" ".ktkTTTTTTTyk"
     ".kttttttttttk" ".kttttttttttk"
     "kkkkkkkkkkkkk" "kkkkkkkkkkkkk"
     "kakakakakakak" "kkakakakakakk"
     "kkkkkkkkkkkkk" "kkkkkkkkkkkkk"},
    // lamp
    {Turning::none, 7, 1,
     "..kkk.."
     ".kyWyk."
     ".kWWWk."
     ".kyWyk."
     "..kak.."
     "..kak.."
     "..kak.."
     ".kaaak."
     ".kkkkk."},
    // beacon
    {Turning::none, 9, 2,
     "kAkkkkk.." "kAkkk...."
     "kAuuTTTkk" "kAuuTkkk."
     "kAuTTTTtk" "kAuTTTTtk"
     "kATTTttk." "kATTTTttk"
     "kAkkkkk.." "kAkkkttk."
     "kAk......" "kAk..kk.."
     "kAk......" "kAk......"
     "kAk......" "kAk......"
     "kyWk....." "kyWk....."
     "kkkk....." "kkkk....."},
    // alien
    {Turning::mirrored, 9, 2,
     ".u.....u." "..u...u.."
     "..k...k.." "..k...k.."
     ".kuuuTTk." ".kuuuTTk."
     "kuTWWWTTk" "kuTWWWTTk"
     "kTTWkkTtk" "kTTWkkTtk"
     "kTTWWWTtk" "kTTWWWTtk"
     ".kTTTttk." ".kTTTttk."
     ".ktktktk." ".ktktktk."
     ".k..k..k." "..k.k.k.."},
    // egg
    {Turning::none, 7, 1,
     "..kkk.."
     ".kwwwk."
     "kwTwwwk"
     "kwwwTwk"
     "kwTwwwk"
     "kwwwTwk"
     ".kkkkk."},
    // husk
    {Turning::none, 9, 1,
     "..k.k.k.."
     ".ktktktk."
     "kttwtwttk"
     ".kkkkkkk."},
    // vent
    {Turning::none, 11, 1,
     "...vvvvv..."
     ".vvkkkkkvv."
     "vkkkkkkkkkv"
     ".vvkkkkkvv."
     "...vvvvv..."},
    // crystal
    {Turning::none, 5, 1,
     "..W.."
     ".uuT."
     ".uTT."
     "uuTTt"
     "uTTtt"
     ".Ttt."
     ".kkk."},
    // speeder
    {Turning::rotated, 17, 2,
     "................." "................."
     "..kkk............" "..kkk............"
     ".kRRRk...kkk....." ".kRRRk...kkk....."
     "..kRRRkkkCCCkk..." "..kRRRkkkCCCkk..."
     ".okAAAAAACCCAAkk." "oykAAAAAACCCAAkk."
     "yykaAAAAAAAAAAAWk" ".okaAAAAAAAAAAAWk"
     ".okaaRRRRRRaaakk." "oykaaRRRRRRaaakk."
     "...kkkkkkkkkkk..." "...kkkkkkkkkkk..."
     "................." "................."},
    // fly
    {Turning::mirrored, 5, 2,
     "CC.CC" "....."
     ".kak." "CkakC"
     "kaakR" "kaakR"
     ".k.k." ".k.k."},
    // spider
    {Turning::none, 13, 2,
     "..t.......t.." ".t.........t."
     ".t.t.kkk.t.t." "t.tt.kkk.tt.t"
     "t...kTTTk...t" "....kTTTk...."
     "..ttTuuuTtt.." ".tttTuuuTttt."
     ".t.kTTTTTk.t." "t..kTTTTTk..t"
     "t..tkyTykt..t" "..ttkyTyktt.."
     "..t..kkk..t.." ".t...kkk...t."
     ".t.........t." "..t.......t.."},
    // beetle
    {Turning::rotated, 13, 2,
     "..t..t..t...." "...t.t.t....."
     "...t.t.t....t" "...t.t.t...t."
     ".kkkktkkk..t." ".kkkktkkk..t."
     "kuuuTkTTkkk.." "kuuuTkTTkkk.."
     "kuTTTTTTTuuk." "kuTTTTTTTuuk."
     "kTTTtkTtkkk.." "kTTTtkTtkkk.."
     ".kkkktkkk..t." ".kkkktkkk..t."
     "...t.t.t....t" "...t.t.t...t."
     "..t..t..t...." "...t.t.t....."},
    // turret
    {Turning::rotated, 19, 1,
     ".......kkkkk......."
     "......kuuuuTk......"
     "......kuuuuukkkkkkk"
     "......kuuWuuAAAAAAk"
     "......kuuuuukkkkkkk"
     "......kTTTTTk......"
     ".......kkkkk......."},
}};
// clang-format on

}  // namespace

const SpriteArt& art_of(Sprite sprite) { return gallery[static_cast<std::size_t>(sprite)]; }

std::optional<Colour> SpriteArt::at(int frame, Point p, Hue tint) const {
  if (p.x < 0 || p.y < 0 || p.x >= width || p.y >= height()) {
    return std::nullopt;
  }
  const char pixel = pixels[(p.y * frames + frame % frames) * width + p.x];
  if (pixel == '.') {
    return std::nullopt;
  }
  constexpr std::string_view letters = "kWwaAseErRogynNcCbBvVtTu";
  const std::array<Colour, letters.size()> colours{colour(Hue::indigo, 1),  white,
                                                   colour(Hue::bone, 12),   colour(Hue::stone, 8),
                                                   colour(Hue::stone, 13),  colour(Hue::skin, 10),
                                                   colour(Hue::earth, 5),   colour(Hue::earth, 9),
                                                   colour(Hue::red, 6),     colour(Hue::red, 10),
                                                   colour(Hue::orange, 10), colour(Hue::gold, 9),
                                                   colour(Hue::gold, 13),   colour(Hue::green, 5),
                                                   colour(Hue::green, 10),  colour(Hue::cyan, 8),
                                                   colour(Hue::cyan, 12),   colour(Hue::blue, 6),
                                                   colour(Hue::blue, 11),   colour(Hue::violet, 7),
                                                   colour(Hue::violet, 11), colour(tint, 6),
                                                   colour(tint, 10),        colour(tint, 13)};
  return colours.at(letters.find(pixel));
}

}  // namespace brood
