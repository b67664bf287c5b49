// Screens describe what they show, and `render` changes the page to match. Elements are kept, so focus
// and a finger on a card survive a redraw. A string is always text, never markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const drawn = new WeakMap();

/** `h("p.note", {title: "…"}, children…)`. The properties are optional, and so is a leading "div". */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !rest[0].tag ? { ...rest.shift() } : {};
  props.class = [...classes, props.class].flat().filter(Boolean).join(" ") || null;
  return { tag: tag || "div", props, children: rest };
}

export function render(parent, content) {
  const wanted = [content].flat(Infinity).flatMap((node, place) => {
    if (node == null || node === false) return [];
    const key = node.tag ? `${node.tag} ${node.props.key ?? `#${place}`}` : `#${place}`;
    return [{ node, key }];
  });
  const keys = new Set(wanted.map(({ key }) => key));
  const kept = new Map();
  for (const child of [...parent.childNodes]) {
    const key = drawn.get(child)?.key;
    if (keys.has(key)) kept.set(key, child);
    else child.remove();
  }
  let next = parent.firstChild;
  for (const { node, key } of wanted) {
    const child = kept.get(key) ?? create(node, parent);
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
    update(child, node, key);
  }
}

function create(node, parent) {
  if (!node.tag) return document.createTextNode("");
  const isDrawing = node.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

function update(element, node, key) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, { key, props: node.props });
  if (!node.tag) {
    if (element.data !== String(node)) element.data = node;
    return;
  }
  render(element, node.children);
  for (const name of Object.keys({ ...before, ...node.props })) {
    const value = node.props[name];
    if (name !== "key" && value !== before[name]) set(element, name, value);
  }
}

function set(element, name, value) {
  if (name.startsWith("on") || PROPERTIES.has(name)) element[name] = value ?? null;
  else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
  else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
