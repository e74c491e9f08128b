"""Tests of tests/cli that hold on Windows as they stand.

Wine takes fifty times as long to start a process, so these are a few of each kind.
"""

# flake8: noqa: F401
from test_boards import (test_both_boards_are_shown_in_the_terminal_and_on_the_page,
                         test_line_that_wrote_the_cell_in_an_array_that_starts_at_1,
                         test_mark_that_is_never_made, test_show_prints_bare_boards)
from test_causes import test_deep_recursion_is_told_from_endless_recursion
from test_check import test_cases_writes_the_suite_and_overwrites_nothing_different
from test_korean import test_validate_and_the_tables
from test_same_output import test_same_suite_answers_and_pictures
from test_show import (test_mistake_opens_where_it_parts, test_piped_frames_are_plain,
                       test_svg_is_well_formed_and_shows_the_last_step)
