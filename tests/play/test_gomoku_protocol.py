"""pbrain-fourcade, spoken to as Piskvork, the Gomocup judge, c-gomoku-cli and Yixin's board speak."""

import os
import queue
import random
import re
import subprocess
import threading
import time
import unittest
from pathlib import Path

from driver import EMULATOR, PROGRAM

BRAIN = Path(PROGRAM).with_stem("pbrain-fourcade")
# Only a hang takes this long. A search without a limit would take FOREVER.
PATIENCE = 60
FOREVER = 3_600_000
QUICK = "INFO max_node 300"
# Level, so that no proof ends the search early.
QUIET = ["7,7,1", "7,6,2", "0,0,1", "8,8,2"]


def board(own, rival, command="BOARD"):
    return [
        command,
        *(f"{point},1" for point in own.split()),
        *(f"{point},2" for point in rival.split()),
        "DONE",
    ]


class Brain:
    def __init__(self, line_end):
        self.line_end = line_end
        self.process = subprocess.Popen([*EMULATOR, BRAIN], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.replies = queue.Queue()
        self.listener = threading.Thread(target=self.listen)
        self.listener.start()

    def listen(self):
        for line in self.process.stdout:
            self.replies.put(line.decode().rstrip("\r\n"))

    def tell(self, *lines):
        self.process.stdin.write("".join(line + self.line_end for line in lines).encode())
        self.process.stdin.flush()
        return self

    def ask(self, *lines):
        return self.tell(*lines).replies.get(timeout=PATIENCE)

    def close(self):
        """The exit status, and any replies that nobody asked for."""
        try:
            self.process.stdin.close()
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.listener.join()
            self.process.stdout.close()
        return self.process.returncode, list(self.replies.queue)


class BrainTest(unittest.TestCase):
    def launch(self, line_end="\r\n"):
        brain = Brain(line_end)
        self.addCleanup(lambda: self.assertEqual(brain.close(), (0, [])))
        return brain

    def started(self, *settings, size=15):
        brain = self.launch()
        self.assertEqual(brain.ask(f"START {size}", *settings), "OK")
        return brain

    def assert_points(self, reply, count=1, size=15, taken=()):
        self.assertRegex(reply, r"^\d+,\d+( \d+,\d+)*$")
        self.assertEqual(len(set(reply.split()) - set(taken)), count, reply)
        self.assertLess(max(map(int, re.findall(r"\d+", reply))), size)


class Managers(BrainTest):
    def test_piskvork_waits_for_ok_and_restarts(self):
        brain = self.started(size=20)
        settings = ["INFO max_memory 83886080", "INFO timeout_match 180000", "INFO timeout_turn 0"]
        settings += [
            "INFO game_type 0",
            "INFO rule 0",
            r"INFO folder C:\Users\Ann Lee\data",
            "INFO evaluate 3,4",
        ]
        self.assertEqual(brain.ask(*settings, "INFO time_left 180000", "BEGIN"), "10,10")
        self.assert_points(brain.ask("TURN 19,19"), size=20, taken=["10,10", "19,19"])
        self.assertEqual(brain.ask("RESTART"), "OK")
        self.assert_points(brain.ask("TURN 19,19"), size=20, taken=["19,19"])

    def test_the_judge_waits_for_nothing_and_opens_with_a_board(self):
        brain = self.launch()
        self.assertEqual(brain.ask("START 15", "INFO timeout_turn 0", "INFO rule 1", *board("", "")), "OK")
        self.assertEqual(brain.ask(), "7,7")

    def test_c_gomoku_cli_asks_about_first_and_starts_each_game_afresh(self):
        brain = self.launch("\n")
        self.assertRegex(brain.ask("ABOUT"), r'^name="Fourcade", version="[\d.]+", author="[^"]+"$')
        for size, centre in ((15, "7,7"), (20, "10,10"), (5, "2,2"), (22, "11,11")):
            self.assertEqual(brain.ask(f"START {size}"), "OK")
            self.assertEqual(brain.ask("INFO time_left 2147483647", "BEGIN"), centre)

    def test_yixin_speaks_in_lower_case_and_asks_for_forbidden_points(self):
        brain = self.launch()
        self.assertEqual(
            brain.ask("start 15", "info rule 4", "info thread_num 4", "info hash_size 9", QUICK), "OK"
        )
        threes = board("5,7 6,7 7,8 7,9", "0,0 2,0 4,0 6,0", "yxboard")
        self.assertEqual(brain.ask(*threes, "yxshowforbid"), "FORBID 0707.")
        self.assertEqual(brain.ask("yxstop", "info rule 0", "yxshowforbid"), "FORBID .")
        self.assertEqual(brain.ask(*board("3,3 4,3 5,3 6,3", "2,3 9,9 11,9", "yxboard"), "turn 0,0"), "7,3")

    def test_any_line_end_blank_lines_spaces_and_a_byte_order_mark(self):
        for line_end in ("\n", "\r", "\r\n", " \n\n"):
            brain = self.launch(line_end)
            self.assertEqual(brain.ask("\ufeffSTART  15", QUICK), "OK")
            self.assertEqual(brain.ask("BOARD", "", *(f" {x}, 2, 1" for x in range(4)), "DONE"), "4,2")

    def test_no_command_is_dropped_when_it_follows_a_move_at_once(self):
        brain = self.started(QUICK)
        brain.tell(*["TURN 0,0", "RESTART"] * 50)
        for _ in range(50):
            self.assert_points(brain.ask())
            self.assertEqual(brain.ask(), "OK")

    def test_two_brains_finish_a_game_under_each_rule(self):
        for rule in (0, 1, 4):
            brains = [self.started(f"INFO rule {rule}", QUICK, size=7) for _ in range(2)]
            moves = [brains[0].ask("BEGIN")]
            while len(moves) < 49 and not has_five(moves[(len(moves) - 1) % 2 :: 2]):
                reply = brains[len(moves) % 2].ask(f"TURN {moves[-1]}")
                self.assert_points(reply, size=7, taken=moves)
                moves.append(reply)


def has_five(points):
    stones = {tuple(map(int, point.split(","))) for point in points}
    return any(
        all((x + n * dx, y + n * dy) in stones for n in range(5))
        for x, y in stones
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
    )


class Positions(BrainTest):
    def test_x_is_the_column_and_1_is_the_brains_own_stone_of_either_colour(self):
        brain = self.started(QUICK)
        first, second = "0,2 1,2 2,2 3,2", "9,0 9,1 9,2 9,3"
        self.assertEqual(brain.ask(*board(first, second)), "4,2")
        self.assertEqual(brain.ask(*board(second, first)), "9,4")
        self.assertEqual(brain.ask(*board(first, second + " 14,14")), "4,2")

    def test_the_rule_decides_whether_six_win_and_may_come_before_start(self):
        six, four = "1,7 2,7 3,7 5,7 6,7", "9,0 9,1 9,2 9,3 14,14"
        for rule, as_black, as_white in ((0, "4,7", "4,7"), (1, "9,4", "9,4"), (4, "9,4", "4,7")):
            brain = self.launch()
            self.assertEqual(brain.ask(f"INFO rule {rule}", QUICK, "START 15"), "OK")
            self.assertEqual(brain.ask(*board(six, four)), as_black)
            self.assertEqual(brain.ask(*board(six, four + " 0,14")), as_white)

    def test_when_the_only_block_is_forbidden_it_plays_elsewhere(self):
        own, rival = "5,7 6,7 7,8 7,9 2,2", "3,3 4,4 5,5 6,6 14,0"
        brain = self.started(QUICK)
        self.assertEqual(brain.ask(*board(own, rival)), "7,7")
        self.assert_points(brain.ask("INFO rule 4", *board(own, rival)), taken=f"7,7 {own} {rival}".split())

    def test_the_last_point_is_played_and_a_full_board_is_an_error(self):
        brain = self.started(f"INFO timeout_turn {FOREVER}")
        stones = [f"{x},{y},{(x + 2 * y) // 2 % 2 + 1}" for y in range(15) for x in range(15)]
        self.assertEqual(brain.ask("BOARD", *stones[1:], "DONE"), "0,0")
        self.assertEqual(brain.ask("BOARD", *stones, "DONE"), "ERROR the board is full")

    def test_any_heap_of_stones_gets_an_empty_point(self):
        dice = random.Random(1)
        for size in (5, 15, 22):
            brain = self.started(QUICK, size=size)
            points = [f"{x},{y}" for x in range(size) for y in range(size)]
            for _ in range(20):
                taken = dice.sample(points, dice.randrange(len(points)))
                stones = [f"{point},{dice.choice('12')}" for point in taken]
                reply = brain.ask(f"INFO rule {dice.choice('014')}", "BOARD", *stones, "DONE")
                self.assert_points(reply, size=size, taken=taken)

    def test_takeback_frees_points_and_restores_the_turn(self):
        brain = self.started(QUICK)
        self.assertEqual(brain.ask(*board("0,2 1,2 2,2 3,2", "9,9 11,9 13,9 14,14")), "4,2")
        self.assertEqual([brain.ask("TAKEBACK 4,2"), brain.ask("TAKEBACK 14,14")], ["OK", "OK"])
        self.assertEqual(brain.ask("TURN 14,14"), "4,2")

    def test_swap2_proposes_takes_the_better_colour_and_plays_on(self):
        brain = self.started("INFO max_node 3000")
        self.assert_points(brain.ask("SWAP2BOARD", "DONE"), count=3)
        self.assertEqual(brain.ask("SWAP2BOARD", "7,7", "0,0", "8,7", "DONE"), "SWAP")
        self.assertEqual(brain.ask("SWAP2BOARD", "7,7", "0,0", "8,7", "14,0", "8,8", "DONE"), "SWAP")
        five = ["0,0", "7,7", "14,0", "8,7", "0,14"]
        sixth = brain.ask("SWAP2BOARD", *five, "DONE")
        self.assert_points(sixth, taken=five)
        self.assert_points(brain.ask(*board(f"7,7 8,7 {sixth}", "0,0 14,0 0,14 14,14")), taken=[*five, sixth])


class Faults(BrainTest):
    def test_a_wrong_command_gets_its_cause_and_leaves_the_board_alone(self):
        self.assertEqual(self.launch().ask("BEGIN"), "ERROR START must come first")
        brain = self.started(QUICK, *board("0,2 1,2 2,2 3,2", "9,9 11,9 13,9", "YXBOARD"))
        for lines, reply in [
            (["START 4"], "ERROR the size must be from 5 to 22"),
            (["START 23"], "ERROR the size must be from 5 to 22"),
            (["RECTSTART 20,15"], "ERROR the board must be square"),
            (["TURN 15,0"], "ERROR 15,0 is off the board"),
            (["TURN 9,9"], "ERROR 9,9 is already taken"),
            (["TURN -1,99999999999"], 'ERROR expected 2 numbers from 0 up, not "-1,99999999999"'),
            (["TAKEBACK 8,8"], "ERROR there is no stone at 8,8"),
            (["BOARD", "1,1,3", "DONE"], "ERROR a stone must belong to 1 or 2, not 3"),
            (["BOARD", *["1,1,1"] * 5000, "DONE"], "ERROR 1,1 is already taken"),
            (["SWAP2BOARD", "1,1", "DONE"], "ERROR a swap2 opening has 0, 3 or 5 stones"),
            (["PLAY 1,1"], 'UNKNOWN command "play"'),
            (["DONE"], 'UNKNOWN command "done"'),
            (["x" * 100_000], f'UNKNOWN command "{"x" * 39}…"'),
        ]:
            self.assertEqual(brain.ask(*lines), reply)
        self.assertEqual(brain.ask("TURN 14,14"), "4,2")
        self.assertEqual(brain.ask("RECTSTART 20,20"), "OK")

    def test_info_is_never_answered_and_a_complaint_waits_for_the_move(self):
        brain = self.started("INFO", "INFO colour blue", "INFO timeout_turn soon")
        for rule in (2, 8, 9):
            self.assertEqual(brain.ask(f"INFO rule {rule}", "RESTART"), "OK")
            self.assertEqual(brain.ask("BEGIN"), f"ERROR rule {rule} is not supported; 0, 1 and 4 are")


class Limits(BrainTest):
    def test_each_limit_alone_ends_a_search(self):
        for limit in (
            "timeout_turn 0",
            "timeout_turn 100",
            "timeout_match 1000",
            "time_left 1000",
            "time_left -50",
            "max_node 1000",
            "max_depth 2",
        ):
            brain = self.started(f"INFO timeout_turn {FOREVER}", f"INFO {limit}")
            self.assert_points(brain.ask("BOARD", *QUIET, "DONE"))

    def test_with_threads_it_still_keeps_its_limits_and_stops(self):
        brain = self.started("INFO thread_num 1000", "INFO timeout_turn 50")
        self.assert_points(brain.ask("BOARD", *QUIET, "DONE"))
        self.assert_points(brain.ask(f"INFO timeout_turn {FOREVER}", "BOARD", *QUIET, "DONE", "YXSTOP"))

    def test_yxstop_and_end_cut_thought_short(self):
        brain = self.started(f"INFO timeout_turn {FOREVER}")
        self.assert_points(brain.ask("BOARD", *QUIET, "DONE", "YXSTOP"))
        self.assert_points(brain.ask("BOARD", *QUIET, "DONE", "INFO evaluate 1,1", "END"))
        self.assertEqual(brain.process.wait(PATIENCE), 0)

    def test_a_setting_sent_during_thought_counts_for_the_next_move(self):
        brain = self.started(f"INFO timeout_turn {FOREVER}")
        self.assert_points(brain.ask("BOARD", *QUIET, "DONE", "INFO rule 8", "YXSTOP"))
        self.assertRegex(brain.ask("TURN 14,14"), "^ERROR rule 8")

    def test_a_stop_does_not_carry_over_to_the_next_move(self):
        brain = self.started(f"INFO timeout_turn {FOREVER}")
        self.assert_points(brain.ask("BOARD", *QUIET, "DONE", "YXSTOP"))
        brain.tell("BOARD", *QUIET, "DONE")
        time.sleep(0.5)
        self.assertTrue(brain.replies.empty())
        self.assert_points(brain.ask("YXSTOP"))

    def test_end_is_obeyed_in_the_middle_of_a_board(self):
        self.assertEqual(self.started("BOARD", "1,1,1", "END").process.wait(PATIENCE), 0)

    @unittest.skipUnless(Path("/proc/self/status").exists(), "needs Linux's /proc")
    @unittest.skipIf("TSAN_OPTIONS" in os.environ, "ThreadSanitizer adds several bytes to each that is used")
    def test_memory_follows_max_memory(self):
        def peak_megabytes(limit):
            brain = self.started(f"INFO timeout_turn {FOREVER}", QUICK, f"INFO max_memory {limit << 20}")
            brain.ask("BOARD", *QUIET, "DONE")
            status = Path(f"/proc/{brain.process.pid}/status").read_text(encoding="utf-8")
            return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

        # The least is mostly code, and far larger under a sanitizer. The brain allows 8 MB for it.
        least = peak_megabytes(1)
        self.assertLess(peak_megabytes(16) - least, 16 - 8)
        self.assertLess(peak_megabytes(70) - least, 70 - 8)
        self.assertGreater(peak_megabytes(350) - least, 32)
