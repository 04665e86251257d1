import os

from workbench.model.places import state_folder
from workbench.model.runs import Cell
from workbench.running import transcripts
from workbench.running.backend import Observation


def keep(record_id, text):
    file = transcripts.TranscriptFile()
    file.add([(Cell("route", "own", "yardstick"), Observation("route", "fail", "lost", text))])
    file.close(record_id)


def test_a_long_transcript_keeps_its_start_and_end():
    keep("one", "start" + "x" * 10**6 + "end")
    [trial] = transcripts.kept_trials("one")
    assert trial.transcript.startswith("start") and trial.transcript.endswith("end")
    assert len(trial.transcript) < transcripts.TRANSCRIPT_CHARACTERS + 20


def test_the_oldest_give_way(monkeypatch):
    monkeypatch.setattr(transcripts, "FOLDER_BYTES", 3000)
    for age, name in enumerate("abc"):
        keep(name, "x" * 1000)
        os.utime(state_folder() / f"transcripts/{name}.jsonl", (age, age))
    assert [len(list(transcripts.kept_trials(name))) for name in "abc"] == [0, 1, 1]


def test_a_state_folder_that_cannot_be_written_stops_nothing():
    state_folder().parent.mkdir()
    state_folder().write_text("a file")
    keep("one", "text")
    assert not list(transcripts.kept_trials("one"))
