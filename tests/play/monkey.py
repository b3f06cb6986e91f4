"""A seeded monkey, which makes up script lines from what is on the screen, and the checks on what it sees.

It has moods, since pure chance would seldom get far into a game: for a while it keeps to one device, and
either plays or wanders through the menus.
"""

import random
from collections import Counter
from itertools import groupby

from driver import BUTTONS, GAMES, centre

KEYS = (
    *("Up", "Down", "Left", "Right", "Return") * 5,
    *("Space", "Tab", "Z", "X", "Q", "E", "R", "C", "1", "2", "3", "4", "W", "Backspace", "Delete", "Home"),
    *("F1", "Keypad Enter", "Ctrl+C", "Ctrl+V"),
)
PAD_BUTTONS = (
    *("dpup", "dpdown", "dpleft", "dpright", "a") * 5,
    *("x", "y", "back", "guide", "leftshoulder", "rightshoulder", "leftstick", "rightstick"),
    *("lefttrigger", "righttrigger"),
)
WAYS_OUT = {"key": ("Escape", "P"), "pad": ("b", "start")}
# Widgets that put a game down or undo its progress.
EXITS = {"pause", "back", "hall", "title", "restart", "resign", "settings", "undo", "sell", "give-up", "help"}
# It writes thousands of pictures, and has tests of its own.
TOO_SLOW = {"starter"}
TEXTS = (
    "a",
    "7",
    "4271",
    "玩家",
    "Χρήστης",
    "%s{0}",
    "'\";--",
    " ",
    "x" * 60,
    "😀",
    "h8i9j10",
    "(;SZ[15];B[hh])",
)
EVENTS = ("focus-lost", "focus-gained", "pointer-left", "pad-removed", "targets-reset", "device-reset")
SIZES = ("640 360", "320 180", "641 359", "500 400", "360 640", "700 200", "1280 720", "1 1")
FAMILIES = ("xbox", "playstation", "nintendo")
MOODS = {"mouse": 5, "finger": 2, "key": 2, "pad": 2, "all": 3}
# Lines that are no input, and so are not counted as one.
PAUSES = ("wait", "frame", "clipboard")


def family_of(widget):
    """A board's 225 points are one choice among the few buttons beside them."""
    return widget["id"].partition("/")[0]


