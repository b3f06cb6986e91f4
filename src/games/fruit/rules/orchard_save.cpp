#include "games/fruit/rules/orchard_save.hpp"

#include "core/save_version.hpp"
#include "games/fruit/rules/board_save.hpp"
#include "games/fruit/rules/orchard_layout.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace fourcade::fruit::orchard {
namespace {

constexpr int version = 1;
// Beyond what the longest stage can give, and low enough that no sum of them overflows.
constexpr int largest_count = 1'000'000;
constexpr Points largest_score = 1'000'000'000;

constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

constexpr std::array<std::pair<std::string_view, int Feats::*>, 12> feat_fields{{
    {"moves", &Feats::moves},
    {"fruit", &Feats::fruit},
    {"biggest-group", &Feats::biggest_group},
    {"rockets-made", &Feats::rockets_made},
    {"bombs-made", &Feats::bombs_made},
    {"rainbows-made", &Feats::rainbows_made},
    {"combinations", &Feats::combinations},
    {"longest-chain", &Feats::longest_chain},
    {"crates", &Feats::crates},
    {"ice", &Feats::ice},
    {"vines", &Feats::vines},
    {"baskets", &Feats::baskets},
}};

/// Every piece that can be on a board at rest.
std::vector<Piece> pieces_of(const Stage& stage) {
    std::vector<Piece> pieces{{Thing::hole}, {Thing::rocket_row}, {Thing::rocket_column},
                              {Thing::bomb}, {Thing::basket},     {Thing::vine}};
    for (int layers = 1; layers <= thickest_crate; ++layers) {
        pieces.push_back(Piece::of(Thing::crate, 0, layers));
    }
    for (Kind kind = 0; kind < stage.kind_count(); ++kind) {
        pieces.push_back(Piece::of(Thing::fruit, kind));
        pieces.push_back(Piece::of(Thing::rainbow, kind));
        for (int layers = 1; layers <= thickest_ice; ++layers) {
            pieces.push_back(Piece::of(Thing::ice, kind, layers));
        }
    }
    return pieces;
}

bool can_stand(Piece piece, Point cell, const Grid& layout) {
    const Piece drawn = layout.at(cell);
    if (piece.thing == Thing::hole || drawn.thing == Thing::hole || piece.layers > 0) {
        return piece.thing == drawn.thing && piece.layers <= drawn.layers;
    }
    return piece.thing != Thing::vine || layout.count(Thing::vine) > 0;
}

Json save_grid(const Run& run) {
    Json rows = Json::array();
    for (int y = 0; y < run.grid.size().h; ++y) {
        Json row = Json::array();
        for (int x = 0; x < run.grid.size().w; ++x) {
            row.push(run.stage->name_of(run.grid.at({x, y})));
        }
        rows.push(std::move(row));
    }
    return rows;
}

Grid load_grid(const Field& saved, const Stage& stage) {
    const std::vector<Piece> pieces = pieces_of(stage);
    std::vector<std::string> names;
    names.reserve(pieces.size());
    for (const Piece piece : pieces) {
        names.push_back(stage.name_of(piece));
    }
    const Size size = stage.layout.size();
    Grid grid(size);
    Point cell;
    for (const Field& row : saved.items(size.h, size.h)) {
        for (const Field& name : row.items(size.w, size.w)) {
            grid.put(cell, pieces[name.choice(names)]);
            if (!can_stand(grid.at(cell), cell, stage.layout)) {
                name.fail(fmt::format("the stage cannot have \"{}\" here", name.text()));
            }
            cell.x += 1;
        }
        cell = {0, cell.y + 1};
    }
    require_at_rest(grid, saved);
    return grid;
}

Json save_goals(const Run& run) {
    Json goals = Json::object();
    for (std::size_t goal = 0; goal < run.stage->goals.size(); ++goal) {
        goals.set(run.stage->name_of(run.stage->goals[goal]), run.left[goal]);
    }
    return goals;
}

/// What the board shows of a goal's progress must agree with the count, or the goal might never be met.
int load_left(const Field& saved, Goal goal, const Run& run) {
    const int standing = run.grid.count(goal.thing);
    switch (goal.thing) {
    case Thing::fruit: return saved.integer(0, goal.count);
    case Thing::basket: return saved.integer(standing, goal.count);
    default:
        const int left = std::max(0, goal.count - (run.stage->layout.count(goal.thing) - standing));
        return saved.integer(left, left);
    }
}

void load_goals(const Field& saved, Run& run) {
    int baskets_allowed = 0;
    int index = 0;
    for (const Goal goal : run.stage->goals) {
        run.left[index++] = load_left(saved["goals"][run.stage->name_of(goal)], goal, run);
        baskets_allowed += goal.thing == Thing::basket ? run.stage->baskets_at_once : 0;
    }
    if (run.grid.count(Thing::basket) > baskets_allowed) {
        saved["board"].fail("has more baskets than the stage allows");
    }
}

Json save_feats(const Feats& feats) {
    Json saved = Json::object();
    for (const auto& [name, field] : feat_fields) {
        saved.set(name, feats.*field);
    }
    return saved;
}

Feats load_feats(const Field& saved, const Stage& stage) {
    Feats feats;
    for (const auto& [name, field] : feat_fields) {
        feats.*field = saved[name].integer(0, field == &Feats::moves ? stage.moves : largest_count);
    }
    return feats;
}

std::optional<Point> load_selected(const std::optional<Field>& saved, const Run& run) {
    if (!saved) {
        return std::nullopt;
    }
    const Point cell = load_cell(*saved, run.grid.size());
    if (run.is_over() || !is_move(run.grid, cell)) {
        saved->fail("this cell cannot be played");
    }
    return cell;
}

} // namespace

