// The page works without this script. With it, a screen is swapped in place, a double tap counts once,
// a lost connection is told in words, and the phone stays awake where it can.
"use strict";

const DOUBLE_TAP = 500; // milliseconds
const FINGER = 32; // pixels around a tap, within which a second one is taken for its echo
const MARGIN = 6; // pixels around the newest orders
const PATIENCE = 8000; // milliseconds that an answer may take
const RETRY = 2000; // and between tries, once the connection is lost
const CONTROLS = "button, a[href]";

const screen = document.getElementById("screen");
const trouble = document.getElementById("trouble");
let lastTap = null; // where the finger last was
let work = Promise.resolve(); // requests go one at a time, in order
let pending = 0;
let retry;

// Swapping. What has not changed stays the same element, so that a finger that is already on it still counts.

function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.name !== fresh.dataset?.name) {
    old.replaceWith(fresh);
  } else if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else {
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    const olds = [...old.childNodes];
    const freshes = [...fresh.childNodes];
    freshes.forEach((child, place) => (olds[place] ? morph(olds[place], child) : old.append(child)));
    olds.slice(freshes.length).forEach((child) => child.remove());
  }
}

// Returns whether the question is another one.
function show(fresh) {
  const isNew = !fresh.dataset.question || fresh.dataset.question !== screen.dataset.question;
  const hadField = screen.querySelector("[autofocus]");
  fresh.querySelector("noscript")?.remove();
  if (fresh.dataset.question && screen.dataset.question) {
    morph(screen, fresh);
  } else {
    screen.className = fresh.className;
    screen.dataset.question = fresh.dataset.question;
    screen.replaceChildren(...fresh.childNodes);
  }
  const field = screen.querySelector("[autofocus]");
  if (isNew) (screen.querySelector("#asked") ?? screen.querySelector("h1")).focus({ preventScroll: true });
  if (field && field !== hadField) {
    field.focus();
    field.select();
    field.form.scrollIntoView({ block: "nearest" });
  }
  if (isNew || screen.querySelector(".complaint")) revealNewest();
  markMore();
  return isNew;
}

// On a short screen, the last rows and the closing buttons can be out of sight.
function markMore() {
  const rows = screen.querySelector(".rows");
  document.body.classList.toggle("has-more", !!rows && rows.scrollHeight - rows.scrollTop - rows.clientHeight > MARGIN);
}

// The story takes the room that its newest orders need from the panel, and scrolls to them.
function revealNewest() {
  const story = screen.querySelector(".story");
  const newest = [...story.querySelectorAll(".newest")];
  story.scrollTop = 0;
  document.body.classList.remove("is-crowded");
  if (!newest.length) return document.body.style.removeProperty("--newest");
  const top = newest[0].offsetTop - MARGIN;
  const bottom = newest.at(-1).offsetTop + newest.at(-1).offsetHeight + MARGIN;
  const pinned = story.querySelector(".pinned")?.offsetHeight ?? 0;
  document.body.style.setProperty("--newest", `${bottom - top}px`);
  document.body.classList.toggle("is-crowded", pinned + bottom - top > story.clientHeight); // the race gives way
  story.scrollTop = Math.min(top, bottom - story.clientHeight);
  story.querySelector(".complaint")?.scrollIntoView({ block: "nearest" });
}

// The double-tap guard. A control that is held looks the same, but takes no tap.

function hold(control, isHeld) {
  control.toggleAttribute("data-held", isHeld);
  if (control.matches("button")) control.disabled = isHeld;
}

function holdAll(isHeld) {
  screen.querySelectorAll(CONTROLS).forEach((control) => hold(control, isHeld));
}

// After a tick, only an answer that has come right under the finger is held.
function guard(tap, isNewQuestion) {
  const reach = isNewQuestion ? FINGER : 0;
  const held = [...screen.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isNear = tap.x > left - reach && tap.x < right + reach && tap.y > top - reach && tap.y < bottom + reach;
    return isNear && (isNewQuestion || !("tick" in control.dataset));
  });
  held.forEach((control) => hold(control, true));
  const shown = screen.querySelector("[name=stamp]")?.value;
  setTimeout(() => {
    if (!pending && shown === screen.querySelector("[name=stamp]")?.value) held.forEach((each) => hold(each, false));
  }, DOUBLE_TAP);
}

// Requests

async function load(address, options = {}, tap = null) {
  clearTimeout(retry);
  let response, text;
  try {
    response = await fetch(address, { ...options, signal: AbortSignal.timeout?.(PATIENCE) });
    text = await response.text();
  } catch {
    trouble.textContent = trouble.dataset.lost;
    retry = setTimeout(refresh, RETRY);
    return holdAll(false);
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  const fresh = page.getElementById("screen");
  trouble.textContent = fresh ? "" : (page.querySelector("p") ?? page.body).textContent;
  if (!fresh) return holdAll(false);
  if (response.ok && (tap || response.redirected)) {
    const isElsewhere = tap && new URL(response.url).pathname !== location.pathname;
    history[isElsewhere ? "pushState" : "replaceState"](null, "", response.url);
  }
  const isNew = show(fresh);
  if (tap) guard(tap, isNew);
}

function inTurn(job) {
  pending += 1;
  work = work.then(job).catch(reportError).finally(() => (pending -= 1));
}

function refresh() {
  if (!pending) inTurn(() => load(location.href));
}

// A tap that is made while a tick is on its way waits for it, and counts if its button is still there.
function press(button) {
  const { name } = button.dataset;
  const { question } = screen.dataset;
  const tap = lastTap ?? {};
  const isTick = "tick" in button.dataset;
  if (!isTick) holdAll(true);
  inTurn(async () => {
    const now = name ? screen.querySelector(`button[data-name="${CSS.escape(name)}"]`) : button;
    if (!now?.isConnected || question !== screen.dataset.question) return holdAll(false);
    if (!isTick) holdAll(true);
    const data = new FormData(now.form);
    if (now.name) data.set(now.name, now.value);
    // A byte past the limit is enough to be refused, so the rest of a large file is not sent.
    for (const { name, files: [file], dataset } of now.form.querySelectorAll("[data-largest]")) {
      if (file) data.set(name, file.slice(0, Number(dataset.largest) + 1), file.name);
    }
    const body = now.form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
    await load(now.getAttribute("formaction") ?? now.form.getAttribute("action"), { method: "POST", body }, tap);
  });
}

document.addEventListener("pointerdown", (event) => (lastTap = { x: event.clientX, y: event.clientY }));
document.addEventListener("keydown", () => (lastTap = null));

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  const button = event.submitter ?? form.querySelector("button");
  const field = screen.querySelector(".pad [autofocus]");
  // What is typed on the pad is not lost for want of an OK.
  if (field && field.value !== field.defaultValue && form !== field.form && "name" in button.dataset) {
    press(field.form.querySelector("button"));
  }
  press(button);
});

document.addEventListener("click", (event) => {
  const rows = event.target.closest(".below")?.parentElement;
  rows?.scrollBy({ top: rows.clientHeight - 2 * MARGIN, behavior: "smooth" });
  const link = event.target.closest("#screen a[href]:not([download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const tap = lastTap ?? {};
  holdAll(true);
  inTurn(() => load(link.href, {}, tap));
});

// Waking. A browser offers the lock only on this computer, and not over plain http.

function wake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  wake();
  if (screen.dataset.question) refresh(); // any other screen may hold a half-filled form
});
addEventListener("popstate", () => inTurn(() => load(location.href)));
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("scroll", markMore, true);
addEventListener("resize", markMore);
wake();
revealNewest();
markMore();
