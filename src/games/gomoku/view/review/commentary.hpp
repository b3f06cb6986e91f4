// What a review says of one position of the analysed game.
#pragma once

#include "content/strings.hpp"
#include "games/gomoku/view/review/analysis.hpp"

namespace fourcade::gomoku {

struct Commentary {
    /// On the move that led here.
    std::string remark;
    /// The engine's next move or, at the end, each side's faults.
    std::string footnote;
    /// Who stands better.
    std::string outlook;
    /// The commentator's face.
    std::string portrait;
};

Commentary comment_on(const Strings& strings, const Analysis& analysis, const Match& position);

} // namespace fourcade::gomoku
