"""Small levels that each need one thing of the solver, with the cue that shows it was done."""

from typing import NamedTuple

from game.testing.sketch import sketch_level


class Course(NamedTuple):
    needs: str
    sketch: str
    settings: dict | None = None

    @property
    def level(self):
        return sketch_level(self.sketch, {}, self.settings or {})


COURSES = {
    "wide gap": Course(
        "double_jump",
        """
        @...............E
        ####.........####
        """,
    ),
    "tunnel": Course(
        "duck",
        """
        ################
        .....######.....
        @..............E
        ################
        """,
    ),
    "drop through": Course(
        "drop",
        """
        .@........
        ######==##
        ..........
        E.........
        ##########
        """,
    ),
    "shaft": Course(
        "wall_jump",
        "\n".join(["..........E", *["####...####"] * 14, "...........", "@..........", "#" * 11]),
    ),
    "spring": Course(
        "spring",
        "\n".join(["..........E", "........===", *["." * 11] * 7, "@....S.....", "#" * 11]),
    ),
    "crumbling bridge": Course(
        "shake",
        """
        @..........................E
        ###.....%.......%......#####
        """,
    ),
    "ferry that starts on the far side": Course(
        "clunk",
        """
        @.................................E
        ###...........................P.###
        """,
        {"platform": {"range": 25, "direction": "left", "wait": 6}},
    ),
    "lift that starts at the top": Course(
        "clunk",
        "\n".join(["..........E", "......P.===", *["." * 11] * 15, "@..........", "#" * 11]),
        {"platform": {"range": 15, "direction": "down", "wait": 3}},
    ),
    "two ferries out of step": Course(
        "clunk",
        """
        @......................................E
        ##..P..............................P..##
        """,
        {
            "platform": {"range": 13, "speed": 40},
            "platform2": {"range": 13, "direction": "left", "speed": 27, "wait": 2},
        },
    ),
    "detour": Course(
        "land",
        """
        ########################################
        ........................................
        ......................................@.
        ....####################################
        ........................................
        ......................................E.
        ########################################
        """,
    ),
    "guarded corridor": Course(
        "defeat",
        """
        ########################################
        ........................................
        @........w.....t......w..w.......t.....E
        ########################################
        """,
    ),
    "chasers over spikes": Course(
        "jump",
        """
        ########################################
        ...............c..............c.........
        ........................................
        ........................................
        ........................................
        @......^^^^.......^^^^^.......^^^......E
        ########################################
        """,
    ),
    "boss behind the start": Course(
        "boss_defeat",
        "\n".join([*["." * 30] * 7, "....B....................@..E.", "#" * 30]),
    ),
}
