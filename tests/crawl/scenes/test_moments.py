"""The pictures of opening scenes."""

import pytest
from msgspec.structs import replace
from worlds import rolled

from kitgen.crawl.book import illustrations
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.layers import Written, text_id
from kitgen.crawl.scenes.moments.catalogue import MOMENTS
from kitgen.crawl.scenes.subjects import SUBJECTS
from kitgen.crawl.stories import words


def asked_for(campaign, monkeypatch):
    monkeypatch.setattr(illustrations.Illustrator, "_scene", lambda self, hex, picture, *purpose: picture)
    return illustrations.Illustrator(Wording(campaign), colour=False).opening(campaign.by_label[campaign.home])


def test_a_moment_stands_alone():
    assert words.picture("Taproom") == "taproom" and MOMENTS.keys().isdisjoint(SUBJECTS)
    with pytest.raises(ValueError, match="takes no touches"):
        words.picture("taproom, night")


@pytest.mark.parametrize("tone", ["classic", "grim", "whimsical"])
def test_the_opening_shows_what_its_writer_asked_for(tone, monkeypatch):
    campaign = rolled("opening", 6, tone=tone)
    assert asked_for(campaign, monkeypatch) == campaign.realm.opening_picture != ""


def test_the_picture_is_guessed_if_none_was_saved_or_the_words_are_struck_out(monkeypatch):
    campaign = rolled("opening", 6)
    unstated = replace(campaign, realm=replace(campaign.realm, opening_picture=""))
    struck = replace(campaign, written={"realm": Written(struck=[text_id(campaign.realm.opening)])})
    for each in (unstated, struck):
        assert asked_for(each, monkeypatch).split(",")[0] in ("street", "inn")
