// A redraw changes only what differs, so that focus, scrolling, a drag and half-typed text all outlive it.

// A node that stands for something else is replaced, so that what the user was doing to it does not carry over.
const identity = ({ nodeName, type, dataset }) => [nodeName, type, dataset?.key].join();

function patchNode(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = wanted.nodeValue);
  // It is the user who opens a <details>.
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, wanted);
}

function patchChildren(parent, wantedParent) {
  const [nodes, wanted] = [[...parent.childNodes], [...wantedParent.childNodes]];
  wanted.forEach((each, index) => {
    const node = nodes[index];
    if (!node) parent.append(each);
    else if (node.isEqualNode(each)) return;
    else if (identity(node) !== identity(each)) node.replaceWith(each);
    else patchNode(node, each);
  });
  for (const node of nodes.slice(wanted.length)) node.remove();
}

export function patch(place, html) {
  patchChildren(place, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}
