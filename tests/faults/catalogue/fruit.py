"""FruitFest's boards without a move."""

from fault import Fault

FAULTS = [
    Fault(
        name="dead-after-a-pop",
        harm="A pop leaves nothing to pop, and the run is stuck.",
        file="src/games/fruit/rules/run.cpp",
        old="events.emplace_back(Reshuffled{reshuffle(run.board, run.random)});",
        new="",
        test="over long runs there is always a move, the total adds up and the events tell the whole story",
    ),
    Fault(
        name="dead-when-dealt",
        harm="A new game opens with nothing to pop.",
        file="src/games/fruit/rules/run.cpp",
        old="        reshuffle(run.board, run.random);\n",
        new="",
        test="a cramped board with many kinds still opens with a move",
    ),
    Fault(
        name="dead-in-orchard",
        harm="A stage of Orchard is stuck with moves in hand.",
        file="src/games/fruit/rules/orchard_aftermath.cpp",
        old="run.grid.put(move.to, reshuffled.shifts.back().piece);",
        new="",
        test="a board dealt without a move is reshuffled, or given a bomb if that cannot help",
    ),
    Fault(
        name="reshuffle-unseen",
        harm="The whole board changes in a blink, as if by a glitch.",
        file="src/games/fruit/view/stall/board_view.cpp",
        old="seq({wait(start), shiver, wait(random_.below(120)), swirl, squash(0.2F)})",
        new="move_to(end, 0)",
        test="a reshuffle is seen: the fruit travels sideways to its new place",
    ),
    Fault(
        name="orchard-reshuffle-unseen",
        harm="Orchard goes on showing the fruit as it lay before a reshuffle.",
        file="src/games/fruit/view/orchard/orchard_board.cpp",
        old="reshuffle(moves, 0);",
        new="",
        test="test_orchard_shows_each_fruit_where_a_reshuffle_has_put_it",
    ),
]