Json save_run(const Run& run) {
    return Json::object({{"version", version},
                         {"level", run.stage->id},
                         {"stage", run.stage->save()},
                         {"random", run.random.save()},
                         {"board", save_grid(run)},
                         {"selected", run.selected ? save_cell(*run.selected) : Json()},
                         {"goals", save_goals(run)},
                         {"score", run.score},
                         {"feats", save_feats(run.feats)}});
}

Run load_run(const Field& saved) {
    require_version(saved, version);
    Run run{.stage =
                std::make_shared<const Stage>(Stage::load(saved["stage"], load_stage_id(saved["level"]))),
            .random = Random::load(saved["random"])};
    run.grid = load_grid(saved["board"], *run.stage);
    load_goals(saved, run);
    run.score = saved["score"].long_integer(0, largest_score);
    run.feats = load_feats(saved["feats"], *run.stage);

    // The moves left and the outcome follow from the rest, so a save cannot contradict itself about them.
    run.moves_left = run.goals_met() ? 0 : run.spare_moves();
    if (run.moves_left == 0) {
        run.outcome = run.goals_met() ? Outcome::won : Outcome::lost;
    } else if (!has_move(run.grid)) {
        saved["board"].fail("nothing can be played");
    }
    run.selected = load_selected(saved.find("selected"), run);
    return run;
}

Json describe(const Run& run) {
    const Preview shown = run.selected ? preview(run, *run.selected).value_or(Preview{}) : Preview{};
    return Json::object({{"level", run.stage->id},
                         {"board", save_grid(run)},
                         {"selected", shown.group.size()},
                         {"worth", shown.worth},
                         {"reward", shown.reward ? Json(run.stage->name_of(*shown.reward)) : Json()},
                         {"targets", shown.targets.size()},
                         {"moves_left", run.moves_left},
                         {"goals", save_goals(run)},
                         {"score", run.score},
                         {"outcome", outcome_names[static_cast<std::size_t>(run.outcome)]},
                         {"stars", run.stars()}});
}

} // namespace fourcade::fruit::orchard
