#include "core/files.hpp"
#include "games/gomoku/positions.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/bots.hpp"
#include "games/gomoku/rules/save.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace fourcade::gomoku {
namespace {

using test::error_of;

const std::string header = "Piskvorky 15x15, 11:11, 0\n";
const std::string psq = header + "8,8,0\n9,7,120\n8,6,3400\n";
const std::string sgf = "(;FF[4]GM[4]SZ[15]\n;B[hh];W[ig]\n;B[hf])\n";
constexpr std::string_view their_moves = "h8i9h10";

Record read(std::string_view bytes) {
    return read_record(bytes, "game");
}

std::string moves_in(std::string_view bytes) {
    return move_string(read(bytes).match);
}

std::string fault_in(std::string_view bytes, std::string_view name = "game") {
    return error_of([&] { read_record(bytes, name); });
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string changed;
    for (const char byte : text) {
        changed += byte == '\n' ? end : std::string_view(&byte, 1);
    }
    return changed;
}

std::string in_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes;
    for (const char byte : ascii) {
        bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
    }
    return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

TEST_CASE("every format is read whatever its encoding, line ends and padding") {
    for (const std::string& text : {psq, sgf, std::string("h8 i9\nh10\n")}) {
        const std::string windows = with_line_ends(text, "\r\n");
        for (const std::string& bytes :
             {text, windows, with_line_ends(text, "\r"), with_line_ends(text, " \t\n\n"),
              "\xEF\xBB\xBF" + windows, "\xFF\xFE" + in_utf16(windows, false),
              "\xFE\xFF" + in_utf16(text, true), in_utf16(text, false), "\n  " + text,
              text.substr(0, text.size() - 1), windows + "\x1A", text + std::string(9, '\0')}) {
            CHECK(moves_in(bytes) == their_moves);
        }
    }
}

TEST_CASE("an empty file is a fault, but a game without moves is not") {
    CHECK(fault_in(" \r\n") == "game: it is empty");
    CHECK(open_record("").match == Match());
    for (const std::string& text : {write_psq(Record()), write_sgf(Record()), write_moves(Record())}) {
        CHECK(read(text).match == Match());
    }
}

TEST_CASE("the contents decide the format, not the name") {
    CHECK(move_string(read_record(psq, "a.sgf").match) == their_moves);
    CHECK(move_string(read_record(sgf, "a.PSQ").match) == their_moves);
}

TEST_CASE("a .psq gives its times, and may lack them") {
    CHECK(read(psq).times == std::vector{0, 120, 3400});
    CHECK(moves_in(header + "8,8\n9, 7,\n8,6,5\n") == their_moves);
    CHECK(read("piskvorky 20x20\n20,1").match.moves() == std::vector{Spot{19, 0}});
}

TEST_CASE("a .psq trailer gives the names and the rule, and is never taken for a move") {
    for (const std::string trailer :
         {"-1", "0", "15", "-2", "1,Renju", "AI1000.zip\n2048.exe\n0", "Ann, 2nd dan\nBo"}) {
        CHECK(moves_in(psq + trailer) == their_moves);
    }
    const Record judged = read(psq + "A.zip\nB.zip\n-1\n2,Renju\n");
    CHECK(judged.black == "A.zip");
    CHECK(judged.white == "B.zip");
    CHECK(judged.match.setup().rule == Rule::renju);
    CHECK(read(psq + "-1\n0,Standard\n").black.empty());
    CHECK(read("Piskvorky 15x15, 7:7, 1\n8,8,0\nA\nB\n0\n").black == "B");
}

TEST_CASE("an old .rec has two names, and counts from 0 on 20x20") {
    const Record record = read_record("Ann\r\nBo\r\n0,0,5\r\n19,19,7\r\n", "OLD.REC");
    CHECK(move_string(record.match) == "a20t1");
    CHECK(record.white == "Bo");
    CHECK(fault_in("1,1,0\n2,2,0", "a.rec") == "a.rec: line 1: expected the two players' names, a line each");
}

TEST_CASE("a wrong .psq names the line and the cause, and is never silently cut short") {
    for (const std::string damaged :
         {"7,x,0", "7;7;0", "7 7 0", "7.7.0", "7,", "7,7,0,0", "x,7,0", "1,x", "oops\n7,7,0"}) {
        CHECK(
            fault_in(psq + damaged + "\n-1\n").starts_with("game: line 5: expected a move such as 8,8,0 at"));
    }
    CHECK(fault_in(psq + "\n8,8,0") == "game: line 6: move 4: 8,8 is already taken");
    CHECK(fault_in(psq + "16,1,0") == "game: line 5: move 4: 16,1 is off the 15x15 board");
    CHECK(fault_in(psq + "4294967297,1") == "game: line 5: move 4: 4294967297,1 is off the 15x15 board");
    CHECK(fault_in("Piskvorky 20x15, 0:0, 0") ==
          "game: line 1: the board is 20x15, but must be square and from 5 to 26 points wide");
    CHECK(fault_in("8,8,0", "a.psq").starts_with("a.psq: line 1: expected a header"));
}

TEST_CASE("move strings are read as people write them") {
    for (const std::string_view text : {"H8I9H10", "h8, i9, h10.", "1. h8 2. i9 3. h10", "1)h8 2)i9 3)h10",
                                        "h8-i9-h10", "\"h8i9h10\"", "h8\xC2\xA0i9;h10", "15X15 h8i9h10"}) {
        CHECK(move_string(open_record(text).match) == their_moves);
    }
    CHECK(read("20x20 t20").match.moves() == std::vector{Spot{19, 0}});
    CHECK(fault_in("h8\ni9 hello") == "game: line 2: move 3: expected a point such as h8 at \"hello\"");
    CHECK(fault_in("h8k17") ==
          "game: line 1: move 2: k17 is off the 15x15 board; name a larger one first, as in \"20x20 k10\"");
    CHECK(error_of([] { open_record("missing.sgf"); }).starts_with("missing.sgf: cannot be read"));
}

TEST_CASE("the rule is the one asked for, or the record's, or the one that fits the game") {
    CHECK(read(six_in_a_row).match.result() == Result::black);
    CHECK(read(std::string(six_in_a_row) + "o15").match.setup().rule == Rule::standard);
    CHECK(read("(;RU[4])").match.setup().rule == Rule::renju);
    CHECK(read_record("(;RU[Renju])", "game", Rule::standard).match.setup().rule == Rule::standard);
    CHECK(read("(;RE[W+]AB[ah:ch][eh:fh];B[dh])").match.result() == Result::white);
    CHECK(fault_in(std::string(black_wins) + "a1") ==
          "game: line 1: move 10: a1 comes after the end of the game");
}

TEST_CASE("a foul loses as a record's last move, and lapses if White plays on") {
    const std::string fouled = "f8a1g8c1h9e1h10g1h8";
    CHECK(open_record(fouled, Rule::renju).match.ending() == Ending::foul);
    const Match lapsed = open_record(fouled + "a15b15", Rule::renju).match;
    CHECK(!lapsed.result());
    CHECK(lapsed.board() == replay(fouled + "a15b15").board());
    CHECK(lapsed.to_move() == Side::white);
}

TEST_CASE("of an SGF game the main line is read, past variations, comments and unknown properties") {
    for (const std::string_view text :
         {"(;B[hh](;W[ig](;B[hf])(;B[aa]))(;W[hh]))",
          "Dear Bo (hello),\n( ;GM[1]XY[a][b];B[hh]\n;W [ig];B[hf];)Bye",
          R"((;C[a \] ;B[aa\] ) \\];B[hh]LB[aa:x];W[ig];B[hf]))", "(;SiZe[15];Black[hh];White[IG];b[hf])",
          "(;SZ[15:15];B[hh];W[ig];B[hf];W[];B[tt])"}) {
        CHECK(moves_in(text) == their_moves);
    }
    CHECK(moves_in("(;SZ[20];B[tt])") == "t1");
}

TEST_CASE("an SGF result counts only where the board has none") {
    CHECK(read("(;RE[W+Resign];B[hh])").match.ending() == Ending::resignation);
    CHECK(read("(;RE[B+T];B[hh])").match.ending() == Ending::time);
    CHECK(read("(;RE[B+1];B[hh])").match.result() == Result::black);
    CHECK(read("(;RE[0];B[hh])").match.result() == Result::draw);
    CHECK(!read("(;RE[?];B[hh])").match.result());
    CHECK(read("(;RE[W+]AB[aa:da];B[ea])").match.result() == Result::black);
}

TEST_CASE("set-up stones become moves where they can, and stay set up where they cannot") {
    CHECK(moves_in("(;AB[hh][hf]AW[ig])") == their_moves);
    CHECK(moves_in("(;AB[hh][aa]AW[ig];AE[aa];B[hf])") == their_moves);
    CHECK(read("(;AB[aa:ba]PL[W])").match == with_stones(Rule::freestyle, "a15b15", "", Side::white));
    CHECK(read("(;W[hh])").match.board().at(point("h8")) == Side::white);
    CHECK(read("(;B[hh];W[];B[ii])").match.board() == with_stones(Rule::freestyle, "h8i7").board());
    CHECK(read("(;AW[aa:ea])").match.result() == Result::white);

    const Record handicap = read("(;AB[aa][cc][ee];W[hh];B[ii])");
    CHECK(read(write_sgf(handicap)).match == handicap.match);
    CHECK(test::mentions(error_of([&] { write_psq(handicap); }), "use .sgf"));
    CHECK(test::mentions(error_of([&] { write_moves(handicap); }), "use .sgf"));
}

TEST_CASE("SGF keeps how many stones were the opening's, and a wrong count does no harm") {
    CHECK(read(write_sgf({.match = replay(black_wins), .opening_stones = 5})).opening_stones == 5);
    CHECK(read("(;OS[9];B[hh];W[ii])").opening_stones == 2);
    CHECK(read("(;OS[-1];B[hh])").opening_stones == 0);
    CHECK(read("(;OS[Linux];B[hh])").opening_stones == 0);
}

TEST_CASE("a legacy encoding's second bytes neither end a comment nor swallow a move") {
    // Shift JIS and GBK characters that end in a backslash or a bracket, half-width kana, and Latin-1.
    for (const std::string& comment :
         std::vector<std::string>{"\x95\x5C", "\x83\x5D x", "\xB1\x95\x5C", "\xD5\x5C\xD5\x5D", "caf\xE9"}) {
        for (const std::string& declared :
             std::vector<std::string>{"", "CA[Shift_JIS]", "CA[gb2312]", "CA[UTF-8]"}) {
            CHECK(moves_in(fmt::format("(;{};B[hh];W[ig]C[{}];B[hf])", declared, comment)) == their_moves);
        }
    }
    CHECK(read("(;PB[Jos\xE9]PW[Bo])").black == "José");
    CHECK(fault_in("(;B[hh]C[caf\xE9];W[9])") == "game: line 1: expected a point such as hh at \"9\"");
}

TEST_CASE("any game of an SGF collection can be read, and a damaged one spoils none before it") {
    const std::string collection = sgf + "(;SZ[19];B[aa])\n(;B[cc]oops";
    CHECK(moves_in(collection) == their_moves);
    CHECK(read(collection).games == 3);
    CHECK(move_string(read_record(collection, "game", {}, 2).match) == "a19");
    CHECK(error_of([&] {
              read_record(collection, "game", {}, 3);
          }).starts_with("game: line 5: expected a property"));
    CHECK(error_of([] { read_record(sgf + sgf, "game", {}, 3); }) == "game: there is no game 3; it holds 2");
    CHECK(error_of([] { read_record(psq, "game", {}, 2); }) == "game: there is no game 2; it holds 1");
}

TEST_CASE("a wrong SGF file names the line and the cause") {
    CHECK(fault_in("(;C[a\nb];B[hh]\n;W[hh])") == "game: line 3: move 2: W[hh] is already taken");
    CHECK(fault_in("(;B[hh]\n;B[ii])") == "game: line 2: move 2: Black plays twice in a row");
    CHECK(fault_in("(;\nAB[pp])") == "game: line 2: AB[pp] is off the 15x15 board");
    CHECK(fault_in("(;\nC[open\n\n") == "game: line 2: this [ is never closed");
    CHECK(fault_in("(;B[hh]\n(;W[aa])") == "game: line 2: the file ends before the game's closing )");
    CHECK(fault_in("(;SZ[big])") == "game: line 1: expected a board size at \"big\"");
    CHECK(fault_in("h8", "a.sgf") == "a.sgf: line 1: expected a game that starts with \"(;\"");
}

TEST_CASE("the limits are met exactly, and refused past that") {
    const auto nested = [](std::size_t depth) { return repeated("(;", depth) + repeated(")", depth); };
    CHECK(fault_in(nested(max_sgf_depth)) == "no error");
    CHECK(fault_in(nested(max_sgf_depth + 1)) == "game: line 1: variations are nested more than 1000 deep");
    CHECK(fault_in("(;AB" + repeated("[aa]", max_record_entries) + ")") == "no error");
    CHECK(fault_in("(;AB" + repeated("[aa:oo]", 9) + ")") == "game: line 1: more than 2000 stones and moves");
    CHECK(fault_in(header + repeated("x\n", max_record_entries)) == "game: line 2001: more than 2000 lines");
    const std::string huge(max_record_bytes + 1, ' ');
    CHECK(fault_in(huge) == "game: larger than the limit of 16 MB");
    const test::ScratchFolder folder;
    CHECK(error_of([&] { read_record_file(folder.write("a.sgf", huge)); }).ends_with("limit of 16 MB"));
}

TEST_CASE("a player's name stays a name") {
    for (const std::string& name :
         std::vector<std::string>{"a];B[aa", "back\\", ")(;W[bb])", "玩家 Ż", "Smith, J.", "Piskvorky 9x9"}) {
        const Record record{replay(their_moves), name, name};
        for (const std::string& text : {write_sgf(record), write_psq(record)}) {
            CHECK(read(text).match == record.match);
            CHECK(read(text).black == name);
            CHECK(read(text).white == name);
        }
    }
    for (const std::string& name :
         std::vector<std::string>{"1,1", "7", "1,Renju", "2 3", "x\n1,1,0", "Ann;12345"}) {
        const Record back = read(write_psq({replay(their_moves), name, "Bo"}));
        CHECK(back.match == replay(their_moves));
        CHECK(back.white == "Bo");
    }
    CHECK(read("(;PB[a\x1B[2J\nb])").black == "a [2J b");
}

TEST_CASE("the writers give the usual forms, chosen by the file's ending") {
    const test::ScratchFolder folder;
    const auto written = [&folder](const std::string& name) {
        write_record_file(folder.path() + "/" + name, read(psq));
        return read_file(folder.path() + "/" + name);
    };
    CHECK(written("a.PSQ") == "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,120\r\n8,6,3400\r\n-1\r\n");
    CHECK(written("a.sgf") == "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]\n;B[hh];W[ig];B[hf])\n");
    CHECK(written("a.txt") == "h8i9h10\n");
    CHECK(error_of([&] { written("a.doc"); }).ends_with("a.doc: the name must end in .psq, .sgf or .txt"));
    CHECK(files_in(folder.path()).size() == 3);
}

TEST_CASE("games of every rule and size come back from every format") {
    Random random(12);
    for (int round = 0; round < 18; ++round) {
        const Setup setup{board_sizes.at(round % 3), static_cast<Rule>(round / 3 % 3)};
        Record record{play_out(Bot::random, Bot::random, random, setup)};
        if (round % 2 == 0) {
            record.match = record.match.after(random.below(record.match.move_count()));
        }
        CHECK(read(write_psq(record)).match == record.match);
        CHECK(read_record(write_moves(record), "game", setup.rule).match == record.match);
        record.match.declare(Result::white, round % 4 == 0 ? Ending::time : Ending::resignation);
        CHECK(read(write_sgf(record)).match == record.match);
    }
}

TEST_CASE("a mutated record is refused with its line, or is a game that can be saved and written") {
    constexpr std::string_view likely = "()[];:\\,\n 0189-abhtBWAEPL";
    const std::array<std::string, 3> seeds{
        psq + "A\nB\n-1\n1,Renju\n", "19x19 1. h8 2. i9 k10",
        "(;SZ[9]RU[4]RE[B+R]PB[a]AB[aa:cb]AW[ee];W[hh](;B[];W[ff])(;B[ab]))"};
    Random random(3);
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string bytes = random.pick(seeds);
        for (int changes = random.between(1, 3); changes > 0; --changes) {
            const auto at = static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())));
            const auto removed = static_cast<std::size_t>(random.below(3));
            const auto added = static_cast<std::size_t>(random.below(2));
            bytes.replace(at, removed, added,
                          random.chance(85) ? random.pick(likely) : static_cast<char>(random.next()));
        }
        Record record;
        if (const std::string fault = error_of([&] { record = read(bytes); }); fault != "no error") {
            CHECK_MESSAGE(fault.starts_with("game: line "), fault);
            continue;
        }
        ++accepted;
        CHECK_MESSAGE(load(Field::parse(save(record.match).dump(), "save")) == record.match, bytes);
        const Match back = read(write_sgf(record)).match;
        CHECK_MESSAGE((back.board() == record.match.board() && back.result() == record.match.result() &&
                       back.to_move() == record.match.to_move()),
                      bytes);
    }
    CHECK(accepted > 500);
    CHECK(accepted < 2500);
}

} // namespace
} // namespace fourcade::gomoku
