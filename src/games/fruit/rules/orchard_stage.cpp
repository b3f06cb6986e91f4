#include "games/fruit/rules/orchard_stage.hpp"

#include "content/vetting.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/fruit/rules/board_save.hpp"
#include "games/fruit/rules/orchard_layout.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace fourcade::fruit::orchard {
namespace {

constexpr int most_moves = 99;
constexpr int largest_goal = 999;
constexpr Points largest_star_score = 10'000'000;
constexpr std::size_t most_stages = 500;
constexpr std::size_t longest_id = 40;
constexpr std::string_view order_name = "order";

/// In the order of Thing.
constexpr std::array<std::string_view, 11> thing_names{"hole",          "gap",  "fruit",   "rocket-row",
                                                       "rocket-column", "bomb", "rainbow", "basket",
                                                       "crate",         "ice",  "vine"};
constexpr std::array element_things{Thing::crate, Thing::ice, Thing::vine, Thing::basket};
constexpr std::array<std::string_view, 4> element_goal_names{"crates", "ice", "vines", "baskets"};

template <class List, class Item>
bool holds(const List& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

std::string path_of(std::string_view name) {
    return fmt::format("levels/fruit/{}.json", name);
}

/// Goals and saves name fruit and other things in one breath, so the names must differ.
std::vector<std::string> load_stage_kinds(const Field& list) {
    std::vector<std::string> kinds = load_kinds(list, most_kinds);
    for (const Field& item : list.items()) {
        const std::string name = item.text();
        if (holds(thing_names, name) || holds(element_goal_names, name) || holds(name, '/')) {
            item.fail(fmt::format("\"{}\" cannot be the name of a fruit", name));
        }
    }
    return kinds;
}

int load_element_count(const Field& value, Thing thing, const Grid& layout) {
    const int drawn = layout.count(thing);
    const bool all = value.is_text();
    if (all && value.text() != "all") {
        value.fail(
            fmt::format("expected \"all\" or a number, found \"{}\"", shortened(value.text(), longest_id)));
    }
    if (thing == Thing::basket && !all) {
        return value.integer(std::max(drawn, 1), largest_goal);
    }
    if (drawn == 0) {
        value.fail("the board has none");
    }
    if (thing == Thing::vine && !all) {
        value.fail("must be \"all\", since vines spread");
    }
    return all ? drawn : value.integer(1, drawn);
}

std::vector<Goal> load_goals(const Field& field, const Stage& stage) {
    const auto members = field.members();
    if (members.empty() || members.size() > most_goals) {
        field.fail(fmt::format("expected 1 to {} goals, found {}", most_goals, members.size()));
    }
    std::vector<std::string_view> names(stage.kinds.begin(), stage.kinds.end());
    names.insert(names.end(), element_goal_names.begin(), element_goal_names.end());
    std::vector<Goal> goals;
    for (const auto& [name, value] : members) {
        if (!holds(names, name)) {
            field.fail(unknown_name(name, names));
        }
        const int index = static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
        if (index < stage.kind_count()) {
            goals.push_back({Thing::fruit, index, value.integer(1, largest_goal)});
        } else {
            const Thing thing = element_things[index - stage.kind_count()];
            goals.push_back({thing, 0, load_element_count(value, thing, stage.layout)});
        }
    }
    return goals;
}

bool wants_baskets(const Stage& stage) {
    return std::any_of(stage.goals.begin(), stage.goals.end(),
                       [](Goal goal) { return goal.thing == Thing::basket; });
}

/// Those with a cell, from the left.
std::vector<int> columns_of(const Grid& layout) {
    std::vector<int> columns;
    for (const Point cell : layout.cells()) {
        if (layout.is_exit(cell)) {
            columns.push_back(cell.x);
        }
    }
    std::sort(columns.begin(), columns.end());
    return columns;
}

std::vector<int> load_basket_columns(const Field& list, const Grid& layout) {
    std::vector<int> columns;
    for (const Field& item : list.items(1, longest_side)) {
        const int x = item.integer(1, layout.size().w) - 1;
        if (!holds(columns_of(layout), x)) {
            item.fail(fmt::format("column {} is all holes", x + 1));
        }
        if (holds(columns, x)) {
            item.fail(fmt::format("column {} is listed twice", x + 1));
        }
        columns.push_back(x);
    }
    return columns;
}

void load_baskets(const Field& file, Stage& stage) {
    const int drawn = stage.layout.count(Thing::basket);
    const std::optional<Field> field = file.find("baskets");
    if (!wants_baskets(stage)) {
        if (drawn > 0 || field) {
            file["goals"].fail("a stage with baskets needs \"baskets\" among its goals");
        }
        return;
    }
    if (drawn == 0 && stage.layout.count_loose() == fewest_loose) {
        file["board"].fail("has no room for a basket to enter");
    }
    stage.baskets_at_once = std::max(drawn, 1);
    stage.basket_columns = columns_of(stage.layout);
    if (!field) {
        return;
    }
    field->allow_only({"at-once", "columns"});
    if (const std::optional<Field> at_once = field->find("at-once")) {
        stage.baskets_at_once = at_once->integer(stage.baskets_at_once, most_cells);
    }
    if (const std::optional<Field> columns = field->find("columns")) {
        stage.basket_columns = load_basket_columns(*columns, stage.layout);
    }
}

} // namespace

std::string Stage::name_of(Goal goal) const {
    if (goal.thing == Thing::fruit) {
        return kinds[goal.kind];
    }
    const auto element = std::find(element_things.begin(), element_things.end(), goal.thing);
    return std::string(element_goal_names[element - element_things.begin()]);
}

std::string Stage::name_of(Piece piece) const {
    if (piece.is_fruit()) {
        return kinds[piece.kind];
    }
    std::string name(thing_names[static_cast<std::size_t>(piece.thing)]);
    if (piece.layers > 0) {
        name += fmt::format("/{}", piece.layers);
    }
    if (piece.thing == Thing::ice || piece.thing == Thing::rainbow) {
        name += "/" + kinds[piece.kind];
    }
    return name;
}

Json Stage::save() const {
    Json wanted = Json::object();
    for (const Goal goal : goals) {
        wanted.set(name_of(goal), goal.thing == Thing::vine ? Json("all") : Json(goal.count));
    }
    Json file = Json::object({{"season", season_names[season]},
                              {"moves", moves},
                              {"kinds", Json::array_of(kinds)},
                              {"goals", wanted},
                              {"stars", Json::object({{"two", two_stars}, {"three", three_stars}})},
                              {"board", save_layout(layout)}});
    if (wants_baskets(*this)) {
        const Json columns = Json::array_of(basket_columns, [](int x) { return Json(x + 1); });
        file.set("baskets", Json::object({{"at-once", baskets_at_once}, {"columns", columns}}));
    }
    if (!lesson.empty()) {
        file.set("lesson", lesson);
    }
    return file;
}

Stage Stage::load(const Field& file, std::string_view id) {
    file.allow_only({"season", "lesson", "moves", "kinds", "goals", "stars", "baskets", "board"});
    Stage stage{.id = std::string(id),
                .season = file["season"].choice(season_names),
                .moves = file["moves"].integer(1, most_moves)};
    if (const std::optional<Field> lesson = file.find("lesson")) {
        stage.lesson = lesson_names[lesson->choice(lesson_names)];
    }
    stage.kinds = load_stage_kinds(file["kinds"]);
    stage.layout = load_layout(file["board"], stage.kind_count());
    stage.goals = load_goals(file["goals"], stage);
    load_baskets(file, stage);

    const Field stars = file["stars"];
    stars.allow_only({"two", "three"});
    stage.two_stars = stars["two"].long_integer(1, largest_star_score - 1);
    stage.three_stars = stars["three"].long_integer(stage.two_stars + 1, largest_star_score);
    return stage;
}

std::string load_stage_id(const Field& field) {
    std::string id = field.text();
    if (id.empty() || id.size() > longest_id ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        field.fail(fmt::format("a stage's id is 1 to {} small letters, digits and hyphens, unlike \"{}\"",
                               longest_id, shortened(id, longest_id)));
    }
    if (id == order_name) {
        field.fail(fmt::format("\"{}\" is the list of stages, and cannot be one", id));
    }
    return id;
}

std::vector<std::string> stage_ids(const AssetStack& assets) {
    const Field file = assets.read_json(path_of(order_name));
    file.allow_only({"stages"});
    std::vector<std::string> ids;
    for (const Field& item : file["stages"].items(1, most_stages)) {
        const std::string id = load_stage_id(item);
        if (holds(ids, id)) {
            item.fail(fmt::format("\"{}\" is listed twice", id));
        }
        ids.push_back(id);
    }
    for (const std::string& added : added_names(assets, "levels/fruit", {".json"})) {
        if (!holds(ids, added)) {
            ids.push_back(load_stage_id(Field::of(added, assets.file(path_of(added)).name())));
        }
        if (ids.size() > most_stages) {
            throw Error(fmt::format("Orchard would have more than the limit of {} stages", most_stages));
        }
    }
    return ids;
}

Stage read_stage(const AssetStack& assets, std::string_view id) {
    return Stage::load(assets.read_json(path_of(id)), id);
}

} // namespace fourcade::fruit::orchard
