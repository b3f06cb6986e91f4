// The fox behind the counter, who greets, thanks, and says why a deal is refused.
#pragma once

#include "anim/timeline.hpp"
#include "content/strings.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

class ShopKeeper {
public:
    enum class Mood { calm, pleased, sorry };

    explicit ShopKeeper(Timeline& timeline);

    /// The words fade after a few seconds.
    void say(LiveText words, Mood mood);
    void hush();
    std::string words() const { return words_(); }
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId figure_;
    ActorId bubble_;
    LiveText words_;
    Mood mood_ = Mood::calm;
};

} // namespace fourcade::slots
