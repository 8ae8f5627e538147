from limits_1 import SOFT


def prepare(rules, hard=17):
    return [hard, SOFT]


def play(view, table):
    return int(view.total >= table[int(view.soft)])
