"""`fourcade gomoku show` and `convert`."""

import json

from driver import PlayTest

WON = "h8h9i8i9j8j9k8k9l8"
TWO_GAMES = "(;PB[Ann]C[mine];B[hh])\n(;SZ[19]RU[renju]RE[B+R];B[jj];W[aa])"


class Records(PlayTest):
    def output(self, *arguments):
        done = self.run_program("gomoku", *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def shown(self, *arguments, fields=("size", "moves", "result", "forbidden")):
        game = json.loads(self.output("show", *arguments, "--json"))
        return [game[field] for field in fields]

    def test_show_gives_the_size_moves_result_and_forbidden_points(self):
        self.assertEqual(self.shown(WON.upper()), [15, WON, "black", []])
        threes = "f8a1g8c1h9e1h10g1"
        self.assertEqual(self.shown(threes), [15, threes, None, []])
        self.assertEqual(self.shown(threes, "--rule", "renju"), [15, threes, None, ["h8"]])
        self.assertIn(" 8 . . . . . X X ! . . . . . . .\n", self.output("show", threes, "--rule", "renju"))

    def test_a_game_passes_through_every_format(self):
        source = self.write("партия 1.psq", "Piskvorky 20x20, 0:0, 0\r\n20,1,5\r\n1,20\r\n".encode("utf-16"))
        for name in ("b.sgf", "c.txt", "d.psq"):
            self.assertEqual(self.output("convert", source, self.scratch / name), "")
            source = self.scratch / name
            self.assertEqual(self.shown(source), [20, "t20a1", None, []])

    def test_a_file_of_several_games_says_so_and_gives_any(self):
        file = self.write("two.sgf", TWO_GAMES)
        self.assertIn("Game:   1 of 2; --game picks another\nBlack:  X Ann\n", self.output("show", file))
        self.assertEqual(
            self.shown(file, "--game", 2, fields=("games", "rule", "moves", "ending")),
            [2, "renju", "j10a19", "resignation"],
        )
        self.assertIn("first of 2 games", self.output("convert", file, self.scratch / "one.txt"))

    def test_solve_reads_what_show_reads(self):
        file = self.write("two.sgf", "(;B[aa])(;AB[hh][ih][jh][kh]AW[gh]PL[B])")
        self.assertEqual(
            json.loads(self.output("solve", file, "--game", 2, "--json")), {"win": True, "line": "l8"}
        )

    def test_a_fault_is_told_and_nothing_is_overwritten(self):
        wrong = self.write("wrong.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,8,0\n")
        kept = self.write("kept.sgf", TWO_GAMES)
        for arguments, status, cause in [
            (["show", wrong], 1, "wrong.psq: line 3: move 2: 8,8 is already taken"),
            (["convert", wrong, kept], 1, "wrong.psq: line 3"),
            (["convert", kept, kept], 1, "kept.sgf: writing over the original"),
            (["show", self.scratch], 1, "cannot be read"),
            (["show", kept, "--game", 3], 1, "there is no game 3; it holds 2"),
            (["show", kept, "--game", 0], 2, "--game: expected a whole number"),
            (["show", "h8", "--rule", "rengu"], 2, 'did you mean "renju"?'),
        ]:
            done = self.run_program("gomoku", *arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(cause, done.stderr)
        self.assertEqual(kept.read_text(encoding="utf-8"), TWO_GAMES)
