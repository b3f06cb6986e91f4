#include "games/slots/rules/run_balance.hpp"

#include <fmt/core.h>

#include <set>

namespace fourcade::slots {

namespace {

/// Of runs, or of rounds.
struct Record {
    int played = 0;
    int won = 0;
    std::int64_t spins = 0;

    void add(bool has_won, int spins_made) {
        ++played;
        won += has_won ? 1 : 0;
        spins += has_won ? spins_made : 0;
    }
};

using Records = std::map<std::string, Record>;

std::string table_of(std::string_view heading, const Records& records) {
    std::string table =
        fmt::format("| {} | Played | Won | Share | Spins to win |\n|---|--:|--:|--:|--:|\n", heading);
    for (const auto& [name, record] : records) {
        const int wins = std::max(record.won, 1);
        table += fmt::format("| {} | {} | {} | {}% | {} |\n", name, record.played, record.won,
                             (record.won * 100 + record.played / 2) / record.played,
                             (record.spins + wins / 2) / wins);
    }
    return table;
}

class Ledger {
public:
    void play(Run run, RunBot bot) {
        const Situation& now = run.now;
        std::set<std::string> bought;
        int spins_before = 0;
        play_out(run, bot, [&](const Situation& before, const Command& command) {
            if (command.verb == Verb::buy_charm) {
                bought.insert("charm " + now.tables->charms[now.charms.back().charm].id);
            } else if (command.verb == Verb::add_symbol || command.verb == Verb::swap_symbol) {
                bought.insert("symbol " + now.tables->symbols[now.strips[command.reel][command.place]].id);
            } else if (command.verb == Verb::collect && now.phase != Phase::ready) {
                add_round(before, now.rounds_won == before.round,
                          now.spins_made - std::exchange(spins_before, now.spins_made));
            }
        });
        const std::string way = way_of(now);
        runs_["all"].add(now.has_won(), now.spins_made);
        runs_[way.empty() ? "no way" : "way " + way].add(now.has_won(), now.spins_made);
        for (const OwnedCharm& owned : now.charms) {
            kept_[now.tables->charms[owned.charm].id].add(now.has_won(), now.spins_made);
        }
        for (const std::string& name : bought) {
            purchases_[name].add(now.has_won(), now.spins_made);
        }
    }

    std::string report() const {
        return table_of("Runs", runs_) + '\n' + table_of("Rounds", rounds_) + '\n' +
               table_of("Runs that bought", purchases_) + '\n' + table_of("Runs that ended with", kept_);
    }

private:
    void add_round(const Situation& round, bool won, int spins) {
        rounds_[fmt::format("round {:2}", round.round)].add(won, spins);
        if (round.twist) {
            rounds_["twist " + round.tables->twists[*round.twist].id].add(won, spins);
        }
    }

    Records runs_;
    Records rounds_;
    Records purchases_;
    Records kept_;
};

} // namespace

std::string balance_report(const SharedTables& tables, int tier, Bot bot, int runs) {
    Ledger ledger;
    for (int seed = 1; seed <= runs; ++seed) {
        ledger.play(start_run(tables, tier, seed), RunBot(bot, seed));
    }
    return ledger.report();
}

} // namespace fourcade::slots
