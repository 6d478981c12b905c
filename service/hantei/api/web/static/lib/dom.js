// Building a page from plain functions. A string is always a text node, and never markup.

const handlers = new WeakMap();
const LIVE_PROPERTIES = ["value", "checked"];

/** An element: `h("p.hint", {title}, "text", child)`. Attributes are optional; null and false are left out. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  const { key, is = {}, vars = {}, ...rest } = attributes;
  element.classList.add(...classes, ...Object.keys(is).filter((name) => is[name]));
  element.append(...nodes(content));
  if (key !== undefined) element.dataset.key = key;
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  for (const [name, value] of Object.entries(rest)) {
    if (name.startsWith("on")) listen(element, name, value);
    else if (LIVE_PROPERTIES.includes(name)) element[name] = value;
    else if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (value === true) element.setAttribute(name, name.startsWith("aria-") ? "true" : "");
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return element;
}

/** Make an element's content this. What is there already is kept, and with it focus, scrolling and typing. */
export function show(parent, ...content) {
  let place = parent.firstChild;
  for (const fresh of nodes(content)) {
    const match = counterpart(fresh, place);
    if (match) {
      while (place !== match) place = removed(place);
      update(match, fresh);
      place = match.nextSibling;
    } else {
      parent.insertBefore(fresh, place);
    }
  }
  while (place) place = removed(place);
}

/** A form's submit handler that stays on the page. */
export const submitting = (action) => (event) => {
  event.preventDefault();
  action(event.currentTarget);
};

function nodes(content) {
  return content
    .flat(Infinity)
    .filter((item) => item != null && item !== false && item !== "")
    .map((item) => (item instanceof Node ? item : document.createTextNode(item)));
}

function listen(element, name, handler) {
  element[name] = handler;
  handlers.set(element, { ...handlers.get(element), [name]: handler });
}

const identity = (node) => `${node.nodeName} ${node.classList?.[0]} ${node.dataset?.key}`;

/** The next node like this one. The search never passes the focus, as what it passes is removed. */
function counterpart(fresh, from) {
  for (let node = from; node; node = node.nextSibling) {
    if (identity(node) === identity(fresh)) return node;
    if (node.contains(document.activeElement)) break;
  }
  return null;
}

function removed(node) {
  const next = node.nextSibling;
  node.parentNode.removeChild(node); // A form's field called `remove` would hide that method.
  return next;
}

function update(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue; // Opening is the reader's business.
    if (name === "style")
      old.style.cssText = fresh.style.cssText; // The policy forbids the attribute.
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name in { ...handlers.get(old), ...handlers.get(fresh) }) listen(old, name, fresh[name]);
  const live = old.matches("input, select, textarea")
    ? LIVE_PROPERTIES.map((name) => [name, fresh[name]])
    : [];
  show(old, [...fresh.childNodes]);
  for (const [name, value] of live) if (old[name] !== value) old[name] = value;
}
