// The small parts that every screen is made of.

import { h, render } from "./dom.js";
import { icon } from "./icons.js";

/** The second click of a double click is not another wish. */
export const once = (action) => (event) => event.detail > 1 || action();

/** A button that is off stays focusable, so the keyboard keeps its place from turn to turn. */
export function button(label, action, { off = false, ...props } = {}) {
  const onclick = (event) => off || action(event);
  return h("button.button", { type: "button", "aria-disabled": off, onclick, ...props }, label);
}

export const iconButton = (name, label, action, props) =>
  button(icon(name), action, { class: "round", "aria-label": label, title: label, ...props });

export const link = (label, href, props) => h("a.button", { href, ...props }, label);

/** `choices` holds pairs of a value and its label. */
export function select(label, choices, chosen, choose) {
  const value = String(choices.findIndex(([choice]) => choice === chosen));
  const onchange = (event) => choose(choices[event.target.value][0]);
  const options = choices.map(([, text], index) => h("option", { value: index }, text));
  return h("label.field", h("span", label), h("select", { value, onchange }, options));
}

export function toggle(label, note, checked, choose) {
  const onchange = (event) => choose(event.target.checked);
  const box = h("input", { type: "checkbox", role: "switch", checked, onchange });
  return h("label.field", h("span", label, note && h("small", note)), box);
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form.stack", { onsubmit }, children);
}

export const problemLine = (text) => h("p.problem", { role: "alert" }, text);

export function bar(title, note, back, ...tools) {
  const leave = link(icon("back"), back, { class: "round", "aria-label": "Back" });
  return h("header.bar", leave, h(".title", h("h1", { tabindex: -1 }, title), note && h("p", note)), tools);
}

/** Opens a modal sheet. `content` is called with the sheet's `draw` and `close`. */
export function sheet(title, content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  const draw = () =>
    render(dialog, [
      h("header", h("h2", title), iconButton("close", "Close", close)),
      h(".stack", { tabindex: 0 }, content({ draw, close })),
    ]);
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  draw();
  dialog.showModal();
}

export function confirmFirst(question, consequence, deed, action) {
  sheet(question, ({ close }) => {
    const agree = () => (close(), action());
    return [
      h("p", consequence),
      h(".row", button("Cancel", close), button(deed, agree, { class: "danger" })),
    ];
  });
}

/** A link to hand on. Over plain HTTP there is no clipboard API, but a selection can still be copied. */
export function shareField(label, hash) {
  const address = new URL(hash, location.href).href;
  const copy = async ({ currentTarget }) => {
    currentTarget.parentNode.querySelector("input").select();
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(address);
    currentTarget.classList.add("done");
    setTimeout(() => currentTarget.classList.remove("done"), 2000);
  };
  const input = h("input", { readonly: true, value: address, onfocus: (event) => event.target.select() });
  const copyButton = button([icon("check"), "Copy"], copy, { "aria-label": `Copy: ${label}` });
  return h(".share", h("label", h("span", label), input), copyButton);
}

/** Runs one request at a time, and keeps its refusal in `problem` to be shown in place. */
export function attempts(draw) {
  const state = {
    busy: false,
    problem: "",
    async run(action) {
      if (state.busy) return;
      Object.assign(state, { busy: true, problem: "" });
      draw();
      try {
        await action();
      } catch (error) {
        state.problem = error.message;
      }
      state.busy = false;
      draw();
    },
  };
  return state;
}
