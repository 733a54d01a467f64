from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recog.drawing.eye import Eye
from recog.drawing.ink import Cells, Ink
from recog.drawing.page import page
from recog.drawing.trace import Traces, trace
from tests.drawing.sketches import ARROW, EYE, LINE, SQUARE, as_picture, oval, sketch

CENTRINGS = ["box", "moments", "blend"]
DOT = Ink((np.float32([[0.3, 0.7]]),))


def likeness(one, other):
    return np.corrcoef(one.ravel(), other.ravel())[0, 1]


@pytest.mark.parametrize("centring", CENTRINGS)
def test_size_and_place_make_no_difference(centring):
    eye = replace(EYE, centring=centring)
    big, small = eye.see([sketch(ARROW, 0.9, turn=20), sketch(ARROW, 0.1, (0.1, 0.8), turn=20)])
    assert np.abs(big - small).max() < 0.1


@pytest.mark.parametrize("figure", [ARROW, SQUARE, oval()])
@pytest.mark.parametrize("pen", [1, 5, 14])
def test_a_picture_looks_like_its_strokes_with_any_pen(figure, pen):
    ink = sketch(figure, turn=10)
    assert likeness(*EYE.see([ink, as_picture(ink, pen)])) > 0.95


def test_going_over_a_line_again_makes_no_difference():
    once = sketch(ARROW)
    assert likeness(*EYE.see([once, Ink(once.strokes + once.strokes[:1] * 5)])) > 0.98


def test_a_small_head_drawn_with_a_thick_pen_survives():
    arrow = sketch([*LINE, [(-0.1, -0.82), (0, -1), (0.1, -0.82)]], 0.5)
    (seen,) = EYE.shades(EYE.see([as_picture(arrow, 10)]))
    assert seen[:8].sum() > 1.05 * seen[8:].sum()


def frame(eye, ink):
    """The part of the page that the inputs cover: left, top, width, height."""
    (middle,), (extent,), _slant = eye._frames(Traces.of([trace(ink)]))
    return tuple(np.concatenate([middle - extent / 2, extent]).tolist())


def test_a_stray_dot_hardly_moves_the_frame():
    arrow, eye = sketch(ARROW, 0.3, (0.8, 0.2)), replace(EYE, centring="box", upright=0)
    assert frame(eye, Ink(arrow.strokes + DOT.strokes))[3] < 1.4 * frame(eye, arrow)[3]


def test_a_filled_shape_stays_filled():
    distances = np.hypot(*(np.indices((200, 200)) - 100))
    pictures = [distances < 80, (distances < 80) & (distances > 70)]
    disc, ring = EYE.shades(EYE.see([Ink(picture=p * np.uint8(255)) for p in pictures]))
    assert disc[4:12, 5:11].min() > 0.9
    assert ring[6:10, 6:10].max() < 0.1


def test_strokes_over_a_picture_are_one_drawing():
    arrow = sketch(ARROW)
    mixed = Ink(arrow.strokes[1:], as_picture(Ink(arrow.strokes[:1])).picture)
    assert likeness(*EYE.see([arrow, mixed])) > 0.97


@pytest.mark.parametrize("centring", CENTRINGS)
@pytest.mark.parametrize("size", [(16, 16), (24, 12)])
def test_the_frame_is_where_the_inputs_come_from(centring, size):
    eye, ink = Eye(*size, centring=centring), sketch(ARROW, 0.4, (0.3, 0.6), turn=70)
    left, top, width, height = frame(eye, ink)
    cut_out = Ink(tuple((stroke - (left, top)) / (width, height) for stroke in ink.strokes))
    assert likeness(eye.see([ink]), page(cut_out, *size, pen=1.8)) > 0.9


def test_inputs_laid_on_the_page_cover_a_leaning_drawing():
    ink = sketch(ARROW, 0.6, (0.4, 0.55), turn=30)
    laid = EYE.on_page(ink, EYE.see([ink])[0], 64, 64)
    assert laid[page(ink, 64, 64, 1) > 0.5].mean() > 0.75
    assert (laid > 0.5).mean() < 0.08


def test_cells_pass_unchanged_or_are_resampled():
    values = np.float32([[-3, 7], [0.5, 2]])
    assert Eye(2, 2).see([Cells(values)]).tolist() == [[-3, 7, 0.5, 2]]
    assert (Eye(4, 4).see([Cells(values)]).reshape(4, 4) == np.kron(values, np.ones((2, 2)))).all()
    assert Eye(1, 1).see([Cells(values)])[0, 0] == pytest.approx(values.mean())


def test_a_grid_reads_ink_and_pictures_of_cells():
    eye, bar = Eye(3, 5, freehand=False, blank=-1, sharpness=1), np.tile([0, 1, 0], (5, 1))
    picture = np.kron(bar, np.full((20, 20), 255)).astype(np.uint8)
    for seen in eye.see([sketch(LINE, 0.9), Ink(picture=picture)]):
        assert seen.tolist() == (2 * bar - 1).ravel().tolist()


EYES = st.builds(
    Eye,
    width=st.integers(1, 30),
    height=st.integers(1, 30),
    freehand=st.booleans(),
    centring=st.sampled_from(["off", *CENTRINGS]),
    upright=st.sampled_from([0, 1]),
)
ODD = {
    "dot": DOT,
    "unmoved pen": Ink((np.full((50, 2), 0.5, np.float32),)),
    "two dots": Ink((*DOT.strokes, np.float32([[0.9, 0.1]]))),
    "line": sketch(LINE),
    "flat line": sketch(LINE, turn=90),
    "long": Ink((np.random.default_rng(0).random((5000, 2), np.float32),)),
    "all ink": Ink(picture=np.full((90, 300), 255, np.uint8)),
    "one pixel": Ink(picture=np.full((1, 1), 255, np.uint8)),
    "one row": Ink(picture=np.full((1, 200), 255, np.uint8)),
}


@pytest.mark.parametrize("ink", ODD.values(), ids=ODD)
@given(eye=EYES)
def test_odd_drawings_give_usable_inputs(ink, eye):
    (seen,) = eye.see([ink])
    assert seen.dtype == np.float32
    assert 0 <= seen.min() <= seen.max() <= 1
    assert seen.max() > 0.02
    assert min(frame(eye, ink)[2:]) > 0


@given(eye=EYES)
def test_a_blank_is_paper_whatever_stands_beside_it(eye):
    blanks = [Ink(), Ink(picture=np.zeros((9, 9), np.uint8)), eye.empty()]
    assert all(map(eye.is_blank, blanks))
    assert not eye.see([*blanks, DOT])[:-1].any()
    assert frame(eye, Ink()) == (0, 0, 1, 1)
    assert eye.see([]).shape == (0, eye.width * eye.height)
