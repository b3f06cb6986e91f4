"""Colour, flashes and shaking."""

from fault import Fault

FAULTS = [
    Fault(
        name="focus-by-colour-alone",
        harm="A colour-blind player cannot see which button has the focus.",
        file="assets/sprites/ui.json",
        old='"ui/primary":',
        new='"ui/button-focus":',
        test="test_the_members_of_each_family_differ_in_shape",
    ),
    Fault(
        name="bombs-always-flash",
        harm="A bomb whitens the board although flashes are off.",
        file="src/games/fruit/view/orchard/fireworks.cpp",
        old="timeline_.comfort().flashes && ",
        new="",
        test="a chain of bombs flashes no more than three times a second, and never without flashes",
    ),
    Fault(
        name="bulbs-always-blink",
        harm="Blinking sprites go on blinking although flashes are off.",
        file="src/stage/painter.cpp",
        old="comfort().flashes ? &frame",
        new="true ? &frame",
        test="test_the_marquee_bulbs_are_steady_with_flashes_off",
    ),
    Fault(
        name="big-win-always-flashes",
        harm="A big win makes the machine pulse although flashes are off.",
        file="src/games/slots/view/machine/big_win.cpp",
        old="painter.comfort().flashes ?",
        new="true ?",
        test="test_a_big_win_flashes_and_shakes_only_as_the_settings_allow",
    ),
    Fault(
        name="screen-always-shakes",
        harm="Blasts shake the screen although shaking is off.",
        file="src/anim/calm.cpp",
        old="comfort.shakes() ? Playing::as_written : Playing::cut",
        new="Playing::as_written",
        test="test_a_blast_shakes_the_screen_only_as_the_settings_allow",
    ),
]
