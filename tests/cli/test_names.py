import re
from itertools import pairwise

import pytest
from kits import page_texts, refused, run

from kitgen.rolltables.names import style_words

TEXTS = {
    "French": "Le pêcheur démêlait ses filets près de la rivière, tandis que la meunière chantait derrière les "
    "peupliers et que les hirondelles dessinaient leurs cercles légers sur le vieux moulin.",
    "Russian": "Старый мельник медленно спускался по каменной дороге к холодной реке, где рыбаки чинили порванные "
    "сети и рассказывали длинные истории про далёкие северные города.",
    "Hindi": "पुराने किनारे पर मछुआरे अपनी नावें सुधारते रहे और बच्चे पहाड़ों की कहानियाँ सुनते सुनते किसानों के साथ बाज़ार निकले।",
    "Chinese": "老渔夫在河边修补渔网，孩子们在山上看云，河水流过老城的石桥，"
    "山风吹过渔村，城里的孩子在桥边看水，云在水上，风在网里。",
    "Thai": "ชาวประมงแก่นั่งซ่อมแหอยู่ริมแม่น้ำขณะที่เด็กๆวิ่งเล่นบนสะพานหินและพ่อค้าเดินทางมาจากเมืองไกลพร้อมเรื่องราวมากมาย",
}


def corpus(tmp_path, text, encoding="utf-8"):
    (tmp_path / "text.txt").write_text(text, encoding)
    return tmp_path / "text.txt"


def test_names_come_one_a_line_and_differ():
    names = run("names", "--count", 500, "--style", "Dune", "--seed", "a").stdout.splitlines()
    assert len(set(names)) == 500
    assert all(re.fullmatch("[A-Z][a-z]{4,8}", name) for name in names)
    assert run("names", "--count", 5, "--style", "dune", "--seed", "a").stdout.splitlines() == names[:5]


def test_the_help_lists_every_style():
    assert all(name in run("names", "--help").stdout for name in style_words())


@pytest.mark.parametrize("language", TEXTS)
def test_a_corpus_in_any_script_gives_names_of_its_own_pairs(tmp_path, language):
    text = TEXTS[language].lower()
    names = run("names", "--corpus", corpus(tmp_path, text), "--count", 8, "--seed", "a").stdout.lower().split()
    assert len(set(names)) == 8
    assert not set(names) & set(text.split())
    assert {pair for name in names for pair in pairwise(name)} <= set(pairwise(text))
    assert max(map(len, names)) <= (4 if language == "Chinese" else 9)


def test_a_blob_is_the_same_letters_spaced_or_not():
    blob = run("names", "--blob", "--count", 300, "--seed", "a").stdout.strip()
    words = run("names", "--blob", "--spaced", "--count", 300, "--seed", "a").stdout.split()
    assert re.fullmatch("[a-z]{300}", blob)
    assert len(words) > 20
    assert "".join(words) == blob


@pytest.mark.parametrize("text", ["", "12 34 !?", "only four words here", "ab " * 5000])
def test_a_tiny_corpus_is_refused(tmp_path, text):
    assert "too little text" in refused("names", "--corpus", corpus(tmp_path, text))


def test_mistakes_are_explained(tmp_path):
    small = corpus(tmp_path, "one two six ten red tan sun sea oak elm")
    assert "run out" in refused("names", "--corpus", small, "--count", 5000)
    assert "Cannot read" in refused("names", "--corpus", tmp_path / "missing.txt")
    assert "Did you mean 'northern'" in refused("names", "--style", "norhtern")
    assert "one or the other" in refused("names", "--corpus", small, "--style", "dune")
    assert "Leave out" in refused("names", "--sheet", "--blob")


@pytest.mark.parametrize("more", [["--paper", "a4"], ["--paper", "letter", "--kind", "places", "--large-print"]])
def test_the_sheet_is_one_page_of_different_names(tmp_path, more):
    run("names", "--sheet", "--style", "highland", "--seed", "a", "--out", tmp_path, *more)
    [page] = page_texts(tmp_path / "names.pdf")
    assert len(set(re.findall(r"\b[A-Z][a-z]+", page))) >= 4 * 36
