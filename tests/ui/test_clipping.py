import pytest

from tests.support.clipping import clipped

pytestmark = pytest.mark.browser

PAGE = """
<style>div div, input, select { width: 60px; font: 14px/18px sans-serif } .cut { overflow: hidden }</style>
<div id="all">
  <div class="cut" style="white-space: nowrap; text-overflow: ellipsis">an ellipsis here</div>
  <div class="cut" style="height: 18px"><p style="margin: 0">a second line</p></div>
  <div class="cut" style="display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1">a line clamp</div>
  <input value="a long value typed"><input placeholder="a long placeholder">
  <select><option>a long option</option></select>
  <div class="cut">fits</div><div class="cut">wraps on to more lines</div><input value="fits">
  <div style="overflow: auto; height: 18px">can be scrolled to</div>
  <div class="cut" style="white-space: nowrap" hidden>is not shown at all</div>
  <div class="cut spared" style="white-space: nowrap">is spared on purpose</div>
</div>"""


def test_the_check_finds_each_kind_of_cut_and_nothing_else(jupyterlab):
    with jupyterlab.browser.new_page() as page:
        page.set_content(PAGE)
        assert clipped(page, "#all", spared=".spared") == [
            "an ellipsis here",
            "a second line",
            "a line clamp",
            "a long value typed",
            "a long placeholder",
            "a long option",
        ]
