// Making elements and controls.

/** @typedef {(place: Place) => void} Go Shows a place, as a step that the browser's Back button undoes. */

/**
 * Strings become text nodes, which is how a trace's labels stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * A control that is made anew at each redraw has a key, by which `keepingFocus` finds its successor.
 * @template {HTMLElement} T
 * @param {string} key
 * @param {T} control
 */
function keyed(key, control) {
  control.dataset.key = key;
  return control;
}

/** If the control in focus has no successor, its panel takes the focus. @param {() => void} redraw */
function keepingFocus(redraw) {
  const before = document.activeElement;
  const panel = before?.closest("[data-panel]");
  redraw();
  if (!(before instanceof HTMLElement) || (before === document.activeElement && before.checkVisibility())) return;
  const successor = before.dataset.key && document.querySelector(`[data-key="${before.dataset.key}"]`);
  const heir = successor && successor.checkVisibility() ? successor : panel;
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {string} key @param {() => void} action @param {(Node | string)[]} children */
function button(key, action, ...children) {
  return Object.assign(keyed(key, element("button", "", ...children)), { onclick: action });
}

/** @param {string} key @param {Place} place @param {Go} go @param {(Node | string)[]} children */
function link(key, place, go, ...children) {
  const anchor = Object.assign(keyed(key, element("a", "", ...children)), { href: addressOf(place) });
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(place);
  };
  return anchor;
}

/**
 * `‹ noun [value] of count ›`. Its buttons are never disabled, since that would drop the focus.
 * @param {string} key
 * @param {{noun: string, value: number, first: number, count: number, stride: number}} range
 * @param {(value: number) => void} choose
 */
function stepper(key, { noun, value, first, count, stride }, choose) {
  const last = first + count - 1;
  const chooseNear = (/** @type {number} */ wanted) => choose(clamp(Math.floor(wanted) || 0, first, last));
  const field = Object.assign(keyed(key, element("input", "")), { type: "number", min: `${first}`, max: `${last}`, value: `${value}` });
  // Tab moves the focus only after this event, so the redraw waits for that.
  field.onchange = () => setTimeout(chooseNear, 0, field.valueAsNumber);
  const [previous, next] = [
    Object.assign(button(`${key}-previous`, () => chooseNear(value - stride), "‹"), { ariaLabel: `Earlier ${noun}` }),
    Object.assign(button(`${key}-next`, () => chooseNear(value + stride), "›"), { ariaLabel: `Later ${noun}` }),
  ];
  return element("div", "stepper", previous, element("label", "", noun, field, `of ${grouped(count)}`), next);
}
