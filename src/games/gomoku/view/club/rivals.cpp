#include "games/gomoku/view/club/rivals.hpp"

#include "stage/context.hpp"

namespace fourcade::gomoku {

std::vector<Rival> computer_rivals(const Arcade& arcade) {
    const Context& context = arcade.context;
    // A mod's opponent may come without texts.
    const auto text_or = [&context](const std::string& key, const std::string& otherwise) {
        return context.strings.has(key) ? context.strings(key) : otherwise;
    };
    std::vector<Rival> rivals;
    for (const engine::Opponent& opponent : engine::load_opponents(context.assets)) {
        rivals.push_back({.id = opponent.id,
                          .member = opponent_member(context.strings, opponent),
                          .title = text_or("gomoku.opponents." + opponent.id + ".title", ""),
                          .style = text_or("gomoku.styles." + opponent.style, opponent.style),
                          .description = text_or("gomoku.opponents." + opponent.id + ".text", ""),
                          .beaten = arcade.store.stat("gomoku." + beaten_stat(opponent.id)) > 0});
    }
    return rivals;
}

std::vector<Rival> human_rivals(const Arcade& arcade) {
    const Strings& strings = arcade.context.strings;
    const std::vector<Profile> profiles = arcade.store.profiles();
    std::vector<Rival> rivals{
        {.id = guest_id,
         .member = profile_member(arcade, 0),
         .title = strings("gomoku.lobby.visitor"),
         .description = strings(profiles.size() > 1 ? "gomoku.lobby.guest" : "gomoku.lobby.only-guest")}};
    for (const Profile& profile : profiles) {
        if (profile.id != arcade.store.profile().id) {
            rivals.push_back({.id = std::to_string(profile.id),
                              .member = profile_member(arcade, profile.id),
                              .title = strings("gomoku.lobby.member"),
                              .description = strings("gomoku.lobby.profile")});
        }
    }
    return rivals;
}

} // namespace fourcade::gomoku
