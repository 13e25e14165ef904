// A text area with line numbers, which marks the line of a refusal.

import { byId } from "./elements.js";

/** @import { Refusal } from "./jobs.js" */

export class Editor {
  #area = byId("source", HTMLTextAreaElement);
  #takeBack = byId("take-back");
  /** @type {string[]} */
  #replaced = [];
  #onEdit;

  /**
   * @param {string} text
   * @param {() => void} onEdit
   */
  constructor(text, onEdit) {
    const area = this.#area;
    this.#onEdit = onEdit;
    area.value = text;
    area.oninput = () => this.#edited();
    area.onscroll = () =>
      area.parentElement?.style.setProperty("--scrolled", `${-area.scrollTop}px`);
    this.#takeBack.onclick = () => {
      area.value = this.#replaced.pop() ?? area.value;
      this.#edited();
      area.focus();
    };
    this.#numberLines();
  }

  get text() {
    return this.#area.value;
  }

  /**
   * Puts another text in, and keeps the present one to be taken back.
   * @param {string} text
   */
  replace(text) {
    this.#replaced.push(this.text);
    this.#area.value = text;
    this.#edited();
  }

  /** @param {Refusal | null} refusal */
  mark(refusal) {
    const [area, marker, line] = [this.#area, byId("fault-line"), refusal?.line];
    byId("refusal").textContent = refusal ? withLine(refusal) : "";
    area.ariaInvalid = String(refusal !== null);
    marker.hidden = !line;
    marker.style.setProperty("--number", String(line));
    // Someone who is typing keeps their place.
    if (line && document.activeElement !== area) {
      area.scrollTop = marker.offsetTop - area.clientHeight / 2;
    }
  }

  #edited() {
    this.#takeBack.hidden = this.#replaced.length === 0;
    this.#numberLines();
    this.#onEdit();
  }

  #numberLines() {
    byId("line-numbers").textContent = this.text
      .split("\n")
      .map((_, index) => index + 1)
      .join("\n");
  }
}

/**
 * For whoever cannot see the mark. A syntax error begins with its line already.
 * @param {Refusal} refusal
 */
function withLine({ message, line }) {
  return line && !message.startsWith("line ") ? `line ${line}: ${message}` : message;
}
