// The box in which commands are typed, and its list of suggestions.

import { byID, el } from "./dom.js";
import { words } from "./words.js";

/** @import {Offer, Suggestions} from "./suggest.js" */

const form = byID("composer", HTMLFormElement);
const box = byID("line", HTMLInputElement);
const list = byID("offers", HTMLElement);

/** The line being written, and then those sent, newest first. */
const history = [""];
let recalled = 0;

/** @param {string} line */
export function remember(line) {
  recalled = 0;
  if (history[1] !== line) history.splice(1, 0, line);
}

/** @param {string} problem */
export function notify(problem) {
  byID("notice", HTMLElement).textContent = problem;
}

/** The line, with the punctuation that a Chinese keyboard gives for / : and @ put right. */
const typed = () => box.value.trimStart().replace(/^[／、]/, "/").replace(/([a-z])：/g, "$1:").replaceAll("＠", "@");

/**
 * @param {(line: string) => Suggestions} suggest
 * @param {(line: string) => Promise<{problem: string, bot_refused?: boolean}>} run
 */
export function startComposer(suggest, run) {
  /** @type {Offer[]} */
  let offers = [];
  let active = -1;
  /** @type {Suggestions} */
  let shown;

  /** @param {Suggestions} next */
  function show(next) {
    shown = next;
    offers = next.offers;
    next.later?.then((more) => {
      if (shown !== next || more.length === 0) return;
      const marked = active; // a marked offer stays where it is
      show({ offers: marked >= 0 ? [...offers, ...more] : [...more, ...offers], eager: false });
      point(marked);
    });
    list.replaceChildren(...offers.map((offer, i) =>
      el("li", { id: `offer${i}`, role: "option", onclick: () => take(offer) }, el("code", {}, offer.label), el("span", {}, offer.note))));
    list.hidden = offers.length === 0;
    box.ariaExpanded = String(!list.hidden);
    point(next.eager && !list.hidden ? 0 : -1);
  }
  const close = () => show({ offers: [], eager: false });

  /** @param {number} index */
  function point(index) {
    active = index;
    [...list.children].forEach((item, i) => (item.ariaSelected = String(i === index)));
    list.children.item(index)?.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", list.children.item(index)?.id ?? "");
  }

  /** @param {Offer} offer */
  function take(offer) {
    box.value = offer.line;
    box.scrollLeft = box.scrollWidth;
    show(suggest(typed()));
  }

  /** @param {number} index */
  function recall(index) {
    if (recalled === 0) history[0] = box.value;
    recalled = Math.max(0, Math.min(index, history.length - 1));
    box.value = history[recalled];
  }

  list.onmousedown = (event) => event.preventDefault(); // the box keeps the focus
  box.onblur = close;
  box.oninput = () => {
    notify("");
    show(suggest(typed()));
  };
  box.onkeydown = (event) => {
    if (event.isComposing || event.shiftKey) return;
    if (list.hidden && event.key === "ArrowUp") recall(recalled + 1);
    else if (list.hidden && event.key === "ArrowDown") recall(recalled - 1);
    else if (event.key === "ArrowDown") point((active + 1) % offers.length);
    else if (event.key === "ArrowUp") point((active > 0 ? active : offers.length) - 1);
    else if (event.key === "Escape") close();
    else if (active >= 0 && (event.key === "Enter" || event.key === "Tab")) take(offers[active]);
    else return;
    event.preventDefault();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const [sent, line] = [box.value, typed()];
    if (!line || form.ariaBusy) return;
    close();
    form.ariaBusy = "true";
    remember(sent);
    const { problem, bot_refused: refused } = line.startsWith("/") ? await run(line) : { problem: words.commandsOnly };
    form.ariaBusy = null;
    notify(problem);
    if (!problem && !refused && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
  };
}
