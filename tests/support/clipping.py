"""Finds text that a page cuts off: `assert clipped(notebook.page, ".wb-table") == []`."""

SMALL_SCREEN = {"width": 1366, "height": 657}
"""What a browser leaves of a 1366×768 screen. For `page.set_viewport_size`."""

_CLIPPED = r"""(root, spared) => {
    const found = new Set();
    const shown = (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !element.closest("svg, option, datalist" + (spared && `, ${spared}`));
    const AXES = [["overflowX", "left", "right", 1], ["overflowY", "top", "bottom", 3]];

    // What can be scrolled to is not cut off, and from there on only the scrolling box has to be in view.
    const isCut = (box, element) =>
        AXES.some(([overflow, start, end, slack]) => {
            let [from, to] = [box[start], box[end]];
            for (let around = element; root.contains(around); around = around.parentElement) {
                const style = getComputedStyle(around);
                if (style[overflow] === "visible" || /^(inline|contents)$/.test(style.display)) continue;
                const frame = around.getBoundingClientRect();
                if (/auto|scroll/.test(style[overflow])) [from, to] = [frame[start], frame[end]];
                else if (from < frame[start] - slack || to > frame[end] + slack) return true;
            }
            return false;
        });

    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const [element, words] = [node.parentElement, node.data.trim()];
        if (!words || !shown(element) || element.matches("textarea, style")) continue;
        const range = new Range();
        range.selectNodeContents(node);
        if ([...range.getClientRects()].some((box) => box.width && isCut(box, element))) found.add(words);
    }

    const ruler = document.createElement("canvas").getContext("2d");
    for (const field of root.querySelectorAll("input:is([type=text], [type=number], :not([type])), select")) {
        const words = field.options ? field.selectedOptions[0]?.text : field.value || field.placeholder;
        if (!words || !shown(field)) continue;
        const style = getComputedStyle(field);
        ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        const arrow = field.options && style.appearance !== "none" ? 16 : 0;
        const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
        const hidden = isCut(field.getBoundingClientRect(), field.parentElement);
        if (hidden || ruler.measureText(words).width > room + 1) found.add(words);
    }
    return [...found];
}"""


def clipped(page, selector, *, spared=""):
    """The texts inside an element that are cut short or hidden by a box too small for them, fields and menus included.

    Drawings are left out, and so is whatever lies in an element that matches `spared`.
    """
    return page.locator(selector).first.evaluate(_CLIPPED, spared)
