// Small tables for the tests of a run's rules, which thus do not depend on the shipped balance.
#pragma once

#include "games/slots/rules/run.hpp"
#include "support/folders.hpp"

#include <stdexcept>

namespace fourcade::slots {

inline Json json_of(std::string_view text) {
    return Field::parse(text, "test").copy();
}

/// The four files. Symbols are single letters: the fruits a and b, plain c, wild w, and x and e, which match
/// nothing.
struct Draft {
    /// The rest of the rows of the symbol e, the first charm and the only twist.
    std::string e;
    std::string charm;
    std::string twist;
    /// An object whose members replace those of run.json.
    std::string run = "{}";

    Json source() const {
        Json terms = json_of(R"({
            "quotas": [100, 200, 300], "endless-percent": 150, "spins": 5, "holds": 4, "nudges": 3, "wage": 10,
            "spare-spins-paid": 2, "starting-tokens": 0, "starting-lines": 3,
            "strips": [["a", "b", "c", "x", "x", "x"], ["a", "b", "c", "x", "x", "x"],
                       ["a", "b", "c", "x", "x", "x"], ["a", "b", "c", "x", "x", "x"]],
            "lines": [{"id": "middle", "rows": ["middle", "middle", "middle", "middle"]},
                      {"id": "top", "rows": ["top", "top", "top", "top"]},
                      {"id": "bottom", "rows": ["bottom", "bottom", "bottom", "bottom"]},
                      {"id": "down", "rows": ["top", "middle", "middle", "bottom"]},
                      {"id": "up", "rows": ["bottom", "middle", "middle", "top"]}],
            "shop": {"copies": 2, "swap-fee": 1, "remove-price": 2, "remove-step": 1, "restock-price": 1,
                     "restock-step": 2, "line-price": 6, "line-step": 3},
            "tiers": [{"id": "tin", "twisted-rounds": [3]}]})");
        for (const auto& [key, value] : Field::parse(run, "test").members()) {
            terms.set(key, value.copy());
        }
        const std::string symbols = R"([
            {"id": "a", "family": "fruit", "pays": [2, 5, 10], "price": 1, "weight": 1},
            {"id": "b", "family": "fruit", "pays": [3, 7, 20], "price": 2, "weight": 1},
            {"id": "c", "pays": [4, 9, 30], "price": 3, "weight": 1},
            {"id": "w", "wild": true, "pays": [5, 12, 50], "price": 4, "weight": 1},
            {"id": "x", "price": 0, "weight": 0},
            {"id": "e", "price": 1, "weight": 1, )" +
                                    e + "}]";
        const std::string charms = R"([{"id": "first", "price": 5, "weight": 1, )" + charm + R"(},
            {"id": "plus", "way": "sum", "price": 4, "weight": 1, "effects": [{"each": "spin", "mult": 2}]},
            {"id": "bonus", "way": "sum", "price": 4, "weight": 1, "effects": [{"each": "spin", "credits": 7}]},
            {"id": "idle", "way": "rest", "price": 7, "weight": 1},
            {"id": "still", "way": "rest", "price": 7, "weight": 1},
            {"id": "spare", "price": 7, "weight": 1},
            {"id": "unsold", "price": 7, "weight": 0}])";
        return Json::object({{"run", terms},
                             {"symbols", json_of(symbols)},
                             {"charms", json_of(charms)},
                             {"twists", json_of(R"([{"id": "twist", )" + twist + "}]")}});
    }

    SharedTables tables() const { return read_run_tables(Field::of(source(), "tables")); }
    Run started(std::uint64_t seed = 1) const { return start_run(tables(), 0, seed); }
};

inline const SharedTables& shipped_run_tables() {
    static const SharedTables tables = read_run_tables(test::shipped_assets());
    return tables;
}

inline SymbolId symbol_of(char letter) {
    return static_cast<SymbolId>(std::string_view("abcwxe").find(letter));
}

/// Makes the reels show these rows, as after a spin. Every other place holds x.
inline void land(Situation& now, std::string_view middle, std::string_view top = "xxxx",
                 std::string_view bottom = "xxxx") {
    for (int reel = 0; reel < reel_count; ++reel) {
        now.strips[reel].assign(6, symbol_of('x'));
        now.strips[reel][0] = symbol_of(top[reel]);
        now.strips[reel][1] = symbol_of(middle[reel]);
        now.strips[reel][2] = symbol_of(bottom[reel]);
        now.stops[reel] = 1;
    }
    now.phase = Phase::landed;
    now.has_spun = true;
}

/// Throws if one is refused.
inline void play(Run& run, std::initializer_list<Command> commands) {
    for (const Command& command : commands) {
        if (!apply(run, command)) {
            throw std::logic_error("a command was refused");
        }
    }
}

/// Wins the present round with its next spin.
inline void meet_quota(Run& run) {
    run.now.banked = terms_of(run.now).quota;
    run.now.score = capped_sum(run.now.score, run.now.banked);
    play(run, {{Verb::spin}, {Verb::collect}});
}

} // namespace fourcade::slots
