import pytest

import workbench as wb
from workbench.model.sentences import goal_sentence, limit_sentence
from workbench.text.language import current_language
from workbench.text.messages import plural, word

GOALS = [
    ({"points": 1}, "score 1 objective point", "marquer 1 point Objectif"),
    (
        {"points": 2, "escape": ["engineer"]},
        "score 2 objective points and escape with Engineer",
        "marquer 2 points Objectif et faire fuir Sapeur",
    ),
    ({"escape": 2}, "escape with 2 soldiers", "faire fuir 2 combattants"),
    ({"eliminate": 1}, "eliminate 1 enemy soldier", "éliminer 1 combattant ennemi"),
    (
        {"eliminate": {"count": 1, "of": ["medium-tank", "scout"]}},
        "eliminate Medium Tank or Scout",
        "éliminer Char Moyen ou Éclaireur",
    ),
    (
        {"demolish": {"count": 2, "of": ["shells", "petrol", "water"]}},
        "demolish any 2 of Shells, Petrol and Water tank",
        "démolir 2 au choix parmi Obus, Essence et Citerne",
    ),
    ({"demolish": 2}, "demolish 2 structures", "démolir 2 structures"),
    ({"occupy": {"tile": "ford", "count": 2}}, "have 2 soldiers on Ford", "avoir 2 combattants sur Gué"),
    ({"occupy": {"tile": "ford", "of": ["scout"]}}, "have Scout on Ford", "avoir Éclaireur sur Gué"),
    ({"casualties": 6}, "inflict 6 casualties", "infliger 6 blessures"),
    ({"survive": 8}, "hold out until the end of round 8", "tenir jusqu'à la fin de la manche 8"),
    ({"deny": True}, "leave the enemy no way to win", "priver l'ennemi de tout moyen de gagner"),
    ({"control": ["ford", "gate"]}, "control Ford and Gate", "contrôler Gué et Porte"),
    ({"carry": ["map"]}, "carry map", "porter map"),
    ({"recover": {"of": ["map", "key"]}}, "flee with map or key", "fuir avec map ou key"),
    ({"fired": ["flare"]}, 'see "flare" happen', "voir se produire «\u00a0flare\u00a0»"),
    ({"track": {"alarm": 3}}, "have the alarm track at 3 or more", "avoir la piste alarm à 3 ou plus"),
    (
        {"round": 5, "not": {"control": ["gate"]}},
        "reach round 5, at a time when LRDG does not control Gate",
        "atteindre la manche 5, à un moment où le camp LRDG ne contrôle pas Porte",
    ),
    (
        {"enemy": {"points": 2}},
        "reach a point where Italy has at least 2 objective points",
        "parvenir à une situation où le camp Italie a au moins 2 points Objectif",
    ),
    (
        {"any": [{"points": 2}, {"escape": 1}]},
        "either score 2 objective points or escape with 1 soldier",
        "soit marquer 2 points Objectif, soit faire fuir 1 combattant",
    ),
]


@pytest.mark.parametrize(("goal", "english", "french"), GOALS)
def test_every_goal_reads_as_a_sentence(goal, english, french):
    sentence = goal_sentence(wb.load("night-raid"), "lrdg", wb.Goal(**goal))
    assert sentence.text("en") == f"To win, LRDG must {english}."
    assert sentence.text("fr") == f"Pour gagner, le camp LRDG doit {french}."


def test_the_sentences_above_cover_every_kind_of_goal():
    assert {kind for goal, _, _ in GOALS for kind in goal} == set(wb.Goal.model_fields)


@pytest.mark.parametrize(("at_limit", "end"), [("draw", "a draw."), ("points", "initiative."), ("italy", "army wins.")])
def test_the_round_limit_reads_as_a_sentence(raid, at_limit, end):
    assert str(limit_sentence(raid.replace(at_limit=at_limit))).endswith(end)


def test_zero_is_plural_in_english_and_singular_in_french():
    none = plural("inflict {n} casualty", "inflict {n} casualties", 0)
    assert (none.text("en"), none.text("fr")) == ("inflict 0 casualties", "infliger 0 blessure")


def test_a_users_text_falls_back_to_english_then_to_whatever_there_is():
    assert [word(text, "fr") for text in ({"en": "a", "fr": "b"}, {"de": "c", "en": "a"}, {"de": "c"})] == [
        "b",
        "a",
        "c",
    ]


def test_the_language_follows_the_locale_until_one_is_chosen(monkeypatch):
    monkeypatch.delenv("WORKBENCH_LANGUAGE")
    monkeypatch.setenv("LANGUAGE", "fr_CA:en")
    assert current_language() == "fr"
    wb.set_language("en")
    assert current_language() == "en"