class Monkey:
    def __init__(self, seed, files=(), avoids=(), events=EVENTS, sizes=SIZES, patience=1, careful=False):
        """It drops `files` on the window, aims at no widget in `avoids`, and waits `patience` times as long.
        A `careful` one sends no input past the screen that it is meant for."""
        self.chance = random.Random(seed)
        self.files, self.events, self.sizes = tuple(files), events, sizes
        self.avoids = TOO_SLOW | set(avoids)
        self.patience, self.careful = patience, careful
        self.mood_lasts = 0
        self.meet_new_program()

    def meet_new_program(self):
        self.plugged = set()
        self.lets_go = []

    def let_go(self):
        lines, self.lets_go = self.lets_go, []
        return lines

    def lines(self, dump, count):
        """At least `count` inputs, with pauses among them."""
        if self.mood_lasts <= 0:
            self.mood = self.chance.choices(tuple(MOODS), tuple(MOODS.values()))[0]
            self.wants_to_play = self.chance.random() < 0.35
            self.mood_lasts = self.chance.randint(20, 300 if self.wants_to_play else 80)
        self.plays = self.wants_to_play and dump["scene"] in GAMES
        self.mood_lasts -= count
        lines = []
        for _ in range(count):
            lines += self._disturb() if self.chance.random() < 0.04 else self._use(dump)
            lines += self._pause()
        return lines

    def _pause(self):
        chance = self.chance.random
        lines = [self.lets_go.pop()] if self.lets_go and chance() < 0.25 else []
        if chance() < 0.12:
            lines.append(f"wait {self.chance.choice((1, 2, 5, 12, 12, 40)) * self.patience}")
        return [*lines, "frame"] if chance() < 0.02 else lines

    def _use(self, dump):
        device = self.mood if self.mood != "all" else self.chance.choice(("mouse", "finger", "key", "pad"))
        lines = self._press(device, dump) if device in WAYS_OUT else self._point(device, self._place(dump))
        if self.careful:
            return lines if dump["scene"] in GAMES else lines[:1]
        if self.chance.random() < 0.1:
            # Two inputs can arrive within one step, the second meant for a screen that the first has closed.
            lines[-1] = f"queue {lines[-1]}"
        return lines

    def _place(self, dump):
        widgets = [widget for widget in dump["widgets"] if widget["id"] not in self.avoids]
        if self.plays and self.chance.random() < 0.98:
            widgets = [w for w in widgets if w["enabled"] and w["id"] not in EXITS] or widgets
        elif self.wants_to_play and self.chance.random() < 0.5:
            # The focus starts on what leads into the game.
            widgets = [widget for widget in widgets if widget["focused"]] or widgets
        if not widgets or self.chance.random() < 0.05:
            return f"{self.chance.randint(-20, 660)} {self.chance.randint(-20, 380)}"
        families = [list(members) for _, members in groupby(sorted(widgets, key=family_of), family_of)]
        weights = [min(len(members), 12) if self.plays else 1 for members in families]
        widget = self.chance.choice(self.chance.choices(families, weights)[0])
        x, y = centre(widget)
        if "value" in widget:
            x = widget["rect"][0] + self.chance.randrange(widget["rect"][2])
        return f"{x} {y}"

    def _point(self, device, place):
        if device == "finger":
            return self.chance.choice(([f"tap {place}"], [f"tap {place}", f"tap-again {place}"]))
        roll = self.chance.random()
        if roll < 0.05:
            self.lets_go.append(f"mouse-up {self.chance.randrange(640)} {self.chance.randrange(360)}")
            return [f"mouse-down {place}"]
        if roll < 0.15:
            return [f"hover {place}"]
        if roll < (0.16 if self.plays else 0.22):
            return [f"right-click {place}"]
        return [f"click {place}"] * (2 if roll > 0.7 else 1)

    def _press(self, device, dump):
        leaves = self.chance.random() < (0.005 if self.plays else 0.1)
        name = self.chance.choice(WAYS_OUT[device] if leaves else KEYS if device == "key" else PAD_BUTTONS)
        if any(widget["focused"] and widget["id"] in self.avoids for widget in dump["widgets"]):
            name = BUTTONS[device][self.chance.choice(("up", "down", "left", "right"))]
        holds = self.chance.random() < 0.05
        if device == "key" and holds:
            self.lets_go.append(f"key-up {name}")
            return [f"key-down {name}"]
        if holds:
            self.lets_go.append("stick 0 0")
            return [f"stick {self.chance.randint(-100, 100)} {self.chance.randint(-100, 100)}"]
        if device == "pad" and self.plugged:
            return [f"pad {self.chance.choice(sorted(self.plugged))} {name}"]
        return [f"{device} {name}"]

    def _disturb(self):
        pick = self.chance.choice
        roll = self.chance.random()
        if roll < 0.35:
            return [f"system {pick(self.events)}", "frame"]
        if roll < 0.55 and self.sizes:
            return [pick(("key F11", *(f"resize {size}" for size in self.sizes))), "frame"]
        if roll < 0.70:
            pad = pick((1, 2, 3))
            self.plugged ^= {pad}
            return [f"plug {pad} {pick(FAMILIES)}" if pad in self.plugged else f"unplug {pad}"]
        if roll < 0.705 and self.files:
            return [f"drop {pick(self.files)}"]
        text = pick(TEXTS).strip() or "."
        return pick(([f"text {text}"], [f"clipboard {text}", "key Ctrl+V"]))


def count_inputs(lines):
    return sum(not line.startswith(PAUSES) for line in lines)


def count_steps(lines):
    waits = sum(int(line.split()[1]) for line in lines if line.startswith("wait"))
    return waits + count_inputs(line for line in lines if not line.startswith("queue"))


def faults_in(dump):
    """What must hold of every screen, whatever has been done to it."""
    widgets = dump["widgets"]
    for name, times in Counter(widget["id"] for widget in widgets).items():
        if times > 1:
            yield f"{times} widgets are called {name}"
    if any(w["focusable"] and w["enabled"] for w in widgets) and not any(w["focused"] for w in widgets):
        yield "nothing has the focus"
    for widget in widgets:
        if min(widget["rect"][2:]) <= 0:
            yield f"{widget['id']} has no size"
