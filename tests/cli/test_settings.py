import pytest
from kits import refused, run
from paper import numbered_pdf, sizes


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_SETTINGS", str(tmp_path / "settings.toml"))
    return tmp_path / "settings.toml"


def test_an_option_beats_a_variable_which_beats_the_file(tmp_path, settings, monkeypatch):
    def width(*arguments):
        run("impose", numbered_pdf(tmp_path / "in.pdf", 1), *arguments)
        return round(sizes(tmp_path / "in-booklet.pdf")[0][0])

    settings.write_text('paper = "Letter"\nink = "color"\nlarge-print = true')
    assert width() == 792
    monkeypatch.setenv("KITGEN_PAPER", "a4")
    assert width() == 842
    assert width("--paper", "letter") == 792


def test_a_templates_folder_is_found_beside_the_file(tmp_path, settings):
    (tmp_path / "house/sheets").mkdir(parents=True)
    (tmp_path / "house/sheets/calendar.html").write_text("{{ options.large_print or 1 // 0 }}{{ found_it }}")
    settings.write_text('templates = "house"\nlarge-print = true')
    assert "found_it" in refused("sheet", "calendar", "--out", tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('papr = "a4"', "Did you mean 'paper'?"),
        ('paper = "a9"', "a4, letter"),
        ("\npaper = a4", "line 2"),
        ("large-print = 7", "boolean"),
    ],
)
def test_a_mistake_names_the_file(tmp_path, settings, text, message):
    settings.write_text(text)
    said = refused("sheet", "calendar", "--out", tmp_path)
    assert f"{settings}: " in said
    assert message in said
