// Finding and making elements. Text from a pack only ever becomes textContent.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const part = (/** @type {string} */ id) => byId(id, HTMLElement);
export const input = (/** @type {string} */ id) => byId(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => byId(id, HTMLSelectElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The second click of a double click would act on whatever comes next, so it is ignored.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export function onClick(element, action) {
  element.onclick = (event) => {
    event.preventDefault();
    if (event.detail < 2) action();
  };
  return element;
}

/**
 * @param {HTMLSelectElement} list
 * @param {string[]} values
 * @param {string} chosen
 */
export function offer(list, values, chosen) {
  list.replaceChildren(...values.map((value) => make("option", { value }, value)));
  list.value = values.includes(chosen) ? chosen : (values[0] ?? "");
}

export const artAddress = (/** @type {string} */ file) =>
  `art/${file.split(/[\\/]/).map(encodeURIComponent).join("/")}`;

/**
 * @param {string} text
 * @param {boolean} isWrong
 */
export function say(text, isWrong = false) {
  Object.assign(part("message"), {
    textContent: text,
    hidden: !text,
    className: isWrong ? "wrong" : "",
  });
}
