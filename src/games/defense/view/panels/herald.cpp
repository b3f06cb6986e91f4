#include "games/defense/view/panels/herald.hpp"

#include "games/defense/view/field/troops.hpp"
#include "stage/passage.hpp"

namespace fourcade::defense {
namespace {

constexpr Size heading_size{196, 28};
constexpr int notice_ms = 7000;
constexpr int hurried_notice_ms = 4000;
constexpr std::array notice_widths{188, 232, 300, 152};
constexpr int portrait_room = 32;
constexpr int notice_margin = 6;

} // namespace

Herald::Herald(Context& context, const Battle& battle, const Effects& effects, Room& room, IsNews is_news)
    : Vignette(context), battle_(battle), effects_(effects), room_(room), is_news_(std::move(is_news)),
      heading_rect_(room.claim({{heading_size, {screen.w / 2, 0}}}).rect), banner_(timeline_.add({})),
      notice_(timeline_.add({})), bar_(timeline_.add({})), filling_(timeline_.add({})) {}

void Herald::announce_wave() {
    timeline_.stop(banner_);
    timeline_.run(banner_,
                  seq({value_to(1, 300, Ease::out_back), wait(1200), value_to(0, 250, Ease::in_back)}));
}

const EnemyKind* Herald::notice() const {
    return introduced_ == none ? nullptr : &battle_.level->enemies[introduced_];
}

std::string Herald::notice_words(std::string_view part) const {
    return note_on(context_.strings, "enemies", notice()->name, part);
}

void Herald::dismiss() {
    timeline_.stop(notice_);
    timeline_.run(notice_, value_to(0, 150, Ease::in_quad));
}

const Enemy* Herald::boss() const {
    const auto found = std::find_if(battle_.enemies.begin(), battle_.enemies.end(),
                                    [this](const Enemy& enemy) { return battle_.kind_of(enemy).boss; });
    return found == battle_.enemies.end() ? nullptr : &*found;
}

void Herald::update(int /*ms*/) {
    if (!timeline_.busy(notice_)) {
        introduced_ = none;
        if (!waiting_.empty() && !battle_.result) {
            const int kind = waiting_.front();
            waiting_.erase(waiting_.begin());
            if (is_news_(battle_.level->enemies[kind])) {
                raise_notice(kind);
            }
        }
    }
    follow_boss();
}

void Herald::raise_notice(int enemy_kind) {
    introduced_ = enemy_kind;
    std::vector<Room::Shape> shapes;
    for (const int width : notice_widths) {
        const int inner = width - 2 * notice_margin;
        const int height = portrait_room - 2 + passage_height(context_, notice_words("text"), inner) +
                           passage_height(context_, notice_words("counter"), inner);
        shapes.push_back({{width, height}, {width / 2, height / 2}});
    }
    notice_rect_ = room_.find(shapes, Room::Habit::edge, room_.claimed()).rect;
    timeline_.run(notice_, seq({value_to(1, 250, Ease::out_back),
                                wait(waiting_.size() > 2 ? hurried_notice_ms : notice_ms),
                                value_to(0, 200, Ease::in_quad)}));
    play("defense/new-enemy");
}

void Herald::follow_boss() {
    const Enemy* present = boss();
    if (present != nullptr) {
        boss_ = *present;
    } else if (boss_) {
        boss_->health = 0;
    }
    if (std::exchange(bar_down_, present != nullptr) == (present != nullptr)) {
        return;
    }
    timeline_.stop(bar_);
    if (bar_down_) {
        timeline_.stop(banner_);
        timeline_.run(banner_, value_to(0, 150));
        timeline_.run(bar_, value_to(1, 400, Ease::out_back));
        timeline_.run(filling_, seq({value_to(0), wait(300), value_to(1, 900, Ease::out_quad)}));
    } else {
        timeline_.run(bar_, seq({wait(600), value_to(0, 400, Ease::in_back)}));
    }
}

void Herald::draw(Painter& painter) const {
    if (const EnemyKind* kind = notice()) {
        draw_notice(painter, *kind);
    }
    if (boss_ && shown(painter, bar_).value > 0) {
        draw_boss(painter, *boss_);
    }
    if (shown(painter, banner_).value > 0) {
        draw_banner(painter);
    }
}

Painter::Scope Herald::lower(Painter& painter, ActorId motion) const {
    return painter.slide({0, -heading_rect_.bottom() - 4}, static_cast<float>(shown(painter, motion).value));
}

void Herald::draw_banner(Painter& painter) const {
    const Painter::Scope lowered = lower(painter, banner_);
    const std::string words =
        text(battle_.wave == battle_.wave_count() ? "defense.banner.last" : "defense.banner.wave",
             {{"wave", battle_.wave}});
    const Rect ribbon =
        Rect::around(heading_rect_.centre(), {painter.width(words, Font::display) + 48, heading_rect_.h});
    painter.panel("ui/ribbon", ribbon);
    painter.text(
        words, {ribbon.centre().x, ribbon.y + 2},
        {.font = Font::display, .align = Align::centre, .outline = palette::night0, .lower = palette::gold4});
}

void Herald::draw_boss(Painter& painter, const Enemy& enemy) const {
    const Painter::Scope lowered = lower(painter, bar_);
    const Rect frame{heading_rect_.x + 10, heading_rect_.y + 10, heading_rect_.w - 10, 14};
    const Rect gauge{frame.x + 8, frame.y + 3, frame.w - 16, 8};
    const auto share = static_cast<float>(shown(painter, filling_).value);
    painter.panel("defense/boss/frame", frame);
    if (enemy.health > 0 && share > 0) {
        painter.panel(
            "defense/boss/lost",
            filled(gauge, (enemy.health + effects_.wound_of(enemy.id).chip) * share, enemy.max_health));
        painter.panel("defense/boss/fill", filled(gauge, enemy.health * share, enemy.max_health));
    }
    painter.sprite("defense/boss/crest", Point{frame.x, frame.centre().y});
    painter.text(
        title_of(context_.strings, "enemies", battle_.kind_of(enemy).name), {frame.centre().x, frame.y - 12},
        {.font = Font::bold, .color = palette::gold4, .align = Align::centre, .outline = palette::night0});
}

void Herald::draw_notice(Painter& painter, const EnemyKind& kind) const {
    const Rect card = notice_rect_;
    const auto share = static_cast<float>(shown(painter, notice_).value);
    const Painter::Scope faded = painter.fade(std::min(share, 1.0F));
    const Painter::Scope slid = painter.slide({0, -16}, share);
    const Point portrait{card.x + notice_margin + 10, card.y + 14};
    painter.panel("defense/hud/panel", card);
    painter.panel("defense/hud/price", Rect::around(portrait, {20, 20}));
    painter.sprite(sprite_of(kind, "portrait"), portrait);
    const Rect heading{card.x + portrait_room, card.y + 8, card.w - portrait_room - notice_margin, 12};
    const std::string name = title_of(context_.strings, "enemies", kind.name);
    const std::string news = text(kind.boss ? "defense.traits.boss" : "defense.notice.new");
    painter.label(name, heading, {.font = Font::bold, .color = palette::gold3});
    if (painter.width(name + " " + news, Font::bold) < heading.w) {
        painter.label(news, heading, {.font = Font::bold, .color = palette::red4, .align = Align::right});
    }
    Rect line{card.x + notice_margin, card.y + portrait_room - 7, card.w - 2 * notice_margin, 0};
    line.y += draw_passage(painter, notice_words("text"), line, {.color = palette::stone4});
    draw_passage(painter, notice_words("counter"), line, {.color = palette::blue4});
}

} // namespace fourcade::defense
