"""Moves that several tests make."""

CELLS = [(x, y) for y in range(8) for x in range(8)]


def is_loose(name):
    """Clear has empty cells, and Orchard has things that cannot be chosen."""
    return name is not None and name.split("/")[0] not in {"hole", "basket", "crate", "ice", "vine"}


def groups(board):
    """Every group, lone fruit included, biggest first."""
    found, left = [], [(x, y) for y, row in enumerate(board) for x, name in enumerate(row) if is_loose(name)]
    while left:
        group = [left.pop(0)]
        for x, y in group:
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if near in left and board[near[1]][near[0]] == board[y][x]:
                    left.remove(near)
                    group.append(near)
        found.append(group)
    return sorted(found, key=len, reverse=True)


def cell(place):
    return f"cell/{place[0]}/{place[1]}"


def pop_biggest(arcade, device="mouse"):
    group = groups(arcade.game()["board"])[0]
    arcade.press(device, cell(group[0]), cell(group[0]))
    return group


def play_run_until(arcade, is_there):
    """Plays Lucky Four's run by its hints, and buys each charm that it can afford."""
    while not is_there(game := arcade.idle().game()):
        assert game["phase"] not in ("over", "crowned"), "the run has ended; choose another seed"
        if game["phase"] == "shop":
            arcade.wait(120).click("charm/0", "charm/1", "charm/2").idle().wait(60).click("next-round")
        elif game["phase"] == "ready":
            arcade.click("spin")
        else:
            gainful = arcade.view()["gainful"]
            arcade.click(gainful[-1] if gainful else "collect").wait(60)
    return arcade


FIRST_MOVES = {
    "gomoku": lambda arcade: arcade.click("point/h8"),
    "fruit": pop_biggest,
    "slots": lambda arcade: arcade.click("spin"),
    "defense": lambda arcade: arcade.click("plot/0").idle().click("build/archer").click("next-wave"),
}


def choose_mode(arcade, mode, device="mouse"):
    """On a title, where pressing the card that is already chosen would play it."""
    return arcade if arcade.view()["mode"] == mode else arcade.press(device, f"mode/{mode}")


def start_game(arcade, device="mouse"):
    """From a title, through the world map or the lobby if the mode has one."""
    scene = arcade.press(device, "start").scene()
    if scene in ("world", "orchard-map"):
        arcade.press(device, arcade.focused())
    if scene in ("world", "orchard-map") or scene.endswith("-lobby"):
        arcade.press(device, "play")
    return arcade


def make_a_move(arcade, game):
    """The least that makes a game one in progress."""
    FIRST_MOVES[game](arcade.idle())
    return arcade.idle()
