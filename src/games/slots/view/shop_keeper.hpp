// The fox behind the counter, who greets, thanks, and says why a deal is refused.
#pragma once

#include "anim/timeline.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

class ShopKeeper {
public:
    enum class Mood { calm, pleased, sorry };

    explicit ShopKeeper(Timeline& timeline);

    /// The words stay up until there are others.
    void say(std::string words, Mood mood);
    const std::string& words() const { return words_; }
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId figure_;
    ActorId bubble_;
    std::string words_;
    Mood mood_ = Mood::calm;
};

} // namespace fourcade::slots
