from recog.game import worker


def test_a_long_job_rests_once_a_turn_so_that_the_window_gets_in(monkeypatch):
    clock, naps = [100.0], []
    monkeypatch.setattr(worker, "perf_counter", lambda: clock[0])
    monkeypatch.setattr(worker, "sleep", lambda seconds: naps.append(seconds))

    def work(progress):
        for step in range(100):
            progress(step / 100)
            clock[0] += worker.TURN * 0.3

    worker.Worker(threaded=False).submit(work)
    assert len(naps) == 25
    assert min(naps) > 0  # a sleep of zero frees the lock no longer than numpy does
