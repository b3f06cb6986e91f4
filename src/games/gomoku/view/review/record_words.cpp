#include "games/gomoku/view/review/record_words.hpp"

namespace fourcade::gomoku {

std::string side_words(const Strings& strings, Side side) {
    return strings(std::string("gomoku.sides.").append(name_of(side)));
}

std::string player_words(const Strings& strings, const Record& record, Side side) {
    const std::string& name = side == Side::black ? record.black : record.white;
    return name.empty() ? side_words(strings, side) : name;
}

std::optional<Side> side_played_by(const Record& record, std::string_view name) {
    if ((record.black == name) == (record.white == name)) {
        return std::nullopt;
    }
    return record.black == name ? Side::black : Side::white;
}

std::string result_words(const Strings& strings, const Match& match) {
    const std::optional<Result> result = match.result();
    return strings(std::string("gomoku.record.result.").append(result ? name_of(*result) : "none"));
}

std::string ending_words(const Strings& strings, const Match& match) {
    const std::optional<Side> winner = match.winner();
    const std::optional<Ending> ending = match.ending();
    if (!winner || !ending) {
        return strings(ending ? "gomoku.record.ending.draw" : "gomoku.record.ending.none");
    }
    return strings(
        std::string("gomoku.record.ending.").append(name_of(*ending)),
        {{"winner", side_words(strings, *winner)}, {"loser", side_words(strings, opponent(*winner))}});
}

std::string setup_words(const Strings& strings, Setup setup) {
    const std::string rule =
        strings(std::string("gomoku.options.rule.").append(name_of(setup.rule)) + ".name");
    return setup.size == Setup().size
               ? rule
               : strings("gomoku.record.setup", {{"rule", rule}, {"size", setup.size}});
}

} // namespace fourcade::gomoku
