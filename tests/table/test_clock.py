import pytest

from eightsuits import DEAL, IllegalMove
from eightsuits.table.messages import requests as r
from support import won_game
from tables import Client, full_disk, quick_game


@pytest.fixture
def playing(client):
    client.begin(won_game("big-spider"), [DEAL])
    return client


def watch(seconds, *windows):
    """Each window is a client, and the name that it goes by."""
    for _ in range(seconds):
        windows[0][0].time.now += 1
        for client, name in windows:
            client.ask(r.Clock, window=name)


def test_it_runs_from_the_first_move_to_the_win(client):
    game = quick_game()
    client.begin(game)
    watch(30, (client, "one"))
    client.play(game.moves[0])
    watch(10, (client, "one"))
    client.time.now += 2.5
    client.play(*game.moves[1:])
    watch(10, (client, "one"))
    assert (client.state.seconds, *client.figures("best_seconds")) == (12.5, 12.5)


def test_windows_and_processes_share_it(playing, home):
    playing.time.now += 4
    assert playing.ask(r.Look, window="two").state.seconds == 4
    with Client(home, time=playing.time) as terminal:
        watch(20, (playing, "one"), (playing, "two"), (terminal, "three"))
        assert terminal.state.seconds == playing.state.seconds == 24


def test_a_hidden_window_does_not_bring_an_old_time_back(playing):
    watch(177, (playing, "one"), (playing, "two"))
    playing.ask(r.Clock, away=True, window="two")
    playing.ask(r.Restart)
    watch(5, (playing, "one"))
    assert (playing.state.seconds, playing.state.clock_runs) == (0, False), "it waits for the first move"
    playing.play(DEAL)
    watch(9, (playing, "one"))
    assert playing.ask(r.Clock, window="two").state.seconds == 9


def test_it_stands_still_while_nobody_is_there(playing, home):
    watch(3, (playing, "one"))
    playing.ask(r.Clock, away=True)
    playing.time.now += 10
    watch(3, (playing, "one"))
    playing.time.now += 3600
    watch(3, (playing, "one"))
    playing.close()
    playing.time.now += 10
    with Client(home, time=playing.time) as restarted:
        assert restarted.ask(r.Clock).state.seconds == 3 + 2 + 2


def test_it_pauses_when_the_player_has_walked_away(playing):
    watch(400, (playing, "one"))
    assert (playing.state.seconds, playing.state.clock_runs) == (300, False)
    playing.play(DEAL)
    watch(5, (playing, "one"))
    assert playing.state.seconds == 305


def test_a_game_that_is_given_up_has_all_its_time(playing):
    playing.time.now += 4.5
    playing.ask(r.DealAgain)
    assert playing.past()[0].final_seconds == 4.5


@pytest.mark.parametrize("play_on", [lambda it: it.ask(r.Clock, paused=False), lambda it: it.play(DEAL)])
def test_a_pause_stops_it_in_every_window(playing, home, play_on):
    with Client(home, time=playing.time) as other:
        windows = (playing, "one"), (other, "two")
        watch(3, *windows)
        playing.ask(r.Clock, paused=True)
        watch(10, *windows)
        assert (other.state.seconds, other.state.clock_runs, other.state.paused) == (3, False, True)
        play_on(other)
        watch(2, *windows)
        assert (playing.state.seconds, playing.state.paused) == (5, False)


def test_a_refusal_loses_no_time(playing):
    playing.time.now += 4
    with pytest.raises(IllegalMove):
        playing.ask(r.MoveCards, 0, 9, 1)
    assert playing.ask(r.Clock, away=True).state.seconds == 4


def test_time_that_was_counted_while_the_disk_was_full_is_not_counted_again(playing, home):
    with Client(home, time=playing.time) as other:
        other.ask(r.Clock)
        with full_disk():
            other.ask(r.ChangeSettings, {"sounds": True})
            watch(4, (playing, "one"))
        other.ask(r.Look)
        playing.ask(r.Look)
        assert other.ask(r.Clock, away=True).state.seconds == 4
