from mazeblocks.engine.window import FramePacer


def after(seconds, cost=0.02):
    pace = FramePacer()
    for _ in range(50):
        pace.drew(cost)
    pace.tick(seconds)
    return pace


def test_a_move_gets_every_frame_and_thinking_a_tenth_of_a_core():
    assert after(1).frame(changed=True, lights_move=True) < 1 / 60
    assert 0.02 / after(1).frame(changed=False, lights_move=True) < 0.11
    assert 0.02 / after(10).frame(changed=True, lights_move=True) < 0.11


def test_the_lights_ease_to_rest_within_a_minute_and_wake_at_a_touch():
    assert after(30).idle_speed == 1 > after(42).idle_speed > after(60).idle_speed == 0
    pace = after(60)
    assert pace.frame(changed=False, lights_move=True) >= 1
    pace.touched()
    assert (pace.idle_speed, pace.poll < 0.01) == (1, True)


def test_input_is_read_less_often_while_the_player_thinks():
    assert after(0.5).poll < after(2).poll < 0.03


def test_without_the_focus_only_input_keeps_it_awake():
    pace = after(2)
    pace.focused = False
    assert pace.idle_speed == 0
    pace.touched()
    assert pace.idle_speed == 1
