from tools.drive.monkey import Monkey


def test_a_short_run_of_the_monkey_finds_no_fault(start, home):
    monkey = Monkey(start(), seed=1, folder=home)
    monkey.run(800)
    assert monkey.seen["PlayScene"] > 200 and len(monkey.seen) > 4
