#include "games/defense/proving_ground.hpp"
#include "games/defense/rules/bots.hpp"
#include "games/defense/rules/figures.hpp"
#include "games/defense/rules/tick.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <set>

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;
using test::error_of;
using test::mentions;

namespace {

const std::string road = R"(<object type="route" name="west"><polyline points="-9,9 600,9"/></object>)";
const std::string plot = R"(<object class="plot" x="50" y="40"><point/></object>)";

std::string map_with(const std::string& objects, const std::string& waves = "greenford") {
    return R"(<map width="40" height="20" tilewidth="16" tileheight="18"><properties><property name="waves" value=")" +
           waves + "\"/></properties>\n<objectgroup>" + objects + "</objectgroup></map>";
}

std::string refusal(const std::string& map) {
    const test::ScratchFolder folder;
    return error_of([&] { read_level(test::shipped_assets(), folder.write("mine.tmx", map)); });
}

} // namespace

TEST_CASE("a map file is a level, with waves of its own beside it") {
    const test::ScratchFolder folder;
    folder.write(
        "few.json",
        R"({"gold": 5, "lives": 3, "star-lives": [2, 3], "waves": [{"groups": [{"enemy": "bat", "count": 1}]}]})");
    const std::string prop =
        R"(<object type="prop" x="1" y="2"><point/><properties><property name="sprite" value="a/b"/>
<property name="ground" value="true"/></properties></object>)";
    const SharedLevel level = read_level(test::shipped_assets(),
                                         folder.write("mine.tmx", map_with(road + plot + prop, "few.json")));
    CHECK(level->site.plots == std::vector<Point>{{50, 40}});
    CHECK(level->site.routes.at(0).length() == 609 * fine);
    CHECK(level->site.scenery.props.at(0).ground);
    CHECK(level->waves.gold == 5);
}

TEST_CASE("a map that makes no level says why") {
    CHECK(mentions(refusal(map_with(plot)),
                   R"(mine.tmx: line 1: the map needs a polyline of the class "route")"));
    CHECK(mentions(refusal(map_with(road)), R"(points of the class "plot")"));
    CHECK(mentions(refusal(map_with(road + road + plot)), R"(line 2: another route is also named "west")"));
    CHECK(mentions(refusal(map_with(plot + R"(<object type="route"><polyline points="1,1 1,1"/></object>)")),
                   "two different points"));
    CHECK(mentions(refusal(map_with(road + R"(<object type="plot" x="700"><point/></object>)")),
                   "outside the map"));
    CHECK(
        mentions(refusal(map_with(road + plot + R"(<object type="prop"><point/></object>)")), R"("sprite")"));
    CHECK(mentions(refusal(map_with(road + plot, "none")), R"(no waves named "none")"));
    CHECK(mentions(refusal(R"(<map width="2" height="2" tilewidth="8" tileheight="8"/>)"),
                   "16x16 pixels; a level must be 640x360"));
    CHECK(mentions(error_of([] { read_level(test::shipped_assets(), "greenfort"); }),
                   R"(did you mean "greenford")"));
}

TEST_CASE("a map gives its region, its routes through the air and the hero's place") {
    const test::ScratchFolder folder;
    const std::string sky = R"(<object type="route" name="sky"><polyline points="0,99 600,99"/>
<properties><property name="air" value="true"/></properties></object>)";
    const auto site = [&](const std::string& objects) {
        return read_level(test::shipped_assets(),
                          folder.write("mine.tmx", map_with(road + sky + plot + objects)))
            ->site;
    };
    CHECK(site("").region == "meadow");
    CHECK(site("").routes.at(1).air());
    CHECK(site("").hero == Point{540, 9});
    CHECK(site(R"(<object type="hero" x="7" y="8"><point/></object>)").hero == Point{7, 8});
    CHECK(mentions(refusal(map_with(sky + plot)),
                   R"(the route "sky" is through the air, and "goblin" does not fly)"));
}

TEST_CASE("a level's signature stays whatever its scenery, until a plot moves") {
    Level level = *greenford();
    const std::string signature = rules_signature(level);
    level.site.scenery.props.clear();
    CHECK(rules_signature(level) == signature);
    ++level.site.plots[0].x;
    CHECK(rules_signature(level) != signature);
}

TEST_CASE("all twenty towers can be bought, and among them is every kind of projectile") {
    const SharedLevel level = greenford();
    std::set<ShotKind> shots;
    std::vector<int> reached = level->towers.first;
    for (std::size_t next = 0; next < reached.size() && next < level->towers.kinds.size(); ++next) {
        const TowerKind& kind = level->towers.kinds[reached[next]];
        const TowerKind tower = kind.abilities.empty() ? kind : equipped(kind, {1, 1});
        CHECK(tower.abilities.size() == (tower.upgrades.empty() ? 2 : 0));
        shots.insert(tower.shot.kind);
        for (const Power& power : tower.powers) {
            shots.insert(power.shot.kind);
        }
        reached.insert(reached.end(), tower.upgrades.begin(), tower.upgrades.end());
    }
    CHECK(std::set(reached.begin(), reached.end()).size() == 20);
    for (const ShotKind kind : {ShotKind::arrow, ShotKind::bolt, ShotKind::bomb, ShotKind::missile,
                                ShotKind::shockwave, ShotKind::totem, ShotKind::lightning}) {
        CHECK(shots.contains(kind));
    }
}

TEST_CASE("the shipped enemies have every trait among them, and three are bosses") {
    const SharedLevel level = greenford();
    std::multiset<std::string_view> traits;
    for (const EnemyKind& kind : level->enemies) {
        const std::vector<std::string_view> own = traits_of(kind);
        traits.insert(own.begin(), own.end());
    }
    CHECK(level->enemies.size() >= 24);
    CHECK(std::set(traits.begin(), traits.end()).size() == 14);
    CHECK(traits.count("boss") == 3);
}

TEST_CASE("doing nothing loses every level") {
    for (const std::string& id : campaign_levels(test::shipped_assets())) {
        Battle battle(read_level(test::shipped_assets(), id), 1);
        perform(battle, Command::call_wave());
        while (!battle.result) {
            tick(battle);
        }
        CHECK(battle.result == Result::lost);
    }
}

TEST_CASE("each wave comes whole, and every enemy dies or leaks") {
    Battle battle(greenford(), 1);
    battle.lives = max_lives;
    Bot bot(Bot::Style::greedy, 1);
    int unaccounted = 0;
    for (const Wave& wave : battle.level->waves.waves) {
        for (const Group& group : wave.groups) {
            unaccounted += group.count;
        }
    }
    while (!battle.result) {
        const Events events = bot.play(battle);
        unaccounted -= count_of<Died>(events) + count_of<Leaked>(events);
    }
    CHECK(unaccounted == 0);
}

TEST_CASE("arrows miss often enough to be seen, and seldom enough to be worth having") {
    const Tally tally = play_out(Battle(greenford(), 1), Bot(Bot::Style::only_archer, 1)).tally;
    REQUIRE(tally.arrows > 500);
    CHECK(tally.misses * 100 / tally.arrows >= 10);
    CHECK(tally.misses * 100 / tally.arrows <= 35);
}
