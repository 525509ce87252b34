from support import Stage


def test_a_slime_turns_at_a_ledge():
    stage = Stage("""
        @..s..
        #.####
    """)
    stage.until("turn", of="slime")
    stage.until("patrol", of="slime")
    assert stage["slime"].facing == 1


def test_a_slime_costs_a_life():
    Stage("@..s\n####").until("dead")


def test_the_sword_squashes_a_slime():
    stage = Stage("@.s\n###").never("dead")
    stage.hold("attack", 10).expect("squashed", of="slime")


def test_a_stomp_squashes_a_slime_and_bounces():
    stage = Stage("@\n.\ns\n#", slime={"speed": 0}).never("dead")
    stage.until("squashed", of="slime")
    assert stage.hero.velocity_y < 0


def test_a_gem_counts_once():
    assert Stage("@o.\n###").hold("right", 30).hero.gems == 1


def test_the_flag_wins_the_level():
    Stage("@.F\n###").until("won", hold="right")
