// What the board says in words, on a strip in its top margin where no stone can be hidden: a banner for as
// long as something holds, and a passing notice that takes its place.
#pragma once

#include "stage/vignette.hpp"

namespace fourcade::gomoku {

class Messages : public Vignette {
public:
    explicit Messages(Context& context);

    /// Empty to take it away. It may be called at every step.
    void set_banner(const std::string& words, bool alarming);
    const std::string& banner() const { return banner_; }

    void notify(std::string words, bool alarming);
    void dismiss_notice() { notice_.clear(); }
    /// Empty when none shows.
    const std::string& notice() const { return notice_; }

    bool busy() const { return timeline_.busy(); }
    void draw(Painter& painter) const override;

private:
    void update(int ms) override;
    void show(const std::string& words, bool alarming);

    std::string banner_;
    std::string notice_;
    int notice_left_ms_ = 0;
    /// Whichever of the two is up.
    std::string showing_;
    bool alarming_ = false;
    /// It keeps its text while it slides away.
    ActorId strip_;
};

} // namespace fourcade::gomoku
