#include "store/archive.hpp"

#include "core/files.hpp"
#include "store/history.hpp"
#include "store/opening.hpp"
#include "store/rankings.hpp"

#include <limits>

namespace fourcade {

Archive read_archive(const std::string& data_folder, std::string_view game) {
    const DataFolder folder{data_folder};
    if (is_file(folder.path)) {
        throw Error(folder.path + ": a file, not a data folder");
    }
    Archive all;
    if (!is_file(folder.database())) {
        return all;
    }
    Database database = copy_of_database(folder);
    for (const Board& board : read_boards(database, {})) {
        if (game.empty() || board.game == game) {
            all.boards.push_back(
                {board, read_ranking(database, {}, board, std::numeric_limits<int>::max(), {}).top});
        }
    }
    const std::vector<Profile> profiles = read_profiles(database);
    for (Rows rows = database.query("SELECT DISTINCT game FROM rated_results ORDER BY game"); rows.next();) {
        if (const std::string rated = rows.text(0); game.empty() || rated == game) {
            all.rated_games.push_back({rated, History(database).ratings(rated, profiles)});
        }
    }
    return all;
}

} // namespace fourcade
