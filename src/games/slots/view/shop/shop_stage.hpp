// All of the shop that is on screen and is no button. It acts out the reward and each deal, and keeps the
// slate and the status bar in step with what the customer is looking at.
#pragma once

#include "games/slots/view/shop/shop_customer.hpp"
#include "games/slots/view/shop/shop_flights.hpp"
#include "games/slots/view/shop/shop_keeper.hpp"
#include "games/slots/view/shop/shop_receipt.hpp"
#include "games/slots/view/shop/shop_slate.hpp"
#include "stage/counter.hpp"

namespace fourcade {
struct Settings;
}

namespace fourcade::slots {

/// Where the customer's attention is.
struct Gaze {
    std::optional<Spot> focused;
    /// The focused one, unless the pointer has left it.
    std::optional<Spot> aimed;
    bool on_next_round = false;
};

class ShopStage {
public:
    /// All must outlive it. If it `pays_reward`, that is counted into the purse.
    ShopStage(Context& context, Timeline& timeline, const Settings& settings, const Situation& now,
              const Customer& customer, bool pays_reward);

    /// Call it once a step.
    void update(int ms, const Gaze& gaze);
    void reword(const Gaze& gaze);

    /// The situation has just changed from `before`.
    void act_out(const Command& deal, const Situation& before);
    void refuse(Refusal refusal);
    /// Something was taken in hand there, or put back.
    void handle(Spot spot);
    /// The best place for the symbol or the shears in hand, if any place gains.
    std::optional<Spot> advised() const;

    bool busy() const { return !receipt_.is_printed(); }
    /// What the slate is about.
    Spot subject(const Gaze& gaze) const;
    const std::optional<SlateFoot>& deal() const { return slate_.deal; }
    Rect place_of(Spot spot) const { return rect_of(spot, customer_.hand(), now_, rack_); }
    Json describe() const;

    /// These four go in this order, with the twinkles after the first and the buttons after the second.
    static void draw_backdrop(Painter& painter, std::int64_t age);
    void draw(Painter& painter, const Gaze& gaze, bool is_covered, std::int64_t age) const;
    void draw_pointing(Painter& painter, const Gaze& gaze, std::int64_t age) const;
    void draw_flights(Painter& painter) const { flights_.draw(painter); }

private:
    int tokens_counted() const;
    void count_in_reward();
    void remark(const std::string& kind, ShopKeeper::Mood mood);
    Status hint(const Gaze& gaze) const;
    void rewrite_slate(const Gaze& gaze);
    Vec carrying_point(const Gaze& gaze) const;
    /// What the cursor is round, if that is on the rack or off it as asked.
    std::optional<Rect> cursor(const Gaze& gaze, bool on_rack) const;
    BoothMood booth_mood(const Gaze& gaze, float blend, std::int64_t age) const;

    Context& context_;
    Timeline& timeline_;
    const Settings& settings_;
    const Situation& now_;
    const Customer& customer_;
    ShopOutlook outlook_{now_};
    Slate slate_;
    /// Until then the slate keeps the receipt.
    bool browsed_ = false;
    /// The slate goes on showing the charm that was bought here, until the focus moves.
    std::optional<Spot> just_emptied_;
    /// Where what is in hand is drawn.
    Vec carried_;
    int remarks_ = 0;
    /// Since the receipt's last item.
    int printing_ms_ = 0;
    StripRack rack_;
    Receipt receipt_;
    ShopKeeper keeper_;
    ShopFlights flights_;
    StatusBar status_;
    Counter purse_;
    ActorId slate_slide_;
    std::optional<Spot> advised_;
};

} // namespace fourcade::slots
