"""A suspect in a player's words, with its example."""

from dataclasses import replace

from simkit.engine.advice import Scene
from simkit.learned.weights import Numbers
from simkit.play.entry import Entry
from simkit.questions.learn.card.phrasing import Span, all_of
from simkit.questions.learn.card.rules import choice_of, picking, some_of
from simkit.questions.review.desk import ANY, USUAL
from simkit.questions.review.suspects import Suspect
from simkit.replay.scene import scene_of, with_advice
from simkit.replay.seated import SeatedReplay
from simkit.words.advice import doing
from simkit.words.grammar import capital


def words_of(suspect: Suspect) -> tuple[str, str]:
    """The habit, as in "Standing when your total is 16", and the better play, as in "Hit"."""
    topic, names, pick = suspect.topic, suspect.lesson.names, suspect.pick
    shared, own = len(topic.situation), len(topic.own)

    def spans(first: int, last: int) -> list[Span]:
        return [span for place, span in suspect.spans.items() if first <= place < last]

    when, of_better = spans(0, shared), spans(shared, shared + own)
    of_usual = [
        span._replace(term=replace(span.term, of_action=True))
        for span in spans(shared + own, len(topic.terms))
    ]
    noun = topic.decision.name.replace("_", " ")
    if topic.is_ordered:
        is_low = pick.action == USUAL + 1
        habit = f"choosing too {'low' if is_low else 'high'} a {noun}"
        better = f"choose the next {noun} {'up' if is_low else 'down'}"
        when += of_usual + of_better
    else:
        verb, thing = picking(suspect.lesson)
        better = choice_of(suspect.lesson, pick, of_better) + (", if you can" if of_better else "")
        if pick.action is not None:
            better = " if ".join(filter(None, [names[pick.action], all_of(of_better)]))
        if suspect.taken != ANY:
            habit = " or ".join(map(doing, names[suspect.taken].split(" or ")))
            when += of_usual
        elif of_usual:
            habit = doing(some_of(suspect.lesson, of_usual)) + ("," if when else "")
        else:
            where = f" at '{noun}'" if thing in ("option", "move") else ""
            habit = doing(f"{verb} the wrong {thing}") + where
    if when:
        habit += f" when {all_of(when)}"
    return capital(habit), capital(better)


def example_of(case: Numbers, entry: Entry, seed: int) -> tuple[Scene, str, str, str]:
    """What the seat saw, what it did, what it should have done, and the command for that hand."""
    trial = int(case["trial"])
    table = SeatedReplay(entry, seed, trial, trial % entry.rules.sides)
    for _ in range(case["hand"]):
        table.deal()
        table.finish_hand()
    table.deal()
    for _ in range(case["move"]):
        table.decide()
    actions = table.suggestion(), int(case["action"])
    did, should = (table.decision.advised(table.view(), action) for action in actions)
    scene = with_advice(scene_of(entry.game, table.state), should)
    return scene, did, should, table.trace_command()
