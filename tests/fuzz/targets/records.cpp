#include "core/error.hpp"
#include "fuzz/targets/target.hpp"
#include "games/gomoku/records/formats.hpp"

#include <algorithm>

namespace fourcade::fuzz {
namespace {

void read_a_record(std::string_view input) {
    const gomoku::Record record = gomoku::read_record(input, "record");
    try {
        const gomoku::Record again = gomoku::read_record(gomoku::write_sgf(record), "copy.sgf");
        // SGF lists set-up stones by colour, so their order may change.
        const std::vector<gomoku::Move> before = record.match.stones();
        const std::vector<gomoku::Move> after = again.match.stones();
        expect(std::is_permutation(before.begin(), before.end(), after.begin(), after.end()),
               "a record keeps its stones as SGF");
    } catch (const Error& error) {
        expect(false, error.what());
    }
    gomoku::write_psq(record);
    gomoku::write_moves(record);
}

std::vector<std::string> record_seeds() {
    return {
        "h8i9h9i10h10", "20x20 k10j9", "Piskvorky 15x15, 11:11, 0\n8,8,120\n9,9,3000\n8,9,0\n-1\n",
        "(;FF[4]GM[4]SZ[15]RU[renju]PB[Ann \\] B]PW[Bo]RE[B+R];B[hh];W[ii]C[a note](;B[hi];W[aa])(;B[gg]))",
        "(;GM[4]SZ[19]AB[aa]AW[bb]PL[B];B[cc])"};
}

} // namespace

Target records() {
    return {"records", read_a_record, record_seeds};
}

} // namespace fourcade::fuzz
